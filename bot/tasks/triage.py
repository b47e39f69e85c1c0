"""Diagnoses an issue, and brings its one comment and its labels up to date."""

import time
from collections.abc import Sequence
from dataclasses import replace

from bot.answer.compose import compose
from bot.answer.labels import labels_for
from bot.facts.sources import Adviser
from bot.github.connection import ACTIONS_LOGIN
from bot.records.answer import Answer
from bot.records.jobs import Job
from bot.records.tracker import Role
from bot.render import markers
from bot.store import backfills, commands, issues, threads
from bot.tasks import advice, deleted_answers, following, retractions, teams
from bot.tasks.conversation import Conversation
from bot.tasks.labels import is_labelled_by_another_bot, missing_labels, set_labels
from classifiers.replies.intents import only_asks


def triage(
    conversation: Conversation, may_start: bool, comment_id: int | None, has_waited: bool
) -> list[Job]:
    """Without `may_start`, an issue gets its first comment only if `comment_id` brings a log.

    An edit notifies nobody, so a comment waits for the adviser, unless it `has_waited`.
    """
    context, issue, thread = conversation.context, conversation.issue, conversation.thread
    store, repo_id = context.store, context.repo.id
    fingerprint = threads.fingerprint(store, repo_id, issue, conversation.comments)
    if fingerprint == thread.fingerprint and thread.asked_by is None:
        return []

    thread.fingerprint = ""  # should this fail half-way, the old state may come back
    _note_if_import_is_awaited(conversation)
    is_asked_anew = thread.asked_by is not None and not has_waited
    adviser = advice.StoredAdviser(context, issue.number, retries_a_fault=is_asked_anew)
    answer = _answer(conversation, adviser)
    issues.save_diagnosis(store, repo_id, issue.number, answer.diagnosis)
    conversation.remember()  # before a word is quoted, or its removal would not be noticed
    is_labelled = "ours" in thread.labels.values() or bool(thread.past_labels)
    has_spoken = bool(conversation.own_comment()) or is_labelled
    is_just_said = comment_id is not None and answer.reply_id == comment_id
    is_due = may_start or has_spoken or is_just_said or thread.asked_by is not None
    is_due |= thread.is_put_off
    if has_spoken and thread.awaits_import and thread.answer is None and thread.asked_by is None:
        return []  # what it said before the store was lost may rest on lessons that aren't back
    thread.awaits_import &= bool(answer.diagnosis.cause)  # memory goes by the error
    thread.is_put_off |= is_due and thread.awaits_import
    if is_due:
        deleted_answers.settle(conversation, answer.speaks or bool(answer.kind))
    if is_due and _may_speak(conversation):
        if adviser.pending and context.github.is_app:
            jobs = advice.start(context, issue.number, adviser.pending)
            waited = time.time() - adviser.pending.since
            if has_waited or waited >= context.settings.llm_wait_seconds:
                _publish(conversation, answer)
            # Whoever asked is still owed the advice, and the next visit must look again.
            conversation.save()
            return jobs
        if adviser.pending:  # the Action has no queue, and nobody else is waiting for it
            answer = _answer(conversation, advice.at_once(context, issue.number))
        _publish(conversation, answer)
        thread.fingerprint = "" if thread.awaits_import else fingerprint
    elif has_spoken and thread.followed != fingerprint and not issue.locked:
        following.keep_track(conversation, answer, _is_left_alone(conversation))
        thread.followed = fingerprint
    if not issue.locked:
        thread.asked_by = None
    thread.is_put_off &= thread.awaits_import
    conversation.save()
    return []


def _answer(conversation: Conversation, adviser: Adviser) -> Answer:
    context = conversation.context
    is_wanted = context.settings.has_adviser and context.config.mode != "label"
    sources, logs = context.sources, list[str]()

    def linked_logs(text: str, most: int) -> Sequence[str | None]:
        found = sources.linked_logs(text, most) if sources.linked_logs else []
        logs.extend(filter(None, found))
        return found

    answer = compose(
        replace(sources, adviser=adviser if is_wanted else None, linked_logs=linked_logs),
        conversation.issue,
        conversation.replies,
        shown=conversation.thread.answer,
        insisted=advice.is_insisted(context, conversation.number),
    )
    retractions.notice_lost_quotes(conversation, answer, logs)
    return answer


def _note_if_import_is_awaited(conversation: Conversation) -> None:
    """Until it has ended, memory has gaps. The import then hands back a visit."""
    context = conversation.context
    if context.github.is_app:
        with context.store.transaction():  # or the import could end in between
            progress = backfills.get(context.store, context.repo.id)
            conversation.thread.awaits_import = not (progress and progress.has_caught_up)
            conversation.save()


def _stands_down(conversation: Conversation) -> bool:
    """Where a repository has both the App and the Action, the first to answer keeps the issue."""
    github = conversation.context.github
    answers = (c for c in conversation.comments if markers.key_of(c.body) == markers.TRIAGE)
    others = {comment.author for comment in answers if comment.by_bot and not github.wrote(comment)}
    if github.is_app:
        return ACTIONS_LOGIN in others and not conversation.own_comment()
    return bool(others) or is_labelled_by_another_bot(conversation)


def _is_left_alone(conversation: Conversation) -> bool:
    context = conversation.context
    is_quiet = commands.is_quieted(context.store, context.repo.id, conversation.number)
    is_quiet |= context.config.ignore.covers(conversation.issue)
    return is_quiet or conversation.comment_was_overruled or _stands_down(conversation)


def _may_speak(conversation: Conversation) -> bool:
    """People win: once a maintainer has answered, advice changes only when asked for."""
    issue, asked_by = conversation.issue, conversation.thread.asked_by
    if issue.locked:
        return False
    if asked_by is not None and asked_by >= Role.TRIAGER:
        return True
    if _is_left_alone(conversation):
        return False
    if asked_by is not None:
        return True
    return not (issue.closed_at or issue.by_bot or _maintainer_answered(conversation))


def _maintainer_answered(conversation: Conversation) -> bool:
    replies = [
        comment
        for comment in conversation.replies
        if not (
            comment.by_bot or comment.author == conversation.issue.author or only_asks(comment.body)
        )
    ]
    if any(reply.by_maintainer for reply in replies):
        return True
    # A private member looks like anyone. Each check is a request, so its answer is kept.
    bystanders = conversation.thread.bystanders
    for login, reply_id in {reply.author: reply.id for reply in replies}.items():
        if bystanders.get(login) != reply_id:
            if conversation.role_of(login) >= Role.TRIAGER:
                return True
            bystanders[login] = reply_id
            conversation.save()
    return False


def _publish(conversation: Conversation, answer: Answer) -> None:
    """A comment that is there already is kept true, even when there is nothing new to say."""
    config, has_comment = conversation.context.config, bool(conversation.own_comment())
    if answer.stance == "silent" and has_comment:
        answer = replace(answer, stance="withdrawn")
    answer = teams.with_mention(conversation, answer)
    is_answered = has_comment or answer.stance in ("diagnosis", "request")
    wanted = labels_for(answer, config.labels)
    is_shown = (answer.speaks or has_comment) and config.mode != "label"
    if is_shown and not has_comment and not missing_labels(conversation, wanted):
        conversation.thread.lacks_trace = True
        conversation.save()
    if is_shown:
        following.tell_news(conversation, answer)
    conversation.thread.followed = ""
    conversation.thread.answer = answer if is_answered else None
    if is_shown:
        conversation.show()
        retractions.drop_owed_edits(conversation)
    set_labels(conversation, wanted)
