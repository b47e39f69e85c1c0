"""Requests to the REST API, as plain JSON. A client serves one job, on one thread."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

import github
import re2
import requests
from prometheus_client import Counter
from requests.utils import parse_header_links

from bot.github.errors import (
    Departed,
    Doubtful,
    Forbidden,
    GitHubError,
    Gone,
    NotFound,
    Refused,
    Unauthorized,
    Unavailable,
)
from bot.github.pacing import Pacer
from bot.settings import Settings

PAGE_SIZE = 100
_REQUESTS = Counter("buildmedic_github_requests", "Requests to the API", ["method", "status"])
_READ_ONLY = re2.compile(r"\b(?:issue|conversation|repository) (?:is|was) (?:locked|archived)\b")


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]  # lower-case names
    text: str

    @property
    def data(self) -> Any:
        try:
            return json.loads(self.text) if self.text else None
        except ValueError:
            raise Unavailable("GitHub's answer is not JSON") from None

    @property
    def disowns_the_app(self) -> bool:
        """For a request by the App itself: whether its id or its key is at fault."""
        is_unknown = self.status == 404 and "integration not found" in self.text.lower()
        return is_unknown or self.status == 401

    @property
    def next_page(self) -> str | None:
        links = parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)


class Client:
    def __init__(
        self,
        settings: Settings,
        auth: github.Auth.Auth | None,
        pacer: Pacer,
        forget_token: Callable[[], object] | None = None,
        *,
        watch: Callable[[Response], object] | None = None,
        can_wait: bool = False,
        account: str = "",
    ) -> None:
        """`watch` sees every answer. `can_wait` says that the job would get another attempt.

        Writes count towards the share of `account`, whose event the job serves.
        """
        # PyGithub's own retries would repeat a POST, and its waits would hold the thread.
        self._github = github.Github(
            auth=auth,
            base_url=settings.github_api_url,
            api_version=settings.github_api_version,
            user_agent="buildmedic",
            retry=None,
            seconds_between_requests=None,
            seconds_between_writes=None,
        )
        self.pacer = pacer
        self.can_wait = can_wait
        self._is_app = isinstance(auth, github.Auth.AppAuth)
        self._forget_token = forget_token
        self._watch = watch
        self._account = account

    @property
    def refusals(self) -> tuple[type[GitHubError], ...]:
        """What a caller may take for a no. A doubtful one counts only once waiting is over."""
        return (Gone, Refused) if self.can_wait else (Gone, Refused, Doubtful)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._github.close()

    def get(self, path: str, **params: Any) -> Any:
        return self.request("GET", path, params=params).data

    def pages(self, path: str, *, within: str | None = None, **params: Any) -> Iterator[Any]:
        """Every item of a list, a page at a time. Some lists come `within` a key of an object."""
        response = self.request("GET", path, params={"per_page": PAGE_SIZE, **params})
        while True:
            yield from response.data[within] if within else response.data
            if not response.next_page:
                return
            response = self.request("GET", response.next_page)

    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        params: dict[str, Any] | None = None,
        headers: dict[str, str] | None = None,
    ) -> Response:
        """The answer, if its status is below 400. `path` may be a URL that GitHub gave."""
        response = self._send(method, path, body, params, headers)
        if response.status == 401 and self._forget_token:  # it had no effect, so it may be repeated
            self._forget_token()
            response = self._send(method, path, body, params, headers)
        # A repository's id never moves, so a redirected write would land in another one.
        if response.status >= 400 or response.status == 307:
            raise self._error(f"{method} {path}", response)
        self.pacer.succeeded()
        return response

    def _send(
        self,
        method: str,
        path: str,
        body: Any,
        params: dict[str, Any] | None,
        headers: dict[str, str] | None,
    ) -> Response:
        is_write = method != "GET" and not path.startswith("/app")
        self.pacer.admit(is_write, self._account)
        try:
            requester = self._github.requester
            answer = requester.requestJson(method, path, params, dict(headers or {}), body)
        except requests.RequestException as error:
            _REQUESTS.labels(method, "none").inc()
            raise Unavailable(f"can't reach GitHub: {type(error).__name__}") from error
        response = Response(*answer)
        _REQUESTS.labels(method, response.status).inc()
        if self._watch:
            self._watch(response)
        return response

    def _error(self, request: str, response: Response) -> GitHubError:
        status, said = response.status, _message(response)
        message = f"{request}: {status} {said}"
        words = said.lower()
        if _is_rate_limit(response, words):
            return self.pacer.limited(response.headers)
        if status >= 500 and "retry-after" in response.headers:
            self.pacer.limited(response.headers)
        if self._is_app and response.disowns_the_app:
            # Never `NotFound`, which a caller would take for a word on what it asked about.
            return Unauthorized(message) if status == 401 else Doubtful(message)
        if status == 401 and self._forget_token:  # a new token can take a moment to be known
            return Unavailable(message)
        if status >= 500 or status == 408:
            return Unavailable(message)
        if status == 422 and "could not resolve to a node" in words:  # a new issue, on a replica
            return Unavailable(message)
        if status == 410 and "issue was deleted" in words:
            return Departed(message)
        if status in (410, 451) and "api version" not in words:
            return Gone(message)
        if status == 403 and _READ_ONLY.search(words):
            return Gone(message)
        if status == 404:
            return NotFound(message)
        if needed := response.headers.get("x-accepted-github-permissions"):
            message += f" (needs {needed})"
        return Forbidden(message) if status == 403 else Refused(message)


def _is_rate_limit(response: Response, message: str) -> bool:
    if response.status == 403:
        spent = response.headers.get("x-ratelimit-remaining") == "0"
        return spent or "retry-after" in response.headers or "rate limit" in message
    return response.status == 429 or (response.status == 422 and "too quickly" in message)


def _message(response: Response) -> str:
    """With its details: for a 422 they alone give the reason."""
    try:
        body = json.loads(response.text)
        details = (
            error.get("message") or error.get("code") if isinstance(error, dict) else error
            for error in body.get("errors") or ()
        )
        return ": ".join(map(str, (body["message"], *details)))[:300]
    except (ValueError, KeyError, TypeError, AttributeError):
        return "without a message"
