"""Judges a build by the signature of its failure, never by its exit status alone."""

from collections.abc import Iterator, Sequence
from itertools import chain

import re2

from bot.errors import quoted
from bot.records.repro import Attempt, Plan
from bot.repro.sandbox import Execution
from classifiers import diagnose
from classifiers.diagnosis import Finding
from classifiers.reading.redaction import redact
from classifiers.rules.schema import Rule

_NOT_FOUND = 127
_TAIL_LINES = 4
_HEADER_LINES = 2  # the fence and the command
_MAX_SIBLINGS = 10
_REACH = 1000  # lines between siblings
# The sandbox's own walls can cause these, in the very words of a real failure.
_DOWNLOAD_KINDS = ("network", "dependency-resolution")
_OFFLINE = re2.compile(
    r"(?i:failure in name resolution|name or service not known|network is unreachable|dns error"
    r"|(?:could not|couldn't|unable to) resolve (?:host|proxy)|unknown host:|dial (?:tcp|udp))"
    r"|\b(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH|UnknownHostException)\b"
)
_FENCE = "`" * 12


def judge(execution: Execution, plan: Plan, rules: Sequence[Rule] = ()) -> Attempt:
    if execution.stopped:
        return Attempt(verdict="inconclusive", reason=execution.stopped)
    if execution.status == 0 and execution.started:
        return Attempt(verdict="builds")

    causes = causes_in(execution.log, plan, rules)
    first = next(causes, None)
    same = next((c for c in chain([first], causes) if c and plan.signature in c.keys), None)
    cause = same or first
    reason = _doubt(execution, same, plan.signature)
    return Attempt(
        verdict="inconclusive" if reason else "reproduced" if same else "different-failure",
        reason=reason,
        signature=cause.signature if cause else None,
        cause=(cause.text,) if cause else _tail(execution.log),
    )


def causes_in(log: str, plan: Plan, rules: Sequence[Rule] = ()) -> Iterator[Finding]:
    """The log's cause, then the errors that could as well have been picked for it."""
    findings = _findings(log, plan, rules)
    if not findings:
        return
    first = cause = findings[0]
    yield first
    if first.signature in plan.other_signatures:  # the report has both, and ranks them otherwise
        yield from findings[1:]
    # Errors of one rule: a parallel build meets them in any order.
    for _ in range(min(first.siblings, _MAX_SIBLINGS)):
        lines, at = log.split("\n"), max(cause.line - _HEADER_LINES - 1, 0)
        log = "\n".join(lines[max(at - _REACH, 0) : at] + lines[at + 1 : at + _REACH])
        findings = _findings(log, plan, rules)
        if not findings or findings[0].rule != first.rule:
            return
        yield (cause := findings[0])


def _findings(log: str, plan: Plan, rules: Sequence[Rule]) -> tuple[Finding, ...]:
    command = " ".join(plan.recipe.command.split())
    body = f"{_FENCE}\n$ {command}\n{log.replace(_FENCE, '')}\n{_FENCE}"
    return diagnose("Build fails", body, rules=rules).findings


def _doubt(execution: Execution, same: Finding | None, reported: str | None) -> str | None:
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
