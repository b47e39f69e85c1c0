"""Gets the image for a recipe: pulled or built, and with its packages, before any source enters."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from docker.errors import ImageNotFound
from docker.models.images import Image

from bot.deadline import Deadline
from bot.records.repro import Recipe
from bot.repro.dockerfile import Dockerfile
from bot.repro.engine import engine_errors
from bot.repro.pulling import get_image
from bot.repro.sandbox import Sandbox
from bot.repro.stages import Stages
from bot.repro.workshop import Workshop

# What buildmedic builds is tagged with its week, so that packages never get much older than that.
_REPOSITORY = "buildmedic-derived"
_WEEK = 7 * 24 * 3600

Log = Callable[[str], None]


@dataclass(frozen=True)
class Images:
    """For one run."""

    sandbox: Sandbox
    network: bool  # whether the repository's own files may be where the network is
    _named: dict[str, Image] = field(default_factory=dict)

    def named(self, name: str, deadline: Deadline) -> Image:
        if name not in self._named:
            client, settings = self.sandbox.engine.client, self.sandbox.settings
            self._named[name] = get_image(client, settings, name, deadline)
        return self._named[name]

    def from_dockerfile(
        self, text: str, key: str, pack_context: Callable[[], Path], deadline: Deadline, log: Log
    ) -> Image:
        """`key` changes whenever anything in the context does."""
        dockerfile = Dockerfile.parse(text)
        # Before the cache, which may hold what was made of an image that is no longer allowed.
        bases = {name: self.named(name, deadline) for name in dockerfile.images}
        key += "".join(str(base.id) for base in bases.values())
        tags = [_tag(f"{key} {place}") for place in range(len(dockerfile.stages))]
        failure = "The Dockerfile could not be built"
        workshop = Workshop(self.sandbox, deadline, log, failure, self.network)
        with engine_errors(failure):
            cached = self._cached(tags[-1])
            return cached or Stages(dockerfile, bases, pack_context(), workshop, tags).build()

    def with_packages(self, base: Image, recipe: Recipe, deadline: Deadline, log: Log) -> Image:
        if not recipe.root_steps:
            return base
        tag = _tag(repr((base.id, recipe.root_steps)))
        failure = "The recipe's packages and tools could not be installed"
        network = self.network or not recipe.dockerfile  # a named image holds no private file
        with engine_errors(failure):
            if cached := self._cached(tag):
                return cached
            with Workshop(self.sandbox, deadline, log, failure, network).layer_on(base) as layer:
                for step in recipe.root_steps:
                    layer.run(step, ["sh", "-c", step], env={"DEBIAN_FRONTEND": "noninteractive"})
                return layer.commit(tag, {})

    def _cached(self, tag: str) -> Image | None:
        with suppress(ImageNotFound):
            return self.sandbox.engine.client.images.get(tag)
        return None


def digest_of(image: Image) -> str:
    """The registry's digest, by which anybody can pull it; for a local image, its id."""
    digests = image.attrs.get("RepoDigests") or [image.id]
    return str(digests[0]).rpartition("@")[2]


def _tag(key: str) -> str:
    return f"{_REPOSITORY}:{int(time.time() // _WEEK)}-{sha256(key.encode()).hexdigest()[:32]}"
