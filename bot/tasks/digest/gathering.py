"""Decides what goes into a digest."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.drafting import draft_rules
from bot.github import listing
from bot.github.errors import GitHubError
from bot.memory.outcomes import last_word
from bot.records.commands import rule_key
from bot.records.digest import WEEKS_SHOWN, Confirmed, Digest, Group, RecurringFix, Scorecard, Week
from bot.records.drafts import Draft
from bot.records.history import Remedy
from bot.records.repro import Outcome
from bot.records.tracker import Comment, Issue, timestamp
from bot.render import markers
from bot.store import build_issues, issues, project, runs, threads
from bot.tasks.backlog.cases import Case, Cases
from bot.tasks.backlog.surveying import survey
from bot.tasks.context import Context
from bot.tasks.digest.documented import is_documented
from bot.tasks.digest.failures import by_signature, group_of, ranked
from classifiers.replies import outcome_of

log = logging.getLogger(__name__)

RECURRING = 3  # reports in the weeks shown
READ_FOR_DRAFTS = 250  # build issues: reading their threads is slow
MAX_PAGES_FOR_THUMBS = 30
_SETTLED = ("solved", "probably fixed")


def gather(context: Context, week: Week) -> Digest | None:
    """None for a week without a new build issue, or an open one."""
    backlog = survey(context.sources, week.end)
    start = timestamp(week.earlier(WEEKS_SHOWN).end)
    cases = Cases(context.sources, timestamp(week.end)).opened_after(start)
    current = [case for case in cases if week.holds(case.issue.created_at)]
    if not (current or backlog):
        return None
    history = by_signature(cases)
    recent = by_signature(current)
    recurring = [history[signature] for signature in recent if len(history[signature]) > 1]
    settled = {it.issue.number for it in backlog if it.standing.mark in _SETTLED}
    unsettled = [case for case in cases if case.is_open and case.issue.number not in settled]
    return Digest(
        week,
        reports=len(current),
        failures=ranked(_with_trend(context, recent[s], history[s]) for s in recent),
        confirmed=tuple(_confirmed(context, unsettled[::-1])),
        backlog=backlog,
        recurring_fixes=tuple(_recurring_fixes(context, recurring)),
        drafts=tuple(draft for draft in _drafts(context, week) if draft.last_seen > start),
        kinds={
            past.end.date(): Counter(
                case.kind or "no log" for case in cases if past.holds(case.issue.created_at)
            )
            for past in map(week.earlier, reversed(range(WEEKS_SHOWN)))
        },
        scorecard=_scorecard(context, week, cases, recurring),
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


def _recurring_fixes(context: Context, groups: Sequence[Sequence[Case]]) -> Iterator[RecurringFix]:
    """Fixes on the reporter's side that the docs don't mention."""
    docs = project.sections(context.store, context.repo.id)
    solutions = build_issues.Lessons(context.store, context.repo.id, "solved")
    for cases in sorted(groups, key=len, reverse=True):
        if len(cases) < RECURRING:
            continue
        group = group_of(cases)
        solved = solutions.last_word(group.cause.keys) or solutions.last_word(
            [rule_key(group.cause.rule or "")]
        )
        taught = solved and Remedy.taught_by(solved).text
        text = taught or _first_step(context, cases[-1])
        if text and not is_documented(docs, cases[-1].diagnosis, text):
            yield RecurringFix(group, text, by_maintainer=bool(taught))


def _drafts(context: Context, week: Week) -> list[Draft]:
    store, repo, end = context.store, context.repo, timestamp(week.end)
    start = build_issues.before_the_latest(store, repo.id, READ_FOR_DRAFTS, end)
    return draft_rules(store, repo, context.config, end, start)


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
    context: Context, week: Week, cases: Sequence[Case], recurring: Sequence[Sequence[Case]]
) -> Scorecard:
    store, repo_id = context.store, context.repo.id
    answered, outcomes = 0, Counter[str]()
    for case in cases:
        thread = threads.get(store, repo_id, case.issue.number)
        if thread and thread.comment_id:
            answered += week.holds(case.issue.created_at)
            outcomes.update(_said_of_the_comment(case, thread.comment_id, week))
    return Scorecard(
        answered,
        build_issues.corrected(store, repo_id, timestamp(week.start), timestamp(week.end)),
        outcomes["solved"],
        outcomes["failed"],
        _thumbs(context, week) if answered else None,
        ranked(group for group in map(group_of, recurring) if not group.cause.title),
    )


def _said_of_the_comment(case: Case, comment_id: int, week: Week) -> Iterator[str]:
    """By the reporter, this week. Once a maintainer has replied, "that" is the maintainer's."""
    reporter = case.issue.author
    later = (reply for reply in case.replies if reply.id > comment_id)
    replies = list(takewhile(lambda it: it.author == reporter or not it.by_maintainer, later))
    own = (it for it in replies if it.author == reporter and week.holds(it.created_at))
    if any(outcome_of(reply.body) == "failed" for reply in own):
        yield "failed"
    word = last_word(case.issue, replies)
    if word and word.outcome == "solved" and week.holds(word.comment.created_at):
        yield "solved"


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
