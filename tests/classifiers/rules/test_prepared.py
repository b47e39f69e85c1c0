import pytest
import re2
from hypothesis import given
from hypothesis import strategies as st

from classifiers.rules.loading import PACKS, builtin_rules, load_pack
from classifiers.rules.matcher import RuleSet
from classifiers.rules.prepared import PreparedRuleSet, prepare
from classifiers.rules.words import needed_words


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"(?i)^No (?P<what>\S+) was Found\.$", [" was found."]),
        (r"ld: (?:cannot find|library not found for) -l", ["cannot find", "library not found for"]),
        (r"killed|out of memory", ["killed", "out of memory"]),
        (r"a (?:much longer )?errors?", ["error"]),
        (r"[]|(]+ab[[:alpha:])]", ["ab"]),
        (r"\x41\p{Greek}\101\pLx{2,3}ok", ["ok"]),
        (r"word|\d+", [""]),
        (r"\Q(a|\E", [""]),
    ],
)
def test_the_words_that_a_pattern_needs(pattern, words):
    assert needed_words(pattern) == words


ATOMS = [*"abKs. {}]^$é", r"\.", r"\b", r"\w", r"\x61", r"\141", "[ab]", "[]a]", "[^|]", "(?i)"]
PATTERNS = st.recursive(
    st.sampled_from(ATOMS),
    lambda part: st.one_of(
        st.lists(part, min_size=2, max_size=4).map("".join),
        st.tuples(part, part).map("|".join),
        st.builds(str.format, st.sampled_from(["({})", "(?:{})", "(?i:{})", "(?P<n>{})"]), part),
        st.builds(str.__add__, part, st.sampled_from(["?", "*", "+?", "{0}", "{1,2}", "{,2}"])),
    ),
)


@given(PATTERNS, st.lists(st.text("abABks. {}]éÉ\u212a\u017f", max_size=6), min_size=20))
def test_no_text_matches_without_one_of_the_words(pattern, texts):
    try:
        matching = list(filter(re2.compile(pattern).search, texts))
    except re2.error:
        return
    words = needed_words(pattern)
    assert [text for text in matching if not any(w in text.casefold() for w in words)] == []


def test_the_built_in_rules_are_those_of_the_packs():
    packs = sorted(PACKS.glob("*.yml"))
    assert list(builtin_rules()) == [rule for pack in packs for rule in load_pack(pack)]


def test_it_finds_what_the_filter_finds_before_and_after_handing_over():
    rules = builtin_rules()
    prepared, filtered = prepare(rules), RuleSet(rules)
    lasting = PreparedRuleSet(prepared)
    for example in (example for rule in rules for example in rule.examples):
        lines, fresh = example.splitlines(), PreparedRuleSet(prepared)
        assert fresh.hits(lines) == lasting.hits(lines) == filtered.hits(lines)
        assert fresh.causes_in(example) == filtered.causes_in(example)
