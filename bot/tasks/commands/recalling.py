"""Learns from the commands that have had their day, and acts on none of them.

The store may have been lost or restored since, or they were given in another repository.
"""

from dataclasses import replace

from bot.answer.failures import latest_failure
from bot.records.commands import Command
from bot.records.tracker import Comment, Role, timestamp
from bot.store import commands
from bot.tasks.commands.call import Call, Rejected
from bot.tasks.commands.parsing import Request
from bot.tasks.commands.table import COMMANDS
from bot.tasks.conversation import Conversation
from classifiers.diagnosis import Diagnosis

_TEACHING = (
    "kind",
    "solved",
    "fixed-by",
    "forget",
    "undo",
)  # their handlers write nothing when recalled


def as_denied(comment: Comment, request: Request, at: str) -> Command:
    name = request.name if request.name in COMMANDS else "unknown"
    return Command(
        comment.issue, name, comment.author, at, "denied", comment_id=comment.id, key=request.key
    )


def call_of(conversation: Conversation, comment: Comment, request: Request, role: Role) -> Call:
    key = f"{comment.id}-{request.key}"
    return Call(conversation, comment, request.argument, role, key, request.text)


def recall(conversation: Conversation, comment: Comment, request: Request) -> None:
    context, entry = conversation.context, COMMANDS.get(request.name)
    given_at = min(comment.created_at, timestamp())  # GitHub's clock may be ahead
    record = replace(as_denied(comment, request, given_at), is_recalled=True)
    if entry and (role := _role_then(conversation, comment)) >= entry.role:
        call = call_of(conversation, comment, request, role)
        try:
            record = _as_done(record, call)
        except Rejected:
            record = replace(record, outcome="rejected")
    commands.record_once(context.store, context.repo.id, record)


def was_acknowledged(conversation: Conversation, comment: Comment) -> bool:
    """The bot's reaction is GitHub's record that a comment's commands have run."""
    context = conversation.context
    if not (comment.thumbs_up or comment.confused):
        return False
    given = context.tracker.reactions_by(context.github.login, comment.id)
    was_left_waiting = conversation.own_comment(f"waiting-{comment.id}")
    return "+1" in given or ("confused" in given and not was_left_waiting)


def _role_then(conversation: Conversation, comment: Comment) -> Role:
    """The bot's 👍 shows that its author was a maintainer then, if it was for these words, here.

    A reporter gets one too, so theirs shows nothing.
    """
    context, role = conversation.context, conversation.role_of(comment.author)
    if role == Role.STRANGER and comment.thumbs_up:
        given_at = context.tracker.reactions_by(context.github.login, comment.id).get("+1", "")
        is_unchanged = comment.updated_at <= given_at
        if is_unchanged and comment.created_at > conversation.history.transferred_at:
            return Role.TRIAGER
    return role


def _as_done(record: Command, call: Call) -> Command:
    has_reply = call.conversation.own_comment(f"reply-{call.key}")
    if has_reply and record.name in ("duplicate", *_TEACHING):
        raise Rejected  # nothing else gets these a reply
    if record.name not in _TEACHING:
        return replace(record, outcome="done")
    then = _diagnosis_before(call.conversation, call.comment)
    result = COMMANDS[record.name].handler(replace(call, recalled=then))
    return replace(record, outcome="done", value=result.value).about(then.cause, result.rule)


def _diagnosis_before(conversation: Conversation, comment: Comment) -> Diagnosis:
    sources, issue = conversation.context.sources, conversation.issue
    replies = [reply for reply in conversation.replies if reply.id < comment.id]
    return latest_failure(sources, issue, replies, sources.threshold(issue)).diagnosis
