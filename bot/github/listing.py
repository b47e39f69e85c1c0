"""A repository's history in bulk. A page is fetched by its address, so that work can resume."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode, urlsplit

from bot.github import payloads
from bot.github.client import PAGE_SIZE, Client, Response
from bot.github.pulls import pull_from
from bot.github.repos import repo_path
from bot.records.history import Pull
from bot.records.tracker import Comment, Issue, Repo

T = TypeVar("T")


@dataclass(frozen=True)
class Budget:
    """The hour's requests. A server that sets no limit reports none."""

    limit: int
    remaining: int
    resets_at: float

    @classmethod
    def from_headers(cls, headers: Mapping[str, str]) -> "Budget | None":
        try:
            return cls(
                *(int(headers[f"x-ratelimit-{key}"]) for key in ("limit", "remaining", "reset"))
            )
        except (KeyError, ValueError):
            return None


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    next: str | None
    budget: Budget | None


def issues(client: Client, repo: Repo, page: str | None, since: str | None = None) -> Page[Issue]:
    """Newest first. GitHub lists pull requests among them; they are left out."""
    first = _address(repo, "issues", state="all", sort="created", direction="desc", since=since)
    response = _get(client, first, page)
    rows = [row for row in response.data if "pull_request" not in row]
    return _page(response, rows, payloads.issue_from, response.next_page)


def pulls(client: Client, repo: Repo, page: str | None, since: str | None = None) -> Page[Pull]:
    """The latest to change first. This list has no `since`, so it is cut short here."""
    first = _address(repo, "pulls", state="all", sort="updated", direction="desc")
    response = _get(client, first, page)
    listed = response.data
    rows = [row for row in listed if row["updated_at"] >= (since or "")]
    return _page(response, rows, pull_from, response.next_page if rows == listed else None)


def comments(
    client: Client, repo: Repo, page: str | None, since: str | None = None
) -> Page[Comment]:
    """Those of all issues and pull requests, the latest to change last."""

    def starting_at(time: str | None) -> str:
        return _address(repo, "issues/comments", sort="updated", direction="asc", since=time)

    response = _get(client, starting_at(since), page)
    rows, following = response.data, response.next_page
    # GitHub refuses to page deep into this list, so start it anew where time has moved on.
    if len(rows) == PAGE_SIZE and rows[0]["updated_at"] < rows[-1]["updated_at"]:
        following = starting_at(rows[-1]["updated_at"])
    return _page(response, rows, payloads.comment_from, following)


def _address(repo: Repo, path: str, **query: str | None) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{repo_path(repo)}/{path}?{urlencode({**given, 'per_page': PAGE_SIZE})}"


def _get(client: Client, first: str, page: str | None) -> Response:
    """Only a page's query counts: the path of a stored address may hold a former name."""
    return client.request("GET", f"{urlsplit(first).path}?{urlsplit(page or first).query}")


def _page(
    response: Response,
    rows: list[payloads.Json],
    convert: Callable[[payloads.Json], T],
    following: str | None,
) -> Page[T]:
    return Page([convert(row) for row in rows], following, Budget.from_headers(response.headers))
