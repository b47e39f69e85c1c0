"""A diagnosis for a terminal: the comment as it would read, then what the comment folds away."""

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.text import Text

from bot.records.answer import Answer
from bot.render.advice import explanation
from bot.render.comment import render_claims
from bot.render.engine import render

_NOTHING_TO_ADD = "No comment, since it has nothing to add. It found:"


def describe(answer: Answer, best_guess: Answer | None, explain: bool) -> RenderableType:
    """`best_guess` is what it would say to somebody who insists."""
    parts: list[RenderableType] = []
    shown = answer if answer.speaks else best_guess
    if shown is None:
        is_overruled = answer.advice and answer.advice.verdict == "not_build"
        is_build_issue = answer.diagnosis.is_build_issue and not is_overruled
        verdict = "No usable error." if is_build_issue else "Not a build failure."
        parts.append(Text(f"{verdict} No comment."))
    elif not answer.speaks:
        why = "Too unsure to comment. The best guess:" if shown.is_guess else _NOTHING_TO_ADD
        parts.append(Text(f"{why}\n", style="yellow"))
    if shown:
        parts.append(markdown(render_claims(shown)))
    if shown or explain:
        summary = render("summary.md.jinja", answer=answer, explain=explain)
        parts += [Text(), markdown(summary, style="dim")]
    if explain and answer.advice:
        lines = ("".join(filter(str.isprintable, line)) for line in explanation(answer.advice))
        parts += [Text(), *(Text(line, style="dim") for line in lines)]
    return Group(*parts)


def markdown(text: str, style: str = "none") -> Markdown:
    return Markdown(text.replace("\u200b", ""), code_theme="ansi_dark", style=style)
