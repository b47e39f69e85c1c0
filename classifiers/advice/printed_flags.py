"""A flag that the compiler itself recommends, spelled for the reporter's build system."""

from dataclasses import replace

import re2

from classifiers.advice.actions import quoted
from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix
from classifiers.reading.locations import locations_in
from classifiers.rules.tables import settings

REACH = 8  # lines either side of the error in which its notes stand

# Only a switch, a number or a standard: a flag with a path or a name could load a stranger's code.
_RECOMMENDED = re2.compile(
    r"\b(?:[Uu]se|using|[Pp]ass|[Aa]dd|(?:available|(?:re)?compile|enable|try) with|requires)"
    r"(?: the)?(?: option| flag)? ['‘\"`]?"
    r"(-[fm][A-Za-z][A-Za-z\d+-]*(?:\.\d)?(?:=\d+)?|-std=(?:c|gnu)(?:\+\+)?\d[\da-z])"
    r"(?:['’\"`),; ]|\.?$)"
)
_ONLY_TELLS_MORE = re2.compile(r"diagnostics|backtrace|error-limit|max-errors|report-bug")
_FROM_THE_COMPILER = re2.compile(r": (?:fatal )?(?:error|note): ")


def with_printed_flag(wording: Wording, error: Error, situation: Situation) -> Wording:
    flag = None if wording.has_remedy else _recommended(error, situation)
    if not flag:
        return wording
    table = "ccflags"
    if flag.startswith("-std="):  # which the other language's compiler refuses
        table = "cxxflags" if "++" in flag else "cflags"
    setting = settings.flags(table, flag, situation.host, situation.tools)
    text = f"Build with {setting}, to pass the flag that the compiler recommends."
    action = quoted(f"{{'{flag}'|{table}}}", error.values)
    fix = Fix(text, action, "compiler/flag", steps=(flag,))
    return replace(wording, fixes=(fix, *wording.fixes))


def _recommended(error: Error, situation: Situation) -> str | None:
    """In the error, or in a note on the same line of the source."""
    index, lines = error.pick.index, situation.report.lines
    place = locations_in(lines[index].text)[:1]
    nearby = lines[max(index - REACH, 0) : index + REACH] if place else ()
    for line in filter(lambda line: locations_in(line.text)[:1] == place, nearby):
        found = _FROM_THE_COMPILER.search(line.text) and _RECOMMENDED.search(line.text)
        if found and not _ONLY_TELLS_MORE.search(found[1]):
            return str(found[1])
    return None
