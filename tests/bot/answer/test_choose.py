from collections import Counter
from dataclasses import replace
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answer.choose import BUDGET, choose, is_worth_a_comment
from bot.records.claims import Basis, Claim, Slot, Strength

KEYS = st.sampled_from("abcdefgh")
CLAIMS = st.lists(
    st.builds(
        Claim,
        id=st.text("xyz", min_size=3, max_size=3),
        slot=st.sampled_from(get_args(Slot)),
        strength=st.sampled_from(get_args(Strength)),
        basis=st.sampled_from(get_args(Basis)),
        key=KEYS,
        order=st.integers(0, 2),
        refutes=st.lists(KEYS | st.just("rule"), max_size=2).map(tuple),
    ),
    max_size=12,
    unique_by=lambda claim: claim.id,
)
seeded = settings(derandomize=True, max_examples=200, deadline=None)


def fix(key, strength="likely", basis="rule", **more):
    return Claim("test.fix", "fix", strength, basis, key=key, **more)


def keys(*claims, **options):
    return [claim.key for claim in choose(claims, **options)]


@seeded
@given(CLAIMS, st.randoms())
def test_the_order_in_which_claims_come_changes_nothing(claims, random):
    assert choose(random.sample(claims, len(claims))) == choose(claims)


@seeded
@given(CLAIMS, st.booleans())
def test_it_keeps_to_its_budget_and_says_nothing_twice(claims, with_guesses):
    chosen = choose(claims, with_guesses=with_guesses)
    assert Counter(claim.slot for claim in chosen) <= Counter(BUDGET)
    assert len({claim.name for claim in chosen}) == len(chosen)
    assert choose(chosen, with_guesses=with_guesses) == chosen


@seeded
@given(CLAIMS)
def test_what_a_better_claim_refutes_is_never_shown(claims):
    chosen = choose(claims)
    for place, claim in enumerate(chosen):
        for weaker in chosen[place + 1 :] if claim.strength != "guess" else ():
            assert {weaker.name, weaker.basis}.isdisjoint(claim.refutes)


def test_strength_comes_before_basis():
    claims = fix("rule"), fix("seen", basis="observed"), fix("hunch", "guess", "observed")
    assert keys(*claims) == ["seen", "rule", "hunch"]


def test_equal_claims_merge_their_citations():
    (merged,) = choose([fix("a", cites=("#1",)), fix("a", basis="taught", cites=("#2",))])
    assert (merged.basis, merged.cites) == ("taught", ("#2", "#1"))


def test_a_guess_neither_leads_nor_follows_what_is_sure():
    guess = fix("guess", "guess")
    assert keys(guess) == []
    assert keys(guess, fix("proved", "sure", "built")) == ["proved"]
    assert keys(guess, with_guesses=True) == ["guess"]
    assert not is_worth_a_comment(choose([guess], with_guesses=True))


def test_nobody_is_blamed_on_a_guess():
    assert keys(replace(fix("owner", "guess"), slot="owner"), with_guesses=True) == []


def test_what_was_tried_goes_and_refutes_nothing():
    tried = fix("tried", basis="observed", steps=("make clean",), refutes=("rule",))
    assert keys(tried, fix("other"), has_tried="make clean".__eq__) == ["other"]


def test_an_owner_that_lost_refutes_nothing():
    owner = Claim("test.owner", "owner", "likely", "observed", key="first")
    loser = replace(owner, key="second", basis="precedent", refutes=("install",))
    assert keys(owner, loser, fix("apt", category="install")) == ["first", "apt"]
