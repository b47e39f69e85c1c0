"""Keeps the images that buildmedic built or pulled within a disk limit.

Builders have no store and may share an engine, so the record is kept there, as tags:

    buildmedic-pulled:TIME-NAME    buildmedic pulled this image, by the name with that digest
    buildmedic-used:TIME-ID        when a run last used it
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

import docker
import re2
from docker.auth import resolve_repository_name
from docker.errors import APIError
from docker.models.images import Image
from docker.utils import parse_repository_tag

from bot.settings.builds import BuildSettings

WEEK = 7 * 24 * 3600
_HOUR = 3600  # a use is noted no more often
# Podman puts a registry before each name.
_MARK = re2.compile(r"(?:localhost/|[\w.]+/library/)?buildmedic-(derived|pulled|used):(\d+)-(\w+)")


class _Mark(NamedTuple):
    tag: str
    kind: str
    time: int  # a derived image's counts weeks
    key: str


@dataclass(frozen=True)
class _Held:
    attrs: Mapping[str, Any]

    def names(self, kind: str) -> list[str]:
        return [name for name in self.attrs.get(kind) or () if not name.startswith("<none>")]

    def marks(self, *kinds: str) -> list[_Mark]:
        found = filter(None, map(_MARK.fullmatch, self.names("RepoTags")))
        return [_Mark(it[0], it[1], int(it[2]), it[3]) for it in found if it[1] in kinds]

    @property
    def is_ours(self) -> bool:
        """Not once the operator has given it a name of their own."""
        pulled = {mark.key for mark in self.marks("pulled")}
        others = (tag for tag in self.names("RepoTags") if not _MARK.fullmatch(tag))
        return bool(pulled or self.marks("derived")) and all(_key(it) in pulled for it in others)

    @property
    def last_used(self) -> int:
        return max((it.time for it in self.marks("pulled", "used")), default=self.attrs["Created"])

    @property
    def is_outdated(self) -> bool:
        """What was built before last week is never asked for again."""
        weeks = [mark.time for mark in self.marks("derived")]
        return bool(weeks) and max(weeks) < time.time() // WEEK - 1


def is_ours(image: Image) -> bool:
    return _Held(image.attrs).is_ours


def pulled_at(image: Image, name: str) -> int | None:
    """None if it was the operator who put it there."""
    marks = _Held(image.attrs).marks("pulled")
    return max((mark.time for mark in marks if mark.key == _key(name)), default=None)


def note_pull(image: Image, name: str) -> None:
    _renew(image, "pulled", _key(name))


def note_use(image: Image) -> None:
    held = _Held(image.attrs)
    if held.is_ours and all(mark.time < time.time() - _HOUR for mark in held.marks("used")):
        _renew(image, "used", str(image.id)[-24:])


def prune(client: docker.DockerClient, settings: BuildSettings) -> None:
    """Remove what is outdated, and then the least recently used until the rest fits."""
    images = {attrs["Id"]: _Held(attrs) for attrs in client.api.images(all=True)}
    bases = {name: list(_bases(image, images)) for name, image in images.items()}
    named = {name for name, it in images.items() if it.names("RepoTags") + it.names("RepoDigests")}
    sizes = {}  # of our images, less the layers of those that they are built on
    for name, image in images.items():
        if image.is_ours:
            shared = next((images[base].attrs["Size"] for base in bases[name] if base in named), 0)
            sizes[name] = image.attrs["Size"] - shared
    # Between two builds of a run, no container shows that it needs the image.
    idle_since = time.time() - _HOUR - settings.run_minutes * 60
    in_use = {container["ImageID"] for container in client.api.containers(all=True)}
    idle = {name for name in sizes.keys() - in_use if images[name].last_used < idle_since}

    while True:
        is_full = sum(sizes.values()) > settings.images_mb * 2**20
        needed = {base for name in named for base in bases[name]}
        spare = [name for name in idle - needed if is_full or images[name].is_outdated]
        if not spare:
            return
        name = min(spare, key=lambda it: (not images[it].is_outdated, images[it].last_used))
        _remove(client, images[name])
        idle.remove(name)
        named.remove(name)
        del sizes[name]


def _bases(image: _Held, images: Mapping[str, _Held]) -> Iterator[str]:
    while (parent := _full_id(image.attrs.get("ParentId") or "")) in images:
        yield parent
        image = images[parent]


def _full_id(name: str) -> str:
    return f"sha256:{name.removeprefix('sha256:')}"  # Podman leaves the prefix out


def _remove(client: docker.DockerClient, image: _Held) -> None:
    """Name by name and never by force, so the engine keeps what has just come into use."""
    tags = sorted(image.names("RepoTags"), key=lambda tag: bool(_MARK.fullmatch(tag)))
    for name in (*image.names("RepoDigests"), *tags):
        with suppress(APIError):
            client.api.remove_image(name)


def _renew(image: Image, kind: str, key: str) -> None:
    assert image.client
    version = f"{int(time.time())}-{key}"
    with suppress(APIError):  # another builder may be doing the same
        image.tag(f"buildmedic-{kind}", version)
        for mark in _Held(image.attrs).marks(kind):
            if mark.key == key and not mark.tag.endswith(version):
                image.client.api.remove_image(mark.tag)
        image.reload()


def _key(name: str) -> str:
    """The same however an engine spells the name."""
    repository, version = parse_repository_tag(name)
    registry, path = resolve_repository_name(repository)
    full = f"{registry}/{path.removeprefix('library/')}:{version or 'latest'}"
    return sha256(full.encode()).hexdigest()[:24]
