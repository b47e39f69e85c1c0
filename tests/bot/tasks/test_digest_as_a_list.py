"""The digest says what there is to do, for one repository or for all of an owner's."""

from bot.config import DigestConfig
from bot.tasks.digest import weeks
from tests.backlog import ago, bots_issues, install, lacking, old, rows, uninstalled
from tests.reports import LINK_ERROR, MISSING_HEADER, UNEXPLAINED

SECRET = "nightjar"


def sections(result):
    (row,) = rows(result)
    return dict(part.partition("\n")[::2] for part in f"\n{row['body']}".split("\n## "))


def test_headings_name_the_subject_and_a_solved_thread_waits_on_nobody(github, inline, operator):
    repo = uninstalled(github)
    old(repo, lacking("sodium", "Waits"), days=2)
    old(repo, UNEXPLAINED._replace(title="Done"), ("rae", "That fixed it, thanks."), days=2)
    old(repo, LINK_ERROR._replace(title="Ancient"), days=900)
    install(inline, repo)

    found = sections(operator("digest", "acme/widget", "--json"))
    failures = found["Failures, by people affected"]
    assert "- **`sodium.h`** (libsodium) · 1 report." in failures and "header" not in failures
    assert failures.count("- **`") == 2
    waiting = found["Waiting on a maintainer"]
    assert waiting.index("Waits") < waiting.index("Ancient") and "Done" not in waiting
    assert "Done" in found["Open, but solved by the reporter's word"]


def test_it_proposes_no_fix_that_the_docs_hold(github, inline, operator):
    repo = uninstalled(github)
    for report in (MISSING_HEADER, LINK_ERROR, lacking("a_b")):
        issues = [old(repo, report, days=2) for _ in range(3)]
    issues[0].comment("mae", "/medic solved Run `./fetch-deps --all` first.", at=ago(1))
    install(inline, repo)

    def proposed():
        found = sections(operator("digest", "acme/widget", "--json"))
        return found.get("Fixes that belong in the docs", "")

    assert all(fix in proposed() for fix in ("zlib1g-dev", "-pthread", "./fetch-deps"))
    readme = "# Widget\n\n## Quick start\n\n    apt-get install -y cmake \\\n      zlib1g-dev\n"
    repo.push("mae", {"README.md": f"{readme}    ./fetch-deps --all\n"})
    inline.settle()
    assert [fix for fix in ("zlib", "-pthread", "./fetch-deps") if fix in proposed()] == [
        "-pthread"
    ]


def test_its_record_counts_what_reporters_said_of_its_advice(inline, operator, widget):
    threads = [
        [("rae", "That fixed it, thanks!")],
        [("rae", "That didn't work."), ("rae", "That didn't help either.")],
        [("rae", "That didn't work."), ("rae", "My mistake. That fixed it.")],
        [("maintainer", "Use the tarball."), ("rae", "That fixed it.")],
        [("bo", "That fixed it.")],
    ]
    issues = [widget.open_issue("rae", *MISSING_HEADER) for _ in threads]
    inline.settle()
    for issue, replies in zip(issues, threads, strict=True):
        for reply in replies:
            issue.comment(*reply)
    inline.settle()
    record = sections(operator("digest", "acme/widget", "--json"))["The bot's own record"]
    assert 'with "fixed it" on 2 issues, and with "didn\'t work" on 2.' in record


def test_a_small_tracker_hears_what_is_open_but_not_every_week(github, inline, operator):
    repo = uninstalled(github)
    issue = old(repo, MISSING_HEADER, ("mae", "I'll look into it."))
    install(inline, repo)
    found = sections(operator("digest", "acme/widget", "--json"))
    assert found[""].startswith("No build issue opened this week") and "Open in all: 1" in found[""]
    assert issue.title in found["Answered, and still open"]
    inline.do("weekly_digest", repo)
    assert len(bots_issues(repo)) == 1

    issue.comment("rae", "Any news?", at=weeks.last_due(DigestConfig(), ago(0)).earlier(0.5).end)
    inline.settle()
    inline.do("weekly_digest", repo)
    assert "Waiting on a maintainer" in bots_issues(repo)[1].body
    issue.close("mae", at=ago(1))
    inline.settle()
    assert "no digest" in operator("digest", "acme/widget").err


def test_an_owners_digest_puts_nothing_private_in_another_place(github, inline, operator):
    config = "digest: {enabled: false}"
    home, widget, gadget, withdrawn, foreign = (
        uninstalled(github, name, config)
        for name in ("acme/.github", "acme/widget", "acme/gadget", "acme/hushed", "acme2/other")
    )
    private, inner = (
        uninstalled(github, f"acme/{it}", config, private=True) for it in (SECRET, "in")
    )
    for repo in (widget, gadget, withdrawn, foreign, private, inner):
        old(repo, lacking("sodium", f"Fails in {repo.name}"), days=2)
    install(inline, home, widget, gadget, withdrawn, foreign, private, inner)
    with github.quietly():
        withdrawn.set_private("mae")

    (printed,) = rows(operator("digest", "acme", "--json"))
    assert f"Fails in {SECRET}" in printed["body"] and "acme2" not in printed["body"]
    for _ in range(2):
        result = operator("digest", "acme", "--post")
    (posted,) = bots_issues(home)
    assert result.out.strip() == posted.url and "left out: 3" in result.err
    assert posted.title.startswith("Build issues across acme")
    assert "Open in all: 2" in posted.body and "- **libsodium**: acme/gadget [" in posted.body
    assert [it for it in (SECRET, "hushed", "acme/in", "Fails", ".h") if it in posted.body] == []

    operator("digest", "acme", "--post", "--to", "in")
    (inside,) = bots_issues(inner)
    assert "acme/in" in inside.body and SECRET not in inside.body
    assert "a repository of acme" in operator("digest", "acme", "--post", "--to", "acme2/other").err
    assert "knows no repository of nobody" in operator("digest", "nobody").err
