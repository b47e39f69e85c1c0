"""Whatever is wrong with the config, the bot says no more than the file may have asked for."""

from bot.tasks.repo_config import stored_config
from tests.reports import MISSING_HEADER

PATH = ".github/buildmedic.yml"
LABELS = ["build: missing-dependency"]
PADDING = "# padding\n" * 110_000


def outcome(inline, repo):
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    inline.settle()
    return len(issue.bot_comments), issue.labels


def complaints(repo):
    return [issue.body for issue in repo.issues.values() if issue.author.type == "Bot"]


def test_a_404_is_not_taken_for_a_missing_file(github, inline, widget):
    widget.push("maintainer", {PATH: "mode: dry-run"})
    inline.miss()
    for failures in (3, 2, 1):
        github.faults.fail("GET", "/contents/", 404, times=failures)
        assert outcome(inline, widget) == (0, [])
    assert inline.given_up() == []


def test_a_repository_without_a_config_is_answered_at_the_first_attempt(github, inline, widget):
    assert outcome(inline, widget) == (1, LABELS)
    widget.push("maintainer", {".github/FUNDING.yml": ""})
    assert outcome(inline, widget) == (1, LABELS)
    github.faults.fail("GET", "/contents/", 404, message="This repository is empty.", times=None)
    assert outcome(inline, widget) == (1, LABELS)
    reads = [request for request in github.requests if request.path[:-1].endswith("/issues/")]
    assert len(reads) == 3


def test_without_leave_to_read_it_only_a_current_copy_will_do(github, inline, widget):
    def forbid():
        github.faults.fail("GET", "/contents/", 403, times=None)

    forbid()
    assert outcome(inline, widget) == (0, [])
    assert "403" in inline.given_up()[0]
    github.faults.clear()
    widget.push("maintainer", {PATH: "labels: {prefix: area/}"})
    inline.settle()
    forbid()
    assert outcome(inline, widget) == (1, ["area/missing-dependency"])
    widget.push("maintainer", {PATH: "mode: dry-run"})
    assert outcome(inline, widget) == (0, [])


def test_a_404_keeps_the_last_good_file(github, inline, widget):
    for text in ("mode: label", "mode: label\nrules: ["):
        widget.push("maintainer", {PATH: text})
        inline.settle()
    github.faults.fail("GET", PATH, 404)
    assert [outcome(inline, widget) for _ in range(2)] == [(0, LABELS)] * 2


def test_a_file_too_large_to_come_inline_is_reported(inline, widget):
    widget.push("maintainer", {PATH: PADDING + "mode: dry-run"})
    assert outcome(inline, widget) == (0, [])
    (complaint,) = complaints(widget)
    assert "over 500,000 bytes" in complaint


def test_the_other_spelling_of_its_name_is_read(inline, widget):
    widget.push("maintainer", {".github/buildmedic.yaml": "mode: label"})
    inline.settle()
    with inline.store() as store:
        assert stored_config(store, widget.id).mode == "label"
    assert outcome(inline, widget) == (0, LABELS)


def test_a_broken_file_that_asks_for_less_gets_it(inline, widget):
    for text, expected in [
        ("mode: comment", (1, LABELS)),
        ("mode: dry-run\nthreshhold: 1", (0, [])),
        ("mode: label\nrules: [", (0, LABELS)),
        ('# mode: dry-run\nlabels: {prefix: "\\U00110000"}', (1, LABELS)),
    ]:
        widget.push("maintainer", {PATH: text})
        assert outcome(inline, widget) == expected, text
    assert len(complaints(widget)) == 3
