"""Diagnoses an issue, and brings its one comment and its labels up to date."""

from dataclasses import replace
from hashlib import sha256

from bot.memory.recall import recall
from bot.records.advice import Advice
from bot.records.commands import NOT_A_BUILD_ISSUE, WRONG_KIND, Command
from bot.records.tracker import Role
from bot.store import commands, issues
from bot.tasks.advice import advise
from bot.tasks.commands.parsing import without_commands
from bot.tasks.conversation import Conversation
from bot.tasks.failures import Failure, latest_failure, reporters_replies
from bot.tasks.labels import labels_for, set_labels
from bot.tasks.permalinks import find_permalink

_FIXES = ("solved", "fixed-by")
# By giving one of these, somebody has said that the issue is a build failure.
_INSISTING = ("triage", "kind")
MAX_ROLE_CHECKS = 10  # each is a request


def triage(conversation: Conversation, may_start: bool, comment_id: int | None) -> None:
    """Without `may_start`, an issue gets its first comment only if `comment_id` brings a log."""
    context, issue, thread = conversation.context, conversation.issue, conversation.thread
    given = commands.in_force(context.store, context.repo.id, issue.number)
    replies = reporters_replies(issue, conversation.comments)
    basis = (issue.title, issue.body, replies, context.config, [command.id for command in given])
    fingerprint = sha256(repr(basis).encode()).hexdigest()
    if fingerprint == thread.fingerprint and thread.asked_by is None:
        return

    failure = latest_failure(context, issue, replies)
    if failure.unread_links and thread.advice and thread.advice.is_linked:
        # A log that was read before is no less true for having expired.
        kept = thread.advice
        failure = Failure(failure.text, kept.diagnosis, kept.earlier, is_linked=True)
    issues.save_diagnosis(context.store, context.repo.id, issue.number, failure.diagnosis)
    has_spoken = bool(conversation.own_comment()) or "ours" in thread.labels.values()
    just_said = reporters_replies(issue, [c for c in conversation.comments if c.id == comment_id])
    is_due = may_start or has_spoken or failure.reply in just_said or thread.asked_by is not None
    if is_due and _may_speak(conversation, given):
        _speak(conversation, failure, given)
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


def _speak(conversation: Conversation, failure: Failure, given: list[Command]) -> None:
    context, thread, diagnosis = conversation.context, conversation.thread, failure.diagnosis
    store, repo_id = context.store, context.repo.id
    taught = commands.taught(store, repo_id, "kind", diagnosis.keys, conversation.number)
    correction = taught.value if taught else None
    insisted = any(command.name in _INSISTING and command.comment_id for command in given)
    if (
        insisted
        and taught
        and taught.number != conversation.number
        and correction == NOT_A_BUILD_ISSUE
    ):
        correction = None
    has_fix = any(commands.taught(store, repo_id, name, diagnosis.keys) for name in _FIXES)

    advice = advise(diagnosis, context.config, correction, insisted, is_known=has_fix)
    if advice:
        advice = replace(
            advice,
            earlier=failure.earlier,
            unread_links=failure.unread_links,
            is_linked=failure.is_linked,
        )
        advice = _with_look_ups(conversation, advice)
    elif conversation.own_comment():
        advice = Advice("dismissed" if correction == NOT_A_BUILD_ISSUE else "withdrawn", diagnosis)
    thread.advice = advice
    if advice and context.config.mode != "label":
        conversation.show()
    set_labels(conversation, labels_for(advice, context.config.labels, correction != WRONG_KIND))


def _with_look_ups(conversation: Conversation, advice: Advice) -> Advice:
    context, before = conversation.context, conversation.thread.advice
    # The repository moves on, but that alone is no reason to edit a comment.
    if before and before.diagnosis == advice.diagnosis and conversation.thread.asked_by is None:
        return replace(advice, permalink=before.permalink, memory=before.memory)
    return replace(
        advice,
        permalink=find_permalink(context, advice.diagnosis),
        memory=recall(context.store, context.repo.id, conversation.issue, advice.diagnosis),
    )
