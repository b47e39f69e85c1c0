"""How a distribution is asked which packages hold a file, and which of them is likeliest meant."""

from dataclasses import dataclass

import re2

from bot.records.package_managers import APT, Manager, is_package
from classifiers.rules.tables import packages

_MOST = 8
_USUAL_FOLDER = re2.compile(
    r"(/usr)?(/include|/lib(64)?|/share|/s?bin)?(/\w+-linux-gnu\w*)?(/pkgconfig|/cmake/[^/]+|/aclocal)?"
)
_OF_NO_USE = re2.compile(
    r"/(doc|examples?|tests?|debug|gocode|cargo|node_modules|linux-headers[^/]*)/"
)
_FOR_ANOTHER_SYSTEM = re2.compile(r"-cross$|mingw|^lib(32|x32)|android|wine|emscripten|-dbg$")


@dataclass(frozen=True)
class FileIndex:
    fetch: str  # run as root, with the network
    search: str  # for `$1`, offline. It prints lines of a package, and of the path where it can


_INDEXES = {
    "apt": FileIndex(
        f"{APT.installing(['apt-file'])} && apt-file update",
        'apt-file search "/$1" | tr -d :',
    ),
    "dnf": FileIndex(
        "yum install -y yum-utils; repoquery -q --file '*/bin/sh' && chmod -R a+rX /var/cache",
        "cp -R /var/cache/*dnf* /tmp/cache && "
        "repoquery -qC --setopt=cachedir=/tmp/cache --qf '%{name}\n' --file \"*/$1\"",
    ),
    "pacman": FileIndex(
        "pacman -Fy",
        "pacman -F --machinereadable \"${1##*/}\" | tr '\\0' ' ' | awk '{print $2, \"/\" $4}'",
    ),
    # These two index only programs and pkg-config's names.
    "apk": FileIndex("apk update", 'n=${1##*/}; apk search -qe "cmd:$n" "pc:${n%.pc}"'),
    "zypper": FileIndex(
        "zypper --non-interactive refresh",
        "n=${1##*/}; zypper -q --no-refresh search --provides -x "
        '"/usr/bin/$n" "pkgconfig(${n%.pc})"'
        " | awk -F' *[|] *' '$4 == \"package\" {print $2}'",
    ),
}


def index_of(manager: Manager) -> FileIndex:
    return _INDEXES[manager.name]


def ranked(file: str, answer: str, manager: Manager) -> tuple[str, ...]:
    """The packages in a search's answer."""
    group = "command" if "bin/" in file else "header" if ".h" in file else "package"
    known = packages.find(file.removesuffix(".cmake").removesuffix("Config"), group)
    advised = known.packages.get(manager.name, "").split() if known else []
    found = []
    for line in answer.splitlines():
        package, _, path = line.partition(" ")
        path = path or f"/{file}"
        if is_package(package) and path.endswith(f"/{file}") and not _OF_NO_USE.search(path):
            folder = path.removesuffix(f"/{file}")
            is_unusual = package not in advised and not _USUAL_FOLDER.fullmatch(folder)
            is_foreign = bool(_FOR_ANOTHER_SYSTEM.search(package))
            rank = (package not in advised, is_foreign, "/include" not in folder, folder.count("/"))
            found.append((is_unusual, rank, len(package), package))
    holders = tuple(dict.fromkeys(package for *_, package in sorted(found)))
    if found and all(is_unusual for is_unusual, *_ in found):
        if advised:  # as python3-dev, which brings the package that has Python.h
            return (*advised, *holders)[:_MOST]
        if len(holders) > _MOST:  # as config.h: many have their own
            return ()
    return holders[:_MOST]
