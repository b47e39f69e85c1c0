"""The system that a build ran on, and the one that it was for."""

from collections.abc import Iterable, Mapping

import re2

from classifiers.diagnosis import Platform
from classifiers.reading.environment import is_in_use
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Report

# How people name systems. The order settles a tie: "Ubuntu under WSL on Windows" is Ubuntu.
_NAMES = {
    "msys2": r"msys2?|(?:mingw|ucrt|clang)(?:32|64)? (?:shell|terminal|prompt|environment)|ucrt64",
    "ubuntu": r"[klx]?ubunt[uo]?|(?:linux)?mint|pop[!_ -]*os|elementary ?os|zorin|kde neon|"
    r"trisquel|jetpack \d",
    "debian": r"debian|raspbian|raspberry ?pi ?os|raspi ?os|armbian|dietpi|kali|lmde|mx linux|"
    r"devuan|deepin|parrot ?os|pureos|whonix|proxmox",
    "fedora": r"fedora|nobara|bazzite|silverblue",
    "rhel": r"rhel|red ?hat|cent ?os|rocky|alma ?linux|amazon ?linux|(?:oracle|scientific) linux",
    "arch": r"arch ?li[nu]{2}x|manjaro|endeavouros|cachyos|artix|garuda linux|arcolinux|steam ?os|"
    r"(?:on|os:?|running|using) arch",
    "alpine": r"alpine|postmarketos",
    "opensuse": r"(?:open)?suse|sles|tumbleweed",
    "gentoo": r"gentoo",
    "nixos": r"nixos",
    "wsl": r"wsl ?2?",
    "android": r"termux",
    "freebsd": r"freebsd",
    "openbsd": r"openbsd",
    "netbsd": r"netbsd",
    "solaris": r"solaris|sunos|smartos|illumos",
    "macos": r"mac ?os ?x?|os ?x|mac(?:book)?|darwin|apple silicon",
    "windows": r"windows(?:_nt)?|win ?(?:7|10|11)",
    "linux": r"linux",
}
_TYPED = r"(?:^|[$#%] )(?:sudo )?"  # a command that was run, and not one that a message advises
# What only that system's logs hold.
_TRACES = {
    "msys2": r"(?i:[/\\]msys(?:2|32|64)[/\\])|(?:^|\s)/(?:mingw|ucrt|clang)64/|"
    r"\b(?:MINGW|UCRT|CLANG)(?:32|64)[ _]|\bMSYS(?:_NT| [~/])|"
    rf"{_TYPED}pacman -S.* mingw-w64-(?:x86_64|i686|ucrt|clang)",
    "ubuntu": r"\dubuntu\d|-Ubuntu SMP|FROM ubuntu|Ubuntu \d\d\.\d\d",
    "alpine": r"alpine-linux|\bapk add|FROM \S*alpine|/alpine/v\d|/aports/",
    "arch": rf"/\.cache/(?:yay|paru)/|{_TYPED}(?:makepkg|yay|paru)\b|\d-arch\d-\d|"
    rf"{_TYPED}pacman -S\w* (?:--?\w+ )*(?:[^m\s-]|m[^i])",
    "fedora": r"\.fc\d\d\.|FROM fedora",
    "rhel": r"\.el\d+[._]|-redhat-linux|/opt/rh/|\b(?:yum|dnf) install|"
    r"^(?:Red Hat Enterprise|CentOS) Linux (?:\w+ )?release",
    "opensuse": r"-suse-linux|\bzypper in|\(SUSE Linux\)",
    "gentoo": rf"/tmp/portage/|\(Gentoo |{_TYPED}emerge ",
    "nixos": r"/run/current-system|/etc/nixos",
    "debian": r"/lib/(?:gcc/)?(?:x86_64|aarch64|arm|i\d86)-linux-gnu|dist-packages|"
    rf"{_TYPED}apt(?:-get)? (?:-y )?install|@raspberrypi\b|\(Raspbian \d|\+deb\d+u\d|"
    r"Reading package lists|\(Debian \d|FROM (?:debian|python:[\d.]+(?:-slim|\s|$))",
    "android": r"/data/data/com\.termux",
    "freebsd": r"-freebsd\d",
    "openbsd": r"-openbsd\d",
    "macos": r"(?:^|[\s\"'`(=])/(?:Users|opt/homebrew|Library|Applications|private/var|"
    r"var/folders)/|/usr/local/(?:Cellar|opt|Homebrew)/|"
    r"AppleClang|Apple clang|symbols for architecture|\.macosx-\d",
    "windows": r"\b[A-Za-z]:(?:\\|/[A-Za-z])|error (?:C|LNK|MSB)\d{4}|is not recognized as an int",
    "linux": r"(?:^|[\s\"'`(=])/(?:home|root|usr/lib64|lib64|opt/rocm)\b|/usr/bin/ld: |"
    r"\.linux-(?:x86_64|aarch64)|cannot open shared object",
}
_LINUXES = ("ubuntu", "debian", "fedora", "rhel", "arch", "alpine", "opensuse", "gentoo", "nixos")
_OS_OF = {"msys2": "windows", "wsl": "linux"} | dict.fromkeys(_LINUXES, "linux")
_UNIX_LIKE = {"freebsd", "openbsd", "netbsd", "solaris", "android", "msys2"}
_ARCHES = {
    "arm64": r"aarch64|arm64|armv8|apple (?:silicon|m[1-5])|\bm[1-5] (?:mac|pro|max|chip)|"
    r"mac(?:book)?(?: pro| air| mini)? \(?m[1-5]\b|/opt/homebrew",
    "x86_64": r"x86[_-]64|amd64|\bx64\b|\bwin64\b|\b(?:linux|osx|win)-64\b",
    "arm": r"armv[67]|armhf|armeabi|\barm32\b|\barm-(?:none-)?(?:linux|eabi)|_arm\b|=arm\b",
    "x86": r"\bi[36]86\b|_x86\b",
    "riscv64": r"riscv64",
    "ppc64le": r"ppc64(?:le|el)|powerpc64le",
    "s390x": r"s390x",
}
ARCHES = tuple(_ARCHES)
_TARGET_SYSTEMS = {
    "android": r"android|armeabi|arm64-v8a|\bapk\b|appbundle",
    "ios": r"\bios|[_-]ios|iphone|\bipa\b",
    "wasm": r"wasm|emscripten|\bem(?:cc|cmake)\b",
    "windows": r"windows|mingw|\bwin(?:32|64)",
    "macos": r"darwin|mac ?os|\bosx",
    "freebsd": r"freebsd",
    "linux": r"linux|raspberry|\brpi",
}
_TARGET = re2.compile(
    r"(?im)--config[ =](?:android|ios|elinux)\w*|--(?:host|target)[ =]\S+-\S+|--platforms?[ =]\S+|"
    r"\bHOST=\w+-\S+|\btarget=\w+-\S+|CMAKE_SYSTEM_NAME=\w+|ANDROID_ABI=\S+|"
    r"^(?:\$ )?(?:\w+=\S+ )*GOOS=\w+(?: GOARCH=\w+)? .*go build|"
    r"\b\w+-(?:none-)?linux-android\w*(?:-[\d.]+-v7a)?|\bandroid[-_]arm\w*|"
    r"\biphone(?:os|simulator)\b|\bemcmake\b|--(?:fat_apk_)?cpu[ =](?:arm64-v8a|armeabi\S*)|"
    r"android\.toolchain\.cmake|\bCC=\w+-(?:w64|linux|none)-\S+|\byarn (?:android|ios)\b|"
    r"\brun[-:](?:android|ios)\b|\bflutter build (?:apk|appbundle|ios|ipa)\b|"
    r"(?:--triplet[ =]|\w:)(?:arm64|arm|x64|x86|wasm32)-(?:android|ios|emscripten|mingw)|"
    r"cross[- ]?(?:compil|build)\w* (?:\S+ ){0,3}?(?:for|to) (?:an? |"
    r"the )?\S+(?: (?:arm|x86|aarch)\w*)?"
)
_CROSS_TARGET = re2.compile(r"(?i)(?:for|to|targeting) (?:an? |the )?$")
_NAMED = {name: re2.compile(rf"(?i)\b(?:{p})(?:\b|\d)") for name, p in _NAMES.items()}
_NAME_SET = PatternSet({name: pattern.pattern for name, pattern in _NAMED.items()})
_TRACE_SET = PatternSet({name: f"(?m){pattern}" for name, pattern in _TRACES.items()})
_ARCH_SET = PatternSet({name: f"(?i){pattern}" for name, pattern in _ARCHES.items()})
_TARGET_SET = PatternSet({name: f"(?i){pattern}" for name, pattern in _TARGET_SYSTEMS.items()})
_SYSTEM_LINE = re2.compile(
    r"(?im)^\W*(?:user-agent|running under|os|os name|os version|system|platform|operating system|"
    r"description|"
    r"distributor id|pretty_name|productname|gohostos|gohostarch|host|machine)\W*[:=|].*|"
    r"^(?:Linux|Darwin) \S+ \d.*|Flutter \(Channel .*|go version go\S+ \S+"
)
_OF_THE_TARGET = re2.compile(r"target|^(?:\w+ )?device")  # of a form's fields
_GO_TARGET = re2.compile(r"(?m)^(?:set )?GO(?:OS|ARCH)=['\"]?\w+['\"]?$")  # from `go env`


def platforms(report: Report) -> tuple[Platform, Platform | None]:
    """The host, and the target if it is another."""
    log = "\n".join(line.text for line in report.lines if line.source == "log")
    said = [line for line in report.lines if line.source != "log"]
    answers = [line for line in said if line.source == "form"]
    forms = [line.text for line in answers if not _OF_THE_TARGET.search(line.field)]
    aimed_at = [line.text for line in answers if "target" in line.field]
    statements = [
        "\n".join([*forms, *_SYSTEM_LINE.findall(log)]),
        report.title,
        "\n".join(line.text for line in said if line.source == "prose"),
    ]
    targets = _TARGET.findall("\n".join([*statements, log]))[:20]
    targets += aimed_at[:2]
    system = _host_system(statements, log)
    arch = _host_arch(statements, log, targets)
    host = Platform(_OS_OF.get(system, system) or None, system if system in _OS_OF else None, arch)
    return host, _target([*targets, *_GO_TARGET.findall(log)[:2]], host)


def _host_system(statements: list[str], log: str) -> str:
    """What the reporter says, unless the log ran elsewhere: in a container, say."""
    stated = [name for text in statements for name in _systems_named(text)]
    traced = _in_order(_TRACES, _TRACE_SET.found_in(log))
    if traced:
        families = {_OS_OF.get(name, name) for name in traced}
        if traced == ["linux"]:  # other systems have a /home too
            families |= _UNIX_LIKE
        stated = [name for name in stated if {name, _OS_OF.get(name)} & families]
    first = next(iter(stated + traced), "")
    if first in ("linux", "wsl", "windows"):  # look for something more exact
        family = _OS_OF.get(first, first)
        exact = (n for n in stated + traced if _OS_OF.get(n) == family and n != "wsl")
        return next(exact, first)
    return first


def _systems_named(text: str) -> list[str]:
    return [
        name
        for name in _in_order(_NAMES, _NAME_SET.found_in(text))
        if _is_named_as_host(name, text)
    ]


def _is_named_as_host(name: str, text: str) -> bool:
    for _, mention in zip(range(5), _NAMED[name].finditer(text), strict=False):
        start, end = mention.span()
        is_target = _CROSS_TARGET.search(text[max(start - 16, 0) : start])
        if not is_target and is_in_use(text, start, end):
            return True
    return False


def _host_arch(statements: list[str], log: str, targets: list[str]) -> str | None:
    """Only where one processor is named, the target's aside."""
    of_target = _ARCH_SET.found_in(" ".join(targets))
    for text in (*statements, log):
        named = _ARCH_SET.found_in(text)
        if len(named - of_target) == 1 and not (of_target and text is log):
            return (named - of_target).pop()
        if named and text is statements[0]:
            return _in_order(_ARCHES, named)[0]
    return None


def _target(phrases: list[str], host: Platform) -> Platform | None:
    systems = [s for p in phrases for s in _in_order(_TARGET_SYSTEMS, _TARGET_SET.found_in(p))[:1]]
    arches = [a for p in phrases for a in _in_order(_ARCHES, _ARCH_SET.found_in(p))[:1]]
    target = Platform(next(iter(systems), None), None, next(iter(arches), None))
    is_said = any(phrase.lower().startswith("cross") for phrase in phrases)
    is_hostless = target.os in ("android", "ios", "wasm")
    other_os = target.os and target.os != host.os and (host.os or is_hostless)
    other_arch = target.arch and target.arch != (host.arch or "x86_64") and (host.arch or is_said)
    return target if other_os or other_arch or (is_said and target.os) else None


def _in_order(table: Mapping[str, str], found: Iterable[str]) -> list[str]:
    return [name for name in table if name in found]
