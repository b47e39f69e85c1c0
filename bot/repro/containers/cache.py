"""The compiler cache of one run.

It is a volume in memory, whose content lasts only while some container has it mounted. Between
builds an idle container does, and that one ends with this process, however the process ends.
"""

import logging
import mmap
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from docker.errors import APIError
from docker.models.images import Image

from bot.repro.containers.engine import Engine

log = logging.getLogger(__name__)

_PLACE = "/var/cache/buildmedic"
_FILES_PER_MB = 100
_FULL = 0.8  # ccache cleans up only after it has written
_KEEPER_LIMITS = {"mem_limit": "32m", "pids_limit": 32, "cpu_period": 100_000, "cpu_quota": 50_000}


@dataclass
class CompilerCache:
    engine: Engine
    size_mb: int
    runtime: str | None
    _volume: str | None = None
    _held: ExitStack = field(default_factory=ExitStack)

    def mounted(self, image: Image, *, writable: bool) -> tuple[list[str], dict[str, str]]:
        """The volumes and the variables for a build in `image`, which has ccache."""
        if self.size_mb and not self._volume:
            try:
                self._volume = self._create(image)
            except APIError as error:
                log.warning("builds go without a compiler cache: %s", error.explanation)
                self.size_mb = 0
        if not self._volume:
            return [], {}
        env = {
            "CCACHE_DIR": _PLACE,
            "CCACHE_TEMPDIR": "/tmp/.buildmedic/ccache",
            "CCACHE_MAXSIZE": f"{int(self.size_mb * 1000 * _FULL)}k",
            # A hit must mean that the compiler would pass, and print the same. So ccache looks at
            # what the preprocessor makes now, comments included, and at which compiler answers.
            "CCACHE_NODIRECT": "1",
            "CCACHE_COMMENTS": "1",
            "CCACHE_CPP2": "1",
            "CCACHE_COMPILERCHECK": "%compiler% -v",
        }
        if not writable:
            env |= {"CCACHE_READONLY": "1", "CCACHE_NOSTATS": "1"}
        return [f"{self._volume}:{_PLACE}:{'rw' if writable else 'ro'}"], env

    def close(self) -> None:
        self._held.close()

    def _create(self, image: Image) -> str:
        blocks = self.size_mb * 2**20 // mmap.PAGESIZE  # Podman takes `size` for a disk quota
        size = f"nr_blocks={blocks},nr_inodes={self.size_mb * _FILES_PER_MB}"
        mount = {"type": "tmpfs", "device": "tmpfs", "o": f"{size},mode=1777,nosuid,nodev,noexec"}
        volume = self.engine.client.volumes.create(driver_opts=mount, labels=self.engine.labels)
        self._held.callback(volume.remove)
        options: dict[str, Any] = _KEEPER_LIMITS | {"volumes": [f"{volume.name}:{_PLACE}:ro"]}
        keeper = self.engine.start(
            str(image.id), ["sh", "-c", "read -r _"], runtime=self.runtime, **options
        )
        self._held.enter_context(keeper)
        return str(volume.name)
