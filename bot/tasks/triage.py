"""Diagnoses an issue, and brings its one comment and its labels up to date."""

from dataclasses import replace

from bot.answer.compose import compose
from bot.answer.labels import labels_for
from bot.records.answer import Answer
from bot.records.commands import Command
from bot.records.tracker import Role
from bot.store import commands, issues, threads
from bot.tasks.commands.parsing import without_commands
from bot.tasks.conversation import Conversation
from bot.tasks.labels import set_labels

# By giving one of these, somebody has said that the issue is a build failure.
_INSISTING = ("triage", "kind")
MAX_ROLE_CHECKS = 10  # each is a request


def triage(conversation: Conversation, may_start: bool, comment_id: int | None) -> None:
    """Without `may_start`, an issue gets its first comment only if `comment_id` brings a log."""
    context, issue, thread = conversation.context, conversation.issue, conversation.thread
    store, repo_id, sources = context.store, context.repo.id, context.sources
    fingerprint = threads.fingerprint(store, repo_id, issue, conversation.comments)
    if fingerprint == thread.fingerprint and thread.asked_by is None:
        return

    given = commands.in_force(store, repo_id, issue.number)
    insisted = any(command.name in _INSISTING and command.comment_id for command in given)
    answer = compose(sources, issue, conversation.replies, shown=thread.answer, insisted=insisted)
    issues.save_diagnosis(store, repo_id, issue.number, answer.diagnosis)
    has_spoken = bool(conversation.own_comment()) or "ours" in thread.labels.values()
    is_just_said = comment_id is not None and answer.reply_id == comment_id
    is_due = may_start or has_spoken or is_just_said or thread.asked_by is not None
    if is_due and _may_speak(conversation, given):
        _publish(conversation, answer)
        thread.fingerprint = fingerprint
    thread.asked_by = None
    conversation.save()


def _may_speak(conversation: Conversation, given: list[Command]) -> bool:
    """People win: once a maintainer has taken over, advice changes only when asked for."""
    issue, asked_by = conversation.issue, conversation.thread.asked_by
    if asked_by is not None and asked_by >= Role.TRIAGER:
        return True
    if any(command.name == "quiet" for command in given) or conversation.comment_was_overruled:
        return False
    if asked_by is not None:
        return True
    return not (issue.closed_at or issue.by_bot or _maintainer_replied(conversation))


def _maintainer_replied(conversation: Conversation) -> bool:
    replies = [
        comment
        for comment in conversation.comments
        if not comment.by_bot
        and comment.author != conversation.issue.author
        and without_commands(comment.body).strip()
    ]
    repliers = list(dict.fromkeys(reply.author for reply in replies))[:MAX_ROLE_CHECKS]
    return any(reply.by_maintainer for reply in replies) or any(
        conversation.role_of(login, or_retry=True) >= Role.TRIAGER for login in repliers
    )


def _publish(conversation: Conversation, answer: Answer) -> None:
    """A comment that is there already is kept true, even when there is nothing new to say."""
    config, has_comment = conversation.context.config, bool(conversation.own_comment())
    if answer.stance == "silent" and has_comment:
        answer = replace(answer, stance="withdrawn")
    is_answered = has_comment or answer.stance in ("diagnosis", "request")
    conversation.thread.answer = answer if is_answered else None
    if (answer.speaks or has_comment) and config.mode != "label":
        conversation.show()
    set_labels(conversation, labels_for(answer, config.labels))
