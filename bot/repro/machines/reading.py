"""What a report shows of the reporter's system and compiler."""

from collections.abc import Iterator

import re2

from bot.repro.machines.releases import Release, releases_of
from bot.repro.machines.tools import distance
from classifiers.analysis import Analysis
from classifiers.versions import same_release

_DEBIAN = (
    r"(?i)debian|raspbian|raspberry|raspi|armbian|dietpi|kali|lmde|devuan|deepin|whonix|\+deb\d"
)
_RELEASE_SIGNS = {
    "debian": r"(?i)\b(?:raspbian|raspberry pi os|armbian)(?: gnu/linux)? (\d\d?)\b",
    "ubuntu": r"(?i)pop[!_ -]*os\W{0,3}(\d\d\.\d\d)",
    "rhel": r"(?i)\.el(\d+)[._]|(?:oracle|scientific) linux (\d+)",
    "alpine": r"alpine[/:-]?v?(3\.\d+)",
    "opensuse": r"(?i)(?:leap|suse)[ :/]*(1\d\.\d)",
}
_MINT = re2.compile(r"(?i)mint\W{0,3}(1[7-9]|2\d)\b")
_TELLING = ("gcc", "glibc", "cmake", "boost", "python", "openssl")
_BOOST_SYMBOL = re2.compile(r"re_detail_1(\d{3})\d\d")
_MONTHS_TO_SPREAD = 3

_CLANG_AT_WORK = re2.compile(
    r"(?m)identification is (?:Apple)?Clang|(?:errors?|warnings?) generated\.|"
    r"\bclang(?:\+\+)?(?:-[\d.]+)?: (?:error|warning)|(?:CC|CXX|COMPILER)=\S*clang|"
    r"(?:^|[ /])clang(?:\+\+)?(?:-[\d.]+)? +-[^-v]|\[-Werror,-W|"
    r"error: (?:no member named '|use of undeclared identifier|no viable |too \w+ arguments to "
    r"function call|'[^']+' file not found)"
)
_GCC_AT_WORK = re2.compile(
    r"identification is GNU|collect2|cc1(?:plus)?:|was not declared in this scope|error: .*‘|"
    r"\[-Werror="
)
_CLANG_NAMED = re2.compile(r"(?i)\bclang(?:$|[^-d]|-[^ft])")
# The release of LLVM that each of Apple's compilers is made from.
_APPLE_CLANG = {7: 3, 8: 3, 9: 5, 10: 7, 11: 8, 12: 10, 13: 12, 14: 15, 15: 16, 16: 17, 17: 19}

_PROCESSORS = {
    "arm64": r"(?i)\b(?:raspberry ?pi|r?pi) ?[45]\b|\bjetson\b|\bgraviton|\bpine64",
    "arm": r"(?i)\b(?:raspberry|raspbian|rpi ?\d?|odroid|beaglebone|(?:on|for) arm)\b|\Aarm\b",
    "ppc64le": r"(?i)\b(?:ppc64|powerpc|power ?(?:[89]|10)\b)",
    "x86": r"(?i)\b32[- ]?bits?\b",
}
_FOR_ANDROID = (
    r"(?i)android[ -](?:ndk|clang)|\bndk r\d|\b(?:build|compil)\w* (?:\S+ ){0,2}for android"
)
_CUDA_COMPILE = (
    r"\bnvcc\b|\.cuh?[:(]\d|--config[= ]cuda|CUDA compiler identification|Building CUDA object|"
    r"CUDA\w*=(?:ON|on|1|TRUE)\b"
)
_TRIPLES = {
    "x86_64-w64-mingw32": r"x86_64-w64-mingw32",
    "i686-w64-mingw32": r"i[56]86-(?:w64-|pc-)?mingw32",
    "aarch64-linux-gnu": r"aarch64-(?:\w+-)?linux-gnu",
    "arm-linux-gnueabihf": r"arm\w*-(?:\w+-)?linux-gnueabi(?:hf)?",
    "riscv64-linux-gnu": r"riscv64-(?:\w+-)?linux-gnu",
    "powerpc64le-linux-gnu": r"powerpc64le-(?:\w+-)?linux-gnu",
    "s390x-linux-gnu": r"s390x-(?:\w+-)?linux-gnu",
    "x86_64-linux-musl": r"x86_64-(?:\w+-)?linux-musl",
    "i686-linux-gnu": r"i[36]86-(?:pc-)?linux-gnu",
}
_AIMED_AT = r"(?:--host[= ]|--target[= ]|\b(?:HOST|target|CC|CXX|\w+_COMPILER)=\S*?|gcc-cross/)"
_TRIPLE_OF = {
    ("windows", None): "x86_64-w64-mingw32",
    ("windows", "x86_64"): "x86_64-w64-mingw32",
    ("windows", "x86"): "i686-w64-mingw32",
    ("linux", "arm64"): "aarch64-linux-gnu",
    ("linux", "arm"): "arm-linux-gnueabihf",
    ("linux", "riscv64"): "riscv64-linux-gnu",
    ("linux", "x86"): "i686-linux-gnu",
}


def version_of(analysis: Analysis, name: str) -> str | None:
    """The one that the log shows, or else the first that the reporter names."""
    version = analysis.situation.version_of(name) or analysis.diagnosis.version_of(name)
    if name == "boost" and (linked := _BOOST_SYMBOL.search(analysis.situation.log)):
        return version or f"1.{int(linked[1])}"
    if name == "clang" and version and _is_apples(analysis):
        major = int(version.partition(".")[0])
        return str(_APPLE_CLANG.get(major, major))
    return version


def distribution_of(analysis: Analysis) -> str | None:
    """None unless it is named: Debian's paths are Ubuntu's too."""
    host, situation = analysis.diagnosis.host, analysis.situation
    if host.os not in (None, "linux") or host.distro == "wsl":
        return None
    if host.distro == "debian" and not analysis.diagnosis.version_of("debian"):
        if analysis.diagnosis.version_of("ubuntu"):
            return "ubuntu"
        return "debian" if situation.shows(_DEBIAN) else None
    named = (name for name in ("ubuntu", "debian") if analysis.diagnosis.version_of(name))
    is_arch = re2.search(r"\bArch\b", situation.report.title)
    return host.distro or next(named, "arch" if is_arch else None)


def stated_release(analysis: Analysis, distribution: str) -> str | None:
    """The release's number, whether or not the table has it."""
    return next(filter(None, _stated_releases(analysis, distribution)), None)


def likeliest_release(analysis: Analysis, among: list[Release], year: float | None) -> Release:
    """The one that comes with most of the reporter's versions, and then the current one."""

    def rank(release: Release) -> tuple[bool, int, bool, bool, float]:
        age = (year or 9999) - (release.year or 0)
        is_fresh = age < _MONTHS_TO_SPREAD / 12
        return age < -0.2, -agreement(analysis, release), release.is_interim, is_fresh, abs(age)

    return min(among, key=rank)


def agreement(analysis: Analysis, release: Release) -> int:
    """How many of the reporter's versions it comes with. The compiler counts twice."""
    theirs = {name: version_of(analysis, name) or "" for name in _TELLING}
    return sum(
        1 + (name == "gcc")
        for name, version in theirs.items()
        if name in release.own
        and ("." in version or (version and name == "gcc"))
        and same_release(version, release.own[name])
    )


def uses_clang(analysis: Analysis) -> bool:
    situation = analysis.situation
    by_clang, by_gcc = (sign.search(situation.log) for sign in (_CLANG_AT_WORK, _GCC_AT_WORK))
    if by_clang or by_gcc:
        return bool(by_clang) and "identification is GNU" not in situation.log
    if analysis.diagnosis.host.os in ("macos", "freebsd", "openbsd") or is_for_android(analysis):
        return True
    is_named = version_of(analysis, "clang") or _CLANG_NAMED.search(situation.report.title)
    return bool(
        _CLANG_AT_WORK.search(situation.prose) or (is_named and not version_of(analysis, "gcc"))
    )


def is_for_android(analysis: Analysis) -> bool:
    target = analysis.diagnosis.target
    return target.os == "android" if target else analysis.situation.shows(_FOR_ANDROID)


def processor_of(analysis: Analysis) -> str | None:
    """The reporter's, also where only the name of a board or the width of a word tells it."""
    prose = analysis.situation.prose
    said = (name for name, sign in _PROCESSORS.items() if re2.search(sign, prose))
    arch = analysis.diagnosis.host.arch
    return arch if arch not in (None, "x86_64") else next(said, arch)


def compiles_cuda(analysis: Analysis) -> bool:
    return analysis.situation.shows(_CUDA_COMPILE)


def cross_target(analysis: Analysis) -> str | None:
    """The triple. A native build's paths hold one too, so it must be what the build aims at."""
    diagnosis, situation = analysis.diagnosis, analysis.situation
    host, target = diagnosis.host, diagnosis.target
    if host.os == "windows" or (target and target.os not in (None, "linux", "windows")):
        return None
    for triple, pattern in _TRIPLES.items():
        is_native = triple.endswith("musl") and host.distro == "alpine"
        lead = "" if "mingw" in triple and host.os in ("linux", None) else _AIMED_AT
        if not is_native and situation.shows(rf"{lead}{pattern}|{pattern}/sysroot/"):
            return triple
    if target and (aimed := _TRIPLE_OF.get((target.os or "linux", target.arch))):
        return aimed
    if situation.shows(r"\bmusl-gcc\b"):
        return "x86_64-linux-musl"
    return "i686-linux-gnu" if situation.shows(r"[ =\"']-m32\b") else None


def numbered_release(distribution: str, number: str) -> Release | None:
    """That release, or the nearest that the table has. Ubuntu 16 is 16.04."""
    known = releases_of(distribution)
    exact = next((release for release in known if release.number == number), None)
    dated = [release for release in known if release.year]
    return exact or min(dated, key=lambda release: distance(number, release.number), default=None)


def _stated_releases(analysis: Analysis, distribution: str) -> Iterator[str | None]:
    situation = analysis.situation
    text = f"{situation.prose}\n{situation.log}"
    yield version_of(analysis, distribution)
    if distribution == "rhel":
        yield version_of(analysis, "centos")
    if distribution == "ubuntu" and (mint := _MINT.search(text)):
        yield f"{2 * int(mint[1]) - 20}.04"
    if distribution in _RELEASE_SIGNS and (sign := re2.search(_RELEASE_SIGNS[distribution], text)):
        yield next(filter(None, sign.groups()))
    for release in releases_of(distribution):
        if release.code_name and situation.shows(rf"(?i)\b{release.code_name}\b"):
            yield release.number
    if distribution == "rhel" and "/devtoolset-" in text:
        yield "7"  # later ones call it gcc-toolset


def _is_apples(analysis: Analysis) -> bool:
    situation = analysis.situation
    is_on_a_mac = analysis.diagnosis.host.os == "macos" and not situation.shows(
        r"(?i)/llvm|brew clang"
    )
    return is_on_a_mac or situation.shows(r"(?i)Apple ?(?:clang|LLVM)")
