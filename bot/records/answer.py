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
    is_withheld: bool = False  # a maintainer's own issue, which gets only labels
    footer: str = ""  # the config's
    team: str = ""  # whom the comment mentions
    advice: Annotated[Advice | None, Field(exclude=True)] = None  # for the operator; not stored

    def in_slot(self, slot: Slot) -> list[Claim]:
        return [claim for claim in self.claims if claim.slot == slot]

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
