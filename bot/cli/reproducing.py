"""What `buildmedic repro` and `buildmedic bisect` do, and print."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, TextIO
from uuid import uuid4

from rich.console import Console
from rich.markdown import Markdown

from bot.answer.compose import proposed_fixes
from bot.cli.console import emit, err, fail, out, printable, warn
from bot.cli.histories import ISSUE_ID, REPO_ID, time_in
from bot.cli.previews import Given, reports_in
from bot.cli.sources import InputError
from bot.config import PATH, Config
from bot.config.loading import read_config
from bot.errors import NoEngine
from bot.facts.sources import Sources
from bot.planning import Request, make_plan
from bot.planning.case import Case
from bot.records.repro import Outcome, Plan
from bot.records.tracker import Repo
from bot.render.repro import Links, outcome_text, proposal
from bot.repro.errors import Unsupported
from bot.repro.machines import compiler_of, filled
from bot.repro.source import Origin, Source, peek
from bot.settings import Settings
from bot.settings.builds import LocalBuildSettings


@dataclass(frozen=True)
class Asked:
    report: str
    source: str
    config: Path | None
    date: str | None
    request: Request


@dataclass(frozen=True)
class _Planned:
    id: Any
    config: Config
    plan: Plan | Unsupported


def show_plans(asked: Asked, as_json: bool) -> None:
    """A file of JSON Lines may hold any number of reports."""
    for planned in _plans(asked):
        if isinstance(plan := planned.plan, Unsupported):
            _show(None, Outcome.without_a_build("unsupported", plan), as_json, id=planned.id)
        elif as_json:
            emit({"id": planned.id, **_plan_row(plan)})
        else:
            _markdown(out, _proposal(plan))


def run(asked: Asked, log_file: TextIO | None, yes: bool, as_json: bool) -> None:
    from bot.repro.runner import carry_out  # a plan alone needs nothing of the engine's

    found = list(islice(_plans(asked), 2))
    if len(found) != 1:
        fail(f"{asked.report} should hold one report")
    if isinstance(plan := found[0].plan, Unsupported):
        _show(None, Outcome.without_a_build("unsupported", plan), as_json)
        return
    _markdown(err, _proposal(plan))
    if not (yes or _confirmed()):
        fail("nothing was run. Answer y, or give --yes.")
    origin, settings, rules = (
        Origin.parse(asked.source),
        LocalBuildSettings.load(),
        found[0].config.rules,
    )
    try:
        outcome, log = carry_out(
            plan, origin, settings, uuid4().hex[:16], rules=rules, progress=_progress
        )
    except NoEngine as reason:
        if as_json:
            emit(_row(Outcome.without_a_build("inconclusive", reason)))
        raise
    if log_file:
        log_file.write(log)
    _show(plan, outcome, as_json)


def _plans(asked: Asked) -> Iterator[_Planned]:
    settings, origin = LocalBuildSettings.load(), Origin.parse(asked.source)
    with peek(origin, settings.build_minutes) as source:
        config = read_config(asked.config or _sources_config(source))
        if source.has_uncommitted_changes():
            warn(f"{asked.source} has uncommitted changes, which the build won't see")
        sources = Sources(Settings.load(), config, clone=_readable(source))
        for given in reports_in(asked.report, "", sources):
            if isinstance(given, InputError):
                raise given
            try:
                case = _case(given, asked.date)
                plan = make_plan(case, asked.request, image_prefix=settings.image_prefix)
                yield _Planned(given.id, config, plan)
            except Unsupported as reason:
                yield _Planned(given.id, config, reason)


def _readable(source: Source) -> Path:
    """A repository with all of the source's history."""
    if source.origin.folder and source.origin.has_history:
        return source.origin.folder
    source.fetch_history()
    source.git("update-ref", "--no-deref", "HEAD", source.head)
    return source.git.folder


def _case(given: Given, date: str | None) -> Case:
    sources, issue = given.sources, given.issue
    if given.fields and (named := ISSUE_ID.fullmatch(str(given.id))) and named["repo"]:
        sources = replace(sources, repo=Repo(REPO_ID, named["repo"]))
    if date:
        whole_day = date if "T" in date else f"{date}T23:59:59"
        issue = replace(issue, created_at=time_in({"--date": whole_day}, "--date"))
    elif given.fields.get("created_at"):
        issue = replace(issue, created_at=time_in(dict(given.fields), "created_at"))
    facts, fixes = proposed_fixes(sources, issue, given.replies)
    return Case(facts, fixes, issue.created_at or None, sources.clone, as_checked_out=True)


def _sources_config(source: Source) -> Path:
    copy = source.git.folder / PATH
    copy.parent.mkdir()
    copy.write_bytes(source.read(PATH))
    return copy


def _confirmed() -> bool:
    err.print("Run this plan? [y/N] ", end="")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _progress(text: str) -> None:
    err.print(f"{printable(text)}…", style="dim")


def _proposal(plan: Plan) -> str:
    return proposal(plan, filled(plan.recipe), compiler_of(plan.recipe), Links())


def _show(plan: Plan | None, outcome: Outcome, as_json: bool, **more: Any) -> None:
    if as_json:
        emit(more | _row(outcome, plan))
    else:
        _markdown(out, outcome_text(plan, outcome, Links()))


def _markdown(console: Console, text: str) -> None:
    console.print(Markdown(printable(text)), end="\n\n")


def _plan_row(plan: Plan) -> dict[str, Any]:
    recipe, start = filled(plan.recipe), plan.ref or plan.reported
    return {
        "commit": plan.commit,
        "ref": start and start.label,
        "image": recipe.image or recipe.dockerfile,
        "compiler": compiler_of(plan.recipe),
        "versions": recipe.versions,
        "packages": (*recipe.packages, *recipe.extras),
        "without": recipe.without,
        "env": recipe.env,
        "setup": recipe.setup,
        "command": recipe.command,
        "first": recipe.first or None,
        "fixes": [fix.text for fix in plan.fixes],
        "differences": plan.differences,
    }


def _row(outcome: Outcome, plan: Plan | None = None) -> dict[str, Any]:
    attempt, head, found = outcome.attempt, outcome.default_branch, outcome.bisection
    passed = outcome.verified
    return {
        "verdict": attempt.verdict,
        "commit": attempt.commit,
        "signature": attempt.signature,
        "verified_fix": outcome.verified_fix,
        "workaround": passed.text if passed and passed.is_workaround else None,
        "patch": (passed and passed.patch) or None,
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
