"""Reads config files from GitHub. A broken or unreadable file never replaces a good one.

A base is found by the name that it has today, and then read by its repository's id.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from bot import config
from bot.config.chain import SHARED, Base, ConfigFile
from bot.config.inheritance import Reference
from bot.github.client import Client
from bot.github.errors import NotFound
from bot.github.files import File, names_in, read_file
from bot.github.repos import find_repo
from bot.records.tracker import Repo

log = logging.getLogger(__name__)
Known = TypeVar("Known", bound=ConfigFile)

LARGEST_READ = 5_000_000  # far more than is valid, to learn what an oversized file asks for
MOST_BASES = 5
_NOT_FOUND = "can't be found; if it is private, buildmedic needs access to it"
_FOREIGN = "belongs to another owner"


def read_own(client: Client, repo: Repo, known: ConfigFile) -> ConfigFile:
    """Raises when it can't be read, unless a copy is stored that no push has outdated."""
    try:
        return _read(client, repo, known) or ConfigFile()
    except client.refusals as error:
        if not known.etag:
            raise
        log.warning("can't read the config of %s: %s", repo.name, error)
        return known


def read_bases(
    client: Client,
    repo: Repo,
    own: ConfigFile,
    known: Sequence[Base] = (),
    shared_is_there: bool = False,
) -> tuple[Base, ...]:
    """The nearest first. `shared_is_there` says that the App is installed on `OWNER/.github`."""
    bases: list[Base] = []
    visited = {(repo.id, own.path)}
    copies = {base.reference: base for base in known}
    if not own.exists:
        shared = _read_shared(client, repo, copies.get(SHARED), shared_is_there)
        bases += [shared] if shared else []
        visited |= {(base.base_id, base.path) for base in bases}
    while (last := (bases[-1] if bases else own).config) and (reference := last.extends):
        if len(bases) == MOST_BASES:
            return (*bases, Base(reference=reference, obstacle=f"is over {MOST_BASES} bases away"))
        copy = copies.get(reference, Base(reference=reference))
        base = _read_base(client, repo, copy) or _kept(copy, _NOT_FOUND)
        if base.base_id and (base.base_id, base.path) in visited:
            base = Base(reference=reference, obstacle="leads in a circle")
        visited.add((base.base_id, base.path))
        bases.append(base)
    return tuple(bases)


def _read_shared(client: Client, repo: Repo, known: Base | None, is_there: bool) -> Base | None:
    """Most owners have none. So a 404 counts at once, unless there is reason to doubt it."""
    if repo.name.partition("/")[2].lower() == SHARED:
        return None
    if known and known.base_id:
        return _read_base(client, repo, known)
    try:
        home = find_repo(client, f"{owner_of(repo)}/{SHARED}")
    except NotFound:
        if is_there:
            raise
        return None
    return _read_in(client, home, Base()) if owner_of(home) == owner_of(repo) else None


def _read_base(client: Client, repo: Repo, known: Base) -> Base | None:
    """None if its repository is there, and surely has no such file."""
    wanted, owner = Reference.parse(known.reference), owner_of(repo)
    if (wanted.owner or owner).lower() != owner:
        return Base(reference=known.reference, obstacle=_FOREIGN)
    try:
        home = find_repo(client, f"{owner}/{wanted.repo}")
        if owner_of(home) != owner:  # it was transferred, and its old name still leads there
            return _kept(known, _FOREIGN)
        if home.id != known.base_id:
            known = Base(reference=known.reference, obstacle=known.obstacle)
        return _read_in(client, home, known, wanted.path)
    except NotFound:
        if client.can_wait and not known.obstacle:  # what was missing before isn't waited for
            raise
        return _kept(known, _NOT_FOUND)
    except client.refusals as error:
        if not known.etag:
            raise
        log.warning("can't read %s for %s: %s", known.reference, repo.name, error)
        return replace(known, private=True)


def _read_in(client: Client, home: Repo, known: Base, path: str | None = None) -> Base | None:
    known = replace(known, base_id=home.id, name=home.name, private=home.private, obstacle="")
    return _read(client, home, known, path)


def _kept(known: Base, obstacle: str) -> Base:
    """What can't be seen any more may have become private."""
    return replace(known, private=True, obstacle=obstacle)


def _read(client: Client, repo: Repo, known: Known, path: str | None = None) -> Known | None:
    """A 404 may pass, so only a listing that lacks the usual file shows that there is none."""

    def read(path: str) -> Known | None:
        copy = File(known.source, known.etag) if path == known.path else None
        if (file := read_file(client, repo, path, known=copy, largest=LARGEST_READ)) is None:
            return None
        seen = replace(known, source=file.content, etag=file.etag, path=path)
        return seen if seen.problems else replace(seen, last_good=seen.source)

    if path:
        return read(path)
    if known.exists:
        with suppress(NotFound):
            return read(config.PATH)
    listed = {f"{config.FOLDER}/{name}" for name in names_in(client, repo, config.FOLDER)}
    return next((read(path) for path in config.PATHS if path in listed), None)


def owner_of(repo: Repo) -> str:
    return repo.name.partition("/")[0].lower()
