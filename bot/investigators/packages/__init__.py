"""What the registry knows of the package that failed to resolve, to build or to load."""

from collections.abc import Iterator

from bot.facts import Facts
from bot.investigators.packages.wanted import wanted_in
from bot.records.claims import Claim


def investigate(facts: Facts) -> Iterator[Claim]:
    wanted = wanted_in(facts.analysis)
    if not (wanted and facts.packages):
        return
    if package := facts.packages.get(wanted.ecosystem, wanted.name):
        from bot.investigators.packages import fresh, npm, pypi  # most reports start without them

        explain = npm.claims if wanted.ecosystem == "npm" else pypi.claims
        claims = list(explain(facts, wanted, package))
        yield from claims
        if not any(claim.is_news for claim in claims):
            yield from fresh.claims(facts, wanted, package)
