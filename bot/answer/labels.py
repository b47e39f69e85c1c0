"""The labels that go with an answer."""

from bot.config import Labels
from bot.records.answer import Answer

# Label -> colour and description.
Wanted = dict[str, tuple[str, str]]
SOLVED = ("0e8a16", "The reporter says that it builds now")


def labels_for(answer: Answer, names: Labels) -> Wanted:
    wanted: Wanted = {}
    if answer.kind:
        wanted[names.for_kind(answer.kind)] = ("c5def5", "The kind of build or install failure")
    wanted |= progress_labels(answer, names)
    owner = next((c.owner for c in answer.in_slot("owner") if c.basis != "adviser"), "unknown")
    if owner == "project" and answer.diagnosis.regression:
        wanted[names.regression] = ("d93f0b", "An earlier version built")
    elif owner == "project":
        wanted[names.project] = ("e99695", "The fix probably belongs in this project")
    return wanted if names.enabled else {}


def progress_labels(answer: Answer, names: Labels) -> Wanted:
    """Who the thread waits for, if anybody."""
    if not names.enabled or answer.stance not in ("diagnosis", "request"):
        return {}
    if answer.solution:
        return {names.solved: SOLVED}
    if answer.needs_person:
        return {names.needs_person: ("d876e3", "Every step that buildmedic knew has failed")}
    if answer.stance == "request" and not answer.log_reply_id:
        return {names.needs_info: ("fbca04", "The report shows no usable error yet")}
    return {}
