"""Plans and results of container builds. They travel as JSON, and are stored.

Sentences in here may quote a stranger between backticks: render them with `prose`.
"""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_serializer

from bot.records.package_managers import manager_of
from classifiers.diagnosis import Action
from classifiers.rules.schema import Rule

Verdict = Literal["reproduced", "different-failure", "builds", "unsupported", "inconclusive"]
Installer = Literal["pip", "uv", "npm"]
State = Literal["planning", "proposed", "queued", "running", "done", "cancelled"]

# The fields that a plan of format 1 had.
_RECIPE_1 = {"name", "image", "dockerfile", "versions", "packages", "install", "env", "setup"}
_RECIPE_1 |= {"command", "submodules", "source"}
_FIX_1 = {"text": True, "action": {"packages", "tools", "env", "flags", "submodules"}}
_PLAN_1: dict[str, Any] = {
    **dict.fromkeys(("format", "signature", "other_signatures", "reported", "ref", "good"), True),
    **dict.fromkeys(("differences", "arch", "by_reporter", "network", "minutes"), True),
    **dict.fromkeys(("recipe", "source_recipe"), _RECIPE_1),
    "fixes": {"__all__": _FIX_1},
}


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Recipe(Record):
    """How to build. `{tool}` in the texts stands for that entry of `versions`."""

    name: str
    image: str | None = None
    dockerfile: str | None = None
    versions: dict[str, str] = {}
    packages: tuple[str, ...] = ()
    install: tuple[str, ...] = ()  # run as root in the derived image, before the source enters
    env: dict[str, str] = {}
    setup: tuple[str, ...] = ()
    command: str
    submodules: bool = False
    source: bool = True  # False when a released package is installed, in an empty folder
    system: str | None = None  # of a built-in image: `ubuntu 18.04`
    tools: tuple[str, ...] = ()  # needed at any version: `cmake`, `cuda`, `aarch64-linux-gnu`
    extras: tuple[str, ...] = ()  # packages that are installed if the distribution has them
    without: tuple[str, ...] = ()  # the files whose absence is the report: `gmp.h`, `bin/bison`
    is_archive: bool = False  # the source comes as a download does: no `.git`, no submodules
    patch: str = ""  # a unified diff that is applied to the source
    is_patch_ours: bool = False  # a header from the tables, or the compiler's own correction
    first: str = ""  # the source file, object or target to build before the rest, or `configure`
    patience: int | None = None  # seconds for the rest, once that has built
    as_of: str | None = None  # pip, uv and npm see no release that is later than this
    pins: tuple[str, ...] = ()  # they hold for build dependencies too

    @property
    def root_steps(self) -> tuple[str, ...]:
        """What turns the image into the one that the build runs in."""
        manager = manager_of(self.system)
        return (
            *([manager.installing(self.packages)] if self.packages else []),
            *([manager.trying(self.extras)] if self.extras else []),
            *self.install,
            *map(manager.removing, self.without),
        )


class Revision(Record):
    """A place in history, as a person named it, and the refs by which git may know it."""

    label: str
    candidates: tuple[str, ...]


class Proposal(Record):
    """A fix that a build can try."""

    text: str
    action: Action | None = None
    id: str = ""


class Guess(Record):
    """Another set-up that the report allows."""

    recipe: Recipe
    text: str  # how it differs, as in "with `gcc 13`"


class Plan(Record):
    format: Literal[1, 2] = 2
    recipe: Recipe
    source_recipe: Recipe | None = None  # builds the repository, when `recipe` doesn't
    signature: str | None = None  # the reported failure's; None when the report shows none
    other_signatures: tuple[str, ...] = ()  # of the report's lesser findings
    reported: Revision | None = None  # the reporter's version; the default branch stands in
    ref: Revision | None = None  # what the maintainer asked for instead; a bisect's bad end
    good: Revision | None = None  # set for a bisect
    fixes: tuple[Proposal, ...] = ()
    differences: tuple[str, ...] = ()
    arch: str | None = None  # the reporter's
    by_reporter: bool = False  # the command is the reporter's, so somebody must approve it
    network: bool = True
    minutes: float | None = None  # for one build; the operator's limit holds as well
    likeness: tuple[str, ...] = ()  # keys that the reported failure has in other words too
    hidden_by: tuple[str, ...] = ()  # the compiler's flags that would let the reported error pass
    date: str | None = None  # the report's
    commit: str | None = None  # what `reported` led to when the plan was made
    host: str | None = None  # the name of the reporter's system, when that isn't Linux
    by_adviser: bool = False  # a language model wrote some of it, so somebody must approve it
    installed: tuple[str, ...] = ()  # packages that the reporter had when it failed
    guesses: tuple[Guess, ...] = ()  # built in turn, when `recipe` doesn't fail as reported
    ways_out: tuple[Proposal, ...] = ()  # fixes that nothing points to, but a build can prove

    @property
    def digest(self) -> str:
        """People approve a plan by this, so a later field must leave it as it is."""
        if self.format == 1:
            approved = self.model_dump_json(include=_PLAN_1)
        else:
            approved = self.model_dump_json(exclude_defaults=True)
        return sha256(approved.encode()).hexdigest()[:16]


class Attempt(Record):
    """One build."""

    verdict: Verdict
    reason: str | None = None  # why it is inconclusive or unsupported
    commit: str | None = None
    ref: str | None = None  # None for the default branch
    signature: str | None = None  # of the failure that this build had
    cause: tuple[str, ...] = ()  # lines of the log, redacted
    recipe: Recipe | None = None  # as it ran, with its versions filled in
    image_digest: str | None = None


class FixTrial(Record):
    text: str
    attempt: Attempt
    id: str = ""
    action: Action | None = None  # with its change to the source as a patch

    @property
    def is_workaround(self) -> bool:
        return bool(self.action and self.action.is_workaround)

    @property
    def patch(self) -> str:
        return self.action.patch if self.action else ""


class Bisection(Record):
    suspects: tuple[str, ...]  # newest first, and at most 20
    remaining: int  # how many there are: 1 when the first bad commit is found
    subject: str = ""  # of that commit
    good: str
    bad: str
    builds: int
    skipped: int
    reason: str | None = None  # why there are several suspects

    @property
    def first_bad(self) -> str | None:
        return self.suspects[0] if self.remaining == 1 else None


class Release(Record):
    """The release of a dependency with which the failure began."""

    installer: Installer
    name: str
    good: str
    bad: str
    published: str  # when `bad` came out
    is_first: bool = True  # False when releases between the two could not be judged
    has_other_error: bool = False  # `bad` fails in other words, but its pin mends the reported one
    is_build_dependency: bool = False
    probes: int = 0  # the builds that it took, the pin's included


@dataclass
class Detoured:
    """What a run's builds have needed, to get as far as the reported failure."""

    packages: list[str] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)  # that make a compiler lenient
    skips_first: bool = False
    dropped: list[str] = field(default_factory=list)  # of the recipe's optional packages


class Sequel(Record):
    """What a later order needs to try one more fix, and the adviser to propose it."""

    excerpts: tuple[str, ...]  # of the failure's log, and of the log of the last such trial
    guess: int | None = None  # which of the plan's had the failure, if its recipe hadn't
    detours: Detoured = Detoured()
    seconds_left: float = 0.0  # of the run's limit
    requests: int = 0  # to the adviser, so far
    fix: Proposal | None = None  # the one to try now


class Outcome(Record):
    format: Literal[1] = 1
    attempt: Attempt  # the build that the verdict is about
    baseline: Attempt | None = None  # the reported version, when the ref asked for builds
    default_branch: Attempt | None = None
    fixes: tuple[FixTrial, ...] = ()
    bisection: Bisection | None = None
    release: Release | None = None
    differences: tuple[str, ...] = ()  # those that show only at run time
    notes: tuple[str, ...] = ()
    sequel: Sequel | None = None  # while it is reproduced, no fix is verified, and time is left

    @classmethod
    def without_a_build(cls, verdict: Verdict, reason: object) -> Self:
        return cls(attempt=Attempt(verdict=verdict, reason=str(reason)))

    def after(self, earlier: "Outcome | None") -> "Outcome":
        """What a run has shown still stands when a later order of it comes to nothing."""
        if not (earlier and earlier.attempt.verdict == "reproduced" != self.attempt.verdict):
            return self
        note = f"The search for a fix ended early. {self.attempt.reason}"
        return earlier.model_copy(update={"notes": (*earlier.notes, note), "sequel": None})

    @property
    def verified(self) -> FixTrial | None:
        """A fix if there is one, and else a workaround. A later one was tried for being better."""
        passed = (fix for fix in reversed(self.fixes) if fix.attempt.verdict == "builds")
        return min(passed, key=lambda fix: fix.is_workaround, default=None)

    @property
    def patched(self) -> FixTrial | None:
        """The last patch with which it builds."""
        passed = (fix for fix in reversed(self.fixes) if fix.attempt.verdict == "builds")
        return next((fix for fix in passed if fix.patch), None)

    @property
    def verified_fix(self) -> str | None:
        return self.verified.text if self.verified and not self.verified.is_workaround else None

    @property
    def fixed_on_default_branch(self) -> bool:
        return self.default_branch is not None and self.default_branch.verdict == "builds"


class Run(Record):
    """A plan for an issue, and how far it has come."""

    id: str
    repo_id: int
    number: int
    plan: Plan | None  # None when the report is unsupported
    state: State
    requested_by: str | None = None  # None when `repro.auto` started it
    created_at: str
    job_key: str | None = None  # of its job on the builds queue
    cancelled_by: str | None = None  # the key of that command
    progress: str | None = None
    progress_at: float = 0.0  # by the builder's clock: reports can overtake each other
    outcome: Outcome | None = None
    log_token: str | None = None  # the secret part of the log's URL
    log_expires: str | None = None

    @property
    def is_active(self) -> bool:
        return self.state in ("planning", "queued", "running")

    @property
    def is_bisect(self) -> bool:
        return bool(self.plan and self.plan.good)


class Spare(Record):
    """A run as it was when ordered. It comes back with the result, for a store that was lost."""

    run: Run
    words: str  # a digest of what the reporter had written


class Order(Record):
    """All that a builder is told. One of an earlier release refuses a later format."""

    format: Literal[1, 2] = 2
    run: str
    number: int
    plan: Plan
    rules: tuple[Rule, ...] = ()  # the repository's own, which shape signatures
    clone_url: str
    token: str = Field(repr=False)  # reads this one repository, for an hour; may be empty
    issued: float
    renewals: int = 0
    service_hosts: tuple[str, ...] = ()  # the service's public names, which no build may reach
    earlier: Outcome | None = None  # of the run so far, when only its sequel's fix is to be tried
    spare: Spare | None = None

    @property
    def name(self) -> str:
        """For the keys of its jobs: a run can have several orders."""
        sequel = self.earlier and self.earlier.sequel
        return f"{self.run}-fix{sequel.requests}" if sequel else self.run

    @field_serializer("rules")
    def _only_what_is_set(self, rules: tuple[Rule, ...]) -> list[dict[str, Any]]:
        """A builder of an earlier release refuses a key that it doesn't know, even an empty one."""
        return [rule.model_dump(mode="json", exclude_defaults=True) for rule in rules]
