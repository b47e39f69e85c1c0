"""`buildmedic replay`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.clones import CloneOption, checked
from bot.cli.console import JsonFlag, emit, err, fail, out, progress_bar, warn

if TYPE_CHECKING:
    from bot.facts.sources import Sources
    from bot.records.replay import Replay, Selection

_LAST, _EARLIER = 200, 1000
_MORE_REQUESTS = "GITHUB_TOKEN gives 5,000 requests an hour in place of 60"


def replay(
    source: Annotated[
        str,
        typer.Argument(help="owner/repo, or a file of exported issues."),
    ],
    last: Annotated[int, typer.Option(min=1, help="How many of the latest issues.")] = _LAST,
    earlier: Annotated[
        int, typer.Option(min=0, help="How many issues before those go into memory.")
    ] = _EARLIER,
    output: Annotated[
        Path, typer.Option("--output", "-o", dir_okay=False, help="Where the page goes.")
    ] = Path("replay.html"),
    config: Annotated[Path | None, typer.Option(help="A config file to try out.")] = None,
    only: Annotated[
        str,
        typer.Option(metavar="12,34", help="Just these, with every earlier issue in memory."),
    ] = "",
    clone: CloneOption = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Use the adviser on a large run without asking.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show what buildmedic would have said on past issues, here and on one HTML page.

    It needs no App and writes nothing to GitHub. It uses GITHUB_TOKEN if that is set.
    """
    from bot.cli.advising import advised, is_agreed, warn_of_fault
    from bot.cli.config_files import read_config
    from bot.cli.histories import replay_file
    from bot.cli.sources import names_a_file
    from bot.config import Config
    from bot.facts.sources import Sources
    from bot.records.replay import Invocation, Selection
    from bot.render import replay as rendering
    from bot.render.advice import usage
    from bot.render.replay_page import page
    from bot.settings import Settings

    _check_output(output, source, str(config or ""))
    settings, chosen = Settings.load(), read_config(config, source) if config else Config()
    selection = Selection(last, earlier, issue_numbers(only))
    run = replay_file if names_a_file(source) else _replay_repo
    if settings.has_adviser and not (yes or is_agreed(len(selection.only) or last)):
        settings = settings.model_copy(update={"llm_url": None})
    with advised(Sources(settings, chosen, clone=checked(clone))) as sources:
        result = run(source, sources, selection)
    if missing := selection.only - {each.issue.number for each in result.issues}:
        fail(f"{source} has no issue {', '.join(map(str, sorted(missing)))}")
    if not result.issues:
        fail(f"{source} has no issues")

    arguments = (source, *_options(selection, clone))
    invocation = Invocation(arguments, str(config or ""), is_picked=bool(selection.only))
    output.write_text(page(result, invocation), encoding="utf-8", errors="replace")
    if as_json:
        for row in rendering.json_rows(result):
            emit(row)
    else:
        out.print(rendering.summary(result, invocation))
    for replayed in result.issues:
        warn_of_fault(replayed.id, replayed.answer)
    if given := [each.answer.advice for each in result.issues if each.answer.advice]:
        (err if as_json else out).print(usage(given), soft_wrap=True)
    if result.gaps:
        hint = "" if settings.github_token else f"; {_MORE_REQUESTS}"
        warn(f"not fetched in full: {', '.join(result.gaps)}{hint}")
    (err if as_json else out).print(f"Each comment beside its thread: {output}", soft_wrap=True)


def _check_output(output: Path, *inputs: str) -> None:
    """Files are compared, and not their names, since a path has many spellings and links."""
    if not output.parent.is_dir():
        fail(f"can't write {output}: there is no folder {output.parent}")
    for read in filter(None, inputs):
        with suppress(OSError, ValueError):  # one of the two is no file
            status = os.fstat(sys.stdin.fileno()) if read == "-" else Path(read).stat()
            if os.path.samestat(status, output.stat()):
                fail(f"{output} is the input {read}: give the page another name with --output")


def _options(selection: "Selection", clone: Path | None) -> list[str]:
    """Those that a second run needs, to replay the same issues in the same way."""
    given = {
        "--only": ",".join(map(str, sorted(selection.only))),
        "--last": "" if selection.last == _LAST else str(selection.last),
        "--earlier": "" if selection.earlier == _EARLIER else str(selection.earlier),
        "--source": str(clone or ""),
    }
    return [word for name, value in given.items() if value for word in (name, value)]


def issue_numbers(text: str) -> frozenset[int]:
    words = text.replace(",", " ").replace("#", " ").split()
    if not all(word.isdecimal() for word in words):
        fail(f"--only takes issues' numbers, as in 12,34, and not {text}")
    return frozenset(map(int, words))


def _replay_repo(name: str, sources: "Sources", selection: "Selection") -> "Replay":
    from bot.cli.repositories import context_for
    from bot.github.errors import MustWait
    from bot.tasks.replay_fetch import replay_repo

    settings = sources.settings
    with TemporaryDirectory() as home, progress_bar() as bar:
        task = bar.add_task(f"Finding {name}", total=None)

        def report(doing: str, done: int, total: int | None) -> None:
            bar.update(task, description=doing, completed=done, total=total or done + 1)

        try:
            with context_for(name, settings.model_copy(update={"home": Path(home)})) as context:
                context.config = sources.config
                return replay_repo(context, selection, sources.clone, report, sources.adviser)
        except MustWait as limit:
            fail(str(limit) if settings.github_token else f"{limit}; {_MORE_REQUESTS}")
