"""What the tests in real containers share. `start.sh` provides the engine and the images."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from uuid import uuid4

import pytest

from bot.records.repro import Plan, Recipe
from bot.repro.containers.engine import RUN_LABEL, connect
from bot.repro.runner import carry_out
from bot.repro.sources.source import Origin
from bot.settings.builds import BuildSettings
from tests.service import ALLOWED_IMAGES

IMAGE = "buildmedic-test/base"
PROXY_IMAGE = "buildmedic-test/proxy"
TOOLS_IMAGE = "buildmedic-test/tools"
SMALL = {
    "build_memory_mb": 512,
    "build_disk_mb": 64,
    "build_processes": 128,
    "build_minutes": 3,
    "allowed_images": ALLOWED_IMAGES,
}

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
needs_engine = pytest.mark.skipif(
    not os.environ.get("DOCKER_HOST"),
    reason="needs a container engine: export DOCKER_HOST=$(tests/engine/start.sh)",
)


class Repository:
    """A git repository in a folder."""

    def __init__(self, folder: Path, files=None):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.git("init", "--quiet", "--initial-branch=main")
        self.first = self.commit(files or {"README": "widget\n"})

    def git(self, *arguments):
        settings = ("user.name=Test", "user.email=test@localhost", "protocol.file.allow=always")
        options = [part for setting in settings for part in ("-c", setting)]
        command = ["git", *options, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, text=True).strip()

    def commit(self, files, message="Change"):
        for name, text in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        self.git("add", "--all", "--force")
        self.git("commit", "--quiet", "--allow-empty", "--message", message)
        return self.git("rev-parse", "HEAD")


def plan_for(command, *, recipe=None, **plan):
    fields = {"name": "default", "image": IMAGE, "command": command} | (recipe or {})
    return Plan(recipe=Recipe(**fields), **plan)


def run(plan, repository=None, *, cancelled=lambda: False, **settings):
    """The outcome and the log, within small limits. Without a repository the folder is empty."""
    if repository is None:
        plan = plan.model_copy(update={"recipe": plan.recipe.model_copy(update={"source": False})})
    origin = Origin(str(repository.folder) if repository else "/nonexistent")
    name = uuid4().hex[:16]
    try:
        return carry_out(plan, origin, BuildSettings(**SMALL | settings), name, cancelled=cancelled)
    finally:
        assert containers_of(name) == []


def containers_of(run_id):
    filters = {"label": f"{RUN_LABEL}={run_id}"}
    return [container["Id"] for container in connect().api.containers(all=True, filters=filters)]


def wait_until(condition, seconds=90):
    ends = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < ends, "timed out"
        time.sleep(0.1)
    return value
