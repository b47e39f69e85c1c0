"""What a plan is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from bot.facts import Facts
from bot.git.history import History
from bot.git.tree import Tree
from bot.records.claims import Claim
from bot.records.gaps import Filling
from bot.repro.machines.releases import year_of
from classifiers.diagnosis import Diagnosis
from classifiers.reading.report import Line

# Somebody has asked for the plan and waits for it, so git gets more time than in a triage.
_GIT_SECONDS = 120
_QUERY_SECONDS = 30


@dataclass(frozen=True)
class Case:
    facts: Facts
    fixes: Sequence[Claim] = ()  # all that were proposed, the best first, and put into words
    date: str | None = None  # when the failure was reported
    clone: Path | None = None
    as_checked_out: bool = False  # what is checked out in the clone counts as its default branch
    filling: Filling = field(default_factory=Filling)  # the adviser's, where nothing else tells

    @property
    def diagnosis(self) -> Diagnosis:
        return self.facts.diagnosis

    @property
    def lines(self) -> Sequence[Line]:
        return self.facts.analysis.situation.report.lines

    @property
    def prose(self) -> str:
        return self.facts.analysis.situation.prose

    @property
    def year(self) -> float:
        """The report's, with its fraction."""
        return year_of(self.date or datetime.now(UTC).isoformat())

    @cached_property
    def error_index(self) -> int:
        """Among `lines`; past their end when the report shows no error."""
        cause = self.diagnosis.cause
        at = (n for n, line in enumerate(self.lines) if cause and line.number >= cause.line)
        return next(at, len(self.lines))

    @cached_property
    def history(self) -> History | None:
        """As the reporter found it."""
        if not self.clone:
            return None
        return History(
            self.clone,
            self.date,
            _GIT_SECONDS,
            query_seconds=_QUERY_SECONDS,
            as_checked_out=self.as_checked_out,
        )

    @property
    def assumed_tree(self) -> Tree | None:
        history, ref = self.history, self.filling.ref
        if not (history and ref):
            return None
        return history.at_branch(ref) if ref in history.branch_names else history.at_version(ref)

    @cached_property
    def name(self) -> str:
        """The project's, in lower case. Empty if nothing tells it."""
        origin = self.history.origin if self.history else ""
        return self.facts.project or origin.rstrip("/").split("/")[-1].removesuffix(".git").lower()
