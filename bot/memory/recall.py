"""What the store holds for one issue, as it stood at one moment. It never asks GitHub."""

from dataclasses import dataclass
from functools import partial

from bot.memory import pulls, similar
from bot.memory.project import recipes
from bot.records.commands import Command
from bot.records.history import Docs, LinkingReply, Match, Pull, PullState
from bot.records.repro import Run
from bot.records.tracker import Comment, Issue, timestamp
from bot.store import commands, issues, project, runs
from bot.store import pulls as stored_pulls
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis

LATEST_ISSUES = 200  # of build issues, whose replies show which guide is current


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

    def lesson(self, name: str) -> Command | None:
        """The last such command on this issue, or else on this failure.

        A correction of the kind stays with its issue. A fix stays with its error.
        """
        taught = partial(commands.taught, self.store, self.repo_id, name, self.diagnosis.keys)
        lesson = taught(self.issue.number, self.as_of)
        if lesson and name != "kind" and not lesson.is_about(self.diagnosis):
            return taught(None, self.as_of)
        return lesson

    def seen_before(self) -> tuple[Match, ...]:
        return similar.seen_before(
            self.store, self.repo_id, self.issue, self.diagnosis, self.moment
        )

    def comments(self, number: int) -> list[Comment]:
        return issues.comments(self.store, self.repo_id, number, self.moment)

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

    def docs(self) -> Docs:
        """Only today's files are stored, so the past has none."""
        if self.as_of:
            return Docs()
        stored = self.store, self.repo_id
        paths = list(project.files(*stored))
        return Docs(project.sections(*stored), project.pins(*stored), recipes(paths))
