"""Which target the reporter asked `make` for, where the report doesn't show the command."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

import re2

from bot.buildfiles.makefiles import Target, targets
from bot.planning.case import Case
from bot.planning.marks import makefile_mark, outermost_target
from bot.planning.transcript import Typed

WORKED = re2.compile(
    r"(?i)\b(?:works?|worked|fine|succe\w+|work-?around|instead|solved?|resolved?|fixe[sd]|ok)\b"
)
_CLAUSE_END = re2.compile(r"[.,;] | (?:but|while|where) ")
_MAKES = re2.compile(r"\bmake (?:-\S+ )*([a-z][\w-]*\w)")
_KIND_OF_BUILD = re2.compile(
    r"(?i)\b(static|debug|shared)(?:ally)? (?:\w+ )?(?:build|compil|link|release|binar)|"
    r"\b(?:build|compil)\w* (?:\S+ ){0,2}(static|debug)(?:ally)?(?:$|[^\w-])"
)
_FOR_ANOTHER_SYSTEM = re2.compile(r"win(?:32|64|dows)|mingw|mac|osx|bsd|android|ios\b|arm")


@dataclass(frozen=True)
class Goals:
    case: Case
    makefile: str  # the one at the top of the repository; it may be empty
    shows_cmake: bool

    @cached_property
    def top(self) -> dict[str, Target]:
        return targets(self.makefile)

    @cached_property
    def failed(self) -> str | None:
        lines, at = self.case.lines, self.case.error_index
        above = outermost_target(lines[:at][::-1])  # a log file may be pasted below the output
        return outermost_target(lines[at:]) or (above if above in self.top else None)

    @property
    def of_cmake(self) -> str | None:
        """CMake's Makefile goes by such a rule only to a target that was asked for by name."""
        log = self.case.facts.analysis.situation.log
        return self.failed if f"CMakeFiles/{self.failed}.dir/rule" in log else None

    @property
    def mentioned(self) -> list[Typed]:
        """One of the top Makefile's, in a title, inside another command, or as "static build"."""
        texts = [self.case.facts.issue.title, *(line.text for line in self.case.lines)]
        named = (target for clause in _of_failing(texts) for target in _MAKES.findall(clause))
        said = (_KIND_OF_BUILD.findall(it) for it in _of_failing(self.case.prose.split("\n")))
        kinds = ["".join(kind).lower() for kind in next(filter(None, said), ())]
        for_linux = (name for name in self.top if not _FOR_ANOTHER_SYSTEM.search(name))
        fitting = (name for name in for_linux if kinds and all(kind in name for kind in kinds))
        ranked = sorted(fitting, key=lambda name: ("debug" in name, len(name)))
        usable = (name for name in chain(named, ranked) if name in self.top and name != "clean")
        return [Typed.of(f"make {shlex.quote(name)}") for name in islice(usable, 1)]

    @cached_property
    def is_makefile_generated(self) -> bool:
        """The reporter's was another one: an empty rule can't fail, nor a line past the end."""
        if rule := self.top.get(self.failed or ""):
            return not rule.recipe and self.shows_cmake
        mark = makefile_mark(self.case.lines[self.case.error_index :])
        return bool(mark and 0 < self.makefile.count("\n") < mark.line)


def _of_failing(texts: Sequence[str]) -> Iterator[str]:
    """Their clauses, but for those about what worked."""
    clauses = (clause for text in texts for clause in _CLAUSE_END.split(text))
    return (clause for clause in clauses if not WORKED.search(clause))
