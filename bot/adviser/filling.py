"""Asks for what a plan leaves open, and keeps what is fit for a maintainer to read and approve."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress

import re2

from bot.adviser.checks import Rejected, harm, planted
from bot.adviser.consulting import Consultant, room_beside
from bot.adviser.evidence import Evidence
from bot.adviser.inquiry import Inquiry, only_faults, setting
from bot.adviser.instructions import FOR_A_PLAN, GAPS
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece
from bot.adviser.reply import PLAN_FORM, Planned
from bot.config.repro import NAME, PACKAGE, VARIABLE, VERSION
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.memory import instructions
from bot.records.gaps import Draft, Filling
from classifiers.reading.redaction import redact

log = logging.getLogger(__name__)

MOST_REQUESTS = 2
# A plan shows each of these whole.
_LONGEST_COMMAND, _LONGEST_VARIABLE = 1500, 200
_MOST_PACKAGES, _MOST_SETTINGS = 30, 8
_REF = re2.compile(r"\w[\w./+-]{0,99}")
# They run something that the command doesn't show, or change where downloads come from.
_UNSEEN = re2.compile(
    r"(?i)LD_(?:PRELOAD|AUDIT)|BASH_.*|ENV|PATH|SHELL.*|IFS|PS4|NODE_OPTIONS|GIT_.*|.*PROXY|"
    r".*(?:INDEX|REGISTRY|MIRROR).*"
)


def fill_gaps(consultant: Consultant, facts: Facts, draft: Draft) -> Filling:
    """Raises `Fault`."""
    with only_faults():
        look_ups = LookUps(facts, draft.plan.commit)
        room = room_beside(FOR_A_PLAN, consultant.settings) // 3
        gaps = (GAPS[gap].format(", ".join(draft.unset)) for gap in draft.gaps)
        pieces = [Piece("gaps", "\n".join(gaps)), *setting(facts, look_ups, draft.plan, room)]
        pieces += _guide(facts, look_ups)
        inquiry = Inquiry(consultant, FOR_A_PLAN, PLAN_FORM, look_ups, pieces, MOST_REQUESTS)
        reply = next(inquiry.answers(), None)
        return _checked(reply.plan, Evidence(facts, look_ups, pieces, ())) if reply else Filling()


def _guide(facts: Facts, look_ups: LookUps) -> Iterator[Piece]:
    with suppress(BuildmedicError):  # a clone that is broken or slow
        for section in instructions.on_building(facts.docs.sections, facts.diagnosis)[:2]:
            yield Piece(f"docs:{section.link.path}", f"{section.link.heading}\n{section.text}")
        if look_ups.repository:
            yield look_ups.repository.refs(limit=8)


def _checked(said: Planned, evidence: Evidence) -> Filling:
    def is_fit(text: str, longest: int) -> bool:
        try:
            _check(text, longest, evidence)
        except Rejected:
            log.info("a part of the adviser's plan failed a check")
            return False
        return True

    def is_variable(name: str, value: str) -> bool:
        is_named = re2.fullmatch(VARIABLE, name) and not _UNSEEN.fullmatch(name)
        return bool(is_named) and is_fit(f"{name}={value}", _LONGEST_VARIABLE)

    def is_version(name: str, value: str) -> bool:
        return bool(re2.fullmatch(NAME, name) and re2.fullmatch(VERSION, value))

    command = said.command.strip()
    packages = (name for name in dict.fromkeys(said.packages) if re2.fullmatch(PACKAGE, name))
    return Filling(
        command=command if is_fit(command, _LONGEST_COMMAND) else "",
        env=_settings(said.variables, is_variable),
        # To apt, a name that ends in a minus means "remove it".
        packages=tuple(name for name in packages if name[-1] != "-")[:_MOST_PACKAGES],
        versions=_settings(said.versions, is_version),
        ref=said.ref if _is_own(said.ref, evidence) else "",
    )


def _check(text: str, longest: int, evidence: Evidence) -> None:
    if not (text.isascii() and text.isprintable() and len(text) <= longest):
        raise Rejected("something in it could hide from the approver")
    if redact(text) != text or "[redacted]" in text:
        raise Rejected("it holds a secret")
    harm.check_code(text)
    planted.check_addresses(text, evidence)


def _settings(lines: list[str], is_fit: Callable[[str, str], bool]) -> dict[str, str]:
    parts = (line.strip().partition("=") for line in lines[:_MOST_SETTINGS])
    return {name: value for name, _, value in parts if value and is_fit(name, value)}


def _is_own(ref: str, evidence: Evidence) -> bool:
    """A branch, a tag, or a commit of the default branch. Any other commit may be anybody's."""
    if not (_REF.fullmatch(ref) and (repository := evidence.repository)):
        return False
    browser = repository.browser
    if ref in browser.branch_names:
        return True
    tree = browser.at_version(ref)
    is_a_tag = tree and not tree.commit.startswith(tree.ref)
    return bool(tree and (is_a_tag or browser.leads_to(tree.commit, repository.head)))
