"""Cuts a document at its headings."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import re2
from markdown_it import MarkdownIt

from bot.records.history import DocLink, Section

# Most of the time would go to what is inside paragraphs, which nothing here needs.
_BLOCKS, _INLINE = MarkdownIt().disable("inline"), MarkdownIt()
_NOT_IN_ANCHORS = re2.compile(r"[^\pL\pM\pN_ -]")
_UNDERLINE = re2.compile(r"={3,}|-{3,}|~{3,}|\^{3,}|\*{3,}|\+{3,}")


def split(path: str, text: str) -> list[Section]:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    starts = [(0, DocLink(path))]
    seen: Counter[str] = Counter()
    for line, heading in _headings(path, lines):
        # GitHub's anchors: the heading in lower case, and a count when it comes again.
        slug = _NOT_IN_ANCHORS.sub("", heading.lower()).replace(" ", "-")
        starts.append(
            (line, DocLink(path, heading, f"{slug}-{seen[slug]}" if seen[slug] else slug))
        )
        seen[slug] += 1
    ends = [line for line, _ in starts[1:]] + [len(lines)]
    sections = (
        Section(link, "\n".join(lines[start:end]).strip())
        for (start, link), end in zip(starts, ends, strict=True)
    )
    return [section for section in sections if section.text]


def _headings(path: str, lines: list[str]) -> Iterator[tuple[int, str]]:
    if path.lower().endswith((".md", ".markdown")):
        references: dict[str, object] = {}
        tokens = _BLOCKS.parse("\n".join(lines), references)
        for opening, inline in pairwise(tokens):
            if opening.type == "heading_open" and opening.map:
                parts = _INLINE.parseInline(inline.content, references)[0].children or []
                words = (part.content for part in parts if part.type in ("text", "code_inline"))
                yield opening.map[0], "".join(words).strip()
    elif path.lower().endswith(".rst"):
        for number, (line, below) in enumerate(pairwise(lines)):
            if line[:1].strip() and _UNDERLINE.fullmatch(below.rstrip()):
                yield number, line.replace("`", "").strip()
