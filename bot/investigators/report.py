"""What the rules and the config make of the report alone."""

from collections.abc import Iterator

from bot.facts import Facts
from bot.records.claims import Basis, Claim, Strength
from classifiers.advice.requests import PASTED_LOG, log_request, version_request
from classifiers.diagnosis import Finding, Request
from classifiers.rules.schema import Rewording
from classifiers.versions import may_satisfy


def investigate(facts: Facts) -> Iterator[Claim]:
    if not (facts.cause or facts.diagnosis.log_request or facts.insisted):
        return
    if facts.cause:
        yield from _by_the_rule(facts, facts.cause)
    if platform := _unsupported_platform(facts):
        yield platform  # and nothing is asked for, since no answer would change it
    elif facts.cause:
        yield from _missing_versions(facts)
    elif facts.config.log_request.enabled or facts.insisted:
        yield _log_request(facts)
        yield from _missing_versions(facts)
    yield from _unsupported(facts)
    for order, note in enumerate(facts.diagnosis.notes):
        values, key = {"text": note}, f"note/{order}"
        yield Claim("report.note", "context", "likely", "rule", values, key, is_news=False)


def _log_request(facts: Facts) -> Claim:
    """Whoever has attached a log that can't be read would only attach it again."""
    request = facts.diagnosis.log_request or log_request((), facts.analysis.situation)
    if (text := facts.config.log_request.text) and request != PASTED_LOG:
        return Claim("report.own_request", "request", "sure", "taught", {"text": text})
    return Claim("report.request", "request", "sure", "observed", {"request": request})


def _by_the_rule(facts: Facts, cause: Finding) -> Iterator[Claim]:
    """A repository's own words count as taught. Below the threshold, any rule only guesses."""
    is_own = facts.analysis.is_own_rule
    rewording = facts.config.builtin_rules.get(cause.rule or "", Rewording())
    has_own_cause = is_own or bool(rewording.title or rewording.explain)
    has_own_fixes = is_own or rewording.fixes is not None
    is_sure = facts.is_sure_of_remedy and (is_own or not facts.disputes_the_tool)
    strength: Strength = "likely" if is_sure else "guess"
    basis: Basis = "taught" if is_own else "rule"
    cites = (f"rule:{cause.rule}",) if cause.rule else ()
    if cause.title:
        values = {"title": cause.title, "explanation": cause.explanation}
        by: Basis = "taught" if has_own_cause else "rule"
        yield Claim(
            "report.cause", "cause", strength, by, values, cites=cites, is_news=has_own_cause
        )
    for order, fix in enumerate(facts.analysis.fixes):
        yield Claim(
            "report.fix",
            "fix",
            "guess" if fix.is_guess else strength,
            "taught" if has_own_fixes else "rule",
            {"text": fix.text},
            key=fix.id or fix.text,
            cites=cites,
            order=order,
            category=fix.category,
            steps=fix.steps,
            action=fix.action,
        )
    if cause.suggestion:
        values = {"text": cause.suggestion}
        yield Claim("report.suggestion", "context", strength, "rule", values, is_news=False)
    if cause.check:
        values, key = {"text": cause.check}, "check"
        yield Claim("report.note", "context", strength, basis, values, key, is_news=False, order=9)
    if (owner := facts.diagnosis.owner) != "unknown":
        values = {"owner": owner, "dependency": facts.diagnosis.dependency or ""}
        yield Claim("report.owner", "owner", strength, basis, values, is_news=False, owner=owner)


def _unsupported_platform(facts: Facts) -> Claim | None:
    """A failure there is no bug of the project's."""
    diagnosis = facts.diagnosis
    platforms = [diagnosis.host, *filter(None, [diagnosis.target])]
    for unsupported in facts.config.unsupported_platforms:
        if any(map(unsupported.covers, platforms)):
            return Claim(
                "report.unsupported_platform",
                "context",
                "sure",
                "taught",
                {"title": unsupported.title, "note": unsupported.note},
                is_news=facts.is_sure_of_remedy or bool(diagnosis.log_request),
                order=-1,
                refutes=("report.owner", "commits.owner"),
            )
    return None


def _unsupported(facts: Facts) -> Iterator[Claim]:
    for tool, supported in facts.config.supported_versions.items():
        versions = [fact.version for fact in facts.diagnosis.environment if fact.name == tool]
        # A reporter who tried several versions has shown that it fails on a supported one too.
        if versions and not any(may_satisfy(version, supported, "python") for version in versions):
            values = {"tool": tool, "version": versions[0], "supported": supported}
            yield Claim(
                "report.unsupported",
                "context",
                "sure",
                "taught",
                values,
                key=f"supported/{tool}",
                is_news=facts.is_sure_of_remedy,
            )


def _missing_versions(facts: Facts) -> Iterator[Claim]:
    """Those that the config requires are worth a comment. A rule's only go with its advice."""
    diagnosis = facts.diagnosis
    required = (tool for tool in facts.config.required_versions if not diagnosis.version_of(tool))
    asked: dict[Request, Basis] = dict.fromkeys(diagnosis.version_requests, "rule")
    asked |= dict.fromkeys(map(version_request, required), "taught")
    for order, (request, basis) in enumerate(asked.items()):
        yield Claim(
            "report.request",
            "request",
            "likely",
            basis,
            {"request": request},
            key=f"request/{request.what}",
            is_news=basis == "taught" and facts.is_sure,
            order=order,
        )
