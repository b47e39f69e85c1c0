"""The task behind every event on an issue: look at it again, and do whatever is due."""

from typing import Literal

from bot.github.errors import Departed
from bot.records.jobs import Job
from bot.store import sightings
from bot.tasks import deleted_answers, labels, lag, retractions
from bot.tasks.commands.running import acknowledge, run_new_commands
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.repro.auto import auto_repro
from bot.tasks.triage import triage

# report: opened, edited or reopened. transfer: moved here from another repository.
# reply: the reporter commented, or somebody changed their words.
# advice: the adviser has replied, or the wait for it is over.
# news: a lesson was taught elsewhere, or the fix that its comment names has come further.
# removal: somebody deleted the bot's comment. other: anything else.
Reason = Literal["report", "transfer", "reply", "advice", "news", "removal", "other"]


def visit(
    context: Context,
    number: int,
    reason: Reason = "report",
    actor: str = "",
    comment_id: int | None = None,
    change: lag.Change | None = None,
) -> list[Job]:
    if sightings.is_gone(context.store, context.repo.id, number):
        return []
    try:
        conversation = Conversation(context, number)
    except Departed:
        return retractions.erase_issue(context, number)
    thread = conversation.thread
    if reason == "news":
        thread.fingerprint = thread.followed = ""
    if reason == "removal":  # the answer to its POST may never have come
        thread.comment_id = thread.comment_id or comment_id
    labels.notice_changes(conversation, actor, reason == "transfer")
    if reason == "removal" and not {"ours", "refused"} & set(thread.labels.values()):
        thread.lacks_trace = True  # it was deleted before its label came
    is_edited = retractions.notice(conversation)
    jobs = []
    if context.github.is_app:
        # Not in the Action: a workflow starts too late to meet a lagging replica.
        if change and not lag.shows(change, conversation.issue, conversation.comments):
            args = {"number": number, "reason": reason, "actor": actor, "comment_id": comment_id}
            pause = context.settings.retry_seconds * lag.PAUSES
            jobs.append(Job("visit", context.repo, args, delay=pause))
        jobs += run_new_commands(conversation, comment_id, reason == "transfer")
    thread.has_gaps = False
    conversation.save()
    if (
        reason not in ("removal", "other")
        or is_edited
        or thread.answer
        or thread.asked_by is not None
    ):
        may_start = reason in ("report", "transfer", "advice")
        jobs += triage(conversation, may_start, comment_id, has_waited=reason == "advice")
    if context.github.is_app and not conversation.issue.locked:
        jobs += auto_repro(conversation)
    deleted_answers.leave_trace(conversation)
    retractions.make_owed_edits(conversation)
    conversation.remember()
    acknowledge(conversation)
    return jobs + retractions.owed_jobs(context)
