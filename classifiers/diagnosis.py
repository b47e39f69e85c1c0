"""What `diagnose` finds out about a report. Every text in here is already redacted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

Kind = Literal[
    "missing-dependency",
    "dependency-resolution",
    "version-mismatch",
    "compile-error",
    "link-error",
    "build-config",
    "platform",
    "network",
    "filesystem",
    "resources",
    "tool-crash",
    "load-error",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

Owner = Literal["project", "dependency", "environment", "unknown"]
# What a fix asks for: to install something, another version of something, a clean build, a
# package that needs no compiling, the submodules, or a change to the source.
Category = Literal["install", "version", "clean", "prebuilt", "submodules", "patch", "other"]
Source = Literal["form", "prose", "log"]


@dataclass(frozen=True)
class Version:
    """One fact of the reporter's set-up: a tool's version, or `os`, `arch`, `target`, `project`."""

    name: str
    version: str
    source: Source


@dataclass(frozen=True)
class Platform:
    os: str | None = None  # linux, macos, windows, android, ios, freebsd...
    distro: str | None = None  # ubuntu, debian, fedora, arch, alpine...
    arch: str | None = None  # x86_64, arm64...


@dataclass(frozen=True)
class Action:
    """A fix in a form that a sandbox can apply."""

    packages: tuple[str, ...] = ()  # Debian's names, from the tables or a repository's own rule
    tools: Mapping[str, str] = field(default_factory=dict)  # tool -> version
    env: Mapping[str, str] = field(default_factory=dict)
    flags: tuple[str, ...] = ()  # added to the build command
    submodules: bool = False
    drop: tuple[str, ...] = ()  # options and variables that are taken out of the command
    setup: tuple[str, ...] = ()  # commands that run first; no word in them is a stranger's
    pins: tuple[str, ...] = ()  # as the installer spells them: `cython<3`, `left-pad@1.2.0`
    ref: str = ""  # a branch, tag or pull request (`#12`) to build instead
    commit: str = ""  # one whose change is applied to the source
    include: str = ""  # a header for the file that has the error, as in `<cstdint>`
    patch: str = ""  # a unified diff
    is_workaround: bool = False  # it does without a target, a test, a check or a feature


@dataclass(frozen=True)
class Fix:
    text: str  # Markdown, safe to post
    action: Action | None = None
    id: str = ""  # the same however it is worded: `RULE/NAME`
    category: Category = "other"
    steps: tuple[str, ...] = ()  # one who has typed any of these has tried it
    is_guess: bool = False  # worth showing beside a likely remedy, and no reason to speak


@dataclass(frozen=True)
class Location:
    """A place that the log points to, as the log spells it."""

    path: str
    line: int


@dataclass(frozen=True)
class Finding:
    line: int  # from 1, in body.split("\n")
    text: str  # the error as it is quoted; the reporter's text, so never safe outside a fence
    kind: Kind
    signature: str
    score: float = 0.0
    rule: str | None = None  # None for the model's own pick
    title: str = ""  # Markdown, safe to post, as are `explanation` and `check`
    explanation: str = ""
    fixes: tuple[Fix, ...] = ()
    check: str | None = None  # one sentence with a command that tells two causes apart
    suggestion: str | None = None  # a remedy that the tool printed; the reporter's text
    subjects: tuple[str, ...] = ()  # the header, symbol, package or flag, as validated names
    locations: tuple[Location, ...] = ()  # the most telling first
    siblings: int = 0  # further, different errors of the same cause
    aliases: tuple[str, ...] = ()  # the signatures that it would have under other rules, or none
    message_key: str | None = None  # the one under no rule, if that tells as much as `signature`

    @property
    def keys(self) -> tuple[str, ...]:
        """What was stored under any of these is about this failure."""
        return (self.signature, *self.aliases)


@dataclass(frozen=True)
class Request:
    """Something that the report lacks. Both texts are safe to post."""

    what: str  # "the full build log", "the NDK's version"
    command: str | None = None  # what prints it


@dataclass(frozen=True)
class Regression:
    last_good: str | None = None
    blamed_commit: str | None = None


@dataclass(frozen=True)
class Diagnosis:
    is_build_issue: bool
    kind: Kind | None = None
    confidence: float = 0.0  # that it is a build issue, with the first finding and kind right
    findings: tuple[Finding, ...] = ()
    # Set, with no findings, when it is surely a build issue but shows no usable error.
    log_request: Request | None = None
    version_requests: tuple[Request, ...] = ()
    owner: Owner = "unknown"
    dependency: str | None = None  # the name, when the owner is a dependency
    regression: Regression | None = None
    environment: tuple[Version, ...] = ()
    host: Platform = Platform()
    target: Platform | None = None  # only for a cross build
    tools: frozenset[str] = frozenset()  # the build tools in use: bazel, cmake, pip...
    commands: tuple[str, ...] = ()  # the reporter's text
    notes: tuple[str, ...] = ()  # Markdown, safe to post
    asks_for_environment: bool = False  # "what is the right way to build this?"
    evidence: tuple[str, ...] = ()  # why the winner won; our words and rule ids only

    @property
    def cause(self) -> Finding | None:
        return self.findings[0] if self.findings else None

    @property
    def signature(self) -> str | None:
        return self.cause.signature if self.cause else None

    @property
    def keys(self) -> tuple[str, ...]:
        return self.cause.keys if self.cause else ()

    def version_of(self, name: str) -> str | None:
        return next((v.version for v in self.environment if v.name == name), None)
