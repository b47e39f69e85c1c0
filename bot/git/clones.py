"""The bare clones that the service keeps. All of one repository's is in `clones/ID`."""

import logging
import math
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.deadline import Deadline
from bot.errors import BuildmedicError, Cancelled, Obstacle
from bot.git.history import History
from bot.git.process import Git, GitError, authorization
from bot.settings import Settings

log = logging.getLogger(__name__)

MB = 2**20
SPARE_DISK = 512 * MB  # for the store and the queue, which matter more
PAUSE_AFTER_A_FAILURE = 3600
PAUSE_AT_A_LIMIT = 7 * 24 * 3600
_CLONE = "repo.git"
_NOTE = "note.json"
_BRANCHES_AND_TAGS = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
_PULLS = "+refs/pull/*/head:refs/pull/*/head"
_CONFIG = {
    "core.deltaBaseCacheLimit": "32m",
    "gc.auto": "1000",
    "gc.autoDetach": "false",
    "gc.pruneExpire": "1.hour.ago",
    "gc.writeCommitGraph": "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120",
    "pack.threads": "1",
    "pack.windowMemory": "32m",
    "repack.writeBitmaps": "false",
}


@dataclass(frozen=True)
class Remote:
    url: str
    default_branch: str
    token: Callable[[], str]
    # Git knows a repository only by its name, which can pass to another during a fetch.
    is_still_there: Callable[[], bool]


class _Note(BaseModel):
    """What earlier fetches showed. It holds only while the operator's limits stay the same."""

    limits: tuple[float, ...]
    with_pulls: bool = True
    paused_until: float = 0


def folder_of(settings: Settings, repo_id: int) -> Path | None:
    """None while the repository has no clone."""
    folder = _place_of(settings, repo_id) / _CLONE
    return folder if settings.clone_mb and folder.is_dir() else None


def checkout_of(workspace: Path, repo_name: str) -> Path | None:
    """A workflow may check out nothing, or another repository, whose commits must not be shown."""
    try:
        origin = History.open(workspace).origin
    except BuildmedicError:
        return None
    is_ours = origin.lower().removesuffix(".git").endswith(f"/{repo_name.lower()}")
    return workspace if is_ours else None


def repo_ids(settings: Settings) -> list[int]:
    return [int(place.name) for place in settings.clones_path.glob("*") if place.name.isdigit()]


def erase(settings: Settings, repo_id: int) -> None:
    place = _place_of(settings, repo_id)
    _remove(place / _CLONE)
    shutil.rmtree(place, ignore_errors=True)  # a fetch may be writing here, and erases again after


def update(settings: Settings, repo_id: int, remote: Remote) -> None:
    """Make the clone, or fetch what is new. Raises `Obstacle`, and then rests for a while.

    Anybody can open a huge pull request, so a clone that passes a limit first goes without those.
    """
    if not settings.clone_mb:
        return erase(settings, repo_id)
    place = _place_of(settings, repo_id)
    note = _read_note(settings, place)
    if time.time() < note.paused_until:
        return None
    for folder in (settings.clones_path, place):
        folder.mkdir(mode=0o700, exist_ok=True)
    try:
        _fetch(settings, place, remote, note.with_pulls)
    except GitError:
        if not (place / _CLONE).exists():
            _write_note(place, note, paused_until=time.time() + PAUSE_AFTER_A_FAILURE)
        raise
    except Obstacle as limit:
        _remove(place / _CLONE)
        if not note.with_pulls:
            _write_note(place, note, paused_until=time.time() + PAUSE_AT_A_LIMIT)
            raise
        log.info("cloning %s without its pull requests: %s", remote.url, limit)
        if _write_note(place, note, with_pulls=False):
            update(settings, repo_id, remote)
    return None


def _fetch(settings: Settings, place: Path, remote: Remote, with_pulls: bool) -> None:
    """A new clone is made aside, and moved into place when it is whole."""
    clone = place / _CLONE
    _clear_leftovers(place)
    config = _CONFIG | authorization(remote.url, remote.token())
    deadline = Deadline.for_run(math.inf).for_step("The fetch", settings.clone_minutes)
    git = Git(clone if clone.exists() else Path(tempfile.mkdtemp(dir=place)), deadline, config)
    try:
        if git.folder != clone:
            git("init", "--quiet", "--bare", "--template=", "--shared=0600")
        git = replace(git, environment={"GIT_DIR": "."})
        refs = (*_BRANCHES_AND_TAGS, *([_PULLS] if with_pulls else []))
        _fetch_within(_room_for(settings, place), git, remote.url, refs)
        if not remote.is_still_there():
            _remove(git.folder)
            raise GitError("The repository's name passed to another while it was fetched.")
        git("symbolic-ref", "HEAD", f"refs/heads/{remote.default_branch}")
        git("gc", "--auto", "--quiet")
        git("commit-graph", "write", "--reachable", "--changed-paths", "--split")
        git.folder.rename(clone)
    except GitError:
        if git.folder == clone and not _is_sound(git):
            _remove(clone)
        raise
    finally:
        _clear_leftovers(place)


def _fetch_within(room: int, git: Git, url: str, refs: tuple[str, ...]) -> None:
    """No server says beforehand how much it will send, so the folder is watched as it grows."""
    watched = replace(git.deadline, cancelled=lambda: _size(git.folder) > room)
    options = ("--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--no-auto-gc")
    try:
        replace(git, deadline=watched)("fetch", *options, "--", url, *refs)
        watched.check()
    except Cancelled:
        raise Obstacle(f"It needs more than the {room // MB} MB that it may have.") from None


def _room_for(settings: Settings, place: Path) -> int:
    own = _size(place)
    in_quota = settings.clones_total_mb * MB - (_size(settings.clones_path) - own)
    on_disk = own + shutil.disk_usage(place).free - SPARE_DISK
    return max(0, int(min(settings.clone_mb * MB, in_quota, on_disk)))


def _is_sound(git: Git) -> bool:
    try:
        git("fsck", "--connectivity-only", "--no-dangling")
    except GitError:
        return False
    return True


def _clear_leftovers(place: Path) -> None:
    """Of a fetch that was cut short. Only one job at a time works on a repository's clone."""
    for draft in place.glob("tmp*"):
        shutil.rmtree(draft, ignore_errors=True)
    for pattern in ("**/*.lock", "objects/pack/tmp_*"):
        for file in (place / _CLONE).glob(pattern):
            file.unlink(missing_ok=True)


def _remove(folder: Path) -> None:
    """Moved away first, so that no reader finds half of it."""
    if folder.exists():
        shutil.rmtree(folder.rename(tempfile.mkdtemp(dir=folder.parent)), ignore_errors=True)


def _size(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # git renames files as it goes
                total += Path(parent, name).lstat().st_size
    return total


def _place_of(settings: Settings, repo_id: int) -> Path:
    return settings.clones_path / str(repo_id)


def _read_note(settings: Settings, place: Path) -> _Note:
    fresh = _Note(limits=(settings.clone_mb, settings.clones_total_mb, settings.clone_minutes))
    try:
        note = _Note.model_validate_json((place / _NOTE).read_bytes())
    except (OSError, ValidationError):
        return fresh
    return note if note.limits == fresh.limits else fresh


def _write_note(place: Path, note: _Note, **changes: float) -> bool:
    """False when the repository has been erased meanwhile."""
    try:
        (place / _NOTE).touch(mode=0o600)
        (place / _NOTE).write_text(note.model_copy(update=changes).model_dump_json())
    except FileNotFoundError:
        return False
    return True
