"""The one comment on an issue."""

from typing import Any

from bot.records.answer import Answer
from bot.render.engine import render
from classifiers.diagnosis import Kind

# For an error that no rule explains.
KIND_TITLES: dict[Kind, str] = {
    "missing-dependency": "Something that the build needs is missing",
    "dependency-resolution": "The dependencies can't be resolved",
    "version-mismatch": "A tool or library is too old or too new",
    "compile-error": "The compiler rejects the source",
    "link-error": "Linking fails",
    "build-config": "The build's configuration is at fault",
    "platform": "The platform or architecture doesn't fit",
    "network": "A download fails",
    "filesystem": "A file can't be read or written",
    "resources": "Memory, disk or time runs out",
    "tool-crash": "The compiler or build tool crashes",
    "load-error": "It is installed, but fails to load",
}


def render_comment(
    answer: Answer | None,
    *,
    takes_commands: bool = True,
    can_reproduce: bool = False,
    run_section: str = "",
) -> str:
    """Without an answer it holds only the section on a container run."""
    cites = (cite for claim in answer.claims for cite in claim.cites) if answer else ()
    rules = (cite.removeprefix("rule:") for cite in cites if cite.startswith("rule:"))
    return render(
        "comment.md.jinja",
        answer=answer,
        claims=render_claims(answer) if answer else "",
        rule=next(rules, None),
        titles=KIND_TITLES,
        takes_commands=takes_commands,
        can_reproduce=can_reproduce,
        run_section=run_section,
    )


def render_claims(answer: Answer) -> str:
    """The comment without its folded parts and its footer."""
    return render("claims.md.jinja", answer=answer, titles=KIND_TITLES)


def claim_rows(answer: Answer) -> list[dict[str, Any]]:
    """What the comment says, for `--json`."""
    return [
        {"id": claim.id, "basis": claim.basis, "text": claim.text, "cites": claim.cites}
        for claim in (answer.claims if answer.speaks else ())
        if claim.text
    ]
