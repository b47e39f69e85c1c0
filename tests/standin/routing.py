"""Requests, replies, and the table that leads from one to the other."""

import base64
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote, urlencode

from tests.standin.accounts import Caller

API_PREFIX = "/api/v3"
REPO = "/repos/{owner}/{repo}"
SPANS_SLASHES = ("path", "ref", "basehead", "tag", "tree_sha")
ROUTES = []


@dataclass
class Request:
    github: object = field(repr=False)
    method: str
    path: str  # without the API's prefix, and by repository name also when asked by id
    url: str = field(repr=False)  # as asked, without the query
    is_api: bool = field(repr=False)
    query: dict
    headers: dict = field(repr=False)  # names in lower case
    body: object = field(repr=False)  # parsed JSON in the API, bytes on the web side
    at: float = field(repr=False)  # by time.monotonic()
    caller: Caller | None = field(default=None, repr=False)
    repo: object = field(default=None, repr=False)
    is_public: bool = field(default=False, repr=False)  # its repository, when the request came
    status: int | None = None  # None until answered, and for a dropped connection


@dataclass
class Reply:
    body: object = None  # bytes go out as they are, anything else as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Route:
    method: str
    template: str
    pattern: re.Pattern
    handler: Callable
    needs: str | None
    is_api: bool


def route(line, *, needs=None, web=False):
    """Register a handler under a line such as "GET /app", spelt as in GitHub's description.

    `needs` is "app" for the App's JWT, or a permission on the repository, such as "issues:write".
    The handler gets the request and the path's parameters, and returns a Reply or just its body.
    """
    method, template = line.split()

    def parameter(match):
        name = match[1]
        shape = r"\d+" if _is_number(name) else ".*" if name in SPANS_SLASHES else "[^/]+"
        return f"(?P<{name}>{shape})"

    def register(handler):
        pattern = re.compile(re.sub(r"\{(\w+)\}", parameter, template))
        ROUTES.append(Route(method, template, pattern, handler, needs, not web))
        return handler

    return register


def find_route(request):
    """The route for a request and the parameters in its path, or (None, {})."""
    for candidate in ROUTES:
        same_kind = (candidate.method, candidate.is_api) == (request.method, request.is_api)
        if same_kind and (match := candidate.pattern.fullmatch(request.path)):
            return candidate, {
                name: int(text) if _is_number(name) else unquote(text)
                for name, text in match.groupdict().items()
            }
    return None, {}


def _is_number(name):
    return name.endswith(("_id", "_number")) and name != "gist_id"


def redirect(location, status=302):
    return Reply(None, status, {"Location": location})


def page_size(request):
    return min(int(request.query.get("per_page", 30)), 100)


def link(request, relation, **query):
    return f'<{request.url}?{urlencode(request.query | query)}>; rel="{relation}"'


def paged(request, items, show=lambda item: item):
    """One numbered page of a list."""
    size, page = page_size(request), int(request.query.get("page", 1))
    last = -(-len(items) // size)
    targets = {"next": page + 1, "last": last} if page < last else {}
    targets |= {"prev": page - 1, "first": 1} if page > 1 else {}
    links = ", ".join(link(request, name, page=number) for name, number in targets.items())
    shown = [show(item) for item in items[(page - 1) * size : page * size]]
    return Reply(shown, headers={"Link": links} if links else {})


def paged_by_cursor(request, items, show, *, key, descending, parameter):
    """One page of a list, after a position that holds while the list changes. `key` gives lists."""
    items, size = sorted(items, key=key, reverse=descending), page_size(request)
    page = int(request.query.get("page", 1))
    if parameter in request.query:
        seen = json.loads(base64.urlsafe_b64decode(request.query[parameter]))
        items = [item for item in items if (key(item) < seen if descending else key(item) > seen)]
    else:
        items = items[(page - 1) * size :]
    reply = Reply([show(item) for item in items[:size]])
    if len(items) > size:
        cursor = base64.urlsafe_b64encode(json.dumps(key(items[size - 1])).encode()).decode()
        reply.headers["Link"] = link(request, "next", **{parameter: cursor})
    return reply
