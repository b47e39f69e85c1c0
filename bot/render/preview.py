"""buildmedic's own Markdown as HTML, much as GitHub would show it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import re2
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

_REFERENCE = re2.compile(r"#(\d{1,9})\b")


def as_html(markdown: str, repo_url: str) -> Markup:
    """Only for what the templates wrote: they have made everybody else's text inert."""
    return Markup(_parser().render(markdown, {"repo_url": repo_url}).replace("\u200b", ""))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("image")
    parser.inline.ruler.push("reference", _link_reference)
    parser.add_render_rule("link_open", _link_open)
    return parser


def _link_open(
    renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any
) -> str:
    """An address without a host means something only on GitHub's own page."""
    if not str(tokens[index].attrs["href"]).startswith(("https://", "http://")):
        return "<a>"
    return renderer.renderToken(tokens, index, options, env)


def _link_reference(state: StateInline, silent: bool) -> bool:
    """`#12` links to the issue."""
    match = _REFERENCE.match(state.src[state.pos : state.pos + 12])
    if not (match and state.env["repo_url"]) or state.linkLevel:
        return False
    if not silent:
        link = state.push("link_open", "a", 1)
        link.attrs = {"href": f"{state.env['repo_url']}/issues/{match[1]}"}
        state.push("text", "", 0).content = match[0]
        state.push("link_close", "a", -1)
    state.pos += len(match[0])
    return True
