"""PyPI, or any index with its "simple" API."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

import re2
import requests
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import InvalidVersion, Version
from pypi_simple import (
    ACCEPT_JSON_PREFERRED,
    PYPI_SIMPLE_ENDPOINT,
    DistributionPackage,
    NoSuchProjectError,
    PyPISimple,
)

from bot.records.packages import Package, Release, Wheel
from bot.records.tracker import timestamp

_NAME = re2.compile(r"[A-Za-z0-9](?:[\w.-]{0,98}[A-Za-z0-9])?")


class PyPI:
    def __init__(self, address: str | None) -> None:
        self.addresses = (address or PYPI_SIMPLE_ENDPOINT, PYPI_SIMPLE_ENDPOINT)

    def spelled(self, name: str) -> str | None:
        return canonicalize_name(name) if _NAME.fullmatch(name) else None

    def fetch(self, name: str, session: requests.Session, seconds: float) -> Package:
        client = PyPISimple(self.addresses[0], session=session, accept=ACCEPT_JSON_PREFERRED)
        try:
            page = client.get_project_page(name, timeout=seconds)
        except NoSuchProjectError:
            return Package(name)
        files: dict[Version, list[DistributionPackage]] = defaultdict(list)
        for file in page.packages:
            with suppress(InvalidVersion):  # installers skip it too
                files[Version(file.version or "")].append(file)
        return Package(name, tuple(_release(version, files[version]) for version in sorted(files)))


def _release(version: Version, files: Sequence[DistributionPackage]) -> Release:
    is_yanked = all(file.is_yanked for file in files)
    sources = (_uploaded(file) for file in files if file.package_type == "sdist")
    return Release(
        str(version),
        uploaded=min(map(_uploaded, files)),
        runs_on=next((file.requires_python for file in files if file.requires_python), ""),
        wheels=tuple(wheel for file in files for wheel in _wheels(file)),
        source_uploaded=min(sources, default=None),
        withdrawn=(files[0].yanked_reason or "") if is_yanked else None,
    )


def _wheels(file: DistributionPackage) -> Iterator[Wheel]:
    with suppress(InvalidWheelFilename):
        for tag in parse_wheel_filename(file.filename)[3]:
            yield Wheel(tag.interpreter, tag.abi, tag.platform, _uploaded(file))


def _uploaded(file: DistributionPackage) -> str:
    return timestamp(file.upload_time) if file.upload_time else ""
