"""Reads a config file on this machine, with the bases that it extends on GitHub."""

from contextlib import suppress
from pathlib import Path

import re2

from bot.cli.console import warn
from bot.config import PATH, Config
from bot.config.chain import ConfigFile, faults, in_force, name_of
from bot.config.inheritance import Reference
from bot.errors import BuildmedicError

# A repository or one of its issues, by name or by address.
_OWNED = re2.compile(r"(?:\w+://[^/]+/|[^/]+:)?([\w-]+)/[\w.-]+(?:[/#].*)?")


def read_config(path: Path, source: str = "") -> Config:
    """`source` is what the command works on. Where that names a repository, it gives the owner."""
    chain = read_chain(path, source)
    if fault := next(faults(chain), None):
        raise BuildmedicError(f"{name_of(fault.file)}: {'; '.join(map(str, fault.problems))}")
    return in_force(chain, is_public=False, default_mode="comment")


def read_chain(path: Path, source: str) -> list[ConfigFile]:
    content = path.read_bytes()
    own = ConfigFile(content, last_good=content, path=str(path))
    if not (own.config and own.config.extends):
        return [own]
    wanted = Reference.parse(own.config.extends)
    if owner := _owner_in(source) or wanted.owner or _owner_of_checkout(path):
        return [own, *_bases(own, owner, wanted.repo)]
    warn(f"the base of {path} is left out, as its owner is unknown: write OWNER/{wanted.repo}")
    return [own]


def _owner_in(source: str) -> str | None:
    if source and (place := Path(source)).exists():
        return _owner_of_checkout(place / PATH) if place.is_dir() else None
    return _owner_named(source)


def _owner_named(text: str) -> str | None:
    return str(found[1]) if (found := _OWNED.fullmatch(text)) else None


def _owner_of_checkout(path: Path) -> str | None:
    for folder in path.absolute().parents:
        if (folder / ".git").exists():
            from bot.git.history import History

            with suppress(BuildmedicError):
                return _owner_named(History.open(folder).origin)
    return None


def _bases(own: ConfigFile, owner: str, first: str) -> tuple[ConfigFile, ...]:
    """As the App where it is installed; else with `GITHUB_TOKEN`, or anonymously."""
    from bot.github.connection import GitHub
    from bot.github.errors import Gone, NotFound
    from bot.records.tracker import Repo
    from bot.settings import Settings
    from bot.tasks.config_reading import read_bases

    github, installation = GitHub(Settings.load()), 0
    with suppress(Gone, NotFound):
        installation = github.installation_on(f"{owner}/{first}").id if github.is_app else 0
    with github.client(installation) as client:
        return read_bases(client, Repo(0, f"{owner}/"), own)
