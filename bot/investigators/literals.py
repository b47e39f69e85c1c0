"""A rejected flag, or a missing file's version, that the project's build files spell out."""

from collections.abc import Iterator

import re2

from bot.buildfiles.guards import builds_of
from bot.facts import Facts
from bot.git.tree import Match, Tree
from bot.records.claims import Claim, Slot
from classifiers.diagnosis import Action
from classifiers.paths import is_vendored
from classifiers.rules.commands import marked

MOST_LINES = 4

_BUILD_FILES = (
    "CMakeLists.txt",
    "*.cmake",
    "Makefile",
    "*.mk",
    "*.am",
    "*.ac",
    "meson.build",
    "*.pro",
    "*.sh",
)
_VERSIONED_LIBRARY = re2.compile(
    r"[/\\](lib[\w+-]*?[a-z_-][-.]?\d[\d.]*\.(?:dll|dylib)|lib[\w+-]+\.so\.\d[\d.]*)[\"'’:]"
)
_CANNOT_COPY = re2.compile(r"(?i)cannot stat|error copying|INSTALL cannot find|^cp: .*No such file")
_REJECTED_FLAG = re2.compile(
    r"(?:unrecognized (?:command.line )?option|unknown (?:argument|option):?|unsupported option"
    r"|does not support) \W?(--?\w[\w=+-]*\w)"
)


def investigate(facts: Facts) -> Iterator[Claim]:
    if not facts.cause or facts.analysis.build:
        return
    error = facts.cause.text
    if _CANNOT_COPY.search(error) and (file := _VERSIONED_LIBRARY.search(error)) and facts.tree:
        if lines := _spelling(facts.tree, file[1]):
            yield _claim(facts, "file", file[1], lines[0], slot="fix")
    elif (flag := _REJECTED_FLAG.search(error)) and facts.is_sure_of_remedy and facts.tree:
        yield from _flag(facts, facts.tree, flag[1])


def _flag(facts: Facts, tree: Tree, flag: str) -> Iterator[Claim]:
    # A probe's rejection is harmless, so the error then came from somewhere else.
    lines = _spelling(tree, flag)
    if not lines or any(re2.search("(?i)check|if_supported|has_arg", m.line) for m in lines):
        return
    for build in builds_of(tree, facts.diagnosis.tools):
        for option, needs in build.guards_of_all(lines, depth=0)[:1]:
            if option.default is not (not needs):
                switch = option.spelled(not needs)
                values = {"flag": flag, "switch": switch, "place": lines[0], "at": tree.commit}
                yield Claim(
                    "literals.switch",
                    "fix",
                    "likely",
                    "observed",
                    values,
                    cites=(facts.file_url(option.path, option.line),),
                    steps=(switch,),
                    action=marked(Action(flags=(switch,))),
                )
                return
    yield _claim(facts, "flag", flag, lines[0], slot="context")


def _spelling(tree: Tree, text: str) -> list[Match]:
    whole = re2.compile(rf"^[^#]*(?:^|[^\w-]){re2.escape(text)}(?:$|[^\w=.-])")
    lines = tree.grep(text, _BUILD_FILES)
    own = [match for match in lines if whole.search(match.line) and not is_vendored(match.path)]
    return own if len(own) <= MOST_LINES else []


def _claim(facts: Facts, wording: str, text: str, place: Match, slot: Slot) -> Claim:
    assert facts.tree
    values = {"text": text, "place": place, "at": facts.tree.commit}
    cites = (facts.file_url(place.path, place.line_number),)
    return Claim(
        f"literals.{wording}",
        slot,
        "likely",
        "observed",
        values,
        cites=cites,
        is_news=slot == "fix",
    )
