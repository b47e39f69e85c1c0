import subprocess

import pytest

from bot.render.escaping import diff
from bot.repro import mending

SOURCE = """#ifndef A_H
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#endif
int größe = colour;
#endif"""


def applied(tmp_path, patch, text=SOURCE):
    (tmp_path / "a.h").write_text(text)
    subprocess.run(["git", "apply"], input=patch, text=True, cwd=tmp_path, check=True)
    return (tmp_path / "a.h").read_text()


def test_a_header_goes_with_the_others_and_under_no_condition(tmp_path):
    patch = mending.with_include("a.h", SOURCE, "<cstdint>", above=6)
    assert applied(tmp_path, patch) == SOURCE.replace("<stdio.h>", "<stdio.h>\n#include <cstdint>")
    assert mending.with_include("a.h", SOURCE, "<a>\nint evil;", above=6) == ""


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("error: ‘colour’ undeclared; did you mean ‘color’?", SOURCE.replace("colour", "color")),
        ("warning: ‘colour’ is deprecated", None),
        ("error: implicit declaration of function ‘colour’; did you mean ‘color’?", None),
    ],
)
def test_only_an_errors_fix_its_make_a_patch(tmp_path, message, expected):
    log = f'/tmp/source/a.h:6:13: {message}\nfix-it:"/tmp/source/a.h":{{6:15-6:21}}:"color"\n' * 2
    patch = mending.from_fix_its(log, lambda path: ("a.h", SOURCE))
    assert (applied(tmp_path, patch) if patch else None) == expected


@pytest.mark.parametrize(
    ("column", "message", "is_mended"),
    [
        (15, "‘colour’ undeclared here (not in a function); did you mean ‘color’?", True),
        (15, "'struct pen' has no member named 'colour'; did you mean 'color'?", True),
        (
            15,
            "'colour' was not declared\n x\n ^\na.h:6:15: note: suggested alternative: 'color'",
            True,
        ),
        (15, "implicit declaration of function 'colour'; did you mean 'color'?", False),
        (5, "'colour' was not declared in this scope; did you mean 'color'?", False),
    ],
)
def test_an_older_gccs_suggestion_is_a_patch_where_the_name_stands_at_its_place(
    tmp_path, column, message, is_mended
):
    patch = mending.from_fix_its(f"a.h:6:{column}: error: {message}\n", lambda _: ("a.h", SOURCE))
    assert bool(patch) == is_mended
    assert not patch or applied(tmp_path, patch) == SOURCE.replace("colour", "color")


@pytest.mark.parametrize(
    ("changes", "is_workaround"),
    [
        ("+#include <set>", False),
        ("-int a = b;\n+int a = c;", False),
        ("-add_subdirectory(tests)\n+message(x)", True),
        ("-call();\n+// call();", True),
        ("+#if 0\n f();\n+#endif", True),
        ("-f();", True),
        ("-CFLAGS = -Wall\n+CFLAGS = -Wall -Wno-error", True),
    ],
)
def test_a_patch_that_does_without_something_is_a_workaround(changes, is_workaround):
    patch = f"--- a/f\n+++ b/f\n@@ -1 +1 @@\n{changes}\n"
    assert mending.takes_something_away(patch) is is_workaround


def test_a_patch_is_shown_just_as_it_is_or_not_at_all():
    assert diff("+a ``` @b\n") == "````diff\n+a ``` @b\n````"
    assert [diff(text) for text in ("+a\r\n", " /medic quiet\n", "+<!-- a\n", "+\u202e\n")] == [
        ""
    ] * 4
