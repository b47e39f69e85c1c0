"""A tool or library in the report that the project rules out, where that can explain the error."""

from collections.abc import Iterator

import re2

from bot.facts import Facts
from bot.memory import pins
from bot.memory.minimums import stated_minimum
from bot.records.claims import Claim
from bot.records.history import Pin
from classifiers.diagnosis import Action, Finding, Kind
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.rules.schema import ACTION_TOOLS
from classifiers.versions import numbers

_OF_CODE: tuple[Kind, ...] = ("compile-error", "version-mismatch", "tool-crash", "build-config")
_OF_ANY_TOOL: tuple[Kind, ...] = (*_OF_CODE, "dependency-resolution", "load-error")
_LEAST = re2.compile(r"(?:>=|==|~=|[~^v])? ?(\d+(?:\.\d+)*)(?:\.[x*])?(?:,? ?<.*)?")
_COMPILERS = ("gcc", "clang")
# How an error shows that a library has a part in it.
_LIBRARIES = {
    "boost": re2.compile(r"(?i)boost"),
    "openssl": re2.compile(r"(?i:ssl|libcrypto)|\b(?:EVP|X509|BN|RSA|EC)_"),
    "protobuf": re2.compile(r"(?i)proto|\.pb\."),
    "qt": re2.compile(r"(?i:\bqt|qml)|\bQ[A-Z_]\w"),
    "cuda": re2.compile(r"(?i)cuda|nvcc|\.cuh?\b"),
}
# The tools whose failures another version of this one can explain.
_DRIVES = {
    "cmake": {"cmake"},
    "meson": {"meson"},
    "bazel": {"bazel"},
    "python": {"python", "pip", "uv", "poetry", "setuptools"},
    "node": {"node", "npm", "pnpm", "yarn", "node-gyp"},
    "npm": {"npm"},
    "rust": {"rust", "cargo"},
    "go": {"go"},
    "java": {"java", "gradle", "maven"},
}


def investigate(facts: Facts) -> Iterator[Claim]:
    cause, diagnosis = facts.cause, facts.diagnosis
    # They say nothing about building somebody else's package.
    if not (cause and facts.is_sure_of_remedy) or diagnosis.owner == "dependency":
        return
    # On a tool's own tracker, the version in a report is of the product and not of its builder.
    shown = dict.fromkeys(each.name for each in diagnosis.environment if each.name != facts.project)
    for tool in (tool for tool in shown if _can_explain(facts, tool, cause)):
        # Build files set a compiler's minimum by their C++ standard, which C code doesn't need.
        is_c = tool in _COMPILERS and any(at.path.endswith(".c") for at in cause.locations)
        wanted = [pin for pin in facts.docs.pins if pin.tool == tool and not is_c]
        stated = stated_minimum(facts.docs.sections, diagnosis, tool)
        wanted += [Pin(tool, stated[0], stated[1].path, "minimum")] if stated else []
        for mismatch in pins.mismatches(wanted, diagnosis):
            pin = mismatch.pin
            is_news = not (len(numbers(pin.wanted)) > 1 and pin.wanted in cause.text)
            yield Claim(
                "versions.mismatch",
                "fix" if is_news else "context",
                "likely",
                "observed",
                {"mismatch": mismatch, "name": TOOL_NAMES[tool], "at": facts.docs.at},
                key=f"pin/{tool}",
                cites=(facts.file_url(pin.path),),
                is_news=is_news,
                category="version",
                action=_with_version(pin),
                refutes=("patch",),
            )


def _with_version(pin: Pin) -> Action | None:
    """The least that the project allows. Of alternatives or an upper bound, none is the one."""
    least = _LEAST.fullmatch(pin.wanted)
    return Action(tools={pin.tool: least[1]}) if least and pin.tool in ACTION_TOOLS else None


def _can_explain(facts: Facts, tool: str, cause: Finding) -> bool:
    family, tools = (cause.rule or "").partition(".")[0], facts.diagnosis.tools
    if tool in _LIBRARIES:
        is_of_use = cause.kind in (*_OF_CODE, "link-error", "load-error", "missing-dependency")
        return is_of_use and bool(_LIBRARIES[tool].search(cause.text))
    if tool in _COMPILERS:
        # Apple's compiler answers to both names, with numbers of its own.
        is_the_one = (
            tools.isdisjoint(set(_COMPILERS) - {tool}) and facts.diagnosis.host.os != "macos"
        )
        return is_the_one and family == "cc" and cause.kind in _OF_CODE
    drives = _DRIVES.get(tool, set())
    is_its_error = family in drives or (
        family not in ("cc", "link", "make") and tools & drives and tool != "cmake"
    )
    return bool(is_its_error) and cause.kind in _OF_ANY_TOOL
