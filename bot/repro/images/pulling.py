"""Gets an image by its name. Unless the operator allows more, it must be one that anybody can."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from fnmatch import fnmatchcase

import docker
import re2
from docker.errors import APIError, ImageNotFound
from docker.models.images import Image

from bot.deadline import POLL_SECONDS, Deadline
from bot.errors import Obstacle, quoted
from bot.repro.containers.engine import engine_errors
from bot.repro.containers.pruning import WEEK, is_ours, note_pull, pulled_at
from bot.repro.images.public import public_reference
from bot.repro.machines import is_built_in_image
from bot.settings.builds import BuildSettings

_NAME = re2.compile(r"[a-z0-9]+(([./]|[_-]+|:\d{1,5}/)[a-z0-9]+)*(:\w[\w.-]*)?(@\w+:\w+)?")


def get_image(
    client: docker.DockerClient, settings: BuildSettings, name: str, deadline: Deadline
) -> Image:
    if not _NAME.fullmatch(name):
        raise Obstacle(f"{quoted(name)} is not the name of an image.")
    patterns = settings.allowed_images
    if patterns and not any(fnmatchcase(name, pattern) for pattern in patterns):
        raise Obstacle(f"The image `{name}` is not in `BUILDMEDIC_ALLOWED_IMAGES`.")

    def get() -> Image:
        reference = name
        if not (patterns or is_built_in_image(name, settings.image_prefix)):
            # Each time: that the engine holds an image doesn't show who may have it.
            with engine_errors(f"`{name}` is neither public nor in `BUILDMEDIC_ALLOWED_IMAGES`"):
                reference = public_reference(name)
        with engine_errors(f"The image `{name}` is not here, and could not be pulled"):
            return _held_or_pulled(client, reference, deadline)

    return _waited_for(get, deadline)


def _held_or_pulled(client: docker.DockerClient, name: str, deadline: Deadline) -> Image:
    try:
        held = client.images.get(name)
    except ImageNotFound:
        return _pulled(client, name, deadline)
    # A tag such as `rust:1` moves on. An image that the operator put there stays as it is.
    if "@" not in name and (pulled := pulled_at(held, name)) and pulled < time.time() - WEEK:
        with suppress(APIError):
            return _pulled(client, name, deadline)
    return held


def _pulled(client: docker.DockerClient, name: str, deadline: Deadline) -> Image:
    before = {attrs["Id"]: client.images.prepare_model(attrs) for attrs in client.api.images()}
    for event in client.api.pull(name, stream=True, decode=True):
        deadline.check()
        if "error" in event:
            raise APIError("failed", explanation=str(event["error"]).strip())
    image = client.images.get(name)
    if image.id not in before or is_ours(before[image.id]):
        note_pull(image, name)
    return image


def _waited_for(get: Callable[[], Image], deadline: Deadline) -> Image:
    """The SDK can't be interrupted, so a thread does the waiting, and may be left to it."""
    result: Future[Image] = Future()

    def work() -> None:
        try:
            result.set_result(get())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    while wait([result], POLL_SECONDS).not_done:
        deadline.check()
    return result.result()
