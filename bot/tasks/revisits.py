"""Brings news from elsewhere to the issues that it bears on."""

from collections.abc import Iterable, Sequence

from bot.records.jobs import Job
from bot.store import threads
from bot.tasks.context import Context


def spread_lesson(context: Context, keys: Sequence[str], taught_on: int | None) -> list[Job]:
    """To the open issues with that error. One that never had an answer gets none now."""
    sharing = threads.sharing(context.store, context.repo.id, keys)
    return _visits(
        context, (n for n, has_answer in sharing.items() if has_answer and n != taught_on)
    )


def awaiting_a_fix(context: Context, pull: int | None = None) -> list[Job]:
    """Those whose comment names a fix that isn't released: this pull request, or any."""
    named = threads.pending_fixes(context.store, context.repo.id)
    return _visits(
        context, (number for number, key in named if pull is None or key == f"pull/{pull}")
    )


def _visits(context: Context, numbers: Iterable[int]) -> list[Job]:
    return [
        Job("visit", context.repo, {"number": number, "reason": "news"}, behind=True)
        for number in dict.fromkeys(numbers)
    ]
