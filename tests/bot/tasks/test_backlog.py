"""The list of open build issues, and its marks."""

import json
import re

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from benchmarks.backlog import tracker
from bot.render.backlog import backlog_post
from bot.tasks.backlog import mends
from bot.tasks.backlog.surveying import survey
from tests.backlog import ago, bots_issues, install, lacking, old, rows, uninstalled, writes
from tests.engine import needs_git
from tests.inline import InlineService
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, UNEXPLAINED
from tests.repository import DatedRepository


def marks(result):
    return {row["number"]: (row["mark"], row["reason"]) for row in rows(result)}


def merged(repo, days, body=""):
    pull = repo.open_pull("mae", "Mend it", body, files={"a.c": str(days)}, at=ago(days + 1))
    pull.merge("mae", at=ago(days))
    return pull.number


def test_it_lists_open_issues_of_any_age_by_failure_and_marks_them(github, inline, operator):
    repo = uninstalled(github)
    others = ("bo", "Same here"), ("cy", f"Same here\n\n{LINK_ERROR.body}")
    first = old(repo, MISSING_HEADER, *others, days=3000)
    again = old(repo, MISSING_HEADER, days=2990, who="sam")
    solved = old(repo, lacking("a_b"), ("mae", "Install it."), ("rae", "That fixed it, thanks!"))
    asked = old(repo, NO_LOG, ("mae", "Can you post the log?"), days=30)
    back = old(repo, lacking("c_d"), ("mae", "Which OS?"), ("rae", "Debian 12."), days=20)
    further = old(repo, lacking("k_l"), ("rae", "That fixed it!"), ("rae", LINK_ERROR.body), days=5)
    taken = old(repo, lacking("e_f"), ("mae", "I'll look into it."), days=10)
    fixed, twin = (old(repo, LINK_ERROR, who=who) for who in ("ada", "kim"))
    pull = merged(repo, 300, f"Fixes #{twin.number}")
    old(repo, FEATURE_REQUEST)
    old(repo, lacking("g_h")).close("rae")
    old(repo, lacking("i_j"), ("mae", "/medic kind none"))
    install(inline, repo)

    before, listed = writes(github), operator("backlog", "acme/widget", "--json")
    assert marks(listed) == {
        first.number: ("unanswered", "no maintainer has replied (3,000 days)"),
        again.number: ("duplicate", f"the same error as #{first.number}"),
        solved.number: ("solved", "the reporter says so"),
        asked.number: ("waiting", "the reporter owes an answer (29 days)"),
        back.number: ("waiting", "the reporter had the last word (19 days)"),
        further.number: ("unanswered", "no maintainer has replied (5 days)"),
        taken.number: ("waiting", "a maintainer had the last word (9 days)"),
        fixed.number: ("probably fixed", f"#{pull} fixed this error for #{twin.number}"),
    }
    assert [row["subject"] for row in rows(listed)[:2]] == ["zlib.h"] * 2
    page = operator("backlog", "acme/widget").out
    assert "- **`zlib.h`** (zlib) · 2 issues, 3 people\n" in page
    assert page.index("`zlib.h`") < page.index("`pthread_create`") < page.index("No error shown")
    assert set(marks(operator("backlog", "acme/widget", "--json", "--as-of", ago(500).date()))) == {
        first.number,
        again.number,
    }
    assert writes(github) == before

    taken.comment("mae", "/medic backlog")
    inline.settle()
    (reply,) = taken.bot_comments
    assert page[page.index("## By failure") :].strip() in reply.body


def test_probably_fixed_takes_a_fix_that_landed_and_that_nobody_denies(github, inline, operator):
    repo = uninstalled(github)
    earlier, later = merged(repo, 500), merged(repo, 300)
    unmerged = repo.open_pull("mae", "Mend it", files={"b.c": ""}).number
    threads = [
        (True, ("mae", f"Could you try #{later}?")),
        (True, ("mae", f"#{later}"), ("rae", "Thank you")),
        (True, ("mae", f"This was fixed in #{earlier}.")),
        (True, ("mae", "This has been fixed on master.")),
        (True, ("mae", f"/medic fixed-by #{later}")),
        (False, ("mae", f"See #{earlier}.")),
        (False, ("mae", f"Fixed by #{unmerged}.")),
        (False, ("mae", f"Try other/project#{later}.")),
        (False, ("mae", f"#{later} won't fix this.")),
        (False, ("mae", "This will be fixed in the next release. Is it fixed on master?")),
        (False, ("mae", "That is fixed by installing the headers.")),
        (False, ("mae", f"Try #{later}."), ("rae", "That didn't work.")),
        (False, ("mae", "Fixed in 2.0."), ("bo", "Same here on 2.0")),
    ]
    issues = [old(repo, lacking(f"lib_{n}"), *it[1:]) for n, it in enumerate(threads)]
    reopened = old(repo, lacking("lib_x"))
    merged(repo, 200, f"Fixes #{reopened.number}")
    reopened.reopen("mae")
    regression = old(repo, lacking("lib_y"), days=400)
    merged(repo, 390, f"Fixes #{regression.number}")
    returned = old(repo, lacking("lib_y"), days=100)
    install(inline, repo)

    found = marks(operator("backlog", "acme/widget", "--json"))
    assert [found[it.number][0] == "probably fixed" for it in issues] == [it[0] for it in threads]
    assert [found[it.number][0] for it in (reopened, returned)] == ["unanswered"] * 2


def export(path, *issues):
    """Each is a number, a report, its days of opening and closing, and its dated replies."""
    lines = (
        {
            "id": f"acme/widget#{number}",
            **report._asdict(),
            "created_at": opened,
            "closed_at": closed,
            "comments": [{"created_at": d, "is_reporter": r, "body": b} for d, r, b in replies],
        }
        for number, report, opened, closed, *replies in issues
    )
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def test_an_export_is_listed_as_of_a_past_day_and_nothing_later_shows(buildmedic, tmp_path):
    on_a_mac = lacking("gear_box")._replace(title="Build fails on macOS 14")
    on_a_mac = on_a_mac._replace(body=on_a_mac.body.replace("Ubuntu 22.04", "macOS 14"))
    question, thanks = ("2024-01-02", False, "Which OS?"), ("2024-03-01", True, "That fixed it.")
    file = export(
        tmp_path / "widget.jsonl",
        (1, lacking("gear_box"), "2024-01-01", "2024-06-01", question, thanks),
        (2, lacking("gear_box"), "2024-01-05", None),
        (3, on_a_mac, "2024-01-06", None),
        (4, NO_LOG, "2024-01-07", None, ("2024-03-01", False, "Duplicate of #1.")),
        (5, lacking("gear_box"), "2025-06-01", None),
    )

    def on(day):
        found = marks(buildmedic("backlog", file, "--as-of", day, "--json"))
        return {number: mark for number, (mark, _) in found.items()}

    assert on("2024-02-01") == {1: "waiting", 2: "duplicate", 3: "unanswered", 4: "unanswered"}
    assert on("2024-04-01") == {1: "solved", 2: "duplicate", 3: "unanswered", 4: "duplicate"}
    assert on("2025-07-01") == {2: "duplicate", 3: "unanswered", 4: "duplicate", 5: "unanswered"}
    assert on("2023-01-01") == {}


@needs_git
def test_a_clone_shows_what_was_merged_and_mended_by_then(buildmedic, tmp_path, monkeypatch):
    clone = DatedRepository(tmp_path / "widget")
    source = "\n" * 87 + "    int tries = widget::Config::retry_limit;\n"
    clone.commit({"src/pool.cpp": source}, on="2023-12-01")
    mend = clone.commit(
        {"src/pool.cpp": source.replace("retry_limit", "retries")}, "Fix the build", on="2024-03-01"
    )
    clone.commit({"a": ""}, "Merge pull request #9 from ada/threads")
    closing = clone.commit({"b": ""}, "Bundle it\n\nFixes #4")
    file = export(
        tmp_path / "widget.jsonl",
        (1, UNEXPLAINED, "2024-01-01", None),
        (2, LINK_ERROR, "2024-01-02", None, ("2024-01-03", False, "Please test #9.")),
        (3, lacking("gear_box"), "2024-01-03", None),
        (4, lacking("gear_box"), "2024-01-04", "2024-03-02"),
    )

    def on(day):
        return buildmedic("backlog", file, "--as-of", day, "--source", clone.folder, "--json")

    assert "probably fixed" not in on("2024-02-01").out
    assert marks(on("2024-04-01")) == {
        1: ("probably fixed", f"`{mend[:7]}` mends what the error names"),
        2: ("probably fixed", "a reply points to #9, which is merged"),
        3: ("probably fixed", f"`{closing[:7]}` fixed this error for #4"),
    }
    monkeypatch.setattr(mends, "SECONDS", 0)
    assert "time ran out before the commits were searched for 2" in on("2024-04-01").err


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["acme/nothing"], "the store knows no acme/nothing"),
        (["acme/widget", "--apply"], "need --label, --comment or both"),
        (["past.jsonl", "--label"], "for a repository as it is now"),
        (["acme/widget", "--as-of", "2999-01-01"], "in the future"),
        (["acme/widget", "--label", "--only", "x"], "takes issues' numbers"),
    ],
)
def test_a_mistake_is_named(buildmedic, arguments, says):
    result = buildmedic("backlog", *arguments)
    assert result.status == 1 and says in result.err


def test_no_list_is_given_before_the_import_has_ended(github, inline, operator):
    repo = uninstalled(github)
    issue = old(repo, MISSING_HEADER)
    install(inline, repo)
    with inline.store() as store:
        store.execute("update backfills set stage = 'comments'")
    assert "hasn't ended" in operator("backlog", "acme/widget").err
    issue.comment("mae", "/medic backlog")
    inline.settle()
    assert "hasn't ended" in issue.bot_comments[0].body


def test_a_terminal_shows_its_progress(buildmedic, tmp_path, monkeypatch):
    screen = Console(force_terminal=True, force_interactive=True, record=True, stderr=True)
    monkeypatch.setattr("bot.cli.console.err", screen)
    buildmedic("backlog", export(tmp_path / "one.jsonl", (1, LINK_ERROR, "2024-01-01", None)))
    assert re.search(r"Marking issues.*1/1", screen.export_text())


def test_a_post_of_any_size_fits_pings_nobody_and_references_nothing():
    hostile = "@someone #12 ``` <img src=x> https://github.com/acme/widget/issues/5 &&&&&&&&" * 4
    with tracker(240, errors=60, words=hostile) as sources:
        backlog = survey(sources, ago(0))
    body = backlog_post(backlog, f"https://github.com/{'o' * 39}/{'r' * 100}")
    assert 20_000 < len(body) < 60_000
    listed, unlisted = body.count("\n  - "), re.search(r"for the other (\d+)", body)[1]
    assert listed + int(unlisted) == 240
    tokens = [token for block in MarkdownIt().parse(body) for token in block.children or ()]
    assert not any(re.search(r"@\w|#\d|://", it.content) for it in tokens if it.type == "text")
    assert not any(it.type == "html_inline" and "img" in it.content for it in tokens)
    targets = {it.attrs["href"].split("/")[2] for it in tokens if it.type == "link_open"}
    assert targets == {"redirect.github.com"}


@pytest.mark.parametrize("is_wiped", [False, True])
def test_what_is_taken_back_goes_from_the_first_digest_and_from_replies(
    github, inline, tmp_path, is_wiped
):
    repo = uninstalled(github)
    deleted = old(repo, lacking("initech", "Fails at Initech · again"))
    edited = old(repo, lacking("hooli", "Fails at Hooli"))
    gone, kept = (old(repo, lacking("shared", it)) for it in ("Fails", "R&D's `make` | *fails*"))
    install(inline, repo)
    recent = repo.open_issue("rae", *lacking("piper"))
    kept.comment("mae", "/medic backlog\n/medic digest")
    inline.settle()
    posts = [*bots_issues(repo), *kept.bot_comments]
    assert all("Initech" in post.body for post in posts) and "**`piper.h`**" in posts[2].body

    for issue in (deleted, gone, recent):
        issue.delete("mae")
    edited.edit("rae", **lacking("frob", "Fails")._asdict())
    if is_wiped:
        inline = InlineService(github, home=tmp_path / "new")
        inline.miss()
        inline.do("sweep")
    inline.settle()
    assert len(posts) == 3
    assert [re.findall("(?i)initech|hooli|piper", post.body) for post in posts] == [[]] * 3
    assert all("**`shared.h`**" in it.body and "error: shared.h" in it.body for it in posts[:2])
    assert all("R&amp;D's `make`" in post.body for post in posts)
