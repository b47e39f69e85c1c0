"""A maintainer's text with its code, lists and links, and with no mention, image or HTML."""

from collections.abc import Iterator
from urllib.parse import quote

import re2
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.render.escaping import code, fence, plain

LONGEST = 10_000  # characters
_LIVE = re2.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?)'\"]|\B#\d+\b)")
_MARKS = {"strong": "**", "em": "*"}


def lesson_markdown(text: str) -> str:
    """One line stays one. More become a quotation, so that it is plain where they end."""
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).parse(text))
    written = "\n\n".join(map(_block, tree.children))
    if "\n" not in written:
        return written
    return "\n".join(f"> {line}".rstrip() for line in written.split("\n"))


def _block(node: SyntaxTreeNode) -> str:
    if node.type in ("fence", "code_block"):
        return fence(node.content, LONGEST)
    if node.type == "inline":
        return "".join(_inline(node))
    parts = map(_block, node.children)
    if node.type == "ordered_list":
        first = int(node.attrs.get("start", 1))
        return "\n".join(_item(f"{n}. ", part) for n, part in enumerate(parts, first))
    if node.type == "bullet_list":
        return "\n".join(_item("- ", part) for part in parts)
    return "\n\n".join(parts)


def _item(mark: str, text: str) -> str:
    return mark + text.replace("\n", "\n" + " " * len(mark))


def _inline(parent: SyntaxTreeNode) -> Iterator[str]:
    for node in parent.children:
        if node.type == "code_inline":
            yield code(node.content, LONGEST)
        elif node.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif node.type in _MARKS:
            yield _MARKS[node.type] + "".join(_inline(node)) + _MARKS[node.type]
        elif node.type in ("link", "image"):
            yield _link(node)
        else:
            for place, piece in enumerate(_LIVE.split(node.content)):
                yield _live(piece) if place % 2 else _words(piece)


def _link(node: SyntaxTreeNode) -> str:
    url = str(node.attrs.get("href") or node.attrs.get("src") or "")
    is_on_the_web = url.startswith(("https://", "http://"))
    if node.markup == "autolink" and is_on_the_web:
        return _live(url)
    texts = (it.content for it in node.walk(include_self=False) if not it.children)
    words = plain("".join(texts), LONGEST) or "link"
    return f"[{words}]({_address(url)})" if is_on_the_web else words


def _live(piece: str) -> str:
    return piece if piece.startswith("#") else f"<{_address(piece)}>"


def _address(url: str) -> str:
    return quote(url, safe="/:?#=&%+,;~")


def _words(text: str) -> str:
    """With its spaces. An exclamation mark before a link would make it an image."""
    words = plain(text, LONGEST)
    words = words.removesuffix("!") + "\\!" if text.endswith("!") else words
    return " " * text.startswith(" ") + words + " " * bool(words and text.endswith(" "))
