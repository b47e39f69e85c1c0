"""A name that a library lacks: the library is too old for the code, or too new."""

from collections.abc import Iterator
from dataclasses import dataclass

import re2

from classifiers.advice.compilers import compiler_in_use, newer_compiler
from classifiers.advice.distributions import Present, present
from classifiers.advice.error import Error
from classifiers.advice.names import valid_name
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Action, Fix
from classifiers.rules.matcher import compiled
from classifiers.rules.tables import apis, packages
from classifiers.rules.tables.apis import Change
from classifiers.versions import is_older, numbers, same_release

_NAME, _SCOPE = r"(?P<name>[\w:]+)", r"(?:const |class |struct |using )*(?P<scope>[\w:]+)"
_IN_C = (
    rf"'{_NAME}'(?::? is not a member of| in(?: namespace)?) '{_SCOPE}",
    rf"no (?:member|type|template) named '{_NAME}' in (?:namespace )?'{_SCOPE}",
    rf"'{_SCOPE}.* has no member named '{_NAME}'",
    rf"'{_NAME}'(?::? undeclared| was not declared| has not been declared| does not name a|"
    r": identifier not found)",
    rf"(?:undeclared (?:identifier|function)|declaration of function|unknown type name) '{_NAME}'",
    rf"undefined (?:reference to '|symbol: ){_NAME}",
    r"error: '?(?P<name>[\w./]+)'?(?:: No such file| file not found)",
)
_IN_PYTHON = (
    r"module '(?P<scope>[\w.]+)' has no attribute '(?P<name>\w+)'",
    r"cannot import name '(?P<name>\w+)' from '(?P<scope>[\w.]+)'",
    r"No module named '(?P<name>[\w.]+)'",
    r"'(?P<scope>np)\.(?P<name>\w+)' was removed",
)
_QUOTES = str.maketrans(dict.fromkeys("‘’`", "'"))
_SAID_TO_BE_NEW = (
    r"(?i)\b(?:latest|newest|current|(?:upgrad|updat|bump)\w* to) (?:version of )?`?{0}\b|"
    r"\b(?:upgrad|updat|bump)(?:ed|ing) `?{0}\b|\b{0} v?[\d.]+ (?:freshly|newly|just) installed"
)
# Their names also go missing for want of an `#include` or a flag, so only a version tells.
_OF_THE_SYSTEM = ("GCC", "glibc", "Linux")
_TOOLS = {"Linux": "kernel"}  # where the report's name for it isn't its own in lower case
_OLDER_USER = Fix(
    "To keep this version, install an older release of the package in which the traceback ends.",
    id="api/downgrade-user",
    category="version",
    is_guess=True,
)
_NEWER_USER = Fix(
    "Upgrade the package in which the traceback ends: a later release may do without that name.",
    id="api/upgrade-user",
    category="version",
    is_guess=True,
)


@dataclass(frozen=True)
class _Missing:
    name: str  # validated, with its namespace or module
    is_python: bool


def for_a_known_name(by_rule: Wording, error: Error, situation: Situation) -> Wording | None:
    """A rule that names a version or a patch stands, unless the library is provably too old."""
    is_known = any(not f.is_guess and f.category in ("version", "patch") for f in by_rule.fixes)
    changes = ((each, apis.change_of(each.name)) for each in _missing(error))
    missing, change = next(((each, change) for each, change in changes if change), (None, None))
    if not missing or not change:
        return None
    if change.library == "GCC" and compiler_in_use(situation) != "gcc":
        return None
    has = _version(change, situation)
    if change.is_removal:
        is_ruled_out = has and not has.shipped_by and is_older(has.version, change.version)
        if is_known or is_ruled_out or (not has and error.pick.kind == "link-error"):
            return None
        return _too_new(missing.name, change, has, error, situation)
    if has and is_older(has.version, change.version):
        return _too_old(missing.name, change, has, error, situation)
    is_open = not has and change.library not in _OF_THE_SYSTEM and error.pick.kind != "link-error"
    # A header or a module is also missing where the whole library is.
    is_part = "header" not in error.names and "No such file" not in error.text
    if is_open and is_part and not is_known:
        return _too_old(missing.name, change, None, error, situation)
    return None


def for_an_unknown_name(error: Error, situation: Situation) -> Wording | None:
    """A Python package that the reporter calls new has dropped whatever it lacks."""
    missing = next((each for each in _missing(error) if each.is_python and "." in each.name), None)
    module = missing.name.partition(".")[0] if missing else ""
    version = situation.mentioned_version(module) if module else None
    if not missing or not version or error.build:
        return None
    if not compiled(_SAID_TO_BE_NEW.format(re2.escape(module))).search(situation.prose):
        return None
    package = packages.distribution(module) or module
    series = ".".join(map(str, numbers(version)[:2]))
    command = _pip(f"{package}<{series}", situation)
    # A build installs only what the tables name, and never what a log does.
    action = Action(pins=(f"{package}<{series}",)) if packages.distribution(module) else None
    return Wording(
        "A package is probably too new for the code that uses it",
        f"`{package}` {version} has no `{missing.name}`.",
        (Fix(f"Use an earlier release: `{command}`.", action, "api/older", "version"),),
    )


def _missing(error: Error) -> Iterator[_Missing]:
    text = error.text.translate(_QUOTES)
    if header := error.names.get("header"):
        yield _Missing(header, False)
    for pattern in (*_IN_C, *_IN_PYTHON):
        if found := compiled(pattern).search(text):
            is_python, scope = pattern in _IN_PYTHON, found.groupdict().get("scope")
            parts = filter(None, ["numpy" if scope == "np" else scope, found["name"]])
            if name := valid_name(("." if is_python else "::").join(parts)):
                yield _Missing(name, is_python)


def _version(change: Change, situation: Situation) -> Present | None:
    has = present(_TOOLS.get(change.library, change.library.lower()), situation)
    if not has and change.package:
        names = (change.library, change.package)
        mentioned = next(filter(None, map(situation.mentioned_version, names)), None)
        has = Present(mentioned) if mentioned else None
    # A bare "Boost 1" or "Qt 5" decides nothing about 1.66 or 5.14.
    is_shorter = has and len(numbers(has.version)) < len(numbers(change.version))
    return None if has and is_shorter and same_release(has.version, change.version) else has


def _too_old(
    name: str, change: Change, has: Present | None, error: Error, situation: Situation
) -> Wording:
    library, version = change.library, change.version
    if library == "GCC":
        fix = newer_compiler("gcc", version, situation)
    elif library in _OF_THE_SYSTEM:
        text = f"Build on a system, or in a container, with {library} {version} or later."
        fix = Fix(text, id="api/newer", category="version")
    else:
        fix = _other_release(change, error, situation)
    return Wording(
        f"{library} is too old for this code",
        _story(f"`{name}` came with {library} {version}.", library, has),
        (fix, _OLDER_USER) if change.package else (fix,),
        changes_toolchain=not change.package and library != "Python",
    )


def _too_new(
    name: str, change: Change, has: Present | None, error: Error, situation: Situation
) -> Wording:
    library = change.library
    if library in _OF_THE_SYSTEM:  # which nobody can downgrade
        text = f"Delete the `#include` of `{name}`, and replace whatever the code took from it."
        fix = Fix(text, id="api/drop-include", category="patch")
    else:
        fix = _other_release(change, error, situation)
    stated = has if has and not has.shipped_by else None
    return Wording(
        f"{library} is too new for this code",
        _story(f"`{name}` was removed in {library} {change.version}.", library, stated),
        (fix, _NEWER_USER) if change.package else (fix,),
        changes_toolchain=not change.package and library not in _OF_THE_SYSTEM,
    )


def _story(fact: str, library: str, has: Present | None) -> str:
    return f"{fact} {has.in_words(library)}." if has else fact


def _other_release(change: Change, error: Error, situation: Situation) -> Fix:
    library, version = change.library, change.version
    if change.is_removal:
        name, text, bound = "older", f"Use a release of {library} before {version}", f"<{version}"
    else:
        name, text, bound = "newer", f"Use {library} {version} or later", f">={version}"
    # A package that is built from source gets requirements of its own, whatever is installed.
    is_isolated = bool(change.package and error.build)
    if change.package and not is_isolated:
        text += f": `{_pip(change.package + bound, situation)}`"
    action = Action(pins=(change.package + bound,)) if change.package else _with_release(change)
    return Fix(f"{text}.", action, f"api/{name}", "version", is_guess=is_isolated)


def _with_release(change: Change) -> Action | None:
    """The nearest release that has the name, of a library whose version a build can choose."""
    tool, (major, minor, *_) = change.library.lower(), (*numbers(change.version), 0)
    if tool not in ("boost", "openssl", "python", "cuda"):
        return None
    if not change.is_removal:
        return Action(tools={tool: change.version})
    return Action(tools={tool: f"{major}.{minor - 1}" if minor else str(major - 1)})


def _pip(requirement: str, situation: Situation) -> str:
    return f'{"uv pip" if "uv" in situation.tools else "python -m pip"} install "{requirement}"'
