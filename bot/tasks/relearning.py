"""The import's way to what maintainers taught: their commands, and their changes of labels.

Reading a thread takes requests, so only those are read whose stored copies show a sign.
"""

import logging
from collections.abc import Iterator

from bot.records.jobs import Job
from bot.render import markers
from bot.store import threads, traces
from bot.tasks.commands.parsing import find_commands
from bot.tasks.commands.running import recall_old_commands
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.labels import recall_corrections
from classifiers import DEFAULT_THRESHOLD

log = logging.getLogger(__name__)


def worth_reading(context: Context, since: str) -> list[int]:
    """Of the issues that have changed since then."""
    comments = traces.unrecorded_commands(context.store, context.repo.id, since)
    commanded = {number for number, body in comments if find_commands(body)}
    return sorted(commanded.union(_relabelled(context, since)))


def relearn(context: Context, number: int) -> None:
    try:
        conversation = Conversation(context, number)
        recall_corrections(conversation)
        recall_old_commands(conversation)
    except context.client.refusals as error:
        log.warning("can't learn from %s#%d: %s", context.repo.name, number, error)


def put_off_visits(context: Context) -> list[Job]:
    return [
        Job("visit", context.repo, {"number": number, "reason": "reply"}, behind=True)
        for number in threads.awaiting_import(context.store, context.repo.id)
    ]


def _relabelled(context: Context, since: str) -> Iterator[int]:
    """Those whose kind's label isn't the one that the bot would have set."""
    found = traces.unvisited(context.store, context.repo.id, since, markers.start(markers.TRIAGE))
    if not any(it.labels or it.has_answer for it in found):
        return
    config = context.config
    kinds = {it.number: set(filter(None, map(config.labels.kind_of, it.labels))) for it in found}
    seen = [it.created_at for it in found if it.has_answer or kinds[it.number]]
    bots_first_day = min(seen, default=None)
    for it in found:
        is_sure = it.confidence >= (config.threshold or DEFAULT_THRESHOLD)
        was_labelled = it.has_answer or (
            is_sure and bots_first_day and it.created_at >= bots_first_day
        )
        if kinds[it.number] - {it.kind} or (it.kind and was_labelled and not kinds[it.number]):
            yield it.number
