"""Checks the language model's endpoint, with a made-up report."""

from collections.abc import Iterator

from bot.cli.checkup.result import Result
from bot.settings import PREFIX, Settings

_MEANWHILE = "Issues are answered without the adviser until it works: see docs/adviser.md."


def check_adviser(settings: Settings) -> Iterator[Result]:
    if not (settings.llm_url or settings.llm_model):
        return
    if not settings.has_adviser:
        unset = "LLM_MODEL" if settings.llm_url else "LLM_URL"
        yield Result("adviser", "warning", "It is only half set up.", f"Set {PREFIX}{unset}.")
        return
    from bot.adviser.consulting import trial
    from bot.adviser.reply import Fault

    try:
        tokens = trial(settings).tokens
    except Fault as fault:
        yield Result("adviser", "warning", f"Asking it failed: {fault}.", _MEANWHILE)
    else:
        yield Result("adviser", "ok", f"{settings.llm_model} replied, in {tokens:,} tokens.")
