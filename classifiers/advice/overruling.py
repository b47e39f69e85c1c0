"""The cases in which the whole report knows better than the rule that matched one line of it."""

from dataclasses import replace

import re2

from classifiers.advice import headers, own_code
from classifiers.advice.blame import Blame, blame
from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix

Ruling = tuple[Wording, Blame]

_UNDEFINED = re2.compile(r"(?i)undefined|referenced from")
_PROBE = re2.compile(r"\bCheck(?:Function|Symbol)Exists\.c|\bCheckIncludeFiles?\.c|\bconftest\.c")
_ONLY_A_PROBE = Wording(
    "This error comes from a configure test, and is probably harmless",
    "Such tests fail by design, to find out what the system has.",
    (
        Fix(
            "Look for the error in what the command itself printed, not in its log of tests.",
            id="probe/1",
            is_guess=True,
        ),
    ),
)


def overruled(error: Error, situation: Situation) -> Ruling | None:
    """A repository's own rules are never overruled, and the model's own picks get no filler."""
    if error.pick.is_own or not error.pick.rule:
        return None
    cases = (_probe, _no_package, _own_symbol, _unexplained)
    return next(filter(None, (case(error, situation) for case in cases)), None)


def _probe(error: Error, situation: Situation) -> Ruling | None:
    index = error.pick.index
    # A linker names the object on the line before.
    above = (
        situation.report.lines[max(index - 1, 0) : index] if _UNDEFINED.search(error.text) else ()
    )
    is_probe = any(map(_PROBE.search, [error.text, *(line.text for line in above)]))
    is_harmless = is_probe and "configure: error" not in situation.log
    return (_ONLY_A_PROBE, Blame("unknown")) if is_harmless else None


def _no_package(error: Error, situation: Situation) -> Ruling | None:
    header = error.names.get("header")
    if not header or error.pick.kind != "missing-dependency":
        return None
    if wording := headers.code_at_fault(header, error.places, situation):
        return wording, error.author
    wording = headers.not_to_install(header, error.pick.index, situation)
    return (wording, Blame("unknown")) if wording else None


def _own_symbol(error: Error, situation: Situation) -> Ruling | None:
    symbol = error.names.get("symbol", "")
    is_undefined = error.pick.kind == "link-error" and _UNDEFINED.search(error.text)
    if is_undefined and own_code.is_own_symbol(symbol, situation):
        return _unless_solved(own_code.for_own_symbol(symbol), situation), Blame("project")
    return None


def _unexplained(error: Error, situation: Situation) -> Ruling | None:
    pick = error.pick
    if (pick.rule and pick.rule.title) or pick.kind != "compile-error" or error.build:
        return None
    fault = blame(pick, error.author, situation)
    wording = own_code.for_compile_error(error.text, fault, situation)
    return (_unless_solved(wording, situation), fault) if wording else None


def _unless_solved(wording: Wording, situation: Situation) -> Wording:
    """General advice is of no use to one who brings the fix."""
    return replace(wording, fixes=()) if situation.has_found_a_fix else wording
