"""Tells a store that was lost whether a person has deleted the bot's comment on an issue.

GitHub keeps nothing of a deleted comment. But it keeps the events of the label that came with it,
and where none came, the bot leaves a reaction on the issue.
"""

from contextlib import suppress
from functools import partial

from bot.answer.compose import compose
from bot.answer.labels import labels_for
from bot.tasks.conversation import Conversation

_TRACE = "eyes"
_DELETED = 0  # for the id of a comment that is known only to have existed


def leave_trace(conversation: Conversation) -> None:
    context, thread = conversation.context, conversation.thread
    if thread.lacks_trace and thread.comment_id:
        react = partial(context.tracker.react_to_issue, conversation.number, _TRACE)
        with suppress(*context.client.refusals):
            context.act(conversation.number, "react", _TRACE, react)
        thread.lacks_trace = False
        conversation.save()


def infer_from_labels(conversation: Conversation) -> None:
    """Any other labels than those that the issue gets by themselves came after a comment."""
    thread = conversation.thread
    if thread.past_labels and set(thread.past_labels) != _labels_without_a_comment(conversation):
        thread.comment_id, thread.past_labels = thread.comment_id or _DELETED, None


def settle(conversation: Conversation, would_write: bool) -> None:
    """Call it before a comment or a label. Without memory, it may have only a label to write."""
    context, thread = conversation.context, conversation.thread
    infer_from_labels(conversation)
    if thread.past_labels is None:
        return
    if would_write and context.tracker.has_reacted(
        context.github.login, conversation.number, _TRACE
    ):
        thread.comment_id = thread.comment_id or _DELETED
    thread.past_labels = None if would_write else []


def _labels_without_a_comment(conversation: Conversation) -> set[str]:
    """Those that the issue's own text gets, if it gets nothing else."""
    sources = conversation.context.sources
    if sources.settings.has_adviser and sources.may_advise:
        return set()  # nearly any label comes with the adviser's comment
    answer = compose(sources, conversation.issue)
    wanted = {} if answer.speaks else labels_for(answer, sources.config.labels)
    return {name.casefold() for name in wanted}
