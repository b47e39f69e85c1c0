"""Every built-in rule is tested by its own examples."""

import pytest

from classifiers.rules.loading import PACKS, builtin_rules, load_pack
from classifiers.rules.selftest import conflicts, gaps, problems

each_pack = pytest.mark.parametrize("pack", sorted(PACKS.glob("*.yml")), ids=lambda path: path.stem)


@each_pack
def test_rules_are_sound_and_match_their_examples(pack):
    found = [f"{rule.id}: {problem}" for rule in load_pack(pack) for problem in problems(rule)]
    assert not found, "\n".join(found)


@each_pack
def test_every_pattern_has_an_example_and_every_fix_an_id(pack):
    found = [f"{rule.id}: {gap}" for rule in load_pack(pack) for gap in gaps(rule)]
    assert not found, "\n".join(found)


def test_ids_are_unique_and_each_rule_wins_its_own_examples():
    found = [f"{rule.id}: {conflict}" for rule, conflict in conflicts(builtin_rules())]
    assert not found, "\n".join(found)
