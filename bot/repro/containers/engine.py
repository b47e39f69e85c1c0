"""The container engine, and containers that live only as long as our connection to them."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast
from uuid import uuid4

import docker
from docker.errors import APIError, DockerException
from docker.models.containers import Container
from docker.types import LogConfig
from docker.utils.socket import SocketError, frames_iter_no_tty

from bot.deadline import Deadline
from bot.errors import NoEngine, Obstacle, quoted
from classifiers.reading.redaction import redact

RUN_LABEL = "buildmedic.run"
EXPIRY_LABEL = "buildmedic.expires"
NOBODY = "65534:65534"
STDOUT = 1
_GRACE_SECONDS = 60
_API_SECONDS = 300
_DEFAULTS: dict[str, Any] = {
    "entrypoint": ["true"],
    "user": NOBODY,
    "security_opt": ["no-new-privileges"],
    "read_only": True,
    "network_mode": "none",
}


def connect(timeout: int = _API_SECONDS) -> docker.DockerClient:
    """The engine at DOCKER_HOST. Asking for its API version shows whether it is there."""
    try:
        return docker.from_env(timeout=timeout)
    except DockerException as error:
        raise NoEngine(
            "No container engine answers. The operator must start Docker or Podman and point "
            "`DOCKER_HOST` at it, or run `buildmedic builder` on a machine that has one."
        ) from error


@contextmanager
def engine_errors(step: str) -> Iterator[None]:
    try:
        yield
    except (DockerException, SocketError, OSError) as error:
        detail = error.explanation if isinstance(error, APIError) else None
        raise Obstacle(f"{step}: {quoted(redact(str(detail or error)))}") from error


def sweep(client: docker.DockerClient, run: str | None = None) -> None:
    """Remove what is left of this run, and of any run that should have ended by now."""

    def is_left_over(labels: dict[str, str]) -> bool:
        expires = labels.get(EXPIRY_LABEL, "")
        return labels[RUN_LABEL] == run or (expires.isdecimal() and int(expires) < time.time())

    ours: dict[str, Any] = {"label": RUN_LABEL}
    for container in client.api.containers(all=True, filters=ours):
        if is_left_over(container["Labels"]):
            _remove(client, container["Id"])
    for volume in client.volumes.list(filters=ours):
        if is_left_over(volume.attrs["Labels"]):
            with suppress(APIError):
                volume.remove()


@dataclass(frozen=True)
class Attached:
    """A running container, and the one connection that carries its stdin and output."""

    container: Container
    _connection: Any

    def send(self, path: Path) -> None:
        # If the container ends early, its output says why.
        with path.open("rb") as file, suppress(ConnectionError):
            while piece := file.read(2**20):
                self._socket.sendall(piece)

    def output(self) -> Iterator[tuple[int, bytes]]:
        """Pieces of output with their stream's number, until the container ends."""
        with suppress(ConnectionResetError):
            yield from cast(Iterator[tuple[int, bytes]], frames_iter_no_tty(self._connection))

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    @property
    def _socket(self) -> Any:
        # The SDK wraps a plain socket in a read-only file, and hands TLS and SSH over as they are.
        return getattr(self._connection, "_sock", self._connection)


@dataclass(frozen=True)
class Engine:
    client: docker.DockerClient
    run: str
    deadline: Deadline

    @property
    def labels(self) -> dict[str, str]:
        expires = time.time() + self.deadline.seconds_left + _GRACE_SECONDS
        return {RUN_LABEL: self.run, EXPIRY_LABEL: str(int(expires))}

    @contextmanager
    def unstarted(self, image: str, **options: Any) -> Iterator[Container]:
        """Unless the options say otherwise, it is unprivileged, read-only and offline."""
        container = self.client.containers.create(
            image,
            name=f"buildmedic-{self.run}-{uuid4().hex[:8]}",
            labels=self.labels,
            cap_drop=["ALL"],
            healthcheck={"test": ["NONE"]},
            log_config=LogConfig(type="none"),
            use_config_proxy=False,
            **_DEFAULTS | options,
        )
        try:
            yield container
        finally:
            _remove(self.client, str(container.id))

    @contextmanager
    def start(self, image: str, entrypoint: list[str], **options: Any) -> Iterator[Attached]:
        """A running container.

        The engine closes its stdin when this process dies. Our entry points end on that, and the
        engine removes a container that has ended: so even `kill -9` leaves none behind.
        """
        options |= {"entrypoint": entrypoint, "stdin_open": True, "auto_remove": True}
        with self.unstarted(image, **options) as container:
            if options.get("runtime") not in (None, container.attrs["HostConfig"].get("Runtime")):
                raise NoEngine(
                    "The engine ignores `BUILDMEDIC_BUILD_RUNTIME`, so nothing was run. With "
                    "Podman, the operator must name the runtime in containers.conf instead."
                )
            streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
            attached = Attached(container, container.attach_socket(params=streams))
            try:
                container.start()
                yield attached
            finally:
                attached.hang_up()


def _remove(client: docker.DockerClient, container: str) -> None:
    # An error means that the engine has removed it, or is doing so.
    with suppress(APIError):
        client.api.remove_container(container, force=True, v=True)
    with suppress(APIError):
        client.api.wait(container, timeout=_GRACE_SECONDS, condition="removed")
