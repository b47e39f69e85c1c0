"""What maintainers have taught, as it is shown to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.records.answer import Saved
from bot.records.commands import Command
from bot.records.history import Remedy
from bot.store import commands, issues, threads
from bot.store.database import Store
from classifiers.diagnosis import Finding


@dataclass(frozen=True)
class Listed:
    command: Command
    title: str  # of its issue
    error: str  # empty when the issue has moved on to another

    @property
    def remedy(self) -> Remedy:
        return Remedy.taught_by(self.command)


def listed(store: Store, repo_id: int) -> list[Listed]:
    """The newest first."""

    def row(lesson: Command) -> Listed:
        issue = issues.get(store, repo_id, lesson.number)
        diagnosis = issues.diagnosis(store, repo_id, lesson.number)
        cause = diagnosis.cause if diagnosis and lesson.is_about(diagnosis.cause) else None
        return Listed(lesson, issue.title if issue else "", cause.text if cause else "")

    return list(map(row, commands.lessons(store, repo_id)))


def saved_on(store: Store, repo_id: int, number: int, errors: Sequence[Finding]) -> Iterator[Saved]:
    """Of the commands on one issue, the last of each name for each of its errors."""
    given = (it for it in commands.in_force(store, repo_id, number) if it.is_a_lesson)
    for lesson in {(it.name, it.signature): it for it in given}.values():
        error = next(filter(lesson.is_about, errors), None)
        if lesson.comment_id and error:
            keys = (str(lesson.signature),) if lesson.rule else error.keys
            sharing = len(threads.sharing(store, repo_id, keys).keys() - {number})
            yield Saved(
                lesson.lesson_id, lesson.name, lesson.comment_id, error.text, lesson.rule, sharing
            )
