"""What each registry's module provides, and the bounded HTTP session that it is handed."""

import time
from io import BytesIO
from typing import Any, Protocol

import requests

from bot.records.packages import Package

MOST_BYTES = 20_000_000  # once unpacked
_CHUNK = 65_536


class Source(Protocol):
    @property
    def addresses(self) -> tuple[str, ...]:
        """The one that is asked, then any that it stands in for. Empty if none is known."""

    def spelled(self, name: str) -> str | None:
        """As the registry spells it. None for what can't be a package's name."""

    def fetch(self, name: str, session: requests.Session, seconds: float) -> Package: ...


class TooLarge(Exception):
    pass


def bounded_session(ends: float) -> requests.Session:
    """It reads no body past `ends`, by `time.monotonic()`, or past the size limit."""

    def read(response: requests.Response, **_: Any) -> None:
        body = BytesIO()
        with response:
            while chunk := response.raw.read1(_CHUNK, decode_content=True):
                body.write(chunk)
                if body.tell() > MOST_BYTES:
                    raise TooLarge
                if time.monotonic() > ends:
                    raise TimeoutError
        body.seek(0)
        response.raw = body

    session = requests.Session()
    session.headers["User-Agent"] = "buildmedic"
    session.hooks["response"].append(read)
    return session
