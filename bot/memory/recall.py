"""What the store holds for one issue, as it stood at one moment. It never asks GitHub."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.memory import index, lessons, pulls, similar
from bot.memory.project import recipes
from bot.records.answer import Feedback, Saved
from bot.records.commands import Command, rule_key
from bot.records.history import Docs, LinkingReply, Match, Pull, PullState, Remedy
from bot.records.repro import Run
from bot.records.tracker import Comment, Issue, timestamp
from bot.store import backfills, commands, issues, project, runs, threads
from bot.store import pulls as stored_pulls
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis, Finding

LATEST_ISSUES = 200  # of build issues, whose replies show which guide is current
_RUNS = 20


@dataclass(frozen=True)
class Memory:
    store: Store
    repo_id: int
    issue: Issue
    diagnosis: Diagnosis
    as_of: str | None = None  # None for now

    @property
    def moment(self) -> str:
        return self.as_of or timestamp()

    @cached_property
    def _may_quote(self) -> bool:
        """A backup can hold what people have taken back since. The next import finds that out."""
        progress = backfills.get(self.store, self.repo_id)
        return not (progress and progress.is_restored and not progress.is_stuck)

    def lesson(self, name: str) -> Command | None:
        """The last such command on this issue, or else on this failure, or else on its rule.

        A correction of the kind stays with its issue. A fix stays with its error.
        """
        cause = self.diagnosis.cause
        taught = partial(commands.taught, self.store, self.repo_id, name, self.diagnosis.keys)
        lesson = taught(self.issue.number, self.as_of)
        if lesson and name != "kind" and not lesson.is_about(cause):
            lesson = taught(None, self.as_of)
        if not lesson and name == "solved" and cause and cause.rule:
            keys = (rule_key(cause.rule),)
            lesson = commands.taught(self.store, self.repo_id, name, keys, None, self.as_of)
        is_a_quote = lesson and name != "kind" and lesson.number != self.issue.number
        return None if is_a_quote and not self._may_quote else lesson

    def saved(self, earlier: Sequence[Finding]) -> tuple[Saved, ...]:
        """What was taught on this issue, of its error or of those that it had before."""
        errors = (*self.diagnosis.findings[:1], *earlier)
        found = lessons.saved_on(self.store, self.repo_id, self.issue.number, errors)
        return () if self.as_of else tuple(found)

    def feedback_elsewhere(self) -> list[tuple[str, Feedback]]:
        """What other reporters of this error said of the bot's steps, each with their login."""
        if self.as_of or not self.diagnosis.keys:
            return []
        return threads.feedback_on(self.store, self.repo_id, self.diagnosis.keys, self.issue.number)

    def seen_before(self) -> tuple[Match, ...]:
        if not self._may_quote:
            return ()
        return similar.seen_before(
            self.store, self.repo_id, self.issue, self.diagnosis, self.moment
        )

    def comments(self, number: int) -> list[Comment]:
        return issues.comments(self.store, self.repo_id, number, self.moment)

    def like(self, title: str, body: str, limit: int) -> list[Issue]:
        """The earlier issues that most resemble a text, however little."""
        ranked = index.look_up(
            self.store, self.repo_id, replace(self.issue, title=title, body=body)
        )
        return list(filter(None, (self.earlier_issue(each.number) for each in ranked[:limit])))

    def earlier_issue(self, number: int) -> Issue | None:
        issue, own = issues.get(self.store, self.repo_id, number), self.issue
        is_earlier = issue and (issue.created_at, number) < (own.created_at, own.number)
        if not (issue and is_earlier and self._may_quote):
            return None
        return replace(issue, closed_at=None) if (issue.closed_at or "") > self.moment else issue

    def error_of(self, number: int) -> str | None:
        diagnosis = issues.diagnosis(self.store, self.repo_id, number)
        return diagnosis.cause.text if diagnosis and diagnosis.cause else None

    def remedy(self, issue: Issue) -> Remedy | None:
        return similar.remedy_of(self.store, self.repo_id, issue, self.moment)

    def has_spoken_of(self, text: str) -> bool:
        return issues.has_text(self.store, self.repo_id, text, self.issue.created_at)

    def pull(self, number: int) -> Pull | None:
        pull = stored_pulls.get(self.store, self.repo_id, number)
        return pull if pull and pull.created_at <= self.moment else None

    def linking_replies(self) -> list[LinkingReply]:
        before = (self.issue.created_at, self.issue.number)
        return issues.linking_replies(self.store, self.repo_id, before, self.moment, LATEST_ISSUES)

    def live_pulls(self) -> list[Pull]:
        return pulls.live(self.store, self.repo_id, self.moment)

    def closing_pulls(self) -> list[Pull]:
        """Those that say they close this issue."""
        closing = stored_pulls.closing(self.store, self.repo_id, self.issue.number)
        return [pull for pull in closing if pull.created_at <= self.moment]

    def pull_state(self, number: int) -> PullState:
        version = self.diagnosis.version_of("project")
        return pulls.state_of(self.store, self.repo_id, number, version, self.moment)

    def runs(self) -> list[Run]:
        return [] if self.as_of else runs.on_issue(self.store, self.repo_id, self.issue.number)

    def runs_elsewhere(self) -> list[Run]:
        """Those of this failure on other issues, the newest first."""
        found = runs.of_failure(self.store, self.repo_id, self.diagnosis.keys, self.moment, _RUNS)
        return [run for run in found if run.number != self.issue.number and self._may_quote]

    def docs(self) -> Docs:
        """Only today's files are stored, so the past has none."""
        if self.as_of:
            return Docs()
        stored = self.store, self.repo_id
        paths = list(project.files(*stored))
        return Docs(project.sections(*stored), project.pins(*stored), recipes(paths))
