"""Diagnoses a report of a failed build or install. Pure: no network, database or bot."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from classifiers.diagnosis import Diagnosis

if TYPE_CHECKING:
    from classifiers.analysis import Analysis
    from classifiers.model.weights import Model
    from classifiers.rules.schema import Rewording, Rule

# On trackers left out of training, over 90% of comments are right here, and 70% of causes get one.
DEFAULT_THRESHOLD = 0.78


def diagnose(
    title: str, body: str, *, rules: "Sequence[Rule]" = (), model: "Model | None" = None
) -> Diagnosis:
    """What failed, why, and what to try.

    `rules` are a repository's own, free of `selftest.problems`; they outrank the built-in ones.
    `model` comes from `classifiers.model.weights.load_model`, and replaces the shipped weights.
    """
    return analyse(title, body, rules=rules, model=model).diagnosis


def analyse(
    title: str,
    body: str,
    *,
    rules: "Sequence[Rule]" = (),
    model: "Model | None" = None,
    corrections: Sequence[str] = (),
    rewordings: "Mapping[str, Rewording] | None" = None,
) -> "Analysis":
    """`corrections` are the reporter's later words on their set-up. The last one wins."""
    from classifiers.pipeline import run  # NumPy and the rules load on first use

    return run(title, body, rules, model, corrections, rewordings or {})
