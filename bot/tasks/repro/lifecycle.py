"""The service's side of a run: it hands out the order, and tells the issue what comes back."""

import secrets
import time
import zlib
from base64 import b64decode
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from bot.config import Config
from bot.github.errors import Refused
from bot.github.registration import read_webhook
from bot.github.repos import answers_to
from bot.records.jobs import CANCEL, FINISH, Job
from bot.records.repro import Order, Outcome, Plan, Run, Spare, State
from bot.records.tracker import Repo, timestamp
from bot.render.repro import closing_reply
from bot.settings.builds import BuildSettings
from bot.store import runs, sightings
from bot.store.database import Store
from bot.tasks import advice
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.repro.section import links

_STEPS = ("advise_plan", "plan_advised", "start_build", "build", "advise_fix", "fix_advised")
_NAME_LOST = "The repository's name passed to another one during the run."
_GAVE_UP = "Its job gave up. The operator finds the reason with `buildmedic jobs`."
OUT_OF_REACH = "The App was removed from the repository, or could no longer write to the issue."
_LOST = "The service restarted and lost track of this run. Please give the command again."
_WENT_PRIVATE = "The repository became private during the run, which had the network."


def run_id_for(context: Context, number: int, key: str) -> str:
    """The same for the same command, so that a job which runs twice starts one run."""
    return sha256(f"{context.repo.id} {number} {key}".encode()).hexdigest()[:16]


def new_run(
    conversation: Conversation, run_id: str, plan: Plan | None, state: State, by: str | None
) -> Run:
    return Run(
        id=run_id,
        repo_id=conversation.context.repo.id,
        number=conversation.number,
        plan=plan,
        state=state,
        requested_by=by,
        created_at=timestamp(),
    )


def start_job(context: Context, run: Run) -> Job:
    args = {"number": run.number, "run_id": run.id}
    return Job("start_build", context.repo, args, key=f"start-{run.id}")


def cancel_jobs(run: Run, key: str | None = None) -> list[Job]:
    return [Job(CANCEL, args={"key": run.job_key}, key=key)] if run.job_key else []


def start_build(context: Context, number: int, run_id: str, renewals: int = 0) -> list[Job]:
    """A builder sends an order back here when its token has grown old in the queue."""
    run = runs.get(context.store, run_id)
    if not (run and run.plan and run.is_active):
        return []
    # The plan may have been made while the repository was public.
    plan = run.plan.model_copy(update={"network": run.plan.network and not _is_offline(context)})
    conversation = Conversation(context, number)
    order = Order(
        run=run.id,
        number=number,
        plan=plan,
        rules=context.config.rules,
        clone_url=f"{context.repo_url}.git",
        token=_clone_token(context),
        issued=time.time(),
        renewals=renewals,
        service_hosts=_service_hosts(context),
        earlier=run.outcome,
        spare=Spare(run=run, words=_reporters_words(conversation)),
    )
    key = f"build-{order.name}-{renewals}"
    runs.save(context.store, run.model_copy(update={"plan": plan, "job_key": key}))
    show(conversation)
    return [Job("build", context.repo, order.model_dump(mode="json"), queue="builds", key=key)]


def build_progress(
    context: Context, number: int, run_id: str, text: str, at: float, cloned: str | None = None
) -> list[Job]:
    """`cloned` is the name under which the builder fetches the source."""
    run = runs.get(context.store, run_id)
    if run and run.state == "cancelled":
        return cancel_jobs(run)  # the first request may have come before the job existed
    if run and run.is_active and _has_lost_name(context, cloned):
        return _stop(context, run, _NAME_LOST)
    if run and _is_exposed(context, run):
        return _stop(context, run, _WENT_PRIVATE)
    if run and run.is_active and at >= run.progress_at:
        update = {"state": "running", "progress": text, "progress_at": at}
        runs.save(context.store, run.model_copy(update=update))
        show(Conversation(context, number))
    return []


def build_finished(
    context: Context,
    number: int,
    run_id: str,
    outcome: dict[str, Any],
    log: str | None,
    cloned: str | None = None,
    spare: dict[str, Any] | None = None,
) -> list[Job]:
    run = runs.get(context.store, run_id) or _recover(context, number, run_id, spare)
    if run is None or run.state in ("cancelled", "proposed"):
        return []
    if run.is_active or run.outcome == _inconclusive(_GAVE_UP):  # then the operator has retried it
        result = Outcome.model_validate(outcome)
        if _has_lost_name(context, cloned):  # what was built may be the other repository
            result, log = _inconclusive(_NAME_LOST), None
        result = result.after(run.outcome)
        log = None if result == run.outcome else log  # this job has run before
        goes_on = result.sequel and run.requested_by and advice.is_available(context)
        result = result if goes_on else result.model_copy(update={"sequel": None})
        run = run.model_copy(update={"state": "running" if goes_on else "done", "outcome": result})
        with context.store.transaction():
            run = _with_log(context, run, log)
            runs.save(context.store, run)
    conversation = Conversation(context, number)
    if run.is_active and run.outcome and run.outcome.sequel:
        show(conversation)
        args, key = {"number": number, "run_id": run_id}, f"{run_id}-{run.outcome.sequel.requests}"
        return [Job("advise_fix", context.repo, args, queue="adviser", key=f"fix-{key}")]
    close(conversation, run)
    return []


def close(conversation: Conversation, run: Run) -> None:
    """The comment gets the result, and whoever asked for the run gets one reply."""
    context, number = conversation.context, conversation.number
    shown = show(conversation)
    if run.requested_by and not conversation.issue.locked:
        comment = conversation.own_comment() if shown else None
        url = f"{context.repo_url}/issues/{number}#issuecomment-{comment.id}" if comment else None
        conversation.reply(f"run-{run.id}", closing_reply(run, links(context), url))


def after_giving_up(store: Store, job: Job, reason: str = _GAVE_UP) -> list[Job]:
    """A run that nothing works on any more must end, or it would block its issue's next one."""
    if job.task in _STEPS:
        run_id = job.args["run" if job.task == "build" else "run_id"]
        return [ending(job.repo, job.args["number"], run_id, reason)]
    if job.task == "build_finished" and (run := runs.get(store, job.args["run_id"])):
        _end_untold(store, run, reason)
    return []


def ending_if_lost(store: Store, job: Job) -> list[Job]:
    """Jobs can outlast the store, and then a step finds no run to work on."""
    if job.task not in _STEPS or runs.get(store, job.args["run_id"]):
        return []
    return after_giving_up(store, job, _LOST)


def stop_all_runs(store: Store, repo_id: int) -> list[Job]:
    """The App has left the repository, so there is nobody to tell."""
    active = [run for run in runs.of_repo(store, repo_id) if run.is_active]
    for run in active:
        _end_untold(store, run, OUT_OF_REACH)
    return [job for run in active for job in cancel_jobs(run)]


def show(conversation: Conversation) -> bool:
    """Bring the comment up to date, unless there is to be none or a person has changed it."""
    config, issue = conversation.context.config, conversation.issue
    if config.mode == "label" or issue.locked or conversation.comment_was_overruled:
        return False
    if _has_forgotten_its_comment(conversation):
        return False
    conversation.show()
    return True


def allows_log_url(config: Config, repo: Repo) -> bool:
    return not repo.private if config.repro.log_url is None else config.repro.log_url


def stop_exposed_runs(context: Context) -> list[Job]:
    """A run fetches as it goes, so one with the network could send out what is now private."""
    exposed = [
        it for it in runs.of_repo(context.store, context.repo.id) if _is_exposed(context, it)
    ]
    return [job for run in exposed for job in _stop(context, run, _WENT_PRIVATE)]


def _recover(
    context: Context, number: int, run_id: str, spare: dict[str, Any] | None
) -> Run | None:
    """The run that the store has lost, unless the reporter may have taken back a part of it."""
    if sightings.is_gone(context.store, context.repo.id, number):
        return None
    conversation, kept = Conversation(context, number), Spare(**spare) if spare else None
    if kept and kept.words == _reporters_words(conversation):
        return kept.run
    if run_id != run_id_for(context, number, "auto") and not conversation.issue.locked:
        conversation.reply(f"run-{run_id}", _LOST)
    return None


def _reporters_words(conversation: Conversation) -> str:
    issue = conversation.issue
    replies = [it.body for it in conversation.comments if it.author == issue.author]
    return sha256(ascii([issue.title, issue.body, replies]).encode()).hexdigest()


def _has_forgotten_its_comment(conversation: Conversation) -> bool:
    """A store that was lost can't write the advice in it again, so an edit would erase that."""
    comment, thread = conversation.own_comment(), conversation.thread
    is_unknown = thread.comment_id is None and thread.answer is None
    return bool(comment and is_unknown and comment.created_at <= conversation.context.working_since)


def _is_offline(context: Context) -> bool:
    return context.repo.private and not context.config.repro.network


def _is_exposed(context: Context, run: Run) -> bool:
    was_ordered_with_network = bool(run.job_key and run.plan and run.plan.network)
    return run.is_active and was_ordered_with_network and _is_offline(context)


def _has_lost_name(context: Context, cloned: str | None) -> bool:
    return cloned is not None and not answers_to(context.client, context.repo, cloned)


def _stop(context: Context, run: Run, reason: str) -> list[Job]:
    return [*cancel_jobs(run), ending(context.repo, run.number, run.id, reason)]


def _end_untold(store: Store, run: Run, reason: str) -> None:
    if run.is_active:
        outcome = _inconclusive(reason).after(run.outcome)
        runs.save(store, run.model_copy(update={"state": "done", "outcome": outcome}))


def _inconclusive(reason: str) -> Outcome:
    return Outcome.without_a_build("inconclusive", reason)


def ending(repo: Repo | None, number: int, run_id: str, reason: str) -> Job:
    outcome = _inconclusive(reason).model_dump(mode="json")
    args = {"number": number, "run_id": run_id, "outcome": outcome, "log": None}
    return Job("build_finished", repo, args, key=f"{FINISH}{run_id}-ended")


def _clone_token(context: Context) -> str:
    """A public repository can mostly do without, but not on a server that hides from strangers."""
    try:
        return context.github.read_only_token(context.repo)
    except Refused:  # the App lacks the permission
        if context.repo.private:
            raise
        return ""


def _service_hosts(context: Context) -> tuple[str, ...]:
    """The public URL is optional, and GitHub knows it, unless the App's webhook is inactive."""
    urls = [context.settings.public_url or ""]
    with context.github.app_client() as client, suppress(*context.client.refusals):
        urls.append(read_webhook(client).url)
    return tuple(dict.fromkeys(host for url in urls if (host := urlsplit(url).hostname)))


def _with_log(context: Context, run: Run, packed: str | None) -> Run:
    allowed, days = allows_log_url(context.config, context.repo), BuildSettings.load().log_days
    if not (packed and allowed and days and context.settings.public_url):
        return run
    expires = timestamp(datetime.now(UTC) + timedelta(days=days))
    token, compressed = run.log_token or secrets.token_urlsafe(24), b64decode(packed)
    if earlier := runs.log(context.store, token):
        compressed = zlib.compress(b"\n".join([earlier, zlib.decompress(compressed)]))
    run = run.model_copy(update={"log_token": token, "log_expires": expires})
    runs.save_log(context.store, run, compressed)
    return run
