"""Whose fault a failure is, where the report gives evidence of that."""

from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.diagnosis import Owner

_OF_THE_MACHINE = ("network", "filesystem", "resources")


def owner_of(error: Error, situation: Situation) -> Owner:
    """The place of an error proves nothing: sound code also fails with the wrong compiler."""
    said = error.pick.rule.owner if error.pick.rule else "unknown"
    if error.pick.is_own and said != "unknown":
        return said
    if has_changed(error, situation):
        if said == "environment":  # which an earlier version coped with
            return "unknown"
        if error.author.party == "project":
            return "project"
    if said == "project" and error.author.party == "dependency":
        return "unknown"
    is_fetched = error.build and error.author.party == "dependency"
    if said == "unknown" and is_fetched and error.pick.kind == "compile-error":
        return "dependency"
    return said


def has_changed(error: Error, situation: Situation) -> bool:
    """The reporter names a version that worked or a commit that broke it, and either may be why."""
    regression = situation.regression
    is_named = regression and (regression.last_good or regression.blamed_commit)
    return bool(is_named) and error.pick.kind not in _OF_THE_MACHINE
