"""A replay as a terminal summary, as JSON, and as one page that needs no other file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from statistics import median_low
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bot.records.replay import Replay, Replayed
from bot.render.advice import advice_row
from bot.render.comment import KIND_TITLES, claim_rows, render_comment
from bot.render.engine import count, render
from bot.render.preview import as_html

ROWS_IN_TERMINAL = 15
FEWEST_WAITS = 3  # for a median that means something


@dataclass(frozen=True)
class Figures:
    outcomes: Counter[str]
    kinds: list[tuple[str, int]]
    with_advice: int
    remembered: int  # comments that point to an earlier issue or a pull request
    median_wait: timedelta | None
    unanswered: int


def figures(replay: Replay) -> Figures:
    spoken, kinds = replay.spoken, (each.answer.kind for each in replay.issues)
    waits = [each.wait for each in spoken if each.wait is not None]
    return Figures(
        outcomes=Counter(replayed.outcome for replayed in replay.issues),
        kinds=Counter(str(kind) for kind in kinds if kind).most_common(),
        with_advice=sum(bool(each.answer.in_slot("fix")) for each in spoken),
        remembered=sum(map(_is_remembered, spoken)),
        median_wait=median_low(waits) if len(waits) >= FEWEST_WAITS else None,
        unanswered=sum(each.thread_is_known and not each.first_reply for each in spoken),
    )


def page(replay: Replay) -> str:
    def fix_of(replayed: Replayed) -> str:
        return render("remedy.md.jinja", remedy=replayed.remedy, repo_url=replay.repo_url)

    return render(
        "replay.html.jinja",
        replay=replay,
        figures=figures(replay),
        comment_html=lambda each: as_html(render_comment(each.answer), replay.repo_url),
        fix_html=lambda each: as_html(fix_of(each), replay.repo_url),
        is_remembered=_is_remembered,
        duration=duration,
    )


def summary(replay: Replay) -> RenderableType:
    totals, spoken = figures(replay), replay.spoken
    headline = (
        f"Of the last {count(len(replay.issues), 'issue')} in {_one_line(replay.name)}, "
        f"buildmedic would have commented on {len(spoken):,}."
    )
    counts = Table.grid(padding=(0, 2))
    counts.add_column(justify="right", style="bold", min_width=5)
    for number, words in (
        (totals.outcomes["diagnosed"], "diagnosed"),
        (totals.with_advice, "  with something to try"),
        (totals.remembered, "  tied to an earlier issue or a pull request"),
        (len(replay.only_labelled), "  only labelled, with nothing to add"),
        (totals.outcomes["asked"], "asked for the log"),
        (totals.outcomes["unsure"], "left alone: too unsure"),
        (totals.outcomes["other"], "left alone: no build or install failure"),
    ):
        counts.add_row(f"{number:,}", words)
    parts: list[RenderableType] = [Text(headline, style="bold"), Text(), counts, Text()]
    if totals.median_wait is not None:
        waited = f"Their reporters waited a median of {duration(totals.median_wait)} for a reply."
        parts += [Text(waited), Text()]
    if spoken:
        parts += [_latest_comments(spoken), Text()]
    return Group(*parts)


def json_rows(replay: Replay) -> Iterator[dict[str, Any]]:
    for replayed in replay.issues:
        answer = replayed.answer
        yield {
            "id": replayed.id,
            "number": replayed.issue.number,
            "title": replayed.issue.title,
            "outcome": replayed.outcome,
            "kind": answer.kind,
            "confidence": round(answer.diagnosis.confidence, 4),
            "labels": replayed.labels,
            "seen_before": answer.earlier_issues,
            "owner": answer.owner,
            "claims": claim_rows(answer),
            "comment": render_comment(answer) if answer.speaks else None,
            **advice_row(answer.advice),
        }


def duration(span: timedelta) -> str:
    for unit in ("day", "hour"):
        if (whole := span // timedelta(**{f"{unit}s": 1})) >= 2:
            return count(whole, unit)
    return count(max(span // timedelta(minutes=1), 1), "minute")


def _latest_comments(spoken: list[Replayed]) -> Table:
    table = Table(box=None, header_style="dim", expand=True, pad_edge=False)
    table.add_column("issue", justify="right", style="cyan", no_wrap=True)
    table.add_column("title", no_wrap=True, ratio=1)
    table.add_column("buildmedic's answer", no_wrap=True, ratio=1)
    for replayed in spoken[:ROWS_IN_TERMINAL]:
        title, answer = _one_line(replayed.issue.title), _one_line(_headline(replayed))
        table.add_row(f"#{replayed.issue.number}", Text(title), Text(answer.replace("`", "")))
    if len(spoken) > ROWS_IN_TERMINAL:
        table.add_row("", f"and {len(spoken) - ROWS_IN_TERMINAL:,} more", style="dim")
    return table


def _headline(replayed: Replayed) -> str:
    answer = replayed.answer
    if causes := answer.in_slot("cause"):
        return causes[0].text.partition("\n")[0]
    cause = answer.diagnosis.cause
    return KIND_TITLES[answer.kind or cause.kind] if cause else "Asks for the log"


def _is_remembered(replayed: Replayed) -> bool:
    return any(cite.startswith("#") for claim in replayed.answer.claims for cite in claim.cites)


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
