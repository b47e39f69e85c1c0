"""Makes patches out of what a compiler says, and tells a mend from a way around."""

import codecs
import difflib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import re2

# With these, GCC (from 11 on) and Clang print their fix-its for programs to read.
FIX_IT_VARIABLES = {
    "GCC_EXTRA_DIAGNOSTIC_OUTPUT": "fixits-v1",
    "CCC_OVERRIDE_OPTIONS": "#^-fdiagnostics-parseable-fixits",
}
SOURCE = "/tmp/source/"  # where a build finds it
MOST_EDITS = 20
_FIX_IT = re2.compile(r'fix-it:"(.+?)":\{(\d+):(\d+)-(\d+):(\d+)\}:"(.*)"')
_MESSAGE = re2.compile(r":\d+:\d+: (?:fatal )?(error|warning): (.*)")
# The function exists, and only its declaration is missing: a name that looks like it is no mend.
_UNDECLARED_CALL = re2.compile(r"implicit declaration|call to undeclared")
# An older GCC says it only in words: on the error's line, or in a note at the same place.
_MISSPELT = re2.compile(
    r"(?m)^(\S+):(\d+):(\d+): error: (?:.* named )?['‘](\w+)['’].*?(?:; did you mean"
    r"|\n(?: .*\n){0,3}\S+ note: suggested alternative:) ['‘](\w+)['’]"
)
_HEADER = re2.compile(r'<[\w./+-]{1,100}>|"[\w./+-]{1,100}"')
_INCLUDE = re2.compile(r"#\s*include\b")
_CONDITION = re2.compile(r"#\s*(?:(if)|endif)")
_COMPILED = re2.compile(r"\w\.(?:c|cc|cpp|cxx|cu|l?o)(?:[\s\"'),]|$)")  # in a list of sources
_TAKES_AWAY = re2.compile(
    r"(?m)^-.*(?:add_(?:subdirectory|executable|library|test)|-Werror|(?i:static_assert)|#\s*error|"
    r"FATAL_ERROR|AC_MSG_ERROR|_PROGRAMS\b|SUBDIRS|\bTEST\w*\()|^\+\s*#\s*if 0|^\+.*-Wno-|"
    r"^\+.*pragma \w+ diagnostic|^deleted file mode"
)

# From a path in the log to the path in the source, with the file's text.
Reader = Callable[[str], tuple[str, str] | None]


@dataclass(frozen=True, order=True)
class _Edit:
    line: int
    start: int  # in bytes, from 1
    end: int
    text: str
    old: str = ""  # what must stand there, where that is known


def from_fix_its(log: str, read: Reader) -> str:
    """What the compiler proposes for the log's errors, as one diff, which may be empty."""
    edits: dict[str, set[_Edit]] = {}
    severity, message = "", ""
    for line in log.split("\n") if "fix-it:" in log else ():
        if said := _MESSAGE.search(line):
            severity, message = said.groups()
        elif severity == "error" and (found := _FIX_IT.match(line)) and found[2] == found[4]:
            text = codecs.escape_decode(found[6].encode())[0].decode(errors="replace")
            if _INCLUDE.match(text) or not _UNDECLARED_CALL.search(message):
                edit = _Edit(int(found[2]), int(found[3]), int(found[5]), text)
                edits.setdefault(found[1], set()).add(edit)
    for path, row, column, wrong, right in _MISSPELT.findall(log) if not edits else ():
        edit = _Edit(int(row), int(column), int(column) + len(wrong), right, wrong)
        edits.setdefault(path, set()).add(edit)
    if sum(map(len, edits.values())) > MOST_EDITS:
        return ""
    files = ((read(path), changes) for path, changes in edits.items())
    by_path = {file[0]: (file[1], _edited(file[1], changes)) for file, changes in files if file}
    return diff_of(by_path)


def with_include(path: str, text: str, header: str, above: int) -> str:
    """The diff that adds it after the last `#include` above a line, outside any condition."""
    if not _HEADER.fullmatch(header):
        return ""
    lines, depth, depths = text.split("\n"), 0, {}
    for number, line in enumerate(lines[: above - 1]):
        if condition := _CONDITION.match(line.strip()):
            depth += 1 if condition[1] else -1
        elif _INCLUDE.match(line.strip()):
            depths[number] = depth
    outermost = [number for number in depths if depths[number] == min(depths.values())]
    at = outermost[-1] + 1 if outermost else 0
    ending = "\r" * lines[0].endswith("\r")
    changed = [*lines[:at], f"#include {header}{ending}", *lines[at:]]
    return diff_of({path: (text, "\n".join(changed))})


def takes_something_away(patch: str) -> bool:
    """Whether it gets past the failure by doing without a target, a test or a check."""
    changes = [line for line in patch.split("\n") if not line.startswith(("+++", "---"))]
    added = [line[1:].strip() for line in changes if line.startswith("+")]
    removed = [line[1:].strip() for line in changes if line.startswith("-")]
    is_commented_out = any(line.lstrip("#/* ") in removed for line in added if line not in removed)
    before, after = (len(_COMPILED.findall(" ".join(lines))) for lines in (removed, added))
    return bool(_TAKES_AWAY.search(patch)) or is_commented_out or after < before or not any(added)


def without_fix_its(log: str) -> str:
    return str(re2.sub(r'(?m)^fix-it:".*\n', "", log))


def _edited(text: str, edits: Iterable[_Edit]) -> str:
    lines, done = text.encode().split(b"\n"), set[tuple[int, int]]()
    for edit in sorted(edits, reverse=True):
        is_alternative = edit.end > edit.start and (edit.line, edit.start) in done
        line = lines[edit.line - 1] if edit.line <= len(lines) else None
        if line is None or is_alternative:
            continue
        if line[edit.start - 1 :].startswith(edit.old.encode()):
            lines[edit.line - 1] = (
                line[: edit.start - 1] + edit.text.encode() + line[edit.end - 1 :]
            )
            done.add((edit.line, edit.start))
    return b"\n".join(lines).decode(errors="replace")


def diff_of(files: Mapping[str, tuple[str, str]]) -> str:
    pieces = []
    for path, (old, new) in files.items():
        ends = (re2.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
        for line in difflib.unified_diff(*ends, f"a/{path}", f"b/{path}"):  # type: ignore[call-arg]
            pieces.append(
                line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
            )
    return "".join(pieces)
