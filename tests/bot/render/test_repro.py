import pytest
from markdown_it import MarkdownIt

from bot.records.repro import Attempt, Bisection, FixTrial, Outcome, Run
from bot.render.repro import Links, closing_reply, proposal, section
from tests.engine import plan_for

LINKS = Links("https://git.example/acme/widget", "main", "https://medic.example")
PLAN = plan_for("make", signature="now")
HOSTILE = "``` </details> <img src=x> [a](https://evil.example) @ada"


def attempt(verdict, **fields):
    return Attempt(verdict=verdict, **{"commit": "a" * 40, "recipe": PLAN.recipe} | fields)


def finished(plan=PLAN, state="done", **outcome):
    result = Outcome(**outcome) if outcome else None
    return Run(id="1", repo_id=1, number=1, plan=plan, state=state, created_at="", outcome=result)


PROOF = finished(
    attempt=attempt("reproduced"),
    fixes=[
        FixTrial(text="Try this.", attempt=attempt("reproduced")),
        FixTrial(text="Install that.", attempt=attempt("builds")),
    ],
)


@pytest.mark.parametrize(
    ("outcome", "sentence"),
    [
        ({"attempt": attempt("builds")}, "**Not reproduced: it builds** at `main`"),
        ({"attempt": attempt("different-failure", cause=["oops"])}, "```\noops\n```"),
        (
            {"attempt": attempt("builds", ref="#7"), "baseline": attempt("builds")},
            "That doesn't prove a fix",
        ),
        (
            {"attempt": attempt("reproduced", ref="#7"), "default_branch": attempt("builds")},
            "It builds without this pull request",
        ),
        (
            {"attempt": Attempt(verdict="inconclusive", reason="No `v9`.")},
            "**Reproduction was inconclusive**. No `v9`.",
        ),
    ],
)
def test_an_outcome_claims_no_more_than_was_seen(outcome, sentence):
    shown = section([finished(**outcome)], ["now"], LINKS)
    assert sentence in shown
    assert "Already fixed" not in shown and "Verified" not in shown


def test_only_a_fix_that_passed_is_verified_and_it_outlasts_later_runs():
    shown = section([PROOF, finished(state="queued")], ["now"], LINKS)
    assert "**Verified**, it builds: Install that." in shown
    assert "Same error: Try this." in shown and "queued" in shown
    assert closing_reply(PROOF, LINKS, None).startswith("**Verified fix:** Install that.\n\n")


def test_a_run_about_an_earlier_error_is_not_shown_for_the_new_one():
    assert section([PROOF], ["another"], LINKS) == ""


def test_strangers_text_stays_text():
    recipe = PLAN.recipe.model_copy(update={"command": HOSTILE})
    plan = PLAN.model_copy(update={"recipe": recipe, "differences": (HOSTILE,)})
    ends = {"good": "b" * 40, "bad": "a" * 40, "builds": 3, "skipped": 0}
    run = finished(
        plan,
        attempt=attempt("inconclusive", recipe=recipe, cause=[HOSTILE], reason=HOSTILE),
        bisection=Bisection(suspects=["c" * 40], remaining=1, subject=HOSTILE, **ends),
    )
    for text in (section([run], ["now"], LINKS), proposal(plan, recipe, None, LINKS)):
        html = MarkdownIt().render(text)
        assert "evil.example" in html and 'href="https://evil' not in html and "<img" not in html
        assert html.count("</details>") == html.count("<details>")


def test_an_unsupported_request_leaves_an_earlier_result_standing():
    reproduced = finished(attempt=attempt("reproduced"))
    refused = finished(plan=None, attempt=Attempt(verdict="unsupported", reason="No Mac."))
    assert section([reproduced, refused], ["now"], LINKS) == section([reproduced], ["now"], LINKS)
