"""What the model sees first: the report, and what a maintainer would look up at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import re2

from bot.adviser.condensed import condensed
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece, fitted, joined
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.memory import instructions
from bot.memory.clues import names_of
from bot.records.claims import Claim
from bot.render.claims import worded
from bot.render.escaping import shorten
from classifiers.paths import path_in_repository

FINDING = "finding:"
_REPORTS_SHARE = 0.4
_LEAST_ROOM = 400  # characters, below which a piece says nothing
_MOST_FINDINGS = 8
_LINK = re2.compile(r"\[([^\]]*)\]\([^)]*\)")
_MENTION = re2.compile(r"(?:(?:^|[\s(])#|/(?:issues|pull)/)(\d{1,9})\b")

Source = Callable[[Facts, LookUps], Iterator[Piece]]


def brief(facts: Facts, look_ups: LookUps, claims: Sequence[Claim], room: int) -> list[Piece]:
    """`room` is in characters. With little of it, the last pieces are left out."""
    share = int(room * _REPORTS_SHARE)
    title = f"Title: {facts.analysis.situation.report.title}"
    report = Piece("report", f"{title}\n{condensed(facts, share)}").within(share + len(title) + 50)
    room -= len(joined([report]))
    others = [*_about(facts, look_ups), *_findings(facts, claims)]
    for source in _SOURCES:
        with suppress(BuildmedicError):  # a clone that is broken or slow
            others.extend(source(facts, look_ups))
    about, *rest = fitted(others[: max(1, room // _LEAST_ROOM)], room)
    return [about, report, *rest]


def _about(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    lines = [f"Repository: {facts.repo_name or 'not known'}"]
    lines.append(f"Look-ups available: {', '.join(look_ups.available) or 'none'}")
    if facts.issue.created_at:
        lines.append(f"Reported on {facts.issue.created_at[:10]}. Answer as of then.")
    if repository := look_ups.repository:
        is_head = repository.tree is repository.head
        whose = "the default branch" if is_head else "the version that the report seems to name"
        lines.append(f"The tree is {repository.tree.ref}, {whose}.")
    if facts.cause:
        lines.append(f"The error that will be quoted: {shorten(facts.cause.text, 300)}")
    yield Piece("about", "\n".join(lines))


def _findings(facts: Facts, claims: Sequence[Claim]) -> Iterator[Piece]:
    """A rule's advice isn't shown: it is generic, and the reply replaces it."""
    best: dict[str, Claim] = {}
    for claim in sorted(claims, key=lambda claim: claim.rank):
        if claim.basis != "rule" and claim.strength != "guess" and claim.slot != "place":
            best.setdefault(claim.name, claim)
    for name, claim in list(best.items())[:_MOST_FINDINGS]:
        if text := _LINK.sub(r"\1", worded(claim).text):
            note = ", which can't be dropped" if claim.is_settled else ""
            yield Piece(f"{FINDING}{name}", f"({claim.slot}{note}) {text}")


def _at_the_error(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    if not (facts.cause and (repository := look_ups.repository)):
        return
    for place in facts.cause.locations:
        if path := path_in_repository(place.path, repository.tree.paths, facts.repo_name):
            yield repository.read(path, place.line, reach=12)
            yield repository.history(path, limit=5)
            return


def _uses(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    if facts.cause and look_ups.repository:
        for name in names_of(facts.cause)[:2]:
            yield look_ups.repository.grep(name, limit=7)


def _layout(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    if look_ups.repository:
        yield look_ups.repository.layout()
        yield look_ups.repository.refs(limit=4)


def _earlier_issues(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    if not facts.memory:
        return
    issues = facts.memory.like(facts.issue.title, facts.issue.body, 6)
    lines = [look_ups.summary(issue, 300 if n < 3 else 0) for n, issue in enumerate(issues)]
    if lines:
        yield Piece("similar", "\n".join(["Perhaps about something else:", *lines]))


def _mentioned(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    numbers = dict.fromkeys(_MENTION.findall(facts.analysis.situation.prose))
    for number in list(numbers)[:2] if facts.memory else ():
        with suppress(BuildmedicError):
            yield look_ups.thread(int(number)).within(700)


def _recent_work(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    if pulls := look_ups.recent_pulls(10):
        yield Piece("pulls", "\n".join(pulls))
    if look_ups.repository:
        yield look_ups.repository.history(limit=8)


def _docs(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    sections = facts.docs.sections
    link = instructions.fitting_section(sections, facts.diagnosis)
    for section in [section for section in sections if section.link == link][:1]:
        text = f"{section.link.heading}\n{section.text}".replace("\n\n", "\n")
        cite = facts.file_url(section.link.path) if facts.repo_url else ""
        yield Piece(f"docs:{section.link.path}", text, cite).within(1400)


_SOURCES: tuple[Source, ...] = (
    _at_the_error,
    _layout,
    _earlier_issues,
    _uses,
    _recent_work,
    _mentioned,
    _docs,
)
