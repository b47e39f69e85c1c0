"""A slash-command as it is kept on record."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.records.jobs import Job
from classifiers.diagnosis import Finding

LESSONS = ("kind", "solved", "fixed-by")
_RULE = "rule:"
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

    def about(self, cause: Finding | None, rule: str | None = None) -> Self:
        """The command as a lesson on this failure, or on every one of a rule."""
        if rule:
            return replace(self, signature=rule_key(rule))
        if cause is None:
            return self
        return replace(self, signature=cause.signature, message_key=cause.message_key)

    def is_about(self, cause: Finding | None) -> bool:
        keys = (*cause.keys, rule_key(cause.rule or "")) if cause else ()
        return not {self.signature, self.message_key}.isdisjoint(keys)

    @property
    def is_a_lesson(self) -> bool:
        return self.name in LESSONS

    @property
    def lesson_id(self) -> str:
        """The same in a store that has learnt it again. `commands_in_force` spells it too."""
        return f"{self.number}-{self.key[-4:] or self.id}"

    @property
    def rule(self) -> str | None:
        signature = self.signature or ""
        return signature.removeprefix(_RULE) if signature.startswith(_RULE) else None


def rule_key(rule: str) -> str:
    """It stands in a signature's place."""
    return _RULE + rule
