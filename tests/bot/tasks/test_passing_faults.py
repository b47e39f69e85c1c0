"""Stored docs, the import and a due digest outlast GitHub's faults."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.config import DigestConfig
from bot.records.tracker import timestamp
from bot.store import backfills, project
from bot.tasks.digest import weeks
from tests.reports import MISSING_HEADER
from tests.standin.basics import Refusal
from tests.standin.faults import Fault

GUIDE = "# Building\n\nRun `{}` to build it from source.\n"
LAST_WEEK = weeks.last_due(DigestConfig(), datetime.now(UTC)).end - timedelta(days=1)


def docs(inline, repo):
    with inline.store() as store:
        return " ".join(section.text for section in project.sections(store, repo.id))


def stored_comments(inline, repo):
    with inline.store() as store:
        return backfills.totals(store, repo.id)["comments"]


def digests(repo):
    return [issue for issue in repo.issues.values() if issue.author.type == "Bot"]


def install_long_ago(inline, repo):
    repo.install()
    inline.settle()
    with inline.store() as store:
        store.execute("update repos set installed_at = ?", (timestamp(LAST_WEEK),))


@pytest.fixture
def repo(github):
    """Without the App. Last week's report is closed, so that no backlog is posted."""
    repo = github.create_repo(installed=False)
    repo.open_issue("reporter", *MISSING_HEADER, at=LAST_WEEK).comment("sam", "Same", at=LAST_WEEK)
    repo.issues[1].close("reporter", at=LAST_WEEK)
    return repo


def test_docs_outlast_a_tree_that_cannot_be_read(github, inline, widget):
    github.faults.fail("GET", "/git/trees/", 404)
    widget.push("maintainer", {"INSTALL.md": GUIDE.format("make")})
    inline.settle()
    assert "make" in docs(inline, widget)
    github.faults.fail("GET", "/git/trees/", 404, times=None)
    widget.push("maintainer", {"INSTALL.md": GUIDE.format("ninja")})
    inline.settle()
    assert "make" in docs(inline, widget)


def test_docs_are_stored_as_the_tree_listed_them(github, inline, widget):
    """Else a file that changes twice, and ends as it was listed, keeps its wrong text."""
    widget.push("maintainer", {"INSTALL.md": GUIDE.format("make")})

    def change_it():
        with github.quietly():
            widget.push("maintainer", {"INSTALL.md": GUIDE.format("ninja")})

    github.faults.add(Fault("GET", "/git/trees/", change_it, after=True))
    inline.settle()
    assert "make" in docs(inline, widget)


def test_a_digest_that_is_due_in_a_suspension_comes_after_it(github, inline, repo):
    install_long_ago(inline, repo)
    github.expire_tokens()
    suspended = "This installation has been suspended"
    github.faults.fail("POST", "/access_tokens$", 403, message=suspended, times=None)
    for _ in range(2):
        inline.do("plan_digests")
    assert (digests(repo), len(inline.given_up())) == ([], 1)
    github.faults.clear()
    for _ in range(2):
        inline.do("plan_digests")
    assert (len(digests(repo)), inline.given_up()) == (1, [])


def test_a_digest_outlasts_a_404(github, inline, repo):
    install_long_ago(inline, repo)
    github.faults.fail("POST", "/issues$", 404)
    inline.do("plan_digests")
    assert len(digests(repo)) == 1


def test_a_list_that_always_fails_holds_no_digest_back_and_is_made_up_for(github, inline, repo):
    github.faults.fail("GET", "/issues/comments$", 502, times=None)
    install_long_ago(inline, repo)
    inline.do("plan_digests")
    assert (len(digests(repo)), stored_comments(inline, repo)) == (1, 0)
    github.faults.clear()
    repo.uninstall()
    install_long_ago(inline, repo)  # which starts the next import
    assert stored_comments(inline, repo) == 1


def test_a_page_that_times_out_is_fetched_in_smaller_ones(github, inline, repo):
    for n in range(129):
        repo.issues[1].comment("sam", f"Still there {n}", at=LAST_WEEK)

    def time_out():
        query = github.requests[-1].query
        if "page" in query and int(query["per_page"]) > 25:
            raise Refusal(502, "Bad Gateway")

    github.faults.add(Fault("GET", "/issues/comments$", time_out, times=None))
    install_long_ago(inline, repo)
    assert stored_comments(inline, repo) == 130


def test_one_pull_request_whose_files_always_fail_costs_only_its_own(github, inline, repo):
    pulls = [repo.open_pull("sam", "Fix the build", files={f"{n}.c": ""}) for n in range(3)]
    github.faults.fail("GET", f"/pulls/{pulls[1].number}/files$", 500, times=None)
    install_long_ago(inline, repo)
    fetched = [r for r in github.requests if r.path.endswith("/files") and r.status == 200]
    assert (len(fetched), inline.given_up()) == (2, [])
