"""One distribution's names for the packages of another."""

from collections.abc import Iterable
from functools import cache

from bot.records.package_managers import Manager
from classifiers.rules.tables.files import table

_MANAGERS = ("apt", "dnf", "zypper", "apk", "pacman")


def translated(packages: Iterable[str], manager: Manager) -> tuple[str, ...]:
    """A name that the tables don't know stays as it is."""
    known = _dictionary(manager.name)
    return tuple(dict.fromkeys(ours for name in packages for ours in known.get(name, [name])))


def is_known(package: str, manager: Manager) -> bool:
    return package in _dictionary(manager.name)


@cache
def _dictionary(manager: str) -> dict[str, list[str]]:
    rows = [row["install"] for name in ("libraries", "programs") for row in table(name).values()]
    rows = [row for row in rows if manager in row]
    known = {name: [name] for row in rows for name in row[manager].split()}
    for other in _MANAGERS:
        for row in rows:
            for name in row.get(other, "").split():
                # Arch's `curl` holds the headers too, but in Debian that is another package.
                if other == "apt" or name.endswith("-devel") or (other == "apk" and "-dev" in name):
                    known.setdefault(name, row[manager].split())
    return known
