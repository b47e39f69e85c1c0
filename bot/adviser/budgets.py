"""The tokens that a reporter, a repository and the whole service may use in a day."""

from bot.adviser.client import Request
from bot.adviser.consulting import CHARACTERS_A_TOKEN, Ask
from bot.adviser.metrics import TOKENS
from bot.adviser.reply import Fault
from bot.records.advice import Completion
from bot.records.tracker import timestamp
from bot.settings import PREFIX, Settings
from bot.store import advice
from bot.store.database import Store


def budgeted(ask: Ask, settings: Settings, store: Store, repo_id: int, reporter: str) -> Ask:
    limits = {
        "service": settings.llm_service_tokens,
        "repository": settings.llm_repository_tokens,
        "reporter": settings.llm_reporter_tokens,
    }

    def ask_within_budget(request: Request) -> Completion:
        """The prompt is charged beforehand, so a crash or a reply that never comes counts too."""
        account = (store, timestamp()[:10], repo_id, reporter)
        estimate = request.characters // CHARACTERS_A_TOKEN
        with store.transaction():
            for whose, used in advice.spent(*account).items():
                if used + estimate > limits[whose]:
                    setting = f"{PREFIX}LLM_{whose.upper()}_TOKENS"
                    raise Fault(f"the {whose}'s tokens for today are used up ({setting})")
            advice.spend(*account, estimate)
        used = estimate
        try:
            reply = ask(request)
            used = reply.tokens
        except Fault as fault:
            used = estimate if fault.tokens is None else fault.tokens
            raise
        finally:
            advice.spend(*account, used - estimate)
            TOKENS.inc(used)
        return reply

    return ask_within_budget
