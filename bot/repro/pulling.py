"""Gets an image by its name. Unless the operator allows more, it must be one that anybody can."""

import socket
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from fnmatch import fnmatchcase
from ipaddress import ip_address

import docker
import re2
from docker.auth import INDEX_NAME, resolve_repository_name
from docker.errors import APIError, ImageNotFound
from docker.models.images import Image
from docker.utils import parse_repository_tag

from bot.deadline import POLL_SECONDS, Deadline
from bot.errors import Obstacle, quoted
from bot.repro.engine import engine_errors
from bot.repro.toolchains import is_built_in_image
from bot.settings.builds import BuildSettings

_NAME = re2.compile(r"[a-z0-9]+(([.:/]|[_-]+)[a-z0-9]+)*(:\w[\w.-]*)?(@\w+:\w+)?")
# Given no login at all, the SDK and Podman would each look for the operator's.
_ANONYMOUS = {"username": "", "password": ""}


def get_image(
    client: docker.DockerClient, settings: BuildSettings, name: str, deadline: Deadline
) -> Image:
    if not _NAME.fullmatch(name):
        raise Obstacle(f"{quoted(name)} is not the name of an image.")
    if settings.allowed_images:
        if not any(fnmatchcase(name, pattern) for pattern in settings.allowed_images):
            raise Obstacle(f"The image `{name}` is not in `BUILDMEDIC_ALLOWED_IMAGES`.")
    elif not is_built_in_image(name, settings.image_prefix):
        return _public_image(client, name, deadline)
    with engine_errors(f"The image `{name}` is not here, and could not be pulled"):
        return _held(client, name) or _pull(client, name, deadline)


def _public_image(client: docker.DockerClient, name: str, deadline: Deadline) -> Image:
    """It is pulled each time: that the engine holds it doesn't show who may have it."""
    refusal = f"The image `{name}` is neither public nor in `BUILDMEDIC_ALLOWED_IMAGES`"
    with engine_errors(refusal):
        registry, _ = _place(name)
        if registry != INDEX_NAME and not _is_public(registry.partition(":")[0]):
            raise Obstacle(f"{refusal}.")
        # Pulling a namesake would put a stranger's image in the place of the operator's own.
        held = _held(client, name)
        if held and _place(name) not in map(_place, held.attrs.get("RepoDigests") or ()):
            raise Obstacle(f"{refusal}.")
        return _pull(client, name, deadline, _ANONYMOUS)


def _place(name: str) -> tuple[str, str]:
    """The registry, and the repository in it."""
    repository, _ = parse_repository_tag(name.partition("@")[0])
    registry, path = resolve_repository_name(repository)
    return registry, path.removeprefix("library/")


def _is_public(host: str) -> bool:
    return all(ip_address(address[0]).is_global for *_, address in socket.getaddrinfo(host, None))


def _held(client: docker.DockerClient, name: str) -> Image | None:
    with suppress(ImageNotFound):
        return client.images.get(name)
    return None


def _pull(
    client: docker.DockerClient, name: str, deadline: Deadline, login: dict[str, str] | None = None
) -> Image:
    """The SDK can't be interrupted, so a thread does the waiting, and may be left to it."""
    result: Future[Image] = Future()

    def pull() -> None:
        try:
            for event in client.api.pull(name, stream=True, decode=True, auth_config=login):
                deadline.check()
                if "error" in event:
                    raise APIError("failed", explanation=str(event["error"]).strip())
            result.set_result(client.images.get(name))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=pull, daemon=True).start()
    while wait([result], POLL_SECONDS).not_done:
        deadline.check()
    return result.result()
