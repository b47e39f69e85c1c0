"""`buildmedic export`, `lessons` and `activity`: what the store holds."""

from typing import Annotated

import typer

from bot.cli.console import JsonFlag, emit, out, printable

RepoName = Annotated[str, typer.Argument(metavar="OWNER/REPO", help="The repository.")]


def export(
    repo: Annotated[
        str | None, typer.Argument(metavar="[OWNER/REPO]", help="Only this repository.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="It always prints JSON.")] = False,
) -> None:
    """Print the issues that maintainers corrected, as the JSON Lines that `train` reads."""
    from bot.cli.repositories import stored
    from bot.settings import Settings
    from bot.store import repos
    from bot.store.schema import open_store
    from bot.tasks.export import labelled_issues

    with open_store(Settings.load().store_path) as store:
        for each in [stored(store, repo)] if repo else repos.every(store):
            for row in labelled_issues(store, each):
                emit(row)


def lessons(repo: RepoName, as_json: JsonFlag = False) -> None:
    """List what maintainers have taught, the newest first. `/medic forget ID` removes one."""
    from textwrap import indent

    from bot.cli.repositories import stored
    from bot.memory.lessons import listed
    from bot.settings import Settings
    from bot.store.schema import open_store

    with open_store(Settings.load().store_path) as store:
        every = listed(store, stored(store, repo).id)
    for lesson in every:
        it = lesson.command
        if as_json:
            named = {"id": it.lesson_id, "issue": it.number, "command": it.name, "value": it.value}
            emit(named | {"author": it.author, "at": it.at, "rule": it.rule, "error": lesson.error})
        else:
            scope = f"every error of {it.rule}" if it.rule else lesson.error or f"#{it.number}"
            out.print(f"{it.lesson_id}  {it.at[:10]}  {it.author}  {it.name}", style="bold")
            out.print(indent(printable(f"for {scope}\n{it.value}"), "    "), soft_wrap=True)
    if not (every or as_json):
        out.print("Nothing has been taught there yet.")


def activity(
    repo: RepoName,
    last: Annotated[int, typer.Option(min=1, help="How many entries to show.")] = 50,
    as_json: JsonFlag = False,
) -> None:
    """Show what the bot wrote to a repository, or would have written in dry-run mode."""
    from dataclasses import asdict
    from textwrap import indent

    from bot.cli.repositories import stored
    from bot.settings import Settings
    from bot.store.activity import latest
    from bot.store.schema import open_store

    with open_store(Settings.load().store_path) as store:
        acts = latest(store, stored(store, repo).id, last)
    for act in acts:
        if as_json:
            emit(asdict(act))
        else:
            place, mode = f"#{act.number}" if act.number else repo, " (dry run)" * act.dry_run
            out.print(f"{act.at}  {place}  {act.action}{mode}", style="bold")
            out.print(indent(printable(act.detail), "    "), soft_wrap=True)
