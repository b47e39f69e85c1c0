"""Names the part of a build script that a line is in."""

import re2

_NAME = r"[\w.+:/-]{1,100}"
_STARLARK_MACRO = re2.compile(r"def (\w+)\(")
_STARLARK_GLOBAL = re2.compile(r"_?[A-Z]\w* = |\w+ = \w*(?:rule|aspect|extension|struct)\(")
_STARLARK_CALL = re2.compile(r"[\w.]+\(")
_STARLARK_NAME = re2.compile(rf"\bname *= *[\"']({_NAME})[\"']")
_CMAKE_COMMAND = re2.compile(rf"\s*(\w+)\s*\(\s*({_NAME})?")


def is_build_script(path: str) -> bool:
    return _is_cmake(path) or path.endswith((".bzl", ".bazel", "BUILD", "WORKSPACE"))


def enclosing_name(path: str, source: str, line: int) -> str | None:
    """The macro, function or target that a line of a build script is in, as Markdown."""
    lines = source.split("\n")
    if not 1 <= line <= len(lines):
        return None
    if _is_cmake(path):
        return _in_cmake(lines[:line])
    return _in_bzl(lines[:line]) if path.endswith(".bzl") else _in_build_file(lines, line)


def _is_cmake(path: str) -> bool:
    return path.endswith(("CMakeLists.txt", ".cmake"))


def _in_bzl(lines: list[str]) -> str | None:
    for text in reversed(lines):
        if macro := _STARLARK_MACRO.match(text):
            return f"the macro `{macro[1]}`"
        if _STARLARK_GLOBAL.match(text):
            return None
    return None


def _in_build_file(lines: list[str], line: int) -> str | None:
    starts = (i for i in reversed(range(line)) if _STARLARK_CALL.match(lines[i]))
    if (start := next(starts, None)) is None:
        return None
    call = _call_at(lines, start)
    name = _STARLARK_NAME.search("\n".join(call))
    return f"the target `{name[1]}`" if name and start + len(call) >= line else None


def _call_at(lines: list[str], start: int) -> list[str]:
    depth = 0
    for end in range(start, len(lines)):
        depth += lines[end].count("(") - lines[end].count(")")
        if depth <= 0:
            return lines[start : end + 1]
    return lines[start:]


def _in_cmake(lines: list[str]) -> str | None:
    scopes: list[str] = []
    target = None
    for text in lines:
        if found := _CMAKE_COMMAND.match(text):
            command, argument = found[1].lower(), found[2]
            if command in ("function", "macro"):
                scopes.append(f"the {command} `{argument}`" if argument else f"a {command}")
            elif command in ("endfunction", "endmacro"):
                scopes = scopes[:-1]
            is_target = command.startswith(("target_", "add_library", "add_executable"))
            target = f"the target `{argument}`" if is_target and argument else None
    return scopes[-1] if scopes else target
