"""The service, the Action, `triage` and `replay` say the same, and replay sees only the past."""

import json
import shutil
import subprocess

import pytest

from tests.reports import MISSING_HEADER

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

GUIDE = "# Widget\n\n## Building\n```\nsudo apt install cmake zlib1g-dev\n```\n"
FILES = {"README.md": GUIDE, "Makefile": "all:\n", "src/inflate.c": "\n\n#include <zlib.h>\n"}


def clone(repo, folder):
    subprocess.run(["git", "clone", "-q", repo.clone_url, folder], check=True)
    return folder


def said(comment):
    """Without the marker, and the footer, which offers commands only where they are read."""
    return comment[comment.index("**") : comment.index("<sub>")]


def last_opening(service):
    payloads = (event.payload for event in reversed(service.github.webhooks.events))
    return next(payload for payload in payloads if payload.get("action") == "opened")


def row_of(result):
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.fixture
def cli(buildmedic, service, monkeypatch, tmp_path):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", service.github.api_url)
    monkeypatch.chdir(tmp_path)
    return buildmedic


def test_all_four_give_one_answer(service, new_repo, cli, monkeypatch, tmp_path):
    repo = new_repo(files=FILES)
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    payload = last_opening(service)
    service.settle()
    by_service, labels = issue.bot_comments[0].body, issue.labels
    assert "sudo apt install cmake zlib1g-dev" in by_service and "inflate.c#L3" in by_service

    source = ("--source", clone(repo, tmp_path / "clone"), "--json")
    triaged = row_of(cli("triage", f"{repo.full_name}#{issue.number}", *source))
    replayed = row_of(cli("replay", repo.full_name, *source))
    assert said(triaged["comment"]) == said(replayed["comment"]) == said(by_service)
    assert triaged["labels"] == replayed["labels"] == labels
    assert triaged["claims"] == replayed["claims"] != []

    with service.github.quietly():
        again = repo.open_issue("reporter", *MISSING_HEADER)
    payload["issue"]["number"] = again.number
    (tmp_path / "event.json").write_text(json.dumps(payload))
    monkeypatch.setenv("GITHUB_TOKEN", service.github.actions_token(repo))
    arguments = ("--event", "issues", "--payload", "event.json", "--workspace", "clone")
    assert cli("action", *arguments).status == 0
    assert said(again.comments[0].body) == said(by_service)
    assert again.labels == labels


def test_the_action_ignores_a_checkout_of_another_repository(
    service, new_repo, cli, monkeypatch, tmp_path
):
    clone(new_repo(files=FILES), tmp_path / "other")
    repo = new_repo()
    repo.open_issue("reporter", *MISSING_HEADER)
    payload = last_opening(service)
    service.settle()
    with service.github.quietly():
        issue = repo.open_issue("reporter", *MISSING_HEADER)
    payload["issue"]["number"] = issue.number
    (tmp_path / "event.json").write_text(json.dumps(payload))
    monkeypatch.setenv("GITHUB_TOKEN", service.github.actions_token(repo))
    cli("action", "--event", "issues", "--payload", "event.json", "--workspace", "other")
    assert "zlib1g-dev" in issue.comments[0].body and "/blob/" not in issue.comments[0].body


def test_nothing_later_than_an_issue_reaches_its_comment(github, buildmedic, monkeypatch, tmp_path):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    monkeypatch.chdir(tmp_path)
    github.budgets["anonymous"] = 1000
    files = FILES | {"README.md": "# Widget\n"}
    repo = github.create_repo(
        "acme/widget", files=files, installed=False, roles={"mae": "maintain"}, at="2024-01-01"
    )
    earlier = repo.open_issue("rae", *MISSING_HEADER, at="2024-01-02T00:00:00Z")
    issue = repo.open_issue("sam", *MISSING_HEADER, at="2024-01-03T00:00:00Z")

    def answers(folder):
        source = ("--source", clone(repo, tmp_path / folder), "--json")
        return (
            row_of(buildmedic("replay", repo.full_name, "--only", issue.number, *source)),
            row_of(buildmedic("triage", f"{repo.full_name}#{issue.number}", *source)),
        )

    then, live_then = answers("before")
    later = "2024-01-04T00:00:00Z"
    earlier.comment("mae", "Install `zlib1g-dev`, and run cmake again.", at=later)
    earlier.comment("rae", "That worked, thanks!", at=later)
    issue.comment("sam", "```\nld: cannot find -lssl\n```", at=later)
    repo.open_issue("kim", *MISSING_HEADER, at=later)
    repo.open_pull("kim", "Fix the build without zlib.h", f"Fixes #{issue.number}", at=later)
    fix = {"README.md": GUIDE, "src/inflate.c": "\n"}
    repo.push("mae", fix, message="Fix the build without zlib.h", at=later)
    repo.tag("v1.0.0")
    now, live_now = answers("after")
    assert now == then
    assert live_now["claims"] != live_then["claims"]


def test_a_source_that_is_no_repository_is_named(buildmedic, tmp_path):
    result = buildmedic("triage", "-", "--source", tmp_path, stdin=b"make: *** Error 1")
    assert result.status == 1 and "is not a git repository" in result.err
