"""Packs one commit as a tar file: a fresh shallow clone with no remote, hook or credential."""

import os
import shutil
import tarfile
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import re2

from bot.errors import Obstacle, quoted
from bot.git.process import Git, GitError
from bot.git.tree import declared_urls
from bot.repro.sources.patches import apply_patch
from bot.repro.sources.source import Origin, Source, borrow_objects, set_refs

MAX_SUBMODULES = 500
_BLOCK = 4096  # what even an empty file is counted as
_MOST_NAMED = 5
_PATCHED_BYTES = 16 * 2**20  # room for what a patch and `export-subst` add
_ASKS_GIT = "git.*describe|setuptools.scm|hatch-vcs|versioneer|dunamai|vcs_tag"
_ASKS_ARCHIVE = "Format:.*%.describe"
_USERS_CONFIG = ("HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL")
_PATH_KEY = re2.compile(r"submodule\.(.+)\.path")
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
    is_local: bool = False  # the user's own git config may then name clones of the submodules
    left_out: list[str] = field(default_factory=list)  # the paths of submodules not fetched
    emptied: list[str] = field(default_factory=list)  # those of files that a partial clone lacks
    lent_tag: str | None = None  # an earlier commit's, which `git describe` gives for this one
    _bytes: int = 0
    _submodules: int = 0

    @property
    def differences(self) -> Iterator[str]:
        for path in map(quoted, self.left_out[:_MOST_NAMED]):
            yield f"The submodule {path} is left out: its host is not allowed, or didn't answer."
        for path in map(quoted, self.emptied[:_MOST_NAMED]):
            yield f"The file {path} is empty, since the given clone lacks its content."
        if self.lent_tag:
            yield "The build sees no history, so `git describe` gives it the nearest tag's name."

    def pack(
        self,
        commit: str,
        archive: Path,
        *,
        submodules: bool,
        folder: str = ".",
        patch: str = "",
        is_archive: bool = False,
    ) -> None:
        """`is_archive` gives what a download holds: no `.git`, and never any submodule's files."""
        with tempfile.TemporaryDirectory(dir=archive.parent) as name:
            tree = Path(name).resolve()
            git = self._clone(Origin(str(self.source.git.folder)), commit, tree, tree)
            self._add_tags(git, commit, _ASKS_ARCHIVE if is_archive else _ASKS_GIT)
            if submodules and not is_archive:
                self._add_submodules(git, commit, self.source.origin, tree)
            if patch:
                apply_patch(git, patch, to_index=is_archive)
            if not _is_real_folder(tree / folder):
                raise Obstacle(f"The repository has no folder `{folder}`.")
            if is_archive:
                self._export(replace(git, folder=tree / folder), archive)
            else:
                _write_tar(tree / folder, archive)

    def _clone(self, origin: Origin, commit: str, tree: Path, root: Path) -> Git:
        git = Git(tree, self.source.git.deadline, {"http.followRedirects": "false"})
        git("init", "--quiet", "--template=")
        if origin.folder:
            loan = borrow_objects(git, origin.folder)
            (tree / ".git" / "shallow").write_text(f"{commit}\n")
        else:
            _fetch(git, origin.location, commit)
        entries = list(_entries(git, commit))
        # A tiny repository can unfold to terabytes, so measure it first.
        self._bytes += sum(_BLOCK + (entry.size or 0) for entry in entries)
        if self._bytes > self.max_mb * 2**20:
            raise self._too_large()
        set_refs(git, {"HEAD": commit})
        if origin.folder:  # a fetch would refuse a commit of which a partial clone lacks a file
            options = ("--quiet", "--all", "--window=0", "--missing=allow-any")
            git("pack-objects", *options, ".git/objects/pack/pack")
            loan.unlink()
        git("read-tree", commit)
        if lacking := [it for it in entries if it.kind == "blob" and it.size is None]:
            empty = git("hash-object", "-w", "--stdin")
            listing = "".join(f"100644 {empty}\t{entry.path}\0" for entry in lacking)
            git("update-index", "-z", "--index-info", stdin=os.fsencode(listing))
            self.emptied += [str((tree / entry.path).relative_to(root)) for entry in lacking]
        git("checkout-index", "--all", "--index")
        return git

    def _add_tags(self, git: Git, commit: str, asks_for_one: str) -> None:
        """Projects take their version from `git describe`, which fails without a tag."""
        source = self.source
        # The nearest tag costs the whole history, so it is looked for only where it may be used.
        is_wanted = git("grep", "-I", "-i", "-E", "--name-only", "-e", asks_for_one, ok=(0, 1))
        nearest = source.nearest_tag(commit) if is_wanted else None
        own = source.git("tag", "--points-at", commit).split()
        self.lent_tag = None if nearest in own else nearest
        for tag in own:
            git("tag", "--", tag, commit, ok=(0, 128))  # git refuses some names that it fetches
        if nearest:
            git("tag", "--force", "--message=Release", "--", nearest, commit, ok=(0, 128))

    def _add_submodules(self, git: Git, commit: str, parent: Origin, root: Path) -> None:
        # `git submodule` is never run, so nothing else in .gitmodules has any effect.
        listing = git("config", "--blob", f"{commit}:.gitmodules", "--list", "-z", ok=(0, 1, 128))
        urls, fetched = declared_urls(listing), set()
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
                    child = self._clone(origin, pinned, tree, root)
                    self._add_submodules(child, pinned, origin, root)
                    fetched.add(path)
                    continue
                except GitError:  # the build may well do without it
                    shutil.rmtree(tree)
                    tree.mkdir()
            self.left_out.append(str(tree.relative_to(root)))
        # As `git submodule init` does, or the build's `git submodule status` calls them missing.
        for key, _, path in (entry.partition("\n") for entry in listing.split("\0")):
            if path in fetched and (name := _PATH_KEY.fullmatch(key)):
                git("config", "--", f"submodule.{name[1]}.url", urls[path])

    def _origin_of(self, path: str, url: str, parent: Origin) -> Origin | None:
        # In a local clone, a submodule that its owner has checked out is part of what they gave.
        own = parent.folder and parent.folder / path
        if own and _is_real_folder(own) and (own / ".git").exists():
            return Origin(str(own))
        if self.is_local and (clone := self._users_clone_of(url)):
            return clone
        allowed = submodule_url(url, parent.location, self.submodule_hosts)
        return Origin(allowed) if allowed else None

    def _users_clone_of(self, url: str) -> Origin | None:
        """The folder that `url.<base>.insteadOf` in the user's git config puts in its place."""
        if not _PLAIN_URL.fullmatch(_SSH_URL.sub(r"https://\1/", url)) or ".." in url:
            return None
        config = {name: os.environ[name] for name in _USERS_CONFIG if name in os.environ}
        git = replace(self.source.git, environment=config)
        place = git("ls-remote", "--get-url", "--", url).removeprefix("file://")
        for clone in map(Origin, (place, place.removesuffix(".git"), f"{place}.git")):
            if clone.folder and clone.has_history:
                return clone
        return None

    def _export(self, git: Git, archive: Path) -> None:
        """Only `git archive` knows what `export-ignore` and `export-subst` make of a tree."""
        if git("diff-index", "--cached", "--name-only", "HEAD"):
            git("commit", "--quiet", "--message=Patch")
        limit = min(2 * self._bytes + _PATCHED_BYTES, self.max_mb * 2**20)
        content = git.first_bytes(limit, "archive", "HEAD")
        if len(content) == limit:
            raise self._too_large()
        archive.write_bytes(content)

    def _too_large(self) -> Obstacle:
        return Obstacle(f"The source is larger than the disk limit of {self.max_mb} MB.")


def _fetch(git: Git, url: str, commit: str) -> None:
    fetch = ("fetch", "--quiet", "--depth=1", "--no-tags", "--no-write-fetch-head", "--")
    try:
        git(*fetch, url, commit)
    except GitError:
        if url.endswith(".git"):
            raise
        git(*fetch, f"{url.rstrip('/')}.git", commit)  # GitLab redirects there, and we don't follow


class _Entry(NamedTuple):
    kind: str
    id: str
    size: int | None  # None for a submodule, and for a file whose content is missing
    path: str


def _entries(git: Git, commit: str) -> Iterator[_Entry]:
    for entry in filter(None, git("ls-tree", "-r", "-l", "-z", commit).split("\0")):
        facts, _, path = entry.partition("\t")
        _, kind, name, size = facts.split()
        yield _Entry(kind, name, int(size) if size.isdigit() else None, path)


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
