"""A build issue as the digest sees it: corrected, and as it stood at the end of the week."""

from collections.abc import Iterator
from dataclasses import dataclass

import re2

from bot.memory.remedies import is_notice
from bot.records.commands import NOT_A_BUILD_ISSUE
from bot.records.digest import Week
from bot.records.tracker import Comment, Issue, timestamp
from bot.store import build_issues, issues
from bot.store.database import Store
from bot.tasks.commands.parsing import without_commands
from classifiers.diagnosis import KINDS, Diagnosis, Kind

WEEKS_SHOWN = 8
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
        others = (c for c in self.replies if not c.by_maintainer and _ME_TOO.search(c.body[:500]))
        return {self.issue.author or str(self.issue.number), *(reply.author for reply in others)}


def load_cases(store: Store, repo_id: int, week: Week) -> Iterator[Case]:
    """Those of the weeks shown, oldest first."""
    start, end = timestamp(week.earlier(WEEKS_SHOWN).end), timestamp(week.end)
    corrections = build_issues.Lessons(store, repo_id, "kind")
    for issue, diagnosis in build_issues.opened(store, repo_id, start, end):
        correction = corrections.last_word(diagnosis.keys, issue.number)
        said = correction.value if correction else None
        kind = next((kind for kind in KINDS if kind == said), None)
        if kind or (diagnosis.is_build_issue and said != NOT_A_BUILD_ISSUE):
            replies = tuple(
                comment
                for comment in issues.comments(store, repo_id, issue.number)
                if comment.created_at <= end
                and not is_notice(comment)
                and without_commands(comment.body).strip()
            )
            is_open = not issue.closed_at or issue.closed_at > end
            yield Case(issue, diagnosis, kind or diagnosis.kind, replies, is_open)
