"""Lessons are stored by signature, so a failure must keep answering to the one that it had."""

import json

import pytest

from classifiers import diagnose
from classifiers.reading.report import Line, Report
from classifiers.rules.loading import builtin_rules
from classifiers.rules.matcher import RuleSet
from classifiers.rules.selftest import example_lines
from classifiers.signature import signature
from tests.releases import FOLDER
from tests.reports import examples

FROZEN = [
    json.loads(line)
    for path in FOLDER.glob("signatures-*.jsonl")
    for line in path.read_text().splitlines()
]
REPORTS = {report["id"]: report for report in examples()}


@pytest.mark.parametrize("row", [r for r in FROZEN if "report" in r], ids=lambda row: row["report"])
def test_a_report_keeps_its_signature_among_its_keys(row):
    report = REPORTS[row["report"]]
    assert row["signature"] in diagnose(report["title"], report["body"]).keys


def test_a_rule_keeps_its_id_and_its_subject():
    rules = {rule.id: rule for rule in builtin_rules()}
    for row in (row for row in FROZEN if "rule" in row):
        rule, lines = rules[row["rule"]], example_lines(row["log"])
        report = Report("", tuple(Line(n, text, "log") for n, text in enumerate(lines, 1)))
        hit = RuleSet([rule]).hits(lines)[0]
        assert signature(report, hit.index, rule, hit.groups) == row["signature"], rule.id


def test_a_line_that_is_now_translated_keeps_the_signature_of_its_own_words():
    line = (
        "src/a.cpp:3:10: Fehler: »frame_limit« wurde in diesem Gültigkeitsbereich nicht definiert"
    )
    diagnosis = diagnose("Build fails", f"```\n$ make\n{line}\n```")
    assert "v1-1dc6f554ef3bba9590a8" in diagnosis.cause.aliases
