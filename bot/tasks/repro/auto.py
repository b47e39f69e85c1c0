"""`repro.auto`: runs that nobody asked for. Of the issue's text, only versions reach them."""

from datetime import UTC, datetime, timedelta

from bot.planning import Request
from bot.records.jobs import Job
from bot.records.tracker import timestamp
from bot.repro.errors import Unsupported
from bot.store import runs
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.repro.lifecycle import new_run, run_id_for, start_job
from bot.tasks.repro.plans import plan_for
from bot.tasks.repro.section import takes_builds


def auto_repro(conversation: Conversation) -> list[Job]:
    """At most once for an issue, and only where the bot is sure enough to have answered."""
    context, answer = conversation.context, conversation.thread.answer
    config = context.config
    if not (config.repro.auto and config.mode == "comment") or conversation.issue.closed_at:
        return []
    if not (answer and answer.stance == "diagnosis" and answer.diagnosis.cause) or answer.is_guess:
        return []
    if answer.is_withheld or config.ignore.covers(conversation.issue):
        return []
    if answer.kind is None and any(claim.basis == "adviser" for claim in answer.claims):
        return []  # a language model's word starts nothing
    run_id = run_id_for(context, conversation.number, "auto")
    if earlier := runs.on_issue(context.store, context.repo.id, conversation.number):
        # A visit can fail between saving the run and handing over its job.
        return [start_job(context, r) for r in earlier if r.id == run_id and r.job_key is None]
    if _has_been_answered(conversation) or _runs_today(context) >= config.repro.daily_budget:
        return []
    if not takes_builds(context):
        return []

    try:
        plan = plan_for(conversation, Request(own_only=True))
    except Unsupported:
        return []
    run = new_run(conversation, run_id, plan, "queued", by=None)
    runs.save(context.store, run)
    return [start_job(context, run)]


def _has_been_answered(conversation: Conversation) -> bool:
    """Then people have taken over, and can ask for a run."""
    reporter = conversation.issue.author
    return any(not c.by_bot and c.author != reporter for c in conversation.comments)


def _runs_today(context: Context) -> int:
    since = timestamp(datetime.now(UTC) - timedelta(days=1))
    return sum(not run.requested_by for run in runs.since(context.store, context.repo.id, since))
