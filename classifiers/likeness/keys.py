"""The keys of an error. Two errors are one failure if a key that one asks for, the other offers.

A report asks with all that it shows. A build's log is whole, so it offers each key also without
the parts that a paste may lack: the file, a member's class, a function's parameters.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import product, starmap

import re2

from classifiers.diagnosis import Location
from classifiers.likeness.traits import (
    Trait,
    message_of,
    plain,
    traits_of,
    without_arguments,
    words_of,
)
from classifiers.reading.locations import locations_in
from classifiers.reading.messages import whole_message
from classifiers.reading.report import Line

_FORMAT = "like1"
_NOTES = 12  # lines below an error
_OF_THE_COMPILER = re2.compile(
    r"(?:\.\w+:\d+(?::\d+)?|\.\w+\(\d+(?:,\d+)?\) ?): (?:fatal )?error\b"
)
_IN_A_MACRO = re2.compile(r": note: (?:in expansion of|expanded from) macro")
_NEXT_MESSAGE = re2.compile(r": (?:fatal )?(?:error|warning)\b")
_CANDIDATE = re2.compile(r"note: candidate(?: \d+)?:|note: candidate (?:function|con|template)")
_COUNTS = re2.compile(
    r"(?:requires|expects) (?:at \w+ )?(\d{1,3}|single) .*?, (?:but )?(\d{1,3}|no) "
)
_QUOTED = re2.compile(r"'([^']+)'")


@dataclass(frozen=True)
class Portrait:
    traits: Sequence[Trait] = ()
    places: Sequence[Location] = ()  # by base name; empty for an error that is of no place
    words: str = ""  # of a compiler's message
    signatures: Sequence[str] = ()
    quoted: str = ""  # its place and the names that it quotes, which no translation changes
    is_foreign: bool = False
    may_be_damaged: bool = False  # it was pasted outside a fence

    @classmethod
    def of_text(cls, text: str) -> "Portrait":
        text = plain(text)
        traits, label = traits_of(text), _OF_THE_COMPILER.search(text)
        if not label or any(not trait.is_of_a_place for trait in traits):
            return cls(traits)
        message = message_of(text[label.start() :])
        words = words_of(message).removeprefix("#error").removeprefix(":")  # as Clang prints it
        names = sorted(_QUOTED.findall(message))
        quoted = f"{label[0].partition(' ')[0]} {words_of('|'.join(names))}" if names else ""
        return cls(traits, _places(text[: label.end()])[-1:], words, quoted=quoted)

    @classmethod
    def at(cls, lines: Sequence[Line], index: int, signatures: Sequence[str]) -> "Portrait":
        own = cls.of_text(lines[index].text)
        if not own.traits and not own.places:
            span = whole_message(lines, index)
            if "recompile with" in lines[index].text:  # lld names the file on the next line
                span = list(range(index, min(index + 2, len(lines))))
            own = cls(traits_of(plain(" ".join(lines[n].text for n in span))))
        notes = list(_notes(lines, index)) if own.places else []
        in_macros = [at for note in notes if _IN_A_MACRO.search(note) for at in _places(note)[:1]]
        traits = _with_the_only_candidate(own.traits, notes)
        if _follows_another(lines, index, own.places):  # then its line says nothing about it
            traits = [trait for trait in traits if not trait.needs_line or trait.is_a_warning]
        is_foreign = bool(lines[index].written) or not plain(lines[index].text).isascii()
        return replace(
            own,
            traits=traits,
            is_foreign=is_foreign and not traits,
            places=[*own.places, *in_macros],
            signatures=signatures,
            may_be_damaged=not lines[index].fenced,
        )

    def asked(self) -> tuple[str, ...]:
        files = [place.path for place in self.places] or [""]
        words = _damaged(self.words) if self.may_be_damaged else self.words
        is_named = any(not t.needs_line and t.kind != "assertion" for t in self.traits)
        keys = [("words", words, file) for file in files if self.words and not is_named]
        keys += [("quoted", self.quoted, file) for file in files if self.quoted and self.is_foreign]
        # A signature can join errors about different names, so it counts only for want of traits.
        has_traits = any(map(self._wheres, self.traits))
        whose = ("without traits",) if has_traits else ("without traits", "with traits")
        keys += product(whose, self.signatures, files)
        hashes = [_hashed(*key) for key in keys]
        for trait in self.traits:
            names, details = [trait.name], [trait.detail, *["unsaid"] * trait.is_of_a_place]
            if self.may_be_damaged:
                names.append(f"_{trait.name}_")
                details += [""] * (trait.kind == "symbol")
            hashes += starmap(_hashed, product([trait.kind], names, details, self._wheres(trait)))
            other = "no name" if trait.name else "any name"
            hashes += [_hashed(trait.kind, other, where) for where in self._lines]
        return tuple(dict.fromkeys(hashes))

    def offered(self) -> set[str]:
        files = ["", *(place.path for place in self.places)]
        whose = "with traits" if self.traits else "without traits"
        wordings = (self.words, _damaged(self.words)) if self.words else ()
        keys: list[tuple[str, ...]] = [*product(["words"], wordings, files)]
        if not any(trait.kind.endswith("arguments") for trait in self.traits):  # few, or many?
            keys += product(["quoted"], [self.quoted], files)
        keys += product([whose], self.signatures, files)
        for trait in self.traits:
            wheres = [*self._wheres(trait), *([] if trait.needs_line else [""])]
            names = (trait.name, _emphasised(trait.name))
            keys += product([trait.kind], names, (trait.detail or "unsaid", ""), wheres)
            # Where one compiler names nothing, the line must do.
            keys += product([trait.kind], ["any name" if trait.name else "no name"], self._lines)
        return {_hashed(*key) for key in keys}

    @property
    def _lines(self) -> list[str]:
        return [f"{place.path}:{place.line}" for place in self.places]

    def _wheres(self, trait: Trait) -> list[str]:
        if trait.needs_line:
            return self._lines
        return [place.path for place in self.places] or [""]


def _places(text: str) -> list[Location]:
    return [replace(at, path=at.path.rpartition("/")[2]) for at in locations_in(text)]


def _notes(lines: Sequence[Line], index: int) -> Iterator[str]:
    for line in lines[index + 1 : index + 1 + _NOTES]:
        if _NEXT_MESSAGE.search(line.text):
            return
        yield plain(line.text)


def _follows_another(lines: Sequence[Line], index: int, places: Sequence[Location]) -> bool:
    above = (line.text for line in lines[max(index - _NOTES, 0) : index] if places)
    others = (text for text in above if text != lines[index].text and _OF_THE_COMPILER.search(text))
    return any(_places(plain(text))[:1] == list(places) for text in others)


def _with_the_only_candidate(traits: Sequence[Trait], notes: Sequence[str]) -> list[Trait]:
    """Of a function without overloads, one compiler says what another leaves to a note."""
    candidates = [note for note in notes if _CANDIDATE.search(note)]
    if len(candidates) != 1 or [trait.kind for trait in traits] != ["call"]:
        return list(traits)
    if not (counts := _COUNTS.search(" ".join(notes))):
        return [*traits, *traits_of(candidates[0].partition("not viable: ")[2])]
    wanted, given = ({"single": "1", "no": "0"}.get(count, count) for count in counts.groups())
    kind = "too few arguments" if int(given) < int(wanted) else "too many arguments"
    return [replace(traits[0], detail=kind), replace(traits[0], kind=kind)]


def _damaged(words: str) -> str:
    """As Markdown may leave them."""
    return "damaged " + without_arguments(words).replace("*", "").replace("_", "")


def _emphasised(name: str) -> str:
    """`__asm__` is shown as `asm`, however many underscores it had."""
    return f"_{name.strip('_')}_" if name.startswith("_") and name.endswith("_") else name


def _hashed(*parts: str) -> str:
    digest = sha256("\n".join(parts).encode(errors="replace")).hexdigest()
    return f"{_FORMAT}-{digest[:16]}"
