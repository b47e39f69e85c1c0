"""One picked error, with what can be read from it and the lines around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from classifiers.advice.authors import Author, author_of
from classifiers.advice.failed_checks import as_a_library, lacked
from classifiers.advice.names import valid_groups
from classifiers.advice.pick import Pick
from classifiers.advice.quoting import quote
from classifiers.advice.situation import Situation
from classifiers.advice.source_builds import SourceBuild, source_build
from classifiers.diagnosis import Location
from classifiers.reading.locations import locations_at
from classifiers.reading.redaction import redact
from classifiers.rules.placeholders import Values
from classifiers.rules.tables import packages

# Errors that a prebuilt package would have met just the same.
_NOT_OF_COMPILING = ("network", "filesystem", "dependency-resolution")
_INSTALLABLE = ("header", "library", "package", "command")


@dataclass(frozen=True)
class Error:
    pick: Pick
    text: str  # as it is quoted
    names: Mapping[str, str]  # the rule's groups, validated, and what a script's checks lacked
    places: Sequence[Location]
    build: SourceBuild | None
    author: Author
    values: Values

    @property
    def lacks(self) -> str | None:
        """The group that names something to install."""
        return next((group for group in _INSTALLABLE if group in self.names), None)

    @property
    def provider(self) -> packages.Provider | None:
        return packages.find(self.names[self.lacks], self.lacks) if self.lacks else None

    @classmethod
    def of(cls, pick: Pick, situation: Situation) -> "Error":
        lines = situation.report.lines
        text = quote(lines, pick.index, pick.rule)
        names = valid_groups(pick.groups)
        names |= as_a_library(names, text)
        sought = lacked(pick, text, lines)
        if sought and not any(packages.find(name, group) for group, name in names.items()):
            names |= sought
        places = [replace(at, path=redact(at.path)) for at in locations_at(lines, pick.index)]
        build = None if pick.kind in _NOT_OF_COMPILING else source_build(situation, pick)
        author = author_of(places, build, situation)
        more = {"built": build and build.package, "dependency": author.dependency}
        facts = situation.facts | {name: fact for name, fact in more.items() if fact}
        values = Values(facts | names, situation.host, situation.tools)
        return cls(pick, text, names, places, build, author, values)
