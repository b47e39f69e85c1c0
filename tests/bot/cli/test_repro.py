import json
import subprocess

import pytest

from bot.records.repro import Attempt
from bot.render.repro import repeat_commands
from classifiers import diagnose
from tests.engine import Repository, needs_engine, needs_git, plan_for
from tests.engine.widget import BROKEN, CONFIG, FIXED, ON_WINDOWS, REPORT
from tests.service import BUILDMEDIC

pytestmark = needs_git


@pytest.fixture
def project(tmp_path):
    (tmp_path / "report.md").write_text(REPORT)
    (tmp_path / "config.yml").write_text(CONFIG)
    return Repository(tmp_path / "widget.git", BROKEN)


def buildmedic(project, command, *options, answer=""):
    arguments = [*BUILDMEDIC, command, "report.md", "--source", project.folder, *options]
    return subprocess.run(
        arguments, cwd=project.folder.parent, input=answer, capture_output=True, text=True
    )


@needs_engine
def test_json_holds_the_verdict_and_stdout_nothing_else(project, tmp_path):
    done = buildmedic(project, "repro", "--config", "config.yml", "--yes", "--json", "--log", "log")
    row = json.loads(done.stdout)
    assert "uncommitted" not in done.stderr
    assert (done.returncode, row["verdict"], row["commit"]) == (0, "reproduced", project.first)
    assert row["signature"] == diagnose("", REPORT).cause.signature
    assert "zlib1g-dev" in row["verified_fix"]
    assert "fatal error: zlib.h" in (tmp_path / "log").read_text()


@needs_engine
def test_it_asks_first_and_reads_the_sources_own_config(project):
    project.commit(FIXED | {".github/buildmedic.yml": CONFIG})
    (project.folder / "main.c").write_text("not committed")
    declined = buildmedic(project, "repro")
    assert "uncommitted changes" in declined.stderr
    assert (declined.returncode, declined.stdout) == (1, "")
    assert "buildmedic-test/base" in declined.stderr and "nothing was run" in declined.stderr
    assert (
        "Already fixed on the default branch" in buildmedic(project, "repro", answer="y\n").stdout
    )


@needs_engine
def test_bisect(project):
    good, bad = project.commit(FIXED), project.commit(BROKEN)
    project.commit({})
    done = buildmedic(project, "bisect", "--config", "config.yml", "--good", good, "-y", "--json")
    assert json.loads(done.stdout)["first_bad"] == bad


@needs_engine
def test_the_commands_in_the_comment_repeat_the_build(project, tmp_path):
    recipe = plan_for('echo "$NOTE" && make', recipe={"env": {"NOTE": "it's $HOME"}}).recipe
    attempt = Attempt(verdict="reproduced", commit=project.first, recipe=recipe)
    project.commit(FIXED)
    script = repeat_commands(attempt, str(tmp_path / "widget"))
    script = script.replace("docker run", "docker run --network none")
    done = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "it's $HOME" in done.stdout
    assert "fatal error: zlib.h" in done.stderr


def test_an_unsupported_report_needs_no_engine(project, tmp_path):
    (tmp_path / "report.md").write_text(ON_WINDOWS)
    row = json.loads(buildmedic(project, "repro", "--yes", "--json").stdout)
    assert (row["verdict"], row["commit"], row["verified_fix"]) == ("unsupported", None, None)
    assert "Windows" in row["reason"]


def test_a_plan_needs_no_engine_and_a_file_may_hold_many_reports(project, tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    row = json.loads(buildmedic(project, "repro", "--plan", "--json").stdout)
    assert (row["commit"], row["image"], row["command"]) == (project.first, "ubuntu:22.04", "make")
    assert (row["compiler"], row["env"], row["without"]) == ("gcc 11", {}, ["zlib.h"])
    assert "g++" in row["packages"] and "1.2.0" in row["differences"][0]
    assert "ubuntu:22.04" in buildmedic(project, "repro", "--plan").stdout

    rows = [{"id": 7, "body": REPORT}, {"id": 8, "body": ON_WINDOWS}]
    (tmp_path / "many.jsonl").write_text("\n".join(map(json.dumps, rows)))
    arguments = [*BUILDMEDIC, "repro", "many.jsonl", "--source", project.folder, "--plan", "--json"]
    lines = subprocess.check_output(arguments, cwd=tmp_path, text=True).splitlines()
    found = [(row["id"], row.get("verdict")) for row in map(json.loads, lines)]
    assert found == [(7, None), (8, "unsupported")]


def test_without_an_engine_it_says_what_to_set_up(project, tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    done = buildmedic(project, "repro", "--yes", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "inconclusive")
    assert "DOCKER_HOST" in done.stderr


@pytest.mark.parametrize(
    ("options", "variables", "message"),
    [
        (["--source", "nowhere"], {}, "neither a folder nor an http(s) URL"),
        (["--tool", "gcc"], {}, "not a version of `gcc`"),
        (["--date", "last week"], {}, "--date should be a time"),
        (["--config", "report.md"], {}, "report.md"),
        ([], {"BUILDMEDIC_BUILD_CPUS": "many"}, "BUILDMEDIC_BUILD_CPUS"),
    ],
)
def test_bad_input_gets_one_clear_line(project, monkeypatch, options, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    done = buildmedic(project, "repro", "--yes", *options)
    assert done.returncode == 1
    assert message in done.stderr and "Traceback" not in done.stderr
