import pytest

from classifiers import analyse
from classifiers.rules.schema import Rule

RULE = """
match: '(?P<header>\\S+) is (?P<state>\\w+)'
clean: true
fixes:
  - {id: wait, text: Wait., guess: true}
  - {id: install, text: "Install it: {header|install}."}
  - {id: flag, text: "Build with {'-DOWL'|cflags}.", step: "-D{state}"}
  - {id: newer, text: Use Python 3.12., action: {tools: {python: "3.12"}}}
  - {id: edit, text: Edit it., category: patch}
  - Pass `--offline`.
"""
REPORT = "On Debian:\n```\n$ make -Dgone\nzlib.h is gone\n```"


def test_each_fix_has_an_id_a_category_and_its_steps(analysed):
    fixes = analysed(REPORT, RULE).fixes
    assert [(fix.id, fix.category, fix.steps, fix.is_guess) for fix in fixes] == [
        ("test/install", "install", ("sudo apt install zlib1g-dev",), False),
        ("test/flag", "other", ("-Dgone",), False),
        ("test/newer", "version", (), False),
        ("test/edit", "patch", (), False),
        (fixes[4].id, "other", ("--offline",), False),
        ("test/wait", "other", (), True),
        ("cache/clear", "clean", (), True),
    ]


def test_a_fix_without_a_name_keeps_its_id_wherever_it_stands(analysed):
    [alone] = analysed(REPORT, "{match: gone, fixes: [Pass `--offline`.]}").fixes
    assert alone.id == analysed(REPORT, RULE).fixes[4].id


def test_the_finding_shows_four_that_are_untried(analysed):
    analysis = analysed(REPORT, RULE)
    assert analysis.has_tried("-Dgone")
    assert analysis.diagnosis.cause.fixes == (analysis.fixes[0], *analysis.fixes[2:5])


def test_a_command_that_the_error_gives_is_no_reason_to_speak(analysed):
    rule = "{match: is stale, fixes: ['Run `owl lock --all`.']}"
    assert analysed("```\nit is stale, run `owl lock --all`\n```", rule).fixes[0].is_guess
    assert not analysed("```\nit is stale\n```", rule).fixes[0].is_guess


def test_a_repositorys_rule_is_known_as_its_own_and_is_sure():
    body = "```\n$ make\nowl.c:1:10: fatal error: zlib.h: No such file or directory\n```"
    own = Rule(id="cc.missing-header", match="zlib", kind="missing-dependency", title="No zlib")
    assert not analyse("Build fails", body).is_own_rule
    analysis = analyse("Build fails", body, rules=[own])
    assert (analysis.is_own_rule, analysis.remedy_confidence) == (True, 1)


@pytest.mark.parametrize(
    ("body", "is_sure"),
    [
        ("```\n$ make\nld: file not found: /x/usr/lib/arc/libarclite_macosx.a\n```", True),
        ("It would be nice if the owl could turn its head.", False),
    ],
)
def test_a_remedy_is_sure_whatever_the_kind(body, is_sure):
    assert (analyse("Owl on macOS", body).remedy_confidence > 0.78) is is_sure
