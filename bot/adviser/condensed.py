"""A report, cut down to what a reader needs of it."""

from collections.abc import Iterator, Sequence

import re2

from bot.facts import Facts
from bot.render.escaping import shorten
from classifiers.reading.cleaning import without_colours
from classifiers.reading.redaction import redact
from classifiers.reading.report import Line

_LINE, _ERROR_LINE = 300, 900  # characters
_GAP = "[...]"
_HIDDEN = re2.compile(r"(?s)<!--.*?-->")
_BLANK_LINES = re2.compile(r"\n\s*\n")
_TROUBLE = re2.compile(
    r"(?i)\berror\b|\bfatal\b|\bfailed\b|not found|no such|undefined|cannot|could not|\*\*\*"
)


def condensed(facts: Facts, room: int) -> str:
    """A short one is whole. A long one keeps its errors, its author's words, and both its ends."""
    if len(facts.text) <= 2 * room:
        whole = _BLANK_LINES.sub("\n", _HIDDEN.sub("", without_colours(facts.text))).strip()
        if len(whole) + 2 * whole.count("\n") <= room:
            return str(whole)
    lines = facts.analysis.situation.report.lines
    # Before any is left out, since a key spans lines.
    texts = redact("\n".join(line.written or line.text for line in lines)).split("\n")
    kept: dict[int, str] = {}
    seen: set[str] = set()
    for index, limit in _by_worth(facts, lines, room):
        if not 0 <= index < len(lines) or index in kept or texts[index] in seen:
            continue
        text = shorten(texts[index], limit)
        cost = len(text) + 2 + (0 if {index - 1, index + 1} & kept.keys() else len(_GAP) + 2)
        if cost <= room:
            kept[index], room = text, room - cost
            seen.add(texts[index])
    return "\n".join(
        kept[index] if index - 1 in kept or not index else f"{_GAP}\n{kept[index]}"
        for index in sorted(kept)
    )


def _by_worth(facts: Facts, lines: Sequence[Line], room: int) -> Iterator[tuple[int, int]]:
    """Indexes of lines, each with the length that it may have."""
    places = {line.number: index for index, line in reversed(list(enumerate(lines)))}
    errors = [places[f.line] for f in facts.diagnosis.findings[:3] if f.line in places]
    yield from ((index, _ERROR_LINE) for index in errors)
    yield from ((index + step, _LINE) for index in errors[:1] for step in (1, -1, 2, -2, 3, 4))
    words_left = room // 2
    for index, line in enumerate(lines):
        if line.source != "log" and words_left > 0:
            words_left -= min(len(line.text), _ERROR_LINE)
            yield index, _ERROR_LINE
    starts = [n for n, line in enumerate(lines) if not n or line.block != lines[n - 1].block]
    trouble = [n for n, line in enumerate(lines) if _TROUBLE.search(line.text)]
    yield from ((index, _LINE) for index in (*starts[:10], *trouble[:8], *trouble[-4:]))
    for step in range(len(lines)):
        around = [index + side * step for index in errors[:1] for side in (1, -1)]
        yield from ((index, _LINE) for index in (*around, len(lines) - 1 - step, step))
