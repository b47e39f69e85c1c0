"""The sections that say where to keep quiet, and what to ask."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from bot.records.tracker import Issue
from classifiers.diagnosis import Platform
from classifiers.reading.platforms import ARCHES
from classifiers.reading.vocabulary import SYSTEM_NAMES, SYSTEMS
from classifiers.rules.schema import Strict

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=256)]
Markdown = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
# `a, b` without its brackets, for names that can't hold a comma.
PartedByCommas = BeforeValidator(
    lambda value: list(map(str.strip, value.split(","))) if isinstance(value, str) else value
)


class Ignore(Strict):
    maintainers: bool = Field(
        True,
        description="With `true`, a maintainer's own issue gets its labels, and advice only on "
        "request.",
    )
    authors: Annotated[tuple[Word, ...], PartedByCommas] = Field(
        (), description="Issues that were opened by one of these logins are left alone."
    )
    labels: Annotated[tuple[Word, ...], PartedByCommas] = Field(
        (), description="Issues with one of these labels are left alone."
    )
    titles: tuple[Word, ...] = Field(
        (), description="Issues whose title holds one of these texts are left alone."
    )
    errors: tuple[Word, ...] = Field(
        (), description="Issues whose error holds one of these texts are left alone."
    )

    def covers_error(self, error: str) -> bool:
        return any(text.casefold() in error.casefold() for text in self.errors)

    def covers(self, issue: Issue) -> bool:
        labels, title = set(map(str.casefold, issue.labels)), issue.title.casefold()
        return (
            any(it.removeprefix("@").casefold() == issue.author.casefold() for it in self.authors)
            or any(it.casefold() in labels for it in self.labels)
            or any(it.casefold() in title for it in self.titles)
        )


class LogRequest(Strict):
    enabled: bool = Field(True, description="With `false`, the bot asks for no log.")
    text: Markdown = Field(
        "", description="Your own words, in whole sentences, in place of the built-in request."
    )


def _platform(text: str) -> str:
    words = text.lower().split()
    if not words or not SYSTEMS.union(ARCHES).issuperset(words):
        known = ", ".join([*sorted(SYSTEMS), *ARCHES])
        raise ValueError(f"not a platform; write one or two of {known}")
    return " ".join(words)


class UnsupportedPlatform(Strict):
    platform: Annotated[str, AfterValidator(_platform)] = Field(
        description="A system, a processor or both, such as `windows`, `x86` or `windows arm64`."
    )
    note: Markdown = Field("", description="What the reporter can do instead, in Markdown.")

    @property
    def title(self) -> str:
        return " ".join(SYSTEM_NAMES.get(word, word) for word in self.platform.split())

    def covers(self, platform: Platform) -> bool:
        return {platform.os, platform.distro, platform.arch}.issuperset(self.platform.split())


PlatformOrItsName = Annotated[
    UnsupportedPlatform,
    BeforeValidator(
        lambda value: {"platform": value} if isinstance(value, str) else value,
        json_schema_input_type=str | UnsupportedPlatform,
    ),
]
