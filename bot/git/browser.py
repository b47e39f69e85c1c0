"""Open-ended questions about a repository's past, for a reader who can wait for the answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import re2

from bot.git.history import History
from bot.git.reader import Reader, is_searchable, literal
from bot.git.tree import Tree

BUDGET_SECONDS = 90
QUERY_SECONDS = 20
MAX_OUTPUT = 2**20
_FORMAT = "--format=%H %ct %s"
_ENTRY = re2.compile(r"(?m)^([0-9a-f]{40,64}) (\d+) (.*)$")
_SPECIAL = frozenset("\\.[(){*+?^$|")  # in the pattern that `-G` takes
# Slow to search, and seldom why a build fails.
_BULKY = ("*.dat", "*.bin", "*.svg", "*.po", "translations/**", "test/**", "tests/**")
_PLAIN = ("--no-color", "--no-ext-diff", "--no-textconv", "--no-notes", "--encoding=UTF-8")


@dataclass(frozen=True)
class Entry:
    """One line of a log."""

    id: str
    time: int
    subject: str


class Browser(History):
    def __init__(self, folder: Path, as_of: str | None = None) -> None:
        super().__init__(folder, as_of)
        self._git = Reader(folder, BUDGET_SECONDS, QUERY_SECONDS)

    def log(
        self, tree: Tree, limit: int, path: str = "", using: str = "", since: int = 0
    ) -> list[Entry]:
        """The latest commits that lead to the tree, and change the path and a line with a text."""
        if not all(is_searchable(text) for text in (path, using) if text):
            return []
        options = ["--no-merges", f"--max-count={limit}", f"--max-age={since}"]
        pathspecs = [literal(path)] if path else []
        if using:
            options.append("-G" + "".join(f"\\{c}" if c in _SPECIAL else c for c in using))
            pathspecs = pathspecs or [f":(exclude,glob)**/{glob}" for glob in _BULKY]
        return self._entries([*options, tree.commit], pathspecs)

    def lacked_by(self, tree: Tree, tips: Sequence[Tree], limit: int) -> list[Entry]:
        """The latest commits that lead to the tips, and not to the tree."""
        ends = (*(tip.commit for tip in tips), f"^{tree.commit}")
        return self._entries([f"--max-count={limit}", *ends]) if tips else []

    def show(self, commit: str, path: str = "") -> str:
        """The message, the changed files and the diff of a commit that `at_version` has found."""
        output = self._git.first_bytes(
            MAX_OUTPUT,
            *("log", "--max-count=1", "--format=%B", "--stat=100", "--patch", "--unified=2"),
            *(*_PLAIN, "--diff-merges=first-parent", "--submodule=short", "--abbrev=10", commit),
            *("--", *([literal(path)] if is_searchable(path) else [])),
        )
        return output.decode(errors="replace")

    def first_release_with(self, commit: str) -> str | None:
        holding = self._git("tag", "--no-column", "--contains", commit).split()
        return next((tag.name for tag in self.releases() if tag.name in holding), None)

    def has_pull(self, number: int) -> bool:
        return bool(self._git("for-each-ref", f"refs/pull/{number}/head"))

    def leads_to(self, commit: str, tree: Tree) -> bool:
        return not self._git("rev-list", "-1", commit, f"^{tree.commit}", "--")

    def _entries(self, arguments: Iterable[str], pathspecs: Iterable[str] = ()) -> list[Entry]:
        output = self._git.first_bytes(
            MAX_OUTPUT, "log", _FORMAT, "--no-patch", *_PLAIN, *arguments, "--", *pathspecs
        )
        rows = _ENTRY.findall(output.decode(errors="replace"))
        return [Entry(id, int(time), subject) for id, time, subject in rows]
