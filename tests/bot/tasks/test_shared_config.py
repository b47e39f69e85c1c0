"""An owner's shared config, `_extends`, and the issue about a config's mistakes."""

import json
import subprocess

import pytest

from bot.tasks.repo_config import stored_config
from tests.inline import InlineService
from tests.reports import MISSING_HEADER

PATH = ".github/buildmedic.yml"
LABELS = ["build: missing-dependency"]
SILENT, LABELLED, ANSWERED = (0, []), (0, LABELS), (1, LABELS)
SECRET = "nightjar"


def answered(inline, repo):
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    inline.settle()
    return issue


def outcome(inline, repo):
    issue = answered(inline, repo)
    return len(issue.bot_comments), issue.labels


def complaints(repo, state="open"):
    return [it for it in repo.issues.values() if it.author.type == "Bot" and it.state == state]


def said_in(repo):
    posts = (post.body for it in repo.issues.values() for post in (it, *it.bot_comments))
    return "\n".join([*posts, *repo.labels, *(it.title for it in repo.issues.values())])


@pytest.fixture
def base(github, inline):
    def base(config, name="acme/.github", path=PATH, **options):
        repo = github.create_repo(name, files={path: config}, **options)
        inline.settle()
        return repo

    return base


@pytest.fixture
def push(inline):
    def push(repo, config, path=PATH):
        repo.push("maintainer", {path: config})
        inline.settle()

    return push


@pytest.mark.parametrize("options", [{}, {"installed": False}, {"private": True}], ids=str)
def test_the_owners_config_holds_until_a_repository_has_one(inline, widget, base, push, options):
    base("mode: dry-run", **options)
    assert outcome(inline, widget) == SILENT
    push(widget, "")
    assert outcome(inline, widget) == ANSWERED


def test_a_config_builds_on_its_bases(inline, widget, base, push):
    rule = "rules: [{id: z, kind: network, match: 'zlib.h: No', title: %s}]\n"
    base("mode: dry-run\nlabels: {prefix: far/}\nignore: {authors: [a]}\n" + rule % "Far")
    base("_extends: .github\nlabels: {needs_info: x}\nfooter: Bye.", "acme/configs", "ci/medic.yml")
    own = "_extends: acme/configs:ci/medic.yml\nmode: comment\nignore: {authors: [b]}\n"
    push(widget, own + rule % "Near")
    ignored = [widget.open_issue(author, *MISSING_HEADER) for author in "ab"]
    issue = answered(inline, widget)
    assert "**Near**" in issue.bot_comments[0].body and "Bye." in issue.bot_comments[0].body
    assert issue.labels == ["far/network"] and not any(it.labels for it in ignored)


def test_the_operators_default_mode_yields_to_any_config_that_names_one(github, base, push):
    inline, repo = InlineService(github, default_mode="dry-run"), github.create_repo()
    assert outcome(inline, repo) == SILENT
    repo.push("maintainer", {PATH: "threshold: 0.5"})
    assert outcome(inline, repo) == SILENT
    repo.push("maintainer", {PATH: "mode: comment"})
    assert outcome(inline, repo) == ANSWERED


def test_a_base_that_cant_be_used_means_silence(inline, widget, base, push):
    base("mode: comment", installed=False)
    base("mode: comment", "acme/hidden", private=True, installed=False)
    base("mode: comment", "rival/configs", installed=False)
    for reference, reason in [
        (".github:other.yml", "can't be found"),
        ("hidden", "can't be found"),
        ("rival/configs", "belongs to another owner"),
        ("widget", "leads in a circle"),
    ]:
        push(widget, f"threshold: 0.5\n_extends: {reference}")
        assert outcome(inline, widget) == SILENT
        (complaint,) = complaints(widget)
        assert f"line 2: _extends: {reference} {reason}" in complaint.body
    assert inline.given_up() == []


def test_a_missing_base_is_taken_up_when_it_comes(inline, widget, base, push):
    push(widget, "_extends: configs")
    base("mode: label", "acme/configs")
    assert (complaints(widget), len(complaints(widget, "closed"))) == ([], 1)
    assert outcome(inline, widget) == LABELLED


def test_no_fault_of_the_shared_config_turns_dry_run_into_comments(github, inline, widget, base):
    with github.quietly():
        shared = base("mode: dry-run", private=True)
    inline.do("sweep")
    for path, status, times in [
        (r"/\.github$", 404, None),  # before it was ever read
        (r"/\.github/contents/", 403, None),
        (r"/\.github/contents/", 404, 3),
        (r"/\.github$", 404, None),
        (r"/\.github/contents/", 403, None),
    ]:
        github.faults.fail("GET", path, status, times=times)
        assert outcome(inline, widget) == SILENT, (path, status)
        github.faults.clear()
    shared.uninstall()
    assert outcome(inline, widget) == SILENT


def test_a_copy_of_a_base_serves_until_a_push_outdates_it(github, inline, widget, base, push):
    shared = base("mode: label")
    for status in (403, 404):
        push(shared, "mode: label")
        push(shared, f"mode: comment # {status}")
        github.faults.fail("GET", r"/\.github/contents/", status, times=None)
        assert outcome(inline, widget) == ANSWERED
        push(shared, "mode: dry-run")
        assert outcome(inline, widget) == SILENT
        github.faults.clear()


def test_a_broken_shared_config_is_reported_only_where_it_is(inline, widget, base, push):
    shared = base("mode: label")
    push(shared, "mode: comment\nthreshhold: 1")
    assert outcome(inline, widget) == LABELLED
    assert (len(complaints(shared)), complaints(widget)) == (1, [])
    push(shared, None)
    assert outcome(inline, widget) == ANSWERED and complaints(shared) == []


def test_a_broken_base_without_the_app_is_reported_to_its_dependant(inline, widget, base):
    base("mode: comment\nthreshhold: 1", installed=False)
    assert outcome(inline, widget) == SILENT
    (complaint,) = complaints(widget)
    assert f"acme/.github:{PATH}" in complaint.title and "line 2: unknown key" in complaint.body


def test_a_push_to_a_base_reaches_its_dependants(github, inline, widget, base, push):
    shared, other = base("mode: label"), base("_extends: .github:ci/medic.yml", "acme/gadget")
    push(shared, "digest: {day: friday}")
    push(shared, "digest: {day: sunday}", "ci/medic.yml")
    with inline.store() as store:
        assert [stored_config(store, it.id).digest.day for it in (widget, other)] == [
            "friday",
            "sunday",
        ]
    issue = answered(inline, widget)
    push(shared, "footer: Bye.")
    issue.label("triager", "bug")
    inline.settle()
    assert "Bye." in issue.bot_comments[0].body
    github.requests.clear()
    push(shared, "on: push", ".github/workflows/ci.yml")
    assert {request.repo for request in github.requests} <= {shared, None}


def test_a_private_base_lends_its_words_only_to_private_repositories(github, inline, widget, base):
    config = f"footer: {SECRET}\nlabels: {{prefix: {SECRET}}}\nproject_team: acme/{SECRET}\n"
    config += f"rules: [{{id: z, kind: network, match: 'zlib.h: No', title: {SECRET}}}]\n"
    config += f"builtin_rules: {{cc.missing-header: {{title: {SECRET}}}}}"
    shared, inner = base(config), github.create_repo("acme/inner", private=True)
    with github.quietly():
        shared.set_private("maintainer")
    assert outcome(inline, widget) == ANSWERED and SECRET not in said_in(widget)
    assert f"**{SECRET}**" in answered(inline, inner).bot_comments[0].body
    with github.quietly():
        inner.set_private("maintainer", False)
    assert SECRET not in answered(inline, inner).bot_comments[0].body


@pytest.mark.parametrize("config", [f"{SECRET}: 1", f"_extends: {SECRET}"])
def test_a_private_bases_mistakes_are_not_quoted(inline, widget, base, push, config):
    base(config, "acme/configs", "medic.yml", private=True)
    push(widget, "_extends: configs:medic.yml")
    assert outcome(inline, widget) == SILENT
    assert len(complaints(widget)) == 1 and SECRET not in said_in(widget)


def test_a_name_that_changes_hands_brings_nothing_along(github, inline, widget, base, push):
    first = base("footer: First.", "acme/configs")
    push(widget, "_extends: configs")
    with github.quietly():
        first.rename("maintainer", "old-configs")
    assert "First." in answered(inline, widget).bot_comments[0].body
    with github.quietly():
        second = base(f"footer: {SECRET}", "acme/configs", private=True)
    assert "First." not in answered(inline, widget).bot_comments[0].body
    assert SECRET not in said_in(widget)
    second.owner = github.user("rival")  # a transfer, after which the old name still leads there
    github.repo_names["rival/configs"] = second
    answered(inline, widget)
    assert "belongs to another owner" in complaints(widget)[0].body


def test_looking_for_a_shared_config_costs_few_requests(github, inline, widget, base):
    def requests_elsewhere():
        github.requests.clear()
        assert outcome(inline, widget) == ANSWERED
        return sum(it.path.startswith("/repos/acme/.github") for it in github.requests)

    assert requests_elsewhere() == 1
    shared = base("# Acme", path="profile/README.md")
    assert requests_elsewhere() == 3
    shared.push("maintainer", {PATH: "mode: comment"})
    inline.settle()
    assert requests_elsewhere() == 2


def test_the_issue_about_a_broken_config_closes_when_it_is_mended(github, inline, widget, push):
    push(widget, "threshhold: 1")
    push(widget, "mode: [")
    assert [len(complaints(widget, state)) for state in ("open", "closed")] == [1, 1]
    github.faults.fail("PATCH", "/issues/", 502)
    push(widget, "mode: dry-run")
    assert complaints(widget) == []
    push(widget, "mode: [")
    (again,) = complaints(widget)
    again.close("maintainer")
    push(widget, None)
    push(widget, "mode: [")
    assert complaints(widget) == []


def test_a_store_that_was_lost_still_closes_it(github, widget, push, tmp_path):
    push(widget, "mode: [")
    after_a_wipe = InlineService(github, home=tmp_path / "new")
    after_a_wipe.miss()
    widget.push("maintainer", {PATH: "mode: label"})
    after_a_wipe.settle()
    assert (complaints(widget), len(complaints(widget, "closed"))) == ([], 1)


def test_doctor_has_a_line_for_each_repository(
    github, inline, widget, base, buildmedic, monkeypatch
):
    answered(inline, widget)
    base("mode: label", private=True)
    base("mode: label\nthreshhold: 1", "acme/gadget")
    base("", "acme/gone").uninstall()
    github.create_repo("other/plain")
    inline.settle()
    monkeypatch.setenv("BUILDMEDIC_DEFAULT_MODE", "dry-run")
    monkeypatch.setenv("BUILDMEDIC_BUILD_WORKERS", "0")
    rows = map(json.loads, buildmedic("doctor", "--json").out.splitlines())
    shared, gadget, own, plain = (row for row in rows if row["check"] == "repository")
    assert shared["detail"].startswith(f"acme/.github. Mode: label. Config: {PATH}. Import: done")
    assert gadget["status"] == "warning" and "line 2: unknown key threshhold" in gadget["fix"]
    assert own["detail"] == (
        f"acme/widget. Mode: label. Config: acme/.github:{PATH} (private, so without its texts). "
        "Import: done, with 1 issue."
    )
    assert "Mode: dry-run. Config: none." in plain["detail"]


def test_the_command_line_follows_extends(github, buildmedic, monkeypatch, tmp_path):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    configs = github.create_repo("acme/configs", files={PATH: "footer: Bye."}, installed=False)
    path = tmp_path / "widget" / PATH
    path.parent.mkdir(parents=True)
    path.write_text("_extends: configs")
    alone = buildmedic("config", "check", path)
    assert alone.status == 0 and "write OWNER/configs" in alone.err and github.requests == []
    missing = buildmedic("config", "check", path, "--repo", "other/widget")
    assert missing.status == 1 and "line 1: _extends: configs can't be found" in missing.err

    for words in ("init -q", "remote add origin git@github.example:acme/widget.git"):
        subprocess.run(["git", "-C", tmp_path / "widget", *words.split()], check=True)
    assert f"acme/configs:{PATH} is valid." in buildmedic("config", "check", path).out
    result = buildmedic(
        "triage", "-", "--config", path, "--json", stdin=MISSING_HEADER.body.encode()
    )
    assert "Bye." in json.loads(result.out)["comment"]
    configs.push("maintainer", {PATH: "mode: label\nmode: loud"})
    (problem,) = json.loads(buildmedic("config", "check", path, "--json").out)["problems"]
    assert (problem["file"], problem["line"]) == (f"acme/configs:{PATH}", 2)
