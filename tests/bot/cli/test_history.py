"""`similar`, `backfill` and `replay`."""

import json

import pytest

from bot.cli import histories
from bot.store import search
from bot.tasks.replay import replay_issue
from tests.reports import FEATURE_REQUEST, MISSING_HEADER, NO_LOG


def jsonl(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def row(id, title, day, body="", **more):
    return {"id": id, "title": title, "body": body, "created_at": f"2024-01-{day:02}", **more}


def printed(result):
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.fixture
def repo(github, monkeypatch, tmp_path):
    """Without the App, and reached without a token."""
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    monkeypatch.setenv("BUILDMEDIC_RETRY_SECONDS", "0.001")
    monkeypatch.chdir(tmp_path)
    repo = github.create_repo("acme/widget", files={"README.md": "# Widget"}, installed=False)
    reports = (MISSING_HEADER, FEATURE_REQUEST, NO_LOG, MISSING_HEADER)
    for day, report in enumerate(reports, 1):
        repo.open_issue("rae", *report, at=f"2024-01-0{day}T00:00:00Z")
    repo.issues[1].comment("max", "Install `zlib1g-dev`.", at="2024-01-01T05:00:00Z")
    repo.issues[1].comment("rae", "That worked!", at="2024-01-01T06:00:00Z")
    return repo


def test_similar_gives_ten_earlier_issues_by_their_own_ids(buildmedic, tmp_path):
    leaks = [row(f"T-{day}", "Socket leak", day) for day in range(15, 0, -1)]
    history = jsonl(tmp_path / "h.jsonl", *leaks, row(7, "Dark theme", 1, None))
    queries = [row("late", "Leaking sockets", 20), leaks[-3], row(7.5, "Theme", 2)]
    late, third, theme = printed(
        buildmedic("similar", history, jsonl(tmp_path / "q.jsonl", *queries), "--json")
    )
    assert late == {"id": "late", "similar": [f"T-{day}" for day in range(15, 5, -1)]}
    assert third == {"id": "T-3", "similar": ["T-2", "T-1"]}
    assert theme == {"id": 7.5, "similar": [7]}


def test_similar_compares_times_across_zones(buildmedic, tmp_path):
    history = jsonl(tmp_path / "h.jsonl", row("a", "Leak", 1, created_at="2024-01-01T12:00+09:00"))
    queries = jsonl(tmp_path / "q.jsonl", row("b", "Leak", 1, created_at="2024-01-01T04:00:00Z"))
    assert buildmedic("similar", history, queries).out == "b: a\n"


def test_similar_names_the_row_that_is_wrong(buildmedic, tmp_path):
    bad = jsonl(tmp_path / "h.jsonl", row("a", "Leak", 1), {"id": "b", "title": "Leak"})
    result = buildmedic("similar", bad, bad, "--json")
    assert (result.status, result.out) == (1, "")
    assert "h.jsonl, id b: created_at should be a time" in result.err


def test_backfill_outlasts_passing_faults(buildmedic, github, repo):
    github.faults.fail("GET", "/issues$", times=2)
    github.faults.throttle("GET", "/pulls$", retry_after=1)
    (totals,) = printed(buildmedic("backfill", "acme/widget", "--json"))
    assert (totals["issues"], totals["build_issues"], totals["comments"]) == (4, 3, 2)


def test_backfill_gives_up_on_a_lasting_fault_and_says_how_to_go_on(buildmedic, github, repo):
    github.faults.fail("GET", "/issues$", times=None)
    result = buildmedic("backfill", "acme/widget")
    assert result.status == 1 and "run the command again" in result.err


def test_replay_shows_each_issue_only_what_came_before(buildmedic, github, repo, tmp_path):
    rows = printed(buildmedic("replay", "acme/widget", "--json"))
    assert [(row["number"], row["outcome"], row["seen_before"]) for row in rows] == [
        (4, "diagnosed", [1]),
        (3, "asked", []),
        (2, "other", []),
        (1, "diagnosed", []),
    ]
    assert "a comment by max" in rows[0]["comment"]
    page = (tmp_path / "replay.html").read_text()
    assert "The first reply took 5 hours" in page and "Nobody replied" in page
    assert [row["mark"] for row in rows] == ["unknown", "unknown", None, "agrees"]
    assert {request.method for request in github.requests} == {"GET"}
    assert not (tmp_path / "home").exists()


def test_replay_remembers_issues_before_the_last(buildmedic, repo):
    (only,) = printed(buildmedic("replay", "acme/widget", "--last", 1, "--json"))
    assert only["seen_before"] == [1]


def test_replay_makes_do_when_the_requests_run_out(buildmedic, github, repo, tmp_path):
    github.budgets["anonymous"] = 3
    result = buildmedic("replay", "acme/widget")
    assert result.status == 0 and "would have commented on 3" in result.out
    assert "replies" in result.err and "GITHUB_TOKEN" in result.err
    assert "Its replies weren&#39;t fetched" in (tmp_path / "replay.html").read_text()

    again = buildmedic("replay", "acme/widget")
    assert again.status == 1 and "GITHUB_TOKEN" in again.err


def test_replay_reads_a_private_repository_with_a_token(buildmedic, github, repo, monkeypatch):
    secret = github.create_repo("acme/secret", private=True, roles={"max": "read"})
    secret.open_issue("max", *MISSING_HEADER)
    assert "GITHUB_TOKEN" in buildmedic("replay", "acme/secret").err
    monkeypatch.setenv("GITHUB_TOKEN", github.token("max"))
    assert len(printed(buildmedic("replay", "acme/secret", "--json"))) == 1


def test_replay_checks_where_the_page_goes_before_it_starts(buildmedic, github, repo):
    result = buildmedic("replay", "acme/widget", "-o", "nowhere/page.html")
    assert result.status == 1 and "no folder nowhere" in result.err and github.requests == []


def test_a_replayed_file_is_indexed_no_further_than_each_issue(buildmedic, tmp_path, monkeypatch):
    """The search weighs words by how rare they are in the whole index."""
    indexed = {}

    def replay_and_count(sources, issue, threads):
        indexed[issue.number] = search.count(sources.store, sources.repo.id)
        return replay_issue(sources, issue, threads)

    monkeypatch.setattr(histories, "replay_issue", replay_and_count)
    history = jsonl(tmp_path / "h.jsonl", *(row(day, "It fails", day) for day in (4, 1, 3, 2, 5)))
    result = buildmedic("replay", history, "--only", "2,4", "--json", "-o", tmp_path / "page.html")
    assert [each["id"] for each in printed(result)] == [4, 2]
    assert indexed == {2: 2, 4: 4}
