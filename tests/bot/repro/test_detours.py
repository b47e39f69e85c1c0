"""A compiler that is stricter than the reporter's doesn't keep a build from going on."""

import subprocess

import pytest

from bot.records.repro import Plan, Recipe
from bot.repro.detours import Detours, Stop, flags_that_hide
from bot.repro.wants import Wanted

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
