"""What buildmedic says about an issue. It is stored, so a new field needs a default."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.records.advice import Advice
from bot.records.claims import Claim, Slot
from classifiers.diagnosis import Diagnosis, Finding, Kind, Owner

# request: it asks for the log. silent: not even a label. withdrawn: the evidence for an earlier
# comment is gone. dismissed: a maintainer said that it is no build failure.
Stance = Literal["diagnosis", "request", "silent", "withdrawn", "dismissed"]


@dataclass(frozen=True)
class Feedback:
    """A reply in which the reporter says how it went."""

    reply_id: int
    outcome: Literal["solved", "failed"]
    steps: tuple[Claim, ...] = ()  # those of the bot's that it is about
    is_anothers: bool = False  # it is about somebody else's advice, or the reporter's own idea
    helper_id: int | None = None  # the comment with that advice


@dataclass(frozen=True)
class Saved:
    """A lesson that was taught on this issue, for its author to check."""

    id: str
    name: str  # the command's
    comment_id: int
    text: str  # the error that it is for
    rule: str | None = None  # set when it is for every error of that rule
    sharing: int = 0  # other open issues


@dataclass(frozen=True)
class Answer:
    stance: Stance
    diagnosis: Diagnosis
    kind: Kind | None = None  # for the label: after corrections, and only when sure of it
    claims: tuple[Claim, ...] = ()  # as chosen, the best first
    speaks: bool = False  # it is worth a comment
    is_guess: bool = False  # said only because somebody asked
    earlier: tuple[Finding, ...] = ()  # the reporter's failures before this one, oldest first
    reply_id: int | None = None  # the reporter's comment that brought this failure
    unread_links: int = 0  # linked logs that could not be fetched
    is_linked: bool = False  # the diagnosis rests on a linked log
    feedback: tuple[Feedback, ...] = ()  # on this failure, oldest first
    others: int = 0  # people in the thread who have this error too
    log_reply_id: int | None = None  # the reply that met the request for a log
    saved: tuple[Saved, ...] = ()
    is_withheld: bool = False  # a maintainer's own issue, which gets only labels
    footer: str = ""  # the config's
    team: str = ""  # whom the comment mentions
    advice: Annotated[Advice | None, Field(exclude=True)] = None  # for the operator; not stored

    def in_slot(self, slot: Slot) -> list[Claim]:
        return [claim for claim in self.claims if claim.slot == slot]

    @property
    def solution(self) -> Feedback | None:
        """Unless the reporter has taken it back since."""
        return next((it for it in self.feedback[-1:] if it.outcome == "solved"), None)

    @property
    def failures(self) -> list[Feedback]:
        """The replies that struck a step."""
        return [it for it in self.feedback if it.outcome == "failed" and it.steps]

    @property
    def needs_person(self) -> bool:
        return bool(self.failures) and not (self.solution or self.in_slot("fix"))

    @property
    def owner(self) -> Owner:
        return next((claim.owner for claim in self.in_slot("owner")), "unknown")

    @property
    def earlier_issues(self) -> list[int]:
        """Those that it points to."""
        cites = (cite for c in self.claims if c.basis == "precedent" for cite in c.cites)
        return list(dict.fromkeys(int(cite[1:]) for cite in cites if cite.startswith("#")))

    @property
    def is_corrected(self) -> bool:
        return self.stance == "diagnosis" and self.kind not in (None, self.diagnosis.kind)
