"""Requests to the REST API, as plain JSON. A client serves one job, on one thread."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

import github
import requests
from prometheus_client import Counter
from requests.utils import parse_header_links

from bot.github.errors import GitHubError, Gone, Refused, Unavailable
from bot.github.pacing import Pacer
from bot.settings import Settings

PAGE_SIZE = 100
_REQUESTS = Counter("buildmedic_github_requests", "Requests to the API", ["method", "status"])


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
    ) -> None:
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
        self._forget_token = forget_token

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
        self.pacer.admit(write=method != "GET" and not path.startswith("/app"))
        try:
            requester = self._github.requester
            answer = requester.requestJson(method, path, params, dict(headers or {}), body)
        except requests.RequestException as error:
            _REQUESTS.labels(method, "none").inc()
            raise Unavailable(f"can't reach GitHub: {type(error).__name__}") from error
        response = Response(*answer)
        _REQUESTS.labels(method, response.status).inc()
        return response

    def _error(self, request: str, response: Response) -> GitHubError:
        status, said = response.status, _message(response)
        message = f"{request}: {status} {said}"
        words = said.lower()
        if status == 429 or (status == 403 and _is_rate_limit(response, words)):
            return self.pacer.limited(response.headers)
        if status >= 500 and "retry-after" in response.headers:
            self.pacer.limited(response.headers)
        if status == 401 and self._forget_token:  # a new token can take a moment to be known
            return Unavailable(message)
        if status >= 500 or status == 408:
            return Unavailable(message)
        if status in (404, 410, 451) and "api version" not in words:
            return Gone(message)
        if status == 403 and any(state in words for state in ("locked", "archived", "suspended")):
            return Gone(message)
        if needed := response.headers.get("x-accepted-github-permissions"):
            message += f" (needs {needed})"
        return Refused(message)


def _is_rate_limit(response: Response, message: str) -> bool:
    spent = response.headers.get("x-ratelimit-remaining") == "0"
    return spent or "retry-after" in response.headers or "rate limit" in message


def _message(response: Response) -> str:
    try:
        return str(json.loads(response.text)["message"])[:300]
    except (ValueError, KeyError, TypeError):
        return "without a message"
