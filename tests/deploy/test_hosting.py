"""The quick checks of deploy/. drill.py builds the image and runs it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.service import clean_environment

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
# Like pyenv's, where the pinned Python isn't installed. Its pip does nothing.
SHIM = """#!/bin/sh
[ ! -e .python-version ] || exit 127
[ "$2" != venv ] || { mkdir -p "$3/bin" && ln -s /bin/true "$3/bin/pip"; }
"""
needs_compose = pytest.mark.skipif(
    not shutil.which("docker-compose"), reason="needs docker-compose on PATH"
)


def services(folder, settings=None):
    deploy = shutil.copytree(ROOT / "deploy", folder / "deploy", ignore=lambda *_: [".env"])
    if settings:
        (deploy / ".env").write_text(settings)
    command = ["docker-compose", "config", "--format", "json"]
    result = subprocess.run(command, cwd=deploy, env=clean_environment(), capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    return json.loads(result.stdout)["services"]


@needs_compose
def test_compose_needs_no_settings_and_opens_only_a_local_port(tmp_path):
    (service,) = services(tmp_path).values()
    assert [port["host_ip"] for port in service["ports"]] == ["127.0.0.1"]


@needs_compose
def test_no_container_has_both_the_apps_key_and_the_engine(tmp_path):
    example = (ROOT / "deploy/env.example").read_text().replace("PASSWORD=", "PASSWORD=pw")
    found = services(tmp_path, example + "BUILDMEDIC_PRIVATE_KEY=the-key\n")
    assert found.keys() == {"service", "builder", "proxy", "postgres"}

    def holding(text):
        return {name for name, service in found.items() if text in json.dumps(service)}

    assert holding("the-key") == holding('"source": "data"') == {"service"}
    assert holding('docker.sock", "target') == {"builder"}
    assert holding("postgresql://buildmedic:pw@postgres/") == {"service", "builder"}


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    text = (ROOT / "deploy/buildmedic.service").read_text()
    (unit := tmp_path / "buildmedic.service").write_text(
        text.replace("/opt/buildmedic/bin", str(BIN))
    )
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0
    assert "buildmedic.service" not in result.stderr  # an unknown key is only a warning


@pytest.mark.skipif(os.geteuid() or not shutil.which("setpriv"), reason="needs root and setpriv")
def test_the_images_command_takes_over_a_volume_of_roots_and_gives_up_root():
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (volume := folder / "data").mkdir(mode=0o700)
        (volume / "store").touch(mode=0o600)
        script = (ROOT / "deploy/entrypoint.sh").read_text()
        (folder / "entry").write_text(script.replace("/opt/buildmedic/bin/buildmedic", "/bin/sh"))
        command = ["sh", folder / "entry", "-ec", "cd; touch store new; id -u; id -G"]
        environment = {"PATH": os.environ["PATH"], "BUILDMEDIC_HOME": volume}
        for start in ({"extra_groups": [0, 999]}, {"user": 10001, "group": 10001}):
            options = {"extra_groups": [999], "env": environment | {"HOME": volume}} | start
            said = subprocess.check_output(command, cwd=folder, text=True, **options)
            assert said == "10001\n10001 999\n"


def test_hosts_get_the_actions_python_and_make_keeps_the_users_own(tmp_path):
    pinned = (ROOT / ".python-version").read_text().strip()
    assert f'python-version: "{pinned}"' in (ROOT / "action.yml").read_text()
    (clone := tmp_path / "a clone").mkdir()
    for name in ("Makefile", ".python-version", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, clone)
    (shim := tmp_path / "python3").write_text(SHIM)
    shim.chmod(0o755)
    make = ["make", ".venv/installed", f"PYTHON={shim}"]
    subprocess.run(make, cwd=clone, check=True, capture_output=True)
    assert (clone / ".venv/installed").exists()
