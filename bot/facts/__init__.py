"""All that an investigator may know about one report: read-only, lazy, and as of one moment."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import quote

from bot.config import Config
from bot.errors import BuildmedicError
from bot.facts.sources import Files, Sources
from bot.records.commands import NOT_A_BUILD_ISSUE, Command, rule_key
from bot.records.history import Docs, Remedy
from bot.records.tracker import Issue, timestamp
from classifiers.analysis import Analysis
from classifiers.diagnosis import KINDS, Diagnosis, Finding, Location
from classifiers.paths import is_vendored, path_in_repository

if TYPE_CHECKING:
    from bot.facts.packages import Packages
    from bot.git.browser import Browser
    from bot.git.history import History
    from bot.git.tree import Tree
    from bot.memory.recall import Memory


@dataclass(frozen=True)
class Facts:
    _sources: Sources
    issue: Issue  # its text is a stranger's, and not redacted
    analysis: Analysis
    threshold: float
    as_of: str | None = None  # None for now
    insisted: bool = False  # somebody has asked for an answer
    text: str = ""  # what was analysed: the body, with the replies and linked logs that count

    @property
    def diagnosis(self) -> Diagnosis:
        return self.analysis.diagnosis

    @property
    def cause(self) -> Finding | None:
        return self.diagnosis.cause

    @property
    def config(self) -> Config:
        return self._sources.config

    @property
    def repo_name(self) -> str:
        """`owner/name`. Empty for a file that names no repository, as is `repo_url`."""
        return self._sources.repo.name if self._sources.repo else ""

    @property
    def project(self) -> str:
        """The repository's own name, in lower case."""
        return self.repo_name.partition("/")[2].lower()

    @property
    def repo_url(self) -> str:
        return self._sources.repo_url

    @cached_property
    def moment(self) -> str:
        return self.as_of or timestamp()

    @cached_property
    def memory(self) -> "Memory | None":
        """Earlier issues, pull requests, lessons and builds."""
        store, repo = self._sources.store, self._sources.repo
        if not (store and repo):
            return None
        from bot.memory.recall import Memory  # a file's triage starts without a database

        return Memory(store, repo.id, self.issue, self.diagnosis, self.as_of)

    @cached_property
    def history(self) -> "History | None":
        """Commits, tags and trees."""
        if not self._sources.clone:
            return None
        from bot.git.history import History

        return History(self._sources.clone, self.as_of)

    @cached_property
    def browser(self) -> "Browser | None":
        """The same for the adviser, with more time, and none of it taken from `history`."""
        from bot.git.browser import Browser

        return Browser(self._sources.clone, self.as_of) if self._sources.clone else None

    @cached_property
    def reported_files(self) -> Files | None:
        """At the reporter's version, or without one on the default branch. None if not found."""
        version = self.diagnosis.version_of("project")
        with suppress(BuildmedicError):  # the clone may be broken, or lack a tag that is new
            history = self.history
            if tree := history and (history.at_version(version) if version else history.head):
                return tree
        on_github = self._sources.files_on_github
        return on_github(version) if on_github and (version or not self.as_of) else None

    @cached_property
    def default_files(self) -> Files | None:
        """The default branch by way of GitHub, for when there is no clone."""
        on_github = self._sources.files_on_github
        return on_github(None) if on_github and not self.as_of else None

    @cached_property
    def tree(self) -> "Tree | None":
        """The clone at the reporter's version, or else on the default branch."""
        if not self.history:
            return None
        version = self.diagnosis.version_of("project")
        return (version and self.history.at_version(version)) or self.history.head

    @cached_property
    def own_place(self) -> Location | None:
        """Where the error itself is in `tree`, unless that is a copy of somebody else's code."""
        if not (self.cause and self.cause.locations and self.tree):
            return None
        logged = self.cause.locations[0]
        path = path_in_repository(logged.path, self.tree.paths, self.repo_name)
        return Location(path, logged.line) if path and not is_vendored(path) else None

    @cached_property
    def docs(self) -> Docs:
        """Docs, pins and recipes: of `tree`, or else as they are stored."""
        with suppress(BuildmedicError):  # a clone that is broken or slow
            if self.history and self.tree:
                from bot.memory.project import docs_in  # a bare file needs no Markdown parser

                is_default = self.tree is self.history.head
                return docs_in(self.tree, "HEAD" if is_default else self.tree.commit)
        return self.memory.docs() if self.memory else Docs()

    def file_url(self, path: str, line: int = 0) -> str:
        """For a citation. A line is one of `tree`."""
        at = self.tree.commit if line and self.tree else self.docs.at
        return f"{self.repo_url}/blob/{at}/{quote(path)}{f'#L{line}' if line else ''}"

    @cached_property
    def packages(self) -> "Packages | None":
        """What the registries have published. None where no name may be sent to them."""
        settings = self._sources.settings
        allowed = settings.look_up_packages
        if not (self._sources.is_public if allowed is None else allowed):
            return None
        from bot.facts.packages import Packages

        # The lines are clean of colours and prefixes, but leave parts of a long log out.
        lines = (line.text for line in self.analysis.situation.report.lines)
        report = "\n".join([self.issue.title, self.issue.body, *lines])
        return Packages(settings, report, self.as_of)

    def lesson(self, name: str) -> Command | None:
        return self.memory.lesson(name) if self.memory else None

    @cached_property
    def shared_fix(self) -> tuple[str, Remedy] | None:
        """From another of the owner's repositories, with that one's address."""
        find, cause = self._sources.shared_fix, self.cause
        if not (find and cause and self.config.share_lessons) or self.as_of:
            return None
        found = find((*cause.keys, rule_key(cause.rule or "")))
        return (f"{self._sources.settings.web_url}/{found[0].name}", found[1]) if found else None

    @cached_property
    def correction(self) -> str | None:
        """The value of a maintainer's `kind`. Another issue's `none` yields to one who insists."""
        lesson = self.lesson("kind")
        if lesson and lesson.value == NOT_A_BUILD_ISSUE and lesson.number != self.issue.number:
            return None if self.insisted else lesson.value
        return lesson.value if lesson else None

    @cached_property
    def is_sure(self) -> bool:
        """Of the error and its kind: by the model, or since a maintainer knows this failure."""
        diagnosis = self.diagnosis
        if diagnosis.is_build_issue and diagnosis.confidence >= self.threshold:
            return True
        return self.correction in KINDS or any(map(self.lesson, ("solved", "fixed-by")))

    @property
    def is_sure_of_remedy(self) -> bool:
        """Doubt between two kinds doesn't hold back what a rule says of the error."""
        return self.is_sure or self.analysis.remedy_confidence >= self.threshold

    @property
    def disputes_the_tool(self) -> bool:
        """The project is the tool that failed, and not merely over somebody else's code.

        Elsewhere such an error is a slip of the user's. Here it is, as a rule, a bug in the tool.
        """
        tools = self.diagnosis.tools.intersection(self.repo_name.lower().split("/"))
        family = (self.cause.rule or "").partition(".")[0] if self.cause else ""
        is_run = any(tools.intersection(line.split()[:3]) for line in self.diagnosis.commands)
        is_blamed = bool(tools and self.diagnosis.regression)
        is_anothers = bool(self.analysis.build) or family.startswith("python")  # a traceback
        return family in tools or is_blamed or (is_run and not is_anothers)

    @property
    def is_build_issue(self) -> bool:
        return self.diagnosis.is_build_issue or self.is_sure_of_remedy or self.insisted
