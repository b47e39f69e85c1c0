from bot.answer.compose import compose, with_builds
from bot.config.loading import parse_config
from bot.facts.sources import Sources
from bot.records.answer import Answer
from bot.records.repro import Attempt, FixTrial, Outcome, Plan, Recipe, Run
from bot.records.tracker import Issue
from bot.render.comment import KIND_TITLES, render_comment
from bot.settings import Settings
from classifiers.diagnosis import KINDS, Diagnosis, Finding

RULE = b"""
rules:
  - id: widget.frobs
    match: no frobs left
    kind: resources
    title: Out of frobs
    fixes:
      - {id: buy, text: Buy frobs.}
      - {id: serial, text: Use `-j1`.}
      - {id: wait, text: Wait for Monday., guess: true}
"""


def answer():
    return compose(Sources(Settings(), parse_config(RULE)), Issue(1, "", "widgetc: no frobs left"))


def run(signature, **verdicts):
    trials = [
        FixTrial(text=f"Words of {name}.", id=f"widget.frobs/{name}", attempt=Attempt(verdict=said))
        for name, said in verdicts.items()
    ]
    return Run(
        id="run",
        repo_id=1,
        number=1,
        plan=Plan(recipe=Recipe(name="make", command="make"), signature=signature),
        state="done",
        created_at="",
        outcome=Outcome(attempt=Attempt(verdict="reproduced"), fixes=tuple(trials)),
    )


def test_every_kind_has_a_title():
    assert set(KIND_TITLES) == set(KINDS)


def test_the_models_own_pick_is_the_error_and_its_kind_alone():
    pick = Finding(3, "widgetc: no frobs left", "resources", "signature")
    bare = Answer("diagnosis", Diagnosis(True, pick.kind, 0.9, (pick,)), pick.kind)
    assert render_comment(bare, takes_commands=False) == (
        "**Memory, disk or time runs out**\n```\nwidgetc: no frobs left\n```\n\n"
        "<sub>buildmedic · `resources`</sub>"
    )


def test_a_guess_is_marked_as_one():
    assert "1. Buy frobs.\n2. Use `-j1`.\n3. Less likely: Wait" in render_comment(answer())


def test_a_reproduction_is_offered_only_where_it_can_run():
    assert "/medic repro" not in render_comment(answer())
    assert "/medic repro" in render_comment(answer(), can_reproduce=True)


def test_a_verified_fix_leads_and_a_refuted_one_goes():
    shown = answer()
    runs = [run(shown.diagnosis.signature, buy="reproduced", serial="builds")]
    built = with_builds(shown, runs)
    text = render_comment(built)
    assert "\n**Verified fix:** Words of serial.\n" in text
    assert "Buy frobs" not in text and "-j1" not in text
    assert render_comment(with_builds(built, runs)) == text


def test_a_fix_that_was_tried_without_an_id_is_known_by_its_words():
    shown = answer()
    old = run(shown.diagnosis.signature)
    trial = FixTrial(text="Buy frobs.", attempt=Attempt(verdict="builds"))
    old = old.model_copy(update={"outcome": old.outcome.model_copy(update={"fixes": (trial,)})})
    assert render_comment(with_builds(shown, [old])).count("Buy frobs.") == 1


def test_another_failures_result_changes_nothing():
    shown = answer()
    assert with_builds(shown, [run("v1-other", serial="builds")]) == shown
