"""The files of one commit."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import re2

from bot.git.reader import Reader, globbed, is_searchable

MAX_FILE = 2 * 2**20
_MATCH = re2.compile(r"[0-9a-f]+:([^\x00]+)\x00(\d+)\x00(.*)\n")


class Submodule(NamedTuple):
    commit: str
    url: str  # as `.gitmodules` gives it; empty when that doesn't list it


class Match(NamedTuple):
    path: str
    line_number: int
    line: str


class Tree:
    def __init__(self, git: Reader, commit: str, ref: str) -> None:
        self._git = git
        self.commit = commit
        self.ref = ref  # the name of the branch or tag, or else the commit's short id
        self._texts: dict[str, str | None] = {}

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(self._ids["blob"])

    @cached_property
    def submodules(self) -> dict[str, Submodule]:
        urls = self._submodule_urls() if self._ids["commit"] else {}
        return {
            path: Submodule(commit, urls.get(path, ""))
            for path, commit in self._ids["commit"].items()
        }

    def has(self, path: str) -> bool:
        return path in self._ids["blob"]

    def blob_id(self, path: str) -> str:
        """The same for the same content, in any commit."""
        return self._ids["blob"][path]

    def read(self, path: str) -> str | None:
        """None when there is no such file, or it is binary or huge."""
        if path not in self._texts and (blob := self._ids["blob"].get(path)):
            content = self._git.first_bytes(MAX_FILE, "cat-file", "blob", blob)
            is_text = len(content) < MAX_FILE and b"\0" not in content
            self._texts[path] = content.decode(errors="replace") if is_text else None
        return self._texts.get(path)

    def grep(
        self,
        text: str,
        globs: Iterable[str] = (),
        whole_word: bool = False,
        limit: int = 100,
        any_case: bool = False,
    ) -> list[Match]:
        """The first lines that hold `text`. A glob without a slash fits a name in any folder."""
        if not is_searchable(text):
            return []
        output = self._git.first_bytes(
            MAX_FILE,
            *("grep", "--fixed-strings", "-I", "--null", "--line-number", "--no-column"),
            *("--no-color", "--no-recurse-submodules", *(["--word-regexp"] if whole_word else [])),
            *(["--ignore-case"] if any_case else []),
            *("-e", text, self.commit, "--"),
            *map(globbed, globs),
            ok=(0, 1),
        )
        found = _MATCH.findall(output.decode(errors="replace"))[:limit]
        return [Match(path, int(number), line.rstrip("\r")) for path, number, line in found]

    @cached_property
    def _ids(self) -> dict[str, dict[str, str]]:
        """By type of object, and then by path."""
        ids: dict[str, dict[str, str]] = {"blob": {}, "commit": {}}
        for entry in self._git("ls-tree", "-r", "-z", "--full-tree", self.commit).split("\0")[:-1]:
            facts, _, path = entry.partition("\t")
            _, kind, name = facts.split()
            ids[kind][path] = name
        return ids

    def _submodule_urls(self) -> dict[str, str]:
        blob = f"--blob={self.commit}:.gitmodules"
        return declared_urls(
            self._git("config", blob, "--no-includes", "--list", "-z", ok=(0, 1, 128))
        )


def declared_urls(listing: str) -> dict[str, str]:
    """The submodules' URLs by path, from `git config --list -z` of a `.gitmodules`."""
    values = dict(entry.partition("\n")[::2] for entry in listing.split("\0"))
    return {
        path: values.get(key.removesuffix("path") + "url", "")
        for key, path in values.items()
        if key.endswith(".path")
    }
