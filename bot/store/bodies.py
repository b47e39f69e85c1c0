"""Every issue's text, one at a time, for a pass over a whole tracker."""

from collections.abc import Iterator

from bot.store.database import Store


def opened(store: Store, repo_id: int, after: str, until: str) -> Iterator[tuple[int, str]]:
    rows = store.rows(
        "select number, body from issues where repo_id = ? and created_at > ? and created_at <= ?",
        (repo_id, after, until),
    )
    return ((row["number"], row["body"]) for row in rows)
