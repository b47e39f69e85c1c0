"""Which failures a Linux container can't have."""

from collections.abc import Callable, Collection

import re2

from bot.config.repro import ReproConfig
from bot.repro.build_systems import build_systems
from bot.repro.errors import Unsupported
from bot.repro.shell import systems_in
from classifiers.diagnosis import Diagnosis

_SYSTEMS = {"macos": "macOS", "windows": "Windows", "msys2": "Windows", "android": "Android"}
_SYSTEMS |= {"freebsd": "FreeBSD", "openbsd": "OpenBSD", "netbsd": "NetBSD"}
_LINUX = (None, "linux", "wsl")
_FORCE = "The option `force` tries it anyway."
_FOLDERS = re2.compile(r"[^\s'\"‘]*[/\\]")
_NEEDS_A_GPU = re2.compile(
    r"(?i)libcuda\.so|libnvidia-ml|nvidia-smi|(CUDA|NVIDIA) driver|no (CUDA|ROCm)[- ](capable|GPU)"
    r"|no kernel image|no GPU (was )?(detected|found)"
)
_COMPILES_HIP = re2.compile(r"\bhipcc\b|\bamdclang\b|--offload-arch=gfx|\bhip/hip_|\bFindHIP\b")
_NDK_WORDS = re2.compile(r"(?i)android|ndk|bionic|not found|No such file|undeclared")
_HOST_KINDS = ("platform", "load-error", "filesystem", "tool-crash", "resources")
_HOST_WORDS = re2.compile(
    r"(?i)xcode|xcrun|\bframework\b|\.dylib|\.dll\b|\.sdk\b|\bmac ?os|darwin|apple|mach-o|\bbrew\b|"
    r"\bwin(?:dows|32|64|sock)|\bmsvc|visual (?:studio|c\+\+)|\bLNK\d|\bMSB\d|\bNMAKE\b|\bcl\.exe|"
    r"vcvars|__declspec|__imp_|not recognized as|unistd\.h|\bsys/\w+\.h|\bpthread\.h"
)


def other_host(diagnosis: Diagnosis) -> str | None:
    """The name of the reporter's system, unless that is Linux."""
    system = diagnosis.host.os
    return None if system in _LINUX else _SYSTEMS.get(str(system), f"`{system}`")


def refuse_what_needs_the_host(diagnosis: Diagnosis) -> None:
    cause = diagnosis.cause
    error = _FOLDERS.sub("", cause.text) if cause else ""
    is_portable = cause and cause.kind not in _HOST_KINDS and not _HOST_WORDS.search(cause.text)
    if (host := other_host(diagnosis)) and not is_portable:
        raise Unsupported(
            f"The failure depends on a {host} host, and containers run Linux. {_FORCE}"
        )
    if _NEEDS_A_GPU.search(error):
        raise Unsupported(
            f"The failure involves a GPU or its driver, and the sandbox has none. {_FORCE}"
        )


def refuse_missing_kits(diagnosis: Diagnosis, *, is_for_android: bool) -> None:
    shown = "\n".join([*diagnosis.commands, *(finding.text for finding in diagnosis.findings)])
    cause = diagnosis.cause
    error = _FOLDERS.sub("", cause.text) if cause and cause.kind == "compile-error" else ""
    # Clang on Linux rejects much of what the NDK's does.
    is_portable = error and not _NDK_WORDS.search(error) and "gradle" not in diagnosis.tools
    if is_for_android and not is_portable:
        kit, name = "the Android NDK", "android"
    elif "rocm" in diagnosis.tools and _COMPILES_HIP.search(shown):
        kit, name = "ROCm", "rocm"
    else:
        return
    raise Unsupported(
        f"The build needs {kit}, which no built-in image has. Add a recipe named `{name}` with "
        f"such an image under `repro.recipes`. {_FORCE}"
    )


def is_supported(
    diagnosis: Diagnosis, config: ReproConfig, root_files: Callable[[], Collection[str]]
) -> bool:
    """A quick guess at whether there would be a plan. `root_files` may cost a request."""
    try:
        refuse_what_needs_the_host(diagnosis)
        if config.recipes:
            return True
        target = diagnosis.target
        refuse_missing_kits(diagnosis, is_for_android=bool(target and target.os == "android"))
    except Unsupported:
        return False
    known = {file for system in build_systems().values() for file in system.files}
    return bool(systems_in("\n".join(diagnosis.commands))) or not known.isdisjoint(root_files())
