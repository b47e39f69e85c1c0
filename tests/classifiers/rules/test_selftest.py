import pytest

from classifiers.rules.loading import PackError, load_pack
from classifiers.rules.schema import Rule
from classifiers.rules.selftest import conflicts, gaps, problems

SOUND = {"id": "a", "match": "no (?P<x>disk)", "kind": "resources", "title": "No disk"}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"match": "(?<=a)b"}, "is no RE2 pattern: invalid"),
        ({"fixes": [{"text": "t", "tried": "("}]}, "is no RE2 pattern: missing )"),
        ({"match": "x*"}, "matches an empty line"),
        ({"match": []}, "has no pattern"),
        ({"kind": None}, "needs a `kind`"),
        ({"title": ""}, "needs a `title`"),
        ({"explain": "See `{y}`."}, "neither a named group nor a fact"),
        ({"subject": "y"}, "`y` is no named group"),
        ({"examples": "no tape"}, "misses its example 'no tape'"),
        ({"counter_examples": "one\n  no disk"}, "matches its counter-example"),
    ],
)
def test_each_problem_is_named(change, expected):
    assert problems(Rule(**SOUND)) == []
    [problem] = problems(Rule(**SOUND | change))
    assert expected in problem


def test_only_a_built_in_rule_needs_every_example_and_id():
    more = {"match": ["no disk", "no tape"], "examples": "no disk", "fixes": ["Buy one."]}
    rule = Rule(**SOUND | more)
    assert problems(rule) == []
    assert list(gaps(rule)) == [
        "'no tape' matches none of its examples",
        "the fix 'Buy one.' has no `id`",
    ]


def test_a_shadowed_rule_and_a_shared_id_conflict():
    broad = Rule(id="broad", match="disk", role="generic", examples="no disk left")
    narrow = Rule(id="narrow", match="no disk left", role="generic")
    assert list(conflicts([broad, narrow])) == [(broad, "narrow wins its example 'no disk left'")]
    assert "same id" in next(conflicts([narrow, narrow]))[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- id: [", "not valid YAML"),
        ("just words", "expected a list of rules"),
        ("- {id: a, match: b, colour: red}", "rule a: colour: Extra inputs"),
        ("- 7", "rule 1: Input should be"),
    ],
)
def test_a_broken_pack_says_where_and_why(tmp_path, text, expected):
    (tmp_path / "pack.yml").write_text(text)
    with pytest.raises(PackError, match=f"pack.yml: {expected}"):
        load_pack(tmp_path / "pack.yml")
