"""Finds the reporter's latest failure, in the issue, their comments and the logs they link."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.facts.sources import Sources
from bot.records.answer import Answer
from bot.records.tracker import Comment, Issue
from classifiers.advice.requests import PASTED_LOG
from classifiers.analysis import Analysis
from classifiers.diagnosis import Diagnosis, Finding
from classifiers.replies import outcome_of
from classifiers.replies.intents import corrections_in

MAX_REPLIES = 20
MAX_LINKS = 5  # fetched for one triage
_FENCE = "`" * 12


@dataclass(frozen=True)
class Failure:
    text: str
    analysis: Analysis
    earlier: tuple[Finding, ...] = ()
    unread_links: int = 0
    reply_id: int | None = None  # the comment that brought it
    is_linked: bool = False  # it rests on a linked log

    @property
    def diagnosis(self) -> Diagnosis:
        return self.analysis.diagnosis


def latest_failure(
    sources: Sources,
    issue: Issue,
    thread: Sequence[Comment],
    threshold: float,
    shown: Answer | None = None,
) -> Failure:
    replies = [comment for comment in thread if comment.author == issue.author][-MAX_REPLIES:]
    reader = _Reader(sources, issue.title, threshold)
    failure = reader.or_in_title(reader.read(issue.body))
    for reply in replies:
        failure = reader.after(failure, reply)
    if failure.unread_links and shown and shown.is_linked and not reader.met_a_deleted_log:
        return _as_shown(failure, shown)
    return failure


class _Reader:
    def __init__(self, sources: Sources, title: str, threshold: float) -> None:
        self._sources = sources
        self._title = title
        self._threshold = threshold
        self._links_left = MAX_LINKS
        self._corrections: list[str] = []
        self.met_a_deleted_log = False

    def read(self, text: str, before: str = "") -> Failure:
        """Diagnose a text; with its linked logs, unless it names a known cause by itself."""
        failure = self._diagnose(f"{before}\n\n{text}" if before else text)
        if not self._sources.linked_logs or (not before and self._is_explained(failure)):
            return failure
        logs = self._sources.linked_logs(text, self._links_left)
        self._links_left -= len(logs)
        self.met_a_deleted_log |= "" in logs
        if fenced := [f"{_FENCE}\n{log}\n{_FENCE}" for log in logs if log]:
            failure = replace(self._diagnose("\n\n".join([failure.text, *fenced])), is_linked=True)
        if len(fenced) == len(logs) or self._is_sure(failure):
            return failure
        return _asking_for_text(failure, unread_links=len(logs) - len(fenced))

    def or_in_title(self, failure: Failure) -> Failure:
        """Some put the error in the title, and into the body only a link or a picture."""
        if failure.diagnosis.cause or not failure.diagnosis.is_build_issue:
            return failure
        quoted = self._diagnose(f"{failure.text}\n\n{_FENCE}\n{self._title}\n{_FENCE}")
        return quoted if self._is_explained(quoted) else failure

    def after(self, failure: Failure, reply: Comment) -> Failure:
        """The failure that stands once the reporter has added this."""
        cause, is_solved = failure.diagnosis.cause, outcome_of(reply.body) == "solved"
        self._corrections += [] if is_solved else corrections_in(reply.body)
        if not cause or not self._is_sure(failure):
            if is_solved:
                return failure
            fuller = self.read(reply.body, before=failure.text)
            if self._is_sure(fuller):
                return replace(fuller, reply_id=reply.id)
            if not failure.diagnosis.is_build_issue:
                return failure
            return (
                _asking_for_text(fuller, failure.unread_links) if failure.unread_links else fuller
            )

        fresh = self.read(reply.body, before=_lasting_facts(failure.diagnosis))
        if self._is_sure(fresh) and _is_news(fresh, failure):
            signature = fresh.diagnosis.signature
            earlier = tuple(f for f in (*failure.earlier, cause) if f.signature != signature)
            return replace(fresh, earlier=earlier, reply_id=reply.id)
        if is_solved:  # the step that it names must not leave as one that was tried in vain
            return failure
        # No new failure, but the reply may give a version, or say what was tried.
        fuller = self._diagnose(f"{failure.text}\n\n{reply.body}")
        if self._is_sure(fuller) and fuller.diagnosis.signature == cause.signature:
            return replace(failure, text=fuller.text, analysis=fuller.analysis)
        return failure

    def _diagnose(self, text: str) -> Failure:
        return Failure(text, self._sources.analyse(self._title, text, self._corrections))

    def _is_sure(self, failure: Failure) -> bool:
        return (
            bool(failure.diagnosis.cause) and failure.analysis.remedy_confidence >= self._threshold
        )

    def _is_explained(self, failure: Failure) -> bool:
        return self._is_sure(failure) and bool(failure.diagnosis.findings[0].title)


def _is_news(fresh: Failure, standing: Failure) -> bool:
    """An earlier failure can come back, but a reply may also just quote it."""
    cause = fresh.diagnosis.findings[0]
    if any(finding.signature == cause.signature for finding in standing.earlier):
        return not fresh.text.split("\n")[cause.line - 1].lstrip().startswith(">")
    return cause.signature != standing.diagnosis.signature


def _lasting_facts(diagnosis: Diagnosis) -> str:
    host = diagnosis.host
    system = host.distro or host.os
    facts = {
        "OS": system and f"{system} {diagnosis.version_of(system) or ''}",
        "Architecture": host.arch,
        "Version": diagnosis.version_of("project"),
    }
    return "\n".join(f"- {name}: {value}" for name, value in facts.items() if value) or " "


def _asking_for_text(failure: Failure, unread_links: int) -> Failure:
    analysis = failure.analysis
    if failure.diagnosis.is_build_issue:
        diagnosis = replace(failure.diagnosis, findings=(), log_request=PASTED_LOG)
        analysis = Analysis(diagnosis, analysis.situation)
    return replace(failure, analysis=analysis, unread_links=unread_links)


def _as_shown(failure: Failure, shown: Answer) -> Failure:
    """A log that was read before is no less true for having expired."""
    diagnosis = shown.diagnosis
    fixes = diagnosis.cause.fixes if diagnosis.cause else ()
    confidence = diagnosis.confidence if shown.is_guess else 1
    analysis = Analysis(diagnosis, failure.analysis.situation, fixes, remedy_confidence=confidence)
    return Failure(failure.text, analysis, shown.earlier, is_linked=True)
