"""Puts a claim into words."""

from dataclasses import replace

from bot.records.claims import Claim
from bot.render.comment import KIND_TITLES
from bot.render.engine import macro


def worded(claim: Claim, repo_url: str = "") -> Claim:
    """With the text of the macro that its id names. `repo_url` is empty for a bare file."""
    file, _, name = claim.id.partition(".")
    wording = macro(f"claims/{file}.md.jinja", name, repo_url=repo_url, titles=KIND_TITLES)
    return replace(claim, text=wording(**claim.values).strip())
