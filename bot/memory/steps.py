"""The commands of a project's build guide, beside those that a reporter ran."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import re2

from bot.memory.instructions import on_building
from bot.records.history import DocLink, Section
from classifiers.diagnosis import Diagnosis

_PROGRAM = (
    r"\./[\w./-]+|git (?:clone|submodule)|g?make|cmake|meson|ninja|autoreconf|ldconfig"
    r"|(?:npm|pnpm|yarn|pip3?|cargo|conan|bundle) \w+"
)
_MAY_HOLD_A_STEP = re2.compile(rf"(?m)^(?:.*[ \t`])?(?:{_PROGRAM})(?:[ \r`].*)?$")
_STEP = re2.compile(rf"(?:sudo |source |[A-Z_]+=\S* )*((?:{_PROGRAM})(?: [^#]*?)?) *(?:#.*)?")
_PROMPT = re2.compile(r"^\s*(?:(?:[-*]|\d+\.) +)?`*(?:\$ +)?|`*\s*$")
# Steps without which the later ones can't work.
_PREPARES = re2.compile(
    r"\./\S*(?:autogen|bootstrap|configure|dep|setup|prereq|fetch)|autoreconf|git submodule"
    r"|make \S*dep|(?:npm|pnpm|yarn|conan|bundle) (?:install|ci)|pip3? install -r"
)
# Steps without which what was built can't start.
_FINISHES = re2.compile(r"make (?:install|deploy)|ldconfig")
# What shows that a step was done in another way.
_OTHER_WAYS = {
    "submodule": ("--recurs",),
    "auto": ("autoreconf", "autogen", "checking for", "cmake", "meson"),
    "configure": ("cmake", "meson"),
}
_NOT_FOUND = re2.compile(r"(?i)no such file|not (?:be )?(?:found|loaded)|missing")


class Step(NamedTuple):
    command: str
    name: str  # without its flags
    source: DocLink


class Gap(NamedTuple):
    step: Step
    after: Step  # which the reporter did run


def build_section(sections: Sequence[Section], diagnosis: Diagnosis) -> DocLink | None:
    """The first that gives commands for the reporter's system."""
    return next((s.link for s in on_building(sections, diagnosis) if _steps(s)), None)


def left_out(sections: Sequence[Section], diagnosis: Diagnosis, said: str) -> Gap | None:
    """A step of the guide that the report mentions nowhere, though it lists those round it.

    People seldom list all that they typed, so one that is merely not listed proves nothing.
    """
    typed = {step.name for step in _steps_in(said, DocLink(""))}
    guides = [_steps(section) for section in on_building(sections, diagnosis)] if typed else []
    steps = max(guides, key=lambda steps: len(typed & {step.name for step in steps}), default=())
    ran = [index for index, step in enumerate(steps) if step.name in typed]
    if not ran:
        return None
    cause = diagnosis.cause
    if cause and cause.kind == "load-error" and _NOT_FOUND.search(cause.text):
        wanted, among = _FINISHES, list(range(ran[-1] + 1, len(steps)))
    else:
        wanted, among = _PREPARES, [index + 1 for index in ran if index + 2 in ran]
    for index in among:
        step = steps[index]
        others = (way for kind, ways in _OTHER_WAYS.items() if kind in step.name for way in ways)
        is_mentioned = any(words in said for words in (step.name.removeprefix("./"), *others))
        if wanted.match(step.command) and not is_mentioned:
            return Gap(step, steps[max(each for each in ran if each < index)])
    return None


@lru_cache(maxsize=200)
def _steps(section: Section) -> tuple[Step, ...]:
    return tuple(_steps_in(section.text, section.link))


def _steps_in(text: str, source: DocLink) -> Iterator[Step]:
    for line in _MAY_HOLD_A_STEP.findall(text.replace("\\\n", " ")):
        for piece in _PROMPT.sub("", line.rpartition("$ ")[2]).split("&&"):
            if match := _STEP.fullmatch(piece.strip()):
                program, *rest = match[1].split()
                has_verb = not program.startswith(("./", "cmake")) and rest and rest[0][0].isalpha()
                name = f"{program} {rest[0]}" if has_verb else program
                yield Step(match[1], name, source)
