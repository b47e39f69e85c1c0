"""The backlog: as a post, in a terminal, as JSON, and as a note on one of its issues."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, get_args

from bot.records.backlog import Backlog, Entry, Failure, Mark
from bot.records.exports import anchor, real_comment_id
from bot.render.engine import macro, render
from bot.render.headings import heading, subject_of
from bot.render.markers import MAX_CHARACTERS
from bot.render.quiet_links import quiet_link

TITLE = "Open build issues"
_LISTED = (400, 300, 200, 150, 100, 50, 20, 5)  # issues; fewer until the post fits
_SHARE_OF_ONE_FAILURE = 10  # it gets a tenth of them, and so does each mark in the table
_ROOM_FOR_TITLE = 100


def whole_list(backlog: Backlog, repo_url: str) -> str:
    shown = [(failure, failure.entries) for failure in backlog.failures]
    return _body(backlog, repo_url, shown, links=0, is_post=False)


def backlog_post(backlog: Backlog, repo_url: str) -> str:
    """As much of it as GitHub takes."""

    def bodies() -> Iterator[str]:
        for most in _LISTED:
            each = most if len(backlog) <= most else max(most // _SHARE_OF_ONE_FAILURE, 1)
            yield _body(backlog, repo_url, list(_first(backlog, most, each)), each, is_post=True)

    return next(body for body in bodies() if len(body) <= MAX_CHARACTERS - _ROOM_FOR_TITLE)


def note(entry: Entry, repo_url: str) -> str:
    """Its references are plain ones, so that the other side shows them too."""
    link = partial(_reference, repo_url)
    return render("backlog_note.md.jinja", entry=entry, link=link, repo_url=repo_url)


def json_rows(backlog: Backlog, repo_url: str) -> Iterator[dict[str, Any]]:
    reason = reasons()
    for entry in backlog:
        issue, cause, standing = entry.issue, entry.cause, entry.standing
        yield {
            "number": issue.number,
            "title": issue.title,
            "url": f"{repo_url}/issues/{issue.number}" if repo_url else None,
            "created_at": issue.created_at,
            "kind": entry.kind,
            "signature": cause and cause.signature,
            "subject": cause and subject_of(cause),
            "error": cause and cause.text,
            "mark": standing.mark,
            "reason": reason(entry),
            "since": standing.since,
            "comment_id": real_comment_id(standing.comment_id),
            "pull": standing.pull,
            "commit": standing.commit,
            "other_issue": standing.other,
        }


def reasons() -> Callable[[Entry], str]:
    """Words an entry's reason with no link in it."""
    return macro("standing.md.jinja", "reason", link=partial(_reference, ""), repo_url="")


def _reference(repo_url: str, number: int, comment_id: int | None = None, words: str = "") -> str:
    if words and repo_url:
        return f"[{words}]({repo_url}/issues/{number}{anchor(comment_id)})"
    return words or f"#{number}"


def _first(backlog: Backlog, most: int, each: int) -> Iterator[tuple[Failure, tuple[Entry, ...]]]:
    for failure in backlog.failures:
        if entries := failure.entries[: min(each, most)]:
            yield failure, entries
        most -= len(entries)


def _body(
    backlog: Backlog,
    repo_url: str,
    shown: list[tuple[Failure, tuple[Entry, ...]]],
    links: int,
    is_post: bool,
) -> str:
    return render(
        "backlog.md.jinja",
        backlog=backlog,
        marked={mark: backlog.marked(mark) for mark in get_args(Mark)},
        shown=shown,
        unlisted=len(backlog) - sum(len(entries) for _, entries in shown),
        links=links,
        is_post=is_post,
        heading=heading,
        link=partial(quiet_link, repo_url),
        repo_url=repo_url,
    )
