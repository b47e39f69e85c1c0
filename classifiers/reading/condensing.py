"""Cuts a very long log down to its start, its end and the stretches that look like trouble.

This is the only step that sees all of a long text, so it works on blocks and never on lines.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

from classifiers.reading.cleaning import without_colours
from classifiers.reading.patterns import PatternSet
from classifiers.reading.translating import pattern_of

Recogniser = Callable[[str], Collection[str]]

BLOCK = 2_000  # characters
KEPT = 70_000  # characters: more than GitHub allows an issue, which is therefore read whole
LINE_COST = 25  # a line counts for at least this many characters, however short it is
HEAD, TAIL = 2, 6  # blocks that are always kept

# What makes a block worth keeping. A known error counts for more than any of these.
_SIGNS = {
    r"(?i)\b(?:error|fatal)(?: \w+\d|\[\w+\])?[:!\]]|\bERR!|\bE: |CMake Error": 3.0,
    r"\w(?:Error|Exception)(?::|$)|Traceback \(|panicked at|What went wrong": 3.0,
    r"\*\*\* |\bFAILED\b|\bFAILURE\b|non-zero|exit(?:ed with)? (?:code|status):? [1-9]": 2.5,
    r"(?i)not found|no such|undefined|unresolved|denied|cannot |could not|unable to|killed": 1.5,
    r"(?i)\bfail(?:ed|ure)\b|\berror\b": 1.0,
    pattern_of(": fatal error: ", ": error: ", ": undefined reference to `{0}'"): 3.0,
    pattern_of(": No such file or directory", ": command not found", ": cannot find {0}"): 1.5,
    r"^(?:```|~~~)": 4.0,
    r"(?i)compiler identification is|\bversion:? v?\d+\.\d": 1.0,
}
_SIGN_SET = PatternSet({pattern: f"(?m){pattern}" for pattern in _SIGNS})
_KNOWN_ERROR = 5.0
_OWN = 4  # blocks kept for a repository's own rules
_SHORTLIST = 400  # blocks


@dataclass(slots=True)
class _Block:
    number: int  # of the line in which it starts
    start: int
    end: int
    cost: int

    def text(self, body: str) -> str:
        text = body[self.start : self.end]
        return without_colours(text) if "\x1b" in text else text


def condense(body: str, known: Recogniser, own: Recogniser | None) -> Iterator[tuple[int, str]]:
    """The stretches to read, in order, each with the number of its first line."""
    blocks = list(_blocks(body))
    if sum(block.cost for block in blocks) <= KEPT:
        yield 1, body
        return
    wanted = _by_interest(body, blocks, known, own)
    spent = accumulate(blocks[index].cost for index in wanted)
    kept = {index for index, total in zip(wanted, spent, strict=True) if total <= KEPT}
    firsts = sorted(index for index in kept if index - 1 not in kept)
    lasts = sorted(index for index in kept if index + 1 not in kept)
    for first, last in zip(firsts, lasts, strict=True):
        yield blocks[first].number, body[blocks[first].start : blocks[last].end]


def _blocks(body: str) -> Iterator[_Block]:
    """Blocks end with a line where they can, and else with a word."""
    number, start = 1, 0
    while start < len(body):
        limit = start + BLOCK
        end = body.rfind("\n", start, limit) + 1 or body.rfind(" ", start, limit) + 1 or limit
        lines = body.count("\n", start, end)
        pieces = max(lines, body.count("\r", start, end))
        cost = min(max(min(end, len(body)) - start, pieces * LINE_COST), 2 * BLOCK)
        yield _Block(number, start, end, cost)
        number, start = number + lines, end


def _by_interest(
    body: str, blocks: list[_Block], known: Recogniser, own: Recogniser | None
) -> list[int]:
    """Indexes of blocks, the most telling first, each followed by its neighbours."""
    indexes = range(len(blocks))
    signs = {n: found for n in indexes if (found := _SIGN_SET.found_in(blocks[n].text(body)))}
    # The rules are too slow for all of a huge log, so there they see the likeliest blocks only.
    for index in indexes if len(blocks) <= _SHORTLIST else _ranked(signs)[:_SHORTLIST]:
        if errors := known(blocks[index].text(body)):
            signs.setdefault(index, set()).update(errors)
    wanted = [*indexes[:HEAD], *indexes[-TAIL:]]
    insisted = list(islice((n for n in indexes if own(blocks[n].text(body))), _OWN)) if own else []
    for index in insisted + _ranked(signs)[: KEPT // BLOCK]:
        wanted += [*indexes[index : index + 2], max(index - 1, 0)]
    return list(dict.fromkeys(wanted))


def _ranked(signs: dict[int, set[str]]) -> list[int]:
    """A sign counts for less each time that it comes again, from either end of the log.

    The first of a flood of errors is its cause, and the last is what ended the build.
    """
    worths = dict.fromkeys(signs, 0.0)
    for order in (sorted(signs), sorted(signs, reverse=True)):
        seen: Counter[str] = Counter()
        for index in order:
            worth = 0.0
            for sign in sorted(signs[index]):
                seen[sign] += 1
                worth += _SIGNS.get(sign, _KNOWN_ERROR) / seen[sign] ** 0.5
            worths[index] = max(worths[index], worth)
    return sorted(worths, key=lambda index: (worths[index], index), reverse=True)
