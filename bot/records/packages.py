"""What a registry has published under one name. Times are as in `tracker`, and empty if unknown."""

from dataclasses import dataclass, replace
from typing import Literal

Ecosystem = Literal["pypi", "npm"]


@dataclass(frozen=True, slots=True)
class Wheel:
    """One tag of a wheel's name. A wheel with several counts as several."""

    python: str  # cp312, py3
    abi: str  # cp312, abi3, none
    platform: str  # win_amd64, any
    uploaded: str = ""


@dataclass(frozen=True, slots=True)
class Release:
    version: str  # valid in its ecosystem, so it is safe in a command
    uploaded: str = ""  # its first file
    runs_on: str = ""  # `requires-python`, or the `node` of `engines`; the publisher's text
    wheels: tuple[Wheel, ...] = ()
    source_uploaded: str | None = None  # None without a source archive
    # Yanked or deprecated, with the publisher's reason, which may be empty.
    withdrawn: str | None = None
    is_removed: bool = False  # only its date is left

    @property
    def has_source(self) -> bool:
        return self.source_uploaded is not None

    def as_of(self, moment: str) -> "Release":
        """A yank or a deprecation has no date, and may be the answer to this very report."""
        source = self.source_uploaded
        return replace(
            self,
            wheels=tuple(wheel for wheel in self.wheels if wheel.uploaded <= moment),
            source_uploaded=source if source and source <= moment else None,
            withdrawn=None,
            is_removed=False,
        )


@dataclass(frozen=True)
class Package:
    name: str
    releases: tuple[Release, ...] = ()  # the lowest version first; none if there is no such name

    def as_of(self, moment: str) -> "Package | None":
        """None if the registry gives no dates, as some mirrors don't."""
        if not all(release.uploaded for release in self.releases):
            return None
        known = (release for release in self.releases if release.uploaded <= moment)
        return replace(self, releases=tuple(release.as_of(moment) for release in known))
