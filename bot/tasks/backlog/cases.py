"""A build issue as the backlog and the digest see it: corrected, and as it stood at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.answer.feedback import error_in
from bot.facts.sources import Sources
from bot.memory.remedies import is_notice
from bot.records.commands import NOT_A_BUILD_ISSUE
from bot.records.tracker import Comment, Issue
from bot.store import build_issues, issues
from bot.tasks.commands.parsing import without_commands
from classifiers.diagnosis import KINDS, Diagnosis, Kind
from classifiers.replies.intents import has_it_too


@dataclass(frozen=True)
class Case:
    issue: Issue
    diagnosis: Diagnosis
    kind: Kind | None
    replies: tuple[Comment, ...]  # people's, without commands
    is_open: bool
    people: frozenset[str]  # the reporter, and whoever said that they have it too


class Cases:
    """Reads a repository's, as they stood at the moment."""

    def __init__(self, sources: Sources, moment: str) -> None:
        assert sources.store and sources.repo, "cases are read from the store"
        self.store, self.repo, self.moment = sources.store, sources.repo, moment
        self._sources = sources
        self._corrections = build_issues.Lessons(self.store, self.repo.id, "kind")

    def opened_after(self, start: str) -> list[Case]:
        """Oldest first."""
        return self._of(build_issues.opened(self.store, self.repo.id, start, self.moment))

    def still_open(self) -> list[Case]:
        """Oldest first."""
        return self._of(build_issues.still_open(self.store, self.repo.id, self.moment))

    def numbered(self, number: int) -> Case | None:
        issue = issues.get(self.store, self.repo.id, number)
        diagnosis = issues.diagnosis(self.store, self.repo.id, number)
        return self._case(issue, diagnosis) if issue and diagnosis else None

    def _of(self, found: Iterable[tuple[Issue, Diagnosis]]) -> list[Case]:
        return [case for issue, diagnosis in found if (case := self._case(issue, diagnosis))]

    def _case(self, issue: Issue, diagnosis: Diagnosis) -> Case | None:
        """None for what is no build issue, after all corrections."""
        correction = self._corrections.last_word(diagnosis.keys, issue.number)
        said = correction.value if correction else None
        kind = next((kind for kind in KINDS if kind == said), None)
        if not (kind or (diagnosis.is_build_issue and said != NOT_A_BUILD_ISSUE)):
            return None
        replies = tuple(
            comment
            for comment in issues.comments(self.store, self.repo.id, issue.number, self.moment)
            if not is_notice(comment) and without_commands(comment.body).strip()
        )
        is_open = not issue.closed_at or issue.closed_at > self.moment
        others = (reply.author for reply in replies if self._shares(reply, diagnosis))
        people = frozenset({issue.author or str(issue.number), *others})
        return Case(issue, diagnosis, kind or diagnosis.kind, replies, is_open, people)

    def _shares(self, reply: Comment, diagnosis: Diagnosis) -> bool:
        """A "same here" with the log of another error doesn't."""
        if reply.by_maintainer or not has_it_too(reply.body):
            return False
        theirs = error_in(self._sources, reply)
        return not theirs or not set(theirs.keys).isdisjoint(diagnosis.keys)
