"""Where the bot keeps quiet, and what the config makes it ask and say."""

import json

import pytest

from tests.reports import LINK_ERROR, MISSING_HEADER, NO_LOG, Report

PATH = ".github/buildmedic.yml"
LABEL = "build: missing-dependency"
TEAM = """
project_team: acme/build
rules:
  - {id: own.frobs, kind: compile-error, owner: project, match: no frobs left, title: No frobs}
"""
PROJECT_BUG = Report("Build fails", "```\n$ make\nwidgetc: error: no frobs left\n```")


@pytest.fixture
def report(inline, widget):
    """Opens an issue, under a config if one is given."""

    def report(text=MISSING_HEADER, config=None, by="reporter", **options):
        if config is not None:
            widget.push("maintainer", {PATH: config})
        issue = widget.open_issue(by, *text, **options)
        inline.settle()
        assert inline.given_up() == []
        return issue

    return report


def said(issue):
    return "\n".join(comment.body for comment in issue.bot_comments)


def test_a_maintainers_own_issue_gets_its_label_and_advice_only_on_request(inline, widget, report):
    widget.grant("hidden", "write", private_member=True)
    for author in ("triager", "hidden", "maintainer"):
        issue = report(by=author)
        assert (said(issue), issue.labels) == ("", [LABEL]), author
    issue.comment("maintainer", "/medic triage")
    inline.settle()
    assert "zlib1g-dev" in said(issue)
    no_log = report(NO_LOG, by="maintainer")
    assert (said(no_log), no_log.labels) == ("", [])
    assert "zlib1g-dev" in said(report(by="reader"))


def test_the_config_can_let_maintainers_have_advice_and_a_given_one_stays(inline, widget, report):
    issue = report(config="ignore: {maintainers: false}", by="maintainer")
    widget.push("maintainer", {PATH: None})
    issue.edit("maintainer", body=f"{MISSING_HEADER.body}\nWith gcc 11.4.")
    inline.settle()
    assert "zlib1g-dev" in said(issue) and "11.4" in said(issue)


def test_ignored_authors_labels_and_titles(inline, report):
    config = "ignore: {authors: ['@Nightly'], labels: [Tracking], titles: ['[RFC]']}"
    by_author = report(config=config, by="nightly")
    by_title = report(Report("[rfc] Build fails", MISSING_HEADER.body))
    by_label = report(labels=["tracking"])
    by_author.comment("nightly", "/medic triage")
    by_label.comment("passer-by", f"{LINK_ERROR.body}\n/medic triage")
    inline.settle()
    assert [said(issue) for issue in (by_author, by_title, by_label)] == [""] * 3
    assert by_author.labels + by_title.labels + by_label.labels == ["tracking"]
    by_title.comment("maintainer", "/medic triage")
    assert "zlib1g-dev" in said(report()) and "zlib1g-dev" in said(by_title)


def test_an_ignored_error_gets_nothing_until_somebody_asks(inline, report):
    issue = report(config="ignore: {errors: ['ZLIB.h: no such']}")
    issue.comment("reporter", "Any news?")
    asked_for_its_log = report(NO_LOG)
    asked_for_its_log.comment("reporter", MISSING_HEADER.body)
    inline.settle()
    assert (said(issue), issue.labels) == ("", [])
    assert "zlib1g-dev" not in said(asked_for_its_log) and asked_for_its_log.labels == []
    assert "-pthread" in said(report(LINK_ERROR))
    issue.comment("maintainer", "/medic triage")
    inline.settle()
    assert "zlib1g-dev" in said(issue)


def test_an_ignored_label_that_comes_later_leaves_the_comment_as_it_is(inline, report):
    issue = report(config="ignore: {labels: [tracking]}")
    before = said(issue)
    issue.label("triager", "tracking")
    issue.edit("reporter", body=f"{MISSING_HEADER.body}\nWith gcc 11.4.")
    inline.settle()
    assert "zlib1g-dev" in before and said(issue) == before


def test_replay_keeps_quiet_where_the_service_would(buildmedic, tmp_path):
    rows = [
        {"id": 1, "author_association": "NONE"},
        {"id": 2, "author_association": "MEMBER"},
        {"id": 3, "title": "[RFC] Build fails"},
    ]
    usual = MISSING_HEADER._asdict() | {"created_at": "2025-03-01T09:30:00Z"}
    (tmp_path / "past.jsonl").write_text("\n".join(json.dumps(usual | row) for row in rows))
    (tmp_path / "config.yml").write_text("ignore: {titles: ['[RFC]']}\nfooter: See the FAQ.")
    options = ("--config", tmp_path / "config.yml", "-o", tmp_path / "page.html", "--json")
    output = buildmedic("replay", tmp_path / "past.jsonl", *options).out
    found = {row["id"]: row for row in map(json.loads, output.splitlines())}
    assert "See the FAQ." in found[1]["comment"]
    assert [(found[n]["comment"], found[n]["labels"]) for n in (2, 3)] == [
        (None, [LABEL]),
        (None, []),
    ]


def test_a_rule_that_is_off_or_reworded_still_finds_what_was_taught(inline, report):
    report().comment("maintainer", "/medic solved Run ./deps.sh first.")
    inline.settle()
    off = report(config="builtin_rules: {cc.missing-header: {enabled: false}}")
    assert "deps.sh" in said(off) and off.labels == [LABEL]
    assert "zlib1g-dev" not in said(off) and "cc.missing-header" not in said(off)
    config = """
builtin_rules:
  cc.missing-header:
    title: A bundled library was not fetched
    explain: We ship `{header}` ourselves.
    fixes: [Run `./bootstrap`.]
"""
    text = said(report(config=config))
    for part in ("deps.sh", "**A bundled library", "We ship `zlib.h` ourselves.", "`./bootstrap`"):
        assert part in text
    assert "zlib1g-dev" not in text


def test_changing_a_rule_changes_no_signature(buildmedic, tmp_path):
    def triaged(change):
        (tmp_path / "config.yml").write_text(f"builtin_rules: {{cc.missing-header: {change}}}")
        options = ("--config", tmp_path / "config.yml", "--json")
        return json.loads(
            buildmedic("triage", "-", *options, stdin=MISSING_HEADER.body.encode()).out
        )

    usual, off, retitled = map(triaged, ("{}", "{enabled: false}", "{title: No zlib}"))
    assert len({it["findings"][0]["signature"] for it in (usual, off, retitled)}) == 1
    assert (off["comment"], off["findings"][0]["fixes"]) == (None, [])
    assert "**No zlib**" in retitled["comment"] and "zlib1g-dev" in retitled["comment"]


def test_labels_can_be_turned_off(inline, widget, report):
    issues = [report(config="labels: {enabled: false}"), report(NO_LOG)]
    issues[0].comment("maintainer", "Install the headers of zlib.")
    issues[0].comment("reporter", "Thanks, that fixed it!")
    inline.settle()
    assert "**Solved**" in said(issues[0])
    assert all(map(said, issues)) and widget.labels == {}


def test_the_request_for_a_log_can_be_worded_or_turned_off(inline, report):
    config = "log_request: {text: 'Please attach `CMakeCache.txt`.'}\nrequired_versions: [cmake]"
    worded = report(NO_LOG, config)
    assert "Please attach `CMakeCache.txt`.\n\nPlease add the CMake version" in said(worded)
    assert "build.log" not in said(worded) and worded.labels == ["build: needs info"]
    off = report(NO_LOG, "log_request: {enabled: false}\nrequired_versions: [cmake]")
    assert (said(off), off.labels) == ("", [])
    off.comment("reporter", MISSING_HEADER.body)
    inline.settle()
    assert "zlib1g-dev" in said(off)


def test_the_built_in_request_has_the_reporters_own_command_or_none(report):
    own = Report(NO_LOG.title, f"{NO_LOG.body} I ran `make -j8 release`.")
    assert "Please add the full output (`make release -j1 > build.log 2>&1`)." in said(report(own))
    unknown = Report("Build fails", "I can't build it from source: compiling stops with an error.")
    assert "Please add the command that fails, and its output.\n" in said(report(unknown))


def test_an_unsupported_platform_is_told_so_and_asked_for_nothing(report):
    config = """
unsupported_platforms:
  - ubuntu arm64
  - {platform: windows, note: Use WSL.}
"""

    def on(system, text):
        return Report(*(part.replace("Ubuntu 22.04", system) for part in text))

    no_log = report(on("Windows 11", NO_LOG), config + TEAM)
    assert "This project doesn't support Windows. Use WSL." in said(no_log)
    assert "Please add" not in said(no_log) and no_log.labels == []
    assert "doesn't support Ubuntu arm64." in said(
        report(on("Ubuntu 22.04 (aarch64)", MISSING_HEADER))
    )
    assert "doesn't support" not in said(report())
    bug = report(Report("Build fails on Windows 11", PROJECT_BUG.body))
    assert bug.labels == ["build: compile-error"] and "@acme" not in said(bug)


def test_a_footer_ends_the_comment(report):
    text = said(report(config="footer: 'Ask in [the forum](https://forum.example).'"))
    assert "\n\nAsk in [the forum](https://forum.example).\n\n<sub>buildmedic" in text


def test_the_team_is_mentioned_in_the_first_comment_and_never_again(inline, report):
    issue = report(PROJECT_BUG, TEAM)
    assert "build: project bug" in issue.labels
    for body in (MISSING_HEADER.body, PROJECT_BUG.body):
        issue.edit("reporter", body=body)
        inline.settle()
        assert len(issue.bot_comments) == said(issue).count("@acme/build") == 1
    assert "@acme" not in said(report()) + said(report(PROJECT_BUG, by="maintainer"))


def test_the_team_gets_one_reply_when_an_edit_makes_it_a_project_bug(github, inline, report):
    issue = report(config=TEAM)
    github.faults.fail("POST", "/comments$", 502, after=True)
    for body in (PROJECT_BUG.body, MISSING_HEADER.body, PROJECT_BUG.body):
        issue.edit("reporter", body=body)
        inline.settle()
    comment, reply = issue.bot_comments
    assert "@acme" not in comment.body and "\n@acme/build: " in reply.body


def test_naming_a_team_calls_it_to_no_old_issue(inline, widget, report):
    issue = report(PROJECT_BUG, TEAM.replace("project_team: acme/build", ""))
    widget.push("maintainer", {PATH: TEAM})
    issue.comment("reporter", "Any news?")
    inline.settle()
    assert "No frobs" in said(issue) and "@acme" not in said(issue)
    assert said(report(PROJECT_BUG, f"{TEAM}mode: label")) == ""
