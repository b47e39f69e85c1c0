"""What a plan tries where the report is silent: other set-ups, and ways out."""

import pytest

from bot.planning import Request
from bot.repro.machines import compiler_of, filled
from tests.planning import logged, plan_of

ERROR = "a.cc:1:2: error: ‘uint8_t’ does not name a type"
SYNTAX = "a.c:1:2: error: expected expression before ‘;’ token"


def guessed(words, error=ERROR, **options):
    return plan_of(f"{words}\n{logged('$ cmake .', error=error)}", on="2023-06-01", **options)


def test_an_unnamed_system_may_be_the_newest_of_its_day_or_an_old_one():
    plan = guessed("")
    compilers = [compiler_of(guess.recipe) for guess in plan.guesses]
    assert (compiler_of(plan.recipe), compilers) == ("gcc 10", ["gcc 13", "gcc 9"])
    assert plan.guesses[0].text == "with `gcc 13`, `cmake 3.27`"


def test_what_the_report_or_the_maintainer_states_is_not_guessed():
    assert not guessed("On Ubuntu 22.04.").guesses
    assert {compiler_of(it.recipe) for it in guessed("With gcc 10.2.").guesses} == {"gcc 10"}
    assert not guessed("", request=Request(versions={"gcc": "12"})).guesses
    assert not guessed("", request=Request(ref="main")).guesses


def test_a_warning_may_have_been_made_an_error_by_the_reporters_system():
    error = "a.c:1:2: error: format not a string literal [-Werror=format-security]"
    (guess,) = guessed("On Fedora 38.", error).guesses
    assert guess.recipe.env["CFLAGS"] == "-Werror=format-security"


@pytest.mark.parametrize(
    ("title", "compilers"),
    [
        ("Build fails", ["gcc 12", "arm-linux-gnueabihf-gcc 12"]),
        ("Build fails on non-x86 machines", ["arm-linux-gnueabihf-gcc 12", "gcc 12"]),
        ("Build fails on a Raspberry Pi", ["arm-linux-gnueabihf-gcc 12", "gcc 12"]),
    ],
)
def test_the_reporters_processor_comes_first_when_the_report_blames_it(title, compilers):
    plan = guessed("On Debian 12, armv7l.\n`sudo apt install libssl-dev`", title=title)
    recipes = [plan.recipe, plan.guesses[0].recipe]
    assert list(map(compiler_of, recipes)) == compilers
    crossed = filled(next(recipe for recipe in recipes if "arm" in recipe.tools))
    assert (
        crossed.env["CC"] == "arm-linux-gnueabihf-gcc" and "libssl-dev:armhf" in crossed.install[0]
    )
    assert recipes[0].command == recipes[1].command


def ways_out(plan):
    return [(fix.action.ref or fix.action.tools, fix.action.is_workaround) for fix in plan.ways_out]


def test_a_release_may_be_mended_later_and_the_default_branch_may_have_broken_since(project):
    widget = project("Makefile")
    widget.git("tag", "v1.0.0")
    widget.commit({"NEWS": "1.1"}, on="2025-02-01")
    widget.git("tag", "v1.1.0")
    widget.commit({"NEWS": "next"}, on="2025-03-01")
    body = f"OS: Debian 12\n{logged(error=SYNTAX)}"
    of_a_release = plan_of(f"Version: 1.0.0\n{body}", widget, on="2025-03-02")
    assert ways_out(of_a_release) == [("v1.1.0", False), ("main", False), ({"gcc": "14"}, False)]
    assert ways_out(plan_of(body, widget, on="2025-03-02"))[0] == ("v1.1.0", True)


def test_a_new_compiler_gives_way_to_the_one_before(project):
    plan = plan_of(f"With gcc 14.1.\n{logged(error=SYNTAX)}", project("Makefile"), on="2025-01-02")
    assert ways_out(plan) == [({"gcc": "13"}, False)]


@pytest.mark.parametrize(
    ("words", "first", "then"),
    [("", True, "without submodules"), ("From widget-master.zip:", False, "with submodules")],
)
def test_a_configure_step_may_fail_for_want_of_submodules(project, words, first, then):
    widget = project("CMakeLists.txt", ".gitmodules")
    error = 'CMake Error at CMakeLists.txt:9 (detect):\n  Unknown CMake command "detect".'
    plan = plan_of(f"{words}\n{logged(error=error)}", widget)
    assert (plan.recipe.submodules, plan.recipe.is_archive) == (first, not first)
    assert plan.guesses[0].text == then and plan.ways_out[0].action.submodules
    assert plan_of(f"{words}\n{logged(error=SYNTAX)}", widget).recipe.submodules


@pytest.mark.parametrize(
    ("said", "command", "ways"),
    [
        ("Python 3.13.1", "pip install owl==1.2", [("owl>1.2",), {"python": "3.12"}]),
        ("Python 3.13.1", "pip install owl==1.2 heron==3", [{"python": "3.12"}]),
        ("Node v22.3.0", "npm install owl@1.2.3", [("owl@>1.2.3",), {"node": "20"}]),
    ],
)
def test_an_install_may_need_a_later_release_or_an_earlier_runtime(project, said, command, ways):
    body = f"Debian 12, {said}\n{logged(f'$ {command}', error=SYNTAX)}"
    plan = plan_of(body, project("setup.py", "package.json"))
    assert [fix.action.pins or fix.action.tools for fix in plan.ways_out][:-1] == ways


@pytest.mark.parametrize(("said", "guesses"), [("", ["with `cmake 4.0`"]), ("cmake 4.1.2", [])])
def test_a_fix_that_goes_back_shows_a_tool_to_be_newer_than_the_systems(said, guesses):
    error = (
        "CMake Error at CMakeLists.txt:2 (cmake_minimum_required):\n"
        "  Compatibility with CMake < 3.5 has been removed from CMake."
    )
    assert [it.text for it in guessed(f"On Ubuntu 22.04. {said}", error).guesses] == guesses


def test_a_fix_that_goes_forward_shows_nothing_of_the_kind():
    error = (
        "CMake Error at CMakeLists.txt:2 (cmake_minimum_required):\n"
        "  CMake 3.25 or higher is required."
    )
    assert not guessed("On Ubuntu 22.04.", error).guesses
