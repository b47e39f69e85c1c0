"""Rewrites the quotes that the store holds, and keeps the edits that are owed to GitHub."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import uuid4

from sqlite_utils import Database, Migrations

from bot.store import advice
from bot.store.database import Row, Store
from classifiers.reading.redaction import redact

migrations = Migrations("quotes")

Rewrite = Callable[[str], str]
DIGESTS = 0  # in place of an issue's number and a comment's id: the store knows no digest's
# The fields of stored records that can hold people's words. The rest are ids and our own terms.
_QUOTING_FIELDS = frozenset(
    {"text", "title", "explanation", "check", "suggestion", "subjects", "path", "commands", "notes"}
    | {"version", "dependency", "last_good", "blamed_commit", "key", "steps", "look_ups"}
    | {"command", "setup", "env", "label", "candidates", "differences", "cause", "reason", "ref"}
    | {"extras", "without", "first", "pins", "excerpts"}
)


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table owed_edits (
            id text not null unique,
            repo_id integer not null,
            number integer not null,
            comment_id integer not null,
            lines text not null
        )""")


@dataclass(frozen=True)
class OwedEdit:
    id: str
    number: int
    comment_id: int
    lines: dict[str, str]  # each new one by the hash of the old, whose words must not be kept

    def applied(self, body: str) -> str:
        return "\n".join(self.lines.get(_hash(line), line) for line in body.split("\n"))


def owe(store: Store, repo_id: int, number: int, comment_id: int, old: str, new: str) -> None:
    """Line by line, so that it leaves alone whatever else has changed by then."""
    pairs = zip(old.split("\n"), new.split("\n"), strict=True)
    if lines := {_hash(before): after for before, after in pairs if before != after}:
        row = (uuid4().hex, repo_id, number, comment_id, json.dumps(lines))
        store.execute("insert into owed_edits values (?, ?, ?, ?, ?)", row)


def owed(store: Store, repo_id: int) -> list[OwedEdit]:
    """Oldest first."""
    sql = "select id, number, comment_id, lines from owed_edits where repo_id = ? order by rowid"
    rows = store.rows(sql, (repo_id,))
    return [OwedEdit(**row | {"lines": json.loads(row["lines"])}) for row in rows]


def settle(store: Store, edits: Sequence[OwedEdit]) -> None:
    for edit in edits:
        store.execute("delete from owed_edits where id = ?", (edit.id,))


def posts(store: Store, repo_id: int) -> list[str]:
    """Bots' comments, and the digests."""
    sql = """select body from comments where repo_id = :repo and by_bot
             union select detail from activity where repo_id = :repo and number is null"""
    return [row["body"] for row in store.rows(sql, {"repo": repo_id})]


def rewrite_issue(
    store: Store, repo_id: int, number: int, value: Rewrite, markdown: Rewrite
) -> None:
    """Its answer, diagnosis, runs, advice and activity."""
    own = _Rows(store, "repo_id = ? and number = ?", (repo_id, number))
    own.rewrite("threads", "state", _in_json(value))
    own.rewrite("diagnoses", "detail", _in_json(value))
    own.rewrite("activity", "detail", markdown)
    if own.rewrite("runs", "run", _in_json(value)):
        store.execute("delete from run_logs where repo_id = ? and number = ?", (repo_id, number))
    if own.rewrite("consultations", "state", _in_json(value)) or own.rewrite(
        "adviser_replies", "text", value
    ):
        advice.forget(store, repo_id, number)


def rewrite_citations(store: Store, repo_id: int, clues: Sequence[str], rewrite: Rewrite) -> None:
    """Wherever one of the clues stands. The bot's posts among those places are owed an edit."""

    def changed(table: str, column: str, how: Rewrite, also: str = "true") -> list[Row]:
        has_clue = f"exists (select 1 from json_each(?) where instr({column}, value))"
        rows = _Rows(store, f"repo_id = ? and {also} and {has_clue}", (repo_id, json.dumps(clues)))
        return rows.rewrite(table, column, how)

    for row in changed("comments", "body", rewrite, also="by_bot"):
        owe(store, repo_id, row["number"], row["id"], row["body"], rewrite(row["body"]))
    for row in changed("activity", "detail", rewrite):
        if row["number"] is None:
            owe(store, repo_id, DIGESTS, DIGESTS, row["detail"], rewrite(row["detail"]))
    for row in changed("consultations", "state", _in_json(rewrite)):
        advice.forget(store, repo_id, row["number"])
    for row in changed("threads", "state", _in_json(rewrite)):
        # So that a comment which may still change is written anew, with no gap in it.
        sql = "update threads set state = json_set(state, '$.fingerprint', '') where rowid = ?"
        store.execute(sql, (row["place"],))


@dataclass(frozen=True)
class _Rows:
    store: Store
    condition: str
    parameters: Sequence[Any]

    def rewrite(self, table: str, column: str, how: Rewrite) -> list[Row]:
        """Returns those that it changed, as they were."""
        query, changed = f"select rowid as place, * from {table} where {self.condition}", []
        for row in list(self.store.rows(query, self.parameters)):
            if (new := how(row[column])) != row[column]:
                update = f"update {table} set {column} = ? where rowid = ?"
                self.store.execute(update, (new, row["place"]))
                changed.append(row)
        return changed


def _in_json(rewrite: Rewrite) -> Rewrite:
    def walk(node: Any, is_quoting: bool) -> Any:
        if isinstance(node, dict):
            return {k: walk(v, is_quoting or k in _QUOTING_FIELDS) for k, v in node.items()}
        if isinstance(node, list):
            return [walk(item, is_quoting) for item in node]
        return rewrite(node) if is_quoting and isinstance(node, str) else node

    def rewrite_json(stored: str) -> str:
        old = json.loads(stored)
        new = walk(old, False)
        return stored if new == old else json.dumps(new, ensure_ascii=False)

    return rewrite_json


def _hash(line: str) -> str:
    """The same for a line on GitHub and for its stored copy."""
    return sha256(redact(line).strip().encode()).hexdigest()
