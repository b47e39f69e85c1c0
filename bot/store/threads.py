"""Where buildmedic stands on each issue: its comment, its labels, and what it still owes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from pydantic import TypeAdapter
from sqlite_utils import Database, Migrations

from bot.records.answer import Answer, Feedback
from bot.records.tracker import Comment, Issue, Role
from bot.store.database import Store
from bot.store.format_1 import answer_from
from classifiers.reading.redaction import redact

migrations = Migrations("threads")

# pending: our write may or may not have arrived. theirs, refused: a person put it on, took it off.
LabelState = Literal["pending", "ours", "theirs", "refused"]


@dataclass
class Thread:
    comment_id: int | None = None
    answer: Answer | None = None
    labels: dict[str, LabelState] = field(default_factory=dict)  # by case-folded name
    fingerprint: str = ""  # of all that the last triage was based on
    followed: str = ""  # the same, for the last look since its advice ended
    asked_by: Role | None = None  # who asked for a triage that is still to come
    # Those found to be no maintainers, each with the id of their last reply at the time.
    bystanders: dict[str, int] = field(default_factory=dict)
    has_gaps: bool = False  # the bot may have done things here that the store doesn't know of
    awaits_import: bool = False  # it is triaged again once the store has caught up
    is_put_off: bool = False  # and may get its first comment then
    owed_reactions: list[tuple[int, str]] = field(default_factory=list)  # to comments, by their ids
    # Set while it is open whether a comment was deleted unseen: the labels that the bot set then.
    past_labels: list[str] | None = None
    lacks_trace: bool = False  # no label shows that its comment was posted


_THREAD = TypeAdapter(Thread)
_FEEDBACK = TypeAdapter(list[Feedback])
_ON_RECORD = 50  # the latest reports of one error


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table threads (
            repo_id integer not null,
            number integer not null,
            state text not null,
            primary key (repo_id, number)
        )""")


@migrations()
def store_answers(db: Database) -> None:
    """A thread held advice and what memory added to it. Now it holds the claims that are shown."""
    for row in list(db.query("select * from threads")):
        state, key = json.loads(row["state"]), (row["repo_id"], row["number"])
        advice = state.pop("advice", None)
        state["answer"] = advice and answer_from(advice)
        # So that the upgrade alone is no reason to edit a comment.
        for issue in db.query("select * from issues where repo_id = ? and number = ?", key):
            query = "select body from comments where repo_id = ? and number = ? and not by_bot"
            replies = [it["body"] for it in db.query(f"{query} order by id", key)]
            state["followed"] = _hash(
                db, key, [issue["title"], issue["body"], *replies], bool(issue["closed_at"])
            )
            state["fingerprint"] = state["followed"] if state.get("fingerprint") else ""
        update = "update threads set state = ? where repo_id = ? and number = ?"
        db.execute(update, (json.dumps(state), *key))


def fingerprint(store: Store, repo_id: int, issue: Issue, comments: Sequence[Comment]) -> str:
    """It changes with people's words, with closing, the config and the commands in force."""
    replies = (comment.body for comment in comments if not comment.by_bot)
    texts = map(redact, (issue.title, issue.body, *replies))
    return _hash(store.db, (repo_id, issue.number), list(texts), bool(issue.closed_at))


def _hash(db: Database, key: tuple[int, int], texts: list[str], is_closed: bool) -> str:
    config = db.execute("select last_good from configs where repo_id = ?", key[:1]).fetchone()
    query = "select id from commands_in_force where repo_id = ? and number = ? order by id"
    basis = (texts, is_closed, config and config[0], db.execute(query, key).fetchall())
    inherited = "select last_good from config_bases where repo_id = ? order by position"
    return sha256(repr((*basis, *db.execute(inherited, key[:1]))).encode()).hexdigest()


def get(store: Store, repo_id: int, number: int) -> Thread | None:
    row = store.row("select state from threads where repo_id = ? and number = ?", (repo_id, number))
    return _THREAD.validate_json(row["state"]) if row else None


def awaiting_import(store: Store, repo_id: int) -> list[int]:
    sql = "select number from threads where repo_id = ? and json_extract(state, '$.awaits_import')"
    return [row["number"] for row in store.rows(sql, (repo_id,))]


def sharing(store: Store, repo_id: int, keys: Sequence[str]) -> dict[int, bool]:
    """Each open issue with one of these signatures or rules' keys, and whether it has an answer."""
    rows = store.rows(
        """select number, json_extract(state, '$.answer') is not null as has_answer
           from diagnoses cross join issues using (repo_id, number)
               left join threads using (repo_id, number)
           where diagnoses.repo_id = :repo and closed_at is null and exists (
               select 1 from json_each(:keys) where value in (signature, 'rule:' || rule)
           )""",
        {"repo": repo_id, "keys": json.dumps(keys)},
    )
    return {row["number"]: bool(row["has_answer"]) for row in rows}


def feedback_on(
    store: Store, repo_id: int, keys: Sequence[str], but_number: int
) -> list[tuple[str, Feedback]]:
    """Each with its reporter's login, oldest first."""
    rows = store.rows(
        """select author, json_extract(state, '$.answer.feedback') as feedback
           from diagnoses cross join threads using (repo_id, number)
               cross join issues using (repo_id, number)
           where repo_id = ? and signature in (select value from json_each(?)) and number != ?
           order by number desc limit ?""",
        (repo_id, json.dumps(keys), but_number, _ON_RECORD),
    )
    heard = [row for row in rows if row["feedback"]][::-1]
    return [(row["author"], it) for row in heard for it in _FEEDBACK.validate_json(row["feedback"])]


def pending_fixes(store: Store, repo_id: int) -> list[tuple[int, str]]:
    """The claims on show that name a change which isn't released: each one's issue and key."""
    rows = store.rows(
        """select number, json_extract(claim.value, '$.key') as name
           from threads cross join json_each(state, '$.answer.claims') as claim
           where repo_id = ? and json_extract(claim.value, '$.stage') = 'pending'""",
        (repo_id,),
    )
    return [(row["number"], row["name"]) for row in rows]


def mark_restored(store: Store) -> None:
    store.execute("update threads set state = json_set(state, '$.has_gaps', json('true'))")


def save(store: Store, repo_id: int, number: int, thread: Thread) -> None:
    state = _THREAD.dump_json(thread).decode()
    store.upsert("threads", {"repo_id": repo_id, "number": number, "state": state})
