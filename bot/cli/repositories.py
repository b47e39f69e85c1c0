"""Finds the repository that a command names."""

from collections.abc import Iterator
from contextlib import contextmanager

import re2

from bot.cli.rows import InputError
from bot.github.errors import Gone, NotFound
from bot.github.repos import find_repo
from bot.records.tracker import Repo
from bot.settings import Settings
from bot.store import repos
from bot.store.database import Store
from bot.tasks.context import Context, Runtime

_NAME = re2.compile(r"[\w-]+/[\w.-]*[\w-][\w.-]*")


def locate(runtime: Runtime, name: str) -> Repo:
    """As the App where it is installed; else with `GITHUB_TOKEN`, or anonymously."""
    if not _NAME.fullmatch(name):
        raise InputError(f"{name} is not a repository's name: write owner/repo")
    try:
        installation = runtime.github.installation_on(name).id if runtime.github.is_app else 0
    except (Gone, NotFound):
        installation = 0
    try:
        with runtime.github.client(installation) as client:
            return find_repo(client, name, installation)
    except (Gone, NotFound):
        raise InputError(f"can't find {name}; if it is private, set GITHUB_TOKEN") from None


@contextmanager
def context_for(name: str, settings: Settings) -> Iterator[Context]:
    runtime = Runtime(settings)
    with runtime.context(locate(runtime, name)) as context:
        yield context


def stored(store: Store, name: str) -> Repo:
    if repo := repos.named(store, name):
        return repo
    raise InputError(f"the store knows no {name}: install the App there, or run `backfill`")


def stored_of(runtime: Runtime, owner: str) -> list[Repo]:
    with runtime.store() as store:
        owned = (repo for repo in repos.every(store) if repo.is_of(owner))
        if found := [repo for repo in owned if repos.unless_removed(store, repo.id)]:
            return found
    raise InputError(f"the store knows no repository of {owner}")


@contextmanager
def stored_context(runtime: Runtime, name: str) -> Iterator[Context]:
    with runtime.store() as store:
        found = stored(store, name)
    with runtime.context(found) as context:
        if context.repo.name.lower() != name.lower():
            now = context.repo.name
            raise InputError(f"the repository that the store knew as {name} is now {now}")
        yield context


def require_app(context: Context, option: str) -> None:
    if not (context.github.is_app and repos.is_installed(context.store, context.repo.id)):
        name = context.repo.name
        raise InputError(f"{option} needs the App's credentials, and the App installed on {name}")
