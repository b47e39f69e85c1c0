"""A repository as it was at one time: nothing later shows."""

import time
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

import re2

from bot.errors import BuildmedicError
from bot.git.process import GitError
from bot.git.reader import Reader
from bot.git.spellings import commit_in, tag_patterns
from bot.git.tree import Tree

BUDGET_SECONDS = 10
_LOOK_BEHIND = 100  # commits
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


class History:
    """Reads a clone, a bare repository or a work tree's commits.

    Any query may raise a `BuildmedicError`, and all do once `seconds` have been spent in git.
    """

    def __init__(
        self, folder: Path, as_of: str | None = None, seconds: float = BUDGET_SECONDS
    ) -> None:
        self._git = Reader(folder, seconds)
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
        return self._tree(commit, name or commit[:7]) if commit else None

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
                return self._tree(commit, commit[:7])
        return None

    def releases(self) -> list[Tag]:
        """The tags that hold a version number, the oldest first."""
        return [tag for tag in self._tags if _NUMBERED.search(tag.name)]

    def _tree(self, commit: str, ref: str) -> Tree:
        return self._trees.setdefault((commit, ref), Tree(self._git, commit, ref))

    @cached_property
    def _default_branch(self) -> tuple[str, str]:
        """Its ref and its name. In somebody's clone, what is checked out may be another branch."""
        for pointer in ("refs/remotes/origin/HEAD", "HEAD"):
            if ref := self._git("symbolic-ref", "--quiet", pointer, ok=(0, 1)).strip():
                return ref, _branch_name(ref)
        return "HEAD", ""

    def _tip_of(self, ref: str) -> str | None:
        """The last commit that had landed. One that lies on a later commit hadn't, by any date."""
        listing = self._git(
            *("rev-list", "--first-parent", "--parents", f"--min-age={self.now}"),
            *(f"--max-count={_LOOK_BEHIND}", "--ignore-missing", ref, "--"),
        )
        chain = [line.split() for line in listing.splitlines()]
        after_gaps = [older[0] for newer, older in pairwise(chain) if newer[1] != older[0]]
        return after_gaps[-1] if after_gaps else chain[0][0] if chain else None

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
