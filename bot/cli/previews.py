"""What buildmedic would say about a file or an issue, without saying it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import re2

from bot.answer.compose import compose
from bot.answer.labels import labels_for
from bot.cli.rows import InputError
from bot.cli.sources import read_reports
from bot.facts.sources import Sources
from bot.records.answer import Answer
from bot.records.tracker import Comment, Issue
from bot.render import markers
from bot.render.advice import advice_row
from bot.render.comment import claim_rows, render_comment
from classifiers.diagnosis import Finding

_REPO = r"([\w-]+/[\w.-]+)"
_ISSUE = re2.compile(rf"{_REPO}#(\d+)|(https?://[^/]+)/{_REPO}/issues/(\d+)(?:[/?#].*)?")


@dataclass(frozen=True)
class Given:
    """A report that a command was pointed to."""

    id: Any
    sources: Sources
    issue: Issue
    replies: Sequence[Comment] = ()
    fields: Mapping[str, Any] = field(default_factory=dict)  # all of its row, if it has one


@dataclass(frozen=True)
class Preview:
    id: Any
    answer: Answer
    labels: tuple[str, ...]
    best_guess: Answer | None  # of a failure that gets no comment
    is_a_row: bool = False  # of an export

    def to_json(self) -> dict[str, Any]:
        """Other programs read these fields: add to them, but never change one."""
        answer, diagnosis = self.answer, self.answer.diagnosis
        comment = markers.marked(markers.TRIAGE, render_comment(answer)) if answer.speaks else None
        return {
            "id": self.id,
            "is_build_issue": diagnosis.is_build_issue,
            "kind": diagnosis.kind,
            "confidence": round(diagnosis.confidence, 4),
            "findings": [_finding_json(finding) for finding in diagnosis.findings],
            "owner": answer.owner,
            "dependency": diagnosis.dependency if answer.owner == "dependency" else None,
            "environment": [asdict(fact) for fact in diagnosis.environment],
            "commands": diagnosis.commands,
            "notes": diagnosis.notes,
            "evidence": diagnosis.evidence,
            "labels": self.labels,
            "claims": claim_rows(answer),
            "comment": comment,
            **advice_row(answer.advice),
        }


def _finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "line": finding.line,
        "text": finding.text,
        "rule": finding.rule,
        "explanation": finding.explanation,
        "fixes": [fix.text for fix in finding.fixes],
        "signature": finding.signature,
    }


def preview_source(
    source: str, title: str, sources: Sources, with_best_guess: bool = False
) -> Iterator[Preview | InputError]:
    def preview(given: Given) -> Preview:
        sources, issue, replies = given.sources, given.issue, given.replies
        answer = compose(sources, issue, replies)
        is_quiet = answer.diagnosis.is_build_issue and answer.diagnosis.cause and not answer.speaks
        is_overruled = answer.advice and answer.advice.verdict == "not_build"
        wants_guess = with_best_guess and is_quiet and not is_overruled
        alone = replace(sources, adviser=None)
        guess = compose(alone, issue, replies, insisted=True) if wants_guess else None
        labels = tuple(labels_for(answer, sources.config.labels))
        return Preview(given.id, answer, labels, guess, is_a_row=bool(given.fields))

    for report in reports_in(source, title, sources):
        yield report if isinstance(report, InputError) else preview(report)


def reports_in(source: str, title: str, sources: Sources) -> Iterator[Given | InputError]:
    if (named := _ISSUE.fullmatch(source)) and not Path(source).exists():
        name, number, site = named[1] or named[4], int(named[2] or named[5]), named[3]
        web_url = sources.settings.web_url
        if site and site.replace("//www.", "//") not in (web_url, "https://github.com"):
            raise InputError(f"{source} is not on {web_url}: set BUILDMEDIC_GITHUB_API_URL")
        with _on_github(sources, name, number) as (sources, issue, replies):
            yield Given(f"{name}#{number}", sources, issue, replies)
        return
    for read in read_reports(source):
        if isinstance(read, InputError):
            yield read
        elif isinstance(read, str):
            yield Given(source, sources, Issue(0, title, read))
        else:
            yield Given(read.id, sources, Issue(0, read.title, read.body), fields=read.fields)


@contextmanager
def _on_github(
    sources: Sources, name: str, number: int
) -> Iterator[tuple[Sources, Issue, list[Comment]]]:
    from bot.cli.repositories import context_for
    from bot.tasks.commands.parsing import talk_in

    with (
        TemporaryDirectory() as home,
        context_for(name, sources.settings.model_copy(update={"home": Path(home)})) as context,
    ):
        context.config = sources.config
        issue = context.tracker.issue(number)
        replies = talk_in(context.tracker.comments(number))
        yield replace(context.sources, clone=sources.clone, adviser=sources.adviser), issue, replies
