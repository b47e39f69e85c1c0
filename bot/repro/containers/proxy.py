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
from bot.repro.containers.engine import STDOUT, Attached, Engine
from bot.settings.builds import BuildSettings

_HOST, _PORT = "127.0.0.1", 3128
_READY = b"ready 2"  # an older proxy would ignore some of its rules without a word
_VARIABLES = ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")
JVM_VARIABLES = ("ANT_OPTS", "GRADLE_OPTS", "MAVEN_OPTS", "SBT_OPTS")
_JVM_OPTIONS = (
    *(f"-D{scheme}.proxyHost={_HOST} -D{scheme}.proxyPort={_PORT}" for scheme in ("http", "https")),
    "-Daether.connector.http.useSystemProperties=true",  # or Maven 3.9 ignores the above
)
# It names no host, so the filter answers it by itself.
_KNOCK = rf"printf 'GET / HTTP/1.0\r\n\r\n' | socat -t 20 - TCP:{_HOST}:{_PORT},shut-none"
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
        return {
            **dict.fromkeys(_VARIABLES, f"http://{_HOST}:{_PORT}"),
            **dict.fromkeys(JVM_VARIABLES, " ".join(_JVM_OPTIONS)),
            "no_proxy": "localhost,127.0.0.1",
            "NODE_USE_ENV_PROXY": "1",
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

        hosts = {
            "HOSTS": " ".join(_widest(settings.proxy_hosts)),
            "SERVICE": " ".join(service_hosts),
        }
        squid = start("filter", network_mode=way_out, environment=hosts)
        opened = Gate(relay=start("relay", network_mode="none"), filter=squid)
        if settings.build_runtime:
            check_reach(engine, settings, opened)
        yield opened


def check_reach(engine: Engine, settings: BuildSettings, opened: Gate) -> None:
    """A runtime with its own loopback cuts builds off, which would pass for their own failure."""
    options = _LIMITS | {"runtime": settings.build_runtime, "network_mode": opened.network_mode}
    with (
        engine.start(str(settings.proxy_image), ["sh", "-c", _KNOCK], **options) as probe,
        engine.deadline.for_step("Checking the proxy", 2).interrupting(probe.hang_up),
    ):
        answer = b"".join(data for stream, data in probe.output() if stream == STDOUT)
    if not answer.startswith(b"HTTP/"):
        raise NoEngine(
            "Builds can't reach the proxy. If `BUILDMEDIC_BUILD_RUNTIME` is gVisor's, the operator "
            "must add `--network=host` to its arguments in the engine's configuration."
        )


def _widest(hosts: tuple[str, ...]) -> list[str]:
    """Squid refuses to start if one name of a list covers another."""
    names = dict.fromkeys(host.lower() for host in hosts)
    domains = [name for name in names if name.startswith(".")]
    return [it for it in names if not any(it != to and f".{it}".endswith(to) for to in domains)]
