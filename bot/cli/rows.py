"""Finds the reports in an export: our own rows, `gh`'s, and those of GitHub's two APIs."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

import re2

from bot.errors import BuildmedicError
from classifiers.reading.archives import MAX_BYTES
from classifiers.reading.decoding import encodable
from classifiers.reading.json_values import Broken, json_values

Fields = dict[str, Any]

ISSUE_URL = re2.compile(
    r"(?P<site>https?://[\w.:-]+)/(?P<repo>[\w-]+/[\w.-]+)/(?P<kind>issues|pull)/(?P<number>\d{1,9})"
)
_GITHUBS_ID = re2.compile(r"\d*|I_[\w-]+|MDU6SXNzdW[\w=]+")  # of its database, or of GraphQL
_NUMBER = re2.compile(r"#?(\d{1,9})(?:\.0)?")
_OPENING = re2.compile(r"(?m)^\s*(?:\[\s*)*[{\]]")
_OF_A_REPORT = {"title", "body", "number"}
_WRAPPERS = ("items", "issues", "data", "repository", "search", "nodes", "edges", "node")
_SPELLINGS = {
    "createdat": "created_at",
    "updatedat": "updated_at",
    "closedat": "closed_at",
    "statereason": "state_reason",
    "authorassociation": "author_association",
}


class InputError(BuildmedicError):
    pass


@dataclass(frozen=True)
class Row:
    id: Any
    title: str
    body: str
    fields: Fields  # the whole row, with REST's spelling of the names
    has_id: bool = True  # else `id` is its place in the file

    @property
    def url(self) -> str | None:
        return address_in(self.fields)


def is_export(text: str, is_named_json: bool) -> bool:
    """By its first value, as a log may be JSON too. In a `.json` file, notes may come first."""
    opening = _OPENING.search(text[:1000])
    if not opening or (opening.start() and not is_named_json):
        return False
    _, first = next(json_values(io.StringIO(text[opening.start() :])))
    if isinstance(first, Broken):
        return any(f'"{name}":' in text[:100_000] for name in ("title", "body"))
    report = next(objects_in(first), None)
    if report is None:
        return text.strip().endswith(("]", "}"))
    return isinstance(report, dict) and bool(_OF_A_REPORT & respelt(report).keys())


def rows_in(stream: IO[str], source: str) -> Iterator[Row | InputError]:
    """A bad row becomes an error in its place. Pull requests are left out."""
    count = 0
    for line, value in json_values(stream):
        for position, report in enumerate(objects_in(value), 1):
            count += 1
            is_alone = report is value
            try:
                if row := _row(report, line if is_alone and count <= line else count):
                    yield row
            except InputError as error:
                item = "" if is_alone else f", item {position}"
                yield InputError(f"{source}, line {line}{item}: {error}")


def objects_in(value: Any) -> Iterator[Any]:
    """Without the arrays, pages and connections that the APIs put round them."""
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending += reversed(value)
        elif (inner := _unwrapped(value)) is not None:
            pending.append(inner)
        else:
            yield value


def _unwrapped(value: Any) -> Any:
    if not isinstance(value, dict) or value.keys() & _OF_A_REPORT:
        return None
    return next((value[key] for key in _WRAPPERS if isinstance(value.get(key), list | dict)), None)


def respelt(fields: Fields) -> Fields:
    return {_SPELLINGS.get(name.lower(), name.lower()): value for name, value in fields.items()}


def address_in(fields: Fields) -> str | None:
    """The page's address, and not the API's, which REST calls `url`."""
    address = encodable(str(fields.get("html_url") or fields.get("url")))
    is_a_page = address.startswith(("https://", "http://")) and "/repos/" not in address
    return address if is_a_page or ISSUE_URL.match(address) else None


def _row(report: Any, place: int) -> Row | None:
    if isinstance(report, Broken):
        raise InputError(report.reason)
    fields = respelt(report) if isinstance(report, dict) else {}
    if not fields.keys() & {"title", "body"}:
        raise InputError("should be an object with a title and a body")
    page = ISSUE_URL.match(address_in(fields) or "")
    if fields.get("pull_request") is not None or (page and page["kind"] == "pull"):
        return None
    given = fields.get("id")
    if _GITHUBS_ID.fullmatch(encodable(str(given or ""))):
        given = _number(fields) or (int(page["number"]) if page else given)
    title, body = _text(fields, "title"), _text(fields, "body")
    return Row(place if given is None else given, title, body, fields, has_id=given is not None)


def _number(fields: Fields) -> int | None:
    """A spreadsheet gives 41 back as 41.0, or as text."""
    if not (given := fields.get("number")):
        return None
    if not (found := _NUMBER.fullmatch(encodable(str(given)))):
        raise InputError("number should be a whole number")
    return int(found[1])


def _text(fields: Fields, name: str) -> str:
    value = fields.get(name)
    if value is not None and not isinstance(value, str):
        raise InputError(f"{name} should be a string")
    if len(value or "") > MAX_BYTES:
        raise InputError(f"{name} is over the limit of 25 MB")
    return encodable(value or "")
