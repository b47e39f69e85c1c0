"""A build issue as the backlog and the digest see it: corrected, and as it stood at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass

import re2

from bot.memory.remedies import is_notice
from bot.records.commands import NOT_A_BUILD_ISSUE
from bot.records.tracker import Comment, Issue
from bot.store import build_issues, issues
from bot.store.database import Store
from bot.tasks.commands.parsing import without_commands
from classifiers.diagnosis import KINDS, Diagnosis, Kind

_ME_TOO = re2.compile(
    r"(?i)^\W*(?:\+1|same\b)|\b(?:me too|same (?:here|issue|problem|error)"
    r"|(?:also|too) (?:see|get|hit|hav|fac|experienc|run|ran)|(?:this|it),? (?:too|as well))"
)


@dataclass(frozen=True)
class Case:
    issue: Issue
    diagnosis: Diagnosis
    kind: Kind | None
    replies: tuple[Comment, ...]  # people's, without commands
    is_open: bool

    @property
    def people(self) -> set[str]:
        """The reporter, and whoever said that they have it too."""
        others = (reply.author for reply in self.replies if has_it_too(reply))
        return {self.issue.author or str(self.issue.number), *others}


def has_it_too(reply: Comment) -> bool:
    return not reply.by_maintainer and bool(_ME_TOO.search(reply.body[:500]))


class Cases:
    """Reads a repository's, as they stood at the moment."""

    def __init__(self, store: Store, repo_id: int, moment: str) -> None:
        self.store, self.repo_id, self.moment = store, repo_id, moment
        self._corrections = build_issues.Lessons(store, repo_id, "kind")

    def opened_after(self, start: str) -> list[Case]:
        """Oldest first."""
        return self._of(build_issues.opened(self.store, self.repo_id, start, self.moment))

    def still_open(self) -> list[Case]:
        """Oldest first."""
        return self._of(build_issues.still_open(self.store, self.repo_id, self.moment))

    def numbered(self, number: int) -> Case | None:
        issue = issues.get(self.store, self.repo_id, number)
        diagnosis = issues.diagnosis(self.store, self.repo_id, number)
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
            for comment in issues.comments(self.store, self.repo_id, issue.number, self.moment)
            if not is_notice(comment) and without_commands(comment.body).strip()
        )
        is_open = not issue.closed_at or issue.closed_at > self.moment
        return Case(issue, diagnosis, kind or diagnosis.kind, replies, is_open)
