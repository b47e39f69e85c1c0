"""`buildmedic repro` and `buildmedic bisect`: a report, a source and the engine at DOCKER_HOST."""

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.console import JsonFlag, emit, err, fail, out, printable, warn

if TYPE_CHECKING:
    from rich.console import Console

    from bot.config import Config
    from bot.records.repro import Outcome, Plan
    from bot.repro.planning import Request
    from bot.repro.source import Source
    from classifiers.diagnosis import Diagnosis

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
    log: LogOption = None,
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Reproduce a report's failure in a container, and try the suggested fixes."""
    from bot.repro.planning import Request

    _run(report, source, config, Request(ref, recipe, _versions(tool), force), log, yes, as_json)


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
    log: LogOption = None,
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the first commit that has a report's failure, building each step in a container."""
    from bot.repro.planning import Request

    request = Request(bad, recipe, _versions(tool), force, bisect=True, good=good)
    _run(report, source, config, request, log, yes, as_json)


def _versions(options: list[str] | None) -> dict[str, str]:
    return dict(option.lower().partition("=")[::2] for option in options or ())


def _run(
    report: str,
    location: str,
    config_path: Path | None,
    request: "Request",
    log_file: typer.FileTextWrite | None,
    yes: bool,
    as_json: bool,
) -> None:
    from uuid import uuid4

    from bot.errors import NoEngine
    from bot.records.repro import Outcome
    from bot.render.repro import Links, proposal
    from bot.repro.errors import Unsupported
    from bot.repro.planning import make_plan
    from bot.repro.runner import carry_out
    from bot.repro.source import Origin, peek
    from bot.repro.toolchains import filled
    from bot.settings.builds import LocalBuildSettings

    settings, origin = LocalBuildSettings.load(), Origin.parse(location)
    with peek(origin, settings.build_minutes) as source:
        config, diagnosis = _read(report, config_path or _sources_config(source))
        if source.has_uncommitted_changes():
            warn(f"{location} has uncommitted changes, which the build won't see")
        try:
            prefix = settings.image_prefix
            plan = make_plan(
                diagnosis, config.repro, request, source.root_files, image_prefix=prefix
            )
        except Unsupported as reason:
            _show(None, Outcome.without_a_build("unsupported", reason), as_json)
            return

    _markdown(err, proposal(plan, filled(plan.recipe), Links()))
    if not (yes or _confirmed()):
        fail("nothing was run. Answer y, or give --yes.")
    try:
        outcome, log = carry_out(
            plan, origin, settings, uuid4().hex[:16], rules=config.rules, progress=_progress
        )
    except NoEngine as reason:
        if as_json:
            emit(_row(Outcome.without_a_build("inconclusive", reason)))
        raise
    if log_file:
        log_file.write(log)
    _show(plan, outcome, as_json)


def _sources_config(source: "Source") -> Path:
    from bot.config import PATH

    copy = source.git.folder / PATH
    copy.parent.mkdir()
    copy.write_bytes(source.read(PATH))
    return copy


def _read(report: str, config_path: Path) -> tuple["Config", "Diagnosis"]:
    from bot.cli.previews import Preview, preview_source
    from bot.config.loading import read_config
    from bot.facts.sources import Sources
    from bot.settings import Settings

    config = read_config(config_path)
    previews = list(islice(preview_source(report, "", Sources(Settings.load(), config)), 2))
    if len(previews) != 1 or not isinstance(previews[0], Preview):
        fail(f"{report} should hold one report")
    return config, previews[0].answer.diagnosis


def _confirmed() -> bool:
    err.print("Run this plan? [y/N] ", end="")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _progress(text: str) -> None:
    err.print(f"{printable(text)}…", style="dim")


def _show(plan: "Plan | None", outcome: "Outcome", as_json: bool) -> None:
    from bot.render.repro import Links, outcome_text

    if as_json:
        emit(_row(outcome, plan))
    else:
        _markdown(out, outcome_text(plan, outcome, Links()))


def _markdown(console: "Console", text: str) -> None:
    from rich.markdown import Markdown

    console.print(Markdown(printable(text)), end="\n\n")


def _row(outcome: "Outcome", plan: "Plan | None" = None) -> dict[str, Any]:
    attempt, head, found = outcome.attempt, outcome.default_branch, outcome.bisection
    return {
        "verdict": attempt.verdict,
        "commit": attempt.commit,
        "signature": attempt.signature,
        "verified_fix": outcome.verified_fix,
        "reason": attempt.reason,
        "cause": attempt.cause,
        "image_digest": attempt.image_digest,
        "default_branch": head and head.verdict,
        "baseline": outcome.baseline and outcome.baseline.verdict,
        "fixes": [{"text": fix.text, "verdict": fix.attempt.verdict} for fix in outcome.fixes],
        "first_bad": found and found.first_bad,
        "suspects": found.suspects if found else (),
        "release": outcome.release and outcome.release.model_dump(),
        "differences": (*(plan.differences if plan else ()), *outcome.differences),
        "notes": outcome.notes,
    }
