"""How each family of distributions installs packages, as shell commands."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass

import re2

_PACKAGE = re2.compile(r"[A-Za-z0-9]([\w+.:-]{0,98}[\w+])?")
_PATH = re2.compile(r"(\w[\w+.-]*/)*\w[\w+.-]*")
_LIBRARY = re2.compile(r"[a-z0-9][a-z0-9-]*-dev")
_NOT_A_PACKAGE = re2.compile(r"/|^Q[A-Z]|\.(h|hh|hpp|hxx|inc|so(\.\d+)*|a|pc|cmake|m4|pm|py)$")
# These have headers that are named like those of other libraries.
_NAMESAKES = ("linux", "sys", "bits", "c++", "boost")


@dataclass(frozen=True)
class Manager:
    name: str  # as the tables of classifiers/rules spell it
    install: str
    optional: str  # installs what it can of `$names`
    remove: str  # takes `$name` away, and leaves what depends on it

    def installing(self, packages: Iterable[str]) -> str:
        return f"{self.install} {shlex.join(packages)}"

    def trying(self, packages: Iterable[str]) -> str:
        return f'names="{" ".join(filter(is_package, packages))}"; {self.optional}'

    def removing(self, name: str) -> str:
        """`name` is a package's, or the end of a file's path."""
        if names_a_package(name):
            return f"name={name}; {self.remove} || true"
        if not is_file(name):
            return "true"
        # The linker takes the static library when the shared one is missing.
        files = [name, f"{name.removesuffix('.so')}.a"] if name.endswith(".so") else [name]
        found = " -o ".join(f"-path '*/{file}'" for file in files)
        spared = "".join(f" ! -path '*/{folder}/*'" for folder in _NAMESAKES if "/" not in name)
        return f"find /usr /opt /bin /lib ! -type d \\( {found} \\){spared} -exec rm -f {{}} +"


def is_package(text: str) -> bool:
    return bool(_PACKAGE.fullmatch(text))


def names_a_package(text: str) -> bool:
    """Where it could also name a file."""
    return is_package(text) and not _NOT_A_PACKAGE.search(text)


def is_file(text: str) -> bool:
    return len(text) <= 200 and bool(_PATH.fullmatch(text))


def _one_by_one(install: str) -> str:
    return f"{install} $names || for name in $names; do {install} $name || true; done"


_APT = "apt-get install -y --no-install-recommends"
APT = Manager(
    "apt",
    install=f"apt-get update -qq && {_APT}",
    # apt would read a name that it doesn't know as a pattern, and install all that match.
    optional=f'add="{_APT} --no-remove"; apt-get update -qq || exit; '
    "names=$(apt-cache dumpavail | sed -nE 's/^(Package|Provides): //p' | tr ', ' '\\n\\n' "
    "| grep -Fx \"$(printf '%s\\n' $names)\" | awk '!seen[$0]++'); $add $names || "
    "for name in $names; do if $add -s $name >/dev/null; then $add $name || exit; fi; done",
    remove="dpkg --remove --force-depends $name",
)


def adding_for(architecture: str, packages: Iterable[str]) -> str:
    """Installs what it can of Debian's libraries for another processor, beside the image's own."""
    names = " ".join(f"{name}:{architecture}" for name in packages if _LIBRARY.fullmatch(name))
    # Ubuntu keeps Arm's packages on another server, and must be left as it was.
    return (
        f'names="{names}"; dpkg --add-architecture {architecture}; if apt-get update -qq; '
        f"then {_one_by_one(f'{_APT} --no-remove')}; "
        f"else dpkg --remove-architecture {architecture}; fi"
    )


_YUM = "yum install -y --setopt=install_weak_deps=False"  # the one name that all releases know
_DNF = Manager("dnf", _YUM, _one_by_one(_YUM), "rpm --erase --nodeps $name")
_ZYPPER = "zypper --non-interactive install --no-recommends"
_PACMAN = "pacman -Syu --noconfirm --needed"
_OF_DISTRIBUTION = {
    "fedora": _DNF,
    "rhel": _DNF,
    "opensuse": Manager("zypper", _ZYPPER, _one_by_one(_ZYPPER), _DNF.remove),
    "arch": Manager("pacman", _PACMAN, _one_by_one(_PACMAN), "pacman -Rdd --noconfirm $name"),
    "alpine": Manager(
        "apk",
        "apk add",
        _one_by_one("apk add"),
        "(cd / && apk info -qL $name | xargs rm -f)",
    ),
}


def manager_of(system: str | None) -> Manager:
    """A repository's own image, which has no `system`, must have apt."""
    return _OF_DISTRIBUTION.get((system or "").partition(" ")[0], APT)
