"""Everything that a report says about its set-up, worked out once and only when asked for."""

from dataclasses import dataclass, replace
from functools import cached_property

import re2

from classifiers.advice.tried import Tried
from classifiers.diagnosis import Platform, Regression, Source, Version
from classifiers.reading.commands import Command, commands_run
from classifiers.reading.environment import Sighting, settle, sightings
from classifiers.reading.platforms import platforms
from classifiers.reading.project import project_version, regression
from classifiers.reading.report import Report
from classifiers.reading.tools import tools_in_use
from classifiers.reading.vocabulary import SYSTEM_NAMES, TOOL_NAMES
from classifiers.rules.matcher import compiled
from classifiers.versions import same_release

_ALSO = {"ubuntu": "debian", "rhel": "fedora"}  # whose advice holds there too
_WORD_START = r"(?:^|[^a-z_])"
_BESIDE = r"(?:==|[ :=@-] ?)?(?:version:? )?v?(\d{1,4}\.\d{1,3}(?:\.\d{1,3})?)"
_OWN_CODE = re2.compile(
    r"(?i)\b(?:my|our) (?:own |\w+ )?(?:app|application|project|code|program|crate|package|plugin|"
    r"library|module|example)\b|\breproducer\b|\b(?:this|following) (?:code|program|snippet)|"
    r"\b(?:minimal|sample|demo|new) (?:example|project|app|repro\w*)|hello.?world"
)
_EXAMPLE_FILE = re2.compile(
    r"(?i)(?:^|[\s/\\])(?:test|foo|hello|example|repro|bug|demo|a|x)\d?\.(?:c|cc|cpp|rs|go|cu):\d|"
    r"com[/\\.](?:example|acme)|org[/\\.]acme"
)


@dataclass(frozen=True)
class Situation:
    report: Report

    @cached_property
    def sightings(self) -> list[Sighting]:
        return sightings(self.report)

    @cached_property
    def commands(self) -> list[Command]:
        return commands_run(self.report)

    @cached_property
    def tried(self) -> Tried:
        return Tried.of(self.report.lines, self.commands, self.log)

    @cached_property
    def tools(self) -> frozenset[str]:
        return tools_in_use(self.report)

    @cached_property
    def _platforms(self) -> tuple[Platform, Platform | None]:
        host, target = platforms(self.report)
        for said, _ in map(platforms, self.report.corrections):
            if said.distro or said.os not in (None, host.os):
                host = replace(said, arch=host.arch)
            host = replace(host, arch=said.arch or host.arch)
        return host, target

    @property
    def host(self) -> Platform:
        return self._platforms[0]

    @property
    def target(self) -> Platform | None:
        return self._platforms[1]

    @cached_property
    def systems(self) -> set[str]:
        """Every word of `when.os` that holds for the host."""
        return set(
            filter(None, [self.host.os, self.host.distro, _ALSO.get(self.host.distro or "")])
        )

    @cached_property
    def versions(self) -> tuple[Version, ...]:
        found = (*filter(None, [project_version(self.report)]), *settle(self.sightings))
        for correction in self.report.corrections:
            said = settle(sightings(correction))
            overruled = {version.name for version in said}
            if platforms(correction)[0].os:
                overruled |= SYSTEM_NAMES.keys() - self.systems
            found = (*(version for version in found if version.name not in overruled), *said)
        return found

    @cached_property
    def environment(self) -> tuple[Version, ...]:
        """The versions, and the platforms as `os`, `arch` and `target`."""
        source: Source = next((v.source for v in self.versions if v.name in self.systems), "log")
        facts = {
            "os": self.host.distro or self.host.os,
            "arch": self.host.arch,
            "target": self.target and " ".join(filter(None, [self.target.os, self.target.arch])),
        }
        return (*self.versions, *(Version(k, fact, source) for k, fact in facts.items() if fact))

    @cached_property
    def regression(self) -> Regression | None:
        return regression(self.report, self.versions)

    @cached_property
    def builds_the_project(self) -> bool:
        """False where the failing code may be the reporter's own, which only uses the project."""
        return not _OWN_CODE.search(self.prose) and not _EXAMPLE_FILE.search(self.log)

    @cached_property
    def prose(self) -> str:
        said = (line.text for line in self.report.lines if line.source != "log")
        return "\n".join([self.report.title, *said])

    @cached_property
    def log(self) -> str:
        return "\n".join(line.text for line in self.report.lines if line.source == "log")

    @cached_property
    def facts(self) -> dict[str, str]:
        """The values of the placeholders that describe the report."""
        facts = {v.name: self.version_of(v.name) for v in self.versions}
        facts |= {"host": self._host_in_words(), "arch": self.host.arch}
        compilers = [name for name in ("gcc", "clang", "msvc", "rust", "go") if facts.get(name)]
        if len(compilers) == 1:
            release = ".".join(str(facts[compilers[0]]).split(".")[:3])  # without a build number
            facts["compiler"] = f"{TOOL_NAMES[compilers[0]]} {release}"
        if self.target:
            words = [SYSTEM_NAMES.get(self.target.os or ""), self.target.arch]
            facts["target"] = " ".join(filter(None, words))
        return {name: fact for name, fact in facts.items() if fact}

    def shows(self, pattern: str) -> bool:
        return any(compiled(f"(?m){pattern}").search(text) for text in (self.prose, self.log))

    def version_of(self, name: str) -> str | None:
        """What ran: the log is believed before the reporter. None when several could have."""
        known = [version for version in self.versions if version.name == name]
        best = [version for version in known if version.source == "log"] or known
        return best[0].version if len(best) == 1 else None

    def mentioned_version(self, name: str) -> str | None:
        """The one version that stands beside this name, for what `versions` doesn't know."""
        beside = compiled(rf"(?im){_WORD_START}{re2.escape(name)}{_BESIDE}")
        found = {version for text in (self.prose, self.log) for version in beside.findall(text)}
        longest = max(found, key=len, default="")
        return longest if found and all(same_release(longest, v) for v in found) else None

    def _host_in_words(self) -> str | None:
        system = self.host.distro or self.host.os or ""
        if system == "rhel" and self.version_of("centos"):
            system = "centos"
        return " ".join(filter(None, [SYSTEM_NAMES.get(system), self.version_of(system)]))
