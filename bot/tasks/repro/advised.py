"""The adviser's part in a run: it fills a plan's gaps, and proposes fixes after a failed build.

A job on the adviser's queue only asks. It hands the reply to a job on the events queue, where
alone runs are changed, so that a reply can't overtake `/medic cancel`.
"""

import logging
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from bot.facts import Facts
from bot.github.errors import Gone
from bot.planning import Request
from bot.records.gaps import Filling
from bot.records.jobs import FINISH, Job
from bot.records.repro import Run, Sequel
from bot.repro.errors import BadRequest
from bot.store import advice as stored
from bot.store import runs
from bot.tasks import advice
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.repro import lifecycle
from bot.tasks.repro.plans import plan_run, planner_for, told_of

if TYPE_CHECKING:
    from bot.adviser.consulting import Consultant

log = logging.getLogger(__name__)


def advise_plan(context: Context, number: int, run_id: str, request: dict[str, Any]) -> list[Job]:
    from bot.adviser.filling import fill_gaps  # a service without an adviser never needs them
    from bot.adviser.reply import Fault

    if not (run := _active(context, run_id)):
        return []
    planner, filling = planner_for(Conversation(context, number), Request(**request)), Filling()
    facts = planner.case.facts
    try:
        if advice.is_available(context) and (draft := planner.draft):
            filling = fill_gaps(_consultant(context, run, facts), facts, draft)
    except (Fault, BadRequest) as fault:
        log.warning("run %s is planned without the adviser: %s", run_id, fault)
    said = {"request": request, "filling": filling.model_dump(mode="json"), "of": _digest(facts)}
    return [_reply_job("plan_advised", context, run, "plan", said)]


def plan_advised(
    context: Context,
    number: int,
    run_id: str,
    request: dict[str, Any],
    filling: dict[str, Any],
    of: str,
) -> list[Job]:
    """`of` stands for the text that the adviser saw."""
    run = runs.get(context.store, run_id)
    if run is None or run.state == "cancelled":
        return []
    conversation = Conversation(context, number)
    if run.state == "planning":
        planner = planner_for(conversation, Request(**request))
        # What the reporter has taken back meanwhile must not come in by way of the adviser.
        is_current = _digest(planner.case.facts) == of
        try:
            run = plan_run(run, planner, Filling.model_validate(filling) if is_current else None)
        except BadRequest as error:  # the report or the config has changed
            return [lifecycle.ending(context.repo, number, run_id, str(error))]
        runs.save(context.store, run)
    if run.is_active:
        return [lifecycle.start_job(context, run)]
    reply = told_of(conversation, run)
    with suppress(Gone):  # a locked issue takes none
        conversation.reply(f"run-{run.id}", reply)
    return []


def advise_fix(context: Context, number: int, run_id: str) -> list[Job]:
    from bot.adviser.fixing import next_sequel
    from bot.adviser.reply import Fault

    run = _active(context, run_id)
    if not (run and run.plan and run.outcome and run.outcome.sequel):
        return []
    conversation, sequel = Conversation(context, number), None
    case = planner_for(conversation, Request()).case
    shown = conversation.thread.answer.in_slot("fix") if conversation.thread.answer else ()
    steps = [claim.text for claim in shown if claim.basis == "adviser"]
    try:
        if advice.is_available(context):
            consultant = _consultant(context, run, case.facts)
            sequel = next_sequel(consultant, case.facts, run.plan, run.outcome, steps)
    except Fault as fault:
        log.warning("run %s ends without the adviser's fix: %s", run_id, fault)
    said = {"sequel": sequel and sequel.model_dump(mode="json")}
    return [_reply_job("fix_advised", context, run, f"after{run.outcome.sequel.requests}", said)]


def fix_advised(
    context: Context, number: int, run_id: str, sequel: dict[str, Any] | None
) -> list[Job]:
    """Without a sequel the adviser has no more to offer, and the run ends."""
    run = runs.get(context.store, run_id)
    if not (run and run.outcome) or run.state == "cancelled":
        return []
    if run.is_active:
        outcome = run.outcome.model_copy(update={"sequel": sequel and Sequel(**sequel)})
        state = run.state if sequel else "done"
        run = run.model_copy(update={"outcome": outcome, "state": state})
        runs.save(context.store, run)
    if run.is_active:
        return lifecycle.start_build(context, number, run_id)
    lifecycle.close(Conversation(context, number), run)
    return []


def _active(context: Context, run_id: str) -> Run | None:
    run = runs.get(context.store, run_id)
    return run if run and run.is_active else None


def _consultant(context: Context, run: Run, facts: Facts) -> "Consultant":
    def is_wanted() -> bool:
        return _active(context, run.id) is not None

    return advice.consultant(context, run.number, facts.issue.author, is_wanted)


def _reply_job(task: str, context: Context, run: Run, turn: str, said: dict[str, Any]) -> Job:
    """It may hold the report's words or a log's, so its key has it pruned early."""
    if not runs.get(context.store, run.id):  # the issue was erased while the model thought
        stored.forget_replies(context.store, run.repo_id, run.number)
    args = {"number": run.number, "run_id": run.id, **said}
    return Job(task, context.repo, args, key=f"{FINISH}{run.id}-{turn}")


def _digest(facts: Facts) -> str:
    return sha256(f"{facts.issue.title}\n{facts.text}".encode(errors="replace")).hexdigest()
