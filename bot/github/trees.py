"""A repository's files at a version, by way of the API, for when there is no clone."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, TTLCache, cached

from bot.github.client import Client
from bot.github.errors import NotFound
from bot.github.files import commit_at, read_file, tree_at
from bot.records.tracker import Repo


@dataclass(frozen=True)
class RemoteTree:
    client: Client
    repo: Repo
    ref: str
    commit: str

    @property
    def paths(self) -> Sequence[str]:
        return _paths(self.client, self.repo, self.commit)

    def read(self, path: str) -> str | None:
        try:
            file = read_file(self.client, self.repo, path, self.commit)
        except NotFound:  # investigators try paths, and most are not there
            return None
        return file.content.decode(errors="replace") if file else None


def remote_tree(client: Client, repo: Repo, version: str | None) -> RemoteTree | None:
    """At the version's tag, or without a version on the default branch.

    Each spelling of a tag costs a request, so only the usual ones are tried.
    """
    refs = [f"v{version}", version] if version else [repo.default_branch]
    if version and version.count(".") == 1:
        refs.append(f"v{version}.0")
    commits = ((ref, _commit(client, repo, ref)) for ref in refs)
    return next((RemoteTree(client, repo, ref, commit) for ref, commit in commits if commit), None)


def _by_repository(_: Client, repo: Repo, ref: str) -> tuple[str, int, str]:
    return repo.name, repo.id, ref


@cached(TTLCache(1000, ttl=600), key=_by_repository, lock=Lock())
def _commit(client: Client, repo: Repo, ref: str) -> str | None:
    return commit_at(client, repo, ref)


@cached(LRUCache(200_000, getsizeof=len), key=_by_repository, lock=Lock())
def _paths(client: Client, repo: Repo, commit: str) -> list[str]:
    return list(tree_at(client, repo, commit))
