"""The releases that an install command asks for by their exact versions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import re2
from packaging.utils import canonicalize_name

from bot.repro import shell
from bot.repro.releases.installers import NPM_NAME, NPM_PIN, PYTHON_NAME, PYTHON_PIN

_OF_PYTHON = re2.compile(rf"({PYTHON_NAME})(\[[\w,-]{{1,99}}\])?==(\d[\w.]{{0,39}})")
_OF_NPM = re2.compile(rf"({NPM_NAME})()@(\d+\.\d+\.\d+)")
_FORMS = {"pip": _OF_PYTHON, "uv": _OF_PYTHON, "npm": _OF_NPM}
_NAME = re2.compile(r"@?[^@<>=!~]*")


class Requirement(NamedTuple):
    word: str  # the whole of it
    name: str
    extras: str
    version: str

    @property
    def is_npms(self) -> bool:
        return "==" not in self.word

    @property
    def later(self) -> str:
        """A pin for any later release."""
        return f"{self.name}{'@>' if self.is_npms else '>'}{self.version}"

    def is_of(self, name: str) -> bool:
        return canonicalize_name(name) == canonicalize_name(self.name)


def exact_in(command: str) -> Iterator[Requirement]:
    for step in shell.steps(command):
        words = step.arguments if step.program in _FORMS else ()
        for found in filter(None, (_FORMS[step.program].fullmatch(word) for word in words)):
            yield Requirement(found[0], *found.groups(""))


def with_pins(command: str, pins: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """A pin can't overrule the command's own version, so it takes its place there.

    It remains a pin too, for the build dependencies, except that npm refuses to have both.
    """
    kept = list(pins)
    for pin in pins:
        name = "".join(_NAME.findall(pin)[:1])
        own = next((it for it in exact_in(command) if it.is_of(name)), None)
        if own and (NPM_PIN if own.is_npms else PYTHON_PIN).fullmatch(pin):
            command = shell.with_word(command, own.word, own.name + own.extras + pin[len(name) :])
            if own.is_npms:
                kept.remove(pin)
    return command, tuple(kept)
