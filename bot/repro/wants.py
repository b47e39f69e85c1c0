"""What a build stopped for want of, in a form that a distribution's index can look up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Protocol

import re2

from bot.records.repro import Plan
from bot.repro.verdict import log_of
from classifiers.advice.failed_checks import last_failed
from classifiers.advice.names import valid_groups
from classifiers.analysis import Analysis
from classifiers.rules.schema import Rule
from classifiers.rules.tables import packages

_MAX_ERRORS = 40
_MAX_SCRIPTS = 40
_FILE = re2.compile(r"\w[\w.+-]*(?:/\w[\w.+-]*)*")
_HEADER = r"[\w./+-]+\.(?:h|hh|hpp|hxx)\b"
_FIND_PATH = re2.compile(rf"(?is)\bfind_path\s*\(\s*(\w+)\s[^)]*?({_HEADER})")
_CHECK_HEADER = re2.compile(rf"\bAC_CHECK_HEADERS?\(\s*\[?({_HEADER})")
_IS_THERE = re2.compile(r"\(found\s+(?:suitable\s+)?version")  # but for a part of it
_CHECKS_ABOVE = 3
_PKG_CONFIG = re2.compile(
    r"(?i)pkg[-_]?config|No package |required by '|required package|Dependency"
)
_PROGRAM = re2.compile(r"(?i)_(?:EXECUTABLE|PROGRAM|COMMAND|BIN|EXE)$")
_LIBRARY = re2.compile(r"(?i)_LIB")
_NOT_FOUND = re2.compile(
    r"(?i)\b(?:find|locate|requires?|missing|install):? (?:the |an? |required )*([\w+.-]*[\w+])|"
    r"([\w+.-]*[\w+]) (?:(?:package|librar\w+|headers?|or|framework|is|was),? )*"
    r"(?:not found|required|missing)"
)
# The files of macros, and of other things that an error doesn't name by their files.
_MACROS = {
    "AC_PROG_LIBTOOL": "libtool.m4",
    "AM_PROG_LIBTOOL": "libtool.m4",
    "LT_": "libtool.m4",
    "PKG_": "pkg.m4",
    "AM_GNU_GETTEXT": "gettext.m4",
    "AM_ICONV": "iconv.m4",
}
_OF_RULES = {
    "autotools.missing-libtool": "libtool.m4",
    "autotools.missing-pkg-config-macros": "pkg.m4",
    "autotools.missing-pkg-config": "bin/pkg-config",
    "cc.python-header": "Python.h",
    "cc.jni-header": "jni.h",
}
_NAMED_AS = {"cmake.missing-boost": "boost", "cmake.missing-openssl": "openssl"}


class Files(Protocol):
    @property
    def paths(self) -> Sequence[str]: ...
    def read(self, path: str) -> str | None: ...


@dataclass(frozen=True)
class Wanted:
    """Each name is validated. A thing that the tables know is in both: use either."""

    files: tuple[str, ...] = ()  # ends of paths: `zmq.hpp`, `bin/lrelease`, `libsodium.pc`
    packages: tuple[str, ...] = ()  # Debian's, from the tables
    versions: Mapping[str, str] = field(default_factory=dict)  # of tools, as the rules advise

    def __bool__(self) -> bool:
        return bool(self.files or self.packages)

    @classmethod
    def of(cls, files: Iterable[str] = (), packages: Iterable[str] = ()) -> "Wanted":
        valid = (file for file in files if _FILE.fullmatch(file))
        return cls(tuple(dict.fromkeys(valid)), tuple(dict.fromkeys(packages)))


def wanted_by(
    log: str, plan: Plan, rules: Sequence[Rule] = (), tree: Files | None = None
) -> Wanted:
    """All that the errors of a build's log lack, so that one round can install it."""
    read = log_of(log, plan, rules)
    found = [wanted_in(read.analysis, tree)] if next(read.errors(), None) else []
    for error in islice(read.errors(), _MAX_ERRORS):
        found += [_wanted(hit.rule, hit.groups, error.text, tree) for hit in error.hits[:1]]
    wanted = Wanted.of(
        (file for each in found for file in each.files),
        (package for each in found for package in each.packages),
    )
    actions = (fix.action for fix in read.analysis.fixes if fix.action and not fix.is_guess)
    return replace(wanted, versions=next((it.tools for it in actions if it.tools), {}))


def wanted_in(analysis: Analysis, tree: Files | None = None) -> Wanted:
    """The one thing whose absence is the report."""
    cause, pick = analysis.diagnosis.cause, analysis.pick
    if not cause or not pick or not pick.rule or _IS_THERE.search(cause.text):
        return Wanted()
    wanted = _wanted(pick.rule, pick.groups, cause.text, tree)
    if not wanted and cause.text.startswith("configure: error"):  # in the project's own words
        above = analysis.situation.report.lines[max(pick.index - _CHECKS_ABOVE, 0) : pick.index]
        failed = last_failed([line.text for line in above])
        sought = [check.name for check in failed if check.group == "header"][:1]
        wanted = Wanted.of(sought, (name for file in sought for name in _known(file, "header")))
    if wanted.packages or pick.rule.kind != "missing-dependency":
        return wanted
    actions = (fix.action for fix in analysis.fixes if fix.action and not fix.is_guess)
    return Wanted.of(wanted.files, next((a.packages for a in actions if a.packages), ()))


def _wanted(rule: Rule, groups: Mapping[str, str], text: str, tree: Files | None) -> Wanted:
    names = valid_groups(groups)
    if rule.id in _OF_RULES:
        return Wanted.of([_OF_RULES[rule.id]])
    if rule.id in ("cmake.error", "autotools.error"):  # in a project's own words
        said = ("".join(parts) for parts in _NOT_FOUND.findall(" ".join(text.split("\n"))))
        return next(filter(None, (_by_name(name, tree) for name in said)), Wanted())
    if rule.kind not in ("missing-dependency", "load-error"):
        return Wanted()
    if rule.id.startswith("autotools.") and rule.id.endswith("-macro"):
        return Wanted.of(_of_a_macro(names.get("name", "")))
    for group, file in _files(rule, names, text):
        if tree and group == "header" and any(f"/{p}".endswith(f"/{file}") for p in tree.paths):
            return Wanted()  # the project's own: a package's namesake would hide the fault
        return Wanted.of([file], _known(names.get(group, file), group))
    name = _NAMED_AS.get(rule.id) or names.get("package") or names.get("name")
    is_of_a_script = rule.id.startswith(("cmake.", "autotools."))
    return _by_name(name, tree) if name and is_of_a_script else Wanted()


def _files(rule: Rule, names: Mapping[str, str], text: str) -> Iterator[tuple[str, str]]:
    """The file that an error names, with the kind of thing that it is."""
    if header := names.get("header"):
        yield "header", header
    if library := names.get("library", "").rpartition("/")[2]:
        suffix = ".a" if rule.id in ("link.missing-archive", "link.static-libc") else ".so"
        is_file = ".so" in library or library.endswith(".a")
        if is_file or rule.kind == "missing-dependency":
            yield "library", library if is_file else f"lib{library}{suffix}"
    if rule.kind != "missing-dependency":
        return
    if (command := names.get("command")) and not command.startswith("."):
        yield "command", f"bin/{command.rpartition('/')[2]}"
    if file := names.get("file"):
        yield "file", file.removeprefix("/usr").lstrip("/")
    if (variable := names.get("variable")) and (name := names.get("name")):
        if _PROGRAM.search(variable):
            yield "name", f"bin/{name}"
        elif "." in name or _LIBRARY.search(variable):
            yield "name", name if "." in name else f"lib{name}.so"
    if package := names.get("package"):
        if rule.id in ("cmake.missing-config", "cmake.missing-qt"):
            is_lower = package.islower() and not package.startswith("boost_")
            yield "package", f"{package}-config.cmake" if is_lower else f"{package}Config.cmake"
        elif "Could NOT find" not in text and _PKG_CONFIG.search(text):
            yield "package", f"{package}.pc"


def _known(name: str, group: str) -> list[str]:
    return (packages.debian(name, "" if group in ("file", "name") else group) or "").split()


def _of_a_macro(name: str) -> list[str]:
    if name.startswith("AX_"):
        return [f"{name.lower()}.m4"]
    return [file for prefix, file in _MACROS.items() if name.startswith(prefix)]


def _by_name(name: str, tree: Files | None) -> Wanted:
    """For a library that a script calls by its name: the tables, or else what the script seeks."""
    if known := _known(name, "package") or _known(name, "header"):
        return Wanted.of(packages=known)
    if re2.fullmatch(_HEADER, name):
        return Wanted.of([name])
    return Wanted.of(islice(_headers_sought(name.lower(), tree), 1) if tree else ())


def _headers_sought(name: str, tree: Files) -> Iterator[str]:
    stem = name.removeprefix("lib")
    finders = (f"find{stem}.cmake", f"findlib{stem}.cmake")
    for path in (path for path in tree.paths if path.rpartition("/")[2].lower() in finders):
        yield from (header for _, header in _FIND_PATH.findall(tree.read(path) or ""))
    scripts = (p for p in tree.paths if p.endswith(("CMakeLists.txt", ".cmake", "configure.ac")))
    for path in sorted(scripts, key=lambda path: path.count("/"))[:_MAX_SCRIPTS]:
        text = tree.read(path) or ""
        for variable, header in _FIND_PATH.findall(text):
            if stem in variable.lower().split("_"):
                yield header
        for header in _CHECK_HEADER.findall(text):
            if stem in header.lower().rpartition(".")[0].split("/"):
                yield header
