"""A repository is its id, whatever became of its name and visibility since an event was sent."""

import time
import zlib
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from bot.config import DigestConfig
from bot.jobs.attempts import attempt
from bot.records.jobs import Job
from bot.records.repro import Outcome, Run
from bot.records.tracker import Repo, timestamp
from bot.settings import Settings
from bot.store import backfills, issues, repos, runs
from bot.tasks.context import Runtime
from bot.tasks.digest.weeks import last_due
from tests.bot.conftest import ROLES
from tests.engine import plan_for
from tests.engine.widget import BROKEN, CONFIG, REPORT
from tests.reports import MISSING_HEADER
from tests.service import PATIENCE, Service
from tests.standin import StandIn

SECRET = "Project Nightjar"
_owners = count()


@pytest.fixture(scope="module")
def running_service(tmp_path_factory):
    """One of its own, since a sweep or a due digest reaches every repository."""
    with StandIn() as github, Service(github, tmp_path_factory.mktemp("identity")) as service:
        yield service


@pytest.fixture
def create(service):
    """Each repository that it makes is called `widget`, and all have one owner."""
    name = f"acme{next(_owners)}/widget"

    def create(**options):
        repo = service.github.create_repo(name, roles=ROLES, **options)
        service.settle()
        return repo

    return create


def rename_unheard(service, repo):
    with service.github.quietly():
        repo.rename("maintainer", "widget-old")


def said_in(repo):
    return "\n".join(
        post.body for issue in repo.issues.values() for post in (issue, *issue.bot_comments)
    )


def stored_titles(service, repo):
    with service.store() as store:
        found = (issues.get(store, repo.id, number) for number in range(1, 5))
        return [issue.title for issue in found if issue]


def run(service, task, repo, queue="events", **args):
    """As a job that was queued when the repository was a public `widget`."""
    then = Repo(repo.id, f"{repo.owner.login}/widget", repo.installation.id)
    service.queue.add(Job(task, then, args, queue))
    service.settle()


def test_a_late_event_brings_no_private_title_into_the_public_repository(service, create):
    public = create()
    service.github.webhooks.drop()
    first = public.open_issue("reporter", *MISSING_HEADER)
    public.rename("maintainer", "widget-old")
    create(private=True).open_issue("writer", SECRET, MISSING_HEADER.body)
    service.do("recover_deliveries")
    second = public.open_issue("reporter", *MISSING_HEADER)
    second.comment("maintainer", "/medic similar\n/medic digest")
    service.settle()
    assert SECRET not in said_in(public)
    assert stored_titles(service, public) == [MISSING_HEADER.title] * 2
    assert len(first.bot_comments) == 1


def test_a_late_event_brings_no_private_lesson_into_the_public_repository(service, create):
    private = create(private=True)
    service.github.webhooks.drop()
    late = private.open_issue("reader", *MISSING_HEADER)
    private.open_issue("writer", *MISSING_HEADER).comment("maintainer", f"/medic solved {SECRET}")
    private.rename("maintainer", "widget-internal")
    public = create()
    public.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    service.do("recover_deliveries")
    assert SECRET not in said_in(public)
    assert SECRET in late.bot_comments[0].body


def test_a_private_digest_is_opened_in_the_private_repository(service, create):
    private = create(private=True)
    service.github.webhooks.drop()
    private.open_issue("writer", SECRET, MISSING_HEADER.body, at=last_week())
    private.rename("maintainer", "widget-internal")
    service.settle()
    service.do("recover_deliveries")
    public = create()
    with service.store() as store:
        store.execute("update repos set installed_at = '2020' where repo_id = ?", (private.id,))
    service.do("plan_digests")
    assert public.issues == {}
    assert "Build issues" in private.issues[2].title


def last_week():
    return last_due(DigestConfig(), datetime.now(UTC)).end - timedelta(days=1)


@pytest.mark.parametrize("address", [None, "{}/issues?state=all"])
def test_an_import_reads_its_own_repository(service, create, address):
    public = create()
    with service.github.quietly():
        public.open_issue("reporter", "A wish")
    page = address and address.format(public.api_url)
    rename_unheard(service, public)
    with service.github.quietly():
        create(private=True).open_issue("writer", SECRET)
    with service.store() as store:
        backfills.save(store, public.id, backfills.Progress(timestamp(), None, "issues", page))
    run(service, "backfill", public, "background", resume=True)
    assert stored_titles(service, public) == ["A wish"]


def test_a_name_that_changes_hands_in_the_middle_of_a_job_mixes_nothing(service, create):
    private, github = create(private=True), service.github
    gate = github.faults.hold("GET", "/issues/1/comments$", after=True)
    issue = private.open_issue("reader", *MISSING_HEADER)
    gate.wait(PATIENCE)
    name = private.full_name
    with github.quietly():
        private.rename("maintainer", "widget-internal")
        other = github.create_repo(name).open_issue("reporter", "A wish")
    gate.release()
    service.settle()
    assert (len(issue.bot_comments), other.comments, other.labels) == (1, [], [])


def test_a_removal_is_found_though_an_installed_repository_has_the_name(service, create):
    removed = create(private=True)
    service.do("sweep")
    rename_unheard(service, removed)
    kept = create()
    with service.github.quietly():
        removed.uninstall()
    service.do("sweep")
    with service.store() as store:
        assert repos.unless_removed(store, removed.id) is None
        assert repos.named(store, kept.full_name).id == kept.id


def test_the_command_line_takes_no_former_name_for_a_repository(service, create):
    private = create(private=True)
    private.open_issue("writer", SECRET, MISSING_HEADER.body)
    service.settle()
    name = private.full_name
    rename_unheard(service, private)
    result = service.run("digest", name, "--post")
    assert result.returncode and private.full_name in " ".join(result.stderr.split())
    assert len(private.issues) == 1


@pytest.fixture
def project(create):
    return create(files={**BROKEN, ".github/buildmedic.yml": CONFIG})


@pytest.fixture
def queued(service, project):
    """A run whose order is out."""
    issue = project.open_issue("ada", "Build fails", REPORT)
    service.settle()
    plan = plan_for("make", network=True)
    fields = {"repo_id": project.id, "number": issue.number, "created_at": "2020"}
    queued = Run(id=f"r{project.id}", plan=plan, state="queued", job_key="order", **fields)
    with service.store() as store:
        runs.save(store, queued)
    return queued


def stored(service, queued):
    with service.store() as store:
        return runs.get(store, queued.id)


def finish(service, project, queued, **args):
    outcome = Outcome.without_a_build("inconclusive", "It was built.").model_dump(mode="json")
    log = b64encode(zlib.compress(b"the log")).decode()
    run(
        service,
        "build_finished",
        project,
        number=1,
        run_id=queued.id,
        outcome=outcome,
        log=log,
        **args,
    )
    return stored(service, queued)


def test_a_run_that_ends_after_going_private_gets_no_log_url(service, project, queued):
    with service.github.quietly():
        project.set_private("maintainer")
    assert finish(service, project, queued).log_token is None
    with service.store() as store:
        assert repos.get(store, project.id).private


@pytest.mark.parametrize("lost", [0, 1])
def test_going_private_revokes_a_log_url_for_good(service, project, queued, lost):
    url = f"/logs/{finish(service, project, queued).log_token}"
    assert service.get(url).text == "the log"
    service.github.webhooks.drop(lost)
    project.set_private("maintainer")
    service.settle()
    assert (stored(service, queued).log_token is not None) == lost
    assert service.get(url).status_code == 404
    project.set_private("maintainer", False)
    service.settle()
    assert service.get(url).status_code == 404


def test_views_of_a_log_need_githubs_word_and_dont_spend_the_rate_limit(service, project, queued):
    url = f"/logs/{finish(service, project, queued).log_token}"
    service.github.faults.fail("GET", "/widget$")
    assert service.get(url).status_code == 503
    before = len(service.github.requests)
    assert {service.get(url).status_code for _ in range(30)} == {200}
    assert len(service.github.requests) - before <= 20  # the views may span two minutes


def test_going_private_stops_a_run_that_has_the_network(service, project, queued):
    project.set_private("maintainer")
    service.settle()
    assert "became private" in stored(service, queued).outcome.attempt.reason


def test_an_order_has_todays_name_and_network(service, project, queued):
    rename_unheard(service, project)
    with service.github.quietly():
        project.set_private("maintainer")
    runtime = Runtime(Settings(home=service.home, **credentials(service.github)))
    then = Repo(project.id, f"{project.owner.login}/widget", project.installation.id)
    (job,) = attempt(runtime, Job("start_build", then, {"number": 1, "run_id": queued.id}))
    assert (job.args["clone_url"], job.args["plan"]["network"]) == (project.clone_url, False)


def credentials(github):
    return {k.removeprefix("BUILDMEDIC_").lower(): v for k, v in github.environment().items()}


@pytest.mark.parametrize("reused", [False, True])
def test_a_result_counts_only_while_its_name_leads_home(service, create, project, queued, reused):
    cloned = project.full_name
    rename_unheard(service, project)
    if reused:
        create()
    reason = finish(service, project, queued, cloned=cloned).outcome.attempt.reason
    assert ("passed to another" if reused else "It was built") in reason


def test_a_run_stops_when_its_name_passes_to_another(service, create, project, queued):
    args = {"number": 1, "run_id": queued.id, "cloned": project.full_name}
    rename_unheard(service, project)
    create()
    run(service, "build_progress", project, text="Fetching", at=time.time(), **args)
    assert "passed to another" in stored(service, queued).outcome.attempt.reason
