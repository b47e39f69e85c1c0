"""action.yml and the example workflow. tests/bot/cli/test_action.py tests their command."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml

from tests.reports import MISSING_HEADER
from tests.service import clean_environment

ROOT = Path(__file__).parents[2]
WORKFLOW = (ROOT / "examples/workflow.yml").read_text()
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = ACTION["runs"]["steps"]
_, INSTALL, TRIAGE = STEPS


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_actionlint_accepts_the_workflow_and_the_actions_steps(tmp_path):
    """It reads an action only where a workflow uses it, and scripts only in a workflow."""
    workflows = tmp_path / ".github/workflows"
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    (workflows / "example.yml").write_text(WORKFLOW)
    (workflows / "local.yml").write_text(WORKFLOW.replace("OWNER/buildmedic@main", "./"))
    trigger = {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}}
    inlined = {"on": trigger, "jobs": {"action": {"runs-on": "ubuntu-latest", "steps": STEPS}}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(inlined))
    result = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_workflow_hears_of_whatever_can_take_a_quote_back():
    workflow = yaml.safe_load(WORKFLOW)
    assert "deleted" in workflow[True]["issue_comment"]["types"]  # YAML reads `on` as true
    assert "sender" not in workflow["jobs"]["triage"]["if"]


def test_no_expression_reaches_a_shell():
    assert [step for step in STEPS if "${{" in step.get("run", "")] == []


def test_both_steps_let_python_find_its_library(tmp_path):
    """setup-python's builds need that wherever the tool cache has another path than GitHub's."""
    python = tmp_path / "tools/bin/python"
    for program in (python, tmp_path / "buildmedic/bin/python"):
        program.parent.mkdir(parents=True)
        program.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH"\nexit 1\n')
        program.chmod(0o755)
    environment = clean_environment() | {"PYTHON": str(python), "RUNNER_TEMP": str(tmp_path)}
    for step in (INSTALL, TRIAGE):
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert result.stdout.strip().split(":")[0] == str(tmp_path / "tools/lib")
        assert step["env"]["PYTHON"] == "${{ steps.python.outputs.python-path }}"


def install(folder, **environment):
    (folder / "requirements.txt").write_text("widget==1\nscipy==1\n")
    environment |= {"PATH": os.environ["PATH"], "RUNNER_TEMP": str(folder)}
    command = ["bash", "-eo", "pipefail", "-c", INSTALL["run"]]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def test_the_packages_come_from_where_pips_settings_say(tmp_path):
    (index := tmp_path / "mirror/widget").mkdir(parents=True)
    (index / "index.html").write_text('<!doctype html><a href="widget-1-py3-none-any.whl">1</a>')
    with zipfile.ZipFile(index / "widget-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("widget.py", "")
        wheel.writestr("widget-1.dist-info/METADATA", "Name: widget\nVersion: 1\n")
        wheel.writestr("widget-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("widget-1.dist-info/RECORD", "")
    mirror = index.parent.as_uri()
    install(tmp_path, PYTHON=sys.executable, PIP_CONFIG_FILE=os.devnull, PIP_INDEX_URL=mirror)
    assert list(tmp_path.glob("buildmedic/lib/*/site-packages/widget.py"))


@pytest.mark.parametrize(
    ("setting", "by_uv"), [("global.break-system-packages", True), ("global.cert", False)]
)
def test_uv_installs_only_where_pip_has_no_source_of_its_own(tmp_path, setting, by_uv):
    for path, text in (("python", f"echo {setting}=index"), ("uv/bin/uv", "echo uv ran")):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / path).chmod(0o755)
    (tmp_path / "buildmedic").mkdir()
    assert ("uv ran" in install(tmp_path, PYTHON=str(tmp_path / "python"))) == by_uv


def test_the_step_answers_with_the_examples_permissions_and_the_packages_installed(
    github, tmp_path
):
    repo = github.create_repo(private=True, files={"src/inflate.c": "\n\n#include <zlib.h>\n"})
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    (tmp_path / "event.json").write_bytes(github.webhooks.events[-1].json)
    (tmp_path / "buildmedic").symlink_to(sys.prefix)
    permissions = yaml.safe_load(WORKFLOW)["permissions"] | {"metadata": "read"}
    expressions = {f"${{{{ inputs.{name} }}}}": "" for name in ACTION["inputs"]} | {
        "${{ inputs.token }}": github.actions_token(repo, permissions),
        "${{ github.api_url }}": github.api_url,
        "${{ github.server_url }}": github.web_url,
        "${{ steps.python.outputs.python-path }}": sys.executable,
    }
    environment = clean_environment() | {k: expressions[v] for k, v in TRIAGE["env"].items()}
    environment |= {
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
        "PYTHONPROFILEIMPORTTIME": "1",
    }
    command = ["bash", "-eo", "pipefail", "-c", TRIAGE["run"]]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr[-2000:]
    assert "/src/inflate.c#L3" in issue.bot_comments[0].body
    assert 403 not in {request.status for request in github.requests}
    left_out = re.compile(re.search(r"grep -Eiv '(.*?)'", INSTALL["run"])[1], re.I)
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    used = [
        name for m, names in packages_distributions().items() if m in imported for name in names
    ]
    assert "numpy" in used
    assert [name for name in used if left_out.match(f"{name}==")] == []
