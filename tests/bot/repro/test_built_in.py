"""Runs with no configuration, from a slim image to a verified fix."""

import subprocess

import pytest

from bot.planning import Request
from bot.render.repro import Links, outcome_text
from tests.engine import PROXY_IMAGE, Repository, needs_engine, run
from tests.engine.widget import BROKEN
from tests.planning import logged, plan_of

pytestmark = needs_engine

ONLINE = {
    "proxy_image": PROXY_IMAGE,
    "proxy_network": "host",
    "allowed_images": ("debian:12-slim",),
    "build_disk_mb": 1024,
    "build_memory_mb": 2048,
}
SYSTEM = "OS: Debian 12\n"
MAKEFILE = "widget: main.c\n\tcc $(CFLAGS) -Wall -Werror -o widget main.c\n"


def outcome_of(tmp_path, files, report, request=None):
    project = Repository(tmp_path, files)
    plan = plan_of(SYSTEM + report, project, request)
    return plan, run(plan, project, **ONLINE)[0]


def test_what_else_the_build_lacks_is_added_and_the_reported_package_is_the_fix(tmp_path):
    files = BROKEN | {"main.c": '#include "a.h"\n' + BROKEN["main.c"], "a.h": "#include <expat.h>"}
    error = "main.c:2:10: fatal error: zlib.h: No such file or directory"
    _, outcome = outcome_of(tmp_path, files, logged("$ make", error=error))
    assert outcome.attempt.verdict == "reproduced"
    assert "zlib1g-dev" in outcome.verified_fix
    assert "To get that far, the build was given `libexpat1-dev`." in outcome.differences


def test_a_warning_that_only_this_compiler_has_is_no_obstacle(tmp_path):
    files = {
        "Makefile": MAKEFILE,
        "main.c": "int f(); int main() { int a; return f(); }\n",
    }
    error = "main.c:(.text+0x9): undefined reference to `f'"
    _, outcome = outcome_of(tmp_path, files, logged("$ make", error=error))
    assert (outcome.attempt.verdict, outcome.verified) == ("reproduced", None)
    assert any("compiled with `-w`" in text for text in outcome.differences)


@pytest.mark.parametrize(
    ("source", "error", "added"),
    [
        (
            "#include <stdio.h>\nint main(void) { uint8_t a = 0; return a; }\n",
            "main.c:2:18: error: unknown type name 'uint8_t'",
            "+#include <stdint.h>",
        ),
        (
            "struct a { int color; } a;\nint main(void) { return a.colour; }\n",
            "main.c:2:27: error: no member named 'colour' in 'struct a'; did you mean 'color'?",
            "+int main(void) { return a.color; }",
        ),
    ],
    ids=["a header", "a fix-it"],
)
def test_a_patch_is_verified_and_shown_as_a_diff_that_applies(tmp_path, source, error, added):
    files = {"Makefile": MAKEFILE, "main.c": source}
    plan, outcome = outcome_of(tmp_path, files, logged("$ make", error=error))
    shown = outcome_text(plan, outcome, Links()).partition("```diff\n")[2].partition("```")[0]
    assert outcome.verified_fix and added in shown
    subprocess.run(["git", "apply"], input=shown, text=True, cwd=tmp_path, check=True)
    assert added[1:] in (tmp_path / "main.c").read_text()


def test_the_default_branch_is_not_said_to_stand_in_when_it_was_not_built(tmp_path):
    report = f"Version: 9.9.9\n\n{logged('$ make')}"
    plan, outcome = outcome_of(tmp_path, BROKEN, report, Request(ref="main"))
    assert outcome.attempt.verdict == "reproduced"
    assert "9.9.9" not in outcome_text(plan, outcome, Links())


def test_a_failure_of_the_reporters_processor_is_found_by_a_guess(tmp_path):
    files = {
        "Makefile": "widget: main.c\n\t$(CC) -o widget main.c\n",
        "main.c": '_Static_assert(sizeof(long) == 8, "wide");\nint main(void) {}\n',
    }
    error = 'main.c:1:1: error: static assertion failed: "wide"'
    plan, outcome = outcome_of(tmp_path, files, f"Machine: i686\n{logged('$ make', error=error)}")
    assert "x86" not in plan.recipe.tools and "x86" in outcome.attempt.recipe.tools
    assert outcome.attempt.verdict == "reproduced"
    assert "It failed as reported only cross-compiled for `x86`." in outcome.differences
    assert outcome.sequel.guess == 0


def test_the_default_branch_is_a_verified_fix_of_a_release(tmp_path):
    project = Repository(tmp_path, {"Makefile": MAKEFILE, "main.c": "int main() { return 1 +; }"})
    project.git("tag", "v1.2.0")
    project.commit({"main.c": "#include <expat.h>\nint main() { return 1; }"})
    error = "main.c:1:24: error: expected expression before ';' token"
    plan = plan_of(f"{SYSTEM}Version: 1.2.0\n{logged('$ make', error=error)}", project)
    outcome, _ = run(plan, project, **ONLINE)
    assert outcome.verified_fix == (
        "Build the latest `main`. After that, the build here also needed `libexpat1-dev`."
    )
    assert outcome.fixed_on_default_branch


@pytest.mark.parametrize(
    ("header", "typed"), [("pty.h", ""), ("zlib.h", "$ sudo apt install zlib1g-dev")]
)
def test_a_package_that_the_reporter_has_is_no_fix(tmp_path, header, typed):
    files = {"Makefile": MAKEFILE, "main.c": f"#include <{header}>\nint main(void) {{}}\n"}
    error = f"main.c:1:10: fatal error: {header}: No such file or directory"
    _, outcome = outcome_of(tmp_path, files, logged(typed, "$ make", error=error))
    assert (outcome.attempt.verdict, outcome.verified) == ("reproduced", None)
