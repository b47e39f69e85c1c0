"""The project's history, fetched outside the sandbox into a bare repository of our own."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from bot.deadline import Deadline
from bot.git.process import Git, authorization
from bot.records.repro import Revision
from bot.repro.errors import BadRequest

_WHOLE_HISTORY = 2**31 - 1  # git's own word for "no limit" in --depth


@dataclass(frozen=True)
class Origin:
    location: str  # an http(s) URL, or an absolute path
    token: str | None = field(default=None, repr=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        """A folder or a URL, as it is given on the command line."""
        if text.startswith(("http://", "https://")):
            if "@" in urlsplit(text).netloc:
                raise BadRequest("The URL holds credentials. Clone it, and give the folder.")
            return cls(text)
        folder = Path(text.removeprefix("file://"))
        if not folder.is_dir():
            raise BadRequest(f"The source `{text}` is neither a folder nor an http(s) URL.")
        return cls(str(folder.resolve()))

    @property
    def folder(self) -> Path | None:
        return Path(self.location) if self.location.startswith("/") else None

    @property
    def has_history(self) -> bool:
        folder = self.folder
        return not folder or (folder / ".git").exists() or (folder / "objects" / "pack").is_dir()


class Source:
    """Fetches as little as it can: one commit for a tag or branch, the history only on demand."""

    def __init__(self, origin: Origin, folder: Path, deadline: Deadline) -> None:
        self.origin = origin
        config = authorization(origin.location, origin.token) if origin.token else {}
        folder.mkdir(parents=True)
        self.git = Git(folder, deadline, config)
        self.git("init", "--quiet", "--bare", "--template=")
        self._has_whole_history = False

    @cached_property
    def head(self) -> str:
        """The tip of the default branch; of a local clone, the commit that is checked out."""
        if self.origin.has_history:
            return self._fetch("HEAD")
        self.git(f"--work-tree={self.origin.location}", "add", "--all", "--force")
        return self.git("commit-tree", "-m", "Snapshot", self.git("write-tree"))

    def resolve(self, revision: Revision) -> str | None:
        if not self.origin.has_history:
            return None
        for candidate in revision.candidates:
            if candidate.startswith("refs/"):
                matches = [ref for ref in self._refs if fnmatchcase(ref, candidate)]
                if len(matches) == 1:
                    return self._fetch(matches[0])
            elif commit := self._find_in_history(candidate):
                return commit
        return None

    def fetch_history(self) -> None:
        if not self._has_whole_history:
            self._has_whole_history = True
            self._fetch("HEAD", "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
            self.git("update-ref", "--no-deref", "HEAD", self.head)

    def root_files(self) -> frozenset[str]:
        return frozenset(self.git("ls-tree", "--name-only", "-z", self.head).split("\0"))

    def read(self, path: str) -> bytes:
        """A text file of the default branch; empty when there is none."""
        return os.fsencode(self.git("cat-file", "blob", f"{self.head}:{path}", ok=(0, 128)))

    def has_uncommitted_changes(self) -> bool:
        if not (self.origin.folder and (self.origin.folder / ".git").exists()):
            return False
        self.git("read-tree", self.head)
        changed = ("diff", "--name-only", "--ignore-submodules")
        return bool(self.git(f"--work-tree={self.origin.folder}", *changed))

    def shown(self, commit: str) -> str | None:
        """A snapshot of a plain folder is no commit that anybody could look up."""
        return commit if self.origin.has_history else None

    @cached_property
    def _refs(self) -> list[str]:
        listing = self.git("ls-remote", "--refs", "--", self.origin.location)
        return [line.partition("\t")[2] for line in listing.splitlines()]

    def _fetch(self, ref: str, *more: str) -> str:
        local = "refs/default" if ref == "HEAD" else ref
        depth = _WHOLE_HISTORY if self._has_whole_history else 1
        self.git(
            *("fetch", "--quiet", "--no-tags", "--update-head-ok", f"--depth={depth}", "--"),
            *(self.origin.location, f"+{ref}:{local}", *more),
        )
        return self.git("rev-parse", "--verify", f"{local}^{{commit}}")

    def _find_in_history(self, name: str) -> str | None:
        # Never fetched by its id: GitHub would hand over a commit from anybody's fork.
        self.fetch_history()
        arguments = ("--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        return self.git("rev-parse", *arguments, ok=(0, 1, 128)) or None


@contextmanager
def peek(origin: Origin, minutes: float) -> Iterator[Source]:
    """For a look at the default branch while planning."""
    with tempfile.TemporaryDirectory(prefix="buildmedic-") as folder:
        yield Source(origin, Path(folder, "history"), Deadline.for_run(minutes))
