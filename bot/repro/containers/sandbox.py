"""Runs a stranger's build within limits. docs/reproduction.md has the threat model."""

import math
import shlex
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

import re2
from docker.models.images import Image

from bot.deadline import Deadline
from bot.errors import NoEngine, Obstacle
from bot.records.repro import Recipe
from bot.repro.containers import proxy
from bot.repro.containers.cache import CompilerCache
from bot.repro.containers.engine import STDOUT, Attached, Engine, engine_errors
from bot.repro.containers.pruning import note_use
from bot.settings.builds import BuildSettings

MB = 2**20
_CPU_PERIOD = 100_000
_SMALL_TMPFS = "rw,nosuid,nodev,size=16m,mode=1777"
_WRITABLE_UNDER_PODMAN = ("/run", "/var/tmp")  # even in a read-only container
_ENV = {"HOME": "/tmp/home", "USER": "nobody", "LANG": "C.UTF-8", "TERM": "dumb"}
_LIMITS = {"MemoryLimit": "memory", "CpuCfsQuota": "CPU", "PidsLimit": "processes"}
_MB_PER_JOB = 1024
_TOOLS = "/tmp/.buildmedic"
_FIRST = re2.compile(r"[\w./+][\w./+@-]{0,499}")


@dataclass(frozen=True)
class Execution:
    log: str
    status: int | None = None  # None when it didn't get to exit
    stopped: str | None = None  # the limit that it ran into, as a sentence
    started: bool = True  # False when it didn't get past the set-up
    online: bool = False
    refused: tuple[str, ...] = ()  # the hosts that the proxy didn't connect it to
    ended_early: bool = False  # `Recipe.first` failed to build, so the rest was left out
    first_passed: bool = False  # it had built, well before the end


@dataclass
class Sandbox:
    engine: Engine
    settings: BuildSettings
    service_hosts: tuple[str, ...] = ()  # where the service is, which nothing in here may reach
    _probed: dict[str, dict[str, int]] = field(default_factory=dict)  # by the image's id

    @cached_property
    def _cache(self) -> CompilerCache:
        settings = self.settings
        return CompilerCache(self.engine, settings.build_cache_mb, settings.build_runtime)

    def close(self) -> None:
        with suppress(Obstacle), engine_errors("A later run sweeps what is left"):
            self._cache.close()

    def gate(self, way_out: str | None, *, wanted: bool) -> AbstractContextManager[proxy.Gate]:
        return proxy.gate(self.engine, self.settings, self.service_hosts, way_out, wanted=wanted)

    def check_limits(self, image: Image) -> None:
        """Engines accept limits that they can't enforce, so ask the kernel from inside."""
        if image.id in self._probed:
            return
        deadline = self.engine.deadline.for_step("Checking the limits", 2)
        runtime = self.settings.build_runtime  # even this `sh` is the image's, so a stranger's
        options = self.confinement(image) | {"runtime": runtime}
        with (
            engine_errors("The image doesn't start, or has no `sh`"),
            self.engine.start(str(image.id), script("limits.sh"), **options) as probe,
            deadline.interrupting(probe.hang_up),
        ):
            output = _Output(MB)
            output.read(probe)
        seen = output.facts()
        if "probed" not in seen:
            raise Obstacle("The image doesn't start, or has no `sh`.")
        with engine_errors("The container engine failed"):
            note_use(image)
            # A runtime with a kernel of its own doesn't show the host's limits.
            info = self.engine.client.info() if runtime else None
        if missing := unsupported_limits(info) if info else unenforced(self.settings, seen):
            raise NoEngine(
                f"The container engine doesn't enforce limits on {', '.join(missing)}, so nothing "
                "was run. The operator must use cgroup v2 with delegation, or a rootful engine."
            )
        self._probed[str(image.id)] = seen

    def run(
        self,
        image: Image,
        recipe: Recipe,
        archive: Path,
        deadline: Deadline,
        *,
        network: bool,
        is_trusted: bool = False,
    ) -> Execution:
        """Only a build that `is_trusted`, of the repository's own code, may write to the cache."""
        self.check_limits(image)
        output = _Output(int(self.settings.build_log_mb * MB))
        with engine_errors("The container engine failed"), ExitStack() as stack:
            gate = stack.enter_context(self.gate(self.settings.proxy_network, wanted=network))
            volumes, cache_env = list[str](), dict[str, str]()
            if "ccache" in self._probed[str(image.id)]:
                volumes, cache_env = self._cache.mounted(image, writable=is_trusted)
            entrypoint = [
                *(*script("build.sh"), str(archive.stat().st_size), shell_script(recipe), _TOOLS),
                *(word for file in self._tools(recipe, cache_env).items() for word in file),
            ]
            options = self.confinement(image) | {
                "volumes": volumes,
                "runtime": self.settings.build_runtime,
                "network_mode": gate.network_mode,
                "environment": _environment(image, gate, recipe),
            }
            build = stack.enter_context(self.engine.start(str(image.id), entrypoint, **options))
            try:
                with deadline.interrupting(build.hang_up):
                    build.send(archive)
                    output.read(build)
                stopped = self._limit_reached(output)
            except Obstacle as timeout:
                has_passed = "first_passed" in output.facts()
                stopped = str(timeout) + " What failed for the reporter had built." * has_passed
            facts = output.facts()
            return Execution(
                log=output.log.decode(errors="replace"),
                status=facts.get("status"),
                stopped=stopped,
                started="started" in facts,
                online=gate.is_open,
                refused=gate.refused(),
                ended_early="ended_early" in facts,
                first_passed="first_passed" in facts,
            )

    def _tools(self, recipe: Recipe, cache_env: dict[str, str]) -> dict[str, str]:
        """The files of `_TOOLS`. Settings lie there since a build may clear its environment."""
        cpus = math.ceil(self.settings.build_cpus)
        jobs = max(1, min(cpus, self.settings.build_memory_mb // _MB_PER_JOB))
        first = recipe.first if _FIRST.fullmatch(recipe.first) else ""
        values = {"cpus": cpus, "jobs": jobs, "first": first, "patience": recipe.patience or ""}
        return {
            "settings": _assignments({name: str(value) for name, value in values.items()}, "bm_"),
            "cache": _assignments(cache_env, "export "),
            **{name: _text_of(name) for name in ("homes.sh", "shims.sh", "make.sh", "first.sh")},
        }

    def confinement(
        self, image: Image, scratch: str = "/tmp", small: Sequence[str] = _WRITABLE_UNDER_PODMAN
    ) -> dict[str, Any]:
        """`scratch` is the folder that gets the disk limit. The `small` ones get 16 MB."""
        settings = self.settings
        # An image's volumes would be writable without a limit.
        small = [*small, *((image.attrs["Config"] or {}).get("Volumes") or ())]
        work = f"rw,exec,nosuid,nodev,size={settings.build_disk_mb}m,mode=1777"
        return {
            "mem_limit": settings.build_memory_mb * MB,
            "memswap_limit": settings.build_memory_mb * MB,
            "cpu_period": _CPU_PERIOD,
            "cpu_quota": int(settings.build_cpus * _CPU_PERIOD),
            "pids_limit": settings.build_processes,
            "tmpfs": dict.fromkeys(small, _SMALL_TMPFS) | {scratch: work},
            "working_dir": "/",
        }

    def _limit_reached(self, output: "_Output") -> str | None:
        settings, facts = self.settings, output.facts()
        failed = facts.get("status") != 0
        if "seen_enough" in facts:
            return (
                "What failed for the reporter builds here, so the rest was cut short. Name a ref "
                "to build all of it."
            )
        if output.overflowed:
            return f"The build was stopped at the log limit of {settings.build_log_mb:g} MB."
        if facts.get("memory.oom_kill"):
            return f"The build was stopped at the memory limit of {settings.build_memory_mb} MB."
        if facts.get("pids.max"):
            return f"The build was stopped at the limit of {settings.build_processes} processes."
        if facts.get("free_blocks") == 0 or (failed and b"No space left on device" in output.log):
            return f"The build was stopped at the disk limit of {settings.build_disk_mb} MB."
        if "unpacked" not in facts:
            return "The source could not be unpacked. The image needs `head` and `tar`."
        if facts.get("status") in (None, 128 + 9):
            return (
                f"The build was killed, likely for using {settings.build_memory_mb} MB of memory."
            )
        return None


def unsupported_limits(info: dict[str, Any]) -> list[str]:
    """Those that the engine itself says it can't enforce."""
    return [name for key, name in _LIMITS.items() if not info.get(key)]


def unenforced(settings: BuildSettings, seen: dict[str, int]) -> list[str]:
    wanted = {
        "memory": settings.build_memory_mb * MB,
        "CPU": settings.build_cpus * _CPU_PERIOD,
        "processes": settings.build_processes,
        "disk": settings.build_disk_mb * MB,
    }
    return [name for name, limit in wanted.items() if not 0 < seen.get(name, 0) <= limit]


def _environment(image: Image, gate: proxy.Gate, recipe: Recipe) -> dict[str, str]:
    env = _ENV | gate.env | recipe.env
    # A JVM's options add up: `-Xmx2g` must not cost the proxy, nor the proxy that.
    own = variables_of(image) | recipe.env
    for name in own.keys() & gate.env.keys() & set(proxy.JVM_VARIABLES):
        env[name] = f"{gate.env[name]} {own[name]}"
    return env


def variables_of(image: Image) -> dict[str, str]:
    entries = (image.attrs["Config"] or {}).get("Env") or ()
    return dict(entry.partition("=")[::2] for entry in entries)


def shell_script(recipe: Recipe) -> str:
    """One shell for all, so that `cd` and `export` in the set-up hold for the command."""
    steps = [f"{{ {step}\n}} || exit" for step in recipe.setup]
    shims = f". {_TOOLS}/shims.sh"  # again after the set-up, which may put other tools on PATH
    start = "echo started 1 >&4; exec 4>&-; set -e"
    lines = [f". {_TOOLS}/homes.sh", *[shims] * bool(steps), *steps, shims, start, recipe.command]
    return "\n".join(lines)


def _assignments(values: dict[str, str], prefix: str) -> str:
    return "".join(f"{prefix}{name}={shlex.quote(value)}\n" for name, value in values.items())


class _Output:
    def __init__(self, limit: int) -> None:
        self.log = bytearray()
        self.overflowed = False
        self._facts = bytearray()
        self._limit = limit

    def read(self, container: Attached) -> None:
        for stream, data in container.output():
            (self.log if stream == STDOUT else self._facts).extend(data)
            if len(self.log) + len(self._facts) > self._limit:
                self.overflowed = True
                del self.log[self._limit :]
                return

    def facts(self) -> dict[str, int]:
        pairs = (line.partition(b" ")[::2] for line in self._facts.splitlines())
        return {
            name.decode(errors="replace"): int(value)
            for name, value in pairs
            if value.isdigit() and len(value) < 20
        }


def script(name: str) -> list[str]:
    return ["sh", "-c", _text_of(name), "sh"]


def _text_of(name: str) -> str:
    return files("bot.repro.containers").joinpath(name).read_text()
