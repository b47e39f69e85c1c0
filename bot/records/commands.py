"""A slash-command as it is kept on record."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.records.jobs import Job
from classifiers.diagnosis import Diagnosis, Finding

# The values of a `kind` command that are no kind.
NOT_A_BUILD_ISSUE = "none"
WRONG_KIND = "wrong"  # a person took the label off, and named no other


@dataclass(frozen=True)
class Command:
    number: int
    name: str  # a person's change of labels is kept as `kind` or `unlabel`, without a comment
    author: str
    at: str
    # withdrawn: its line was edited out, or its comment deleted.
    outcome: Literal["done", "denied", "rejected", "withdrawn"] = "done"
    value: str = ""  # what it set: a kind, a fix, a number, the id of the command that it undid
    signature: str | None = None  # of the issue's failure at the time
    comment_id: int | None = None
    key: str = ""  # tells the commands of one comment apart, across edits
    jobs: tuple[Job, ...] = ()  # the work that it started
    id: int = 0
    message_key: str | None = None  # the failure's other name, which outlives its rule
    is_recalled: bool = False  # learnt from the thread, and not acted on

    def about(self, cause: Finding | None) -> Self:
        """The command as a lesson on this failure."""
        if cause is None:
            return self
        return replace(self, signature=cause.signature, message_key=cause.message_key)

    def is_about(self, diagnosis: Diagnosis) -> bool:
        return not {self.signature, self.message_key}.isdisjoint(diagnosis.keys)
