"""The version of a compiler or library: the one that is stated, or else the distribution's own."""

from collections.abc import Mapping
from dataclasses import dataclass

from classifiers.advice.situation import Situation
from classifiers.rules.tables.files import table
from classifiers.versions import same_release


@dataclass(frozen=True)
class Present:
    version: str
    shipped_by: str | None = None  # where only the distribution's release implies it

    def in_words(self, name: str) -> str:
        said = f"{name} {self.version}"
        return f"{self.shipped_by} comes with {said}" if self.shipped_by else f"This is {said}"


def present(tool: str, situation: Situation) -> Present | None:
    if version := situation.version_of(tool):
        return Present(version)
    is_stated = any(version.name == tool for version in situation.versions)
    is_foreign = situation.target or not situation.tools.isdisjoint({"conda", "nix", "vcpkg"})
    shipped = None if is_stated or is_foreign else release_of(situation).get(tool)
    return Present(shipped, situation.facts.get("host")) if shipped else None


def release_of(situation: Situation) -> Mapping[str, str]:
    """What the table knows of the host's release."""
    distro = situation.host.distro or ""
    version = situation.version_of(distro) or (distro == "rhel" and situation.version_of("centos"))
    releases = table("distributions").get(distro, {}) if version else {}
    return next((has for name, has in releases.items() if same_release(name, str(version))), {})
