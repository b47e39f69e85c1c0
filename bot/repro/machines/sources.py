"""Where an image's package manager gets its packages, when not where the image says."""

from collections.abc import Iterable

from bot.repro.machines.releases import Release

_LISTS = (
    "/etc/apt/sources.list /etc/apt/sources.list.d/* /etc/yum.repos.d/* /etc/zypp/repos.d/* "
    "/etc/apk/repositories /etc/pacman.d/mirrorlist"
)
# Debian's images name, in comments, the dated archive that they were made from.
FROM_ITS_ARCHIVE = (
    "grep -q '^# deb ' /etc/apt/sources.list "
    "&& sed -i '/^deb /d; s/^# deb /deb /' /etc/apt/sources.list "
    "&& echo 'Acquire::Check-Valid-Until false;' >/etc/apt/apt.conf.d/archive"
)


def from_mirror(release: Release, mirrors: Iterable[str]) -> str | None:
    """A command that puts the operator's address in place of each server's. The paths stay."""
    addresses = dict(mirror.split("=", 1) for mirror in mirrors)
    name = release.distribution
    if not (address := addresses.get(f"{name}:{release.number}") or addresses.get(name)):
        return None
    edits = "/^(mirrorlist|metalink)=/d; s/^# ?baseurl=/baseurl=/; "
    edits += f"s|https?://[^/ ]+|{address.rstrip('/')}|"
    return f"for list in {_LISTS}; do [ ! -f $list ] || sed -Ei '{edits}' $list; done"
