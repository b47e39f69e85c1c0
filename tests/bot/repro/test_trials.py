"""Which fixes are tried, and in what order. A function stands for the builds."""

from types import SimpleNamespace

from bot.records.repro import Attempt, Plan, Proposal, Recipe
from bot.repro.detours import Detours
from bot.repro.trials import Trials
from bot.repro.wants import Wanted
from classifiers.diagnosis import Action

RECIPE = Recipe(name="pip", system="debian 12", command="pip install owl==1.2", source=False)
PACKAGE = Proposal(text="Install it.", action=Action(packages=("libpq-dev",)), id="rule/install")
LATER = Proposal(text="Go on.", action=Action(pins=("owl>1.2",)), id="build/later-release")


def trials_of(plan, verdict_of, wanted=None, providers=()):
    bench = SimpleNamespace(
        plan=plan,
        rules=(),
        has_time=True,
        left_out=[],
        detours=Detours(),
        providers=lambda _: providers,
        attempt=lambda _, recipe, *__: Attempt(verdict=verdict_of(recipe), recipe=recipe),
    )
    return list(Trials(bench, None, None, "", wanted or Wanted()).run())


def test_a_package_that_leads_to_another_error_is_tried_with_a_way_out():
    def verdict_of(recipe):
        if "libpq-dev" not in recipe.packages:
            return "reproduced"
        return "different-failure" if "==" in recipe.command else "builds"

    trials = trials_of(Plan(recipe=RECIPE, fixes=(PACKAGE,), ways_out=(LATER,)), verdict_of)
    assert [it.attempt.verdict for it in trials] == ["different-failure", "reproduced", "builds"]
    assert trials[-1].text.startswith("Install it. ") and trials[-1].text.endswith(" Go on.")


def test_a_package_that_changes_nothing_is_not_tried_again():
    plan = Plan(recipe=RECIPE, fixes=(PACKAGE,), ways_out=(LATER,))
    assert [it.id for it in trials_of(plan, lambda _: "reproduced")] == [PACKAGE.id, LATER.id]


def test_the_indexs_package_is_tried_where_the_tables_one_fails():
    def verdict_of(recipe):
        return "builds" if "libzmq3-dev" in recipe.packages else "inconclusive"

    wanted = Wanted(("zmq.hpp",), ("cppzmq-dev",))
    trials = trials_of(Plan(recipe=RECIPE), verdict_of, wanted, ("cppzmq-dev", "libzmq3-dev"))
    assert [it.action.packages for it in trials] == [("cppzmq-dev",), ("libzmq3-dev",)]
