import re2

from bot.cli.imports import compiling_on_demand


def test_a_pattern_is_compiled_at_its_first_use_and_works_as_any_other():
    at_once = re2.compile
    with compiling_on_demand():
        pattern, unused = re2.compile(r"(?P<n>\d+)"), re2.compile("(")
        assert re2.sub("a", "b", "aa") == "bb"
    assert re2.compile is at_once
    assert unused.pattern == "("
    assert (pattern.search("gcc 12")["n"], pattern.groupindex) == ("12", {"n": 1})
