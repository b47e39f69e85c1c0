"""`buildmedic triage`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import imports
from bot.cli.clones import CloneOption, checked
from bot.cli.console import JsonFlag, emit, out, track, warn


def triage(
    source: Annotated[
        str,
        typer.Argument(
            help="A log or report, - for standard input, an issue's URL or owner/repo#N, "
            "or a file of exported issues."
        ),
    ],
    title: Annotated[str, typer.Option(help="The title of a report read from a file.")] = "",
    config: Annotated[
        Path | None, typer.Option(help="A repository's config file to apply.")
    ] = None,
    clone: CloneOption = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show why it took that line for the error.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Diagnose reports. Nothing is written to GitHub."""
    imports.without_blas_threads()
    with imports.lasting(), imports.compiling_on_demand():
        import classifiers.pipeline  # noqa: F401
        from bot.cli.advising import advised, warn_of_fault
        from bot.cli.previews import preview_source
        from bot.cli.rows import InputError
        from bot.cli.sources import count_rows
        from bot.config import Config
        from bot.facts.sources import Sources
        from bot.settings import Settings

        if config:
            from bot.cli.config_files import read_config
        if not as_json:
            from bot.render.terminal import describe

    chosen = read_config(config, source) if config else Config()
    sources = Sources(Settings.load(), chosen, clone=checked(clone))
    has_bad_rows = False
    with advised(sources) as sources:
        previews = preview_source(source, title, sources, with_best_guess=not as_json)
        for preview in track(previews, "Diagnosing", total=count_rows(source)):
            if isinstance(preview, InputError):
                warn(str(preview))
                has_bad_rows = True
                continue
            warn_of_fault(preview.id, preview.answer)
            if as_json:
                emit(preview.to_json())
            else:
                if preview.is_a_row:
                    out.rule(repr(preview.id).strip("'"), align="left")
                out.print(describe(preview.answer, preview.best_guess, explain))
    raise typer.Exit(1 if has_bad_rows else 0)
