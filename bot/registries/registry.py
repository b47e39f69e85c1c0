"""Asks a source sparingly: answers are kept, time is limited, and one that is down gets a rest."""

import logging
import threading
import time
from concurrent.futures import Future
from functools import cache
from urllib.parse import urlsplit

import requests
import urllib3
from cachetools import TTLCache

from bot.records.packages import Ecosystem, Package
from bot.registries.source import Source, bounded_session

log = logging.getLogger(__name__)

KEPT_SECONDS = 600  # short, since a release of this hour is often what a report is about
REST_SECONDS = 300
KEPT_ENTRIES = 100_000  # releases and wheels, about 300 bytes each
_OUTAGES = (TimeoutError, requests.RequestException, urllib3.exceptions.HTTPError)


class Registry:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._kept: TTLCache[str, Package | None] = TTLCache(
            KEPT_ENTRIES, KEPT_SECONDS, getsizeof=_entries
        )
        self._rests_until = 0.0
        self._lock = threading.Lock()

    def is_at(self, host: str) -> bool:
        return any(urlsplit(address).hostname == host for address in self._source.addresses)

    def package(self, name: str, seconds: float) -> Package | None:
        """None if it can't be found out. A name that doesn't exist has no releases."""
        spelled = self._source.spelled(name)
        if not (spelled and self._source.addresses):
            return None
        with self._lock:
            try:
                return self._kept[spelled]
            except KeyError:
                if time.monotonic() < self._rests_until:
                    return None
        try:
            package = self._fetch(spelled, seconds)
        except Exception as error:
            # Only its type: the message may hold the address, and that a password.
            log.warning("looking up %s failed: %s", spelled, type(error).__name__)
            package = None
            if _is_outage(error):
                self._rests_until = time.monotonic() + REST_SECONDS
                return None
        with self._lock:
            self._kept[spelled] = package
        return package

    def _fetch(self, name: str, seconds: float) -> Package:
        """In a thread, since no socket's timeout covers a name server or headers that drip."""
        result: Future[Package] = Future()

        def fetch() -> None:
            try:
                with bounded_session(time.monotonic() + seconds) as session:
                    result.set_result(self._source.fetch(name, session, seconds))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=fetch, daemon=True).start()
        return result.result(seconds)


@cache
def registry(ecosystem: Ecosystem, address: str | None) -> Registry:
    """One for the whole process. Each client is imported only when it is needed."""
    if ecosystem == "npm":
        from bot.registries.npm import Npm

        return Registry(Npm(address))
    from bot.registries.pypi import PyPI

    return Registry(PyPI(address))


def _is_outage(error: Exception) -> bool:
    """One name that is refused, or one page that can't be read, says nothing of the others."""
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code >= 500 or error.response.status_code == 429
    return isinstance(error, _OUTAGES) and not isinstance(error, requests.JSONDecodeError)


def _entries(package: Package | None) -> int:
    releases = package.releases if package else ()
    return min(KEPT_ENTRIES, 1 + sum(1 + len(release.wheels) for release in releases))
