import gzip
import json
import random

import pytest

from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER

LOG = MISSING_HEADER.body


def test_json_has_the_promised_fields(buildmedic):
    result = json.loads(buildmedic("triage", "-", "--json", stdin=LOG.encode()).out)
    finding = result["findings"][0]
    assert (result["id"], result["is_build_issue"]) == ("-", True)
    assert (result["kind"], result["owner"]) == ("missing-dependency", "unknown")
    assert 0.5 < result["confidence"] <= 1
    assert {"name": "ubuntu", "version": "22.04", "source": "prose"} in result["environment"]
    assert (result["commands"], result["notes"]) == (["make"], [])
    assert finding.keys() == {"line", "text", "rule", "explanation", "fixes", "signature"}
    assert finding["line"] == 6
    assert finding["fixes"][0] in result["comment"]


@pytest.mark.parametrize(
    "data",
    [
        LOG.replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(LOG.encode()),
    ],
    ids=["powershell", "gzip"],
)
def test_a_log_as_people_save_it_reads_like_a_clean_one(buildmedic, data):
    clean = buildmedic("triage", "-", "--json", stdin=LOG.encode())
    saved = buildmedic("triage", "-", "--json", stdin=data)
    assert json.loads(saved.out)["findings"] == json.loads(clean.out)["findings"]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("absent.log", None, "No such file"),
        ("absent.jsonl", None, "No such file"),
        ("image.png", lambda: random.Random(1).randbytes(5000), "binary"),
        ("log.gz", lambda: gzip.compress(LOG.encode())[:-20], "damaged"),
        ("image.jsonl", lambda: random.Random(1).randbytes(5000), "binary"),
        ("huge.log", lambda: b"x" * 27_000_000, "25 MB"),
    ],
)
def test_a_bad_file_gets_one_line_and_a_failure(buildmedic, tmp_path, name, content, reason):
    if content:
        (tmp_path / name).write_bytes(content())
    result = buildmedic("triage", tmp_path / name, "--json")
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert name in result.err
    assert reason in result.err


def test_a_bad_row_is_reported_and_the_rest_go_on(buildmedic, tmp_path):
    rows = [
        json.dumps({"id": "a", **LINK_ERROR._asdict()}),
        "{broken",
        "",
        json.dumps({"id": "b", "body": 5}),
        json.dumps({"id": 7, "title": "Half a pair \ud800", "body": None}),
        json.dumps({"id": "c", **FEATURE_REQUEST._asdict()}),
    ]
    (tmp_path / "rows.jsonl").write_text("\r\n".join(rows), encoding="utf-8-sig")
    result = buildmedic("triage", tmp_path / "rows.jsonl", "--json")
    answers = [json.loads(line) for line in result.out.splitlines()]
    assert [(a["id"], bool(a["comment"])) for a in answers] == [
        ("a", True),
        (7, False),
        ("c", False),
    ]
    assert "line 2: not JSON" in result.err
    assert "line 4: body should be a string" in result.err
    assert result.status == 1


def test_a_terminal_shows_the_answer_and_no_control_characters(buildmedic):
    log = LOG.replace("No such file or directory", "No such file or directory\x1b]0;x\x07 [/bold]")
    result = buildmedic("triage", "-", "--explain", stdin=log.encode())
    assert "zlib1g-dev" in result.out
    assert not {"\x1b", "\x07"} & set(result.out)


def test_an_issue_is_read_from_github_and_nothing_is_written(buildmedic, github, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    github.create_repo("acme/widget").open_issue("reporter", *MISSING_HEADER)
    for source in ("acme/widget#1", f"{github.web_url}/acme/widget/issues/1#issuecomment-5"):
        result = json.loads(buildmedic("triage", source, "--json").out)
        assert (result["id"], result["kind"]) == ("acme/widget#1", "missing-dependency")
    assert {request.method for request in github.requests} == {"GET"}
    assert "404" in buildmedic("triage", "acme/widget#2").err
    assert "can't find acme/gadget" in buildmedic("triage", "acme/gadget#1").err
