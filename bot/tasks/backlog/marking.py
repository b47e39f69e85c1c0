"""Gives each open issue its mark. Maintainers close by these, so a doubtful one stays unmarked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.memory.outcomes import last_word
from bot.records.backlog import Reason, Standing
from bot.store import build_issues, issues, runs, threads
from bot.tasks.backlog import hearsay
from bot.tasks.backlog.cases import Case, Cases
from bot.tasks.backlog.landings import Landings
from bot.tasks.backlog.twins import Twins


class Marker:
    def __init__(
        self, cases: Cases, landings: Landings, mends: Mapping[int, Standing | None]
    ) -> None:
        self._store, self._repo, self._moment = cases.store, cases.repo, cases.moment
        self._landings, self._mends, self._twins = landings, mends, Twins(cases)
        self._ties = build_issues.Lessons(cases.store, cases.repo.id, "fixed-by")
        self._twins_fixes: dict[int, Standing | None] = {}

    def standing_of(self, case: Case) -> Standing:
        return _solved(case) or self._fixed(case) or self._duplicate(case) or self._waiting(case)

    def _fixed(self, case: Case) -> Standing | None:
        return _first_that_holds(case, self._signs_of_a_fix(case))

    def _signs_of_a_fix(self, case: Case) -> Iterator[Standing]:
        """The surest first."""
        number = case.issue.number
        tied = self._ties.last_word(case.diagnosis.keys, number)
        if tied and (merged_at := self._landings.merged_at(int(tied.value))):
            yield Standing("probably fixed", "pull", merged_at, pull=int(tied.value))
        for run in runs.on_issue(self._store, self._repo.id, number):
            has_built = run.outcome and run.outcome.fixed_on_default_branch
            if has_built and run.created_at <= self._moment:
                yield Standing("probably fixed", "built", run.created_at)
        yield from self._own_pulls(case)
        for twin in self._twins.closed_since(case):
            fix = self._fix_of(twin)
            if fix and fix.since >= case.issue.created_at and self._twins.is_same(case, twin):
                yield replace(fix, reason="fixed_twin", comment_id=None, other=twin.issue.number)
        if mend := self._mends.get(number):
            yield mend
        for reply in filter(hearsay.says_it_is_fixed, reversed(case.replies)):
            offered = hearsay.offered_pulls(reply, self._repo.name)
            if not any(self._landings.is_unmerged(pull) for pull, _ in offered):
                yield Standing("probably fixed", "said_fixed", reply.created_at, reply.id)

    def _own_pulls(self, case: Case) -> Iterator[Standing]:
        """One that was merged before the report may be its cause, unless it is called the fix."""
        yield from self._landings.closing(case.issue.number, case.is_open)
        for reply in reversed(case.replies):
            for number, is_called_a_fix in hearsay.offered_pulls(reply, self._repo.name):
                at = self._landings.merged_at(number)
                if at and (is_called_a_fix or at >= case.issue.created_at):
                    yield Standing("probably fixed", "named_pull", at, reply.id, pull=number)

    def _fix_of(self, twin: Case) -> Standing | None:
        if (number := twin.issue.number) not in self._twins_fixes:
            self._twins_fixes[number] = _first_that_holds(twin, self._own_pulls(twin))
        return self._twins_fixes[number]

    def _duplicate(self, case: Case) -> Standing | None:
        issue = case.issue
        for reply in reversed(case.replies):
            other = hearsay.named_original(reply, self._repo.name)
            # A later report is a duplicate of this one, whichever way the reply puts it.
            if other and other < issue.number and issues.exists(self._store, self._repo.id, other):
                return Standing(
                    "duplicate", "said_duplicate", reply.created_at, reply.id, other=other
                )
        if original := self._twins.original_of(case):
            return Standing(
                "duplicate", "same_error", issue.created_at, other=original.issue.number
            )
        return None

    def _waiting(self, case: Case) -> Standing:
        """A bystander's comment passes nobody the turn."""
        issue = case.issue
        involved = [it for it in case.replies if it.by_maintainer or it.author == issue.author]
        if not involved:
            thread = threads.get(self._store, self._repo.id, issue.number)
            if thread and thread.comment_id and thread.answer and thread.answer.stance == "request":
                return Standing("waiting", "on_reporter", issue.created_at)
        if not any(reply.by_maintainer for reply in involved):
            return Standing("unanswered", "no_reply", issue.created_at)
        last = involved[-1]
        if not last.by_maintainer:
            return Standing("waiting", "on_maintainer", last.created_at, last.id)
        is_asked = last.author != issue.author and hearsay.asks_the_reporter(last)
        reason: Reason = "on_reporter" if is_asked else "on_work"
        return Standing("waiting", reason, last.created_at, last.id)


def _solved(case: Case) -> Standing | None:
    word = last_word(case.issue, case.replies)
    if not word or word.outcome != "solved" or hearsay.meets_another_error(case, word.comment):
        return None
    return Standing("solved", "reporters_word", word.comment.created_at, word.comment.id)


def _first_that_holds(case: Case, fixes: Iterator[Standing]) -> Standing | None:
    return next(
        (fix for fix in fixes if not hearsay.fails_after(case, fix.since, fix.comment_id)), None
    )
