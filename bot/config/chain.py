"""A repository's own file and its bases, the nearest first, and the config that they make."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from bot.config import PATH, Config
from bot.config.documents import ConfigError, Problem
from bot.config.inheritance import merged, wordless
from bot.config.loading import line_of, parse_config
from bot.config.restraint import restrained
from bot.records.tracker import Mode

SHARED = ".github"  # the repository whose config holds for those of its owner that have none
_SILENT = Config(mode="dry-run", adviser=False)


@dataclass(frozen=True)
class ConfigFile:
    """As last seen, and as last seen valid."""

    source: bytes = b""
    etag: str = ""  # empty once a push has changed the file
    last_good: bytes | None = None
    path: str = PATH

    @property
    def exists(self) -> bool:
        return bool(self.source) or self.last_good is not None

    @property
    def config(self) -> Config | None:
        """Of the last valid version."""
        with suppress(ConfigError):  # an earlier release accepted it
            return None if self.last_good is None else parse_config(self.last_good)
        return None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return _problems_in(self.source)


@lru_cache(maxsize=256)
def _problems_in(source: bytes) -> tuple[Problem, ...]:
    try:
        parse_config(source)
    except ConfigError as error:
        return error.problems
    return ()


@dataclass(frozen=True)
class Base(ConfigFile):
    """A file that another extends, or the owner's shared one."""

    reference: str = SHARED  # as `_extends` has it
    base_id: int = 0  # of its repository; 0 if that was never found
    name: str = ""  # of its repository
    private: bool = True
    obstacle: str = ""  # why it could not be read the last time

    @property
    def config(self) -> Config | None:
        """A copy won't do if it is known to be out of date."""
        return None if self.obstacle and not self.etag else super().config


@dataclass(frozen=True)
class Fault:
    file: ConfigFile  # the one to mend
    problems: tuple[Problem, ...]


def name_of(file: ConfigFile) -> str:
    return f"{file.name}:{file.path}" if isinstance(file, Base) else file.path


def chain_of(own: ConfigFile, bases: Sequence[Base]) -> list[ConfigFile]:
    return [own, *bases] if own.exists else [*bases]


def is_whole(chain: Sequence[ConfigFile]) -> bool:
    """Whether each file has a valid version."""
    return all(file.config for file in chain)


def in_force(chain: Sequence[ConfigFile], is_public: bool, default_mode: Mode) -> Config:
    config = Config(mode=default_mode)
    for file in reversed(chain):
        if own := file.config:
            is_secret = is_public and isinstance(file, Base) and file.private
            config = merged(config, wordless(own) if is_secret else own)
        if file.source != file.last_good or not own:
            config = restrained(config, file.source)
    # With nothing to fall back on, stay silent: the file may have asked for just that.
    return config if is_whole(chain) else merged(config, _SILENT)


def faults(chain: Sequence[ConfigFile]) -> Iterator[Fault]:
    """A base that can't be read is a fault of the file that names it."""
    for naming, file in zip([None, *chain], chain, strict=False):
        if naming and isinstance(file, Base) and file.obstacle:
            line = line_of("_extends", naming.last_good or b"")
            yield Fault(naming, (Problem(line, f"_extends: {file.reference} {file.obstacle}"),))
        elif problems := file.problems:
            yield Fault(file, problems)
