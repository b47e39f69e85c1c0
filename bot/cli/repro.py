"""`buildmedic repro` and `buildmedic bisect`: a report, a source and the engine at DOCKER_HOST."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import JsonFlag

Report = Annotated[str, typer.Argument(help="A file, - for stdin, an issue URL or owner/repo#N.")]
SourceOption = Annotated[
    str, typer.Option(help="The project: a folder, of which git's commits count, or an https URL.")
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        help="A config file, in place of the source's .github/buildmedic.yml.",
        exists=True,
        dir_okay=False,
    ),
]
RecipeOption = Annotated[str | None, typer.Option(help="The recipe's name.")]
ToolOption = Annotated[
    list[str] | None, typer.Option(metavar="TOOL=VERSION", help="Use this version. Repeatable.")
]
ForceFlag = Annotated[bool, typer.Option("--force", help="Try on Linux what is unsupported.")]
DateOption = Annotated[
    str | None,
    typer.Option(help="When it was reported, as in 2025-03-01, for a file that doesn't say."),
]
YesFlag = Annotated[bool, typer.Option("--yes", "-y", help="Run the plan without asking.")]
LogOption = Annotated[
    typer.FileTextWrite | None,
    typer.Option(help="Write the redacted log of all builds here.", encoding="utf-8", lazy=False),
]


def repro(
    report: Report,
    source: SourceOption,
    ref: Annotated[
        str | None, typer.Option(help="A branch, tag, commit or #PR, in place of the reported one.")
    ] = None,
    config: ConfigOption = None,
    recipe: RecipeOption = None,
    tool: ToolOption = None,
    force: ForceFlag = False,
    date: DateOption = None,
    plan: Annotated[
        bool, typer.Option("--plan", help="Print the plan and build nothing. It needs no engine.")
    ] = False,
    log: LogOption = None,
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Reproduce a report's failure in a container, and try the suggested fixes."""
    from bot.cli.reproducing import Asked, run, show_plans
    from bot.planning import Request

    asked = Asked(report, source, config, date, Request(ref, recipe, _versions(tool), force))
    if plan:
        show_plans(asked, as_json)
    else:
        run(asked, log, yes, as_json)


def bisect(
    report: Report,
    source: SourceOption,
    good: Annotated[
        str | None, typer.Option(help="A ref that builds. Default: the one that the report names.")
    ] = None,
    bad: Annotated[
        str | None, typer.Option(help="A ref that fails. Default: the reported version.")
    ] = None,
    config: ConfigOption = None,
    recipe: RecipeOption = None,
    tool: ToolOption = None,
    force: ForceFlag = False,
    date: DateOption = None,
    log: LogOption = None,
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the first commit that has a report's failure, building each step in a container."""
    from bot.cli.reproducing import Asked, run
    from bot.planning import Request

    request = Request(bad, recipe, _versions(tool), force, bisect=True, good=good)
    run(Asked(report, source, config, date, request), log, yes, as_json)


def _versions(options: list[str] | None) -> dict[str, str]:
    return dict(option.lower().partition("=")[::2] for option in options or ())
