"""Holds an answer to what the config says of the issue: where to keep quiet, and whom to tell."""

from collections.abc import Callable
from dataclasses import replace

from bot.answer.advised import may_be_a_build_issue
from bot.facts import Facts
from bot.facts.sources import Adviser, Sources
from bot.records.answer import Answer


def with_manners(
    answer_with: Callable[[Facts, Adviser | None], Answer],
    facts: Facts,
    sources: Sources,
    shown: Answer | None,
) -> Answer:
    """Whoever asks gets an answer, and one that is shown already is never withdrawn for this."""
    config, issue = sources.config, facts.issue
    if not (facts.insisted or shown) and config.ignore.covers(issue):
        return Answer("silent", facts.diagnosis)
    is_new = not (facts.insisted or (shown and shown.stance == "diagnosis"))
    if is_new and facts.cause and config.ignore.covers_error(facts.cause.text):
        return Answer("silent", facts.diagnosis)
    is_unasked = not (facts.insisted or (shown and shown.speaks))
    is_in_question = is_unasked and config.ignore.maintainers and may_be_a_build_issue(facts)
    if is_in_question and sources.is_by_maintainer(issue):
        return _labels_only(answer_with(facts, None))
    answer = answer_with(facts, sources.adviser if sources.may_advise else None)
    owners = (claim.owner for claim in answer.in_slot("owner") if claim.basis != "adviser")
    team = " ".join(config.project_team) if "project" in owners else ""
    return replace(answer, footer=config.footer, team=team)


def _labels_only(answer: Answer) -> Answer:
    if answer.stance == "request":
        return Answer("silent", answer.diagnosis)
    return replace(answer, claims=tuple(answer.in_slot("owner")), speaks=False, is_withheld=True)
