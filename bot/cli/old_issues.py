"""`buildmedic backlog --label --comment`: the preview, and the writing."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import indent
from typing import TypeVar

from bot.cli.console import emit, err, out, printable, track
from bot.cli.patience import patiently
from bot.github.errors import Gone
from bot.records.backlog import Entry, Proposal
from bot.tasks.backlog.old_issues import carry_out, propose
from bot.tasks.context import Context, Runtime

T = TypeVar("T")


def proposals_for(
    context: Context, entries: Sequence[Entry], labels: bool, comments: bool
) -> list[Proposal]:
    steps = (partial(propose, context, it, labels, comments) for it in track(entries, "Preparing"))
    return [proposal for step in steps if (proposal := _unless_gone(context, step))]


def preview(proposals: list[Proposal], as_json: bool) -> None:
    for proposal in proposals:
        _tell(proposal, "previewed", as_json)
    (err if as_json else out).print("Nothing was written. To write it, add --apply.")


def write(runtime: Runtime, context: Context, proposals: list[Proposal], as_json: bool) -> None:
    def state_after(proposal: Proposal) -> str:
        with runtime.context(context.repo) as fresh:  # a run takes hours, and the mode may change
            done = "dry-run" if fresh.config.mode == "dry-run" else "written"
            return done if carry_out(fresh, proposal) else "skipped"

    for proposal in track(proposals, "Writing"):
        state = _unless_gone(context, partial(state_after, proposal))
        _tell(proposal, state or "skipped", as_json)


def _unless_gone(context: Context, step: Callable[[], T]) -> T | None:
    try:
        return patiently(lambda _: step(), context.settings.retry_seconds)
    except Gone:
        return None


def _tell(proposal: Proposal, state: str, as_json: bool) -> None:
    issue, mark = proposal.entry.issue, proposal.entry.standing.mark
    if as_json:
        row = {"number": issue.number, "title": issue.title, "mark": mark, "state": state}
        emit(row | {"labels": proposal.labels, "comment": proposal.comment})
        return
    lines = [f"#{issue.number} {issue.title} ({mark}): {state}"]
    if state != "skipped":
        lines += [f"  label: {name}" for name in proposal.labels]
        lines += [f"  comment:\n{indent(proposal.comment, '    ')}"] if proposal.comment else []
    print(printable("\n".join(lines)), end="\n\n")
