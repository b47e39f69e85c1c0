"""Makes an image by running steps as root in a container, with a build's limits and its proxy."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from docker.models.containers import Container
from docker.models.images import Image

from bot.deadline import POLL_SECONDS, Deadline
from bot.errors import Obstacle, quoted
from bot.repro.containers.engine import Attached
from bot.repro.containers.proxy import Gate
from bot.repro.containers.sandbox import MB, Sandbox

ROOT = "0"
COPIED = "/dev/.copied"  # in memory, and no part of the image
# What package managers need to install files for other users, and to become them.
_CAPABILITIES = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "SETFCAP", "SETGID", "SETUID"]
# The first process collects those that steps leave behind, and ends when its stdin closes.
_IDLE = ["sh", "-c", "exec 3<&0; read -r _ <&3 & wait $!"]
_MEASURE_SECONDS = 1


class StepFailed(Obstacle):
    """A step ran to its end within the limits, and failed."""


@dataclass
class Workshop:
    """For one image: its stages share the limits on time, disk and log."""

    sandbox: Sandbox
    deadline: Deadline
    log: Callable[[str], None]
    failure: str  # how the sentence about a failed step begins
    network: bool
    written: int = 0  # by the stages that are done
    printed: int = 0

    @property
    def room(self) -> int:
        return self.sandbox.settings.build_disk_mb * MB - self.written

    @property
    def is_online(self) -> bool:
        settings = self.sandbox.settings
        return settings.is_local or bool(self.network and settings.proxy_image)

    @contextmanager
    def layer_on(self, base: Image) -> Iterator["Layer"]:
        sandbox, settings = self.sandbox, self.sandbox.settings
        sandbox.check_limits(base)
        options = sandbox.confinement(base, scratch=COPIED, small=()) | {
            "runtime": settings.build_runtime,
            "user": ROOT,
            "cap_add": _CAPABILITIES,
            "security_opt": [],  # or `sudo` fails, in steps that could be root's anyway
            "read_only": False,
        }
        with ExitStack() as stack:
            if settings.is_local:
                gate = None
                options["network_mode"] = settings.image_network
            else:
                way_out = settings.image_network or settings.proxy_network
                gate = stack.enter_context(sandbox.gate(way_out, wanted=self.network))
                # The image keeps its container's variables, so only the steps get the proxy's.
                options |= {"network_mode": gate.network_mode, "environment": Gate().env}
            idle = stack.enter_context(sandbox.engine.start(str(base.id), _IDLE, **options))
            yield Layer(self, idle.container, gate)

    def export(self, image: Image, path: str, archive: Path) -> None:
        """Write a file or folder of the image as a tar file."""
        with self.sandbox.engine.unstarted(str(image.id)) as container, archive.open("wb") as file:
            for piece in container.get_archive(path)[0]:
                self.deadline.check()
                file.write(piece)
                self.check_room(file.tell())

    def check_room(self, size: int) -> None:
        if size >= self.room:
            raise self.stopped_at(f"disk limit of {self.sandbox.settings.build_disk_mb} MB")

    def print(self, output: bytes) -> None:
        self.printed += len(output)
        if self.printed > (limit := self.sandbox.settings.build_log_mb) * MB:
            raise self.stopped_at(f"log limit of {limit:g} MB")
        self.log(output.decode(errors="replace"))

    def stopped_at(self, limit: str) -> Obstacle:
        return Obstacle(f"Preparing the image was stopped at the {limit}.")


@dataclass
class Layer:
    workshop: Workshop
    container: Container
    gate: Gate | None  # None with the engine's own network
    _measured_at: float = -math.inf

    def run(
        self,
        title: str,
        command: list[str],
        *,
        env: Mapping[str, str] = {},
        user: str = ROOT,
        folder: str = "/",
        stdin: Path | None = None,
    ) -> None:
        workshop, api = self.workshop, self._api
        workshop.print(f"# {title}\n".encode())
        variables = {**env, **(self.gate.env if self.gate else {})}
        # The engine could set this too, but Podman would then drop the operator's own limits.
        largest_file = f'ulimit -f {math.ceil(workshop.room / 512)} && exec "$@"'
        step = api.exec_create(
            self.container.id,
            ["sh", "-c", largest_file, "sh", *command],
            stdin=bool(stdin),
            user=user,
            environment=variables,
            workdir=folder,
        )
        attached = Attached(self.container, api.exec_start(step, socket=True))
        watched = replace(workshop.deadline, cancelled=self._keep_watch)
        try:
            with watched.interrupting(attached.hang_up):
                if stdin:
                    attached.send(stdin)
                for _, output in attached.output():
                    workshop.print(output)
        finally:
            attached.hang_up()
        while (ending := api.exec_inspect(step))["Running"]:
            watched.check()
            time.sleep(POLL_SECONDS)
        if status := ending["ExitCode"]:
            self._measure()
            ended = f"{quoted(title, 100)} ended with status {status}."
            raise StepFailed(f"{workshop.failure}: {ended} {self._hint(status)}".rstrip())

    def commit(self, tag: str, env: Mapping[str, str]) -> Image:
        self.container.pause()  # what a step left running must not write on, unmeasured
        self.workshop.written += self._measure()
        repository, _, version = tag.partition(":")
        if not env:
            return self.container.commit(repository, version, pause=False)
        # Engines differ in how they unquote a commit's ENV, but all keep a container's variables.
        files = self.container.commit(pause=False)
        with self.workshop.sandbox.engine.unstarted(str(files.id), environment=dict(env)) as final:
            return final.commit(repository, version, pause=False)

    @property
    def _api(self) -> Any:
        return self.workshop.sandbox.engine.client.api

    def _keep_watch(self) -> bool:
        """Few engines can put a quota on a container's own files, so they are measured."""
        if time.monotonic() > self._measured_at + _MEASURE_SECONDS:
            self._measure()
        return self.workshop.deadline.cancelled()

    def _measure(self) -> int:
        found = self._api.containers(size=True, filters={"id": self.container.id})
        size = sum(container.get("SizeRw") or 0 for container in found)
        self._measured_at = time.monotonic()
        self.workshop.check_room(size)
        return size

    def _hint(self, status: int) -> str:
        settings = self.workshop.sandbox.settings
        if status == 128 + 9:
            return f"It was killed, likely for using {settings.build_memory_mb} MB of memory."
        if self.gate is None:
            return ""
        if not settings.proxy_image:
            return "It had no network, since the operator hasn't set `BUILDMEDIC_PROXY_IMAGE`."
        if not self.gate.is_open:
            return "It had no network: see `repro.network`."
        hosts = ", ".join(map(quoted, self.gate.refused()[:3]))
        return hosts and f"The proxy refused, or could not reach, {hosts}."
