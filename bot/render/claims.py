"""Puts a claim into words."""

from dataclasses import replace

from bot.records.claims import Claim
from bot.render.comment import KIND_TITLES
from bot.render.engine import macro


def worded(claim: Claim, repo_url: str = "") -> Claim:
    """With the text of the macro that its id names. `repo_url` is empty for a bare file."""
    if claim.basis == "adviser":
        return claim  # it was put into words when it was checked
    return replace(claim, text=wording(claim, repo_url))


def wording(claim: Claim, repo_url: str) -> str:
    file, _, name = claim.id.partition(".")
    write = macro(f"claims/{file}.md.jinja", name, repo_url=repo_url, titles=KIND_TITLES)
    return write(**claim.values).strip()


def worded_for_a_trial(claim: Claim, repo_url: str) -> Claim:
    """A build vouches only for what it did, so the adviser's words give way to its action's."""
    if claim.basis != "adviser":
        return worded(claim, repo_url)
    write = macro("claims/adviser.md.jinja", "trial", repo_url=repo_url)
    return replace(claim, text=write(claim.action).strip())
