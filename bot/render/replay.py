"""A replay as a terminal summary, and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bot.records.exports import UNNUMBERED
from bot.records.replay import Invocation, Replay, Replayed
from bot.render.advice import advice_row
from bot.render.comment import KIND_TITLES, claim_rows, render_comment
from bot.render.engine import count

ROWS_IN_TERMINAL = 15


def summary(replay: Replay, invocation: Invocation) -> RenderableType:
    spoken, tally = replay.spoken, replay.tally
    headline = (
        f"Of {selection(replay, invocation)} in {_one_line(replay.name)}, "
        f"buildmedic would have commented on {len(spoken):,}."
    )
    alone = Counter(it.outcome for it in replay.issues if not (it.answer.speaks or it.labels))
    counts = Table.grid(padding=(0, 2))
    counts.add_column(justify="right", style="bold", min_width=5)
    for number, words in (
        (tally.agrees, "agreeing with how their thread ended, by an estimate"),
        (tally.differs, "differing from it"),
        (tally.unknown, "where that can't be told"),
        (len(replay.only_labelled), "only labelled, with nothing to add"),
        (alone.total() - alone["other"], "left alone, though perhaps a build failure"),
        (alone["other"], "left alone as no build or install failure"),
    ):
        counts.add_row(f"{number:,}", words)
    if invocation.config:
        counts.add_row(f"{len(replay.changed):,}", "answered otherwise than without the config")
    parts: list[RenderableType] = [Text(headline, style="bold"), Text(), counts, Text()]
    if spoken:
        parts += [_latest_comments(spoken), Text()]
    return Group(*parts)


def json_rows(replay: Replay) -> Iterator[dict[str, Any]]:
    for replayed in replay.issues:
        answer, number = replayed.answer, replayed.issue.number
        yield {
            "id": replayed.id,
            "number": number if number < UNNUMBERED else None,
            "title": replayed.issue.title,
            "outcome": replayed.outcome,
            "kind": answer.kind,
            "confidence": round(answer.diagnosis.confidence, 4),
            "labels": replayed.labels,
            "seen_before": [
                other if other < UNNUMBERED else replay.rows[other].id
                for other in answer.earlier_issues
            ],
            "owner": answer.owner,
            "claims": claim_rows(answer),
            "comment": render_comment(answer) if answer.speaks else None,
            "mark": replayed.estimate and replayed.estimate.mark,
            **advice_row(answer.advice),
        }


def selection(replay: Replay, invocation: Invocation) -> str:
    issues = count(len(replay.issues), "issue")
    if invocation.is_picked:
        return f"the {issues} that you picked"
    return f"the last {issues}" if replay.issues[0].is_dated else issues


def key_of(replayed: Replayed) -> str:
    return replayed.exported.key if replayed.exported else f"#{replayed.issue.number}"


def gist(replayed: Replayed) -> str:
    """The comment's heading."""
    answer = replayed.answer
    if causes := answer.in_slot("cause"):
        return causes[0].text.partition("\n")[0]
    cause = answer.diagnosis.cause
    return KIND_TITLES[answer.kind or cause.kind] if cause else "Asks for the log"


def _latest_comments(spoken: list[Replayed]) -> Table:
    table = Table(box=None, header_style="dim", expand=True, pad_edge=False)
    table.add_column("issue", justify="right", style="cyan", no_wrap=True, max_width=24)
    table.add_column("title", no_wrap=True, ratio=1)
    table.add_column("buildmedic's answer", no_wrap=True, ratio=1)
    table.add_column("mark", no_wrap=True)
    for each in spoken[:ROWS_IN_TERMINAL]:
        cells = key_of(each), each.issue.title, gist(each).replace("`", "")
        mark = each.estimate.mark if each.estimate else ""
        table.add_row(*(Text(_one_line(it)) for it in cells), mark)
    if len(spoken) > ROWS_IN_TERMINAL:
        table.add_row("", f"and {len(spoken) - ROWS_IN_TERMINAL:,} more", style="dim")
    return table


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
