"""An npm registry: the operator's, or else the one that this machine's npm would ask."""

import os
import shutil
import subprocess
from datetime import datetime
from functools import cached_property
from typing import Any
from urllib.parse import quote

import re2
import requests
import semantic_version

from bot.records.packages import Package, Release
from bot.records.tracker import timestamp

_NAME = re2.compile(r"(?:@[a-z0-9][a-z0-9._-]{0,99}/)?[A-Za-z0-9][\w.-]{0,99}")
_NPM_SECONDS = 5


class Npm:
    def __init__(self, address: str | None) -> None:
        self._address = address

    @cached_property
    def addresses(self) -> tuple[str, ...]:
        address = self._address or _configured_address()
        return (address,) if address.startswith(("https://", "http://")) else ()

    def spelled(self, name: str) -> str | None:
        return name if _NAME.fullmatch(name) else None

    def fetch(self, name: str, session: requests.Session, seconds: float) -> Package:
        url = f"{self.addresses[0].rstrip('/')}/{quote(name, safe='@')}"
        # The short form of this document has no dates.
        response = session.get(url, headers={"Accept": "application/json"}, timeout=seconds)
        if response.status_code == 404:
            return Package(name)
        response.raise_for_status()
        document = response.json()
        manifests, times = document.get("versions") or {}, document.get("time") or {}
        removed = (times.get("unpublished") or {}).get("versions") or ()
        versions = filter(semantic_version.validate, {*manifests, *times, *removed})
        releases = (
            _release(version, manifests.get(version), times.get(version))
            for version in sorted(versions, key=semantic_version.Version)
        )
        return Package(name, tuple(releases))


def _release(version: str, manifest: dict[str, Any] | None, time: str | None) -> Release:
    uploaded = timestamp(datetime.fromisoformat(time)) if time else ""
    if manifest is None:
        return Release(version, uploaded, is_removed=True)
    engines, deprecated = manifest.get("engines"), manifest.get("deprecated")
    node = engines.get("node") if isinstance(engines, dict) else None  # once it was a list
    return Release(
        version,
        uploaded,
        runs_on=node if isinstance(node, str) else "",
        withdrawn=(deprecated if isinstance(deprecated, str) else "") if deprecated else None,
    )


def _configured_address() -> str:
    if not (npm := shutil.which("npm")):
        return ""
    try:
        # From the root folder, so that no checkout's `.npmrc` chooses whom we ask.
        return subprocess.run(
            [npm, "config", "get", "registry", "--no-update-notifier"],
            cwd=os.sep,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_NPM_SECONDS,
            check=True,
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return ""
