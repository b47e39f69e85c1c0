"""Options, targets and versions that a sentence attributes to the project must exist there."""

from collections.abc import Iterator
from itertools import pairwise

import re2

from bot.adviser.checks import Rejected
from bot.adviser.checks.commands import commands_in, has_word
from bot.adviser.evidence import Evidence

_DEFINE = re2.compile(r"(?:^|[\s`\"'=])-D ?([A-Za-z_][\w-]*)")
_SWITCH = re2.compile(r"(?:^|[\s`])(--(?:enable|disable|with|without)-([\w-]*\w))")
_COMPILER_FLAGS = re2.compile(
    r"FLAGS\+?=(?:\"[^\"]*\"|'[^']*'|[^\s`]*)|`(?:gcc|g\+\+|cc|clang)[^`]*"
)
# What CMake, its modules, Meson, Autoconf, Libtool and the C library offer in any project.
_BUILT_IN = re2.compile(
    r"(?i)_\w+|CMAKE_\w+|BUILD_(?:SHARED_LIBS|TESTING)|NDEBUG|NOMINMAX|WIN32\w*|"
    r"(?:Boost|OPENSSL|Python\d?|Qt\d?|ANDROID|VCPKG|CUDA|FETCHCONTENT|PKG_CONFIG)_\w+|"
    r"\w+_(?:ROOT|DIR|DIRS|LIBRARY|LIBRARIES|EXECUTABLE)|b_\w+|c(?:pp)?_\w+|buildtype|werror|"
    r"default_library|prefix|shared|static|pic|gnu-ld|sysroot|dependency-tracking|silent-rules|"
    r"maintainer-mode|libtool-lock|fast-install|option-checking"
)
_USUAL_TARGETS = re2.compile(
    r"all|(?:un)?install(?:-strip)?|(?:dist|maintainer-)?clean|check|test|dist(?:check)?|help"
)
_DENIES = re2.compile(r"(?i)\b(?:no|not|never|removed|renamed|unknown|gone|drop|remove)\b|n't\b")
_TARGET = re2.compile(r"[a-z][\w:-]*")
_NUMBER = r"v?(\d+(?:\.\d+)+(?:-?(?:rc|beta|alpha)\.?\d*)?)"
_RELEASE = re2.compile(
    rf"(?i)\b(?:(?:release|tag|fixed in|checkout|--branch) `?{_NUMBER}|"
    r"(?:in|to|since|use|from|build) `?v(\d+(?:\.\d+)+))"
)


def check(
    sentence: str,
    evidence: Evidence,
) -> None:
    """It may speak of what the reporter really ran, and deny anything that they wrote."""
    said = evidence.report if _DENIES.search(sentence) else evidence.commands_and_errors
    if evidence.repository:
        for kind, name, spellings in (*_options(sentence, evidence), *_targets(sentence)):
            is_excused = evidence.is_foreign(name) or name in said
            if not (is_excused or any(map(evidence.is_in_files, spellings))):
                raise Rejected(f"the project has no {kind} {name}")
    for version in _versions(sentence, evidence):
        if not evidence.has_version(version, said):
            raise Rejected(f"the project has no version {version}")


def _options(sentence: str, evidence: Evidence) -> Iterator[tuple[str, str, list[str]]]:
    for_the_build = _COMPILER_FLAGS.sub(" ", sentence)
    for name in _DEFINE.findall(sentence):
        is_a_macro = not has_word(for_the_build.replace("-D", " "), name)
        if not _BUILT_IN.fullmatch(name) and (not is_a_macro or evidence.bears_its_name(name)):
            yield "option", name, [name]
    for switch, name in _SWITCH.findall(sentence):
        if not _BUILT_IN.fullmatch(name):
            verbs = ("enable", "disable") if "able-" in switch[:10] else ("with", "without")
            spellings = [f"{verb}-{name}" for verb in verbs]
            declared = [
                f"AC_ARG_{verbs[0].upper()}({bracket}{spelled}"
                for bracket in ("", "[")
                for spelled in dict.fromkeys([name, name.replace("-", "_")])
            ]
            yield "option", switch, [*spellings, *declared]


def _targets(sentence: str) -> Iterator[tuple[str, str, list[str]]]:
    for words in commands_in(sentence):
        if words[0] in ("make", "gmake", "mingw32-make", "ninja"):
            pairs = pairwise(words)
            names = [word for before, word in pairs if before not in ("-C", "-f")]
        else:
            names = words[2:3] if words[0] in ("npm", "pnpm", "yarn") and "run" in words[:2] else []
        for name in names:
            if _TARGET.fullmatch(name) and not _USUAL_TARGETS.fullmatch(name):
                yield "target", name, [name]


def _versions(sentence: str, evidence: Evidence) -> Iterator[str]:
    """Those that stand after the project's name, or after a word for a release."""
    if project := evidence.facts.project:
        named = rf"(?i)(?:^|[\s`]){re2.escape(project)}`?(?: version | |==|@)`?{_NUMBER}"
        yield from re2.findall(named, sentence)
    for match in _RELEASE.finditer(sentence) if evidence.repository else ():
        version, before = match[1] or match[2], sentence[: match.start()].split()[1:][-2:]
        is_anothers = any(
            word[0].isupper() and not evidence.bears_its_name(word) for word in before
        )
        if not (is_anothers or (evidence.is_foreign(version) and version not in evidence.report)):
            yield version
