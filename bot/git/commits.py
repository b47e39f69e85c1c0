"""Commits and what they change, read from `git log`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import re2

from bot.git.reader import Reader

MAX_OUTPUT = 2 * 2**20
_OPTIONS = (
    # No line of a diff or a message can start with a NUL, so none can pass for a commit's head.
    "--format=%x00%H %ct %S %P%n%B%x00",
    *("--patch", "--unified=0", "--inter-hunk-context=0", "--src-prefix=a/", "--dst-prefix=b/"),
    *("--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--no-follow", "--no-notes"),
    *("--submodule=short", "--encoding=UTF-8"),
    "--max-count=100",
    "--min-parents=1",  # the end of a shallow clone would seem to add every line
)
_HEAD = re2.compile(r"(?m)^\x00([0-9a-f]{40,64}) (\d+) (\S*) ([0-9a-f ]+)\n([^\x00]*)\x00")


@dataclass
class Hunk:
    start: int  # how many lines stand above it afterwards
    removed: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)


@dataclass
class Diff:
    """Of one text file."""

    hunks: list[Hunk] = field(default_factory=list)
    is_deleted: bool = False

    @cached_property
    def removed(self) -> set[str]:
        """The lines that are gone, and not merely moved or indented. All are `squeezed`."""
        return _texts(h.removed for h in self.hunks) - _texts(h.added for h in self.hunks)

    @cached_property
    def added(self) -> set[str]:
        return _texts(h.added for h in self.hunks) - _texts(h.removed for h in self.hunks)

    @cached_property
    def before(self) -> str:
        """The text that it replaces."""
        return "\n".join(line for hunk in self.hunks for line in hunk.removed)

    @cached_property
    def after(self) -> str:
        return "\n".join(line for hunk in self.hunks for line in hunk.added)

    def undone(self, lines: Sequence[str]) -> list[str]:
        """The file's lines before the change, given those after it."""
        before = list(lines)
        for hunk in reversed(self.hunks):
            before[hunk.start : hunk.start + len(hunk.added)] = hunk.removed
        return before


@dataclass(frozen=True)
class Commit:
    id: str
    time: int
    source: str  # the one of the query's tips that leads to it
    parents: tuple[str, ...]
    message: str
    diffs: dict[str, Diff]  # by path, for the paths that were asked for

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0]


def squeezed(line: str) -> str:
    """Without white space, which neither a pasted log nor a formatter keeps."""
    return "".join(line.split())


def log(git: Reader, arguments: Iterable[str], pathspecs: Iterable[str]) -> list[Commit]:
    """The newest first, and as many as fit in the limit on output."""
    output = git.first_bytes(MAX_OUTPUT, "log", *_OPTIONS, *arguments, "--", *pathspecs)
    pieces = _HEAD.split(output.decode(errors="replace"))[1:]
    rows = [pieces[index : index + 6] for index in range(0, len(pieces), 6)]
    if len(output) == MAX_OUTPUT:
        rows = rows[:-1]
    return [
        Commit(id, int(time), source, tuple(parents.split()), message, _diffs(patch))
        for id, time, source, parents, message, patch in rows
    ]


def _texts(groups: Iterable[list[str]]) -> set[str]:
    return {squeezed(line) for lines in groups for line in lines} - {""}


def _diffs(patch: str) -> dict[str, Diff]:
    diffs = {}
    for section in patch.split("\ndiff --git ")[1:]:
        head, *hunks = section.split("\n@@ ")
        old, new = (line[4:].removesuffix("\t") for line in ("", *head.split("\n"))[-2:])
        if hunks:
            diff = Diff(list(map(_hunk, hunks)), is_deleted=new == "/dev/null")
            diffs[(old if diff.is_deleted else new)[2:]] = diff
    return diffs


def _hunk(text: str) -> Hunk:
    head, *lines = text.split("\n")
    first, _, count = head.split(" ")[1].partition(",")
    return Hunk(
        int(first) - (count != "0"),
        removed=[line[1:] for line in lines if line.startswith("-")],
        added=[line[1:] for line in lines if line.startswith("+")],
    )
