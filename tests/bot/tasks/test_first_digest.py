"""The backlog is posted when the first import ends, and once for a repository."""

import pytest

from bot.config import DigestConfig
from bot.records.tracker import Repo
from bot.store import activity, backfills, repos
from bot.store.backups import back_up, restore
from bot.store.schema import migrate
from bot.tasks.digest import weeks
from tests.backlog import ago, bots_issues, install, old, uninstalled, writes
from tests.inline import InlineService
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER


@pytest.fixture
def repo(github):
    repo = uninstalled(github)
    old(repo, MISSING_HEADER)
    return repo


def start_anew(github, home):
    started = InlineService(github, home=home)
    started.miss()
    started.do("sweep")
    return started


def test_it_comes_once_whatever_happens_to_the_store(github, inline, repo, tmp_path):
    settings = inline.runtime.settings
    back_up(settings, tmp_path / "before.zip")
    github.faults.fail("POST", "/issues$", 502, after=True)
    install(inline, repo)
    (digest,) = bots_issues(repo)
    assert digest.title == "Open build issues"
    assert "**`zlib.h`**" in digest.body and "**unanswered**" in digest.body
    assert (repo.issues[1].bot_comments, repo.issues[1].labels) == ([], [])

    digest.close("mae")
    inline.do("backfill", repo)
    repo.uninstall()
    inline.settle()
    install(inline, repo)
    start_anew(github, tmp_path / "wiped")
    restore(settings.model_copy(update={"home": tmp_path / "old"}), tmp_path / "before.zip", False)
    start_anew(github, tmp_path / "old")
    assert (bots_issues(repo), len(writes(github)), inline.given_up()) == ([digest], 1, [])


def test_it_comes_after_a_missed_installation_and_an_import_by_hand(github, inline, operator, repo):
    assert operator("backfill", "acme/widget").status == 0
    repo.install(at=ago(2))
    inline.miss()
    with inline.store() as store:
        store.execute("update backfills set started_at = '2020-01-01T00:00:00Z'")
    inline.do("sweep")
    assert len(bots_issues(repo)) == 1


def test_the_next_digest_closes_it(inline, repo):
    install(inline, repo)
    week = weeks.last_due(DigestConfig(), ago(0))
    repo.open_issue("sam", *LINK_ERROR, at=week.earlier(0.5).end)
    inline.settle()
    inline.do("weekly_digest", repo)
    assert [issue.state for issue in bots_issues(repo)] == ["closed", "open"]


def test_it_waits_for_an_import_that_is_whole(github, inline, repo):
    github.faults.fail("GET", "/issues/comments$", 502, times=None)
    install(inline, repo)
    assert bots_issues(repo) == []
    github.faults.clear()
    with inline.store() as store:
        store.execute("update backfills set steps = 100")  # a day later, its keys would be new
    inline.do("backfill", repo)
    assert len(bots_issues(repo)) == 1


def test_none_in_dry_run_when_turned_off_or_with_nothing_open(github, inline):
    dry = uninstalled(github, "acme/dry", "mode: dry-run")
    off = uninstalled(github, "acme/off", "digest: {enabled: false}")
    tidy = uninstalled(github, "acme/tidy")
    for repo in (dry, off, tidy):
        old(repo, FEATURE_REQUEST)
        old(repo, MISSING_HEADER)
    tidy.issues[2].close("mae")
    install(inline, dry, off, tidy)
    assert writes(github) == []
    with inline.store() as store:
        (act,) = activity.latest(store, dry.id, 10)
    assert act.dry_run and "**unanswered**" in act.detail


@pytest.mark.parametrize("sign", ["a digest", "a comment", "its age"])
def test_a_new_store_takes_any_sign_that_this_is_not_day_one(github, inline, repo, tmp_path, sign):
    repo.install(at=ago(300 if sign == "its age" else 1))
    bot = inline.runtime.github.login
    if sign == "a digest":
        repo.open_issue(bot, "Build issues", "<!-- buildmedic:1 digest-2025-01-06 0 -->\nNone.")
    elif sign == "a comment":
        repo.issues[1].comment(bot, "<!-- buildmedic:1 triage 0 -->\nHello.", at=ago(5))
    start_anew(github, tmp_path / "new")
    assert writes(github) == []


def test_an_upgrade_posts_none_even_where_the_import_was_under_way(github, inline, repo):
    repo.install()
    inline.miss()
    with inline.store() as store:
        repos.save(store, Repo(repo.id, repo.full_name, repo.installation.id))
        store.execute("drop table welcomes")
        store.execute("delete from _sqlite_migrations where migration_set = 'welcomes'")
    migrate(inline.runtime.settings.store_path)
    inline.do("backfill", repo)
    with inline.store() as store:
        assert (backfills.get(store, repo.id).stage, writes(github)) == ("done", [])
