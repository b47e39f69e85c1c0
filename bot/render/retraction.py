"""Takes out of the bot's own texts what their sources no longer say."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import re2

from bot.render.escaping import cell, code, plain, prose
from bot.render.lessons import lesson_markdown
from classifiers.reading.cleaning import without_colours

REMOVED = "[removed]"
_GAP = re2.compile(r"…|\[redacted\]|\[removed\]")  # where a quote departs from its source
_CODE_SPAN = re2.compile(r"``+ .*? ``+|`[^`]+`")
_WORD = re2.compile(r"[^\s`(),;]*[^\s`(),;.:*]")
_NO_PLAIN_WORD = re2.compile(r"\d|\w\\?[_/@=.]\x{200b}?\w")
DRAFTED = re2.compile(r"""(?m)^ +- (?P<words>['"].*['"])  # from #(?P<number>\d+)$""")
_SYNTAX = re2.compile(r"\\+\w|[^\pL\pN]")  # of a drafted rule's pattern, and of its quoting
_SHORTEST_NAME = 6
# The parts of the triage comment that hold nothing but quotes in their code blocks.
_QUOTING = re2.compile(
    r"(?s)\A[^\n]*\n\*\*[^\n]*\n```.*?\n```|<details><summary>(?:Environment|Earlier).*?</details>"
)


class Retraction:
    """The words that a report had, and has no more.

    Only letters and digits are compared, since a quote is cleaned, shortened and escaped.
    """

    def __init__(self, old: Iterable[str], new: Iterable[str], quotes: Iterable[str] = ()) -> None:
        """`quotes` were made of the old text, but may differ from it, as a translation does."""
        old_text, new_text = "\n".join(old), "\n".join(new)
        self._old, self._new = _squeezed(old_text), _squeezed(new_text)
        self.takes_a_word = any(map(self._is_gone, set(old_text.split()) - set(new_text.split())))
        self._quotable = self._old + _squeezed("\n".join(quotes))

    def covers(self, quote: str) -> bool:
        """Whether this stood in the old text, and has a word that is gone."""
        parts = _GAP.split(quote)
        return all(_squeezed(part) in self._quotable for part in parts) and any(
            self._is_gone(word) for part in parts for word in part.split()
        )

    def takes_from_a_draft(self, words: str) -> bool:
        return any(map(self._is_gone, _SYNTAX.sub(" ", words).split()))

    def from_value(self, value: str) -> str:
        """For a field of a record, any line of which may be a quote."""
        return "\n".join(
            REMOVED if self.covers(line) else self._from_prose(line) for line in value.split("\n")
        )

    def from_markdown(self, text: str) -> str:
        return "\n".join(
            self.from_value(line) if is_code else self._from_prose(line)
            for line, is_code in _lines(text)
        )

    def from_words(self, line: str) -> str:
        """The adviser repeats names in its own sentences. A plain word there is its own."""

        def without(word: str) -> str:
            is_name = len(_squeezed(word)) >= _SHORTEST_NAME and _NO_PLAIN_WORD.search(word)
            return REMOVED if is_name and self._is_gone(word) else word

        return str(_WORD.sub(lambda word: without(word[0]), line))

    def _from_prose(self, line: str) -> str:
        line = _CODE_SPAN.sub(lambda span: code(REMOVED) if self.covers(span[0]) else span[0], line)
        return self.from_words(line)

    def _is_gone(self, word: str) -> bool:
        word = _squeezed(word)
        return word in self._old and word not in self._new


@dataclass(frozen=True)
class Citations:
    """What other issues' comments and the digests say of one issue, and should say now."""

    number: int
    phrases: Mapping[str, str]  # each as a template words it, with what takes its place
    retraction: Retraction | None = None

    @property
    def clues(self) -> list[str]:
        """A text that holds none of these says nothing of the issue."""
        return [
            f"#{self.number}",
            plain(f"#{self.number}"),
            *(it for it in self.phrases if it[:1] != ">"),
        ]

    def corrected(self, text: str) -> str:
        lines, is_its_lesson = [], False
        for line in text.split("\n"):
            if not (quoted := line.strip()).startswith(">"):
                is_its_lesson = quoted.endswith(f", in #{self.number}):")
                lines.append(self._corrected_line(line))
            else:  # another lesson may have the same line
                new = self.phrases.get(quoted, quoted) if is_its_lesson else quoted
                lines.append(line.replace(quoted, new))
        return "\n".join(lines)

    def _corrected_line(self, line: str) -> str:
        names_it = re2.search(rf"#\x{{200b}}?{self.number}\b", line)
        if names_it and self.retraction and (drafted := DRAFTED.match(line)):
            is_taken = self.retraction.takes_from_a_draft(drafted["words"])
            return line.replace(drafted["words"], REMOVED) if is_taken else line
        for old, new in self.phrases.items():
            if names_it or line.strip() == old or line.startswith(f"- {old} "):
                line = _with_phrase_replaced(line, old, new)
        return self.retraction.from_words(line) if names_it and self.retraction else line


def title_phrases(old: str, new: str) -> dict[str, str]:
    return {prose(old, 100): prose(new, 100), cell(plain(old, 90)): cell(plain(new, 90))}


def lesson_phrases(text: str) -> dict[str, str]:
    forms = (prose(text), prose(text, 300), cell(prose(text, 300)))
    lines = lesson_markdown(text).split("\n")
    if len(lines) == 1:
        return dict.fromkeys((*forms, *lines), REMOVED)
    return dict.fromkeys(forms, REMOVED) | {line: f"> {REMOVED}" for line in lines if line != ">"}


def error_phrases(text: str) -> dict[str, str]:
    return {code(text, 140): code(REMOVED)}


def quotes_in(comment: str) -> list[str]:
    """What a triage comment quotes of the report, for when its answer isn't stored."""
    parts = _QUOTING.findall(comment.replace("\r\n", "\n"))
    return [line for part in parts for line, is_code in _lines(part) if is_code]


def _with_phrase_replaced(line: str, old: str, new: str) -> str:
    whole = re2.compile(rf"(^| ){re2.escape(old)}($|[\s:)])")
    return str(whole.sub(lambda found: f"{found[1]}{new}{found[2]}", line))


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is inside a code block."""
    bar = None
    for line in text.split("\n"):
        is_bar = line.strip().startswith("```") and not line.strip().strip("`")
        if is_bar and bar in (None, line.strip()):
            bar = None if bar else line.strip()
            yield line, False
        else:
            yield line, bar is not None


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, without_colours(text)))
