"""Real pip, uv and npm, against a registry on the container's own loopback."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import re2

from bot.records.repro import Revision
from bot.repro.containers.engine import connect
from classifiers import diagnose
from tests import engine
from tests.engine import Repository, needs_engine, plan_for, registry, run

pytestmark = needs_engine

IMAGE = "buildmedic-test/installers"
ADDRESS = f"http://127.0.0.1:{registry.PORT}"
WORKS, BREAKS = "def spin(): pass", "def turn(): pass"
RELEASES = [
    ("gear", "1.0", "2021-01-01T00:00:00Z", [], {"gear.py": WORKS}),
    ("gear", "2.0", "2022-03-01T10:00:00Z", [], {"gear.py": BREAKS}),
    ("belt", "1.0", "2021-01-01T00:00:00Z", [], {"belt.py": ""}),
    ("belt", "1.1", "2022-03-01T10:20:00Z", [], {"belt.py": ""}),
    ("@acme/cog", "1.0.0", "2021-01-01T00:00:00.123Z", {}, {"index.js": ""}),
    ("@acme/cog", "1.1.0", "2022-03-01T10:00:00.123Z", {}, {"index.js": "require('teeth')"}),
    (
        "winch",
        "1.0.0",
        "2021-06-01T00:00:00Z",
        {"@acme/cog": "^1"},
        {"index.js": "require('@acme/cog')"},
    ),
]
PROJECT = {
    "pyproject.toml": """[project]
name = "widget"
version = "1"
requires-python = ">=3.8"
dependencies = ["belt"]

[build-system]
requires = ["gear"]
build-backend = "backend"
backend-path = ["."]
""",
    "backend.py": f"""from gear import spin
def build_wheel(folder, *_, **__):
    name = "widget-1-py3-none-any.whl"
    open(folder + "/" + name, "wb").write({registry.wheel("widget", "1", [], {})!r})
    return name
build_editable = build_wheel
""",
}
NO_SPIN = "ImportError: cannot import name 'spin' from 'gear' (/env/site-packages/gear.py)"
NEW_PIP = "PYTHONPATH=/opt/installers/python python3 -m pip"


@pytest.fixture(scope="module", autouse=True)
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installers")
    shutil.copy(Path(engine.__file__).with_name("installers.Dockerfile"), folder / "Dockerfile")
    shutil.copy(shutil.which("node"), folder)
    shutil.copytree(Path(shutil.which("npm")).resolve().parents[1], folder / "npm")
    install = ["install", "-q", "--no-compile", "--target", folder / "python", "pip>=26.2", "uv"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    connect().images.build(path=str(folder), tag=IMAGE, network_mode="none", rm=True)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2021-07-01T00:00:00Z")
    return Repository(tmp_path, PROJECT)


def built(command, project=None, *, error=None, setup=(), good=None, **recipe):
    env = {
        "REGISTRY": Path(registry.__file__).read_text(),
        "PIP_INDEX_URL": f"{ADDRESS}/simple",
        "PIP_BREAK_SYSTEM_PACKAGES": "1",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "UV_DEFAULT_INDEX": f"{ADDRESS}/simple",
        "npm_config_registry": ADDRESS,
        "npm_config_audit": "false",
        "npm_config_update_notifier": "false",
    }
    serve = f'python3 -c "$REGISTRY" {shlex.quote(json.dumps(RELEASES))}'
    recipe |= {"image": IMAGE, "env": env, "setup": (serve, *setup)}
    signature = error and diagnose("Build fails", f"```\n$ {command}\n{error}\n```").signature
    return run(plan_for(command, recipe=recipe, signature=signature, good=good), project)


def test_an_old_pip_gets_its_date_and_the_line_that_is_shown_mends_a_new_one(project):
    outcome, log = built("pip install .", project, error=NO_SPIN)
    found = outcome.release
    assert found, log
    assert (found.name, found.good, found.bad) == ("gear", "1.0", "2.0")
    assert (found.published, found.is_build_dependency) == ("2022-03-01T10:00:00Z", True)
    assert "lists-packages:[" not in log
    line = re2.search("run `(.*)` before", outcome.verified_fix)[1]
    outcome, log = built(f"{NEW_PIP} install .", project, setup=[line])
    assert outcome.attempt.verdict == "builds", log


def test_a_bisect_goes_on_to_the_dates_and_pins_what_a_uv_lock_file_leaves_open(project):
    project.git("tag", "v1")
    head = project.commit({"NEWS": "More"})
    good = Revision(label="v1", candidates=("refs/tags/v1",))
    outcome, log = built("uv sync --locked", project, error=NO_SPIN, setup=["uv lock"], good=good)
    found = outcome.release
    assert found, log
    assert (found.name, found.bad, found.is_build_dependency) == ("gear", "2.0", True)
    assert 'build-constraint-dependencies = ["gear<2.0"]' in outcome.verified_fix
    assert outcome.verified.attempt.commit == head
    assert outcome.notes == ("No commit explains it: `v1` has the same failure.",)


def test_uv_pip_takes_a_date_to_the_minute_and_a_pin_for_builds(project):
    command = "uv venv -q && uv pip install belt ."
    outcome, log = built(command, project, as_of="2022-03-01T10:19:00Z", pins=["gear<2"])
    assert outcome.attempt.verdict == "builds", log
    assert "+ belt==1.0" in log


def test_an_indirect_npm_package_is_named_and_overridden_in_an_empty_folder():
    command = "npm install winch && node -e 'require(\"winch\")'"
    outcome, log = built(command, error="Error: Cannot find module 'teeth'")
    found = outcome.release
    assert found, log
    assert (found.name, found.good, found.bad) == ("@acme/cog", "1.0.0", "1.1.0")
    assert outcome.verified_fix == 'In `package.json`, add `"overrides": {"@acme/cog": "1.0.0"}`.'


def test_an_npm_pin_holds_for_a_direct_and_locked_dependency_in_another_folder():
    setup = ["(mkdir app && cd app && npm install @acme/cog)"]
    command = "cd app && npm ci && node -e 'require(\"@acme/cog\")'"
    outcome, log = built(command, setup=setup, pins=["@acme/cog@1.0.0"])
    assert outcome.attempt.verdict == "builds", log
