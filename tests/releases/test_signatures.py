"""Lessons are stored by signature, so a failure must keep answering to the one that it had."""

import json

import pytest

from classifiers import diagnose
from classifiers.rules.loading import builtin_rules
from tests.releases import FOLDER, signature_by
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
        assert signature_by(rules[row["rule"]], row["log"]) == row["signature"], row["rule"]


def test_a_line_that_is_now_translated_keeps_the_signature_of_its_own_words():
    line = (
        "src/a.cpp:3:10: Fehler: »frame_limit« wurde in diesem Gültigkeitsbereich nicht definiert"
    )
    diagnosis = diagnose("Build fails", f"```\n$ make\n{line}\n```")
    assert "v1-1dc6f554ef3bba9590a8" in diagnosis.cause.aliases
