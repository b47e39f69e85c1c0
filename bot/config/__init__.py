"""A repository's `.github/buildmedic.yml`. See docs/config.md."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, Field, StringConstraints

from bot.config.repro import ReproConfig
from classifiers.diagnosis import KINDS, Kind
from classifiers.rules.schema import Rule, Strict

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
        raise ValueError("not a time zone; write one like 'Europe/Lisbon'") from None
    return name


class Labels(Strict):
    prefix: str = Field("build: ", max_length=29, description="A kind's label is this + the kind")
    kinds: dict[Kind, LabelName] = Field({}, description="Other names for single kinds")
    needs_info: LabelName = "build: needs info"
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
    enabled: bool = True
    day: Weekday = "monday"
    hour: int = Field(9, ge=0, le=23)
    timezone: Annotated[str, AfterValidator(_time_zone)] = "UTC"


class Config(Strict):
    mode: Literal["comment", "label", "dry-run"] = Field(
        "comment", description="comment and label; only label; or write nothing to GitHub"
    )
    threshold: float | None = Field(
        None, ge=0, le=1, description="Least confidence for a label or a rule. Default: by history"
    )
    labels: Labels = Labels()
    required_versions: tuple[ToolName, ...] = Field(
        (), description="Asked for when a build issue doesn't give them"
    )
    supported_versions: dict[ToolName, Annotated[str, AfterValidator(_version_range)]] = Field(
        {}, description="A tool -> its range; the comment says when a report is outside it"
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
    repro: ReproConfig = ReproConfig()
    digest: DigestConfig = DigestConfig()
