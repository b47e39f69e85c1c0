import json
from dataclasses import replace
from inspect import signature
from itertools import count

import pytest

from bot.records.jobs import Job
from bot.settings import Settings
from bot.store import backfills, commands, failed_jobs, issues, repos, runs, threads
from bot.store.backups import restore
from bot.store.schema import open_store
from tests.releases import FOLDER, TASKS, stage, tracker
from tests.reports import LINK_ERROR
from tests.service import Service

every_release = pytest.mark.parametrize("release", sorted(p.stem for p in FOLDER.glob("*.zip")))


def put_back_the_thread(github, issue, settings):
    """What the stand-in lacks would count as deleted."""
    with open_store(settings.store_path) as store, github.quietly():
        next_id = github.next_id
        for stored in issues.comments(store, issue.repo.id, issue.number):
            github.next_id = count(stored.id).__next__
            issue.comment(stored.author, stored.body, at=issue.created_at)
        github.next_id = next_id


@every_release
def test_its_store_opens_and_its_waiting_job_runs(github, tmp_path, release):
    repo, answered, waiting = stage(github)
    restore(Settings(home=tmp_path), FOLDER / f"{release}.zip", replace=False)
    put_back_the_thread(github, answered, Settings(home=tmp_path))
    thread = [comment.body for comment in answered.comments]
    with Service(github, tmp_path) as service, service.store() as store:
        assert [comment.body for comment in answered.comments] == thread
        assert "Install the headers first." in waiting.bot_comments[0].body
        assert threads.get(store, repo.id, answered.number).answer.kind == "missing-dependency"
        assert len(commands.on_issue(store, repo.id, answered.number)) == 3
        assert len(runs.on_issue(store, repo.id, answered.number)) == 1


@every_release
def test_an_upgrade_posts_only_what_was_waiting_and_forgets_nothing(github, tmp_path, release):
    repo = tracker.put_back(github, tmp_path, release)
    waiting = [issue for issue in repo.issues.values() if issue.title in tracker.WAITING]
    settled = [issue for issue in repo.issues.values() if issue not in waiting]
    before = list(map(tracker.as_json, settled))
    with Service(github, tmp_path) as service, service.store() as store:
        for issue in settled:  # as a sweep would, were the release not so old
            service.queue.add(Job("visit", repos.get(store, repo.id), {"number": issue.number}))
        service.settle()
        assert list(map(tracker.as_json, settled)) == before
        assert len(repo.issues) == len(settled + waiting)
        assert [len(issue.bot_comments) for issue in waiting] == [1, 1, 2]

        solved, asked, _, _, quiet, deleted, edited, *_ = settled
        for issue in (asked, quiet, deleted, edited):
            issue.comment("reporter", LINK_ERROR.body)
        later = repo.open_issue("stranger", solved.title, solved.body)
        service.settle()
        assert ["pthread_create" in it.body for it in asked.bot_comments] == [True, False]
        frozen = [it.body for issue in (quiet, deleted, edited) for it in issue.bot_comments]
        assert not any("pthread_create" in body for body in frozen)
        assert "Install the headers first." in later.bot_comments[0].body and later.labels == []
        assert failed_jobs.every(store) == []


@every_release
def test_the_upgrade_is_no_reason_to_triage_again(github, tmp_path, release):
    repo, answered, _ = stage(github)
    restore(Settings(home=tmp_path), FOLDER / f"{release}.zip", replace=False)
    with open_store(Settings(home=tmp_path).store_path) as store:
        issue = issues.get(store, repo.id, answered.number)
        comments = issues.comments(store, repo.id, answered.number)
        stored = threads.get(store, repo.id, answered.number).fingerprint
        assert threads.fingerprint(store, repo.id, issue, comments) == stored
        edited = replace(issue, body=f"{issue.body} Thanks!")
        assert threads.fingerprint(store, repo.id, edited, comments) != stored


@every_release
def test_its_repository_counts_as_installed_and_its_import_owes_nothing(github, tmp_path, release):
    repo, _, _ = stage(github)
    restore(Settings(home=tmp_path), FOLDER / f"{release}.zip", replace=False)
    with open_store(Settings(home=tmp_path).store_path) as store:
        assert repos.unless_removed(store, repo.id).name == repo.full_name
        progress = backfills.get(store, repo.id)
        assert (progress.stage, progress.failures, progress.owed) == ("done", 0, {})


@every_release
def test_its_tasks_still_take_the_same_arguments(release):
    for name, parameters in json.loads((FOLDER / f"{release}.json").read_text()).items():
        signature(TASKS[name]).bind(None, **dict.fromkeys(parameters))


def test_what_a_later_release_adds_to_a_job_is_ignored():
    stored = {"task": "prune", "mood": "calm", "repo": {"id": 1, "name": "a/b", "stars": 3}}
    assert str(Job.from_json(stored)) == "prune on a/b"
