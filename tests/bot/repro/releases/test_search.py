"""The search's choices, on histories too long to build. test_in_containers.py has real builds."""

import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from bot.records.repro import Attempt, Outcome
from bot.render.repro import Links, outcome_text
from bot.repro.releases.installers import moment, stamp
from bot.repro.releases.listing import read_listing
from bot.repro.releases.search import MAX_BUILDS, find_release
from tests.engine import plan_for

START = datetime(2020, 1, 1, tzinfo=UTC)
GOOD, BAD, OTHER = "builds", "reproduced", "different-failure"


def day(number):
    return stamp(START + timedelta(days=number))


class History:
    """Plays the workbench. Version N of a package comes out on the Nth of its days."""

    has_time = True

    def __init__(self, verdict, *, committed=5, command="pip install .", **days):
        self.verdict, self.days, self.tried = verdict, days, []
        self.plan = plan_for(command, recipe={"as_of": day(1000)})
        seconds = str(int(moment(day(committed)).timestamp()))
        self.source = SimpleNamespace(git=lambda *_: seconds)

    def attempt(self, title, recipe, commit, ref):
        self.tried.append(recipe)
        pins = {pin.name: pin.specifier for pin in map(Requirement, recipe.pins)}
        chosen, listing = {}, []
        for name, days in self.days.items():
            published = {str(number): day(when) for number, when in enumerate(days)}
            out = [v for v, when in published.items() if when <= recipe.as_of]
            used = [v for v in out if name not in pins or v in pins[name]][-1:]
            chosen[name] = int(used[0]) if used else None
            listing.append({"name": name, "used": used, "published": published})
        self.listing = json.dumps(listing)
        return Attempt(verdict=OTHER if None in chosen.values() else self.verdict(**chosen))

    def search(self):
        return find_release(self, self.plan.recipe, "a" * 40, None)


def sentence(found):
    outcome = Outcome(attempt=Attempt(verdict=BAD), release=found.release)
    return outcome_text(None, outcome, Links()).removeprefix("**Reproduced** in this folder. ")


@pytest.mark.parametrize("first_bad", [1, 37, 99])
def test_one_of_hundreds_of_releases_is_named_in_a_dozen_builds(first_bad):
    history = History(
        lambda gear, belt: BAD if gear >= first_bad else GOOD,
        gear=range(0, 1000, 10),
        belt=range(1, 1000, 7),
    )
    found = history.search()
    assert sentence(found) == (
        f"It began with **`gear {first_bad}`**, released on {day(first_bad * 10)[:10]}; "
        f"`{first_bad - 1}` works."
    )
    assert found.release.probes == len(history.tried) <= 11
    assert (history.tried[-1].as_of, history.tried[-1].pins) == (day(1000), (f"gear<{first_bad}",))
    assert [(trial.id, trial.attempt.verdict) for trial in found.trials] == [
        ("releases.pin/gear", GOOD)
    ]


def test_packages_that_moved_together_are_told_apart_by_pins():
    found = History(lambda belt, gear: BAD if gear else GOOD, belt=[0, 50], gear=[0, 50]).search()
    assert found.release.name == "gear"


def test_nothing_is_named_when_no_single_pin_helps():
    history = History(lambda belt, gear: BAD if gear or belt else GOOD, belt=[0, 50], gear=[0, 50])
    found = history.search()
    assert (found.release, found.trials) == (None, ())
    assert "`belt 1`, `gear 1`" in found.note


def test_an_error_that_changed_its_words_is_traced_to_its_start():
    history = History(
        lambda gear: GOOD if gear < 20 else OTHER if gear < 95 else BAD, gear=range(0, 1000, 10)
    )
    found = history.search()
    assert sentence(found).startswith("It began with **`gear 20`**")
    assert "in other words" in sentence(found)


@pytest.mark.parametrize(("broken", "first_bad"), [(range(30, 60), 80), (range(45, 52), 20)])
def test_another_packages_passing_error_is_not_blamed(broken, first_bad):
    history = History(
        lambda gear, belt: OTHER if belt in broken else BAD if gear >= first_bad else GOOD,
        gear=range(0, 1000, 10),
        belt=range(1, 1000, 10),
    )
    found = history.search().release
    assert (found.name, found.bad, found.is_first) == ("gear", str(first_bad), True)
    assert len(history.tried) <= MAX_BUILDS


def test_a_release_that_other_errors_hide_is_not_said_to_be_the_first():
    history = History(
        lambda gear, belt: OTHER if belt == 1 else BAD if gear >= 2 else GOOD,
        gear=[0, 110, 120, 130],
        belt=[0, 100, 140],
    )
    found = history.search()
    assert (found.release.name, found.release.good, found.release.is_first) == ("gear", "0", False)
    assert found.trials[0].attempt.verdict == GOOD


@pytest.mark.parametrize("first_bad", [20, 51, 80])
def test_one_build_that_is_cut_short_does_not_end_the_search(first_bad):
    def verdict(gear):
        if len(history.tried) == 3:
            history.listing = ""
            return "inconclusive"
        return BAD if gear >= first_bad else GOOD

    history = History(verdict, gear=range(0, 1000, 10))
    assert history.search().release.bad == str(first_bad)


def test_a_first_date_that_is_too_early_is_followed_by_later_ones():
    history = History(lambda gear, belt: BAD if gear else GOOD, gear=[0, 900], belt=[600])
    assert history.search().release.name == "gear"


@pytest.mark.parametrize(("gear", "builds"), [(range(-500, 1000, 10), 3), ([-500], 2), ([0], 2)])
def test_an_old_failure_costs_few_builds(gear, builds):
    history = History(lambda gear: BAD, gear=gear)
    found = history.search()
    assert (found.release, len(history.tried)) == (None, builds)
    assert found.note.startswith("No release of a dependency explains it")


def test_locked_versions_cost_one_build():
    history = History(lambda: BAD)
    assert "the versions are locked" in history.search().note
    assert len(history.tried) == 1


def test_a_pin_that_a_second_break_defeats_gives_way_to_the_date():
    history = History(
        lambda gear, belt: BAD if gear or belt else GOOD,
        command="uv pip install .",
        gear=[0, 50],
        belt=[0, 60],
    )
    pin, date = history.search().trials
    assert (pin.attempt.verdict, date.attempt.verdict) == (BAD, GOOD)
    assert f"`export UV_EXCLUDE_NEWER={date.attempt.recipe.as_of}`" in date.text
    assert day(5) <= date.attempt.recipe.as_of < day(50)


def test_the_search_ends_with_the_runs_time():
    def verdict(gear):
        history.has_time = len(history.tried) < 3
        return BAD if gear >= 37 else GOOD

    history = History(verdict, gear=range(0, 1000, 10))
    found = history.search()
    assert (len(history.tried), found.trials) == (3, ())
    assert sentence(found).startswith("It fails with **`gear ")


def test_other_commands_and_builds_without_a_network_get_no_search():
    assert History(None, command="make").search() is None
    offline = History(None)
    offline.plan = offline.plan.model_copy(update={"network": False})
    assert offline.search() is None


def test_a_builds_list_yields_only_plain_names_and_versions():
    def package(name, version, date=None):
        return {"name": name, "used": [version], "published": {version: date or day(0)}}

    printed = [
        package("gear", "1.0"),
        package("a`; rm -r ~", "1.0"),
        package("belt", "1.0 <b>"),
        package("cog", "1.0", "0001-01-01T00:00:00+05:00"),
    ]
    assert list(read_listing(json.dumps(printed), "pip")) == ["gear"]
    assert read_listing("[{", "pip") is None
