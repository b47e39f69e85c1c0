"""The commits that look like a fix for the failure."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

import re2

from bot.git.commits import Commit, Diff, squeezed
from bot.git.history import Span
from bot.git.reader import globbed, literal
from bot.git.tree import Tree
from bot.investigators.commits.scene import SHORTEST_LINE, Scene, Spot, lines_of
from bot.memory.clues import mentions, quotes

FEW_FILES = 6  # a commit that changes more meets the failing line by chance
MOST_WEIGHED = 6
BUILD_FILES = (
    *("CMakeLists.txt", "*.cmake", "Makefile", "*.mk", "*.am", "*.ac", "*.m4", "*.pro", "*.pri"),
    *("BUILD", "WORKSPACE", "*.bazel", "*.bzl", "meson.build", "*.gradle", "*.kts", "pom.xml"),
    *("setup.py", "pyproject.toml", "Cargo.toml", "build.rs", "package.json", "*.gyp", "go.mod"),
    *("*.sh", "Dockerfile*"),
)
_SAYS_IT_MENDS = re2.compile(
    r"(?i)\b(?:fix|repair|unbreak|restore|missing|guard|work ?around|revert|avoid|silence|"
    r"compil|build (?:error|fail|break|issue|with|on))"
)
# A check that refuses a set-up goes on refusing it in other words.
_STOPS = re2.compile(r"#\s*error|(?:FATAL|SEND|AC_MSG)_ERROR|\b(?:raise|throw|fail|panic!)\W")
_PROSE = (".md", ".rst", ".adoc")


class Tie(IntEnum):
    """What ties a commit to the failure, the strongest first."""

    ERROR = auto()  # its message quotes the error
    GONE = auto()  # it takes the failing line, and all use of what that names, out of the file
    LINE = auto()  # it changes the failing line
    NAME = auto()  # it is about what the error names


@dataclass(frozen=True)
class Mend:
    commit: Commit
    tie: Tie
    path: str  # the file in which it shows
    name: str | None = None

    @property
    def is_meant(self) -> bool:
        """Whether its author was mending this, and not just passing by."""
        return self.tie is Tie.ERROR or (self.tie is not Tie.NAME and _says_it_mends(self.commit))

    def is_in(self, tree: Tree) -> bool:
        """By whichever commit: it may have been cherry-picked, rebased or squashed."""
        diff, lines = self.commit.diffs[self.path], self._lines_in(tree)
        return diff.added <= lines if diff.added else diff.removed.isdisjoint(lines)

    def is_undone_in(self, tree: Tree) -> bool:
        was = self.commit.diffs[self.path].removed
        return was <= self._lines_in(tree) and not self.is_in(tree)

    def _lines_in(self, tree: Tree) -> set[str]:
        return set(map(squeezed, lines_of(tree, self.path)))


def mends_in(scene: Scene, span: Span) -> Iterator[Mend]:
    """The likeliest first, and of equals the oldest."""
    history = scene.history
    files = [literal(scene.place[0])] if scene.place else [*map(globbed, BUILD_FILES)]
    commits = [*history.commits(span, files), *history.commits_saying(span, scene.names)]
    found = {commit.id: mend for commit in commits if (mend := _mend(scene, commit))}
    ranked = sorted(found.values(), key=lambda it: (not it.is_meant, it.tie, it.commit.time))
    for mend in ranked[:MOST_WEIGHED]:
        is_small = mend.tie is Tie.GONE or history.files_changed_by(mend.commit) <= FEW_FILES
        if is_small and not scene.is_named_in_report(mend.commit):
            yield mend


def _mend(scene: Scene, commit: Commit) -> Mend | None:
    paths = [path for path in commit.diffs if not path.endswith(_PROSE)]
    failing = next((path for path in paths if scene.place and path == scene.place[0]), None)
    if paths and quotes(commit.message, scene.cause):
        return Mend(commit, Tie.ERROR, failing or paths[0])
    if failing and scene.spot and _changes(scene.spot, commit.diffs[failing]):
        return _of_the_line(scene, commit, scene.spot)
    for path in paths:
        for name in [*scene.words, *scene.includes] if path == failing else scene.names:
            if _is_about(scene, commit, commit.diffs[path], name):
                return Mend(commit, Tie.NAME, path, name)
    return None


def _changes(spot: Spot, diff: Diff) -> bool:
    """A file that is deleted may only have moved."""
    failing = {squeezed(line) for line in (spot.line, *spot.related)}
    return not diff.is_deleted and any(
        len(line) >= SHORTEST_LINE for line in failing & diff.removed
    )


def _of_the_line(scene: Scene, commit: Commit, spot: Spot) -> Mend | None:
    path, diff = spot.path, commit.diffs[spot.path]
    is_still_asked_for = scene.cause.kind == "missing-dependency" and scene.words_in(diff.after)
    if is_still_asked_for or (_STOPS.search(spot.line) and _STOPS.search(diff.after)):
        return None
    names, now = scene.words_in(spot.line), scene.head.read(path)
    if names and now and not scene.words_in(now + diff.after) and not scene.head.grep(names[0]):
        return Mend(commit, Tie.GONE, path, names[0])
    return Mend(commit, Tie.LINE, path)


def _is_about(scene: Scene, commit: Commit, diff: Diff, name: str) -> bool:
    """A commit that only begins to use the name is likelier the failure's cause than its fix."""
    was, now = _uses(diff.before, name), _uses(diff.after, name)
    if scene.cause.kind == "missing-dependency" and (now or not was):
        return False  # the project still needs it
    if _uses(commit.subject, name):
        return was or _says_it_mends(commit)
    return was != now and _says_it_mends(commit)


def _uses(text: str, name: str) -> bool:
    return any(mentions(text, prefix + name) for prefix in ("", "-l", "lib"))


def _says_it_mends(commit: Commit) -> bool:
    return bool(_SAYS_IT_MENDS.search(commit.subject))
