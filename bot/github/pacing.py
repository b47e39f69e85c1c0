"""Keeps one installation inside GitHub's rate limits."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import islice

from cachetools import LRUCache

from bot.github.errors import MustWait
from bot.records.budgets import Book, Entry

MINUTE, HOUR = 60, 3600
ONE_ACCOUNTS_SHARE = 0.5  # of the budget, for the writes that its events cause
BURST = 10  # writes, beyond which jobs start at the minute's even pace
_LIMITED = "GitHub's rate limit"
_SPENT = "the write budget is spent"
_SHARE_SPENT = "one account's share of the write budget is spent"
_TOO_FAST = "writes in bulk keep an even pace"
_ACCOUNTS_IN_LINE = 1000


class Pacer:
    def __init__(
        self, per_minute: int, per_hour: int, clock: Callable[[], float] = time.time
    ) -> None:
        self._budgets = {MINUTE: per_minute, HOUR: per_hour}
        self._pace = MINUTE / per_minute  # seconds a write
        self._clock = clock
        self._writes: deque[tuple[float, str]] = deque(maxlen=max(per_minute, per_hour))
        self._held_until = 0.0
        self._next_turns: LRUCache[float | str, float] = LRUCache(_ACCOUNTS_IN_LINE)
        self._unexplained_limits = 0
        self._lock = threading.Lock()
        self._keep: Callable[[str, float, str], None] = lambda *_: None

    def carry_on(self, book: Book, name: str) -> None:
        """Take up the writes and the hold that the book has under this name, and add to them."""
        self._writes.extend((it.until - HOUR, it.who) for it in book.entries(f"writes {name}"))
        self._held_until = max((it.until for it in book.entries(f"hold {name}")), default=0.0)
        self._keep = lambda what, until, who: book.add(Entry(f"{what} {name}", until, who))

    def admit(self, write: bool, account: str = "") -> None:
        """Count a request, or raise when it must not be sent yet. `account` is who caused it."""
        with self._lock:
            self._check_hold()
            if write:
                if wait := self._until_account_has_room(account, 1):
                    raise MustWait(wait, _SHARE_SPENT)
                if wait := self._until_room_for(1):
                    raise MustWait(wait, _SPENT)
                self._keep("writes", self._clock() + HOUR, account)
                self._writes.append((self._clock(), account))

    def expect(self, writes: int, share: float = 1.0, account: str = "") -> None:
        """Raise unless this many writes fit into a share of the budget, and into the account's."""
        with self._lock:
            self._check_hold()
            if wait := self._until_account_has_room(account, writes):
                raise MustWait(self._turn(account, wait, writes), _SHARE_SPENT)
            if wait := self._until_room_for(writes, share):
                raise MustWait(self._turn(share, wait, writes), _SPENT)
            if wait := self._until_at_most(BURST - writes, BURST * self._pace):
                raise MustWait(self._turn(account or share, wait, writes), _TOO_FAST)

    def succeeded(self) -> None:
        self._unexplained_limits = 0

    def limited(self, headers: Mapping[str, str]) -> MustWait:
        """Hold all requests for as long as GitHub's answer asks."""
        now = self._clock()
        if headers.get("retry-after", "").isdecimal():
            seconds = float(headers["retry-after"])
        elif headers.get("x-ratelimit-remaining") == "0" and "x-ratelimit-reset" in headers:
            seconds = max(float(headers["x-ratelimit-reset"]) - now, 0) + 1
        else:
            seconds = min(MINUTE * 2**self._unexplained_limits, HOUR)
            self._unexplained_limits += 1
        with self._lock:
            self._held_until = max(self._held_until, now + seconds)
            self._keep("hold", self._held_until, "")
        return MustWait(seconds, _LIMITED)

    def _check_hold(self) -> None:
        if (wait := self._held_until - self._clock()) > 0:
            raise MustWait(wait, _LIMITED)

    def _turn(self, line: float | str, wait: float, writes: int) -> float:
        """Those who must wait are given turns, so that they don't all come back at once."""
        now = self._clock()
        turn = max(now + wait, self._next_turns.get(line, 0))
        self._next_turns[line] = turn + writes * self._pace
        return turn - now

    def _until_account_has_room(self, account: str, writes: int) -> float:
        return self._until_room_for(writes, ONE_ACCOUNTS_SHARE, account) if account else 0

    def _until_room_for(self, writes: int, share: float = 1.0, account: str = "") -> float:
        return max(
            self._until_at_most(int(budget * share) - writes, window, account)
            for window, budget in self._budgets.items()
        )

    def _until_at_most(self, most: int, window: float, account: str = "") -> float:
        """Until the window holds no more than so many writes: the account's, or everyone's."""
        if len(self._writes) <= most:
            return 0
        newest_first = (at for at, by in reversed(self._writes) if account in ("", by))
        one_too_many = next(islice(newest_first, most, None), None)
        return 0 if one_too_many is None else max(one_too_many + window - self._clock(), 0)
