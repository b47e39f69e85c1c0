"""Whose fault a failure is, where the report gives evidence of that."""

from classifiers.advice.error import Error
from classifiers.advice.situation import Situation
from classifiers.diagnosis import Owner

_OF_THE_MACHINE = ("network", "filesystem", "resources")
_BUILD_SCRIPT = "cargo:warning="  # how a crate's build script passes on a compiler's messages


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
    # What a package lacks while it builds itself may as well be that package's oversight.
    is_in_a_package = (error.build and not error.build.is_local) or _BUILD_SCRIPT in error.text
    if said == "environment" and is_in_a_package and error.pick.kind not in _OF_THE_MACHINE:
        return "unknown"
    return said


def likely_owner(error: Error, situation: Situation) -> Owner:
    """Good enough to choose between fixes, and not to be said."""
    if (owner := owner_of(error, situation)) != "unknown":
        return owner
    is_to_install = error.pick.kind == "missing-dependency" and error.provider
    return "environment" if is_to_install else error.author.party


def has_changed(error: Error, situation: Situation) -> bool:
    """The reporter names a version that worked or a commit that broke it, and either may be why."""
    regression = situation.regression
    is_named = regression and (regression.last_good or regression.blamed_commit)
    return bool(is_named) and error.pick.kind not in _OF_THE_MACHINE
