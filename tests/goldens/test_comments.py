"""Whole comments, so that every change of wording shows in a diff. `make goldens` rewrites them."""

import json

import pytest

from tests.reports import examples


@pytest.mark.parametrize("report", examples(), ids=lambda report: report["id"])
def test_comment(buildmedic, tmp_path, snapshot, report):
    (tmp_path / "report.jsonl").write_text(json.dumps(report))
    row = json.loads(buildmedic("triage", tmp_path / "report.jsonl", "--json").out)
    assert (row["comment"] or "\nNo comment.").partition("\n")[2] == snapshot
