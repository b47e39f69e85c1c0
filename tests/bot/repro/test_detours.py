"""A compiler that is stricter than the reporter's doesn't keep a build from going on."""

import subprocess

import pytest

from bot.records.repro import Plan, Proposal, Recipe
from bot.repro.detours import Detours, Stop, flags_that_hide
from bot.repro.wants import Wanted, wanted_by
from classifiers.diagnosis import Action

RECIPE = Recipe(name="make", image="debian:12-slim", system="debian 12", command="make")
UNUSED = "void f() { int unused; }"
NO_CAST = "char *g(void *it) { return it; }"


def log_of(source, flags=""):
    command = ["g++", "-Wall", "-Werror", *flags.split(), "-fsyntax-only", "-xc++", "-"]
    return subprocess.run(command, input=source, text=True, capture_output=True).stderr


@pytest.mark.parametrize(
    ("reported", "flags"), [("", "-w -fpermissive"), (UNUSED, "-fpermissive"), (NO_CAST, "-w")]
)
def test_it_lets_through_all_but_the_reported_kind_of_error(reported, flags):
    plan = Plan(recipe=RECIPE, hidden_by=flags_that_hide(log_of(reported)))
    detours, recipe = Detours(), RECIPE
    while log := log_of(f"{NO_CAST}\n{UNUSED}", recipe.env.get("CXXFLAGS", "")):
        stop = Stop(recipe, log.partition("\n")[0], log, was_first=False)
        if not detours.find(stop, plan, Wanted(), lambda _: ()):
            break
        recipe = detours.applied(RECIPE)
    assert recipe.env["CXXFLAGS"] == flags and bool(log) == bool(reported)
    assert f"`{flags}`" in next(detours.told())


OLD_OPENSSL = Proposal(text="Use 1.0.", action=Action(tools={"openssl": "1.0.2"}))
OPAQUE = (
    "a.c:9:8: error: dereferencing pointer to incomplete type 'DSA_SIG {aka struct DSA_SIG_st}'"
)


@pytest.mark.parametrize(
    ("plan", "versions"),
    [
        (Plan(recipe=RECIPE), {"openssl": "1.0"}),
        (Plan(recipe=RECIPE, fixes=(OLD_OPENSSL,)), {}),
        (Plan(recipe=RECIPE.model_copy(update={"versions": {"openssl": "1.1"}})), {}),
    ],
    ids=["open", "a fix's to change", "the reporter's"],
)
def test_a_library_gets_the_version_that_another_error_asks_for(plan, versions):
    detours, stop = Detours(), Stop(plan.recipe, OPAQUE, OPAQUE, was_first=False)
    assert detours.find(stop, plan, wanted_by(OPAQUE, plan), lambda _: ()) == bool(versions)
    assert detours.applied(RECIPE).versions == versions


def test_a_flag_leaves_what_configure_would_have_chosen():
    recipe = Detours(flags=["-w"]).applied(RECIPE.model_copy(update={"name": "autotools"}))
    assert recipe.env["CFLAGS"] == "-g -O2 -w"


@pytest.mark.parametrize(("likeness", "extras"), [((), ("libpng-dev",)), (("gtest_main",), None)])
def test_a_library_that_stops_the_build_is_left_out_unless_the_report_names_it(likeness, extras):
    recipe = RECIPE.model_copy(update={"extras": ("libpng-dev", "libgtest-dev")})
    error = "set_property could not find TARGET gtest."
    detours, plan = Detours(), Plan(recipe=recipe, likeness=likeness)
    detours.find(Stop(recipe, error, error, was_first=False), plan, Wanted(), lambda _: ())
    assert detours.applied(recipe).extras == (extras or recipe.extras)


@pytest.mark.parametrize(("asked", "flags"), [("4.8", ["-fpermissive"]), ("7", []), ("9", [])])
def test_a_later_compiler_is_lenient_from_the_start(asked, flags):
    asked, had = (RECIPE.model_copy(update={"versions": {"gcc": it}}) for it in (asked, "7"))
    detours = Detours()
    detours.foresee(asked, had, Plan(recipe=asked, hidden_by=("-w",)))
    assert detours.flags == flags
