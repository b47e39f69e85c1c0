"""A repository's `.github/buildmedic.yml`. See docs/config.md."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

import re2
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, Field, StringConstraints

from bot.config.inheritance import Reference
from bot.config.manners import Ignore, LogRequest, Markdown, PartedByCommas, PlatformOrItsName
from bot.config.repro import ReproConfig
from bot.records.tracker import Mode
from classifiers.diagnosis import KINDS, Kind
from classifiers.rules.schema import OneOrMore, Rewording, Rule, Strict

FOLDER = ".github"
PATH = f"{FOLDER}/buildmedic.yml"
PATHS = (PATH, f"{FOLDER}/buildmedic.yaml")  # the first that exists is read

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
LabelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50)]
ToolName = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z][\w.+-]{0,30}$")]


def _version_range(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError("not a version range; write one like '>=3.9, <3.14'") from None
    return text


def _time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        if spelt := [zone for zone in available_timezones() if zone.lower() == name.lower()]:
            return spelt[0]
        raise ValueError("not a time zone; write one like 'Europe/Lisbon'") from None
    return name


def _reference(text: str) -> str:
    Reference.parse(text)
    return text


def _mentions(names: tuple[str, ...]) -> tuple[str, ...]:
    if not all(re2.fullmatch(r"@?[\w-]{1,39}(/[\w.-]{1,100})?", name) for name in names):
        raise ValueError("not a team or a login; write one like 'acme/build-team'")
    return tuple(f"@{name.removeprefix('@')}" for name in names)


class Labels(Strict):
    enabled: bool = Field(True, description="With `false`, the bot sets no labels.")
    prefix: str = Field(
        "build: ",
        max_length=29,
        description="The label for a kind of failure is this text, followed by the kind.",
    )
    kinds: dict[Kind, LabelName] = Field(
        {},
        description="Other names for the labels of single kinds, such as `{link-error: linker}`.",
    )
    needs_info: LabelName = Field(
        "build: needs info", description="The label for an issue whose log the bot has asked for."
    )
    regression: LabelName = Field(
        "build: regression",
        description="The label for the project's own breakage, where an earlier version worked. "
        "Exempt it from your stale-bot.",
    )
    project: LabelName = Field(
        "build: project bug", description="The label for the project's other breakage."
    )
    solved: LabelName = Field(
        "build: solved",
        description="The label for an issue whose reporter says that it builds now.",
    )
    needs_person: LabelName = Field(
        "build: needs a person",
        description="The label for an issue on which every step that the bot knew has failed.",
    )

    @property
    def of_progress(self) -> tuple[str, ...]:
        return self.needs_info, self.solved, self.needs_person

    def for_kind(self, kind: Kind) -> str:
        return self.kinds.get(kind, self.prefix + kind)

    def kind_of(self, label: str) -> Kind | None:
        """The kind that a label stands for, unless it stands for several."""
        kinds = [kind for kind in KINDS if self.for_kind(kind).casefold() == label.casefold()]
        return kinds[0] if len(kinds) == 1 else None


class DigestConfig(Strict):
    enabled: bool = Field(True, description="With `false`, no digest is posted.")
    day: Weekday = Field("monday", description="The day on which the digest comes.")
    hour: int = Field(9, ge=0, le=23, description="The hour at which it comes, from 0 to 23.")
    timezone: Annotated[str, AfterValidator(_time_zone)] = Field(
        "UTC", description="The time zone of that day and hour, such as `Europe/Lisbon`."
    )


class Config(Strict):
    extends: Annotated[str, AfterValidator(_reference)] | None = Field(
        None,
        validation_alias="_extends",
        description="Another config of the same owner to build on, written as `REPO` or "
        "`REPO:PATH`.",
    )
    mode: Mode = Field(
        "comment",
        description="With `comment`, the bot comments and labels. With `label`, it only labels "
        "and answers commands. With `dry-run`, it writes nothing, and `buildmedic activity` shows "
        "what it would have written. Whoever runs the service may set another default.",
    )
    threshold: float | None = Field(
        None,
        ge=0,
        le=1,
        description="How sure the bot must be, from 0 to 1, to set a label or to give a built-in "
        "rule's advice. It is 0.78, or 0.92 on the tracker of a build tool.",
    )
    ignore: Ignore = Field(Ignore(), description="The issues that the bot leaves alone.")
    labels: Labels = Field(Labels(), description="The labels that the bot sets.")
    log_request: LogRequest = Field(
        LogRequest(), description="What the bot asks when a report shows no error."
    )
    required_versions: Annotated[tuple[ToolName, ...], PartedByCommas] = Field(
        (),
        description="The tools whose version the comment asks for when the report lacks it, such "
        "as `[cmake, python]`.",
    )
    supported_versions: dict[ToolName, Annotated[str, AfterValidator(_version_range)]] = Field(
        {},
        description="The versions that you support, such as `{python: '>=3.10, <3.15'}`. The "
        "comment says so when a report is outside them. The name `project` stands for your "
        "project's own version.",
    )
    unsupported_platforms: Annotated[tuple[PlatformOrItsName, ...], PartedByCommas] = Field(
        (),
        description="The platforms that you don't support. The comment says so when a report "
        "comes from one. Each is a name, or has the two keys below.",
    )
    footer: Markdown = Field(
        "", description="Markdown that ends each comment, of up to 1,000 characters."
    )
    project_team: Annotated[OneOrMore, AfterValidator(_mentions)] = Field(
        (),
        description="The teams or people to mention, once, when a failure is the project's own "
        "bug.",
    )
    builtin_rules: dict[str, Rewording] = Field(
        {}, description="Changes to the advice of built-in rules, each under the rule's id."
    )
    rules: tuple[Rule, ...] = Field(
        (),
        max_length=500,
        description="Up to 500 [rules](rules.md) of your own. They win over the built-in ones.",
    )
    adviser: bool | None = Field(
        None,
        description="Whether the repository's text may go to the service's [language "
        "model](adviser.md), if it has one. By default it may, unless the repository is private.",
    )
    announce_fixes: bool = Field(
        False, description="With `true`, open reports get one reply when their fix is released."
    )
    share_lessons: bool = Field(
        False,
        description="With `true`, the fixes that you teach are shared with the owner's other "
        "repositories that set this too.",
    )
    repro: ReproConfig = Field(
        ReproConfig(), description="How reports are [reproduced](reproduction.md) in containers."
    )
    digest: DigestConfig = Field(
        DigestConfig(), description="When the weekly [digest](digest.md) comes."
    )
