"""Puts a claim into words."""

from dataclasses import replace

from bot.records.claims import Claim
from bot.render.comment import KIND_TITLES
from bot.render.engine import macro
from classifiers.diagnosis import Action


def worded(claim: Claim, repo_url: str = "") -> Claim:
    """With the text of the macro that its id names. `repo_url` is empty for a bare file."""
    if claim.basis == "adviser":
        return claim  # it was put into words when it was checked
    return replace(claim, text=wording(claim, repo_url))


def wording(claim: Claim, repo_url: str) -> str:
    file, _, name = claim.id.partition(".")
    write = macro(f"claims/{file}.md.jinja", name, repo_url=repo_url, titles=KIND_TITLES)
    return write(**claim.values).strip()


def trial_of(action: Action) -> str:
    return macro("claims/adviser.md.jinja", "trial", repo_url="")(action).strip()
