"""A lesson says what it is for, keeps its text, reaches open issues, and can be taken back."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli.application import application
from bot.render.lessons import lesson_markdown
from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER, UNEXPLAINED, Report

FIX = """/medic solved Use the bundled copy, @sam:

```sh
git submodule update --init
make ZLIB=bundled
```

See [the guide](https://docs.example/build#zlib)."""
NO_GMP = Report(MISSING_HEADER.title, MISSING_HEADER.body.replace("zlib", "gmp"))


@pytest.fixture
def opened(inline, widget):
    def opened(report=MISSING_HEADER):
        issue = widget.open_issue("reporter", *report)
        inline.settle()
        return issue

    return opened


@pytest.fixture
def teach(inline):
    def teach(issue, text):
        comment = issue.comment("maintainer", text)
        inline.settle()
        return comment

    return teach


def answer(issue):
    return issue.bot_comments[0].body


def id_in(issue):
    return re.search(r"/medic forget (\S+)`", answer(issue))[1]


def test_it_says_what_was_saved_and_updates_the_open_issues(inline, opened, teach):
    sharing, closed, other, issue = (
        opened(it) for it in (UNEXPLAINED,) * 2 + (LINK_ERROR, UNEXPLAINED)
    )
    closed.close("reporter")
    inline.settle()
    command = teach(issue, "/medic solved Update the headers.")
    assert "retry_limit" in answer(issue)
    saved = (
        f"[this fix](#issuecomment-{command.id}), for the error above. 1 other open issue shares"
    )
    assert saved in answer(issue)
    assert "Update the headers." in answer(sharing) and "Saved" not in answer(sharing)
    assert "Update the headers." not in str([it.body for it in (*closed.comments, *other.comments)])


def test_it_names_the_error_when_the_thread_has_moved_on(opened, teach):
    issue = opened()
    teach(issue, "I'll look into it.")
    issue.comment("reporter", LINK_ERROR.body)
    teach(issue, "/medic solved Use the bundled copy.")
    assert re.search(r"for the error `[^`]*zlib\.h", answer(issue))


def test_a_fix_keeps_its_whole_text_until_that_is_edited_or_deleted(inline, opened, teach):
    issue, other = opened(), opened(NO_GMP)
    teach(other, "/medic solved Fetch it:\n```\ngit submodule update --init\n```")
    command = teach(issue, f"{FIX}\n/medic similar")
    later, frozen = opened(), opened()
    teach(frozen, "Read the above.")
    assert "> git submodule update --init\n   > make ZLIB=bundled\n" in answer(later)
    assert "[the guide](https://docs.example/build#zlib)" in answer(later)
    assert "@sam" not in answer(later) and "/medic similar" not in answer(later)

    command.edit("maintainer", FIX.replace("ZLIB=bundled", "ZLIB=own"))
    inline.settle()
    assert "ZLIB=own" in answer(later) and "ZLIB=bundled" not in answer(later) + answer(frozen)
    command.delete("maintainer")
    inline.settle()
    assert "submodule" not in answer(later) + answer(frozen) and "submodule" in answer(other)


def test_a_long_fix_that_was_deleted_while_the_store_was_lost_goes(github, opened, teach, tmp_path):
    command = teach(opened(), FIX)
    frozen = opened()
    teach(frozen, "Read the above.")
    command.delete("maintainer")
    started = InlineService(github, home=tmp_path / "new")
    started.miss()
    started.do("sweep")
    assert "ZLIB=bundled" not in answer(frozen) and "docs.example" not in answer(frozen)


def test_a_fix_can_cover_every_error_of_a_rule(opened, teach):
    issue = opened()
    teach(issue, "/medic solved --rule Run `./install-deps`.")
    assert "for every error of the rule `" in answer(issue)
    gmp = opened(NO_GMP)
    assert "**Known fix:** Run `./install-deps`." in answer(gmp)
    assert "install-deps" not in answer(opened(LINK_ERROR))
    teach(gmp, "/medic solved Turn GMP off.")
    assert "**Known fix:** Turn GMP off." in answer(opened(NO_GMP))


def test_lessons_are_listed_and_forgotten_for_good(
    github, inline, widget, opened, teach, tmp_path, monkeypatch
):
    issue, elsewhere, sharing = opened(), opened(LINK_ERROR), opened()
    teach(issue, "/medic solved Use the bundled copy.")
    teach(elsewhere, "/medic kind platform")
    teach(elsewhere, "/medic lessons")
    listed, name = elsewhere.bot_comments[-1].body, id_in(issue)
    assert f"`{name}`" in listed and "Use the bundled copy." in listed and "`platform`" in listed
    monkeypatch.setenv("BUILDMEDIC_HOME", str(inline.runtime.settings.home))
    printed = CliRunner().invoke(application(), ["lessons", widget.full_name, "--json"]).stdout
    rows = {row["id"]: row for row in map(json.loads, printed.splitlines())}
    assert len(rows) == 2 and "zlib.h" in rows[name]["error"]

    assert [it.content for it in teach(elsewhere, "/medic forget 9-none").reactions] == ["confused"]
    teach(elsewhere, f"/medic forget {name}")
    posts = [it.body for each in (issue, elsewhere, sharing) for it in each.bot_comments]
    assert "bundled" not in "".join(posts) and "Saved" not in answer(issue)

    started = InlineService(github, home=tmp_path / "new")
    started.miss()
    started.do("sweep")
    later = widget.open_issue("sam", *MISSING_HEADER)
    started.settle()
    assert "bundled" not in answer(later)


def test_a_fix_is_shared_by_those_who_ask_and_never_from_private_to_public(github, inline, teach):
    def repo(name, shares=True):
        files = {".github/buildmedic.yml": f"share_lessons: {shares}"}
        return github.create_repo(name, files=files, roles={"maintainer": "maintain"})

    def is_told(repo):
        issue = repo.open_issue("sam", *MISSING_HEADER)
        inline.settle()
        return f"acme/core/issues/1#issuecomment-{command.id}" in answer(issue)

    core, tools = repo("acme/core"), repo("acme/tools")
    apart, foreign = repo("acme/apart", shares=False), repo("initech/tools")
    inline.settle()
    command = teach(core.open_issue("reporter", *MISSING_HEADER), "/medic solved Use ours.")
    assert [is_told(it) for it in (tools, apart, foreign)] == [True, False, False]
    with github.quietly():
        core.set_private("maintainer")
    assert not is_told(tools)
    tools.set_private("maintainer")
    assert is_told(tools)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("See https://docs.example/a_b. Or #12", "See <https://docs.example/a_b>. Or #12"),
        ("![x](https://images.example/x.png)", "[x](https://images.example/x.png)"),
        (r"\![x](https://images.example/x.png)", r"\![x](https://images.example/x.png)"),
        ("[x](mailto:a@b.example) <img src=x>", "x &lt;img src=x&gt;"),
        ("<!-- buildmedic:1 triage -->", "&lt;!\u200b-- buildmedic:1 triage --&gt;"),
        ("1. `a`\n2. **b**", "> 1. `a`\n> 2. **b**"),
        ("~~~\n```\n/close\n~~~", "> ````\n> ```\n> \u200b/close\n> ````"),
    ],
)
def test_a_fix_stays_text(text, shown):
    assert lesson_markdown(text) == shown
