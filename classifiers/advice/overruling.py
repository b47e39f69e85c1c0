"""The cases in which the whole report knows better than the rule that matched one line of it."""

import re2

from classifiers.advice.compilers import for_an_old_compiler
from classifiers.advice.error import Error
from classifiers.advice.fixes import filled
from classifiers.advice.headers import without_a_package
from classifiers.advice.missing_names import for_a_known_name, for_an_unknown_name
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix
from classifiers.rules.schema import ActionTemplate, FixTemplate

_UNDEFINED = re2.compile(r"(?i)undefined|referenced from")
_PROBE = re2.compile(r"\bCheck(?:Function|Symbol)Exists\.c|\bCheckIncludeFiles?\.c|\bconftest\.c")
_DIRECTIVE = re2.compile(r"(?m)(?:error(?: C1189)?: +|^(?:\d+ *\| *)?)# *error\b")
_IN_TESTS = re2.compile(r"(?:^|/)(?:(?:\w+_)?tests?|bench(?:marks?)?)(?:/|\.c\w*$|_\w+\.c\w*$)")
_SHARED_BUILD = re2.compile(r"(?i)BUILD_SHARED_LIBS(?::BOOL)?=(?:ON|1|TRUE)|\bmake debug\b")
_WELL_KNOWN = {"std", "boost", "absl", "google", "grpc", "llvm", "clang", "cv", "fmt", "icu", "tbb"}
_IN_TREE = re2.compile(r"(?:^|[\s'`])(?:\.\./|CMakeFiles/|src/|bazel-out/|lib)[\w./+-]*")


def overruled(by_rule: Wording, error: Error, situation: Situation) -> Wording | None:
    better = (
        _probe(error, situation)
        or for_a_known_name(by_rule, error, situation)
        or without_a_package(error, situation)
        or _own_symbol(by_rule, error, situation)
    )
    if better or by_rule.has_remedy:
        return better
    return (
        _refusal(by_rule, error, situation)
        or _failed_check(error, situation)
        or for_an_unknown_name(error, situation)
        or for_an_old_compiler(error, situation)
        or _in_the_tests(by_rule, error)
    )


def _probe(error: Error, situation: Situation) -> Wording | None:
    index = error.pick.index
    # A linker names the object on the line before.
    above = (
        situation.report.lines[max(index - 1, 0) : index] if _UNDEFINED.search(error.text) else ()
    )
    is_probe = any(map(_PROBE.search, [error.text, *(line.text for line in above)]))
    if not is_probe or "configure: error" in situation.log:
        return None
    return Wording(
        "This error comes from a configure test, and is probably harmless",
        "Such tests fail by design, to find out what the system has.",
        is_meant=True,
    )


def _refusal(by_rule: Wording, error: Error, situation: Situation) -> Wording | None:
    """Clang shows the directive only in its excerpt of the source."""
    lines = situation.report.lines[error.pick.index : error.pick.index + 2]
    if not any(_DIRECTIVE.search(line.text) for line in lines):
        return None
    return Wording(
        "The code refuses this set-up on purpose",
        "An `#error` is a check that the code's authors wrote. The `#if` above it shows what they "
        "require.",
        by_rule.fixes,
        is_meant=True,
    )


def _failed_check(error: Error, situation: Situation) -> Wording | None:
    is_the_rules = error.names.get(error.lacks or "") in error.pick.groups.values()
    if is_the_rules or not (provider := error.provider):
        return None
    install = FixTemplate(
        id="install",
        text=f"Install its development package: {{{error.lacks}|install}}.",
        action=ActionTemplate(packages=(f"{{{error.lacks}|debian}}",)),
    )
    return Wording(
        "The build can't find a library that it needs",
        f"It looked for {provider.name}, and didn't find it.",
        filled("failed-check", [install], error, situation),
    )


def _own_symbol(by_rule: Wording, error: Error, situation: Situation) -> Wording | None:
    """Its namespace names a part of the tree."""
    symbol = error.names.get("symbol", "")
    namespace, is_qualified, _ = symbol.partition("::")
    is_undefined = error.pick.kind == "link-error" and _UNDEFINED.search(error.text)
    if not is_undefined or not is_qualified or len(namespace) < 3 or namespace in _WELL_KNOWN:
        return None
    paths = (path for path in _IN_TREE.findall(situation.log) if "/" in path)
    if not situation.builds_the_project or not any(namespace in path for path in paths):
        return None
    static = Fix(
        "Use the default or static configuration. A shared library must name every library that "
        "it uses, so a forgotten one often shows only in shared and debug builds.",
        id="own-symbol/static",
    )
    is_shared = _SHARED_BUILD.search(situation.prose) or _SHARED_BUILD.search(situation.log)
    explanation = f"`{symbol}` looks like the project's own, so no package supplies it."
    fixes = (static,) if is_shared else ()
    kept = tuple(fix for fix in by_rule.fixes if fix.category != "install" and not fix.is_guess)
    return Wording(by_rule.title, explanation, kept + fixes)


def _in_the_tests(by_rule: Wording, error: Error) -> Wording | None:
    is_unexplained = error.pick.kind == "compile-error" and not by_rule.title and not error.build
    if not is_unexplained or not any(_IN_TESTS.search(at.path) for at in error.places[:1]):
        return None
    text = "The error is in the tests or benchmarks, so the program may build without them."
    return Wording(fixes=(Fix(text, id="tests/leave-out", is_guess=True),))
