"""A repository's history in bulk. A page is fetched by its address, so that work can resume."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import parse_qsl, urlencode, urlsplit

from bot.github import payloads
from bot.github.client import PAGE_SIZE, Client, Response
from bot.github.pulls import pull_from
from bot.github.repos import repo_path
from bot.records.history import Pull
from bot.records.tracker import Comment, Issue, Repo

T = TypeVar("T")
_PARTS_OF_A_PAGE = (1, 2, 4, 20)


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


def issues(
    client: Client, repo: Repo, page: str | None, since: str | None = None, failures: int = 0
) -> Page[Issue]:
    """Newest first. GitHub lists pull requests among them; they are left out."""
    first = _address(repo, "issues", state="all", sort="created", direction="desc", since=since)
    response = _get(client, first, page, failures)
    rows = [row for row in response.data if "pull_request" not in row]
    return _page(response, rows, payloads.issue_from, response.next_page)


def pulls(
    client: Client, repo: Repo, page: str | None, since: str | None = None, failures: int = 0
) -> Page[Pull]:
    """The latest to change first. This list has no `since`, so it is cut short here."""
    first = _address(repo, "pulls", state="all", sort="updated", direction="desc")
    response = _get(client, first, page, failures)
    listed = response.data
    rows = [row for row in listed if row["updated_at"] >= (since or "")]
    return _page(response, rows, pull_from, response.next_page if rows == listed else None)


def comments(
    client: Client, repo: Repo, page: str | None, since: str | None = None, failures: int = 0
) -> Page[Comment]:
    """Those of all issues and pull requests, the latest to change last."""

    def starting_at(time: str | None) -> str:
        return _address(repo, "issues/comments", sort="updated", direction="asc", since=time)

    response = _get(client, starting_at(since), page, failures)
    rows, following = response.data, response.next_page
    # GitHub refuses to page deep into this list, so start it anew where time has moved on.
    if (
        (following or len(rows) == PAGE_SIZE)
        and rows
        and rows[0]["updated_at"] < rows[-1]["updated_at"]
    ):
        following = starting_at(rows[-1]["updated_at"])
    return _page(response, rows, payloads.comment_from, following)


def _address(repo: Repo, path: str, **query: str | None) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{repo_path(repo)}/{path}?{urlencode({**given, 'per_page': PAGE_SIZE})}"


def _get(client: Client, first: str, page: str | None, failures: int) -> Response:
    """Only a page's query counts: the path of a stored address may hold a former name."""
    query = _resized(dict(parse_qsl(urlsplit(page or first).query)), failures)
    return client.request("GET", f"{urlsplit(first).path}?{urlencode(query)}")


def _resized(query: dict[str, str], failures: int) -> dict[str, str]:
    """GitHub ends a request after ten seconds, so a page that has failed is asked for smaller.

    It starts at the same row. Later pages grow again, where a larger one can start.
    """
    before = (int(query.get("page", 1)) - 1) * int(query.get("per_page", PAGE_SIZE))
    sizes = [max(PAGE_SIZE // part, 1) for part in _PARTS_OF_A_PAGE[failures:]] or [1]
    size = next((size for size in sizes if before % size == 0), 1)
    return query | {"per_page": str(size)} | ({"page": str(before // size + 1)} if before else {})


def _page(
    response: Response,
    rows: list[payloads.Json],
    convert: Callable[[payloads.Json], T],
    following: str | None,
) -> Page[T]:
    return Page([convert(row) for row in rows], following, Budget.from_headers(response.headers))
