"""Pull requests: which issues they close, how far they have come, and which may fix a report."""

from datetime import datetime, timedelta
from enum import IntEnum, auto
from itertools import islice
from pathlib import PurePosixPath

import re2
from packaging.version import InvalidVersion, Version

from bot.memory.clues import mentions, names_of, quotes
from bot.records.history import Pull, PullState, Stage
from bot.records.tracker import Issue, Repo, timestamp
from bot.store import pulls
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis, Finding

RECENTLY = timedelta(days=60)  # about how long a fix takes to reach a release
MOST_LIVE = 2000
MOST_GUESSES = 2
MOST_CLOSED = 50
FEW_FILES = 10  # a pull request that changes more touches the failing file by chance
DESCRIPTION = 10_000  # characters

_HTML_COMMENT = re2.compile(r"(?s)<!--.*?-->")
_CLOSES = re2.compile(
    r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +"
    r"(?:(?P<named>[\w.-]+/[\w.-]+)?#|https?://[^/\s]+/(?P<linked>[\w.-]+/[\w.-]+)/issues/)"
    r"(?P<number>\d{1,9})\b"
)
_MENDS = re2.compile(
    r"(?i)\b(?:fix|repair|unbreak|restore|missing|guard|work ?around|revert|avoid)"
)
_BUILDING = re2.compile(
    r"(?i)\b(?:build|compil|link(?:er|ing|opts| error)|include|header|gcc|clang|msvc|cmake|bazel)"
)
_VERSION_IN_TAG = re2.compile(r"\d+(?:\.\d+)+")


class Tie(IntEnum):
    """What ties a pull request to a report, the strongest first."""

    CLAIM = auto()  # it says that it closes the issue
    ERROR = auto()  # it quotes the error
    NAME = auto()  # it mends the header, symbol or flag
    FILE = auto()  # it mends the build, in the failing file


def remember_pull(store: Store, repo: Repo, pull: Pull) -> None:
    """An older copy than the stored one is ignored."""
    known = pulls.get(store, repo.id, pull.number)
    if not known or known.updated_at <= pull.updated_at:
        pulls.save(store, repo.id, pull, _closed_by(pull, repo.name))


def live(store: Store, repo_id: int, moment: str) -> list[Pull]:
    """Those that were open or recently merged at the moment, newest first."""
    since = timestamp(datetime.fromisoformat(moment) - RECENTLY)
    return pulls.live(store, repo_id, moment, since, MOST_LIVE)


def sounds_like_a_fix(pull: Pull) -> bool:
    """Only then do its changed files count, so only then are they worth a request."""
    return bool(_MENDS.search(pull.title) or _BUILDING.search(pull.title))


def state_of(store: Store, repo_id: int, number: int, reported: str | None = None) -> PullState:
    """`reported` is the version of the project that a reporter has."""
    pull = pulls.get(store, repo_id, number)
    if not pull:
        return PullState(number, "unknown")
    if pull.release:
        has_it = _is_at_least(reported, pull.release)
        return PullState(number, "released", pull.branch, pull.release, has_it)
    if pull.merged_at:
        return PullState(number, "merged", pull.branch)
    return PullState(number, "abandoned" if pull.closed_at else "open")


def may_fix(
    store: Store, repo_id: int, issue: Issue, diagnosis: Diagnosis, moment: str
) -> tuple[PullState, ...]:
    """Open and recently merged pull requests that address the report's error."""
    if not (cause := diagnosis.cause):
        return ()
    claimed = {pull.number for pull in pulls.closing(store, repo_id, issue.number)}
    blamed = diagnosis.regression.blamed_commit if diagnosis.regression else None
    guesses = []
    for pull in live(store, repo_id, moment):
        merged = bool(pull.merged_at and pull.merged_at <= moment)
        tie = (Tie.CLAIM, None) if pull.number in claimed else _tie(pull, cause)
        if tie and (tie[0] is Tie.CLAIM or not _is_suspect(pull, issue, blamed)):
            strength, shared = tie
            stage: Stage = "merged" if merged else "open"
            guesses.append((strength, PullState(pull.number, stage, pull.branch, shared=shared)))
    guesses.sort(key=lambda guess: guess[0])
    return tuple(state for _, state in guesses[:MOST_GUESSES])


def _is_suspect(pull: Pull, issue: Issue, blamed_commit: str | None) -> bool:
    """A reporter who names a pull request knows of it, and as a rule is blaming it."""
    is_blamed = bool(blamed_commit and (pull.merge_commit or "").startswith(blamed_commit))
    return is_blamed or any(mentions(issue.body, f"{mark}{pull.number}") for mark in ("#", "pull/"))


def _tie(pull: Pull, cause: Finding) -> tuple[Tie, str | None] | None:
    """The strongest reason to think that it is about the error, and what the two share."""
    if pull.author.endswith("[bot]"):
        return None  # a bump quotes a whole changelog, which names everything
    text = f"{pull.title}\n{pull.body[:DESCRIPTION]}"
    if quotes(text, cause):
        return Tie.ERROR, None
    names = [name for name in names_of(cause) if mentions(text, name)]
    changed = _failing_file(pull, cause)
    if not (names or changed) or not sounds_like_a_fix(pull):
        return None
    mends_the_build = _MENDS.search(pull.title) and _BUILDING.search(pull.title)
    for name in names:
        if changed or mends_the_build or mentions(pull.title, name):
            return Tie.NAME, name
    if changed and mends_the_build and len(pull.files) <= FEW_FILES:
        return Tie.FILE, changed
    return None


def _failing_file(pull: Pull, cause: Finding) -> str | None:
    for location in cause.locations if pull.files else ():
        failing = PurePosixPath(location.path.replace("\\", "/")).parts
        for path in pull.files:
            parts = PurePosixPath(path).parts
            shorter = min(len(parts), len(failing))
            # A bare `CMakeLists.txt` is the end of too many paths.
            if parts[-shorter:] == failing[-shorter:] and (shorter > 1 or parts == failing):
                return path
    return None


def _closed_by(pull: Pull, repo_name: str) -> set[int]:
    text = _HTML_COMMENT.sub("", f"{pull.title}\n{pull.body}")
    return {
        int(match["number"])
        for match in islice(_CLOSES.finditer(text), MOST_CLOSED)
        if (match["named"] or match["linked"] or repo_name).lower() == repo_name.lower()
    }


def _is_at_least(version: str | None, tag: str) -> bool:
    released = _VERSION_IN_TAG.search(tag)
    if "." not in (version or ""):  # a hash such as 9514c27 would pass for a huge version
        return False
    try:
        return bool(version and released and Version(version) >= Version(released[0]))
    except InvalidVersion:
        return False
