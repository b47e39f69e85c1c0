"""Reads a repository's config. A broken or unreadable file never replaces a good one."""

import logging
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from bot import config
from bot.config import Config
from bot.config.loading import ConfigError, parse_config
from bot.config.restraint import restrained
from bot.github.client import Client
from bot.github.connection import GitHub
from bot.github.errors import NotFound
from bot.github.files import File, names_in, read_file
from bot.github.tracker import Tracker
from bot.records.tracker import Repo, timestamp
from bot.render import markers
from bot.render.engine import render
from bot.store import activity, configs
from bot.store.configs import ConfigFile
from bot.store.database import Store

log = logging.getLogger(__name__)

SILENT = Config(mode="dry-run")
LARGEST_READ = 5_000_000  # far more than is valid, to learn what an oversized file asks for
_TOLD = "report config"


def load_config(store: Store, github: GitHub, client: Client, repo: Repo) -> Config:
    """Raises when the file can't be read, unless a copy is stored that no push has outdated."""
    known = configs.get(store, repo.id)
    try:
        path, file = _find(client, repo, File(known.source, known.etag))
    except client.refusals as error:
        if not known.etag:
            raise
        log.warning("can't read the config of %s: %s", repo.name, error)
        return _in_force(known)

    seen = ConfigFile(file.content, file.etag, file.content) if file else ConfigFile()
    try:
        parse_config(seen.source)
    except ConfigError as error:
        seen = replace(seen, last_good=known.last_good)
        _tell_maintainers(store, github, client, repo, path, error, known)
    if seen != known:
        configs.save(store, repo.id, seen)
    return _in_force(seen)


def outdate_config(store: Store, repo_id: int) -> None:
    if (known := configs.get(store, repo_id)).etag:
        configs.save(store, repo_id, replace(known, etag=""))


def stored_config(store: Store, repo_id: int) -> Config:
    """As it was when last read, without asking GitHub."""
    return _in_force(configs.get(store, repo_id))


def _find(client: Client, repo: Repo, known: File) -> tuple[str, File | None]:
    """A 404 may pass, so only a listing that lacks the file shows that there is none."""

    def read(path: str) -> tuple[str, File | None]:
        return path, read_file(client, repo, path, known=known, largest=LARGEST_READ)

    if known.content:
        with suppress(NotFound):
            return read(config.PATH)
    listed = {f"{config.FOLDER}/{name}" for name in names_in(client, repo, config.FOLDER)}
    return next((read(path) for path in config.PATHS if path in listed), (config.PATH, None))


def _in_force(file: ConfigFile) -> Config:
    if file.last_good is None:
        # With nothing to fall back on, stay silent: the broken file may have asked for just that.
        return restrained(SILENT, file.source) if file.source else Config()
    try:
        last_good = parse_config(file.last_good)
    except ConfigError:  # an earlier release accepted it
        return restrained(SILENT, file.source)
    return last_good if file.source == file.last_good else restrained(last_good, file.source)


def _tell_maintainers(
    store: Store,
    github: GitHub,
    client: Client,
    repo: Repo,
    path: str,
    error: ConfigError,
    old: ConfigFile,
) -> None:
    """Open one issue for each set of mistakes, wherever in the file they move to."""
    reasons = "\n".join(problem.reason for problem in error.problems)
    key = f"config-{sha256(reasons.encode()).hexdigest()[:12]}"
    if activity.was_done(store, repo.id, _TOLD, key):
        return
    tracker = Tracker(client, repo)
    try:
        earlier = tracker.issues_by(github.login, state="all")
        if not any(markers.key_of(issue.body) == key for issue in earlier):
            text = render(
                "config_problems.md.jinja",
                path=path,
                problems=error.problems,
                has_fallback=old.last_good is not None,
            )
            tracker.open_issue(f"buildmedic can't use {path}", markers.marked(key, text))
    except client.refusals as refusal:
        log.warning("can't report the config of %s (%s): %s", repo.name, error, refusal)
    activity.record(store, repo.id, activity.Act(timestamp(), None, _TOLD, key, dry_run=False))
