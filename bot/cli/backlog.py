"""`buildmedic backlog`."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.clones import CloneOption, checked
from bot.cli.console import JsonFlag, emit, fail, show, track, warn
from bot.cli.digest import FIRST_DAY

if TYPE_CHECKING:
    from bot.records.backlog import Backlog
    from bot.settings import Settings


def backlog(
    source: Annotated[
        str,
        typer.Argument(
            metavar="OWNER/REPO", help="A repository in the store, or an export as for `replay`."
        ),
    ],
    as_of: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], help="The list as it stood when this day began, in UTC."
        ),
    ] = None,
    clone: CloneOption = None,
    label: Annotated[bool, typer.Option("--label", help="Preview labels on old issues.")] = False,
    comment: Annotated[
        bool, typer.Option("--comment", help="Preview comments on old issues.")
    ] = False,
    only: Annotated[
        str, typer.Option(metavar="12,34", help="Label or comment on just these.")
    ] = "",
    apply: Annotated[bool, typer.Option("--apply", help="Write what was previewed.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List the open build issues by failure, each with where it stands.

    Without --apply it writes nothing to GitHub.
    """
    from dataclasses import replace

    from bot.cli import old_issues
    from bot.cli.replay import issue_numbers
    from bot.cli.repositories import require_app, stored_context
    from bot.cli.sources import names_a_file
    from bot.settings import Settings
    from bot.tasks.backlog.command import is_imported
    from bot.tasks.backlog.surveying import survey
    from bot.tasks.context import Runtime

    writes, numbers = label or comment, issue_numbers(only)
    if (apply or only) and not writes:
        fail("--apply and --only need --label, --comment or both")
    if writes and (as_of or names_a_file(source)):
        fail("--label and --comment are for a repository as it is now")
    if as_of and not FIRST_DAY <= as_of.date() <= datetime.now(UTC).date():
        fail(f"--as-of {as_of.date()} is in the future, or before GitHub began")
    moment = as_of.replace(tzinfo=UTC) if as_of else datetime.now(UTC)
    # Without the adviser, what is written is what was previewed.
    settings = Settings.load().model_copy(update={"llm_url": None})
    checked(clone)
    if names_a_file(source):
        return _list_export(source, settings, clone, moment, as_json)

    runtime = Runtime(settings)
    with stored_context(runtime, source) as context:
        if not is_imported(context):
            fail(f"the import of {source} hasn't ended: wait for it, or run `backfill`")
        if apply:
            require_app(context, "--apply")
        sources = replace(context.sources, clone=clone) if clone else context.sources
        found = survey(sources, moment, track)
        if not writes:
            return _print(found, context.repo_url, as_json)
        if missing := numbers - {entry.issue.number for entry in found}:
            fail(f"{source} has no open build issue {', '.join(map(str, sorted(missing)))}")
        entries = [entry for entry in found if not numbers or entry.issue.number in numbers]
        if not (proposals := old_issues.proposals_for(context, entries, label, comment)):
            return warn("there is nothing to write")
        if apply:
            return old_issues.write(runtime, context, proposals, as_json)
        return old_issues.preview(proposals, as_json)


def _list_export(
    source: str, settings: "Settings", clone: Path | None, moment: datetime, as_json: bool
) -> None:
    from bot.cli.histories import by_their_keys, dated_history, imported_until
    from bot.facts.sources import Sources
    from bot.records.tracker import timestamp
    from bot.tasks.backlog.surveying import survey

    history = dated_history(source)
    with imported_until(history, Sources(settings, clone=clone), timestamp(moment)) as sources:
        _print(survey(sources, moment, track), sources.repo_url, as_json, by_their_keys(history))


def _print(
    found: "Backlog", repo_url: str, as_json: bool, reword: Callable[[str], str] = str
) -> None:
    from bot.render.backlog import TITLE, json_rows, whole_list

    if not found:
        warn("no build issue is open")
    elif as_json:
        for row in json_rows(found, repo_url):
            emit(row | {"reason": reword(row["reason"])})
        if found.unsearched:
            warn(f"time ran out before the commits were searched for {found.unsearched} of them")
    else:
        show(reword(f"# {TITLE}\n\n{whole_list(found, repo_url)}"))
