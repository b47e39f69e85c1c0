"""A repository that the App has left: silent at once, and erased after a grace."""

import pytest

from bot.store import repos
from tests.inline import InlineService
from tests.reports import MISSING_HEADER

LESSON = "Run `./bootstrap`."


@pytest.fixture
def taught(inline, widget):
    widget.open_issue("reporter", *MISSING_HEADER).comment("maintainer", f"/medic solved {LESSON}")
    inline.settle()
    return widget


def remembers(inline, repo):
    issue = repo.open_issue("stranger", *MISSING_HEADER)
    inline.settle()
    return "./bootstrap" in issue.bot_comments[0].body


def tables_with(inline, repo):
    with inline.store() as store:
        keyed = [table for table in store.db.tables if "repo_id" in table.columns_dict]
        return [table.name for table in keyed if table.count_where("repo_id = ?", [repo.id])]


def wait_days(inline, days):
    with inline.store() as store:
        earlier = "strftime('%Y-%m-%dT%H:%M:%SZ', removed_at, ?)"
        store.execute(f"update repos set removed_at = {earlier}", (f"-{days} days",))
    inline.do("prune")


def test_a_late_removal_erases_nothing(github, inline, taught):
    github.create_repo("acme/other")
    inline.settle()
    taught.uninstall()
    late = inline.miss()
    taught.install()
    inline.settle(late)
    assert remembers(inline, taught)


def test_installing_again_keeps_lessons_and_answers_a_late_event(inline, taught):
    missed = taught.open_issue("reporter", *MISSING_HEADER)
    late = inline.miss()
    taught.uninstall()
    inline.settle()
    taught.install()
    inline.settle(late)
    assert remembers(inline, taught)
    assert (len(missed.bot_comments), inline.given_up()) == (1, [])


def test_it_is_silent_at_once_and_erased_after_the_grace(github, inline, taught):
    kept = github.create_repo("acme/other")
    inline.settle()
    taught.open_issue("reporter", *MISSING_HEADER)
    taught.open_issue("reporter", *MISSING_HEADER)
    during, after = inline.miss()
    taught.uninstall()
    inline.settle()
    github.requests.clear()
    inline.settle([during])
    assert {request.path.rpartition("/")[2] for request in github.requests} == {"installation"}

    wait_days(inline, 6)
    assert "commands" in tables_with(inline, taught)
    wait_days(inline, 2)
    inline.settle([after])
    assert (tables_with(inline, taught), inline.given_up()) == ([], [])
    assert tables_with(inline, kept)


def test_a_404_at_the_end_of_the_grace_erases_no_installed_repository(github, inline, taught):
    taught.uninstall()
    inline.settle()
    taught.install()
    inline.miss()
    github.faults.fail("GET", "/installation$", 404, times=2)
    wait_days(inline, 8)
    assert remembers(inline, taught)


def test_a_missed_removal_is_found_before_any_sweep_has_seen_the_repository(github):
    inline = InlineService(github, grace_days=0)
    repo = github.create_repo()
    inline.settle()
    repo.uninstall()
    inline.do("sweep")
    with inline.store() as store:
        assert repos.every(store) == []
