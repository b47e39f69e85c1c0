"""Labels and comments on old issues: asked for, previewed and paced."""

import pytest

from tests.backlog import install, lacking, old, rows, uninstalled, writes
from tests.reports import LINK_ERROR, MISSING_HEADER

BOTH = ("backlog", "acme/widget", "--label", "--comment", "--json")
NO_DIGEST = "digest: {enabled: false}"


def written(repo):
    return {
        issue.number: (issue.labels, [it.body.partition("\n")[2] for it in issue.bot_comments])
        for issue in repo.issues.values()
        if issue.labels or issue.bot_comments
    }


def test_what_is_previewed_is_written_and_only_once(github, inline, operator):
    repo = uninstalled(github, config=f"{NO_DIGEST}\nignore: {{authors: [ci]}}")
    unanswered, again = old(repo, MISSING_HEADER), old(repo, MISSING_HEADER, days=390)
    solved = old(repo, lacking("png"), ("rae", "Never mind, that fixed it, thanks!"))
    old(repo, lacking("c_d"), ("mae", "Which OS?"))
    old(repo, LINK_ERROR, ("mae", "/medic quiet"))
    old(repo, MISSING_HEADER, days=380, who="ci")
    install(inline, repo)

    preview = rows(operator(*BOTH))
    assert "label: build: duplicate" in operator(*BOTH[:-1]).out
    assert writes(github) == []
    assert {row["number"]: row["labels"] for row in preview} == {
        unanswered.number: ["build: missing-dependency"],
        again.number: ["build: duplicate"],
        solved.number: ["build: solved"],
    }

    github.faults.fail("POST", f"/issues/{again.number}/comments$", 502, after=True)
    assert {row["state"] for row in rows(operator(*BOTH, "--apply"))} == {"written"}
    due = {it["number"]: (it["labels"], [it["comment"]] * bool(it["comment"])) for it in preview}
    assert written(repo) == due
    assert "zlib1g-dev" in unanswered.bot_comments[0].body
    assert f"the same error as #{unanswered.number}" in again.bot_comments[0].body

    inline.settle()
    inline.do("sweep")
    assert written(repo) == due
    for issue in (unanswered, again):
        issue.bot_comments[0].delete("mae")
        issue.unlabel("mae", issue.labels[0])
    inline.settle()
    assert "nothing to write" in operator(*BOTH, "--apply").err
    assert all(issue.state == "open" for issue in repo.issues.values())


def test_labels_come_alone_and_an_issue_that_has_moved_on_is_left(github, inline, operator):
    repo = uninstalled(github, config=NO_DIGEST)
    issue, passed_over = old(repo, MISSING_HEADER), old(repo, LINK_ERROR)
    answered, closed = old(repo, lacking("png")), old(repo, lacking("lzma"))
    install(inline, repo)
    with github.quietly():
        answered.comment("mae", "Install libpng.")
        closed.close("mae")
    only = ",".join(str(it.number) for it in (issue, answered, closed))
    done = rows(operator("backlog", "acme/widget", "--label", "--only", only, "--apply", "--json"))
    assert sorted(row["state"] for row in done) == ["skipped", "skipped", "written"]
    inline.do("sweep")
    assert written(repo) == {issue.number: (["build: missing-dependency"], [])}

    operator("backlog", "acme/widget", "--comment", "--only", issue.number, "--apply")
    assert (len(issue.bot_comments), passed_over.bot_comments) == (1, [])


@pytest.mark.parametrize(("mode", "labelled"), [("dry-run", 0), ("label", 2)])
def test_the_mode_holds(github, inline, operator, mode, labelled):
    repo = uninstalled(github, config=f"mode: {mode}\n{NO_DIGEST}")
    issues = old(repo, MISSING_HEADER), old(repo, MISSING_HEADER, days=390)
    install(inline, repo)
    assert len(rows(operator(*BOTH, "--apply"))) == 2
    assert (len(written(repo)), [it.bot_comments for it in issues]) == (labelled, [[], []])


def test_it_keeps_to_half_of_the_write_budget(github, inline, operator, monkeypatch):
    class Stopped(BaseException):
        pass

    def stop(seconds, reason):
        assert seconds > 3000
        raise Stopped

    repo = uninstalled(github, config=NO_DIGEST)
    for day in range(8):
        old(repo, lacking("a_b"), days=400 - day)
    install(inline, repo)
    monkeypatch.setenv("BUILDMEDIC_WRITES_PER_HOUR", "20")
    monkeypatch.setattr("bot.cli.patience.wait", stop)
    with pytest.raises(Stopped):
        operator(*BOTH, "--apply")
    assert 7 <= len(writes(github)) <= 10
