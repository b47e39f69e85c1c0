"""A report's plan, made as the command line makes it."""

from bot.answer.compose import proposed_fixes
from bot.config import Config
from bot.facts.sources import Sources
from bot.planning import Request, make_plan
from bot.planning.case import Case
from bot.records.tracker import Issue, Repo
from bot.settings import Settings

MISSING_HEADER = "main.c:1:10: fatal error: zlib.h: No such file or directory"


def logged(*lines, error=MISSING_HEADER):
    """A paste of these lines, and then of the error."""
    return "\n".join(["```", *lines, error, "```", ""])


def plan_of(body, repository=None, request=None, *, title="Build fails", on=None, **options):
    """`options` are `make_plan`'s, and `repro`, the section of the config."""
    clone, date = repository and repository.folder, on and f"{on}T18:00:00Z"
    config = Config(repro=options.pop("repro", {}))
    sources = Sources(Settings(), config, Repo(1, "acme/widget"), clone=clone)
    facts, fixes = proposed_fixes(sources, Issue(1, title, body, created_at=date or ""))
    return make_plan(Case(facts, fixes, date, clone), request or Request(), **options)
