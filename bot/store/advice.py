"""The adviser's replies, kept so that nothing is asked twice."""

from sqlite_utils import Database, Migrations

from bot.records.advice import Completion
from bot.records.tracker import timestamp
from bot.store.database import Store

migrations = Migrations("advice")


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


def prune(store: Store, before: str) -> None:
    store.execute("delete from adviser_replies where at < ?", (before,))
