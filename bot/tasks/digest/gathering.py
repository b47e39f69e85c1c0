"""Decides what goes into a digest."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from bot.github import listing
from bot.github.errors import GitHubError
from bot.memory.instructions import fitting_section
from bot.records.digest import (
    Confirmed,
    Digest,
    Group,
    ProbablyFixed,
    RecurringFix,
    Scorecard,
    Waiting,
    Week,
)
from bot.records.history import Remedy
from bot.records.repro import Outcome
from bot.records.tracker import Comment, Issue, timestamp
from bot.render import markers
from bot.store import build_issues, issues, project, pulls, runs, threads
from bot.tasks.context import Context
from bot.tasks.digest.cases import WEEKS_SHOWN, Case, load_cases
from bot.tasks.digest.failures import by_signature, group_of, ranked

log = logging.getLogger(__name__)

RECURRING = 3  # reports in the weeks shown
MAX_PAGES_FOR_THUMBS = 30


def gather(context: Context, week: Week) -> Digest | None:
    """None for a week without a build issue."""
    cases = list(load_cases(context.store, context.repo.id, week))
    current = [case for case in cases if week.holds(case.issue.created_at)]
    if not current:
        return None
    history = by_signature(cases)
    recent = by_signature(current)
    recurring = [history[signature] for signature in recent if len(history[signature]) > 1]
    fixed = tuple(_probably_fixed(context, week))
    settled = {each.issue.number for each in fixed}
    unsettled = [case for case in cases if case.is_open and case.issue.number not in settled]
    return Digest(
        week,
        reports=len(current),
        failures=ranked(_with_trend(context, recent[s], history[s]) for s in recent),
        confirmed=tuple(_confirmed(context, unsettled[::-1])),
        probably_fixed=fixed,
        on_maintainer=_longest_first(_on_maintainer(context, case, week) for case in unsettled),
        on_reporter=_longest_first(_on_reporter(context, case, week) for case in unsettled),
        recurring_fixes=tuple(_recurring_fixes(context, recurring)),
        kinds={
            past.end.date(): Counter(
                case.kind or "no log" for case in cases if past.holds(case.issue.created_at)
            )
            for past in map(week.earlier, reversed(range(WEEKS_SHOWN)))
        },
        scorecard=_scorecard(context, week, current, recurring),
    )


def _with_trend(context: Context, recent: Sequence[Case], history: Sequence[Case]) -> Group:
    group = replace(group_of(recent), before=len(history) - len(recent))
    first = recent[0].issue
    place = (first.created_at, first.number)
    if not issues.with_keys(context.store, context.repo.id, group.cause.keys, place, 1):
        return replace(group, trend="new")
    usual = group.before / (WEEKS_SHOWN - 1)
    return replace(group, trend="rising") if len(recent) > max(2 * usual, 1) else group


def _outcomes(context: Context, issue: Issue) -> list[Outcome]:
    on_issue = runs.on_issue(context.store, context.repo.id, issue.number)
    return [run.outcome for run in on_issue if run.outcome]


def _confirmed(context: Context, cases: Sequence[Case]) -> Iterator[Confirmed]:
    for case in cases:
        outcomes, regression = _outcomes(context, case.issue), case.diagnosis.regression
        reproduced = any(outcome.attempt.verdict == "reproduced" for outcome in outcomes)
        bisections = [outcome.bisection for outcome in outcomes if outcome.bisection]
        culprits = [found.suspects[0] for found in bisections if len(found.suspects) == 1]
        if reproduced or regression:
            yield Confirmed(
                case.issue,
                reproduced,
                has_verified_fix=any(outcome.verified for outcome in outcomes),
                is_regression=bool(regression or culprits),
                last_good=regression.last_good if regression else None,
                commit=next(iter(culprits), regression.blamed_commit if regression else None),
            )


def _probably_fixed(context: Context, week: Week) -> Iterator[ProbablyFixed]:
    store, repo_id, end = context.store, context.repo.id, timestamp(week.end)
    ties = build_issues.Lessons(store, repo_id, "fixed-by")
    fixing_pulls = build_issues.fixing_pulls(store, repo_id, end)
    for issue, cause in build_issues.still_open(store, repo_id, end):
        tied = ties.last_word(cause.keys, issue.number)
        number, merged_at = fixing_pulls.get(cause.signature, (None, ""))
        pull = pulls.get(store, repo_id, int(tied.value)) if tied else None
        if pull and pull.merged_at and pull.merged_at <= end:
            yield ProbablyFixed(issue, pull.number)
        elif merged_at >= issue.created_at:
            yield ProbablyFixed(issue, number)
        elif any(outcome.fixed_on_default_branch for outcome in _outcomes(context, issue)):
            yield ProbablyFixed(issue, None)


def _last_word(case: Case) -> Comment | None:
    """Of the reporter or a maintainer: a bystander's comment passes nobody the turn."""
    involved = (c for c in case.replies[::-1] if c.by_maintainer or c.author == case.issue.author)
    return next(involved, None)


def _on_reporter(context: Context, case: Case, week: Week) -> Waiting | None:
    last = _last_word(case)
    if last is None:
        thread = threads.get(context.store, context.repo.id, case.issue.number)
        was_asked = thread and thread.answer and thread.answer.stance == "request"
        return _waiting(case, case.issue.created_at, week) if was_asked else None
    was_asked = last.author != case.issue.author and "?" in last.body
    return _waiting(case, last.created_at, week) if was_asked else None


def _on_maintainer(context: Context, case: Case, week: Week) -> Waiting | None:
    last = _last_word(case)
    if _on_reporter(context, case, week) or (last and last.by_maintainer):
        return None
    return _waiting(case, last.created_at if last else case.issue.created_at, week)


def _waiting(case: Case, since: str, week: Week) -> Waiting:
    return Waiting(case.issue, (week.end - datetime.fromisoformat(since)).days)


def _longest_first(waits: Iterator[Waiting | None]) -> tuple[Waiting, ...]:
    return tuple(sorted(filter(None, waits), key=lambda wait: -wait.days))


def _recurring_fixes(context: Context, groups: Sequence[Sequence[Case]]) -> Iterator[RecurringFix]:
    """Fixes on the reporter's side that the docs don't mention."""
    docs = project.sections(context.store, context.repo.id)
    solutions = build_issues.Lessons(context.store, context.repo.id, "solved")
    for cases in sorted(groups, key=len, reverse=True):
        group, diagnosis = group_of(cases), cases[-1].diagnosis
        if len(cases) < RECURRING or fitting_section(docs, diagnosis):
            continue
        solved = solutions.last_word(group.cause.keys)
        if text := solved and Remedy.taught_by(solved).text:
            yield RecurringFix(group, text, by_maintainer=True)
        elif text := _first_step(context, cases[-1]):
            yield RecurringFix(group, text, by_maintainer=False)


def _first_step(context: Context, case: Case) -> str | None:
    """The step of a rule's that the issue was given; for an imported issue, the rule's first."""
    thread = threads.get(context.store, context.repo.id, case.issue.number)
    if thread and thread.answer:
        owner, fixes = thread.answer.owner, thread.answer.in_slot("fix")
        steps = [fix.text for fix in fixes if fix.id == "report.fix" and fix.strength != "guess"]
    else:
        owner = case.diagnosis.owner
        steps = [fix.text for fix in case.diagnosis.findings[0].fixes if not fix.is_guess]
    return steps[0] if steps and owner != "project" else None


def _scorecard(
    context: Context, week: Week, current: Sequence[Case], recurring: Sequence[Sequence[Case]]
) -> Scorecard:
    store, repo_id = context.store, context.repo.id
    states = (threads.get(store, repo_id, case.issue.number) for case in current)
    answered = sum(bool(thread and thread.comment_id) for thread in states)
    return Scorecard(
        answered,
        build_issues.corrected(store, repo_id, timestamp(week.start), timestamp(week.end)),
        _thumbs(context, week) if answered else None,
        ranked(group for group in map(group_of, recurring) if not group.cause.title),
    )


def _thumbs(context: Context, week: Week) -> tuple[int, int] | None:
    """On the comments that the bot posted in the week. Reactions send no webhook, so ask."""
    ours: dict[int, Comment] = {}
    address = None
    try:
        for _ in range(MAX_PAGES_FOR_THUMBS):
            page = listing.comments(context.client, context.repo, address, timestamp(week.start))
            ours |= {
                comment.id: comment
                for comment in page.items
                if week.holds(comment.created_at)
                and markers.key_of(comment.body) == markers.TRIAGE
                and context.github.wrote(comment)
            }
            if not (address := page.next):
                break
    except GitHubError as error:
        log.warning("can't count the thumbs in %s: %s", context.repo.name, error)
        return None
    return sum(c.thumbs_up for c in ours.values()), sum(c.thumbs_down for c in ours.values())
