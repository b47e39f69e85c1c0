"""`buildmedic action`: what action.yml runs."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import fail, out, printable

if TYPE_CHECKING:
    from bot.records.jobs import Job
    from bot.tasks.context import Runtime


def action(
    event: Annotated[str, typer.Option(envvar="GITHUB_EVENT_NAME", help="The event's name.")],
    payload: Annotated[
        Path, typer.Option(envvar="GITHUB_EVENT_PATH", help="The file that holds the event.")
    ],
    patience: Annotated[
        float, typer.Option(min=0, help="Seconds to spend on GitHub's faults and rate limits.")
    ] = 120,
    summary: Annotated[
        Path | None,
        typer.Option(envvar="GITHUB_STEP_SUMMARY", help="A file for the comment's Markdown."),
    ] = None,
    workspace: Annotated[
        Path | None,
        typer.Option(envvar="GITHUB_WORKSPACE", help="Where the workflow checks the project out."),
    ] = None,
) -> None:
    """Triage the issue of a workflow's event, with GITHUB_TOKEN and a temporary store."""
    from tempfile import TemporaryDirectory

    from bot.settings import Settings
    from bot.tasks.context import Runtime

    job = _visit(event, payload)
    if job is None:
        out.print("This event asks for no triage.")
        return
    with TemporaryDirectory(prefix="buildmedic-") as home:
        # A self-hosted runner may also hold an App's keys and store.
        only_the_token = {"home": Path(home), "app_id": None, "private_key": None, "jobs_url": None}
        settings = Settings.load().model_copy(update=only_the_token)
        if not settings.github_token:
            fail("set GITHUB_TOKEN")
        runtime = Runtime(settings, workspace)
        _run(runtime, job, patience)
        _report(runtime, job, summary)


def _visit(event: str, payload: Path) -> "Job | None":
    """Other jobs only keep the store up to date, and this one won't last."""
    from bot.tasks.events import jobs_for

    try:
        jobs = jobs_for(event, json.loads(payload.read_bytes()) | {"installation": None})
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        fail(f"{payload} is not GitHub's {event} event: {type(error).__name__}: {error}")
    return next((job for job in jobs if job.task == "visit"), None)


def _run(runtime: "Runtime", visit: "Job", patience: float) -> None:
    from bot.jobs.attempts import GaveUp
    from bot.jobs.inline import run_inline

    deadline = time.monotonic() + patience
    try:
        for job in run_inline(runtime, [visit]):
            # A runner is paid for by the minute.
            if job.delay and time.monotonic() + job.delay > deadline:
                fail(f"{job} would have to wait {job.delay:,.0f} s more: re-run the job later")
    except GaveUp as error:
        is_denied = ": 403 " in str(error)
        fail(f"{error}; check the workflow's `permissions`" if is_denied else str(error))


def _report(runtime: "Runtime", job: "Job", summary: Path | None) -> None:
    """A comment quotes the issue, so it stays out of the log: runners take commands from that."""
    from bot.store import activity

    assert job.repo
    with runtime.store() as store:
        acts = activity.latest(store, job.repo.id, limit=100)
    for act in acts:
        is_comment = act.action in ("comment", "edit")
        line = act.action if is_comment else f"{act.action}: {printable(act.detail)}"
        out.print(f"{'Dry run' if act.dry_run else 'Done'}: {line}", soft_wrap=True)
        if is_comment and summary:
            summary.write_text(act.detail, encoding="utf-8")
    if not acts:
        out.print(f"Nothing to do on #{job.args['number']}.")
