"""Where in the repository, and in which state of it, a report's failure happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice

import re2

from bot.facts import Facts
from bot.git.commits import Commit, squeezed
from bot.git.history import DAY, History
from bot.git.tree import Tree
from bot.memory.clues import mentions, names_of
from bot.records.claims import Claim
from classifiers.diagnosis import Finding, Location
from classifiers.paths import path_in_repository
from classifiers.reading.excerpts import excerpts_in
from classifiers.reading.locations import locations_in

SHORTEST_LINE = 8  # characters; a shorter one, such as `};`, is in every state of a file
MOST_EXCERPTS = 4
MOST_NAMES = 4
NEARBY = 30  # lines of the report
_IN_EVERY_FILE = {"std", "int", "char", "void", "bool", "const", "auto", "this", "self", "sizeof"}
_VERSION = r"\d+(?:\.\d+){2,3}"
_QUOTED = re2.compile("[`'\"\u2018\u201c]([^`'\"\u2018\u2019\u201c\u201d]{3,200})['\"\u2019\u201d]")
_INCLUDE = re2.compile(r"#include <([\w./]+)>")
_USED_BY = re2.compile(r"([\w+-]+\.(?:c|cc|cpp|cxx))(?:\.o|:\(\.)")  # as a linker names a source
_LAST_NAME = re2.compile(r"([\w./+-]{3,})(?:\(.*)?$")


@dataclass(frozen=True)
class Spot:
    """The failing line, in the newest state of the repository that agrees with the log."""

    tree: Tree
    path: str
    number: int
    line: str
    related: tuple[str, ...]  # the file's other lines that the log shows, as notes or errors


@dataclass(frozen=True)
class Scene:
    facts: Facts
    cause: Finding
    history: History
    head: Tree

    def days_before(self, days: int) -> int:
        """So many days before the report."""
        made = self.facts.issue.created_at
        reported = int(datetime.fromisoformat(made).timestamp()) if made else self.history.now
        return reported - days * DAY

    @cached_property
    def stated(self) -> Tree | None:
        """The tag or commit that the report gives, or that its title or its folders name."""
        facts = self.facts
        project = re2.escape(facts.repo_name.rpartition("/")[2])
        in_folder = re2.search(rf"(?i)\b{project}-v?({_VERSION})[/\\]", facts.issue.body)
        in_title = re2.search(rf"(?i)(?:\bv|\b{project} )({_VERSION})", facts.issue.title)
        found = (match[1] for match in (in_folder, in_title) if match and project)
        versions = filter(None, (facts.diagnosis.version_of("project"), *found))
        return next(filter(None, map(self.history.at_version, versions)), None)

    @cached_property
    def names(self) -> list[str]:
        """The header, symbol or library that the error is about, if no text holds it by chance."""
        return names_of(self.cause)[:MOST_NAMES]

    @cached_property
    def words(self) -> list[str]:
        """All that the error names. An everyday word tells something only beside its file."""
        quoted = (_LAST_NAME.search(text) for text in _QUOTED.findall(self.cause.text))
        words = dict.fromkeys([*self.cause.subjects, *(name[1] for name in quoted if name)])
        return [word for word in words if word not in _IN_EVERY_FILE][:MOST_NAMES]

    @cached_property
    def includes(self) -> list[str]:
        """The headers that a rule says the failing file should include."""
        return [name for fix in self.facts.analysis.fixes for name in _INCLUDE.findall(fix.text)]

    @cached_property
    def place(self) -> tuple[str, Location] | None:
        """The repository's file that the error itself is in, and how the log spells that."""
        for place in (self.cause.locations or locations_in(self.cause.text))[:1]:
            if path := path_in_repository(place.path, self.head.paths, self.facts.repo_name):
                return path, place
        if user := _USED_BY.search(self.cause.text) if self.cause.kind == "link-error" else None:
            path = path_in_repository(user[1], self.head.paths, self.facts.repo_name)
            return (path, Location(user[1], 0)) if path else None
        return None

    @cached_property
    def spot(self) -> Spot | None:
        if not (self.place and self.place[1].line):
            return None
        path, place = self.place
        shown = self._shown_of(place.path)
        if not (shown or self.words):
            return None
        for tree, lines in self._states(path):
            line = lines[place.line - 1] if place.line <= len(lines) else ""
            if line.strip() and (_agrees(lines, shown) if shown else self.words_in(line)):
                related = tuple(lines[number - 1] for number in shown if number != place.line)
                return Spot(tree, path, place.line, line, related)
        return None

    def words_in(self, text: str) -> list[str]:
        return [word for word in self.words if mentions(text, word)]

    def is_named_in_report(self, commit: Commit) -> bool:
        return commit.id[:7] in self.facts.issue.title + self.facts.issue.body

    def cite(self, commit: Commit) -> tuple[str, ...]:
        return (f"{self.facts.repo_url}/commit/{commit.id}",) if self.facts.repo_url else ()

    def projects_fault(self, is_sure: bool) -> Claim:
        """It is put into words only when a commit proves it. Else the label says enough."""
        values = {"is_sure": is_sure}
        return Claim(
            "commits.owner", "owner", "likely", "observed", values, is_news=False, owner="project"
        )

    def _shown_of(self, logged: str) -> dict[int, str]:
        """The lines of a file that the log prints, by number."""
        lines = self.facts.analysis.situation.report.lines
        near = [line for line in lines if abs(line.number - self.cause.line) <= NEARBY]
        excerpts = (each for each in excerpts_in(near) if each.place.path == logged)
        telling = (each for each in excerpts if len(squeezed(each.text)) >= SHORTEST_LINE)
        return {each.place.line: each.text for each in islice(telling, MOST_EXCERPTS)}

    def _states(self, path: str) -> Iterator[tuple[Tree, Sequence[str]]]:
        """The likeliest first: reporters often have an old checkout, and don't say so."""
        if self.stated:
            yield self.stated, lines_of(self.stated, path)
        lines = lines_of(self.head, path)
        yield self.head, lines
        for landing in self.history.landings(self.head, path):
            if diff := landing.diffs.get(path):
                lines = diff.undone(lines)
                yield self.history.before(landing), lines


def lines_of(tree: Tree, path: str) -> list[str]:
    return (tree.read(path) or "").split("\n")


def _agrees(lines: Sequence[str], shown: dict[int, str]) -> bool:
    return all(
        number <= len(lines) and squeezed(text) in squeezed(lines[number - 1])
        for number, text in shown.items()
    )
