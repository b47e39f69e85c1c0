"""Judges a build by whether it has the reported error, never by its exit status alone."""

from collections.abc import Sequence
from itertools import chain

import re2

from bot.errors import quoted
from bot.records.repro import Attempt, Plan
from bot.repro.build_systems import SCRIPT
from bot.repro.containers.sandbox import Execution
from classifiers.likeness.errors import BuildLog, LogError
from classifiers.reading.redaction import redact
from classifiers.rules.schema import Rule

_NOT_FOUND = 127
_TAIL_LINES = 4
# The sandbox's own walls can cause these, in the very words of a real failure.
_DOWNLOAD_KINDS = ("network", "dependency-resolution")
_GAVE_UP = re2.compile(
    r"(?m)^(?:g?make: \*\*\* |ninja: build stopped|-- Configuring incomplete|configure: error).*"
)
_OFFLINE = re2.compile(
    r"(?i:failure in name resolution|name or service not known|network is unreachable|dns error"
    r"|(?:could not|couldn't|unable to) resolve (?:host|proxy)|unknown host:|dial (?:tcp|udp))"
    r"|\b(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH|UnknownHostException)\b"
)


def judge(execution: Execution, plan: Plan, rules: Sequence[Rule] = ()) -> Attempt:
    if execution.stopped:
        return Attempt(verdict="inconclusive", reason=execution.stopped)
    # A script may go on after its `make` has failed, and end well.
    went_on = execution.ended_early or (plan.recipe.name == SCRIPT and _has_failed(execution.log))
    if execution.status == 0 and execution.started and not went_on:
        return Attempt(verdict="builds")

    log = log_of(execution.log, plan, rules)
    same = reported_error(log, plan)
    cause = same or next(log.errors(), None)
    reason = _doubt(execution, same, plan.signature)
    return Attempt(
        verdict="inconclusive" if reason else "reproduced" if same else "different-failure",
        reason=reason,
        signature=cause.signatures[0] if cause else None,
        cause=(cause.text,) if cause else _tail(execution.log),
    )


def log_of(log: str, plan: Plan, rules: Sequence[Rule] = ()) -> BuildLog:
    return BuildLog(log, plan.recipe.command, rules)


def reported_error(log: BuildLog, plan: Plan) -> LogError | None:
    """The error of the log that is the reported one, wherever it stands among the others.

    A likeness holds the signature too, and narrows it by the name and the file.
    """
    # The report has the log's cause as well, and only ranks the two otherwise.
    has_both = log.analysis.diagnosis.signature in plan.other_signatures
    lesser = log.lesser_causes() if has_both else ()
    if plan.likeness:
        alike = (error for error in lesser if error.is_like(plan.likeness))
        return log.error_like(plan.likeness) or next(alike, None)
    return next((e for e in chain(log.errors(), lesser) if plan.signature in e.signatures), None)


def _has_failed(log: str) -> bool:
    """Scripts tidy up first, and expect that to fail in a fresh tree."""
    return any("clean" not in line and "(ignored)" not in line for line in _GAVE_UP.findall(log))


def _doubt(execution: Execution, same: LogError | None, reported: str | None) -> str | None:
    if (same is None or same.kind in _DOWNLOAD_KINDS) and (blocked := _blocked(execution)):
        return blocked
    if not execution.started:
        return "The recipe's set-up failed before the build began."
    if same:
        return None
    if execution.status == _NOT_FOUND:
        return "The image lacks a program that the command needs."
    if "Read-only file system" in execution.log:
        return "The build writes outside its own folders, which the sandbox forbids."
    if reported is None:
        return "The build fails, but the report shows no error to compare that with."
    return None


def _blocked(execution: Execution) -> str | None:
    if execution.refused:
        hosts = ", ".join(quoted(redact(host)) for host in execution.refused[:3])
        return f"The proxy refused, or could not reach, {hosts}."
    if not _OFFLINE.search(execution.log):
        return None
    if execution.online:
        return "The build tried to reach the network without the proxy."
    return "The build tried to download something, and it has no network."


def _tail(log: str) -> tuple[str, ...]:
    lines = [line for line in redact(log[-20_000:]).splitlines() if line.strip()]
    return tuple(line[:300] for line in lines[-_TAIL_LINES:])
