"""Gets the image for a recipe: pulled or built, and with its packages, before any source enters."""

import io
import json
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from typing import Any

import docker
from docker.errors import APIError, ImageNotFound
from docker.models.images import Image

from bot.deadline import POLL_SECONDS, Deadline
from bot.errors import Obstacle
from bot.records.repro import Recipe
from bot.repro.engine import engine_errors
from bot.settings.builds import BuildSettings

# What buildmedic builds is tagged with its week, so that packages never get much older than that.
_REPOSITORY = "buildmedic-derived"
_WEEK = 7 * 24 * 3600

Events = Iterator[dict[str, Any]]


@dataclass(frozen=True)
class Images:
    client: docker.DockerClient
    settings: BuildSettings
    log: Callable[[str], None]

    def named(self, name: str, deadline: Deadline) -> Image:
        if not any(fnmatchcase(name, pattern) for pattern in self.settings.allowed_images):
            raise Obstacle(f"The image `{name}` is not in `BUILDMEDIC_ALLOWED_IMAGES`.")
        missing = f"The image `{name}` is not here, and could not be pulled"
        with engine_errors(missing):
            with suppress(ImageNotFound):
                return self.client.images.get(name)
            self._follow(lambda: self.client.api.pull(name, stream=True, decode=True), deadline)
            return self.client.images.get(name)

    def from_dockerfile(
        self, name: str, key: str, pack_context: Callable[[], Path], deadline: Deadline
    ) -> Image:
        """`key` changes whenever anything in the context does."""
        if not self.settings.dockerfiles:
            raise Obstacle("The operator has turned Dockerfiles off. Name an `image` instead.")
        with engine_errors(f"`{name}` could not be built"):
            if image := self._cached(key):
                return image
            with pack_context().open("rb") as context:
                return self._build(
                    key, deadline, fileobj=context, custom_context=True, dockerfile=name
                )

    def with_packages(self, base: Image, recipe: Recipe, deadline: Deadline) -> Image:
        if not recipe.root_steps:
            return base
        steps = [f"RUN {json.dumps(['sh', '-c', step])}" for step in recipe.root_steps]
        text = "\n".join(
            [f"FROM {base.id}", "USER 0", "ARG DEBIAN_FRONTEND=noninteractive", *steps]
        )
        with engine_errors("The recipe's packages and tools could not be installed"):
            dockerfile = io.BytesIO(text.encode())
            return self._cached(text) or self._build(text, deadline, fileobj=dockerfile)

    def _cached(self, key: str) -> Image | None:
        with suppress(ImageNotFound):
            return self.client.images.get(_tag(key))
        return None

    def _build(self, key: str, deadline: Deadline, **context: Any) -> Image:
        memory = self.settings.build_memory_mb * 2**20
        options: dict[str, Any] = context | {
            "tag": _tag(key),
            "network_mode": self.settings.image_network,
            "container_limits": {"memory": memory, "memswap": memory},
            "timeout": int(deadline.seconds_left) + 1,
            "nocache": True,
            "forcerm": True,
            "use_config_proxy": False,
        }
        self._follow(lambda: self.client.api.build(decode=True, rm=True, **options), deadline)
        return self.client.images.get(_tag(key))

    def _follow(self, request: Callable[[], Events], deadline: Deadline) -> None:
        """The SDK can't be interrupted, so a thread does the waiting, and may be left to it."""
        result: Future[None] = Future()

        def read() -> None:
            try:
                self._read(request(), deadline)
                result.set_result(None)
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=read, daemon=True).start()
        while wait([result], POLL_SECONDS).not_done:
            deadline.check()
        result.result()

    def _read(self, events: Events, deadline: Deadline) -> None:
        printed = 0
        for event in events:
            deadline.check()
            if "error" in event:
                raise APIError("failed", explanation=str(event["error"]).strip())
            text = event.get("stream", "")
            self.log(text)
            printed += len(text)
            if printed > self.settings.build_log_mb * 2**20:
                raise Obstacle("Building the image was stopped at the log limit.")


def digest_of(image: Image) -> str:
    """The registry's digest, by which anybody can pull it; for a local image, its id."""
    digests = image.attrs.get("RepoDigests") or [image.id]
    return str(digests[0]).rpartition("@")[2]


def prune(client: docker.DockerClient) -> None:
    """Remove the images that were built before last week."""
    for image in client.images.list(filters={"reference": f"*{_REPOSITORY}"}):
        for tag in image.tags:
            week = tag.partition(f"{_REPOSITORY}:")[2].partition("-")[0]
            if week.isdigit() and int(week) < time.time() // _WEEK - 1:
                with suppress(APIError):
                    client.images.remove(tag)


def _tag(key: str) -> str:
    return f"{_REPOSITORY}:{int(time.time() // _WEEK)}-{sha256(key.encode()).hexdigest()[:32]}"
