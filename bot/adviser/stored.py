"""Keeps each usable reply, so that the same request is never paid for twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.adviser.client import Request, send
from bot.adviser.consulting import Ask, Consultant
from bot.adviser.reply import Fault, parse
from bot.records.advice import Completion
from bot.settings import Settings
from bot.store import advice
from bot.store.database import Store
from bot.store.schema import open_store


def remembering(ask: Ask, store: Store, repo_id: int, number: int) -> Ask:
    def ask_once(request: Request) -> Completion:
        if stored := advice.reply(store, repo_id, number, request.digest):
            return stored
        reply = ask(request)
        try:
            parse(reply.text)
        except Fault as fault:
            raise Fault(str(fault), tokens=reply.tokens) from None
        advice.save_reply(store, repo_id, number, request.digest, reply)
        return reply

    return ask_once


@contextmanager
def for_previews(settings: Settings) -> Iterator[Consultant]:
    """Its replies go in a file of their own, since they belong to no installation."""
    with open_store(settings.replies_path) as store:
        advice.prune(store)
        yield Consultant(settings, remembering(partial(send, settings), store, 0, 0))
