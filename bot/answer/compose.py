"""The one way from a report to an answer."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.answer.advised import is_answered, may_be_a_build_issue, overrules, with_advice
from bot.answer.choose import choose, is_worth_a_comment, testable
from bot.answer.failures import latest_failure
from bot.answer.feedback import failed_steps, feedback_in, others_with, without_steps
from bot.answer.manners import with_manners
from bot.answer.track_record import with_record
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.facts.sources import Adviser, Sources
from bot.investigators import INVESTIGATORS, builds
from bot.records.answer import Answer, Feedback
from bot.records.claims import Claim
from bot.records.commands import NOT_A_BUILD_ISSUE, WRONG_KIND
from bot.records.tracker import Comment, Issue
from bot.render.claims import worded, worded_for_a_trial
from classifiers.diagnosis import KINDS, Diagnosis
from classifiers.replies.intents import brings_a_log

if TYPE_CHECKING:
    from bot.records.repro import Run

log = logging.getLogger(__name__)

Heard = Callable[[Sequence[Claim]], tuple[Feedback, ...]]  # given all that there is to say


def compose(
    sources: Sources,
    issue: Issue,
    replies: Sequence[Comment] = (),
    *,
    as_of: str | None = None,
    shown: Answer | None = None,
    insisted: bool = False,
) -> Answer:
    """What to say about an issue, given its thread and the answer that it has.

    Nothing later than `as_of` is looked at. `insisted` means that somebody has asked for an answer.
    """
    failure = latest_failure(sources, issue, replies, sources.threshold(issue), shown)
    threshold = sources.threshold(issue, failure.diagnosis.cause)
    facts = Facts(sources, issue, failure.analysis, threshold, as_of, insisted, failure.text)
    heard = partial(_feedback, facts, replies, failure.reply_id or 0, shown)
    answer = with_manners(partial(_answer, heard=heard), facts, sources, shown)
    has_error = answer.stance == "diagnosis" and facts.cause
    logs = (it.id for it in replies if it.author == issue.author and brings_a_log(it.body))
    return replace(
        answer,
        earlier=failure.earlier,
        reply_id=failure.reply_id,
        unread_links=failure.unread_links,
        is_linked=failure.is_linked,
        others=others_with(sources, issue, replies, facts.diagnosis) if has_error else 0,
        log_reply_id=max(logs, default=None),
        saved=facts.memory.saved(failure.earlier) if facts.memory else (),
    )


def kept_current(
    sources: Sources, issue: Issue, replies: Sequence[Comment], shown: Answer, fresh: Answer
) -> Answer:
    """An answer whose advice has ended, with how the thread and the fix that it names stand now."""
    is_same = _is_same_failure(shown, fresh.diagnosis)
    solutions = [fresh.solution] if fresh.solution else []
    if shown.stance == "request" != fresh.stance and not (fresh.log_reply_id or solutions):
        return Answer("withdrawn", shown.diagnosis)
    kept = replace(
        shown,
        feedback=(*shown.failures, *solutions),
        others=fresh.others if is_same else shown.others,
        log_reply_id=fresh.log_reply_id,
        saved=tuple(it for it in fresh.saved if it.id in {old.id for old in shown.saved}),
    )
    if not any(claim.stage == "pending" for claim in shown.claims):
        return kept
    facts = _facts_of_shown(sources, issue, replies, shown)
    named = (worded(claim, facts.repo_url) for claim in _claims(facts) if claim.stage)
    rest = (claim for claim in shown.claims if not claim.stage)
    return replace(kept, claims=choose([*rest, *named], with_guesses=shown.is_guess))


def proposed_fixes(
    sources: Sources, issue: Issue, replies: Sequence[Comment] = (), shown: Answer | None = None
) -> tuple[Facts, list[Claim]]:
    """For a build: the facts, and every fix that it could test, shown or not, the best first.

    The adviser isn't asked again. Its steps are those of the answer that was shown.
    """
    facts = _facts_of_shown(sources, issue, replies, shown)
    is_same = shown and shown.diagnosis.signature == facts.diagnosis.signature
    advised = [c for c in shown.in_slot("fix") if c.basis == "adviser"] if shown and is_same else []
    found = testable([*_claims(facts), *advised], facts.analysis.has_tried)
    return facts, [worded_for_a_trial(claim, facts.repo_url) for claim in found]


def _facts_of_shown(
    sources: Sources, issue: Issue, replies: Sequence[Comment], shown: Answer | None
) -> Facts:
    """A comment that is frozen may show an earlier failure than the reporter's latest."""
    threshold = sources.threshold(issue)
    failure = latest_failure(sources, issue, replies, threshold, shown)
    if shown and shown.stance == "diagnosis" and not _is_same_failure(shown, failure.diagnosis):
        until = [reply for reply in replies if reply.id <= (shown.reply_id or 0)]
        failure = latest_failure(sources, issue, until, threshold, shown)
    threshold = sources.threshold(issue, failure.diagnosis.cause)
    return Facts(sources, issue, failure.analysis, threshold, None, True, failure.text)


def _is_same_failure(shown: Answer, diagnosis: Diagnosis) -> bool:
    return not set(shown.diagnosis.keys).isdisjoint(diagnosis.keys)


def with_builds(answer: Answer, runs: Sequence["Run"]) -> Answer:
    """The answer as it was shown, but for what builds have since proved or disproved."""
    shown = (claim for claim in answer.claims if claim.basis != "built")
    built = map(worded, builds.claims_from(runs, answer.diagnosis))
    with_guesses = answer.is_guess or bool(answer.failures)
    return replace(answer, claims=choose([*shown, *built], with_guesses=with_guesses))


def _feedback(
    facts: Facts,
    replies: Sequence[Comment],
    since: int,
    shown: Answer | None,
    found: Sequence[Claim],
) -> tuple[Feedback, ...]:
    is_same = shown is not None and _is_same_failure(shown, facts.diagnosis)

    def offered(failed: list[Claim]) -> list[Claim]:
        if shown:
            return without_steps(shown.in_slot("fix"), failed) if is_same else []
        # The store was lost. A lesson may be younger than the replies, so none is struck.
        left = [it for it in without_steps(found, failed) if not it.id.startswith("taught.")]
        chosen = choose(left, with_guesses=bool(failed))
        return [worded(claim, facts.repo_url) for claim in chosen if claim.slot == "fix"]

    known = shown.feedback if shown and is_same else ()
    return feedback_in(facts.issue, replies, since, offered, known)


def _answer(facts: Facts, adviser: Adviser | None, heard: Heard) -> Answer:
    if facts.correction == NOT_A_BUILD_ISSUE:
        return Answer("dismissed", facts.diagnosis)
    if not (may_be_a_build_issue(facts) if adviser else facts.is_build_issue):
        return Answer("silent", facts.diagnosis)
    claims = list(_claims(facts))
    advice = adviser(facts, claims) if adviser and not is_answered(claims) else None
    if overrules(advice, facts):
        return Answer("silent", facts.diagnosis, advice=advice)
    found = with_record(with_advice(claims, advice) if advice else claims, facts)
    feedback = heard(found)
    failed = failed_steps(feedback)
    answer = _weighed(facts, without_steps(found, failed), bool(failed))
    return replace(answer, advice=advice, feedback=feedback)


def _weighed(facts: Facts, found: Sequence[Claim], has_failed_steps: bool) -> Answer:
    """Once the likely steps have failed, a guess is the next one."""
    diagnosis = facts.diagnosis
    is_guess = facts.insisted and (facts.disputes_the_tool or not facts.is_sure_of_remedy)
    chosen = choose(found, facts.analysis.has_tried, with_guesses=is_guess or has_failed_steps)
    claims = tuple(worded(claim, facts.repo_url) for claim in chosen)
    has_news = is_worth_a_comment(claims) or has_failed_steps
    corrected = next((kind for kind in KINDS if kind == facts.correction), None)
    if not (has_news or facts.insisted or (facts.cause and facts.is_sure)):
        return Answer("silent", diagnosis)
    if not facts.cause:
        asks = any(claim.slot == "request" and claim.basis != "adviser" for claim in claims)
        return Answer("request" if asks else "diagnosis", diagnosis, corrected, claims, speaks=True)
    is_labelled = (facts.is_sure or facts.insisted) and facts.correction != WRONG_KIND
    kind = corrected or (diagnosis.kind if is_labelled else None)
    return Answer("diagnosis", diagnosis, kind, claims, has_news or facts.insisted, is_guess)


def _claims(facts: Facts) -> Iterator[Claim]:
    """A source that is missing, slow or broken costs only the claims that needed it."""
    for investigator in INVESTIGATORS:
        try:
            yield from investigator.investigate(facts)
        except BuildmedicError as error:
            log.warning("%s stopped early: %s", investigator.__name__, error)
        except Exception:
            log.exception("%s failed", investigator.__name__)
