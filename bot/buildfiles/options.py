"""The switches that a project's build offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import re2

System = Literal["cmake", "autotools", "meson"]

_CMAKE = re2.compile(
    r"(?im)^[ \t]*(?:\w*option\s*\(\s*(\w+)\s+\"[^\"]*\"\s*([^\s)]*)"
    r"|set\s*\(\s*(\w+)\s+\"?(on|off|true|false|auto)\"?\s+CACHE\s+(?:BOOL|STRING))"
)
_CMAKE_DEFAULTS = dict.fromkeys(("on", "true", "yes", "1", "auto"), True) | dict.fromkeys(
    ("off", "false", "no", "0", ""), False
)
_MESON = re2.compile(r"(?m)^option\(\s*'([\w-]+)'((?:'[^']*'|[^')])*)\)")
_MESON_TYPE = re2.compile(r"type\s*:\s*'(boolean|feature)'")
_MESON_OFF = re2.compile(r"value\s*:\s*'?(?:false|disabled)")
# With its arguments, as far as three levels of brackets.
_AUTOCONF = re2.compile(
    r"(?m)^[ \t]*AC_ARG_(ENABLE|WITH)\(\s*\[?([\w-]+)\]?"
    r"((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*)\)"
)
_AUTOCONF_DEFAULT = re2.compile(
    r"\w=\"?(yes|no|auto|check)\"?\s*\]?\s*$|SET_DEFAULT\(\[\w+\], *\[(yes|no|auto)\]"
    r"|(?i:default(?: is|[=:])? ?(yes|no|auto|check|enabled|disabled)\b)"
)
_TAKES_A_PLACE = re2.compile(r"(?i)--with-[\w-]+\W{0,6}=\W{0,4}(?:dir|path|prefix|pfx|lib)")


@dataclass(frozen=True)
class Option:
    name: str
    system: System
    default: bool | None  # None when the build works it out
    on: str  # as it is typed
    off: str
    path: str
    line: int

    def spelled(self, value: bool) -> str:
        return self.on if value else self.off


@lru_cache(maxsize=64)
def declared(path: str, text: str) -> tuple[Option, ...]:
    if path.endswith(("CMakeLists.txt", ".cmake")):
        return tuple(_of_cmake(path, text))
    return tuple(_of_meson(path, text) if "meson" in path else _of_autoconf(path, text))


def _of_cmake(path: str, text: str) -> Iterator[Option]:
    for line, match in _numbered(_CMAKE, text):
        name, value = match[1] or match[3], match[2] or match[4] or ""
        default = _CMAKE_DEFAULTS.get(value.strip('"').lower())
        yield Option(name, "cmake", default, f"-D{name}=ON", f"-D{name}=OFF", path, line)


def _of_meson(path: str, text: str) -> Iterator[Option]:
    for line, match in _numbered(_MESON, text):
        if kind := _MESON_TYPE.search(match[2]):
            name, default = match[1], not _MESON_OFF.search(match[2])
            on, off = ("true", "false") if kind[1] == "boolean" else ("enabled", "disabled")
            yield Option(name, "meson", default, f"-D{name}={on}", f"-D{name}={off}", path, line)


def _of_autoconf(path: str, text: str) -> Iterator[Option]:
    for line, match in _numbered(_AUTOCONF, text):
        name, arguments = match[2].replace("_", "-"), match[3]
        verbs = ("enable", "disable") if match[1] == "ENABLE" else ("with", "without")
        on, off = (f"--{verb}-{name}" for verb in verbs)
        if off not in arguments and _TAKES_A_PLACE.search(arguments):
            continue
        # The help text names the switch that changes something.
        default = True if off in arguments else None
        if stated := _AUTOCONF_DEFAULT.findall(arguments):
            default = "".join(stated[-1]).lower() not in ("no", "disabled")
        yield Option(name, "autotools", default, on, off, path, line)


def _numbered(pattern: Any, text: str) -> Iterator[tuple[int, Any]]:
    return ((text.count("\n", 0, match.start()) + 1, match) for match in pattern.finditer(text))
