"""Runs the commands on an issue that have not run yet, in the order in which they were written."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches

from bot.github.errors import GitHubError, Gone
from bot.records.jobs import Job
from bot.records.tracker import Comment, Role, timestamp
from bot.render.escaping import code
from bot.store import commands, repos
from bot.tasks.asides import answer_aside
from bot.tasks.commands.call import Call, Rejected, Result
from bot.tasks.commands.parsing import Request, find_commands
from bot.tasks.commands.recalling import as_denied, call_of, recall, was_acknowledged
from bot.tasks.commands.table import COMMANDS
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation

# Longer than a job's retries, and shorter than the time for which job keys are remembered.
_HAND_OVER = timedelta(days=1)
REPORTERS_COMMANDS_AN_HOUR = 10  # on one issue
_HAS_NOT_RUN = (
    "Requests to GitHub keep failing, so {command} has not run yet. There is no need to repeat it: "
    "it is tried again when this issue next changes."
)


def run_new_commands(
    conversation: Conversation, comment_id: int | None, is_transferred: bool
) -> list[Job]:
    """`comment_id` is the comment that the event was about."""
    store, repo_id = conversation.context.store, conversation.context.repo.id
    _forget_if_recalled_too_soon(conversation, comment_id)
    for comment, requests, is_due in _unrecorded(conversation, comment_id, is_transferred):
        for request in requests:
            (_run if is_due else recall)(conversation, comment, request)

    # A visit can fail after a command was recorded, so recent commands' jobs are handed over
    # every time. Their keys make them run once.
    since = timestamp(datetime.now(UTC) - _HAND_OVER)
    recent = (c for c in commands.on_issue(store, repo_id, conversation.number) if c.at >= since)
    return [job for command in recent for job in command.jobs]


def acknowledge(conversation: Conversation) -> None:
    """Call it last: to a store that was lost, a reaction says that nothing more is owed."""
    thread = conversation.thread
    for comment in conversation.comments:
        for reaction in dict.fromkeys(it for to, it in thread.owed_reactions if to == comment.id):
            conversation.react(comment, reaction)
    if thread.owed_reactions:
        thread.owed_reactions = []
        conversation.save()


def tell_of_waiting_commands(context: Context, number: int, comment_id: int | None) -> None:
    """Answer the latest that a maintainer gave. It stays waiting, so a later visit runs it."""
    conversation = Conversation(context, number)
    for comment, requests in reversed(list(_waiting(conversation, comment_id))):
        if requests and _is_by_a_maintainer(conversation, comment):
            text = _HAS_NOT_RUN.format(command=code(f"/medic {requests[-1].name}", 60))
            conversation.reply(f"waiting-{comment.id}", text)
            conversation.react(comment, "confused")
            return


def recall_old_commands(conversation: Conversation) -> None:
    """For the import, which leaves those that are due to a visit."""
    for comment, requests, is_due in _unrecorded(conversation, None):
        for request in () if is_due else requests:
            recall(conversation, comment, request)


def _waiting(
    conversation: Conversation, comment_id: int | None
) -> Iterator[tuple[Comment, list[Request]]]:
    """Those whose triage is still to come, and those that have not begun."""
    thread = conversation.thread
    for comment in conversation.comments if thread.asked_by is not None else ():
        if (comment.id, "+1") in thread.owed_reactions:
            yield comment, find_commands(comment.body)
    for comment, requests, is_due in _unrecorded(conversation, comment_id):
        if is_due:
            yield comment, requests


def _unrecorded(
    conversation: Conversation, comment_id: int | None, is_transferred: bool = False
) -> Iterator[tuple[Comment, list[Request], bool]]:
    """Each comment with commands that the store doesn't know, and whether they have yet to run."""
    store, repo_id = conversation.context.store, conversation.context.repo.id
    known, thread = commands.on_issue(store, repo_id, conversation.number), conversation.thread
    recorded = {(c.comment_id, c.key) for c in known}
    # The reaction to these says nothing of a command that an edit has added.
    begun = {c.comment_id for c in known if not (c.is_recalled and thread.has_gaps)}
    for comment in list(conversation.comments):
        found = [] if comment.by_bot else find_commands(comment.body)
        if requests := [it for it in found if (comment.id, it.key) not in recorded]:
            is_due = comment.id == comment_id or not (
                is_transferred or _is_inherited(conversation, comment)
            )
            is_due = is_due and (comment.id in begun or not was_acknowledged(conversation, comment))
            yield comment, requests, is_due


def _is_inherited(conversation: Conversation, comment: Comment) -> bool:
    """Whether it was written before the store knew the repository, or in another one."""
    context, written = conversation.context, comment.created_at
    if written <= repos.installed_at(context.store, context.repo.id):
        return True
    return conversation.thread.has_gaps and written <= conversation.history.transferred_at


def _forget_if_recalled_too_soon(conversation: Conversation, comment_id: int | None) -> None:
    """The import can come upon a command before its own event does."""
    store, repo_id = conversation.context.store, conversation.context.repo.id
    given = commands.on_issue(store, repo_id, conversation.number)
    if any(it.is_recalled and it.comment_id == comment_id for it in given):
        for comment in conversation.comments:
            if comment.id == comment_id and not was_acknowledged(conversation, comment):
                commands.forget_recalled(store, repo_id, comment)


def _is_by_a_maintainer(conversation: Conversation, comment: Comment) -> bool:
    """The check of roles may be the very thing that fails."""
    try:
        return conversation.role_of(comment.author) >= Role.TRIAGER
    except GitHubError:
        return comment.by_maintainer


def _run(conversation: Conversation, comment: Comment, request: Request) -> None:
    context, thread = conversation.context, conversation.thread
    role = conversation.role_of(comment.author)
    call = call_of(conversation, comment, request, role)
    record = as_denied(comment, request, timestamp())
    entry = COMMANDS.get(request.name)
    if role >= Role.TRIAGER or (entry and role >= entry.role and _has_commands_left(call)):
        try:
            result = _carry_out(request.name, call)
            record = replace(record, outcome="done").about(call.diagnosis().cause, result.rule)
        except Rejected as rejection:
            result = Result(reply=str(rejection))
            record = replace(record, outcome="rejected")
        if result.reply:
            with suppress(Gone):  # a locked issue takes none
                conversation.reply(f"reply-{call.key}", result.reply)
        thread.owed_reactions.append((comment.id, "+1" if record.outcome == "done" else "confused"))
        record = replace(record, value=result.value, jobs=result.jobs)
        if result.triage:
            thread.asked_by = max(role, thread.asked_by or role)
    elif role == Role.STRANGER and request.name == "triage":  # nothing else gets them an answer
        answer_aside(conversation, comment)
    with context.store.transaction():
        commands.record(context.store, context.repo.id, record)
        conversation.save()


def _has_commands_left(call: Call) -> bool:
    """Any visit runs all that wait, so a reporter's heap would use up somebody else's writes."""
    since = timestamp(datetime.now(UTC) - timedelta(hours=1))
    given = commands.on_issue(call.context.store, call.context.repo.id, call.conversation.number)
    recent = [c for c in given if c.author == call.comment.author and c.at >= since]
    return sum(c.outcome != "denied" for c in recent) < REPORTERS_COMMANDS_AN_HOUR


def _carry_out(name: str, call: Call) -> Result:
    if name not in COMMANDS:
        close = get_close_matches(name, COMMANDS, n=1)
        hint = f"Did you mean `/medic {close[0]}`?" if close else "See `/medic help`."
        raise Rejected(f"There is no such command. {hint}")
    if call.role < COMMANDS[name].role:
        raise Rejected(f"`/medic {name}` needs write access to this repository.")
    try:
        return COMMANDS[name].handler(call)
    except call.context.client.refusals as refusal:
        # Unanswered, it would stand in the way of every later visit.
        raise Rejected(f"GitHub refused it: {code(str(refusal), 400)}") from None
