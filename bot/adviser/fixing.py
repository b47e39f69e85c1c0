"""Asks for a fix of a failure that a build has reproduced, and that nothing has mended so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import islice

import re2

from bot.adviser.actions import action_in
from bot.adviser.checks import Rejected, harm, patches
from bot.adviser.consulting import Consultant, room_beside
from bot.adviser.edits import edited
from bot.adviser.inquiry import Inquiry, only_faults, setting
from bot.adviser.instructions import FOR_A_FIX
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece
from bot.adviser.reply import FIX_FORM, Fixed
from bot.adviser.repository import Repository
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.git.tree import Tree
from bot.memory.clues import names_of
from bot.records.repro import FixTrial, Outcome, Plan, Proposal, Sequel
from bot.render.repro import advised_fix_text
from bot.repro import mending
from bot.repro.fixes import applied
from classifiers.diagnosis import Action
from classifiers.paths import path_in_repository

MOST_REQUESTS = 3  # for a whole run
_MOST_PLACES = 4
_MOST_SETTINGS = 8
_PLACE = re2.compile(r"([\w./+-]*\w)(?::|\(|\", line )(\d{1,7})\b")
_ENDS = {
    "builds": "It built, but only by doing without something. Look for a real fix",
    "reproduced": "The same error came",
    "different-failure": "Another error came",
}


def next_sequel(
    consultant: Consultant, facts: Facts, plan: Plan, outcome: Outcome, steps: Sequence[str] = ()
) -> Sequel | None:
    """The outcome's sequel with a fix to try, or None when the run is over. Raises `Fault`.

    `steps` are those that the adviser gave in its answer on the issue.
    """
    if not (sequel := outcome.sequel) or sequel.requests >= MOST_REQUESTS:
        return None
    with only_faults():
        look_ups = LookUps(facts, outcome.attempt.commit)
        tree = _built_tree(look_ups, plan, outcome)
        ran = plan.model_copy(update={"recipe": outcome.attempt.recipe or plan.recipe})
        room = room_beside(FOR_A_FIX, consultant.settings) // 8
        pieces = [*setting(facts, look_ups, ran, room), *_so_far(outcome, sequel, steps)]
        if tree and look_ups.repository:
            pieces += _failing_files(facts, look_ups.repository, sequel)
        else:
            pieces.append(Piece("note", "No file can be edited here. Give only settings."))
        left = MOST_REQUESTS - sequel.requests
        inquiry = Inquiry(consultant, FOR_A_FIX, FIX_FORM, look_ups, pieces, left)
        for reply in inquiry.answers():
            try:
                fix = _proposal(reply.fix, facts, tree, sequel.excerpts)
                _check_is_new(fix, plan, outcome)
            except Rejected as why:
                said = f"Your answer was not tried, because {why}:\n{reply.fix.model_dump_json()}"
                pieces.append(Piece("refused", said))
            else:
                used = MOST_REQUESTS - inquiry.requests_left
                return sequel.model_copy(update={"fix": fix, "requests": used})
    return None


def _built_tree(look_ups: LookUps, plan: Plan, outcome: Outcome) -> Tree | None:
    """None unless the clone has the very files. A folder with no history has no commit's id."""
    repository, commit = look_ups.repository, outcome.attempt.commit
    if repository and plan.recipe.source and commit in (None, repository.tree.commit):
        return repository.tree
    return None


def _so_far(outcome: Outcome, sequel: Sequel, steps: Sequence[str]) -> Iterator[Piece]:
    yield Piece("log", sequel.excerpts[0])
    if steps:
        yield Piece("advice", "\n".join(steps))
    for number, trial in enumerate(outcome.fixes, 1):
        yield Piece(f"trial:{number}", _told(trial))
    for log in sequel.excerpts[1:]:
        yield Piece(f"log:trial:{len(outcome.fixes)}", log)


def _told(trial: FixTrial) -> str:
    attempt = trial.attempt
    end = _ENDS.get(attempt.verdict, f"It could not be tested: {attempt.reason}")
    return "\n".join([trial.text, f"Result: {end}", *attempt.cause, trial.patch])


def _failing_files(facts: Facts, repository: Repository, sequel: Sequel) -> Iterator[Piece]:
    """Round the places that the logs name, the latest log's and the errors' first."""
    lines = "\n".join(reversed(sequel.excerpts)).split("\n")
    lines.sort(key=lambda line: "error" not in line.lower())
    with suppress(BuildmedicError):  # a clone that is broken or slow
        for path, line in islice(_places(lines, repository.tree), _MOST_PLACES):
            yield repository.read(path, line)
            if line > 30:  # what it includes or imports
                yield repository.read(path, reach=8)
        for name in names_of(facts.cause)[:2] if facts.cause else ():
            yield repository.grep(name, limit=12)


def _places(lines: Sequence[str], tree: Tree) -> Iterator[tuple[str, int]]:
    seen: list[tuple[str, int]] = []
    for logged, number in _PLACE.findall("\n".join(lines)):
        path = path_in_repository(logged.removeprefix(mending.SOURCE), tree.paths, "")
        is_shown = any(path == other and -15 < int(number) - at < 40 for other, at in seen)
        if path and not is_shown and tree.read(path) is not None:
            seen.append((path, int(number)))
            yield seen[-1]


def _proposal(said: Fixed, facts: Facts, tree: Tree | None, logs: Sequence[str]) -> Proposal:
    """Its text is our own, since a build proves nothing of the model's words."""
    action, files = _of_settings(said.settings), edited(said.edits, tree)
    patch = mending.diff_of(files)
    if patch:
        patches.check(files, patch, facts, logs)
        action = replace(action, patch=patch)
    if action == Action():
        raise Rejected("it changes nothing")
    name = sha256(repr(action).encode()).hexdigest()[:12]
    return Proposal(text=advised_fix_text(action, list(files)), action=action, id=f"adviser/{name}")


def _of_settings(settings: Sequence[str]) -> Action:
    if not (settings := [each for each in settings if each.strip()]):
        return Action()
    step = " ".join(f"`{each}`" for each in settings)
    is_plain = step.isascii() and step.isprintable() and step.count("`") == 2 * len(settings)
    action = action_in(step) if is_plain and len(settings) <= _MOST_SETTINGS else None
    if not action or action.pins:
        raise Rejected("a setting is of no form that can be tried")
    harm.check(step)
    return action


def _check_is_new(fix: Proposal, plan: Plan, outcome: Outcome) -> None:
    assert fix.action
    if (recipe := applied(plan.recipe, fix.action)) is None:
        raise Rejected("this build's command can't take its settings, or has them already")
    tried = (applied(plan.recipe, it.action) for it in outcome.fixes if it.action)
    if recipe in tried:
        raise Rejected("it has been tried")
