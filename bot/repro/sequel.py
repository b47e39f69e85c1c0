"""A run goes on in a later order, to try one more fix, without finding its way again."""

from dataclasses import asdict

import re2

from bot.errors import Obstacle
from bot.records.repro import Attempt, Outcome, Revision, Sequel
from bot.repro.detours import Detours
from bot.repro.mending import without_fix_its
from bot.repro.trials import Trials
from bot.repro.wants import Wanted
from bot.repro.workbench import Workbench
from classifiers.reading.cleaning import without_colours
from classifiers.reading.redaction import redact

_LINE = 400  # characters
_ABOVE, _BELOW, _LAST = 8, 16, 8  # lines
_MOST_OTHERS = 8
_ERROR = re2.compile(r"(?i)\berror\b[^.]{0,12}:|undefined reference|\*\*\* ")


def with_sequel(bench: Workbench, outcome: Outcome, log: str) -> Outcome:
    """`log` is that of the build which had the failure."""
    return _left_open(bench, outcome, Sequel(excerpts=(excerpt(log, outcome.attempt),)))


def go_on(bench: Workbench, earlier: Outcome) -> Outcome:
    """The earlier outcome, with a trial of its sequel's fix."""
    sequel = earlier.sequel
    assert sequel and sequel.fix
    if sequel.guess is not None:
        bench.adopt(sequel.guess)
    bench.plan = bench.plan.model_copy(update={"fixes": (sequel.fix,), "ways_out": ()})
    bench.detours = Detours(**asdict(sequel.detours))
    commit = _commit(bench, earlier.attempt)
    trials = tuple(Trials(bench, commit, earlier.attempt.ref, "", Wanted()).run())
    logs = (sequel.excerpts[0], *(excerpt(bench.output, trial.attempt) for trial in trials))
    outcome = earlier.model_copy(update={"fixes": earlier.fixes + trials, "sequel": None})
    return _left_open(bench, outcome, Sequel(excerpts=logs, requests=sequel.requests))


def excerpt(log: str, attempt: Attempt) -> str:
    """Redacted, and cut down to what is round the cause, the first other errors, and the end."""
    lines = redact(without_colours(without_fix_its(log))).rstrip().split("\n")
    errors = [n for n, line in enumerate(lines) if _ERROR.search(line)]
    cause = "".join(attempt.cause[:1]).partition("\n")[0][-60:]
    quoted = (n for n, line in enumerate(lines) if cause and cause in line)
    at = next(quoted, errors[0] if errors else len(lines))
    wanted = {*range(at - _ABOVE, at + _BELOW), *range(len(lines) - _LAST, len(lines))}
    wanted |= {n + step for n in errors[:_MOST_OTHERS] for step in (0, 1)}
    return "\n".join(
        ("" if not n or n - 1 in wanted else "[...]\n") + lines[n][:_LINE]
        for n in sorted(wanted)
        if 0 <= n < len(lines)
    )


def _left_open(bench: Workbench, outcome: Outcome, sequel: Sequel) -> Outcome:
    if outcome.verified_fix or not bench.has_time:
        return outcome
    state = {
        "guess": bench.guess,
        "detours": bench.detours,
        "seconds_left": bench.sandbox.engine.deadline.seconds_left,
    }
    return outcome.model_copy(update={"sequel": sequel.model_copy(update=state)})


def _commit(bench: Workbench, failed: Attempt) -> str | None:
    """The very one that failed, though its branch may have moved on."""
    source, plan = bench.source, bench.plan
    if not plan.recipe.source:
        return None
    start = plan.ref or plan.reported
    tip = (start and source.resolve(start)) or source.head
    if failed.commit in (None, tip):
        return tip
    if commit := source.resolve(Revision(label="", candidates=(str(failed.commit),))):
        return commit
    raise Obstacle("The commit that failed is no longer in the repository.")
