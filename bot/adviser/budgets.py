"""The tokens that a reporter, a repository and the whole service may use in a day."""

import threading
import time
from dataclasses import replace

from bot.adviser.client import Request
from bot.adviser.consulting import CHARACTERS_A_TOKEN, Ask
from bot.adviser.metrics import TOKENS
from bot.adviser.reply import Fault
from bot.records.advice import Completion
from bot.records.budgets import Book, Entry
from bot.settings import PREFIX, Settings

_BUDGET = "tokens"
_DAY = 24 * 3600
_charging = threading.Lock()  # two consultations run at once


def budgeted(ask: Ask, settings: Settings, book: Book, repo_id: int, reporter: str) -> Ask:
    limits = {
        "service": settings.llm_service_tokens,
        "repository": settings.llm_repository_tokens,
        "reporter": settings.llm_reporter_tokens,
    }

    def ask_within_budget(request: Request) -> Completion:
        """The prompt is charged beforehand, so a crash or a reply that never comes counts too."""
        midnight = (time.time() // _DAY + 1) * _DAY
        estimate = request.characters // CHARACTERS_A_TOKEN
        charge = Entry(_BUDGET, midnight, f"{repo_id} {reporter}", estimate)
        with _charging:
            for whose, used in _spent(book, repo_id, reporter).items():
                if used + estimate > limits[whose]:
                    setting = f"{PREFIX}LLM_{whose.upper()}_TOKENS"
                    raise Fault(f"the {whose}'s tokens for today are used up ({setting})")
            book.add(charge)
        used = estimate
        try:
            reply = ask(request)
            used = reply.tokens
        except Fault as fault:
            used = estimate if fault.tokens is None else fault.tokens
            raise
        finally:
            book.add(replace(charge, amount=used - estimate))
            TOKENS.inc(used)
        return reply

    return ask_within_budget


def _spent(book: Book, repo_id: int, reporter: str) -> dict[str, int]:
    today = book.entries(_BUDGET)
    return {
        "service": sum(it.amount for it in today),
        "repository": sum(it.amount for it in today if it.who.startswith(f"{repo_id} ")),
        "reporter": sum(it.amount for it in today if it.who.endswith(f" {reporter}")),
    }
