"""Answers somebody who has brought another error to a thread, and asks about it."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from bot.answer.compose import compose
from bot.answer.feedback import as_a_report, error_in
from bot.github.errors import Gone
from bot.records.tracker import Comment
from bot.render import markers
from bot.render.comment import render_claims
from bot.render.engine import macro
from bot.store import commands
from bot.tasks.conversation import Conversation

MOST_ASIDES = 3  # on one issue; anybody can ask
_LATEST = 5  # of the asker's comments


def answer_aside(conversation: Conversation, asking: Comment) -> None:
    """Once for each person. Their command gets no 👍, which would vouch for a maintainer."""
    context, number = conversation.context, conversation.number
    is_quiet = context.config.mode == "label"
    is_quiet |= commands.is_quieted(context.store, context.repo.id, number)
    is_quiet |= context.config.ignore.covers(conversation.issue)
    if is_quiet or len(conversation.own_comments(markers.ASIDE)) >= MOST_ASIDES:
        return
    sources = replace(context.sources, linked_logs=None)
    theirs = [
        it for it in conversation.replies if it.author == asking.author and it.id <= asking.id
    ]
    log = next((it for it in theirs[::-1][:_LATEST] if error_in(sources, it)), None)
    answer = log and compose(sources, as_a_report(log), insisted=True)
    if log and answer and set(answer.diagnosis.keys).isdisjoint(conversation.shown_diagnosis.keys):
        text = macro("news.md.jinja", "aside")(render_claims(answer), log.author, log.id)
        with suppress(Gone):  # a locked issue takes none
            conversation.reply(markers.ASIDE + sha256(log.author.encode()).hexdigest()[:12], text)
