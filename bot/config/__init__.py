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
    enabled: bool = Field(True, description="Whether the bot sets labels at all")
    prefix: str = Field("build: ", max_length=29, description="A kind's label is this + the kind")
    kinds: dict[Kind, LabelName] = Field({}, description="Other names for single kinds")
    needs_info: LabelName = Field("build: needs info", description="The log was asked for")
    regression: LabelName = Field(
        "build: regression", description="The project's breakage, where an earlier version worked"
    )
    project: LabelName = Field("build: project bug", description="The project's other breakage")
    solved: LabelName = Field("build: solved", description="The reporter says that it builds now")
    needs_person: LabelName = Field(
        "build: needs a person", description="Every step that the bot knew has failed"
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
    enabled: bool = Field(True, description="Whether a digest is posted each week")
    day: Weekday = Field("monday", description="The day on which it comes")
    hour: int = Field(9, ge=0, le=23, description="The hour at which it comes")
    timezone: Annotated[str, AfterValidator(_time_zone)] = Field(
        "UTC", description="Of the day and the hour, such as Europe/Lisbon"
    )


class Config(Strict):
    extends: Annotated[str, AfterValidator(_reference)] | None = Field(
        None,
        validation_alias="_extends",
        description="The same owner's config to build on: REPO, or REPO:PATH",
    )
    mode: Mode = Field(
        "comment",
        description="comment and label; only label; or write nothing to GitHub. The operator may "
        "set another default",
    )
    threshold: float | None = Field(
        None, ge=0, le=1, description="Least confidence for a label or a rule. Default: by history"
    )
    ignore: Ignore = Field(Ignore(), description="Where to keep quiet")
    labels: Labels = Field(Labels(), description="The labels that the bot sets")
    log_request: LogRequest = Field(LogRequest(), description="For a report that shows no error")
    required_versions: Annotated[tuple[ToolName, ...], PartedByCommas] = Field(
        (), description="Asked for when a build issue doesn't give them"
    )
    supported_versions: dict[ToolName, Annotated[str, AfterValidator(_version_range)]] = Field(
        {}, description="A tool -> its range; the comment says when a report is outside it"
    )
    unsupported_platforms: Annotated[tuple[PlatformOrItsName, ...], PartedByCommas] = Field(
        (), description="The comment says so when a report comes from one of these"
    )
    footer: Markdown = Field("", description="Ends each comment")
    project_team: Annotated[OneOrMore, AfterValidator(_mentions)] = Field(
        (), description="Teams or people to mention once on a project bug"
    )
    builtin_rules: dict[str, Rewording] = Field(
        {}, description="A built-in rule's id -> what to change of its advice"
    )
    rules: tuple[Rule, ...] = Field(
        (), max_length=500, description="They outrank the built-in ones"
    )
    adviser: bool | None = Field(
        None, description="Whether a language model may be asked. Default: unless it is private"
    )
    announce_fixes: bool = Field(
        False, description="Whether open reports get a reply when their fix is released"
    )
    share_lessons: bool = Field(
        False, description="Whether to share `/medic solved` with the owner's others that set this"
    )
    repro: ReproConfig = Field(ReproConfig(), description="Builds in containers")
    digest: DigestConfig = Field(DigestConfig(), description="The weekly digest")
