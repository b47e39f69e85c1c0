"""A release's data folder after a life on one tracker, with that tracker as GitHub then held it."""

import json
import zipfile
from datetime import UTC, datetime
from itertools import count

from bot.settings import Settings
from bot.store.backups import back_up
from bot.store.inbox import Inbox
from bot.tasks.events import jobs_for_delivery
from tests.releases import FOLDER
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, UNEXPLAINED
from tests.service import Service
from tests.standin.issues import IssueEvent

TRACKERS = FOLDER / "trackers"
_THREADS = "threads.json"
_OPENED = datetime(2026, 1, 1, tzinfo=UTC)  # so that no later week has a digest to post
WAITING = ("in the queue", "in the inbox", "a command")  # the titles of the issues that wait


def record(github, home, release):
    repo = _repo(github)
    with Service(github, home) as service:
        for _ in _life(repo):
            service.settle()
        service.kill()
        _, accepted, commanded = (_opens(repo, (it, LINK_ERROR.body)) for it in WAITING)
        commanded.comment("mae", "/medic help")
        for event in github.webhooks.events[-4:]:
            is_accepted = event.payload["issue"]["number"] == accepted.number
            for job in jobs_for_delivery(event.guid, event.name, event.payload):
                (Inbox(service.home / "inbox.db").put if is_accepted else service.queue.add)(job)
        back_up(Settings(home=home), TRACKERS / f"{release}.zip")
    with zipfile.ZipFile(TRACKERS / f"{release}.zip", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_THREADS, json.dumps(list(map(as_json, repo.issues.values()))))


def put_back(github, home, release):
    """The files go into the folder as they are: a restore would mark them as out of date."""
    with zipfile.ZipFile(TRACKERS / f"{release}.zip") as archive:
        archive.extractall(home, set(archive.namelist()) - {_THREADS})
        threads = json.loads(archive.read(_THREADS))
    repo = _repo(github)
    with github.quietly():
        for thread in threads:
            _put_back_thread(github, repo, thread)
    github.next_id = count(8_000_000_000).__next__
    return repo


def as_json(issue):
    return {
        "opened": [issue.author.login, issue.title, issue.body],
        "reactions": [it.content for it in issue.reactions],
        "fields": {name: getattr(issue, name) for name in ("state", "closed_at", "updated_at")},
        "labels": list(issue.labels),
        "events": [[e.id, e.event, e.actor.login, e.created_at, e.label] for e in issue.events],
        "comments": [
            [it.id, it.author.login, it.body, it.created_at, [r.content for r in it.reactions]]
            for it in issue.comments
        ],
    }


def _put_back_thread(github, repo, thread):
    issue = repo.open_issue(*thread["opened"], at=_OPENED)
    for comment_id, login, body, at, reactions in thread["comments"]:
        github.user(login)
        github.next_id = count(comment_id).__next__
        comment = issue.comment(login, body, at=at)
        for reaction in reactions:
            comment.react(github.app.login, reaction, at=at)
    for event_id, event, login, at, label in thread["events"]:
        if label and not repo.find_label(label):
            repo.create_label(label)
        issue.events.append(IssueEvent(event_id, event, github.user(login), at, label))
    vars(issue).update(thread["fields"], labels=thread["labels"])


def _repo(github):
    github.next_id = count(7_000_000_000).__next__
    with github.quietly():
        return github.create_repo(roles={"mae": "maintain"}, at=datetime(2025, 1, 1, tzinfo=UTC))


def _opens(repo, report):
    return repo.open_issue("reporter", *report, at=_OPENED)


def _life(repo):
    """The service catches up at each `yield`."""
    solved, *_ = (_opens(repo, it) for it in (MISSING_HEADER, NO_LOG, FEATURE_REQUEST, UNEXPLAINED))
    yield
    solved.comment("mae", "/medic solved Install the headers first.\n/medic explain")
    yield
    quiet, deleted, edited, reopened, unlabelled = (_opens(repo, MISSING_HEADER) for _ in range(5))
    yield
    quiet.comment("mae", "/medic quiet\n/medic similar")
    deleted.bot_comments[0].delete("mae")
    edited.bot_comments[0].edit("mae", f"{edited.bot_comments[0].body}\n\nOr wait for 2.0.")
    reopened.comment("mae", f"/medic duplicate #{solved.number}")
    yield
    reopened.reopen("mae")
    unlabelled.unlabel("mae", unlabelled.labels[0])
    yield
    _opens(repo, MISSING_HEADER)  # it gets a comment without a label
    followed = _opens(repo, LINK_ERROR)
    yield
    followed.comment("reporter", "That didn't work.")
    followed.comment("bystander", "Same here.")
    yield
