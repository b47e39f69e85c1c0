import json
import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

from bot.config import DigestConfig
from bot.github.errors import Unavailable
from bot.jobs.inline import run_inline
from bot.memory.remembering import remember
from bot.records.jobs import Job
from bot.records.tracker import Comment, Issue, Repo, timestamp
from bot.render.digest import digest_body
from bot.settings import Settings
from bot.store import repos
from bot.tasks.context import Runtime
from bot.tasks.digest import weeks
from bot.tasks.digest.gathering import gather
from bot.tasks.digest.posting import plan_digests, weekly_digest
from classifiers.diagnosis import Diagnosis, Finding, Fix, Platform, Regression, Version
from tests.reports import LINK_ERROR, MISSING_HEADER
from tests.service import PATIENCE, Service

WEEK = weeks.last_due(DigestConfig(), datetime.now(UTC))


@pytest.mark.parametrize(
    ("now", "due"),
    [
        ("2026-03-30T08:00:00Z", "2026-03-30T08:00:00Z"),
        ("2026-03-30T07:59:59Z", "2026-03-23T09:00:00Z"),  # before the clocks changed
        ("2026-04-05T23:30:00Z", "2026-03-30T08:00:00Z"),  # already Monday there
    ],
)
def test_the_week_ends_at_the_local_hour(now, due):
    config = DigestConfig(timezone="Europe/Lisbon")
    assert timestamp(weeks.last_due(config, datetime.fromisoformat(now)).end) == due


def test_a_day_picks_the_week_that_holds_it():
    now = datetime(2026, 4, 1, tzinfo=UTC)
    ends = [weeks.around(DigestConfig(), date(2026, 3, day), now).end for day in (16, 22, 31)]
    assert [end.date().isoformat() for end in ends] == ["2026-03-23", "2026-03-23", "2026-04-01"]


class Tracker:
    """A store with issues whose diagnoses are given, beside a repository on the stand-in."""

    def __init__(self, context, remote):
        self.context, self.remote, self.count = context, remote, 100

    def add(self, error, days_ago=1, author=None, title="Fails", replies=(), **facts):
        self.count += 1
        at = timestamp(WEEK.end - timedelta(days=days_ago))
        issue = Issue(self.count, title, "", author or f"person{self.count}", at, at)
        finding = Finding(1, error, "link-error", error, fixes=(Fix("Add `-lz`."),))
        diagnosis = Diagnosis(True, "link-error", 0.9, (finding,), **facts)
        comments = [
            Comment(index, issue.number, text, who, "MEMBER" if who == "dev" else "NONE", at)
            for index, (who, text) in enumerate(replies)
        ]
        remember(self.context.store, self.context.repo.id, issue, diagnosis, comments)
        return issue

    def digests(self):
        return [issue for issue in self.remote.issues.values() if "Build issues" in issue.title]


@pytest.fixture
def runtime(github, monkeypatch):
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    return Runtime(Settings.load())


@pytest.fixture
def tracker(github, runtime):
    remote = github.create_repo("acme/widget")
    repo = Repo(remote.id, remote.full_name, remote.installation.id)
    with runtime.context(repo) as context:
        repos.save(context.store, repo, installed_at="2020-01-01T00:00:00Z")
        yield Tracker(context, remote)


def test_failures_are_ranked_by_people_with_their_trend_and_what_they_share(tracker):
    for _ in range(3):
        tracker.add("one person, thrice", author="ada")
    for patch, system in (("1", "linux"), ("2", "macos")):
        python = (Version("python", f"3.14.{patch}", "log"),)
        tracker.add("rising", environment=python, host=Platform(system))
    tracker.add("rising", days_ago=30)
    tracker.add("popular", replies=[("bo", "Same here"), ("cy", "+1"), ("di", "Try cleaning.")])
    tracker.add("popular", days_ago=400)

    digest = gather(tracker.context, WEEK)
    assert [(g.cause.text, g.people, g.trend, g.shared) for g in digest.failures] == [
        ("popular", 3, None, ()),
        ("rising", 2, "rising", ("Python 3.14",)),
        ("one person, thrice", 1, "new", ()),
    ]
    assert [sum(week.values()) for week in digest.kinds.values()] == [0, 0, 0, 1, 0, 0, 0, 6]
    assert {fix.group.cause.text for fix in digest.recurring_fixes} == {
        "rising",
        "one person, thrice",
    }
    assert len(digest.scorecard.unknown_errors) == 2
    assert "2 reports, both on Python 3.14" in digest_body(digest, "https://github.com/acme/widget")


def test_who_an_issue_waits_on(tracker):
    unanswered = tracker.add("a", days_ago=20, replies=[("bo", "Which OS?")])
    answered_back = tracker.add("b", author="ada", replies=[("dev", "Which OS?"), ("ada", "BSD")])
    asked = tracker.add("c", replies=[("dev", "Which OS?"), ("bo", "Same here")])
    regression = tracker.add("d", replies=[("dev", "On it.")], regression=Regression("1.2"))

    digest = gather(tracker.context, WEEK)
    assert [(w.issue, w.days) for w in digest.on_maintainer] == [
        (unanswered, 20),
        (answered_back, 1),
    ]
    assert [wait.issue for wait in digest.on_reporter] == [asked]
    assert [(each.issue, each.last_good) for each in digest.confirmed] == [(regression, "1.2")]


@pytest.mark.parametrize("site", ["https://github.com", "https://git.corp.example"])
def test_it_fits_pings_nobody_and_references_nothing(tracker, site):
    hostile = "@someone #12 ``` <img src=x> https://github.com/acme/widget/issues/5 " * 4
    for index in range(300):
        tracker.add(f"{index % 90} {hostile}", title=hostile, regression=Regression(hostile))
    body = digest_body(gather(tracker.context, WEEK), f"{site}/{'o' * 39}/{'r' * 100}")

    assert len(body) < 65_536
    assert body.endswith("</sub>")
    tokens = [token for block in MarkdownIt().parse(body) for token in block.children or ()]
    assert not any(re.search(r"@\w|#\d|://", t.content) for t in tokens if t.type == "text")
    targets = [token.attrs["href"] for token in tokens if token.type == "link_open"]
    assert targets
    assert not any(re.match(rf"{site}/.*/issues/\d", target) for target in targets)


def test_it_is_posted_once_and_closes_the_one_before(github, tracker, buildmedic):
    tracker.add("old", days_ago=10)
    tracker.add("new")
    day = (WEEK.end - timedelta(days=10)).date()
    for _ in range(2):
        posted = buildmedic("digest", "acme/widget", "--week", day, "--post", "--json")
    assert json.loads(posted.out)["url"].endswith("/acme/widget/issues/1")

    github.faults.fail("POST", "/issues$", 502, after=True)
    with pytest.raises(Unavailable):
        weekly_digest(tracker.context)
    for _ in range(2):
        weekly_digest(tracker.context)
    assert [issue.state for issue in tracker.digests()] == ["closed", "open"]


def test_none_in_a_week_in_which_nothing_moved_when_turned_off_or_before_installation(
    runtime, tracker
):
    def run_timer():
        list(run_inline(runtime, [Job("plan_digests")]))

    tracker.add("old", days_ago=10)
    run_timer()
    tracker.add("new")
    tracker.remote.push("maintainer", {".github/buildmedic.yml": "digest: {enabled: false}"})
    run_timer()
    assert tracker.digests() == []
    repos.save(tracker.context.store, replace(tracker.context.repo, id=999))
    assert plan_digests(runtime) == []


def test_the_service_posts_a_missed_digest_once_across_restarts(github, runtime, tracker):
    tracker.add("new")
    with Service(github, runtime.settings.home) as service:
        github.wait_until(tracker.digests, PATIENCE)
        service.kill()
        service.start()
        service.settle()
    assert len(tracker.digests()) == 1


def test_the_command_shows_fixed_issues_corrections_and_thumbs(service, project):
    fixed, twin = (project.open_issue(who, *MISSING_HEADER) for who in ("ada", "bo"))
    corrected = project.open_issue("cy", *LINK_ERROR)
    service.settle()
    with service.github.quietly():
        twin.bot_comments[0].react("bo", "+1")
    corrected.comment("maintainer", "/medic kind none")
    pull = project.open_pull("writer", "Vendor zlib", f"Fixes #{fixed.number}", files={"a.c": ""})
    pull.merge("maintainer")
    service.settle()
    twin.comment("maintainer", "/medic digest")
    service.settle()

    body = twin.bot_comments[-1].body
    assert "2 reports, both on Ubuntu 22.04" in body
    assert f"?q={pull.number}) fixed this error" in body
    assert "pthread_create" not in body
    assert "corrected on 1 issue. Its comments got 1 👍 and 0 👎." in body
