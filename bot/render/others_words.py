"""Other people's Markdown as HTML. It is laid out, but it holds no markup, link or picture."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import re2
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

# What GitHub doesn't show either: a template's hints, and the tags that fold a log away.
_HIDDEN = re2.compile(r"(?ims)^ {0,3}<!--.*?-->|</?(?:details|summary)>")
_FENCE = re2.compile(r"(?m)^ {0,3}(?:```|~~~)")
_TAGS = {
    "heading_open": "<p><b>",  # the page's outline is its own
    "heading_close": "</b></p>",
    "link_open": "",
}


def title_html(title: str) -> Markup:
    """As on GitHub, only code is set apart in a title."""
    return Markup(_titles().renderInline(title))


def text_html(text: str, limit: int) -> Markup:
    """A long one loses its middle, since a log's error is at its end."""
    text = _HIDDEN.sub("", text).strip()
    if len(text) <= limit:
        return Markup(_texts().render(text))
    head, tail = text[: limit // 2], text[-limit // 2 :]
    head, tail = head[: _last_break(head)], tail[-_last_break(tail[::-1]) :]
    fences = _FENCE.findall(text[: -len(tail)])
    reopened = f"{fences[-1]}\n" if len(fences) % 2 else ""
    gap = f'<p class="gap">{len(text) - len(head) - len(tail):,} characters left out</p>'
    return Markup(_texts().render(head) + gap + _texts().render(reopened + tail))


def _last_break(text: str) -> int:
    """The end of a line, or else of a word, unless that would cost half of the text."""
    places = (text.rfind(space, len(text) // 2) for space in "\n ")
    return next((place for place in places if place > 0), len(text))


@cache
def _titles() -> MarkdownIt:
    return MarkdownIt("zero").enable("backticks")


@cache
def _texts() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    parser.enable(["table", "strikethrough"])
    for name in _TAGS:
        parser.add_render_rule(name, _tag)
    parser.add_render_rule("link_close", _address)
    parser.add_render_rule("image", _picture)
    return parser


def _tag(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    return _TAGS[tokens[index].type]


def _address(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    opening = next(tokens[at] for at in range(index, -1, -1) if tokens[at].type == "link_open")
    address = opening.attrs["href"]
    return "" if tokens[index - 1].content == address else f" ({escape(address)})"


def _picture(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    return f"[picture: {escape(tokens[index].content)}]"
