import pytest

from classifiers.advice.pitfalls import all_pitfalls, pitfalls_in
from classifiers.advice.situation import Situation
from classifiers.reading import read

MISSING_HEADER = """
kind: missing-dependency
match: '(?P<header>\\S+): No such file'
fixes: [{text: "Install it: {header|install}.", action: {packages: "{header|debian}"}}]
"""


def situation_of(log):
    return Situation(read("", f"```\n{log}\n```"))


def advice_of(diagnosis):
    return " ".join(fix.text for fix in diagnosis.cause.fixes)


@pytest.mark.parametrize("pitfall", all_pitfalls(), ids=lambda pitfall: pitfall.example[:40])
def test_each_pitfall_is_found_in_its_example_and_no_other(pitfall):
    assert pitfalls_in(situation_of(pitfall.example), pitfall.kinds[0]) == [pitfall]
    assert pitfall.id


def test_a_pitfall_comes_first_but_not_for_a_repository_s_own_rule(advised):
    body = "```\n$ cmake \u2013DOWL=ON ..\nowl.c:1:10: fatal error: zlib.h: No such file\n```"
    assert "typographic dash" in advised(body, MISSING_HEADER).cause.fixes[0].text
    assert "dash" not in advice_of(advised(body, MISSING_HEADER, is_own=True))


def test_an_earlier_system_that_works_is_no_regression(advised):
    story = "With the previous version of {}, it works.\n```\nowl.c:3:1: error: no\n```"
    assert advised(story.format("owl"), line="owl.c").regression
    assert not advised(story.format("Debian"), line="owl.c").regression


def test_a_tool_s_working_version_is_no_regression(advised):
    body = "It needs glibc 2.31, though wheels work with 2.28.\n```\nowl.c:3:1: error: no\n```"
    assert not advised(body, line="owl.c").regression


def test_a_package_whose_version_cmake_found_is_not_to_install(advised):
    rule = "{match: 'NOT find (?P<package>\\w+)', fixes: ['Run {package|install}.']}"
    log = "```\nCould NOT find ZLIB (missing: ZLIB_LIBRARY){}\n```"
    assert advised(log.format(""), rule, kind="missing-dependency").cause.fixes
    found = log.format(' (found version "1.3")')
    assert not advised(found, rule, kind="missing-dependency").cause.fixes


def test_a_symbol_that_only_a_configure_test_lacks_is_harmless(advised):
    rule = "{match: undefined reference}"
    log = "```\n{}: In function `main':\nundefined reference to `owl_s'\n```"
    probe = advised(log.format("CheckSymbolExists.c.o"), rule, kind="link-error")
    assert "configure test" in probe.cause.title
    assert advised(log.format("owl.c.o"), rule, kind="link-error").cause.title == "Test"
