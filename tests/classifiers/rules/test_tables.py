from collections import Counter

import pytest

from classifiers.advice.names import valid_name
from classifiers.diagnosis import Platform
from classifiers.rules.tables import packages
from classifiers.rules.tables.files import table
from classifiers.versions import numbers

INDEXES = [
    ("libraries", "headers", "header"),
    ("libraries", "libraries", "library"),
    ("libraries", "packages", "package"),
    ("programs", "commands", "command"),
]


@pytest.mark.parametrize(("file", "key", "group"), INDEXES)
def test_every_name_leads_to_its_own_entry(file, key, group):
    listed = [
        (n, owner) for owner, entry in table(file).items() for n in entry.get(key, "").split()
    ]
    assert [name for name, uses in Counter(name for name, _ in listed).items() if uses > 1] == []
    for name, owner in listed:
        example = name.replace("*", "x") + ("x.h" if name.endswith("/") else "")
        assert packages.find(example, group).name == owner, name


@pytest.mark.parametrize("file", ["libraries", "programs"])
def test_every_package_is_a_plain_name(file):
    for entry in table(file).values():
        for name in " ".join(entry["install"].values()).split():
            assert valid_name(name) == name


def test_windows_gets_conda_packages_in_a_conda_environment():
    command = packages.install("hdf5.h", "header", Platform("windows"), {"conda"})
    assert command == "`conda install -c conda-forge hdf5`"


def test_ranges_are_in_order():
    for steps in table("versions")["ranges"].values():
        assert list(steps) == sorted(steps, key=numbers)
