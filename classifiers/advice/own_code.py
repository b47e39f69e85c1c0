"""What the place of an error tells, where a rule can only say that code failed to build."""

import re2

from classifiers.advice.blame import Blame
from classifiers.advice.headers import SUBMODULES
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Fix
from classifiers.reading.vocabulary import TOOL_NAMES
from classifiers.versions import is_older

_LATEST = Fix(
    "Try the latest release or the development branch: it may be fixed there already.",
    id="code/1",
    is_guess=True,
)
_NEWEST = Fix(
    "A development branch breaks now and then: pull again, and look for an open pull request that "
    "touches this file. The latest release should build meanwhile.",
    id="code/2",
    is_guess=True,
)
_FRESH = Fix(
    "If this checkout was built before, or has changed branch, run "
    "`git submodule update --init --recursive` and build in an empty folder.",
    SUBMODULES.action,
    id="code/3",
    is_guess=True,
)
_OTHER_VERSION = Fix(
    "If that type comes from a library, the library is another version than this code expects: "
    "install the one that the project documents.",
    id="code/4",
    is_guess=True,
)
_WITHOUT_TESTS = Fix(
    "The error is in the tests: if you need only the program, build without them.",
    id="code/5",
    is_guess=True,
)
_LACKS_A_NAME = re2.compile(r"not a member|no member|not (?:been )?declared|undeclared|not name a")
_LACKS_A_MEMBER = re2.compile(r"not a member of|no member named")
_IN_TESTS = re2.compile(r"(?:\S*/)?(?:\w+_)?tests?/\S+:\d")
_SHARED_BUILD = re2.compile(r"(?i)BUILD_SHARED_LIBS|make debug|debug (?:build|binar)")
_WELL_KNOWN = {"std", "boost", "absl", "google", "grpc", "llvm", "clang", "cv", "fmt", "icu", "tbb"}
_LIBRARIES = {
    "boost::": "Boost",
    "google::protobuf::": "Protobuf",
    "absl::": "Abseil",
    "zmq::": "cppzmq",
    "Eigen::": "Eigen",
    "fmt::": "fmt",
    "pybind11::": "pybind11",
}
_FIRST_WITH_CXX17 = {"gcc": "7", "clang": "5"}
_OF_THE_LANGUAGE = re2.compile(
    r"constexpr|noexcept|lambda|initializer|\bauto\b|explicit|throw specifier|"
    r"(?:of|namespace) .std\b"
)
_IS_ON_LATEST = re2.compile(r"(?i)\b(?:master|main branch|trunk|nightly|git head)\b")
_IN_TREE = re2.compile(r"(?:^|[\s'`])(?:\.\./|CMakeFiles/|src/|bazel-out/|lib)[\w./+-]*")


def for_compile_error(error: str, fault: Blame, situation: Situation) -> Wording | None:
    using = " on ".join(filter(None, map(situation.facts.get, ("compiler", "host"))))
    here = f" (here, {using})" if "compiler" in situation.facts else ""
    general = [_WITHOUT_TESTS] if _IN_TESTS.match(error) else []
    general += [*_newer_compiler(error, situation), _newer_code(situation)]
    if fault.owner == "project":
        title = "The project's own source doesn't compile here"
        if library := _library_in(error, situation):
            explanation = (
                f"The error involves {library}, which may not be a version that it expects."
            )
            return Wording(title, explanation, (_documented(library.split()[0]), *general))
        explanation = (
            "Code that builds for its authors usually fails on another compiler, library version "
            f"or build option{here}, and not for lack of a package."
        )
        stale = [_FRESH] if _LACKS_A_NAME.search(error) else []
        other = [_OTHER_VERSION] if _LACKS_A_MEMBER.search(error) else []
        return Wording(title, explanation, (*other, *general, *stale))
    if not fault.dependency:
        return None
    name = f"`{fault.dependency}`"
    if fault.is_installed:
        return Wording(
            "The error is inside an installed library's headers",
            f"This version of {name} doesn't suit the compiler, or the code that uses it{here}.",
            (_documented(name), *general),
        )
    return Wording(
        "A dependency's source doesn't compile here",
        f"This version of {name} doesn't suit the compiler or the platform{here}.",
        (
            Fix(
                f"Use a newer {name}, or a compiler of about the same age as this one.",
                id="code/6",
                is_guess=True,
            ),
            *general,
        ),
    )


def is_own_symbol(symbol: str, situation: Situation) -> bool:
    """Its namespace names a part of the tree, or only a shared or debug build is said to fail."""
    namespace, is_qualified, _ = symbol.partition("::")
    if not is_qualified or len(namespace) < 3 or namespace in _WELL_KNOWN:
        return False
    paths = (path for path in _IN_TREE.findall(situation.log) if "/" in path)
    is_likely = _SHARED_BUILD.search(situation.prose) or any(namespace in path for path in paths)
    return situation.builds_the_project and bool(is_likely)


def for_own_symbol(symbol: str) -> Wording:
    return Wording(
        "One part of the project isn't linked to another",
        f"`{symbol}` is the project's own, so no package is missing. The target that uses it lacks "
        "a dependency on the one that defines it. Static builds can hide that, and shared or debug "
        "builds show it.",
        (
            Fix(
                "Until that is mended, use the project's default or static configuration.",
                id="code/7",
                is_guess=True,
            ),
            _FRESH,
        ),
    )


def _documented(library: str) -> Fix:
    return Fix(
        f"Build against the version of {library} that the project documents.",
        id="code/8",
        is_guess=True,
    )


def _newer_code(situation: Situation) -> Fix:
    return _NEWEST if _IS_ON_LATEST.search(situation.prose) else _LATEST


def _newer_compiler(error: str, situation: Situation) -> list[Fix]:
    if not _OF_THE_LANGUAGE.search(error):
        return []
    return [
        Fix(
            f"Use a newer compiler: {TOOL_NAMES[name]} {version} lacks parts of modern C++.",
            id="code/9",
            is_guess=True,
        )
        for name, modern in _FIRST_WITH_CXX17.items()
        if (version := situation.version_of(name)) and is_older(version, modern)
    ]


def _library_in(error: str, situation: Situation) -> str | None:
    """Its name, and its version where the report gives one."""
    subject = error.partition("(")[0]  # a call's arguments only happen to have the library's types
    named = (library for prefix, library in _LIBRARIES.items() if prefix in subject)
    library = next(named, None)
    return library and " ".join(filter(None, [library, situation.version_of(library.lower())]))
