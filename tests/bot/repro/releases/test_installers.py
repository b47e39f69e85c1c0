import tomllib
from pathlib import Path

import pytest

from bot.errors import Obstacle
from bot.records.repro import Recipe
from bot.repro.releases.inside import python as inside
from bot.repro.releases.installers import installer_of, with_releases


def recipe(command, **fields):
    return Recipe(name="default", command=command, **fields)


@pytest.mark.parametrize(
    ("command", "installer"),
    [
        ("python3.11 -m pip install .", "pip"),
        ("python -m build --wheel", "pip"),
        ("pip install uv && uv sync", "uv"),
        ("cd web && CI=1 npm ci", "npm"),
        ("python setup.py build", None),
        ("yarn install", None),
    ],
)
def test_the_installer_is_read_from_the_command(command, installer):
    assert installer_of(recipe(command)) == installer


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("pip install .", {"pins": ["gear<2; touch x"]}),
        ("pip install .", {"pins": ["gear<2\n--index-url=http://other.example"]}),
        ("pip install .", {"pins": ["gear @ https://other.example/gear.whl"]}),
        ("pip install .", {"pins": ["gear@1.0.0"]}),
        ("pip install .", {"pins": ["gear<2"] * 11}),
        ("pip install .", {"as_of": "2021-01-01; touch x"}),
        ("npm install", {"pins": ["gear@npm:other@1"]}),
        ("npm install", {"pins": ["gear<2"]}),
        ("npm install -g winch", {"pins": ["gear@1.0.0"]}),
        ("make", {"pins": ["gear<2"]}),
    ],
)
def test_what_is_no_pin_or_would_not_hold_is_refused(command, fields):
    with pytest.raises(Obstacle):
        with_releases(recipe(command, **fields))


def test_the_command_stays_and_a_second_call_changes_nothing():
    plain = recipe("uv sync", setup=["true"])
    dated = with_releases(recipe("uv sync", setup=["true"], as_of="2021-01-01", pins=["gear<2"]))
    assert (dated.command, dated.setup[0]) == ("uv sync", "true")
    assert "export UV_EXCLUDE_NEWER=2021-01-01T23:59:59Z" in dated.setup
    assert (with_releases(dated), with_releases(plain)) == (dated, plain)


@pytest.mark.parametrize(
    ("date", "offered"),
    [
        ("2022-03-01T11:00:00", ["1", "2"]),
        ("2022-03-09T00:00:00", ["1"]),
        ("2020-01-01T00:00:00", []),
    ],
)
def test_a_yanked_release_stands_only_while_it_is_new(date, offered):
    files = [
        {"version": "1", "time": "2021-01-01T00:00:00", "yanked": False},
        {"version": "2", "time": "2022-03-01T10:00:00", "yanked": "Broken"},
    ]
    assert [file["version"] for file in inside.as_of(files, date) if not file["yanked"]] == offered


@pytest.mark.parametrize(
    ("table", "had"),
    [
        ("[tool.uv.sources]\n", []),
        ("[tool.uv]  # ours\npackage = false\n", []),
        ('[tool.uv]\nbuild-constraint-dependencies = [\n  "belt<3",\n]\n', ["belt<3"]),
    ],
)
def test_pins_join_what_pyproject_has(table, had, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pyproject.toml").write_text(f'[project]\nname = "widget"\n{table}')
    inside.constrain("gear<2")
    settings = tomllib.loads((tmp_path / "pyproject.toml").read_text())["tool"]["uv"]
    assert settings["constraint-dependencies"] == ["gear<2"]
    assert settings["build-constraint-dependencies"] == ["gear<2", *had]


def test_a_package_is_seen_however_it_was_installed():
    names = (
        "Big_Gear-2.0.1-py3.11.egg-info",
        "belt-1.0.dist-info",
        "cog-3-py3-none-any.whl",
        "a-1",
    )
    found = inside.packages_at(map(Path, names))
    assert found == {("big-gear", "2.0.1"), ("belt", "1.0"), ("cog", "3")}
