"""A repository as it was at one time: nothing later shows."""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

import re2

from bot.errors import BuildmedicError
from bot.git.commits import Commit, log
from bot.git.process import GitError
from bot.git.reader import QUERY_SECONDS, Reader, is_searchable, literal
from bot.git.spellings import commit_in, tag_patterns
from bot.git.tree import Tree
from classifiers.versions import numbers

BUDGET_SECONDS = 10
DAY = 24 * 3600
_FILE_HISTORY = 730 * DAY
_LOOK_BEHIND = 30  # commits
_MOST_BRANCHES = 4
_HUNDREDS_OF_PULLS = 2
_PULL = re2.compile(r"refs/pull/(\d+)/head (\w+) (\d+)")
_BOTS_BRANCH = re2.compile(r"/(?:dependabot|renovate|gh-readonly-queue)/|/gh-pages$")
_NUMBERED = re2.compile(r"\d+[._]\d+|^[vr]\d+$")
_PRERELEASE = re2.compile(r"(?i)\d(?:[ab]\d|[-._]?(?:alpha|beta|rc|pre|dev|nightly|snapshot|test))")


@dataclass(frozen=True)
class Tag:
    name: str
    commit: str
    time: int  # in seconds since 1970, like every time here

    @property
    def is_prerelease(self) -> bool:
        return bool(_PRERELEASE.search(self.name))


@dataclass(frozen=True)
class Span:
    """The commits that lead to the tips and that another tree lacks, but for merges."""

    tips: Sequence[Tree]
    lacked_by: Tree
    since: int = 0


class History:
    """Reads a clone, a bare repository or a work tree's commits.

    Any query may raise a `BuildmedicError`, and all do once `seconds` have been spent in git.
    """

    def __init__(
        self,
        folder: Path,
        as_of: str | None = None,
        seconds: float = BUDGET_SECONDS,
        *,
        query_seconds: float = QUERY_SECONDS,
        as_checked_out: bool = False,
    ) -> None:
        """With `as_checked_out`, the commit that is checked out counts as the default branch."""
        self._git = Reader(folder, seconds, query_seconds)
        self._pointers = ("HEAD",) if as_checked_out else ("refs/remotes/origin/HEAD", "HEAD")
        self.as_of = as_of
        self.now = int(datetime.fromisoformat(as_of).timestamp() if as_of else time.time())
        self._trees: dict[tuple[str, str], Tree] = {}

    @classmethod
    def open(cls, folder: Path, as_of: str | None = None) -> Self:
        """For a folder that a person named, who should hear at once if it won't do."""
        try:
            history = cls(folder, as_of)
            history._git("rev-parse", "--git-dir")
        except (GitError, OSError) as error:
            raise BuildmedicError(
                f"{folder} is not a git repository that can be read. "
                "Give the top folder of a clone, or a bare repository."
            ) from error
        return history

    @cached_property
    def head(self) -> Tree | None:
        """The default branch; None before its first commit."""
        ref, name = self._default_branch
        commit = self._tip_of(ref)
        return self._tree(commit, name) if commit else None

    @property
    def origin(self) -> str:
        """The URL that it was cloned from, if it says."""
        return self._git("config", "--get", "remote.origin.url", ok=(0, 1)).strip()

    def at_version(self, version: str) -> Tree | None:
        """The tag of a version, however it is spelled, or the commit that `version` names."""
        for pattern in tag_patterns(version):
            tags = [tag for tag in self._tags if fnmatchcase(f"refs/tags/{tag.name}", pattern)]
            if len(tags) == 1:
                return self._tree(tags[0].commit, tags[0].name)
        if tag := next((tag for tag in self._tags if tag.name == version), None):
            return self._tree(tag.commit, tag.name)
        if name := commit_in(version):
            query = ("rev-list", "--no-walk", "--timestamp", f"{name}^{{commit}}", "--")
            made, _, commit = self._git(*query, ok=(0, 128)).strip().partition(" ")
            if commit.startswith(name) and int(made) <= self.now:
                return self._tree(commit)
        return None

    def at_branch(self, name: str) -> Tree | None:
        return self._tree(tip, name) if (tip := self._tip_of(self._branches[name])) else None

    @property
    def branch_names(self) -> list[str]:
        return list(self._branches)

    def at_pull(self, number: int) -> Tree | None:
        tip = self._tip_of(f"refs/pull/{number}/head")
        return self._tree(tip, f"#{number}") if tip else None

    def is_own(self, tree: Tree) -> bool:
        """Whether a branch or a tag leads to it, and not only a pull request."""
        refs = ("--branches", "--tags", "--glob=refs/remotes/origin", self._default_branch[0])
        return not self._git("rev-list", "-1", tree.commit, "--not", *refs, "--")

    def has_moved_on(self, tree: Tree) -> bool:
        """Whether the default branch is elsewhere by now, whatever `as_of` is."""
        return self._git("rev-parse", self._default_branch[0]).strip() != tree.commit

    def releases(self) -> list[Tag]:
        """The tags that hold a version number, the oldest first."""
        return [tag for tag in self._tags if _NUMBERED.search(tag.name)]

    def recent_release(self, moment: int, before: float = math.inf) -> Tag | None:
        """The highest since a year before `moment`. An older one is no way out of a failure."""
        recent = (tag for tag in self.releases() if moment - 365 * DAY < tag.time < before)
        final = (tag for tag in recent if not tag.is_prerelease)
        return max(final, key=lambda tag: numbers(tag.name), default=None)

    def at_time(self, tree: Tree, moment: int) -> Tree | None:
        """What the branch that leads to `tree` held then."""
        commit = self._tip_of(tree.commit, moment)
        return self._tree(commit) if commit else None

    def before(self, commit: Commit) -> Tree:
        return self._tree(commit.parents[0])

    def landings(self, tree: Tree, path: str, since: int = 0) -> list[Commit]:
        """How a file changed on the way to `tree`, the newest first. A merge is one change."""
        oldest = max(since, self.now - _FILE_HISTORY)
        options = ("--first-parent", "--diff-merges=first-parent", f"--max-age={oldest}")
        return log(self._git, (*options, tree.commit), [literal(path)])

    def commits(self, span: Span, pathspecs: Iterable[str]) -> list[Commit]:
        """Those that change these paths, with their diffs of them."""
        return self._log(span, ["--full-history"], pathspecs)

    def commits_saying(self, span: Span, texts: Iterable[str]) -> list[Commit]:
        """Those whose message holds one of the texts."""
        wanted = [f"--grep={text}" for text in texts if is_searchable(text)]
        return self._log(span, ["--fixed-strings", *wanted]) if wanted else []

    def commits_using(self, span: Span, text: str) -> list[Commit]:
        """Those that add or remove a use of the text, with the diffs that do."""
        return self._log(span, [f"-S{text}"]) if is_searchable(text) else []

    def files_changed_by(self, commit: Commit) -> int:
        listing = self._git("diff-tree", "-r", "--name-only", "-z", commit.parents[0], commit.id)
        return listing.count("\0")

    def holds(self, tree: Tree, commit: Commit) -> bool:
        """Whether the commit leads to the tree. A cherry-pick of it is another commit."""
        return not self._git("rev-list", "-1", commit.id, f"^{tree.commit}", "--")

    def branches(self, since: int) -> list[Tree]:
        """The others on which something has landed since then, the latest first."""
        if not self.head:
            return []
        listing = self._git(
            *(
                "log",
                "--first-parent",
                "--format=%S",
                f"--max-age={since}",
                f"--min-age={self.now}",
            ),
            *("--exclude=*/HEAD", "--glob=refs/remotes/origin", "--glob=refs/heads"),
            *(f"^{self.head.commit}", "--"),
        )
        refs = [ref for ref in dict.fromkeys(listing.split()) if not _BOTS_BRANCH.search(ref)]
        names = {_branch_name(ref): ref for ref in refs if _branch_name(ref) != self.head.ref}
        tips = ((name, self._tip_of(ref)) for name, ref in list(names.items())[:_MOST_BRANCHES])
        return [self._tree(tip, name) for name, tip in tips if tip]

    def pull_heads(self, since: int, below: int) -> dict[int, Tree]:
        """By number, of the last few hundred below `below`, those that were pushed to since then.

        Git doesn't know which are open, or when one was opened: only its number tells that.
        """
        if below < 1:
            return {}
        hundreds = range(max(below // 100 - _HUNDREDS_OF_PULLS, 0), below // 100 + 1)
        numbers = [glob for n in hundreds for glob in ([f"{n}??"] if n else ["?", "??"])]
        listing = self._git(
            "for-each-ref",
            "--format=%(refname) %(objectname) %(committerdate:unix)",
            *(f"refs/pull/{number}/head" for number in numbers),
        )
        rows = map(_PULL.fullmatch, listing.splitlines())
        return {
            int(row[1]): self._tree(row[2], f"pull/{row[1]}/head")
            for row in rows
            if row and int(row[1]) < below and since <= int(row[3]) <= self.now
        }

    def _log(self, span: Span, options: list[str], pathspecs: Iterable[str] = ()) -> list[Commit]:
        ages = (f"--max-age={span.since}", f"--min-age={self.now}")
        ends = (*(tip.commit for tip in span.tips), f"^{span.lacked_by.commit}")
        arguments = ("--no-merges", *options, *ages, *ends)
        return log(self._git, arguments, pathspecs) if span.tips else []

    def _tree(self, commit: str, ref: str = "") -> Tree:
        return self._trees.setdefault((commit, ref), Tree(self._git, commit, ref or commit[:7]))

    @cached_property
    def _default_branch(self) -> tuple[str, str]:
        """Its ref and its name. In somebody's clone, what is checked out may be another branch."""
        for pointer in self._pointers:
            if ref := self._git("symbolic-ref", "--quiet", pointer, ok=(0, 1)).strip():
                return ref, _branch_name(ref)
        return "HEAD", ""

    def _tip_of(self, ref: str, moment: int | None = None) -> str | None:
        """The last commit that had landed. One that lies on a later commit hadn't, by any date."""
        listing = self._git(
            *("rev-list", "--first-parent", "--parents", f"--min-age={moment or self.now}"),
            *(f"--max-count={_LOOK_BEHIND}", "--ignore-missing", ref, "--"),
        )
        chain = [line.split() for line in listing.splitlines()]
        after_gaps = [older[0] for newer, older in pairwise(chain) if newer[1] != older[0]]
        return after_gaps[-1] if after_gaps else chain[0][0] if chain else None

    @cached_property
    def _branches(self) -> dict[str, str]:
        refs = self._git("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes/origin")
        return {_branch_name(ref): ref for ref in refs.split() if not ref.endswith("/HEAD")}

    @cached_property
    def _tags(self) -> list[Tag]:
        listing = self._git(
            "for-each-ref",
            "--format=%(refname:strip=2) %(creatordate:unix) %(if)%(*objectname)"
            "%(then)%(*objectname) %(*committerdate:unix)"
            "%(else)%(objectname) %(committerdate:unix)%(end)",
            "refs/tags",
        )
        # A tag of anything but a commit lacks a field.
        rows = [row for line in listing.split("\n") if all(row := line.split(" ")) and row[3:]]
        tags = [Tag(name, commit, max(int(made), int(of))) for name, made, commit, of in rows]
        return sorted((tag for tag in tags if tag.time <= self.now), key=lambda tag: tag.time)


def _branch_name(ref: str) -> str:
    return ref.removeprefix("refs/heads/").removeprefix("refs/remotes/origin/")
