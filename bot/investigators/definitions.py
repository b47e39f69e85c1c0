"""A symbol that the linker lacks, though the project's own source defines it."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import re2

from bot.facts import Facts
from bot.git.tree import Match, Tree
from bot.records.claims import Claim
from classifiers.diagnosis import Action, Finding
from classifiers.paths import is_vendored

MOST_USES = 500
STATIC = "-DBUILD_SHARED_LIBS=OFF"

_SOURCES = ("*.c", "*.cc", "*.cpp", "*.cxx")
# A type and the name, and then a value, a body, or parameters that no semicolon ends.
_DEFINES = r"^(?:\s*(?:[\w:<>,]+[\s*&]+)+)?{}\s*(?:=[^=]|\([^;]*$|\(.*\{{)"
_ONLY_USES = re2.compile(r"^\s*(?:return|else|new|throw|case|static|inline|extern [^\"])|<<")
_TEST = re2.compile(r"(?:^|[/_])tests?[/_.]")
_SHARED = r"lib([\w+-]+)[\d.]*\.(?:dylib|so|dll)[\d.]*"
_NAMED_BY_THE_ERROR = re2.compile(rf"{_SHARED}: undefined")
_FAILED_TARGET = re2.compile(rf"(?m)(?:\*\*\* \[(?:\S+ )?|FAILED: )\S*?{_SHARED}(?:\]|\s|$)")
_LAST_LINKED = re2.compile(rf"(?s).*Linking \w+ (?:executable|shared library \S*?{_SHARED})")
_LIBRARY = re2.compile(r"(?i)add_library\s*\(\s*([\w+-]+)[\s)]")


def investigate(facts: Facts) -> Iterator[Claim]:
    cause, situation = facts.cause, facts.analysis.situation
    if not (cause and cause.subjects and cause.rule in ("link.undefined", "link.undefined-apple")):
        return
    if facts.analysis.build or not (facts.is_sure_of_remedy and situation.builds_the_project):
        return
    symbol, tree = cause.subjects[0], facts.tree
    if not (tree and (definition := _definition(tree, symbol))):
        return
    needed, needing = _library_of(tree, definition.path), _shared_library(facts, tree, cause)
    is_underlinked = needing is not None and needing != needed
    values = {"symbol": symbol, "definition": definition, "at": tree.commit}
    yield Claim(
        "definitions.link" if is_underlinked else "definitions.left_out",
        "fix",
        "likely",
        "observed",
        values | {"needed": needed, "needing": needing} if is_underlinked else values,
        cites=(facts.file_url(definition.path, definition.line_number),),
        order=1,
        refutes=("install", "clean"),
    )
    if is_underlinked and tree.grep("BUILD_SHARED_LIBS", ("./CMakeLists.txt",), limit=1):
        yield Claim(
            "definitions.static",
            "fix",
            "likely",
            "observed",
            {"switch": STATIC},
            key="own-symbol/static",  # the report alone leads to the same advice
            order=2,
            steps=(STATIC,),
            action=Action(flags=(STATIC,)),
        )


def _definition(tree: Tree, symbol: str) -> Match | None:
    """A member is written with its class, and what lies in a namespace mostly without it."""
    *scopes, name = symbol.split("::")
    for written in dict.fromkeys(["::".join([*scopes[-1:], name]), name]):
        defines = re2.compile(_DEFINES.format(re2.escape(written)))
        found = [
            match
            for match in tree.grep(written, _SOURCES, whole_word=True, limit=MOST_USES)
            if defines.search(match.line)
            and not (_ONLY_USES.search(match.line) or _TEST.search(match.path))
            and all(scope in (tree.read(match.path) or "") for scope in scopes)
        ]
        # Several files are for different platforms, or hold other functions of that name.
        if len({match.path for match in found}) == 1 and not is_vendored(found[0].path):
            return found[0]
    return None


def _shared_library(facts: Facts, tree: Tree, cause: Finding) -> str | None:
    """The project's shared library that uses the symbol."""
    log = facts.analysis.situation.log
    named = _NAMED_BY_THE_ERROR.search(cause.text) or _FAILED_TARGET.search(log)
    if (named := named or _LAST_LINKED.match(log)) and named[1]:
        lines = tree.grep(named[1], ("CMakeLists.txt",), whole_word=True)
        if any(named[1] in _LIBRARY.findall(f"{match.line}\n") for match in lines):
            return str(named[1])
    return None


def _library_of(tree: Tree, path: str) -> str | None:
    """By the nearest CMakeLists.txt, if that makes just one."""
    files = (tree.read(str(folder / "CMakeLists.txt")) for folder in PurePosixPath(path).parents)
    names = set(_LIBRARY.findall(next(filter(None, files), "")))
    return names.pop() if len(names) == 1 else None
