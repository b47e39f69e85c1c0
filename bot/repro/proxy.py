"""A build's way to the network: the two containers of deploy/proxy, started for it alone.

    build -- loopback -- relay -- unix socket -- filter (squid) -- the engine's network

The build shares the relay's network namespace, which has no interface but loopback.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import re2
from docker.errors import ImageNotFound

from bot.errors import NoEngine
from bot.repro.engine import STDOUT, Attached, Engine
from bot.settings.builds import BuildSettings

_HOST, _PORT = "127.0.0.1", 3128
_READY = b"ready 2"  # an older proxy would ignore some of its rules without a word
_VARIABLES = ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")
_HOST_NAME = re2.compile(r"[\w.:\[\]-]{2,253}")
_LIMITS = {"mem_limit": "256m", "pids_limit": 512, "cpu_period": 100_000, "cpu_quota": 100_000}


@dataclass(frozen=True)
class Gate:
    relay: Attached | None = None
    filter: Attached | None = None

    @property
    def is_open(self) -> bool:
        return self.relay is not None

    @property
    def network_mode(self) -> str:
        return f"container:{self.relay.container.id}" if self.relay else "none"

    @property
    def env(self) -> dict[str, str]:
        if not self.is_open:
            # Podman would copy its own values in, and they may hold a password.
            return dict.fromkeys(_VARIABLES, "")
        java = (f"-D{s}.proxyHost={_HOST} -D{s}.proxyPort={_PORT}" for s in ("http", "https"))
        return dict.fromkeys(_VARIABLES, f"http://{_HOST}:{_PORT}") | {
            "no_proxy": "localhost,127.0.0.1",
            "MAVEN_OPTS": (options := " ".join(java)),
            "GRADLE_OPTS": options,
        }

    def refused(self) -> tuple[str, ...]:
        if not self.filter:
            return ()
        log = self.filter.container.exec_run(["head", "-n", "1000", "/tmp/refused"])
        assert isinstance(log.output, bytes)
        hosts = log.output.decode(errors="replace").split() if log.exit_code == 0 else []
        return tuple(dict.fromkeys(filter(_HOST_NAME.fullmatch, hosts)))


@contextmanager
def gate(
    engine: Engine,
    settings: BuildSettings,
    service_hosts: tuple[str, ...],
    way_out: str | None,
    *,
    wanted: bool,
) -> Iterator[Gate]:
    """`way_out` is the engine's network that the filter gets."""
    if not (wanted and settings.proxy_image):
        yield Gate()
        return
    with ExitStack() as stack:
        link = engine.client.volumes.create(labels=engine.labels)
        stack.callback(link.remove)

        def start(role: str, **options: Any) -> Attached:
            options |= _LIMITS | {"tmpfs": {"/tmp": "size=16m,mode=1777"}}
            options["volumes"] = [f"{link.name}:/link"]
            image = str(settings.proxy_image)
            try:
                part = stack.enter_context(engine.start(image, ["proxy.sh", role], **options))
            except ImageNotFound as error:
                raise NoEngine(f"The operator must build `{image}` from deploy/proxy.") from error
            with engine.deadline.for_step("Starting the proxy", 2).interrupting(part.hang_up):
                said = next((data for stream, data in part.output() if stream == STDOUT), None)
            if said is None:
                raise NoEngine(f"The proxy `{image}` didn't start. The operator must check it.")
            if said.strip() != _READY:
                raise NoEngine(
                    f"The proxy `{image}` is from another version. The operator must build it "
                    "again from deploy/proxy."
                )
            return part

        hosts = {"HOSTS": " ".join(settings.proxy_hosts), "SERVICE": " ".join(service_hosts)}
        squid = start("filter", network_mode=way_out, environment=hosts)
        yield Gate(relay=start("relay", network_mode="none"), filter=squid)
