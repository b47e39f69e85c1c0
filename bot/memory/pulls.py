"""Pull requests: which issues they close, and how far they have come."""

from datetime import datetime, timedelta
from itertools import islice

import re2

from bot.records.history import Pull, PullState
from bot.records.tracker import Repo, timestamp
from bot.store import pulls
from bot.store.database import Store
from classifiers.versions import is_older

RECENTLY = timedelta(days=60)  # about how long a fix takes to reach a release
MOST_LIVE = 2000
MOST_CLOSED = 50

_HTML_COMMENT = re2.compile(r"(?s)<!--.*?-->")
_CLOSES = re2.compile(
    r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +"
    r"(?:(?P<named>[\w.-]+/[\w.-]+)?#|https?://[^/\s]+/(?P<linked>[\w.-]+/[\w.-]+)/issues/)"
    r"(?P<number>\d{1,9})\b"
)
_VERSION_IN_TAG = re2.compile(r"\d+(?:\.\d+)+")


def remember_pull(store: Store, repo: Repo, pull: Pull) -> None:
    """An older copy than the stored one is ignored."""
    known = pulls.get(store, repo.id, pull.number)
    if not known or known.updated_at <= pull.updated_at:
        pulls.save(store, repo.id, pull, closed_by(f"{pull.title}\n{pull.body}", repo.name))


def live(store: Store, repo_id: int, moment: str) -> list[Pull]:
    """Those that were open or recently merged at the moment, newest first."""
    since = timestamp(datetime.fromisoformat(moment) - RECENTLY)
    return pulls.live(store, repo_id, moment, since, MOST_LIVE)


def state_of(
    store: Store, repo_id: int, number: int, reported: str | None, moment: str
) -> PullState:
    """`reported` is the version of the project that a reporter has."""
    pull = pulls.get(store, repo_id, number)
    if not pull:
        return PullState(number, "unknown")
    if not pull.closed_at or pull.closed_at > moment:
        return PullState(number, "open")
    if pull.release:
        released = _VERSION_IN_TAG.search(pull.release)
        # A hash such as 9514c27 would pass for a huge version.
        has_it = released and reported and "." in reported and not is_older(reported, released[0])
        return PullState(number, "released", pull.branch, pull.release, bool(has_it))
    return PullState(number, "merged" if pull.merged_at else "abandoned", pull.branch)


def closed_by(message: str, repo_name: str) -> set[int]:
    """The issues that a pull request's or a commit's words say it closes."""
    text = _HTML_COMMENT.sub("", message)
    return {
        int(match["number"])
        for match in islice(_CLOSES.finditer(text), MOST_CLOSED)
        if (match["named"] or match["linked"] or repo_name).lower() == repo_name.lower()
    }
