"""A submodule that is empty, or at another commit than the code round it expects."""

from collections.abc import Iterator, Mapping
from string import digits

import re2

from bot.facts import Facts
from bot.git.tree import Tree
from bot.records.claims import Claim
from classifiers.diagnosis import Action, Finding

UPDATE = "git submodule update --init --recursive"
NOTE_LINES = 12  # below an error, in which the compiler points to the declaration

_ABSENT = re2.compile(
    r"(?i)no such file|does not (?:appear to )?(?:contain|exist)|not an existing|not found"
    r"|(?:could not|cannot|can't) (?:find|open)|no rule to make|no makefile|not up.to.date"
)
_MISMATCH = re2.compile(
    r"no member named|not a member of|no matching (?:member )?function|too (?:few|many) arguments"
    r"|marked \W?override|no type named|abstract (?:class|type)"
)
_READS = r"(?:add_subdirectory|include|module_path)\b.*\b"
_SCOPE = re2.compile(r"(\w+)::\w")
_FETCHED = re2.compile(r"(?i)--recurs|submodule update|Submodule '\S+' is up-to-date")
_ARCHIVE = (
    r"(?i)/{name}/archive/|\b{name}-(?:master|main|v?\d+\.\d[\w.-]*)(?:[/\\]|\.zip|\.tar)"
    r"|not a git repository|\b(?:source|release) (?:code )?(?:tarball|archive|zip)"
)


def investigate(facts: Facts) -> Iterator[Claim]:
    cause, tree = facts.cause, facts.tree
    if not (cause and tree and facts.is_sure_of_remedy) or facts.analysis.build:
        return
    if not tree.submodules:
        if any(fix.category == "submodules" and not fix.is_guess for fix in facts.analysis.fixes):
            values = {"ref": tree.ref}
            yield Claim(
                "submodules.needless",
                "context",
                "likely",
                "observed",
                values,
                is_news=False,
                refutes=("submodules",),
            )
        return
    name = re2.escape(facts.project) or r"\b\B"  # which matches nothing
    is_archive = facts.analysis.situation.shows(_ARCHIVE.format(name=name))
    if paths := _empty(facts, tree, cause, is_archive):
        yield from _to_fetch(facts, tree, paths, is_archive)
    elif path := _mismatched(facts, tree, cause):
        values = {"path": path, "pinned": tree.submodules[path].commit[:7], "ref": tree.ref}
        yield _fix(facts, "submodules.stale", values, steps=(UPDATE,))
    elif cause.locations and (path := _holding(tree, cause.locations[0].path, facts.project)):
        values = {"path": path, "at": tree.commit}
        yield Claim("submodules.inside", "place", "likely", "observed", values, is_news=False)


def _to_fetch(facts: Facts, tree: Tree, paths: list[str], is_archive: bool) -> Iterator[Claim]:
    if is_archive:
        is_release = facts.history and any(tag.name == tree.ref for tag in facts.history.releases())
        values = {"paths": paths, "tag": tree.ref if is_release else None}
        yield _fix(facts, "submodules.archive", values, steps=())
    else:
        yield _fix(facts, "submodules.empty", {"paths": paths}, steps=(UPDATE,))


def _fix(facts: Facts, id: str, values: Mapping[str, object], steps: tuple[str, ...]) -> Claim:
    return Claim(
        id,
        "fix",
        "likely",
        "observed",
        values,
        cites=(facts.file_url(".gitmodules"),),
        category="submodules",
        steps=steps,
        action=Action(submodules=True),
        refutes=("submodules", "install", "patch"),
    )


def _empty(facts: Facts, tree: Tree, cause: Finding, is_archive: bool) -> list[str]:
    """The submodules in which the missing thing may lie."""
    if _FETCHED.search(facts.issue.body) and not is_archive:
        return []
    if cause.locations and _holding(tree, cause.locations[0].path, facts.project):
        return []  # its files are there
    name = cause.subjects[0] if cause.subjects else ""
    if cause.rule == "cc.missing-header":
        if not facts.own_place or any(f"/{path}".endswith(f"/{name}") for path in tree.paths):
            return []
        library = name.partition("/")[0].partition(".")[0].lower()
        named = [path for path in tree.submodules if _name(path) == library]
        has_package = any(fix.action and fix.action.packages for fix in facts.analysis.fixes)
        if path := _holding(tree, name, facts.project):
            return [path]
        return named or (list(tree.submodules) if is_archive and not has_package else [])
    if cause.rule == "cmake.unknown-command":
        return _defining(facts, tree, name, is_archive)
    # A library that the linker lacks has to be built, and not only fetched.
    is_source = not (cause.rule or "").startswith("link.") and not name.endswith(
        (".a", ".so", ".o")
    )
    path = _holding(tree, cause.text, facts.project) if _ABSENT.search(cause.text) else None
    return [path] if path and is_source else []


def _defining(facts: Facts, tree: Tree, command: str, is_archive: bool) -> list[str]:
    """Those that CMake reads, if the tree calls the command and nothing else can define it."""
    lines = [
        m.line.lower() for m in tree.grep(command, ("CMakeLists.txt", "*.cmake"), any_case=True)
    ]
    if not lines or any("function" in line or "macro" in line for line in lines):
        return []
    top = (tree.read("CMakeLists.txt") or "").lower()
    package = command.lower().partition("_")[0].rstrip(digits)
    is_explained = any(not fix.is_guess for fix in facts.analysis.fixes)
    if not is_archive and (is_explained or f"find_package({package}" in top):
        return []
    return [path for path in tree.submodules if re2.search(_READS + re2.escape(path.lower()), top)]


def _mismatched(facts: Facts, tree: Tree, cause: Finding) -> str | None:
    """The submodule that declares what the project's own code uses in another way."""
    if not (cause.kind == "compile-error" and facts.own_place and _MISMATCH.search(cause.text)):
        return None
    lines = facts.analysis.situation.report.lines
    below = [line.text for line in lines if line.number > cause.line][:NOTE_LINES]
    declared = (text.partition(": note: ")[0] for text in below if ": note: " in text)
    if path := next(filter(None, (_holding(tree, file, facts.project) for file in declared)), None):
        return path
    scopes = {scope.lower() for scope in _SCOPE.findall(cause.text.partition("error")[2])[:1]}
    return next((path for path in tree.submodules if _name(path) in scopes), None)


def _holding(tree: Tree, text: str, project: str) -> str | None:
    """The submodule that a path in the text leads into.

    A bare name could be any folder's, so it counts only right inside the checkout.
    """
    text = text.replace("\\", "/")
    for path in tree.submodules:
        above = "/" if "/" in path else rf"(?:{re2.escape(project)}[^/\s]*|\.)/"
        if re2.search(rf"(?:^|[\s\"'`‘]|{above}){re2.escape(path)}(?:$|[/\s\"'’:])", text) and (
            "/" in path or f"/{path}" in text or f"{path}/" in text or f'"{path}"' in text
        ):
            return path
    return None


def _name(path: str) -> str:
    return path.rpartition("/")[2].lower().removeprefix("lib")
