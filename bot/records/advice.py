"""What came of asking the adviser. It is stored, so a new field needs a default."""

from dataclasses import dataclass
from typing import Literal

from bot.records.claims import Claim

# unknown: it can't tell. not_build: it is no build failure. pending: it has yet to be asked.
Verdict = Literal["answer", "unknown", "not_build", "pending", "fault"]


@dataclass(frozen=True)
class Completion:
    """One reply of a language model, and the tokens that it took."""

    text: str
    prompt_tokens: int = 0
    reply_tokens: int = 0
    is_stored: bool = False  # it cost nothing this time

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.reply_tokens


@dataclass(frozen=True)
class Dropped:
    """A statement that failed a check. It is for the operator, and never goes on an issue."""

    text: str
    why: str


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    claims: tuple[Claim, ...] = ()  # checked, and in words
    set_aside: tuple[str, ...] = ()  # the names of other claims that it finds wrong or needless
    dropped: tuple[Dropped, ...] = ()
    look_ups: tuple[str, ...] = ()
    requests: int = 0  # that were answered, now or before
    tokens: int = 0  # of all those
    new_tokens: int = 0  # of the ones that weren't stored
    fault: str = ""

    @property
    def has_fix(self) -> bool:
        return any(claim.slot == "fix" for claim in self.claims)


@dataclass(frozen=True)
class Matter:
    """What the adviser was asked about, to tell a new question from a trivial edit."""

    topic: str  # a hash of the model, the failure and the set-up
    words: frozenset[int]  # hashes of the report's words


@dataclass(frozen=True)
class Consultation:
    """An issue's latest."""

    id: str
    matter: Matter
    since: float  # seconds since 1970
    advice: Advice | None = None  # None while it is under way
