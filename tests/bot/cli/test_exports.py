"""Exports as `gh`, GitHub's APIs and people's shells write them."""

import bz2
import gzip
import io
import json

import pytest

from bot.cli.past_issues import read_history
from bot.records.exports import Exported, real_comment_id
from classifiers.reading.json_values import Broken, json_values
from tests.archives import zipped
from tests.reports import MISSING_HEADER

SITE = "https://github.com/acme/widget"
REPORT = {"title": "Can’t build", "body": MISSING_HEADER.body}


def of_gh(number, **more):
    made = f"2024-01-{number:02}T00:00:00Z"
    return {"id": f"I_kwDOabc{number}", "number": number, **REPORT, "createdAt": made, **more}


def of_rest(number, **more):
    made = f"2024-01-{number:02}T00:00:00Z"
    api = f"https://api.github.com/repos/acme/widget/issues/{number}"
    row = {"url": api, "id": 3_000_000_000 + number, "number": number, **REPORT}
    return row | {"created_at": made, "comments": 2, **more}


def dumped(*values, between="\n", **options):
    return between.join(json.dumps(value, ensure_ascii=False, **options) for value in values)


GH, REST = [of_gh(12), of_gh(11)], [of_rest(12), of_rest(11)]
PULL = of_rest(13, pull_request={"url": ""}, body=None)
EXPORTS = {
    "gh": dumped(GH).encode(),
    "gh in PowerShell": dumped(GH, indent=2).replace("\n", "\r\n").encode("utf-16"),
    "gh in a code page": dumped(GH).encode("cp1252"),
    "through jq": dumped(*GH, indent=2).encode("utf-8-sig"),
    "pages": dumped([PULL, REST[0]], REST[1:], [], between="").encode(),
    "slurped pages": dumped([[PULL], REST]).encode(),
    "search": dumped({"total_count": 2, "items": REST}).encode(),
    "GraphQL": dumped({"data": {"repository": {"issues": {"nodes": GH}}}}).encode(),
    "only addresses": dumped([{**REPORT, "url": f"{SITE}/issues/{n}"} for n in (12, 11)]).encode(),
    "through a spreadsheet": dumped([GH[0] | {"number": 12.0}, GH[1] | {"number": "11"}]).encode(),
    "joined files": b"\n".join(dumped(row).encode("utf-8-sig") for row in REST),
    "gzip": gzip.compress(dumped(*REST).encode()),
    "bzip2": bz2.compress(dumped(GH).encode("utf-16")),
    "zip": zipped({f"{row['number']}.json": dumped(row) for row in REST}),
}


def printed(result):
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(content):
        data = content if isinstance(content, bytes) else dumped(content).encode()
        (tmp_path / "issues.txt").write_bytes(data)
        return "issues.txt"

    return save


@pytest.mark.parametrize("form", EXPORTS)
def test_each_report_gets_one_result_under_its_number(buildmedic, saved, form):
    results = printed(buildmedic("triage", "-", "--json", stdin=EXPORTS[form]))
    assert [(it["id"], it["findings"][0]["line"]) for it in results] == [(12, 6), (11, 6)]
    history = read_history(saved(EXPORTS[form]))
    assert [(it.exported.key, it.issue.title) for it in history] == [
        ("#12", "Can’t build"),
        ("#11", "Can’t build"),
    ]


def test_every_command_takes_an_export_by_any_name(buildmedic, saved):
    file = saved([*GH, of_gh(11), of_gh(10, state="CLOSED")])
    replayed = printed(buildmedic("replay", file, "--json"))
    assert [(it["id"], it["number"]) for it in replayed] == [(12, 12), (11, 11), (10, 10)]
    assert printed(buildmedic("similar", file, file, "--json"))[1] == {"id": 11, "similar": [10]}
    assert {it["number"] for it in printed(buildmedic("backlog", file, "--json"))} == {11, 12}
    assert "nothing to draft" in buildmedic("rules", "draft", file).err


def test_without_dates_the_numbers_give_the_order(buildmedic, saved):
    file = saved([{"id": 2, **REPORT}, {"id": 1, **REPORT}])
    replayed = printed(buildmedic("replay", file, "--json"))
    assert [(it["id"], it["seen_before"]) for it in replayed] == [(2, [1]), (1, [])]
    assert [it["similar"] for it in printed(buildmedic("similar", file, file, "--json"))] == [
        [1],
        [2],
    ]
    assert "needs each issue's created_at" in buildmedic("backlog", file).err


@pytest.mark.parametrize(
    ("more", "state", "closed_at"),
    [
        ({}, None, None),
        ({"closedAt": None}, "open", None),
        ({"closedAt": "0001-01-01T00:00:00Z"}, "open", None),
        ({"closedAt": "2024-02-01T00:00:00Z"}, "closed", "2024-02-01T00:00:00Z"),
        ({"closedAt": "2024-02-01T00:00:00Z", "state": "OPEN"}, "open", None),
        ({"state": "closed"}, "closed", None),
        ({"closed": True}, "closed", None),
    ],
)
def test_the_state_is_known_only_where_the_row_gives_it(saved, more, state, closed_at):
    (past,) = read_history(saved([of_gh(1, **more)]))
    assert (past.exported.state, past.issue.closed_at) == (state, closed_at)


def test_what_a_row_has_is_kept_and_what_it_lacks_stays_absent(saved):
    reply = {"body": "Which OS?", "createdAt": "2024-02-01T00:00:00Z"}
    known = {"url": f"{SITE}/issues/1#issuecomment-77", "author": {"login": "max"}, **reply}
    rows = [
        of_gh(1, url=f"{SITE}/issues/1", author={"login": "rae"}, comments=[known]),
        of_gh(2, comments=[reply]),
        of_rest(3),
        of_rest(4, comments=0, html_url="javascript:alert(1)"),
    ]
    whole, bare, counted, unanswered = read_history(saved(rows))
    assert whole.exported == Exported(1, "#1", f"{SITE}/issues/1")
    assert (whole.issue.author, whole.comments[0].author) == ("rae", "max")
    assert real_comment_id(whole.comments[0].id) == 77
    assert (bare.comments[0].author, real_comment_id(bare.comments[0].id)) == ("", None)
    assert (counted.comments, counted.issue.comment_count, unanswered.comments) == (None, 2, [])
    assert [it.exported.url for it in (bare, counted, unanswered)] == [None] * 3
    assert next(read_history(saved([REPORT]))).exported == Exported(1, "row 1", is_dated=False)


@pytest.mark.parametrize(
    ("ids", "pointer"),
    [
        (("SEC-836", "SEC-840"), "SEC-836"),
        (("acme/widget#1", "acme/widget#2"), f"[a reply]({SITE}/issues/1)"),
    ],
)
def test_a_comment_shows_no_stand_in(buildmedic, saved, ids, pointer):
    thread = [
        {"body": "Install `zlib1g-dev`.", "created_at": "2024-01-02"},
        {"body": "That worked!", "created_at": "2024-01-03", "is_reporter": True},
    ]
    first = {"id": ids[0], **REPORT, "created_at": "2024-01-01", "comments": thread}
    file = saved([first, {"id": ids[1], **REPORT, "created_at": "2024-01-09"}])
    comment = printed(buildmedic("replay", file, "--json"))[0]["comment"]
    listed = buildmedic("backlog", file).out
    assert pointer in comment and ids[0].replace("acme/widget#", "issues/") in listed
    assert not any(it in comment + listed for it in ("0000000", "issuecomment", "someone else"))


def test_another_sites_issues_get_no_link_to_github(buildmedic, saved):
    rows = [of_gh(n, url=f"https://git.example/acme/widget/issues/{n}") for n in (1, 2)]
    assert [it["url"] for it in printed(buildmedic("backlog", saved(rows), "--json"))] == [None] * 2


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (dumped(GH, indent=1)[:-40].encode(), "line 14: not JSON"),
        (dumped([{"number": 1}]).encode(), "line 1, item 1: should be an object with a title"),
        (dumped([GH[0] | {"number": "n/a"}]).encode(), "number should be a whole number"),
        (gzip.compress(dumped(*REST).encode())[:-20], "damaged or incomplete"),
    ],
)
def test_a_bad_export_is_refused_and_not_taken_for_a_log(buildmedic, saved, content, reason):
    result = buildmedic("triage", saved(content), "--json")
    assert (result.status, result.out) == (1, "") and reason in result.err


def test_a_note_above_the_json_is_reported_and_the_rows_go_on(buildmedic, tmp_path):
    (tmp_path / "issues.json").write_text(f"Showing 2 issues\n{dumped(GH)}", "utf-8")
    result = buildmedic("triage", tmp_path / "issues.json", "--json")
    assert "line 1: not JSON" in result.err and result.out.count("\n") == 2


def test_values_are_read_across_chunks_and_after_a_bad_one():
    long = [{"body": "x" * 1000}] * 200
    text = dumped(long, indent=1) + '\n{"body": "cut\n' + dumped(*long)
    values = list(json_values(io.StringIO(text)))
    assert values[0] == (1, long) and values[2:] == list(enumerate(long, 604))
    assert values[1][0] == 603 and isinstance(values[1][1], Broken)
