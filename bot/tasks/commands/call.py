"""What a command's handler is given, and what it gives back."""

from dataclasses import dataclass

from bot.records.jobs import Job
from bot.records.tracker import Comment, Role
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from classifiers.diagnosis import Diagnosis


class Rejected(Exception):
    """The command can't be carried out. The message is Markdown, and becomes the reply."""


@dataclass(frozen=True)
class Call:
    conversation: Conversation
    comment: Comment
    argument: str  # the rest of the line; a person's text
    role: Role
    key: str  # unique to this command: a key for its replies and jobs
    text: str = ""  # the argument, and the lines below it
    recalled: Diagnosis | None = None  # for an old command that is only learnt from: of its time

    @property
    def context(self) -> Context:
        return self.conversation.context

    def diagnosis(self) -> Diagnosis:
        """A command is about the error that its author could see."""
        return self.recalled or self.conversation.shown_diagnosis


@dataclass(frozen=True)
class Result:
    """A handler may run twice, so whatever it does beyond this must be safe to repeat."""

    value: str = ""  # kept on record, where later triages and `undo` find it
    reply: str | None = None
    jobs: tuple[Job, ...] = ()  # each needs a key
    triage: bool = False  # bring the comment and labels up to date
    rule: str | None = None  # set for a lesson on every error of that rule
