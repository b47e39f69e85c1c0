"""The tool versions that a repository asks for, and whether a reporter has them."""

import json
import tomllib
from collections.abc import Callable, Iterable, Iterator

import re2

from bot.records.history import Pin, PinMismatch
from classifiers.diagnosis import Diagnosis
from classifiers.versions import Notation, may_satisfy, numbers

LONGEST_PIN = 100
Wanted = Iterator[tuple[str, object, Notation]]  # the tool, and its versions as the file has them

_NUMBERS = re2.compile(r"\d{1,9}(?:\.\d{1,9}){0,2}")
_CMAKE_MINIMUM = re2.compile(r"(?im)^\s*cmake_minimum_required\s*\(\s*VERSION\s+\"?(\d+(?:\.\d+)*)")
_CMAKE_PACKAGE = re2.compile(
    r"(?im)^\s*find_package\s*\(\s*(boost|openssl|protobuf|qt|cuda)(?:\d\w*|toolkit)?"
    r"\s+\"?(\d+\.[\d.]*\d)"
)
_STANDARD = re2.compile(
    r"(?m)^[^#\n]*(?:CMAKE_CXX_STANDARD +|cxx_std_|(?:-std|cpp_std)=(?:c|gnu)\+\+"
    r"|COMPILE_STDCXX[_(]\[?)(\d\d)\b"
)
_FIRST_COMPILERS = {
    "11": {"gcc": "4.7", "clang": "3.3"},
    "14": {"gcc": "5", "clang": "3.4"},
    "17": {"gcc": "7", "clang": "5"},
    "20": {"gcc": "10", "clang": "10"},
    "23": {"gcc": "11", "clang": "12"},
}
_PYTHON_REQUIRES = re2.compile(r"(?m)^[^#\n]*\bpython_requires\s*=\s*[\"']?([<>=!~][<>=!~\d.*, ]+)")
_GO = re2.compile(r"(?m)^go (\d+(?:\.\d+)+)")


def _bazelversion(text: str) -> Wanted:
    yield "bazel", text.strip().partition("\n")[0].strip(), "exact"


def _pyproject(text: str) -> Wanted:
    yield "python", _at(tomllib.loads(text), "project", "requires-python"), "python"


def _setuptools(text: str) -> Wanted:
    if match := _PYTHON_REQUIRES.search(text):
        yield "python", match[1].strip(" ,"), "python"


def _package_json(text: str) -> Wanted:
    package = json.loads(text)
    for tool in ("node", "npm"):
        yield tool, _at(package, "engines", tool), "npm"


def _rust_toolchain(text: str) -> Wanted:
    is_toml = "[toolchain]" in text
    yield (
        "rust",
        _at(tomllib.loads(text), "toolchain", "channel") if is_toml else text.strip(),
        "exact",
    )


def _cargo(text: str) -> Wanted:
    manifest = tomllib.loads(text)
    for table in (manifest, manifest.get("workspace")):
        yield "rust", _at(table, "package", "rust-version"), "minimum"


def _cmake(text: str) -> Wanted:
    if match := _CMAKE_MINIMUM.search(text):
        yield "cmake", match[1], "minimum"
    for name, version in _CMAKE_PACKAGE.findall(text):
        yield name.lower(), version, "minimum"
    yield from _compilers(text)


def _compilers(text: str) -> Wanted:
    """Those that know the C++ standard which the build asks for."""
    standards = [standard for standard in _STANDARD.findall(text) if standard in _FIRST_COMPILERS]
    for compiler, version in _FIRST_COMPILERS[min(standards)].items() if standards else ():
        yield compiler, version, "minimum"


def _go_mod(text: str) -> Wanted:
    if match := _GO.search(text):
        yield "go", match[1], "minimum"


READERS: dict[str, Callable[[str], Wanted]] = {
    ".bazelversion": _bazelversion,
    "pyproject.toml": _pyproject,
    "setup.cfg": _setuptools,
    "setup.py": _setuptools,
    "package.json": _package_json,
    "rust-toolchain": _rust_toolchain,
    "rust-toolchain.toml": _rust_toolchain,
    "Cargo.toml": _cargo,
    "CMakeLists.txt": _cmake,
    "configure.ac": _compilers,
    "meson.build": _compilers,
    "go.mod": _go_mod,
}


def read(path: str, text: str) -> list[Pin]:
    """One for each tool, the lowest. A file that doesn't parse pins nothing."""
    try:
        found = [
            Pin(tool, wanted, path, notation)
            for tool, wanted, notation in READERS[path](text)
            if isinstance(wanted, str) and 0 < len(wanted) <= LONGEST_PIN
        ]
    except (ValueError, RecursionError):
        return []
    tools = dict.fromkeys(pin.tool for pin in found)
    return [min((p for p in found if p.tool == t), key=lambda p: numbers(p.wanted)) for t in tools]


def mismatches(pins: Iterable[Pin], diagnosis: Diagnosis) -> tuple[PinMismatch, ...]:
    """One for each tool of which the report shows only versions that the pin excludes."""
    found: dict[str, PinMismatch] = {}
    for pin in pins:
        stated = (_NUMBERS.match(v.version) for v in diagnosis.environment if v.name == pin.tool)
        versions = [match[0] for match in stated if match]
        if versions and not any(
            may_satisfy(version, pin.wanted, pin.notation) for version in versions
        ):
            found.setdefault(pin.tool, PinMismatch(pin, versions[0]))
    return tuple(found.values())


def _at(data: object, *keys: str) -> object:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
