"""Turns one kind of version into another: class file to Java, glibc to distribution and so on."""

import re2

from classifiers.rules.tables.files import table
from classifiers.versions import is_older, numbers

_DECORATION = re2.compile(r"^(?:-std=|sm_|compute_|GLIBCXX_|CXXABI_|GLIBC_)")
_WHEEL_TAG = re2.compile(
    r"(?:^|-)(cp|pp|py)(\d)(\d*)(?:\.py\d+)?(?:-([a-z0-9_]+)-([\w.]+?))?(?:\.whl)?$"
)
_WHEEL_SYSTEMS = {"musllinux": "musl Linux", "linux": "Linux", "macosx": "macOS", "win": "Windows"}
_WHEEL_ARCHES = {
    **{arch: arch for arch in ("x86_64", "arm64", "i686", "armv7l", "ppc64le", "s390x", "riscv64")},
    "aarch64": "arm64",
    "amd64": "x86_64",
    "win32": "32-bit x86",
}


def exact(name: str, key: str) -> str | None:
    values: dict[str, str] = table("versions")["exact"][name]
    key = _DECORATION.sub("", key).partition("=")[0]
    if name.endswith("_for_std"):
        key = key.replace("gnu", "c")
    elif name in ("cuda_for_arch", "cuda_dropped"):
        key = key.replace(".", "")
    elif name == "gradle_for_java":
        key = key.removeprefix("1.").partition(".")[0]
    if name in ("python_removed", "bazel_since", "bazel_removed"):  # distutils.core, native.set
        return values.get(key) or values.get(key.split(".")[0]) or values.get(key.split(".")[-1])
    return values.get(key)


def in_range(name: str, version: str) -> str | None:
    steps: dict[str, str] = table("versions")["ranges"][name]
    reached = [value for start, value in steps.items() if not is_older(version, start)]
    return (reached[-1] or None) if reached and numbers(version) else None


def java(class_file: str) -> str | None:
    major = numbers(class_file)[:1]
    return str(major[0] - 44) if major and 49 <= major[0] < 100 else None


def visual_studio(version: str) -> str | None:
    """From a toolset (v142), _MSC_VER (1929), or the compiler's or toolset's version (19.29)."""
    parts = numbers(version)
    if len(parts) > 1 and parts[0] in (14, 19):
        version = str(1900 + parts[1])
    year = exact("toolset", version) or in_range("msc_ver", version)
    return f"Visual Studio {year}" if year else None


def first_releases(part: str, version: str) -> str | None:
    """The first long-term releases whose `glibc` or `libstdcxx` is at least this new."""
    found = []
    for distro, releases in table("versions")["releases"].items():
        enough = [name for name, has in releases.items() if not is_older(has[part], version)]
        found += [f"{distro} {name}" for name in enough[:1]]
    if not found or not numbers(version):
        return None
    return " or ".join(filter(None, [", ".join(found[:-1]), found[-1]]))


def wheel(name: str) -> str | None:
    """What a wheel's file name or tag is for, in words."""
    tag = _WHEEL_TAG.search(name)
    if not tag:
        return None
    flavour, major, minor, abi, platform = tag.groups("")
    python = {"cp": "CPython", "pp": "PyPy", "py": "Python"}[flavour]
    text = f"{python} {major}.{minor}" if minor else f"{python} {major}"
    if abi == "abi3":
        text += " or newer"
    elif abi.endswith("t"):
        text = f"free-threaded {text}"
    system = next((words for key, words in _WHEEL_SYSTEMS.items() if key in platform), "")
    arch = next((words for key, words in _WHEEL_ARCHES.items() if key in platform), "")
    return f"{text} on {system} {arch}".rstrip() if system else text
