"""Open and recently merged pull requests that address the report's error."""

from collections.abc import Iterator
from enum import IntEnum, auto

from bot.facts import Facts
from bot.memory.clues import mends_the_build, mentions, names_of, quotes, sounds_like_a_fix
from bot.records.claims import Claim
from bot.records.history import Pull
from classifiers.diagnosis import Action, Finding
from classifiers.paths import path_in_repository

MOST_NAMED = 2
FEW_FILES = 10  # a pull request that changes more touches the failing file by chance
DESCRIPTION = 10_000  # characters


class Tie(IntEnum):
    """What ties a pull request to a report, the strongest first."""

    CLAIM = auto()  # it says that it closes the issue
    ERROR = auto()  # it quotes the error
    NAME = auto()  # it mends the header, symbol or flag
    FILE = auto()  # it mends the build, in the failing file


def investigate(facts: Facts) -> Iterator[Claim]:
    if not (facts.memory and facts.cause):
        return
    tied = facts.lesson("fixed-by")
    if tied and facts.memory.pull_state(int(tied.value)).stage != "abandoned":
        return  # a maintainer has named the fix
    claimed = {pull.number for pull in facts.memory.closing_pulls()}
    found = []
    for pull in facts.memory.live_pulls():
        tie = (Tie.CLAIM, None) if pull.number in claimed else _tie(pull, facts.cause, facts)
        if tie and (tie[0] is Tie.CLAIM or not _is_suspect(pull, facts)):
            found.append((pull, *tie))
    found.sort(key=lambda each: each[1])
    for order, (pull, _, shared) in enumerate(found[:MOST_NAMED]):
        is_merged = bool(pull.merged_at and pull.merged_at <= facts.moment)
        release = None if facts.as_of else pull.release
        if release and facts.memory.pull_state(pull.number).already_has_it:
            continue
        values = {"number": pull.number, "merged_into": is_merged and pull.branch, "shared": shared}
        yield Claim(
            "pulls.may_fix",
            "fix",
            "likely",
            "observed",
            values | {"release": release},
            key=f"pull/{pull.number}",
            cites=(f"#{pull.number}",),
            order=order,
            action=Action(ref=f"#{pull.number}"),
            stage="released" if release else "pending",
        )


def _is_suspect(pull: Pull, facts: Facts) -> bool:
    """A reporter who names a pull request knows of it, and as a rule is blaming it."""
    blamed = facts.diagnosis.regression and facts.diagnosis.regression.blamed_commit
    is_blamed = bool(blamed and (pull.merge_commit or "").startswith(blamed))
    marks = (f"{mark}{pull.number}" for mark in ("#", "pull/"))
    return is_blamed or any(mentions(facts.issue.body, mark) for mark in marks)


def _tie(pull: Pull, cause: Finding, facts: Facts) -> tuple[Tie, str | None] | None:
    """The strongest reason to think that it is about the error, and what the two share."""
    if pull.author.endswith("[bot]"):
        return None  # a bump quotes a whole changelog, which names everything
    text = f"{pull.title}\n{pull.body[:DESCRIPTION]}"
    if quotes(text, cause):
        return Tie.ERROR, None
    if not sounds_like_a_fix(pull):
        return None
    places = cause.locations if pull.files else ()
    files = (path_in_repository(place.path, pull.files, facts.repo_name) for place in places)
    changed = next(filter(None, files), None)
    for name in (name for name in names_of(cause) if mentions(text, name)):
        if changed or mends_the_build(pull) or mentions(pull.title, name):
            return Tie.NAME, name
    if changed and mends_the_build(pull) and len(pull.files) <= FEW_FILES:
        return Tie.FILE, changed
    return None
