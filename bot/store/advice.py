"""The adviser's replies, and each issue's advice."""

from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter
from sqlite_utils import Database, Migrations

from bot.records.advice import Completion, Consultation
from bot.records.tracker import timestamp
from bot.store.database import Store

migrations = Migrations("advice")
KEPT = timedelta(days=30)  # replies; advice stays with its issue
_CONSULTATION = TypeAdapter(Consultation)


@migrations()
def create(db: Database) -> None:
    db.execute("""
        create table adviser_replies (
            repo_id integer not null,
            number integer not null,
            request text not null,  -- its hash
            text text not null,
            prompt_tokens integer not null,
            reply_tokens integer not null,
            at text not null,
            primary key (repo_id, number, request)
        )""")


@migrations()
def add_consultations(db: Database) -> None:
    db.executescript("""
        create table consultations (
            repo_id integer not null,
            number integer not null,
            state text not null,
            primary key (repo_id, number)
        );
    """)


def reply(store: Store, repo_id: int, number: int, request: str) -> Completion | None:
    row = store.row(
        """select text, prompt_tokens, reply_tokens from adviser_replies
           where repo_id = ? and number = ? and request = ?""",
        (repo_id, number, request),
    )
    return Completion(**row, is_stored=True) if row else None


def save_reply(store: Store, repo_id: int, number: int, request: str, reply: Completion) -> None:
    key = {"repo_id": repo_id, "number": number, "request": request}
    tokens = {"prompt_tokens": reply.prompt_tokens, "reply_tokens": reply.reply_tokens}
    store.upsert("adviser_replies", key | tokens | {"text": reply.text, "at": timestamp()})


def forget_replies(store: Store, repo_id: int, number: int) -> None:
    store.execute("delete from adviser_replies where repo_id = ? and number = ?", (repo_id, number))


def forget(store: Store, repo_id: int, number: int) -> None:
    forget_replies(store, repo_id, number)
    store.execute("delete from consultations where repo_id = ? and number = ?", (repo_id, number))


def forget_if_pending(store: Store, repo_id: int, number: int) -> None:
    if (latest := consultation(store, repo_id, number)) and not latest.advice:
        forget(store, repo_id, number)


def consultation(store: Store, repo_id: int, number: int) -> Consultation | None:
    sql = "select state from consultations where repo_id = ? and number = ?"
    row = store.row(sql, (repo_id, number))
    return _CONSULTATION.validate_json(row["state"]) if row else None


def save_consultation(store: Store, repo_id: int, number: int, latest: Consultation) -> None:
    state = _CONSULTATION.dump_json(latest).decode()
    store.upsert("consultations", {"repo_id": repo_id, "number": number, "state": state})


def prune(store: Store) -> None:
    before = timestamp(datetime.now(UTC) - KEPT)
    store.execute("delete from adviser_replies where at < ?", (before,))
