"""The labels that go with an answer."""

from bot.config import Labels
from bot.records.answer import Answer

# Label -> colour and description.
Wanted = dict[str, tuple[str, str]]


def labels_for(answer: Answer, names: Labels) -> Wanted:
    wanted: Wanted = {}
    if answer.kind:
        wanted[names.for_kind(answer.kind)] = ("c5def5", "The kind of build or install failure")
    if answer.stance == "request":
        wanted[names.needs_info] = ("fbca04", "The report shows no usable error yet")
    owner = next((c.owner for c in answer.in_slot("owner") if c.basis != "adviser"), "unknown")
    if owner == "project" and answer.diagnosis.regression:
        wanted[names.regression] = ("d93f0b", "An earlier version built")
    elif owner == "project":
        wanted[names.project] = ("e99695", "The fix probably belongs in this project")
    return wanted if names.enabled else {}
