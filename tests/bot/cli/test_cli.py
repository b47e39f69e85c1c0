import os
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import typer
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.cli.application import application
from bot.settings import Settings
from bot.settings.builds import BuildSettings
from bot.tasks.commands.table import COMMANDS

ROOT = Path(__file__).parents[3]
DOCS = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))


def every_command(command, name):
    if not hasattr(command, "commands"):
        yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from every_command(inner, f"{name} {word}")


def test_every_command_and_option_has_help_and_docs():
    for name, command in every_command(typer.main.get_command(application()), "buildmedic"):
        assert command.help, name
        assert name in DOCS
        assert all(parameter.help for parameter in command.params), name


def test_every_setting_and_slash_command_has_docs():
    settings = [*Settings.model_fields, *BuildSettings.model_fields]
    names = [f"BUILDMEDIC_{name.upper()}" for name in settings] + [f"/medic {c}" for c in COMMANDS]
    assert [name for name in names if name not in DOCS] == []


def test_help_imports_nothing_heavy():
    probe = "import sys, bot.cli.application as a; a.application(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout
    assert "typer" in loaded.split()
    assert not {"sklearn", "numpy", "dbos", "github", "fastapi", "docker"} & set(loaded.split())


def test_config_check_names_each_mistake(buildmedic, tmp_path):
    path = tmp_path / "buildmedic.yml"
    path.write_text("mode: loud\ncolour: red\n")
    result = buildmedic("config", "check", path)
    assert result.status == 1
    assert "line 1: mode" in result.err
    assert "line 2: unknown key colour" in result.err
    path.write_text("mode: label\n")
    assert buildmedic("config", "check", path).status == 0


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", *arguments]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    return {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}


def test_a_files_triage_imports_nothing_heavy_and_parses_no_yaml():
    imported_by("bot.derive")
    loaded = imported_by("bot.cli", "triage", "examples/issues/missing-header.md")
    assert "classifiers.pipeline" in loaded
    heavy = {"dbos", "docker", "fastapi", "github", "httpx", "requests", "scipy", "sklearn"}
    assert loaded & {*heavy, "sqlite3", "yaml"} == set()


def test_the_build_requires_all_that_it_imports():
    def names(requirements):
        return {canonicalize_name(Requirement(each).name) for each in requirements}

    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text())
    owners = packages_distributions()
    used = names(name for module in imported_by("bot.derive") for name in owners.get(module, ()))
    needed = used & names(pyproject["project"]["dependencies"])
    assert {"numpy"} <= needed <= names(pyproject["build-system"]["requires"])


def test_an_ascii_locale_gets_the_diagnosis_too():
    command = [sys.executable, "-m", "bot.cli", "triage", "examples/issues/missing-header.md"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run(command, cwd=ROOT, env=ascii_only, capture_output=True, check=True)
    assert b"openssl-devel" in run.stdout
