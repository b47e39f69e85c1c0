"""Mentions the config's team once on an issue that is the project's own bug."""

from dataclasses import replace

from bot.records.answer import Answer
from bot.tasks.conversation import Conversation

_KEY = "team"


def with_mention(conversation: Conversation, answer: Answer) -> Answer:
    """Call it before the answer is stored. What comes back names the team if the comment should.

    An edit notifies nobody, so unless the comment is yet to be posted, the team gets a reply.
    """
    config, comment = conversation.context.config, conversation.own_comment()
    last_line = comment.body.rpartition("\n")[2] if comment else ""
    if mention := last_line.partition(" · cc ")[2].partition(" · ")[0].removesuffix("</sub>"):
        return replace(answer, team=mention)  # it stays, as the record that they were told
    if answer.team and config.mode != "label" and _is_news(conversation):
        if answer.speaks and not comment:
            return answer
        conversation.reply(_KEY, f"{answer.team}: this looks like a bug in the project itself.")
    return replace(answer, team="")


def _is_news(conversation: Conversation) -> bool:
    """The labels show what a store that was lost had said, and what a person has taken back."""
    names, thread = conversation.context.config.labels, conversation.thread
    if conversation.own_comment(_KEY):
        return False
    if thread.answer and thread.answer.team and thread.comment_id is None:
        return True  # its comment was never posted, as in a dry run
    owners = thread.answer.in_slot("owner") if thread.answer else []
    was_known = any(it.owner == "project" and it.basis != "adviser" for it in owners)
    labels = {*thread.labels, *map(str.casefold, conversation.issue.labels)}
    return not was_known and labels.isdisjoint(
        {names.project.casefold(), names.regression.casefold()}
    )
