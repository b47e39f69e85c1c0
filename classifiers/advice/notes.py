"""What only the whole report shows: contradictions, and repeated attempts."""

from collections.abc import Iterator
from itertools import pairwise

from classifiers.advice.error import Error
from classifiers.advice.pick import Pick
from classifiers.advice.requests import version_command
from classifiers.advice.situation import Situation
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.versions import is_older, numbers, same_release

# A tool -> how many parts of its version must agree for two to be the same release.
_RELEASE_PARTS = {"python": 2, "bazel": 2, "cmake": 2, "cuda": 2, "rust": 2, "go": 2}
_RELEASE_PARTS |= {"gcc": 1, "java": 1, "node": 1, "ndk": 1}
_PINNED_BY = {
    "bazel": ".bazelversion",
    "python": ".python-version",
    "node": ".nvmrc",
    "rust": "rust-toolchain.toml",
    "java": "JAVA_HOME",
    "gcc": "CC",
    "cuda": "CUDA_HOME",
}


def notes(error: Error, situation: Situation) -> Iterator[str]:
    attempts = _attempts(error.pick, situation)
    if attempts > 1:
        every = "Both" if attempts == 2 else f"All {attempts}"
        yield f"{every} attempts fail with this same error."
    yield from list(_disproved(error, situation)) or _contradicted(situation)


def _attempts(pick: Pick, situation: Situation) -> int:
    """An error that comes again after another command belongs to another attempt."""
    lines = situation.report.lines
    ending = lines[pick.index].text.rpartition("/")[2]  # each attempt may have its own folder
    indexes = [n for n, x in enumerate(lines) if x.source == "log" and x.text.endswith(ending)]
    starts = {c.index for c in situation.commands if lines[c.index].source == "log"}
    if not ending or not indexes or not any(start < indexes[0] for start in starts):
        return 1
    return 1 + sum(not starts.isdisjoint(range(a, b)) for a, b in pairwise(indexes))


def _disproved(error: Error, situation: Situation) -> Iterator[str]:
    """The error shows that an older tool ran than the one which the reporter names."""
    needs = error.pick.rule.needs if error.pick.rule else None
    least = needs and error.values.fill(needs.at_least)
    if not needs or not least:
        return
    name = TOOL_NAMES.get(needs.tool, needs.tool)
    stated = [v.version for v in situation.versions if v.name == needs.tool]
    enough = [v for v in stated if not is_older(v, least) and numbers(v) >= numbers(least)]
    if enough:
        places = [version_command(needs.tool), _PINNED_BY.get(needs.tool)]
        where = " and ".join(f"`{place}`" for place in places if place) or "which one runs"
        yield (
            f"The report says {name} {enough[0]}, but only a {name} older than {least} gives this "
            f"error, so an older one almost surely ran. Check {where}."
        )


def _contradicted(situation: Situation) -> Iterator[str]:
    for tool, parts in _RELEASE_PARTS.items():
        seen = [s for s in situation.sightings if s.name == tool]
        said = [s for s in seen if s.source != "log" and not s.is_trace]
        shown = [s for s in seen if s.source == "log"]
        if not said or not shown or (tool == "gcc" and "clang" in situation.tools):
            continue
        if not any(same_release(a.version, b.version, parts) for a in said for b in shown):
            who = "form" if said[0].source == "form" else "report"
            name = TOOL_NAMES[tool]
            yield f"The {who} says {name} {said[0].version}, but the log shows {shown[0].version}."
