"""The task behind every event on an issue: look at it again, and do whatever is due."""

from typing import Literal

from bot.memory.remembering import remember
from bot.records.jobs import Job
from bot.store import issues
from bot.tasks import labels
from bot.tasks.commands.running import run_new_commands
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.repro.auto import auto_repro
from bot.tasks.triage import triage

# report: opened, edited or reopened. transfer: moved here from another repository.
# reply: the reporter commented. advice: the adviser has replied, or the wait for it is over.
# other: anything else.
Reason = Literal["report", "transfer", "reply", "advice", "other"]


def visit(
    context: Context,
    number: int,
    reason: Reason = "report",
    actor: str = "",
    comment_id: int | None = None,
) -> list[Job]:
    conversation = Conversation(context, number)
    labels.notice_changes(conversation, actor)
    jobs = []
    if context.github.is_app:
        jobs += run_new_commands(conversation, comment_id, reason == "transfer")
    if not conversation.issue.locked:
        thread = conversation.thread
        if reason != "other" or thread.answer or thread.asked_by is not None:
            may_start = reason in ("report", "transfer", "advice")
            jobs += triage(conversation, may_start, comment_id, has_waited=reason == "advice")
        if context.github.is_app:
            jobs += auto_repro(conversation)
    _remember(conversation)
    return jobs


def _remember(conversation: Conversation) -> None:
    context, issue = conversation.context, conversation.issue
    if not issue.by_bot:
        known = issues.diagnosis(context.store, context.repo.id, issue.number)
        diagnosis = known or context.diagnose(issue.title, issue.body)
        remember(context.store, context.repo.id, issue, diagnosis, conversation.comments)
