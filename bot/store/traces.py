"""Signs, in the stored copies of threads, of what people taught the bot."""

import json
from dataclasses import dataclass

from bot.store.database import Store


@dataclass(frozen=True)
class Unvisited:
    number: int
    created_at: str
    labels: list[str]
    kind: str | None  # as diagnosed
    confidence: float
    has_answer: bool


def unrecorded_commands(store: Store, repo_id: int, since: str) -> list[tuple[int, str]]:
    """The comments that may hold a command that isn't on record, each after its issue's number."""
    rows = store.rows(
        """select number, comments.body from issues cross join comments using (repo_id, number)
           where repo_id = ? and updated_at >= ? and not by_bot and comments.body like '%/medic%'
               and not exists (select 1 from commands where repo_id = issues.repo_id
                               and number = issues.number and comment_id = comments.id)""",
        (repo_id, since),
    )
    return [(row["number"], row["body"]) for row in rows]


def unvisited(store: Store, repo_id: int, since: str, marker: str) -> list[Unvisited]:
    """The issues on which no visit has caught up. The bot's answers start with `marker`."""
    rows = store.rows(
        """select number, created_at, labels, kind, confidence, exists (
               select 1 from comments where repo_id = issues.repo_id and number = issues.number
                   and by_bot and instr(body, ?) = 1
           ) as has_answer
           from issues cross join diagnoses using (repo_id, number)
               left join threads using (repo_id, number)
           where repo_id = ? and updated_at >= ?
               and (state is null or json_extract(state, '$.has_gaps'))""",
        (marker, repo_id, since),
    )
    return [Unvisited(**row | {"labels": json.loads(row["labels"])}) for row in rows]
