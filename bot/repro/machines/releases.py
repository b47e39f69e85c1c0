"""The table of distributions' releases."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from bot.records.package_managers import Manager, manager_of


@dataclass(frozen=True)
class Release:
    distribution: str
    number: str
    image: str
    year: float | None  # None for a rolling release
    code_name: str | None
    is_interim: bool
    own: Mapping[str, str]  # the version that it comes with, of each tool and library
    further: Mapping[str, list[str]]  # the other versions among its packages

    @property
    def system(self) -> str:
        return f"{self.distribution} {self.number}"

    @property
    def manager(self) -> Manager:
        return manager_of(self.system)

    @property
    def runs_conda(self) -> bool:
        """conda-forge's programs need glibc."""
        return self.distribution != "alpine"

    def packaged(self, name: str) -> list[str]:
        return [self.own[name], *self.further.get(name, ())] if name in self.own else []


def year_of(date: str) -> float:
    """2018-07-01 is 2018.5."""
    return int(date[:4]) + (int(date[5:7]) - 1) / 12 + (int(date[8:10] or 1) - 1) / 365


def read_table(name: str) -> Any:
    """Every value is text, so that version 3.10 doesn't become 3.1."""
    return yaml.load(files(__package__).joinpath(name).read_text(), yaml.BaseLoader)


@cache
def releases() -> dict[str, Release]:
    """By their `system`."""
    rows = (
        _release(distribution, number, row)
        for distribution, numbered in read_table("releases.yml").items()
        for number, row in numbered.items()
    )
    return {release.system: release for release in rows}


def releases_of(*distributions: str) -> list[Release]:
    return [release for release in releases().values() if release.distribution in distributions]


def release_in(image: str) -> Release | None:
    """That of an image such as `ubuntu:20.04`, `debian:buster-slim` or `node:16-bullseye`."""
    name, _, tag = image.partition("@")[0].rpartition("/")[2].partition(":")
    words = tag.split("-")
    for release in releases().values():
        is_named = name in (release.distribution, release.image.partition(":")[0])
        if (is_named and release.number in words) or release.code_name in words:
            return release
    return None


def _release(distribution: str, number: str, row: dict[str, str]) -> Release:
    return Release(
        distribution,
        number,
        image=row.pop("image", f"{distribution}:{number}"),
        year=year_of(row.pop("date")) if "date" in row else None,
        code_name=row.pop("name", None),
        is_interim=bool(row.pop("interim", None)),
        further={name: row.pop(f"{name}s", "").split() for name in ("gcc", "clang")},
        own=row,
    )
