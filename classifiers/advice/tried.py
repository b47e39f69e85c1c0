"""What the reporter has already tried, has already, or has found: it isn't offered back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import re2

from classifiers.reading.cleaning import without_quotes
from classifiers.reading.commands import Command
from classifiers.reading.report import Line

_DONE = re2.compile(
    r"(?i)\b(?:tried|already|attempted|ran|added|(?:re)?installed|passed|cleared|cleaned|deleted|"
    r"removed|applied|exported|I(?:'ve| have)? (?:set|did|do|run|use[d]?|have)|"
    r"even (?:with|after|if)|work ?arounds?|worked around|no (?:luck|avail|effect|difference)|"
    r"(?:not|n't) (?:help|fix|work)|fixe[sd]|solve[sd]|resolve[sd]|works|"
    r"same (?:error|result|problem|issue)|still)\b"
)
_NOT_DONE = re2.compile(
    r"(?i)(?:\bnot|n't|\bnever) (?:yet |been )?(?:tried|installed|run|set)\b|\?$"
)
_SENTENCE_END = re2.compile(r"[.!] +")
_INSTALLS = re2.compile(
    r"(?i)installed|(?:apt|apt-get|dnf|yum|brew|pip3?|conda) .*install|-S |apk add"
)
_PRESENT = re2.compile(r"\S+ is already the newest version|Package \S+ is already installed")
_INSTALL = re2.compile(
    r"^(?:sudo )?(?:apt|dnf|brew|zypper|vcpkg|apk|pacman|conda|winget|uv pip|(?:python -m )?pip) "
    r"(?:install|add|-S)(?: -c conda-forge)? ([^-].*)"
)
# A bare `npm install` is no step: it is what fails, and what every fix ends with.
_STEP = re2.compile(
    r"^(?:export )?(?:--?[A-Za-z]|[A-Z][A-Z_\d]+=\S|"
    r"[a-z][\w.-]* (?:\S+ \S|-|clean|update|upgrade|deactivate))"
)
_SEPARATORS = str.maketrans(dict.fromkeys("`'\"“”‘’(),;\n", " "))


@dataclass(frozen=True)
class Tried:
    # Both in lower case, with a space at both ends and between words.
    _done: str = ""
    _installed: str = ""

    @classmethod
    def of(cls, lines: Sequence[Line], commands: Sequence[Command], log: str) -> "Tried":
        done = [*_accounts(lines), *(command.text for command in commands)]
        installs = [*filter(_INSTALLS.search, done), *_PRESENT.findall(log)]
        return cls(_spaced(" ".join(done)), _spaced(" ".join(installs)))

    def has(self, step: str) -> bool:
        """For a flag, a setting or a command. An install counts when its packages are named."""
        if install := _INSTALL.match(step):
            return all(_spaced(package) in self._installed for package in install[1].split())
        return _spaced(step.removeprefix("export ")) in self._done


def steps_in(markdown: str, but_not_in: str = "") -> tuple[str, ...]:
    """What one who has followed this advice has typed."""
    spans = markdown.split("`")[1::2]
    steps = [span for span in spans if _STEP.match(span) and span not in but_not_in]
    # Installs are listed one a system. Other steps after the first are details or other ways.
    return (*steps[:1], *filter(_INSTALL.match, steps[1:]))


def packages_in(steps: Iterable[str]) -> set[str]:
    installs = filter(None, map(_INSTALL.match, steps))
    return {package for install in installs for package in install[1].split()}


def names_step(reply: str, step: str) -> bool:
    """For a flag, a command or a package. What the reply quotes doesn't count."""
    return _spaced(step.removeprefix("export ")) in _spaced(without_quotes(reply))


def _accounts(lines: Sequence[Line]) -> Iterator[str]:
    """The sentences that tell of something done, with a short paste that one introduces."""
    for index, line in enumerate(lines):
        if line.source == "log" or not _DONE.search(line.text):
            continue
        for sentence in _SENTENCE_END.split(line.text):
            if _DONE.search(sentence) and not _NOT_DONE.search(sentence):
                yield sentence
        paste = [n.text for n in lines[index + 1 : index + 6] if n.source == "log"]
        if line.text.endswith(":") and len(paste) < 5:
            yield from paste


def _spaced(text: str) -> str:
    words = (word.rstrip(".:") for word in text.lower().translate(_SEPARATORS).split())
    return f" {' '.join(words)} "
