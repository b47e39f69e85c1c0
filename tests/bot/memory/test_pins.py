import pytest

from bot.memory import pins
from classifiers.diagnosis import Diagnosis, Version

PYPROJECT = '[project]\nrequires-python = ">=3.9.2, <3.13, !=3.10.1"'
PACKAGE = '{"engines": {"node": "^18.17 || >= 20.5.0"}}'
CMAKE = "# cmake_minimum_required(VERSION 2.8)\ncmake_minimum_required(VERSION 3.16...3.28)"


def conflicts(path, text, tool, *versions):
    environment = tuple(Version(tool, version, "prose") for version in versions)
    return pins.mismatches(pins.read(path, text), Diagnosis(True, environment=environment))


@pytest.mark.parametrize(
    ("path", "text", "tool", "allowed", "excluded"),
    [
        (".bazelversion", "6.5.0\n# why", "bazel", ["6.5.0", "6.5", "6"], ["7.0.0", "6.5.1"]),
        (".bazelversion", "7.x", "bazel", ["7.4.1"], ["6.5.0"]),
        ("pyproject.toml", PYPROJECT, "python", ["3.9", "3.10", "3"], ["3.9.1", "3.13", "2.7"]),
        ("setup.py", 'setup(python_requires=">=3.8", x=1)', "python", ["3.12.0rc1"], ["3.7.9"]),
        ("package.json", PACKAGE, "node", ["18", "18.19.0", "22.1.0"], ["16.20.2", "19", "20.4"]),
        ("rust-toolchain", "1.75\n", "rust", ["1.75.0"], ["1.74.1"]),
        ("rust-toolchain.toml", '[toolchain]\nchannel = "1.80.1"', "rust", ["1.80"], ["1.81.0"]),
        ("Cargo.toml", '[workspace.package]\nrust-version = "1.70"', "rust", ["1.80"], ["1.9"]),
        ("CMakeLists.txt", CMAKE, "cmake", ["3.16.3", "3", "4.0.1"], ["3.5.1", "3.10"]),
        ("go.mod", "module a\n\ngo 1.22.3\n", "go", ["1.22", "1.23.0"], ["1.21.9"]),
    ],
)
def test_only_a_version_that_is_surely_outside_conflicts(path, text, tool, allowed, excluded):
    assert [v for v in allowed + excluded if conflicts(path, text, tool, v)] == excluded


def test_a_report_that_also_tried_the_right_version_has_no_conflict():
    assert conflicts(".bazelversion", "6.5.0", "bazel", "7.0.0", "6.5.0") == ()


@pytest.mark.parametrize(
    ("path", "text", "tool"),
    [
        ("rust-toolchain", "nightly-2024-01-01", "rust"),
        (".bazelversion", "latest", "bazel"),
        ("package.json", '{"engines": ["node"]}', "node"),
        ("package.json", '{"engines": {"node": "a recent one"}}', "node"),
        ("package.json", "[" * 5000, "node"),
        ("pyproject.toml", "[project", "python"),
        ("pyproject.toml", '[project]\nrequires-python = "three"', "python"),
    ],
    ids=lambda value: value[:20],
)
def test_a_pin_that_names_no_version_allows_all(path, text, tool):
    assert conflicts(path, text, tool, "1.2.3") == ()
