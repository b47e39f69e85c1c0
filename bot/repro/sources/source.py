"""The project's history, fetched outside the sandbox into a bare repository of our own."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from bot.deadline import Deadline
from bot.errors import Obstacle
from bot.git.process import Git, GitError, authorization
from bot.git.tree import MAX_FILE
from bot.records.repro import Revision
from bot.repro.errors import BadRequest

MAX_CHANGE_BYTES = 100_000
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
        if origin.folder and origin.has_history:
            borrow_objects(self.git, origin.folder)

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
        if self.origin.has_history and not self._has_whole_history:
            self._fetch("HEAD", with_history=True)
            self._has_whole_history = True
            self.git("update-ref", "--no-deref", "HEAD", self.head)

    def is_own(self, commit: str) -> bool:
        """Whether a branch or a tag holds it, and not only a pull request."""
        return not self.git("rev-list", "-1", commit, "--not", self.head, "--branches", "--tags")

    def nearest_tag(self, commit: str) -> str | None:
        with suppress(GitError):  # the token may have expired, and a build may do without a tag
            self.fetch_history()
        options = ("--tags", "--abbrev=0", "--match=*[0-9]*")
        return self.git("describe", *options, commit, ok=(0, 128)) or None

    def change_of(self, commit: str) -> str:
        """What a commit changes, as a diff. For a pull request's head, what all of it changes."""
        self.fetch_history()
        diff = self.git.first_bytes(
            MAX_CHANGE_BYTES + 1,
            *("diff-tree", "--patch", "--find-renames", "--ignore-submodules"),
            *(self._start_of_change(commit), commit),
        )
        if len(diff) > MAX_CHANGE_BYTES:
            raise Obstacle(f"The change is larger than {MAX_CHANGE_BYTES // 1000} kB.")
        return diff.decode(errors="replace")

    def read(self, path: str) -> bytes:
        """A text file of the default branch; empty when there is none."""
        return self.read_at(self.head, path)

    def read_at(self, commit: str, path: str) -> bytes:
        """A commit's file, byte for byte; empty when it has none, or only a huge one."""
        if "\0" in path:
            return b""
        name = f"{commit}:{path}"
        content = self.git.first_bytes(MAX_FILE, "cat-file", "blob", name, ok=(0, 128))
        return content if len(content) < MAX_FILE else b""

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
    def _refs(self) -> dict[str, str]:
        """The origin's, with their ids."""
        lines = self.git("ls-remote", "--", self.origin.location).splitlines()
        pairs = (line.partition("\t") for line in lines if not line.endswith("^{}"))
        return {ref: name for name, _, ref in pairs}

    def _fetch(self, ref: str, *, with_history: bool = False) -> str:
        local = "refs/default" if ref == "HEAD" else ref
        groups = ("refs/heads/", "refs/tags/") if with_history else ()
        if self.origin.folder:  # its objects are borrowed, so only the names are missing
            if ref not in self._refs:
                raise Obstacle("The source has no commit yet.")
            names = {name: to for name, to in self._refs.items() if name.startswith(groups)}
            set_refs(self.git, names | {local: self._refs[ref]})
        else:
            depth = _WHOLE_HISTORY if with_history or self._has_whole_history else 1
            self.git(
                *("fetch", "--quiet", "--no-tags", "--update-head-ok", f"--depth={depth}", "--"),
                *(self.origin.location, f"+{ref}:{local}", *(f"+{it}*:{it}*" for it in groups)),
            )
        return self.git("rev-parse", "--verify", f"{local}^{{commit}}")

    def _find_in_history(self, name: str) -> str | None:
        # Never fetched by its id: GitHub would hand over a commit from anybody's fork.
        self.fetch_history()
        arguments = ("--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        commit = self.git("rev-parse", *arguments, ok=(0, 1, 128))
        return commit if commit and self.is_own(commit) else None

    def _start_of_change(self, commit: str) -> str:
        git = self.git
        if not self.is_own(commit):
            branches = git("rev-parse", "--branches").split()
            if fork := git("merge-base", commit, self.head, *branches, ok=(0, 1)):
                return fork
        elif git("for-each-ref", "--points-at", commit, "refs/pull"):  # it has been merged
            later = ("--ancestry-path", f"^{commit}", self.head, "--branches")
            for merge in git("rev-list", "--merges", "--parents", "--reverse", *later).splitlines():
                _, target, *merged = merge.split()
                if commit in merged and (fork := git("merge-base", commit, target, ok=(0, 1))):
                    return fork
        if parent := git("rev-parse", "--verify", "--quiet", f"{commit}^", ok=(0, 1)):
            return parent
        raise Obstacle("The commit has no parent to compare it with.")


def borrow_objects(git: Git, lender: Path) -> Path:
    """Let a repository read a local one's objects in place. Returns the file that says so."""
    # Named outright, so that git looks in none of the folders above.
    place = {"GIT_DIR": ".git" if (lender / ".git").exists() else "."}
    theirs = lender / Git(lender, git.deadline, environment=place)("rev-parse", "--git-common-dir")
    ours = git.folder / git("rev-parse", "--git-dir")
    if (theirs / "shallow").exists():
        shutil.copyfile(theirs / "shallow", ours / "shallow")
    alternates = ours / "objects" / "info" / "alternates"
    alternates.write_bytes(bytes(theirs / "objects") + b"\n")
    return alternates


def set_refs(git: Git, refs: Mapping[str, str]) -> None:
    updates = "".join(f"update {name} {to}\n" for name, to in refs.items())
    git("update-ref", "--no-deref", "--stdin", stdin=os.fsencode(updates))


@contextmanager
def peek(origin: Origin, minutes: float) -> Iterator[Source]:
    """For a look at the default branch while planning."""
    with tempfile.TemporaryDirectory(prefix="buildmedic-") as folder:
        yield Source(origin, Path(folder, "history"), Deadline.for_run(minutes))
