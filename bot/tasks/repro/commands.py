"""`/medic repro`, `/medic bisect` and `/medic cancel`."""

from dataclasses import asdict, replace

from bot.planning import Request
from bot.records.jobs import Job
from bot.records.repro import Plan, Run
from bot.render.escaping import prose
from bot.repro.errors import BadRequest
from bot.store import runs
from bot.tasks import advice
from bot.tasks.commands.call import Call, Rejected, Result
from bot.tasks.repro.lifecycle import (
    cancel_jobs,
    new_run,
    run_id_for,
    show,
    start_job,
)
from bot.tasks.repro.plans import plan_run, planner_for, told_of
from bot.tasks.repro.section import takes_builds

_OPTIONS = "[recipe=NAME] [TOOL=VERSION] [force]"


def repro(call: Call) -> Result:
    words, options = _split(call.argument)
    if "plan" in options:
        if words or len(options) > 1:
            raise Rejected("`plan=` runs a plan just as it was shown, so it stands alone.")
        return _start(call, _approved(call, options["plan"]))
    if set(words) - {"force"}:
        raise Rejected(f"Write `/medic repro [ref=REF] {_OPTIONS}`.")
    return _plan(call, _request(words, options))


def bisect(call: Call) -> Result:
    words, options = _split(call.argument)
    ends = [word for word in words if word != "force"]
    if len(ends) > 2 or "ref" in options:
        raise Rejected(f"Write `/medic bisect [GOOD [BAD]] {_OPTIONS}`.")
    good, bad = [*ends, None, None][:2]
    return _plan(call, replace(_request(words, options), bisect=True, good=good, ref=bad))


def cancel(call: Call) -> Result:
    run = next((r for r in _runs(call) if r.is_active or r.cancelled_by == call.key), None)
    if run is None:
        raise Rejected("No run is queued or running on this issue.")
    run = run.model_copy(update={"state": "cancelled", "cancelled_by": call.key})
    runs.save(call.context.store, run)
    show(call.conversation)
    return Result(run.id, jobs=tuple(cancel_jobs(run, key=f"cancel-{run.id}")))


def _split(argument: str) -> tuple[list[str], dict[str, str]]:
    parts = [word.partition("=") for word in argument.replace("`", "").split()]
    words = [word for word, sign, _ in parts if not sign]
    return words, {name.lower(): value for name, sign, value in parts if sign}


def _request(words: list[str], options: dict[str, str]) -> Request:
    versions = {name: value for name, value in options.items() if name not in ("ref", "recipe")}
    return Request(options.get("ref"), options.get("recipe"), versions, force="force" in words)


def _plan(call: Call, request: Request) -> Result:
    context, planner = call.context, planner_for(call.conversation, request)
    run = new_run(call.conversation, _run_id(call), None, "planning", call.comment.author)
    try:
        if advice.is_available(context) and planner.draft:
            return _ask_the_adviser(call, run, request)
        run = plan_run(run, planner)
    except BadRequest as error:
        raise Rejected(prose(str(error))) from None
    if run.plan and run.is_active:
        return _start(call, run.plan)
    runs.save(context.store, run)
    return Result(run.id, reply=told_of(call.conversation, run))


def _ask_the_adviser(call: Call, run: Run, request: Request) -> Result:
    """The reply comes later, since a model may take minutes."""
    _check_can_start(call)
    if runs.get(call.context.store, run.id) is None:
        runs.save(call.context.store, run)
    args = {"number": run.number, "run_id": run.id, "request": asdict(request)}
    job = Job("advise_plan", call.context.repo, args, queue="adviser", key=f"plan-{run.id}")
    return Result(run.id, jobs=(job,))


def _approved(call: Call, digest: str) -> Plan:
    """The plan as it was stored when shown: a later edit can add nothing to it."""
    for run in _runs(call):
        if run.state == "proposed" and run.plan and run.plan.digest == digest:
            return run.plan
    raise Rejected(
        "No such plan was shown on this issue, or the reporter has taken its command back. "
        "`/medic repro` makes a new one."
    )


def _check_can_start(call: Call) -> None:
    context, run_id = call.context, _run_id(call)
    if not takes_builds(context):
        raise Rejected(
            "This service takes no builds. The operator must set `BUILDMEDIC_BUILD_WORKERS` and "
            "give it Docker or Podman, or set `BUILDMEDIC_JOBS_URL` and run `buildmedic builder`."
        )
    if context.config.mode == "dry-run":
        raise Rejected("Nothing is built in dry-run mode.")
    if any(run.is_active and run.id != run_id for run in _runs(call)):
        raise Rejected("A run is under way on this issue. `/medic cancel` stops it.")


def _start(call: Call, plan: Plan) -> Result:
    _check_can_start(call)
    context, run_id = call.context, _run_id(call)
    run = runs.get(context.store, run_id)
    if run is None:
        run = new_run(call.conversation, run_id, plan, "queued", call.comment.author)
        runs.save(context.store, run)
    return Result(run.id, jobs=(start_job(context, run),))


def _run_id(call: Call) -> str:
    return run_id_for(call.context, call.conversation.number, call.key)


def _runs(call: Call) -> list[Run]:
    return runs.on_issue(call.context.store, call.context.repo.id, call.conversation.number)
