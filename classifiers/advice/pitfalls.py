"""Fixes that follow from the report as a whole, whichever error it shows."""

from dataclasses import replace
from functools import cache

from classifiers.advice.error import Error
from classifiers.advice.fixes import filled
from classifiers.advice.situation import Situation
from classifiers.advice.wording import Wording
from classifiers.diagnosis import Kind
from classifiers.rules.schema import FixTemplate, OneOrMore
from classifiers.rules.tables.files import table


class Pitfall(FixTemplate):
    kinds: tuple[Kind, ...]
    signs: OneOrMore
    example: str


@cache
def all_pitfalls() -> tuple[Pitfall, ...]:
    return tuple(map(Pitfall.model_validate, table("pitfalls")))


def pitfalls_in(situation: Situation, kind: Kind) -> list[Pitfall]:
    return [
        pitfall
        for pitfall in all_pitfalls()
        if kind in pitfall.kinds and all(map(situation.shows, pitfall.signs))
    ]


def with_pitfalls(wording: Wording, error: Error, situation: Situation) -> Wording:
    first = filled("pitfall", pitfalls_in(situation, error.pick.kind), error, situation)
    return replace(wording, fixes=first + wording.fixes)
