"""Turns a `file:line` of the log into a link to the repository at the reported version."""

import logging
from threading import Lock
from urllib.parse import quote

from cachetools import LRUCache, TTLCache, cached

from bot.github.files import commit_at, read_file, tree_at
from bot.records.advice import Permalink
from bot.tasks.context import Context
from classifiers.diagnosis import Diagnosis
from classifiers.paths import path_in_repository
from classifiers.reading.sources import enclosing_name, is_build_script

log = logging.getLogger(__name__)


def find_permalink(context: Context, diagnosis: Diagnosis) -> Permalink | None:
    """None also when a look-up fails: that never holds back the comment."""
    if not diagnosis.cause or not diagnosis.cause.locations:
        return None
    try:
        return _find(context, diagnosis)
    except Exception as error:
        log.warning("no permalink in %s: %r", context.repo.name, error)
        return None


def _by_repository(context: Context, ref: str) -> tuple[str, int, str]:
    return context.repo_url, context.repo.id, ref


def _find(context: Context, diagnosis: Diagnosis) -> Permalink | None:
    # With a version but no such tag, a link to other code would mislead.
    version = diagnosis.version_of("project")
    refs = _tags_for(version) if version else [context.repo.default_branch]
    commits = ((ref, _commit(context, ref)) for ref in refs)
    ref, commit = next((pair for pair in commits if pair[1]), ("", None))
    if commit is None:
        return None
    paths = _paths(context, commit)
    for location in diagnosis.findings[0].locations:
        if path := path_in_repository(location.path, paths, context.repo.name):
            url = f"{context.repo_url}/blob/{commit}/{quote(path)}#L{location.line}"
            enclosing = _enclosing(context, commit, path, location.line)
            return Permalink(url, path, location.line, ref, enclosing)
    return None


def _tags_for(version: str) -> list[str]:
    tags = [f"v{version}", version]
    return [*tags, f"v{version}.0"] if version.count(".") == 1 else tags


@cached(TTLCache(1000, ttl=600), key=_by_repository, lock=Lock())
def _commit(context: Context, ref: str) -> str | None:
    return commit_at(context.client, context.repo, ref)


@cached(LRUCache(200_000, getsizeof=len), key=_by_repository, lock=Lock())
def _paths(context: Context, commit: str) -> list[str]:
    return list(tree_at(context.client, context.repo, commit))


def _enclosing(context: Context, commit: str, path: str, line: int) -> str | None:
    file = is_build_script(path) and read_file(context.client, context.repo, path, commit)
    return enclosing_name(path, file.content.decode(errors="replace"), line) if file else None
