"""`buildmedic backfill`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import JsonFlag, emit, out, progress_bar
from bot.cli.patience import patiently, wait

if TYPE_CHECKING:
    from bot.store.backfills import Progress
    from bot.tasks.backfill import Step
    from bot.tasks.context import Context


def backfill(
    repo: Annotated[str, typer.Argument(help="owner/repo")],
    restart: Annotated[
        bool, typer.Option("--restart", help="Import and diagnose everything again.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Import a repository's issues, comments, pull requests and docs. Nothing is posted.

    It carries on where it was stopped. Run again later, it fetches only what has changed.
    """
    from bot.cli.repositories import context_for
    from bot.settings import Settings
    from bot.store import backfills, repos
    from bot.tasks.backfill import begin

    with context_for(repo, Settings.load()) as context, progress_bar() as bar:
        repos.save(context.store, context.repo)
        progress = begin(context, restart)
        while (stage := progress.stage) != "done":
            task = bar.add_task(f"Pages of {stage}", total=None)
            while progress.stage == stage:
                step = _advance(context, progress)
                progress = step.progress
                bar.update(task, advance=1)
                if step.pause:
                    wait(step.pause, "leaving the rest of this hour's requests to other work")
            bar.update(task, total=bar.tasks[task].completed)
        totals = backfills.totals(context.store, context.repo.id)
    if as_json:
        emit({"repo": context.repo.name, **totals})
    else:
        counts = ", ".join(f"{name.replace('_', ' ')}: {n:,}" for name, n in totals.items())
        out.print(f"{context.repo.name} is in memory. {counts.capitalize()}.", soft_wrap=True)


def _advance(context: "Context", progress: "Progress") -> "Step":
    from bot.tasks.backfill import advance

    return patiently(
        lambda failures: advance(context, replace(progress, failures=progress.failures + failures)),
        context.settings.retry_seconds,
    )
