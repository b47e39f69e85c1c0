"""Serves a run's redacted log to whoever holds its URL, until that expires or is revoked."""

import threading
import time
from collections import Counter

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from bot.github.errors import GitHubError, Gone, NotFound
from bot.records.tracker import Repo
from bot.settings import Settings
from bot.store import repos, runs
from bot.store.database import Store
from bot.tasks.context import Runtime
from bot.tasks.repo_config import stored_config
from bot.tasks.repro.lifecycle import allows_log_url

# For each installation. Anyone can open a public log, and must not spend the rate limit by that.
LOOK_UPS_A_MINUTE = 10
# The text is a stranger's: no browser may take it for a page, and no crawler may keep it.
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}


def router(settings: Settings) -> APIRouter:
    routes, visibility = APIRouter(), _Visibility()

    @routes.get("/logs/{token}")
    def run_log(token: str, request: Request) -> PlainTextResponse:
        with Store(settings.store_path) as store:
            try:
                log = _log(request.app.state.runtime, store, visibility, token)
            except (Gone, NotFound):
                log = None
            except GitHubError:
                text = "GitHub can't confirm that this log may be shown. Try again later.\n"
                return PlainTextResponse(text, 503, _HEADERS)
        if log is None:
            return PlainTextResponse("There is no such log, or it has expired.\n", 404, _HEADERS)
        return PlainTextResponse(log, headers=_HEADERS)

    return routes


def _log(runtime: Runtime, store: Store, visibility: "_Visibility", token: str) -> bytes | None:
    repo_id = runs.repo_of_log(store, token)
    if repo_id is None or (stored := repos.unless_removed(store, repo_id)) is None:
        return None
    repo = visibility.confirm(runtime, stored)
    return runs.log(store, token) if allows_log_url(stored_config(store, repo.id), repo) else None


class _Visibility:
    """Asks GitHub at each view, since the event that says "private" can be late or lost."""

    def __init__(self) -> None:
        self._minute = 0
        self._look_ups: Counter[int] = Counter()  # by installation
        self._confirmed: set[int] = set()  # repositories
        self._lock = threading.Lock()

    def confirm(self, runtime: Runtime, stored: Repo) -> Repo:
        """Past the allowance, an answer from the same minute will do."""
        with self._lock:
            if (minute := int(time.monotonic() // 60)) != self._minute:
                self._minute, self._look_ups, self._confirmed = minute, Counter(), set()
            self._look_ups[stored.installation] += 1
            is_spent = self._look_ups[stored.installation] > LOOK_UPS_A_MINUTE
            if is_spent and stored.id in self._confirmed:
                return stored
            self._confirmed.discard(stored.id)
        with runtime.context(stored) as context:
            self._confirmed.add(stored.id)
            return context.repo
