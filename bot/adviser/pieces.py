"""What the model is shown comes in pieces, each with an id that its reply can rest on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.render.escaping import shorten
from classifiers.reading.redaction import redact

LONGEST_LINE = 1200
_LONGEST_ID = 120
_CUT = "[cut]"


@dataclass(frozen=True)
class Piece:
    id: str
    text: str
    cite: str = ""  # as a claim has it

    def __str__(self) -> str:
        """No line of the text can pass for the head of another piece."""
        return "\n".join([f"## {self.id}", *(f"|{line}" for line in self.text.splitlines())])

    def within(self, room: int) -> "Piece":
        """Redacted, and cut at the end of a line to take at most so many characters."""
        id = _printable(redact(" ".join(self.id.split())))[:_LONGEST_ID]
        room -= len(id) + len(_CUT) + 8
        lines = []
        for line in redact(self.text[: 4 * max(room, 0) + LONGEST_LINE]).splitlines():
            line = shorten(_printable(line).rstrip(), LONGEST_LINE)
            if (room := room - len(line) - 2) < 0:
                lines.append(f"{line[:room]}{_CUT}")
                break
            lines.append(line)
        return replace(self, id=id, text="\n".join(lines))


def fitted(pieces: Sequence[Piece], room: int) -> list[Piece]:
    """Each gets an even share of the room, and what a short one leaves goes to the longer ones."""
    cut: dict[int, Piece] = {}
    for index in sorted(range(len(pieces)), key=lambda index: len(pieces[index].text)):
        cut[index] = pieces[index].within(room // (len(pieces) - len(cut)))
        room -= len(str(cut[index])) + 1
    return [cut[index] for index in range(len(pieces))]


def joined(pieces: Iterable[Piece]) -> str:
    return "\n".join(map(str, pieces))


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c for c in text if c.isprintable() or c == "\t")
