"""What `buildmedic repro` and `buildmedic bisect` do, and print."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO
from uuid import uuid4

from rich.console import Console
from rich.markdown import Markdown

from bot.adviser.reply import Fault
from bot.answer.compose import proposed_fixes
from bot.cli.config_files import read_config
from bot.cli.console import emit, err, fail, out, printable, warn
from bot.cli.histories import REPO_ID
from bot.cli.past_issues import repo_of, time_in
from bot.cli.previews import Given, reports_in
from bot.cli.rows import InputError, address_in
from bot.config import PATH
from bot.errors import NoEngine
from bot.facts.sources import Sources
from bot.planning import Request
from bot.planning.case import Case
from bot.planning.gaps import Planner
from bot.records.repro import Outcome, Plan, Sequel
from bot.records.tracker import Repo
from bot.render.repro import Links, outcome_text, proposal
from bot.repro.errors import Unsupported
from bot.repro.machines import compiler_of, filled
from bot.repro.sources.source import Origin, Source, peek
from bot.settings import Settings
from bot.settings.builds import LocalBuildSettings

if TYPE_CHECKING:
    from bot.adviser.consulting import Consultant


@dataclass(frozen=True)
class Asked:
    report: str
    source: str
    config: Path | None
    date: str | None
    request: Request


@dataclass(frozen=True)
class _Report:
    id: Any
    planner: Planner
    adviser: "Consultant | None"


def show_plans(asked: Asked, as_json: bool) -> None:
    """A file of JSON Lines may hold any number of reports."""
    with _reports(asked) as reports:
        for report in reports:
            if isinstance(plan := _plan(report), Unsupported):
                _show(None, Outcome.without_a_build("unsupported", plan), as_json, id=report.id)
            elif as_json:
                emit({"id": report.id, **_plan_row(plan)})
            else:
                _markdown(out, _proposal(plan))


def run(asked: Asked, log_file: TextIO | None, yes: bool, as_json: bool) -> None:
    with _reports(asked) as reports:
        found = list(islice(reports, 2))
        if len(found) != 1:
            fail(f"{asked.report} should hold one report")
        if isinstance(plan := _plan(found[0]), Unsupported):
            _show(None, Outcome.without_a_build("unsupported", plan), as_json)
            return
        _markdown(err, _proposal(plan))
        if not (yes or _confirmed()):
            fail("nothing was run. Answer y, or give --yes.")
        try:
            outcome = _carry_out(found[0], plan, Origin.parse(asked.source), log_file)
        except NoEngine as reason:
            if as_json:
                emit(_row(Outcome.without_a_build("inconclusive", reason)))
            raise
    _show(plan, outcome, as_json)


def _carry_out(report: _Report, plan: Plan, origin: Origin, log_file: TextIO | None) -> Outcome:
    from bot.repro.runner import carry_out  # a plan alone needs nothing of the engine's

    settings, name = LocalBuildSettings.load(), uuid4().hex[:16]
    rules, earlier = report.planner.case.facts.config.rules, None
    while True:
        outcome, log = carry_out(
            plan, origin, settings, name, rules=rules, progress=_progress, earlier=earlier
        )
        if log_file:
            log_file.write(log)
        if not (sequel := _next_sequel(report, plan, outcome)):
            return outcome
        earlier = outcome.model_copy(update={"sequel": sequel})


def _next_sequel(report: _Report, plan: Plan, outcome: Outcome) -> Sequel | None:
    if not (report.adviser and outcome.sequel):
        return None
    from bot.adviser.fixing import next_sequel

    _progress("Asking the adviser for a fix")
    try:
        return next_sequel(report.adviser, report.planner.case.facts, plan, outcome)
    except Fault as fault:
        warn(f"the run ends without the adviser's fix: {fault}")
        return None


def _plan(report: _Report) -> Plan | Unsupported:
    planner, filling = report.planner, None
    if report.adviser and planner.draft:
        from bot.adviser.filling import fill_gaps

        try:
            filling = fill_gaps(report.adviser, planner.case.facts, planner.draft)
        except Fault as fault:
            warn(f"{report.id} is planned without the adviser: {fault}")
    try:
        return planner.plan(filling)
    except Unsupported as reason:
        return reason


@contextmanager
def _reports(asked: Asked) -> Iterator[Iterator[_Report]]:
    """The source can be read for as long as this lasts."""
    settings, origin = LocalBuildSettings.load(), Origin.parse(asked.source)
    with peek(origin, settings.build_minutes) as source, ExitStack() as stack:
        config = read_config(asked.config or _sources_config(source), asked.source)
        if source.has_uncommitted_changes():
            warn(f"{asked.source} has uncommitted changes, which the build won't see")
        sources, adviser = Sources(Settings.load(), config, clone=_readable(source)), None
        if sources.settings.has_adviser:
            from bot.adviser.stored import for_previews

            adviser = stack.enter_context(for_previews(sources.settings))

        def report_of(given: Given | InputError) -> _Report:
            if isinstance(given, InputError):
                raise given
            case = _case(given, asked.date)
            planner = Planner(case, asked.request, image_prefix=settings.image_prefix)
            return _Report(given.id, planner, adviser if given.sources.may_advise else None)

        yield map(report_of, reports_in(asked.report, "", sources))


def _readable(source: Source) -> Path:
    """A repository with all of the source's history."""
    if source.origin.folder and source.origin.has_history:
        return source.origin.folder
    source.fetch_history()
    source.git("update-ref", "--no-deref", "HEAD", source.head)
    return source.git.folder


def _case(given: Given, date: str | None) -> Case:
    sources, issue = given.sources, given.issue
    url = address_in(dict(given.fields))
    if given.fields and (name := repo_of(given.id, url, sources.settings.web_url)):
        sources = replace(sources, repo=Repo(REPO_ID, name))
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
        "submodules": recipe.submodules,
        "first": recipe.first or None,
        "guesses": [guess.text for guess in plan.guesses],
        "fixes": [fix.text for fix in (*plan.fixes, *plan.ways_out)],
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
        "patch": outcome.patched and outcome.patched.patch,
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
