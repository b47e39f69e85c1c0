"""One report's look-ups in the registries: few, never of a private name, and as of one moment."""

import re2

from bot.records.packages import Ecosystem, Package
from bot.registries.registry import Registry, registry
from bot.settings import Settings

MOST_PACKAGES = 3

# The line that has one of these names an index. Group 1 is the rest of it.
_INDEXES = {
    "pypi": re2.compile(
        r"(?im)(?:index[-_]urls?\b|--(?:default-)?index\b|\bUV_(?:DEFAULT_)?INDEX|find[-_]links|"
        r"Looking in indexes:|\binstall\b.* -[if] |\bregistry(?:\+| = )|--no-index|"
        r"tool\.uv\.index|tool\.(?:poetry|pdm)\.source|\bindex = )(.*)"
    ),
    "npm": re2.compile(
        r"(?im)(?:--registry|\bregistry ?=|config set \S*registry|npmRegistryServer|"
        r"\b40[134] .*GET|(?:fetch|_40[134]) +GET)(.*)"
    ),
}
_HOST = re2.compile(r"//(?:[^/\s@]*@)?([\w.-]+)")
_PRIVATE_INDEX = re2.compile(
    r"(?i)\b(?:private|internal|corporate|company|custom|self-hosted) (?:\w+ ){0,2}"
    r"(?:index|indexes|registry|registries|pypi|feed|mirror)\b|artifactory|codeartifact|"
    r"\b(?:devpi|verdaccio|nexus|artifact registry|azure artifacts)\b"
)
# What follows the name of a package that is taken from a folder, a file or a repository.
_ELSEWHERE = (
    r"(?:\[[\w,-]*\])?(?:==\S+)?(?: ?@ ?(?:file:|git\+|https?:|path\+|directory\+|editable\+|"
    r"workspace:|link:|\.{0,2}/)| \(from (?:file:|git\+)|\"? = \{ ?(?:path|git|url|workspace)\b|"
    r"\": ?\"(?:file:|link:|workspace:|git|https?:))"
)
# What precedes it.
_LOCAL = r"(?:egg=|Processing \S*[/\\]|\binstall (?:-e )?[.~]*/(?:\S*/)?)"


class Packages:
    def __init__(self, settings: Settings, report: str, as_of: str | None) -> None:
        self._settings, self._report, self._as_of = settings, report, as_of
        self._found: dict[tuple[Ecosystem, str], Package | None] = {}

    def get(self, ecosystem: Ecosystem, name: str) -> Package | None:
        """None if it may not be asked for, or can't be found out."""
        if (ecosystem, name) not in self._found and len(self._found) < MOST_PACKAGES:
            self._found[ecosystem, name] = self._look_up(ecosystem, name)
        return self._found.get((ecosystem, name))

    def _look_up(self, ecosystem: Ecosystem, name: str) -> Package | None:
        settings = self._settings
        asked = registry(ecosystem, settings.npm_url if ecosystem == "npm" else settings.pypi_url)
        if self._is_from_elsewhere(name) or self._shows_another_index(ecosystem, asked):
            return None
        package = asked.package(name, settings.look_up_seconds)
        return package.as_of(self._as_of) if package and self._as_of else package

    def _is_from_elsewhere(self, name: str) -> bool:
        spellings = "[-_.]+".join(map(re2.escape, re2.split(r"[-_.]+", name)))
        pattern = rf"(?im)(?:^|[^\w.-]){spellings}{_ELSEWHERE}|{_LOCAL}{spellings}(?:-\d|\W|$)"
        return bool(re2.search(pattern, self._report))

    def _shows_another_index(self, ecosystem: Ecosystem, asked: Registry) -> bool:
        """Then any name may be private, and the public package of that name another one."""
        for rest in _INDEXES[ecosystem].findall(self._report):
            hosts = _HOST.findall(rest)
            if not hosts or not all(asked.is_at(host.lower()) for host in hosts):
                return True
        return bool(_PRIVATE_INDEX.search(self._report))
