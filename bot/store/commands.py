"""Commands and corrections. What is in force follows from them, so `undo` is one more row."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlite_utils import Database, Migrations

from bot.records.commands import LESSONS, Command
from bot.records.jobs import Job
from bot.records.tracker import Comment
from bot.store.database import Row, Store
from classifiers.reading.redaction import redact

migrations = Migrations("commands")


@migrations()
def create(db: Database) -> None:
    db.executescript("""
        create table commands (
            id integer primary key,
            repo_id integer not null,
            number integer not null,
            name text not null,
            author text not null,
            at text not null,
            outcome text not null,
            value text not null,
            signature text,
            comment_id integer,
            key text not null,
            jobs text not null
        );
        create index commands_by_issue on commands (repo_id, number);
        create index commands_by_signature on commands (repo_id, signature);

        create view commands_in_force as
        select * from commands as command
        where outcome = 'done' and name != 'undo' and not exists (
            select 1 from commands
            where repo_id = command.repo_id and number = command.number
                and name = 'undo' and outcome = 'done' and value = cast(command.id as text)
        );
    """)


@migrations()
def add_message_keys(db: Database) -> None:
    db.executescript("""
        alter table commands add column message_key text;
        create index commands_by_message on commands (repo_id, message_key);
    """)


@migrations()
def add_recalled(db: Database) -> None:
    db.execute("alter table commands add column is_recalled integer not null default 0")


@migrations()
def add_forgetting(db: Database) -> None:
    db.executescript("""
        create index commands_forgetting on commands (repo_id, value) where name = 'forget';
        drop view commands_in_force;
        create view commands_in_force as
        select * from commands as command
        where outcome = 'done' and name != 'undo' and not exists (
            select 1 from commands
            where repo_id = command.repo_id and number = command.number
                and name = 'undo' and outcome = 'done' and value = cast(command.id as text)
        ) and not exists (
            select 1 from commands
            where repo_id = command.repo_id and name = 'forget' and outcome = 'done'
                and at >= command.at and value = command.number || '-'
                    || iif(command.key = '', command.id, substr(command.key, -4))
        );
    """)


def record(store: Store, repo_id: int, command: Command) -> None:
    jobs = json.dumps([job.to_json() for job in command.jobs])
    changes = {"id": None, "repo_id": repo_id, "value": redact(command.value), "jobs": jobs}
    store.upsert("commands", asdict(command) | changes)


def record_once(store: Store, repo_id: int, command: Command) -> None:
    """The import and a visit may both come upon it."""
    with store.transaction():
        known = {(it.comment_id, it.key) for it in on_issue(store, repo_id, command.number)}
        if not command.key or (command.comment_id, command.key) not in known:
            record(store, repo_id, command)


def forget_recalled(store: Store, repo_id: int, comment: Comment) -> None:
    sql = "delete from commands where repo_id = ? and number = ? and comment_id = ? and is_recalled"
    store.execute(sql, (repo_id, comment.issue, comment.id))


def withdraw(store: Store, command: Command) -> None:
    """Its words go, and so does its key: written again, it runs again."""
    sql = "update commands set outcome = 'withdrawn', value = '', key = '' where id = ?"
    store.execute(sql, (command.id,))


def on_issue(store: Store, repo_id: int, number: int) -> list[Command]:
    """All that were ever given, oldest first."""
    query = "select * from commands where repo_id = ? and number = ? order by id"
    return [_command(row) for row in store.rows(query, (repo_id, number))]


def in_force(store: Store, repo_id: int, number: int) -> list[Command]:
    """Those that ran and were not undone, oldest first."""
    query = "select * from commands_in_force where repo_id = ? and number = ? order by id"
    return [_command(row) for row in store.rows(query, (repo_id, number))]


def is_quieted(store: Store, repo_id: int, number: int) -> bool:
    return any(command.name == "quiet" for command in in_force(store, repo_id, number))


def lessons(store: Store, repo_id: int) -> list[Command]:
    """Those in force, the newest first."""
    query = """select * from commands_in_force where repo_id = ?
               and name in (select value from json_each(?)) order by at desc, id desc"""
    return [_command(row) for row in store.rows(query, (repo_id, json.dumps(LESSONS)))]


def taught(
    store: Store,
    repo_id: int,
    name: str,
    keys: Sequence[str] = (),
    number: int | None = None,
    until: str | None = None,
) -> Command | None:
    """The last word on a failure. What was said on issue `number` itself comes first."""
    row = store.row(
        """select * from (
           select *, number is :number as here from commands_in_force
           where repo_id = :repo_id and number = :number and name = :name
           union all
           select *, number is :number from commands_in_force
           where name = :name and id in (  -- naming the repository here would scan its commands
               select commands.id from json_each(:keys) cross join commands
               on repo_id = :repo_id and signature = json_each.value
               union all
               select commands.id from json_each(:keys) cross join commands
               on repo_id = :repo_id and message_key = json_each.value
           )) where at <= coalesce(:until, at) order by here desc, at desc, id desc limit 1""",
        {
            "repo_id": repo_id,
            "name": name,
            "keys": json.dumps(keys),
            "number": number,
            "until": until,
        },
    )
    return _command(row) if row else None


def corrections(store: Store, repo_id: int) -> dict[int, str]:
    """Each corrected issue's number, and the last word on its kind."""
    query = "select * from commands_in_force where repo_id = ? and name = 'kind' order by at, id"
    return {row["number"]: row["value"] for row in store.rows(query, (repo_id,))}


def _command(row: Row) -> Command:
    fields = {name: value for name, value in row.items() if name not in ("repo_id", "here")}
    jobs = tuple(map(Job.from_json, json.loads(row["jobs"])))
    return replace(Command(**fields), jobs=jobs, is_recalled=bool(row["is_recalled"]))
