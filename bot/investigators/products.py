"""What is missing is something that the project itself builds, so no package will supply it."""

from collections.abc import Iterator

import re2

from bot.facts import Facts
from bot.git.tree import Match, Tree
from bot.records.claims import Claim
from classifiers.diagnosis import Finding
from classifiers.paths import is_vendored

_BUILD_FILES = ("CMakeLists.txt", "*.am", "meson.build", "*.pro", "Makefile", "./*.sh")
_MAKES_LIBRARY = (
    r"(?i:add_library)\s*\(\s*{name}(?:$|[\s)])|library\('{name}'|LIBRARIES *\+?=.*\blib{name}\.l?a"
    r"|^TARGET *= *{name}$|^lib{name}\.(?:a|so) *:"
)
_ONLY_NAMES_IT = re2.compile(r"IMPORTED|ALIAS|INTERFACE|^\s*#")
_MISSING_MODULE = re2.compile(r"No module named '?([\w.]+\.\w+)|Cannot find module '([@\w./-]+)'")
_LINKS_WITH = re2.compile(r"(?m)^Libs:.* -l([\w+-]+)")


def investigate(facts: Facts) -> Iterator[Claim]:
    cause, tree = facts.cause, facts.tree
    if not (cause and tree and facts.is_sure_of_remedy):
        return
    name = cause.subjects[0] if cause.subjects else ""
    has_package = any(fix.action and fix.action.packages for fix in facts.analysis.fixes)
    if cause.rule in ("link.missing-library", "link.missing-archive") and not has_package:
        is_for_others = name == facts.project.removeprefix("lib")
        wording, source = "for_others" if is_for_others else "library", _library(tree, name)
    elif cause.rule == "cc.missing-header" and facts.own_place and not has_package:
        wording, source = "generated", _template(tree, name)
    elif cause.rule == "make.missing-prerequisite" and not facts.analysis.build:
        name = name.rpartition("/")[2]
        wording, source = "generated", _template(tree, name)
    elif module := _MISSING_MODULE.search(cause.text):
        name = module[1] or module[2]
        wording = "extension" if module[1] else "workspace"
        source = _extension(tree, name) if module[1] else _workspace(facts, tree, name)
    elif cause.rule in ("link.undefined", "link.undefined-apple"):
        wording, (name, source) = "not_linked", _unlinked(facts, tree, cause)
    else:
        return
    if source:
        yield Claim(
            f"products.{wording}",
            "fix",
            "likely",
            "observed",
            {"name": name, "source": source, "at": tree.commit},
            cites=(facts.file_url(source.path, source.line_number),),
            order=1,
            refutes=("rule",),
        )


def _library(tree: Tree, name: str) -> Match | None:
    """The line that defines the library, or else the script that deals with its archive."""
    lines = tree.grep(name, _BUILD_FILES)
    lines = [m for m in lines if not (is_vendored(m.path) or _ONLY_NAMES_IT.search(m.line))]
    makes = re2.compile(_MAKES_LIBRARY.format(name=re2.escape(name)))
    scripts = (m for m in lines if m.path.endswith(".sh") and f"lib{name}.a" in m.line)
    return next((match for match in lines if makes.search(match.line)), next(scripts, None))


def _template(tree: Tree, header: str) -> Match | None:
    """What the build makes a header, or another source file, of."""
    if any(f"/{path}".endswith(f"/{header}") for path in tree.paths):
        return None
    stem = header.removesuffix(".h").removesuffix(".pb").removesuffix(".grpc")
    ends = (f"/{stem}.proto",) if ".pb." in header else (f"/{header}.in", f"/{header}.cmake")
    found = [path for path in tree.paths if f"/{path}".endswith(ends)]
    return Match(found[0], 0, "") if found else None


def _extension(tree: Tree, module: str) -> Match | None:
    """The source or the declaration of a compiled module in one of the project's own packages."""
    path = module.replace(".", "/")
    files = [each for each in tree.paths if f"/{path}." in f"/{each}" or f"/{path}/" in f"/{each}"]
    if any(file.endswith(".py") for file in files):
        return None
    compiled = (file for file in files if file.endswith((".pyx", ".pyi", ".pyi.in", ".c", ".cpp")))
    if source := next(compiled, None):
        return Match(source, 0, "")
    lines = tree.grep(module, ("./setup.py", "./pyproject.toml"), whole_word=True)
    return next((m for m in lines if "Extension" in m.line or "module-name" in m.line), None)


def _workspace(facts: Facts, tree: Tree, module: str) -> Match | None:
    """The manifest of a sibling package, when it is the repository's own code that imports it."""
    if not facts.own_place:
        return None
    package = "/".join(module.split("/")[: 2 if module.startswith("@") else 1])
    lines = tree.grep(f'"name": "{package}"', ("package.json",))
    return next((m for m in lines if "/" in m.path and "node_modules" not in m.path), None)


def _unlinked(facts: Facts, tree: Tree, cause: Finding) -> tuple[str, Match | None]:
    """The project's library, when somebody's own program calls it and nothing shows it linked."""
    symbol = cause.subjects[0] if cause.subjects else ""
    said = facts.issue.body
    for path in (path for path in tree.paths if path.endswith(".pc.in") and not facts.own_place):
        for name in _LINKS_WITH.findall(tree.read(path) or "")[:1]:
            is_linked = any(sign in said for sign in (f"-l{name}", f"lib{name}.", f"lib{name}_"))
            is_ours = symbol.lower().startswith(f"{name.lower()}_") and not is_vendored(path)
            if (
                is_ours
                and not is_linked
                and not facts.diagnosis.tools & {"cmake", "bazel", "cargo"}
            ):
                return name, Match(path, 0, "")
    return "", None
