"""Packs one commit as a tar file: a fresh shallow clone with no remote, hook or credential."""

import tarfile
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import re2

from bot.errors import Obstacle
from bot.git.process import Git, GitError
from bot.git.tree import declared_urls
from bot.repro.source import Origin, Source

MAX_SUBMODULES = 500
_BLOCK = 4096  # what even an empty file is counted as
_SSH_URL = re2.compile(r"^(?:ssh://git@|git://|git@)([\w.-]+)[:/]")
_PLAIN_URL = re2.compile(r"https?://[\w.-]+(:\d+)?/[\w.~/+-]+")


def submodule_url(given: str, parent: str, hosts: tuple[str, ...]) -> str | None:
    """Where to fetch from, if that is the parent's own server or one that the operator lists."""
    url = str(_SSH_URL.sub(r"https://\1/", given))
    if url.startswith(("./", "../")):
        url = urljoin(parent.rstrip("/") + "/", url)
    if not _PLAIN_URL.fullmatch(url):
        return None
    server = urlsplit(url)[:2]
    allowed = [urlsplit(parent)[:2], *(("https", host) for host in hosts)]
    return url if server in allowed else None


@dataclass
class Checkout:
    source: Source
    max_mb: int
    submodule_hosts: tuple[str, ...]
    left_out: list[str] = field(default_factory=list)  # the paths of submodules not fetched
    _bytes: int = 0
    _submodules: int = 0

    def pack(self, commit: str, archive: Path, *, submodules: bool, folder: str = ".") -> None:
        with tempfile.TemporaryDirectory(dir=archive.parent) as name:
            tree = Path(name).resolve()
            tags = self.source.git("tag", "--points-at", commit, "--format=%(refname)").split()
            git = self._clone(str(self.source.git.folder), commit, tree, tags)
            if submodules:
                self._add_submodules(git, commit, self.source.origin, tree)
            if not _is_real_folder(tree / folder):
                raise Obstacle(f"The repository has no folder `{folder}`.")
            _write_tar(tree / folder, archive)

    def _clone(self, location: str, commit: str, tree: Path, tags: list[str]) -> Git:
        git = Git(tree, self.source.git.deadline, {"http.followRedirects": "false"})
        git("init", "--quiet", "--template=")
        git(
            *("fetch", "--quiet", "--depth=1", "--no-tags", "--no-write-fetch-head", "--"),
            *(location, commit, *(f"{tag}:{tag}" for tag in tags)),
        )
        # A tiny repository can unfold to terabytes, so measure it first.
        self._bytes += sum(_BLOCK + size for _, _, size, _ in _entries(git, commit))
        if self._bytes > self.max_mb * 2**20:
            raise Obstacle(f"The source is larger than the disk limit of {self.max_mb} MB.")
        git("checkout", "--quiet", "--detach", commit)
        return git

    def _add_submodules(self, git: Git, commit: str, parent: Origin, root: Path) -> None:
        urls = _declared_urls(git, commit)
        for kind, pinned, _, path in _entries(git, commit):
            if kind != "commit":
                continue
            self._submodules += 1
            if self._submodules > MAX_SUBMODULES:
                raise Obstacle(f"The repository has more than {MAX_SUBMODULES} submodules.")
            tree = git.folder / path
            origin = self._origin_of(path, urls.get(path, ""), parent)
            if origin and _is_real_folder(tree):
                try:
                    child = self._clone(origin.location, pinned, tree, [])
                    self._add_submodules(child, pinned, origin, root)
                    continue
                except GitError:
                    pass  # the build may well do without it
            self.left_out.append(str(tree.relative_to(root)))

    def _origin_of(self, path: str, url: str, parent: Origin) -> Origin | None:
        # In a local clone, a submodule that its owner has checked out is part of what they gave.
        own = parent.folder and parent.folder / path
        if own and _is_real_folder(own) and (own / ".git").exists():
            return Origin(str(own))
        allowed = submodule_url(url, parent.location, self.submodule_hosts)
        return Origin(allowed) if allowed else None


def _entries(git: Git, commit: str) -> Iterator[tuple[str, str, int, str]]:
    """The type, id, size and path of everything in a commit."""
    for entry in filter(None, git("ls-tree", "-r", "-l", "-z", commit).split("\0")):
        facts, _, path = entry.partition("\t")
        _, kind, name, size = facts.split()
        yield kind, name, int(size) if size.isdigit() else 0, path


def _declared_urls(git: Git, commit: str) -> dict[str, str]:
    """By path. `git submodule` is never run, so nothing else in .gitmodules has any effect."""
    listing = git("config", "--blob", f"{commit}:.gitmodules", "--list", "-z", ok=(0, 1, 128))
    return declared_urls(listing)


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and path.resolve() == path


def _write_tar(tree: Path, archive: Path) -> None:
    now = int(time.time())

    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        # With one time for all, make regenerates nothing that is checked in.
        member.mtime, member.uid, member.gid, member.uname, member.gname = now, 0, 0, "", ""
        return member

    with tarfile.open(archive, "w") as tar:
        for entry in sorted(tree.iterdir()):
            tar.add(entry, entry.name, filter=anonymous)
