"""Whole answers to reports on a real repository."""

import subprocess

import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.records.tracker import Issue, Repo
from bot.settings import Settings
from classifiers.diagnosis import Action
from tests.engine import needs_git
from tests.repository import DatedRepository

pytestmark = needs_git
REPORTED = "2025-06-01T09:00:00Z"
GOOD = "#include <stdio.h>\n\nint width(void) {\n    return 0;\n}\n"
BROKEN = GOOD.replace("return 0;", "return frame_widht(1);")
MENDED = BROKEN.replace("widht(1)", "width(1)")
ERROR = """```
$ make
/home/kim/widget/src/frame.cc:4:12: error: 'frame_widht' was not declared in this scope
    4 |     return frame_widht(1);
      |            ^~~~~~~~~~~
make: *** [Makefile:9: frame.o] Error 1
```"""
NO_LIBRARY = "```\n$ make\n/usr/bin/ld: cannot find -lgear_box\ncollect2: error: ld returned 1\n```"
NO_HEADER = """```
$ make
src/frame.cc:1:10: fatal error: gear_box.h: No such file or directory
    1 | #include <gear_box.h>
      |          ^~~~~~~~~~~~
compilation terminated.
```"""
WITH_HEADER = GOOD.replace("stdio", "gear_box")


@pytest.fixture
def project(tmp_path):
    project = DatedRepository(tmp_path / "widget")
    project.commit({"src/frame.cc": GOOD, "Makefile": "LIBS = -lm\n"})
    project.git("tag", "v1.0.0")
    return project


@pytest.fixture
def broken(project):
    project.commit({"src/frame.cc": BROKEN}, "Measure frames", on="2025-02-01")
    project.git("tag", "v1.1.0")
    return project


def said(project, body=ERROR, title="The build fails", as_of=REPORTED):
    """The text of each claim that the commits gave, by the name of its wording."""
    sources = Sources(Settings(), repo=Repo(1, "acme/widget", 0), clone=project.folder)
    answer = compose(sources, Issue(40, title, body, created_at=REPORTED), as_of=as_of)
    ours = (claim for claim in answer.claims if claim.id.startswith("commits."))
    return {claim.id.removeprefix("commits."): claim.text for claim in ours}


def aside(project, ref, files, message="Fix a typo", on="2025-05-20", start="main"):
    """A commit that only this ref leads to."""
    project.git("switch", "--quiet", "--detach", start)
    commit = project.commit(files, message, on)
    project.git("update-ref", ref, commit)
    project.git("switch", "--quiet", "main")
    return commit


def test_a_build_can_try_the_commit_or_the_release_that_has_it(broken):
    def action():
        sources = Sources(Settings(), repo=Repo(1, "acme/widget", 0), clone=broken.folder)
        issue = Issue(40, "The build fails", ERROR, created_at=REPORTED)
        return compose(sources, issue, as_of=REPORTED).in_slot("fix")[0].action

    fix = broken.commit({"src/frame.cc": MENDED}, "Fix a typo", on="2025-03-01")
    assert action() == Action(commit=fix)
    broken.git("tag", "v1.1.1")
    assert action() == Action(ref="v1.1.1")


def test_an_old_checkout_shows_in_the_printed_line(broken):
    fix = broken.commit({"src/frame.cc": MENDED}, "Fix a typo", on="2025-03-01")
    broken.commit({"src/frame.cc": f"// Frames\n{MENDED}"})
    claims = said(broken)
    assert claims["fixed"].startswith(f"**Already fixed on `main`:** [`{fix[:7]}`](")
    assert "owner" in claims


def test_the_first_release_with_the_fix_may_have_a_cherry_pick(broken):
    broken.commit({"src/frame.cc": MENDED}, "Fix a typo", on="2025-03-01")
    aside(broken, "refs/tags/v1.1.1", {"README": "Hello"}, on="2025-03-02", start="v1.1.0")
    for tag, day in (("v1.1.2-rc1", "03"), ("v1.1.2", "04")):
        files = {"src/frame.cc": MENDED}
        aside(broken, f"refs/tags/{tag}", files, "Backport", f"2025-03-{day}", "v1.1.1")
    broken.git("tag", "--message=Release", "v1.2.0", on="2025-04-01")
    assert "fixed in `v1.1.2`" in said(broken)["fixed"]


@pytest.mark.parametrize("ref", ["refs/heads/next;2", "refs/pull/38/head"])
def test_the_commands_bring_the_fix_to_a_shallow_clone(broken, tmp_path, ref):
    aside(broken, ref, {"src/frame.cc": MENDED})
    claims = said(broken)
    commands = (claims.get("fixed") or claims["proposed"]).split("```")[1]
    broken.git("clone", "--quiet", "--depth=1", broken.folder.as_uri(), tmp_path / "theirs")
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path / "theirs", check=True)
    assert (tmp_path / "theirs/src/frame.cc").read_text() == MENDED


def test_a_pull_request_is_named_but_proves_nothing(broken):
    aside(broken, "refs/pull/38/head", {"src/frame.cc": MENDED}, "Fix it, @kim <b>")
    claims = said(broken)
    assert list(claims) == ["proposed"]
    assert claims["proposed"].startswith("**May be fixed by #38**")
    assert "@kim" not in claims["proposed"]
    assert "<b>" not in claims["proposed"]
    assert said(broken, f"With #38 too:\n{ERROR}") == {}


@pytest.mark.parametrize(
    ("ref", "on"),
    [
        ("refs/heads/main", "2025-06-02"),
        ("refs/heads/next", "2025-06-02"),
        ("refs/pull/38/head", "2025-06-02"),
        ("refs/pull/41/head", "2025-05-30"),  # written before the report, but opened after it
        ("refs/pull/2/head", "2025-02-02"),  # given up long ago
    ],
)
def test_nothing_later_or_stale_shows(broken, ref, on):
    aside(broken, ref, {"src/frame.cc": MENDED}, on=on)
    assert said(broken) == {}


def test_a_later_merge_and_a_later_release_dont_show(broken):
    fix = aside(broken, "refs/topic", {"src/frame.cc": MENDED})
    broken.git("merge", "--quiet", "--no-ff", "--no-edit", fix, on="2025-06-02")
    broken.git("branch", "release-1.2")
    broken.git("tag", "--message=Release", "v1.2.0", on="2025-06-04")
    assert said(broken) == {}
    assert "fixed on `main`" in said(broken, as_of="2025-06-03T00:00:00Z")["fixed"]
    assert "fixed in `v1.2.0`" in said(broken, as_of=None)["fixed"]


@pytest.mark.parametrize(
    "commits",
    [
        [{"src/frame.cc": "\n" + BROKEN.replace("    return", "\treturn")}],
        [{"src/frame.cc": MENDED}, {"src/frame.cc": f"\n{BROKEN}"}],
        [{"src/frame.cc": BROKEN.replace("(1)", "(2)"), **dict.fromkeys("abcdefg", "")}],
        [{"src/frame.cc": None, "src/frames.cc": BROKEN}],
    ],
    ids=["indented", "reverted", "in passing", "renamed"],
)
def test_not_every_change_of_the_line_is_a_fix(broken, commits):
    for files in commits:
        broken.commit(files, "Fix things")
    assert said(broken) == {}


def test_a_dependency_that_is_still_needed_is_not_fixed(project):
    project.commit({"src/frame.cc": WITH_HEADER})
    project.commit({"src/frame.cc": WITH_HEADER.replace("<gear_box.h>", '"gear_box.h"')}, "Fix it")
    assert said(project, NO_HEADER) == {}


def test_a_fix_that_only_mentions_a_missing_library_is_none(project):
    project.commit({"Makefile": "LIBS = -lgear_box\n"})
    project.git("tag", "v1.1.0")
    project.commit({"Makefile": "LIBS = -lgear_box -lm\n"}, "Fix the order of gear_box and libm")
    assert said(project, NO_LIBRARY, "widget 1.1.0 doesn't link") == {}


def test_a_dependency_that_was_dropped_is_fixed(project):
    project.commit({"src/frame.cc": WITH_HEADER})
    project.commit({"src/frame.cc": GOOD, **dict.fromkeys("abcdefg", "")}, "Rewrite the gears")
    assert "removes the use of `gear_box.h`" in said(project, NO_HEADER)["fixed"]


def test_a_commit_that_adds_the_missing_include_is_the_fix(project):
    without = GOOD.replace("return 0;", "uint32_t most = 0;")
    project.commit({"src/frame.cc": without})
    project.git("tag", "v1.1.0")
    fix = project.commit({"src/frame.cc": f"#include <cstdint>\n{without}"}, "Fix the build")
    log = ERROR.replace("return frame_widht(1);", "uint32_t most = 0;")
    claims = said(project, log.replace("frame_widht", "uint32_t"), "widget 1.1.0 doesn't build")
    assert fix[:7] in claims["fixed"]


def test_a_fix_of_the_file_that_uses_an_undefined_symbol(project):
    project.commit({"src/frame.cc": GOOD.replace("0;", "trim_right();")})
    project.git("tag", "v1.1.0")
    fix = project.commit({"src/frame.cc": GOOD}, "Fix the debug build")
    log = "```\n$ make\nframe.cc:(.text+0x9): undefined reference to `trim_right'\n```"
    assert fix[:7] in said(project, log, "widget 1.1.0 doesn't link")["fixed"]


def test_without_a_line_only_a_version_shows_that_the_reporter_lacks_a_fix(project):
    project.commit({"Makefile": "LIBS = -lgear_box\n"})
    project.git("tag", "v1.1.0")
    project.commit({"Makefile": "LIBS = -lgears\n"}, "Link gear_box by its new name")
    assert said(project, NO_LIBRARY) == {}
    claims = said(project, NO_LIBRARY, "widget 1.1.0 doesn't link")
    assert claims["fixed"].startswith("**May already be fixed on `main`:**")
    assert "owner" not in claims


def test_a_line_arrives_when_it_is_merged(project):
    before = project.git("rev-parse", "HEAD")
    written = aside(project, "refs/topic", {"src/frame.cc": BROKEN}, "Measure", "2025-02-01")
    project.git("merge", "--quiet", "--no-ff", "--no-edit", written, on="2025-05-29")
    claims = said(project)
    assert list(claims) == ["arrived", "owner"]
    assert claims["arrived"].startswith(f"The failing line arrived in [`{written[:7]}`]")
    assert f"use `v1.0.0`, or go back with `git checkout {before[:10]}`" in claims["arrived"]


def test_an_old_line_does_not_arrive_by_moving(broken):
    broken.commit({"src/frame.cc": None, "src/old.cc": BROKEN})
    broken.commit({"src/old.cc": None, "src/frame.cc": BROKEN}, on="2025-05-29")
    broken.commit({"src/frame.cc": BROKEN.replace("    return", "  return")})
    assert said(broken) == {}


def test_a_library_that_the_build_has_just_begun_to_need(project):
    commit = project.commit({"Makefile": "LIBS = -lm -lgear_box\n"}, on="2025-05-29")
    text = said(project, NO_LIBRARY)["arrived"]
    assert text.startswith(f"The use of `gear_box` arrived in [`{commit[:7]}`]")


def test_a_missing_file_that_a_commit_removed(project):
    project.commit({"src/frame.cc": WITH_HEADER, "lib/gear_box.h": "int gears;\n"})
    commit = project.commit({"lib/gear_box.h": None}, on="2025-05-01")
    assert f"`lib/gear_box.h` until [`{commit[:7]}`]" in said(project, NO_HEADER)["removed"]
