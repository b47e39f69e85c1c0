"""Issues, their comments and their diagnoses. Text is redacted on the way in."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pydantic import TypeAdapter
from sqlite_utils import Database, Migrations

from bot.records.history import LinkingReply
from bot.records.tracker import Comment, Issue
from bot.store.database import Row, Store
from bot.store.search import Place
from classifiers.diagnosis import Diagnosis, Finding
from classifiers.reading.redaction import redact

migrations = Migrations("issues")
_DIAGNOSIS = TypeAdapter(Diagnosis)


@migrations()
def create(db: Database) -> None:
    db.executescript("""
        create table issues (
            key integer primary key,
            repo_id integer not null,
            number integer not null,
            title text not null,
            body text not null,
            author text not null,
            created_at text not null,
            updated_at text not null,
            closed_at text,
            state_reason text,
            labels text not null,
            unique (repo_id, number)
        );
        create index issues_by_age on issues (repo_id, created_at);

        create table comments (
            repo_id integer not null,
            number integer not null,
            id integer not null,
            body text not null,
            author text not null,
            association text not null,
            created_at text not null,
            by_bot integer not null,
            thumbs_up integer not null,
            thumbs_down integer not null,
            primary key (repo_id, number, id)
        );

        create table diagnoses (
            repo_id integer not null,
            number integer not null,
            is_build_issue integer not null,
            kind text,
            confidence real not null,
            signature text,
            rule text,
            detail text not null,
            primary key (repo_id, number)
        );
        create index diagnoses_by_signature on diagnoses (repo_id, signature);
    """)


def save(store: Store, repo_id: int, issue: Issue) -> None:
    store.upsert(
        "issues",
        {
            "repo_id": repo_id,
            "number": issue.number,
            "title": redact(issue.title),
            "body": redact(issue.body),
            "author": issue.author,
            "created_at": issue.created_at,
            "updated_at": issue.updated_at,
            "closed_at": issue.closed_at,
            "state_reason": issue.state_reason,
            "labels": json.dumps(issue.labels),
        },
    )


def get(store: Store, repo_id: int, number: int) -> Issue | None:
    row = store.row("select * from issues where repo_id = ? and number = ?", (repo_id, number))
    return issue_from(row) if row else None


def issue_from(row: Row) -> Issue:
    return Issue(
        number=row["number"],
        title=row["title"],
        body=row["body"],
        author=row["author"],
        created_at=row["created_at"],
        updated_at=row["updated_at"],
        closed_at=row["closed_at"],
        state_reason=row["state_reason"],
        labels=tuple(json.loads(row["labels"])),
    )


def save_comment(store: Store, repo_id: int, comment: Comment) -> None:
    store.upsert(
        "comments",
        {
            "repo_id": repo_id,
            "number": comment.issue,
            "id": comment.id,
            "body": redact(comment.body),
            "author": comment.author,
            "association": comment.association,
            "created_at": comment.created_at,
            "by_bot": comment.by_bot,
            "thumbs_up": comment.thumbs_up,
            "thumbs_down": comment.thumbs_down,
        },
    )


def replace_comments(store: Store, repo_id: int, number: int, comments: Iterable[Comment]) -> None:
    """Keep just these, so that what was deleted on GitHub goes here too."""
    with store.transaction():
        store.execute("delete from comments where repo_id = ? and number = ?", (repo_id, number))
        for comment in comments:
            save_comment(store, repo_id, comment)


def comments(store: Store, repo_id: int, number: int, until: str | None = None) -> list[Comment]:
    rows = store.rows(
        """select id, number as issue, body, author, association, created_at, by_bot, thumbs_up,
           thumbs_down from comments where repo_id = ? and number = ?
           and created_at <= coalesce(?, created_at) order by id""",
        (repo_id, number, until),
    )
    return [_comment(row) for row in rows]


def comment_body(store: Store, repo_id: int, comment: Comment) -> str | None:
    sql = "select body from comments where repo_id = ? and number = ? and id = ?"
    row = store.row(sql, (repo_id, comment.issue, comment.id))
    return row["body"] if row else None


def comment_count(store: Store, repo_id: int, number: int) -> int:
    sql = "select count(*) as n from comments where repo_id = ? and number = ?"
    return int(next(store.rows(sql, (repo_id, number)))["n"])


def linking_replies(
    store: Store, repo_id: int, before: Place, until: str, issues: int
) -> list[LinkingReply]:
    """What others than the reporter wrote with a link, on the latest earlier build issues."""
    rows = store.rows(
        """with earlier as (
               select repo_id, number, author as reporter, kind
               from issues cross join diagnoses using (repo_id, number)
               where repo_id = ? and (created_at, number) < (?, ?) and is_build_issue
               order by created_at desc limit ?
           )
           select id, number as issue, body, author, association, created_at, by_bot, earlier.kind,
               json_extract(detail, '$.host.os') as os
           from earlier cross join comments using (repo_id, number)
               cross join diagnoses using (repo_id, number)
           where author != reporter and not by_bot and created_at <= ? and instr(body, '://')""",
        (repo_id, *before, issues, until),
    )
    return [LinkingReply(kind=r.pop("kind"), os=r.pop("os"), comment=_comment(r)) for r in rows]


def _comment(row: Row) -> Comment:
    return replace(Comment(**row), by_bot=bool(row["by_bot"]))


def save_diagnosis(store: Store, repo_id: int, number: int, diagnosis: Diagnosis) -> None:
    cause = diagnosis.cause
    store.upsert(
        "diagnoses",
        {
            "repo_id": repo_id,
            "number": number,
            "is_build_issue": diagnosis.is_build_issue,
            "kind": diagnosis.kind,
            "confidence": diagnosis.confidence,
            "signature": cause.signature if cause else None,
            "rule": cause.rule if cause else None,
            "detail": _DIAGNOSIS.dump_json(diagnosis).decode(),
        },
    )


def diagnosis(store: Store, repo_id: int, number: int) -> Diagnosis | None:
    row = store.row(
        "select detail from diagnoses where repo_id = ? and number = ?", (repo_id, number)
    )
    return diagnosis_from(row) if row else None


def diagnosis_from(row: Row) -> Diagnosis:
    return _DIAGNOSIS.validate_json(row["detail"])


def with_keys(
    store: Store, repo_id: int, keys: Sequence[str], before: Place, limit: int
) -> list[int]:
    """The numbers of the latest earlier build issues that fail in this way."""
    rows = store.rows(
        """select number from diagnoses cross join issues using (repo_id, number)
           where repo_id = ? and signature in (select value from json_each(?))
               and is_build_issue and (created_at, number) < (?, ?)
           order by created_at desc, number desc limit ?""",
        (repo_id, json.dumps(keys), *before, limit),
    )
    return [row["number"] for row in rows]


def shown_by_another(store: Store, repo_id: int, number: int, cause: Finding) -> bool:
    """Whether another issue's error is this very text."""
    sql = """select 1 from diagnoses where repo_id = ? and signature = ? and number != ?
             and json_extract(detail, '$.findings[0].text') = ?"""
    return store.row(sql, (repo_id, cause.signature, number, cause.text)) is not None


def has_text(store: Store, repo_id: int, text: str, before: str) -> bool:
    """Whether an issue from before that moment holds it."""
    sql = "select 1 from issues where repo_id = ? and created_at < ? and instr(title || body, ?)"
    return store.row(sql, (repo_id, before, text)) is not None


def exists(store: Store, repo_id: int, number: int) -> bool:
    sql = "select 1 from issues where repo_id = ? and number = ?"
    return store.row(sql, (repo_id, number)) is not None


def latest(store: Store, repo_id: int, limit: int) -> list[Issue]:
    rows = store.rows(
        "select * from issues where repo_id = ? order by created_at desc, number desc limit ?",
        (repo_id, limit),
    )
    return [issue_from(row) for row in rows]
