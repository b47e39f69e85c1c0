"""The one way from a report to an answer."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.answer.advised import is_answered, may_be_a_build_issue, overrules, with_advice
from bot.answer.choose import choose, is_worth_a_comment, testable
from bot.answer.failures import Failure, latest_failure
from bot.answer.manners import with_manners
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.facts.sources import Adviser, Sources
from bot.investigators import INVESTIGATORS, builds
from bot.records.answer import Answer
from bot.records.claims import Claim
from bot.records.commands import NOT_A_BUILD_ISSUE, WRONG_KIND
from bot.records.tracker import Comment, Issue
from bot.render.claims import worded, worded_for_a_trial
from classifiers.diagnosis import KINDS

if TYPE_CHECKING:
    from bot.records.repro import Run

log = logging.getLogger(__name__)


def compose(
    sources: Sources,
    issue: Issue,
    replies: Sequence[Comment] = (),
    *,
    as_of: str | None = None,
    shown: Answer | None = None,
    insisted: bool = False,
) -> Answer:
    """What to say about an issue, given the reporter's replies and the answer that it has.

    Nothing later than `as_of` is looked at. `insisted` means that somebody has asked for an answer.
    """
    failure = latest_failure(sources, issue, replies, sources.threshold(issue), shown)
    threshold = sources.threshold(issue, failure.diagnosis.cause)
    facts = Facts(sources, issue, failure.analysis, threshold, as_of, insisted, failure.text)
    return replace(
        with_manners(_answer, facts, sources, shown),
        earlier=failure.earlier,
        reply_id=failure.reply_id,
        unread_links=failure.unread_links,
        is_linked=failure.is_linked,
    )


def proposed_fixes(
    sources: Sources, issue: Issue, replies: Sequence[Comment] = (), shown: Answer | None = None
) -> tuple[Facts, list[Claim]]:
    """For a build: the facts, and every fix that it could test, shown or not, the best first.

    The adviser isn't asked again. Its steps are those of the answer that was shown.
    """
    failure = _shown_failure(sources, issue, replies, shown)
    threshold = sources.threshold(issue, failure.diagnosis.cause)
    facts = Facts(sources, issue, failure.analysis, threshold, None, True, failure.text)
    is_same = shown and shown.diagnosis.signature == failure.diagnosis.signature
    advised = [c for c in shown.in_slot("fix") if c.basis == "adviser"] if shown and is_same else []
    found = testable([*_claims(facts), *advised], facts.analysis.has_tried)
    return facts, [worded_for_a_trial(claim, facts.repo_url) for claim in found]


def _shown_failure(
    sources: Sources, issue: Issue, replies: Sequence[Comment], shown: Answer | None
) -> Failure:
    """A comment that is frozen may show an earlier failure than the reporter's latest."""
    threshold = sources.threshold(issue)
    latest = latest_failure(sources, issue, replies, threshold, shown)
    if not (shown and shown.stance == "diagnosis") or set(shown.diagnosis.keys) & {
        *latest.diagnosis.keys
    }:
        return latest
    until = [reply for reply in replies if reply.id <= (shown.reply_id or 0)]
    return latest_failure(sources, issue, until, threshold, shown)


def with_builds(answer: Answer, runs: Sequence["Run"]) -> Answer:
    """The answer as it was shown, but for what builds have since proved or disproved."""
    shown = (claim for claim in answer.claims if claim.basis != "built")
    built = map(worded, builds.claims_from(runs, answer.diagnosis))
    return replace(answer, claims=choose([*shown, *built], with_guesses=answer.is_guess))


def _answer(facts: Facts, adviser: Adviser | None) -> Answer:
    if facts.correction == NOT_A_BUILD_ISSUE:
        return Answer("dismissed", facts.diagnosis)
    if not (may_be_a_build_issue(facts) if adviser else facts.is_build_issue):
        return Answer("silent", facts.diagnosis)
    claims = list(_claims(facts))
    advice = adviser(facts, claims) if adviser and not is_answered(claims) else None
    if overrules(advice, facts):
        return Answer("silent", facts.diagnosis, advice=advice)
    return replace(
        _weighed(facts, with_advice(claims, advice) if advice else claims), advice=advice
    )


def _weighed(facts: Facts, found: Sequence[Claim]) -> Answer:
    diagnosis = facts.diagnosis
    is_guess = facts.insisted and (facts.disputes_the_tool or not facts.is_sure_of_remedy)
    chosen = choose(found, facts.analysis.has_tried, with_guesses=is_guess)
    claims = tuple(worded(claim, facts.repo_url) for claim in chosen)
    has_news = is_worth_a_comment(claims)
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
