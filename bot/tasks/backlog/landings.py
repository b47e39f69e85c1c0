"""What had landed by one moment, by the store's pull requests and the clone's messages."""

import logging
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

import re2

from bot.errors import BuildmedicError
from bot.git.history import History
from bot.git.messages import Message, messages
from bot.memory.pulls import closed_by
from bot.records.backlog import Standing
from bot.records.tracker import Repo, timestamp
from bot.store import pulls
from bot.store.database import Store

log = logging.getLogger(__name__)

LOOK_BACK = timedelta(days=180)  # before the oldest report: its author may have had an old release
_MERGES = re2.compile(r"^Merge (?:pull request |\S+)?#(\d{1,9})\b|\(#(\d{1,9})\)$")


class Landings:
    """An export has no pull requests, so a merge's own message counts as well."""

    def __init__(
        self, store: Store, repo: Repo, clone: Path | None, oldest: str, moment: str
    ) -> None:
        self._store, self._repo, self._moment = store, repo, moment
        self._merges: dict[int, str] = {}
        self._closers: dict[int, Standing] = {}
        for message in reversed(_messages(clone, oldest, moment) if clone else []):
            at = timestamp(datetime.fromtimestamp(message.time, UTC))
            if merge := _MERGES.search(message.text.partition("\n")[0]):
                self._merges[int(merge[1] or merge[2])] = at
            for number in closed_by(message.text, repo.name):
                fix = Standing("probably fixed", "commit", at, commit=message.commit)
                self._closers[number] = fix

    def merged_at(self, number: int) -> str | None:
        pull = pulls.get(self._store, self._repo.id, number)
        at = pull.merged_at if pull else self._merges.get(number)
        return at if at and at <= self._moment else None

    def is_unmerged(self, number: int) -> bool:
        """Only the store can tell that: a number that no merge names may be an issue's."""
        return bool(pulls.get(self._store, self._repo.id, number)) and not self.merged_at(number)

    def closing(self, number: int, is_open: bool) -> Iterator[Standing]:
        """Those that say they close an issue.

        On the default branch they do close it. If it is open all the same, a person reopened it.
        """
        for pull in pulls.closing(self._store, self._repo.id, number):
            has_failed = is_open and pull.branch == self._repo.default_branch
            if pull.merged_at and pull.merged_at <= self._moment and not has_failed:
                yield Standing("probably fixed", "pull", pull.merged_at, pull=pull.number)
        if number in self._closers and not is_open:
            yield self._closers[number]


def _messages(clone: Path, oldest: str, moment: str) -> list[Message]:
    since = int((datetime.fromisoformat(oldest) - LOOK_BACK).timestamp())
    try:
        head = History(clone, moment).head
        return messages(clone, head.commit, max(since, 0)) if head else []
    except BuildmedicError as error:
        log.warning("the backlog does without the clone's messages: %s", error)
        return []
