"""Asks the adviser on a queue of its own, and hands back a visit. A visit only reads its advice."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from uuid import uuid4

from bot.adviser import metrics
from bot.adviser.matter import is_same, matter_of
from bot.answer.compose import compose
from bot.facts import Facts
from bot.facts.sources import Adviser
from bot.records.advice import Advice, Completion, Consultation, Matter
from bot.records.claims import Claim
from bot.records.jobs import Job
from bot.store import advice as stored
from bot.store import commands, threads
from bot.tasks.commands.parsing import talk_in
from bot.tasks.context import Context

if TYPE_CHECKING:
    from bot.adviser.consulting import Consultant

log = logging.getLogger(__name__)

# After so long, a consultation's job is taken for lost, and the issue no longer expects it.
_LOST_SECONDS = 6 * 3600
# By giving one of these, somebody has said that the issue is a build failure.
_INSISTING = ("triage", "kind")


def is_insisted(context: Context, number: int) -> bool:
    given = commands.in_force(context.store, context.repo.id, number)
    return any(command.name in _INSISTING and command.comment_id for command in given)


class StoredAdviser:
    """Gives the advice that the issue has, or else says that some is pending."""

    def __init__(self, context: Context, number: int, retries_a_fault: bool) -> None:
        self._context, self._number, self._retries_a_fault = context, number, retries_a_fault
        self.pending: Consultation | None = None

    def __call__(self, facts: Facts, claims: Sequence[Claim]) -> Advice:
        context = self._context
        matter = matter_of(facts, context.settings.llm_model)
        latest = stored.consultation(context.store, context.repo.id, self._number)
        if latest and is_same(latest.matter, matter):
            if not latest.advice and time.time() < latest.since + _LOST_SECONDS:
                self.pending = latest
                return Advice("pending")
            advice = latest.advice or Advice("fault", fault="its job was lost")
            if not (advice.fault and self._retries_a_fault):
                return advice
        self.pending = Consultation(uuid4().hex, matter, time.time())
        return Advice("pending")


def start(context: Context, number: int, pending: Consultation) -> list[Job]:
    """The question, and the visit that ends the wait. Their keys make each run once."""
    with context.store.transaction():
        if not _is_latest(context, number, pending.id):
            stored.save_consultation(context.store, context.repo.id, number, pending)
    args = {"number": number, "consultation": pending.id}
    ask = Job("advise", context.repo, args, queue="adviser", key=f"advise-{pending.id}")
    wait = context.settings.llm_wait_seconds
    if not wait:
        return [ask]
    return [ask, replace(_visit(context, number), key=f"waited-{pending.id}", delay=wait)]


def advise(context: Context, number: int, consultation: str) -> list[Job]:
    """A consultation that a later one has replaced, or whose issue is erased, ends at once."""
    store, repo_id = context.store, context.repo.id
    pending = stored.consultation(store, repo_id, number)
    if not pending or pending.id != consultation:
        return []
    if not pending.advice:
        matter, advice = _consulted(context, number, consultation)
        with store.transaction():
            if not _is_latest(context, number, consultation):
                stored.forget_replies(store, repo_id, number)
                return []
            done = replace(pending, matter=matter or pending.matter, advice=advice)
            stored.save_consultation(store, repo_id, number, done)
    return [_visit(context, number)]


def is_available(context: Context) -> bool:
    return context.settings.has_adviser and context.sources.may_advise


def at_once(context: Context, number: int, consultation: str | None = None) -> Adviser:
    """An adviser that asks the model, for as long as the consultation is the issue's latest."""

    def is_wanted() -> bool:
        return not consultation or _is_latest(context, number, consultation)

    def adviser(facts: Facts, claims: Sequence[Claim]) -> Advice:
        advice = consultant(context, number, facts.issue.author, is_wanted)(facts, claims)
        _note(f"{context.repo.name}#{number}", advice)
        return advice

    return adviser


def consultant(
    context: Context, number: int, reporter: str, is_wanted: Callable[[], bool]
) -> "Consultant":
    """Its requests count against the budgets, and its replies are kept with the issue."""
    # The checks take a while to load, and a service without an adviser never needs them.
    from bot.adviser.budgets import budgeted
    from bot.adviser.client import Request, send
    from bot.adviser.consulting import Consultant
    from bot.adviser.reply import Fault
    from bot.adviser.stored import remembering

    settings, repo_id = context.settings, context.repo.id
    asking = budgeted(partial(send, settings), settings, context.ledger, repo_id, reporter)

    def ask(request: Request) -> Completion:
        if not is_wanted():
            raise Fault("the report has changed, or the run has ended, meanwhile")
        return asking(request)

    return Consultant(settings, remembering(ask, context.store, repo_id, number))


def _consulted(context: Context, number: int, consultation: str) -> tuple[Matter | None, Advice]:
    """The report is read afresh, so it may be another than the one that the visit saw."""
    settings, store, repo_id = context.settings, context.store, context.repo.id
    issue, matters = context.tracker.issue(number), []

    def adviser(facts: Facts, claims: Sequence[Claim]) -> Advice:
        matters.append(matter_of(facts, settings.llm_model))
        return at_once(context, number, consultation)(facts, claims)

    thread = threads.get(store, repo_id, number)
    answer = compose(
        replace(context.sources, adviser=adviser if settings.has_adviser else None),
        issue,
        talk_in(context.tracker.comments(number)),
        shown=thread.answer if thread else None,
        insisted=is_insisted(context, number),
    )
    if not answer.advice:
        return None, Advice("fault", fault="it was not to be asked any more")
    return matters[0], answer.advice


def _note(issue: str, advice: Advice) -> None:
    """Tell the operator. The model's own words stay out of the log."""
    metrics.VERDICTS.labels(advice.verdict).inc()
    metrics.DROPPED.inc(len(advice.dropped))
    if advice.fault:
        log.warning("%s is answered without the adviser: %s", issue, advice.fault)
    else:
        log.info("the adviser's verdict on %s: %s, %d tokens", issue, advice.verdict, advice.tokens)


def _is_latest(context: Context, number: int, consultation: str) -> bool:
    latest = stored.consultation(context.store, context.repo.id, number)
    return latest is not None and latest.id == consultation


def _visit(context: Context, number: int) -> Job:
    return Job("visit", context.repo, {"number": number, "reason": "advice"})
