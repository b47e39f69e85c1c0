"""The fault drill: a stream of events meets every fault at once, and each issue must still end
as it does without them.

    python -m benchmarks.drill [--events 1000] [--kills 10] [--postgres] [--seed 0]
"""

import argparse
import json
import os
import random
import sys
import time
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from tempfile import TemporaryDirectory

from bot.records.jobs import Job
from bot.store import failed_jobs
from tests.postgres import Postgres
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG
from tests.service import Service
from tests.standin import StandIn

INSTALLATIONS = 5
BATCH = 10  # events that are shuffled together
FAULTS = (401, 403, 404, 429, 502, 503)
ERRORS = ("zlib.h: No such file", "undefined reference to")
# Each story is a report, and what people do next.
STORIES = {
    "a build failure": (MISSING_HEADER, []),
    "a feature request": (FEATURE_REQUEST, []),
    "no log": (NO_LOG, []),
    "a log in a reply": (NO_LOG, [lambda it: it.comment(it.author.login, MISSING_HEADER.body)]),
    "an edit": (MISSING_HEADER, [lambda it: it.edit(it.author.login, body=LINK_ERROR.body)]),
    "a command": (MISSING_HEADER, [lambda it: it.comment("maintainer", "/medic help")]),
}


def tell(story, repo):
    report, sequel = STORIES[story]
    # Older than the installation, so that no sweep can make up for a lost event.
    long_ago = datetime.now(UTC) - timedelta(days=1)
    issue = repo.open_issue(f"{repo.owner.login}-user{len(repo.issues)}", *report, at=long_ago)
    for act in sequel:
        act(issue)
    return issue


def ending(issue):
    bodies = [comment.body for comment in issue.bot_comments]
    return {
        "comments": len(bodies),
        "quoted": [error for error in ERRORS if any(error in body for body in bodies)],
        "labels": sorted(issue.labels),
        "reactions": sum(len(comment.reactions) for comment in issue.comments),
    }


def inject_faults(faults):
    faults.fail("*", "", 503, probability=0.02)
    for status in (403, 404):  # from a replica that lags
        faults.fail("*", "", status, probability=0.005)
    faults.fail("POST", "/repos/", 502, after=True, probability=0.05)
    faults.disconnect("POST", "/repos/", after=True, probability=0.02)
    faults.throttle("*", "", 403, retry_after=1, probability=0.005)
    faults.throttle("*", "", 429, retry_after=1, probability=0.005)
    faults.throttle("*", "", 403, reset_in=1, probability=0.005)


def send_batch(github, repos, chance):
    """One in twenty never arrives, one in five arrives twice, and none in order."""

    def jumble(events):
        events += [event for event in events if chance.random() < 0.2]
        return chance.sample(events, len(events))

    webhooks, told = github.webhooks, {}
    webhooks.hold()
    # Under the lock, so that the bot's own events don't count as ours.
    with github.lock:
        goal = len(webhooks.events) + BATCH
        while len(webhooks.events) < goal:
            webhooks.drop(int(chance.random() < 0.05))
            story = chance.choice(list(STORIES))
            told[tell(story, chance.choice(repos))] = story
    webhooks.release(jumble)
    return told


def has_used_a_token(github, since):
    return any(request.path.startswith("/repos/") for request in github.requests[since:])


def drill(github, service, events, kills, seed):
    chance = random.Random(seed)
    github.budgets = dict.fromkeys(github.budgets, 10**9)
    repos = [
        github.create_repo(f"owner{n}/widget", roles={"maintainer": "maintain"})
        for n in range(INSTALLATIONS)
    ]
    controls = {story: tell(story, repos[0]) for story in STORIES}
    service.settle()
    expected = {story: ending(issue) for story, issue in controls.items()}
    assert [end["comments"] for end in expected.values()] == [1, 0, 1, 1, 1, 2], expected

    inject_faults(github.faults)
    told, interrupted, batches = {}, 0, events // BATCH
    killed_at = {(batches - 1) * n // kills for n in range(kills)}
    for batch in range(batches):
        told |= send_batch(github, repos, chance)
        if batch in killed_at:
            service.wait_for(lambda: service.queue.find("PENDING", "events"))
            time.sleep(chance.uniform(0, 0.1))
            service.kill()  # the next batch finds nobody there
            interrupted += len(service.queue.find("PENDING"))
            continue
        github.webhooks.drain()
        if batch - 1 in killed_at:
            restarted = len(github.requests)
            service.start()
            # Tokens expire only once the new process has some.
            service.wait_for(partial(has_used_a_token, github, restarted))
            github.expire_tokens()

    # The timer does this every few minutes.
    service.queue.add(Job("recover_deliveries"))
    service.settle(patience=1200, pause=0.5)
    endings = [(issue, ending(issue), expected[story]) for issue, story in told.items()]
    with service.store() as store:
        gave_up = failed_jobs.count(store)
    return {
        "events": sum(1 + len(STORIES[story][1]) for story in told.values()),
        "issues": len(told),
        "kills": len(killed_at),
        "jobs interrupted": interrupted,
        "deliveries that failed": sum(not it.ok for it in github.webhooks.deliveries),
        "faults": dict(Counter(it.status for it in github.requests if it.status in FAULTS)),
        "gave up": gave_up,
        "doubled": sum(got["comments"] > due["comments"] for _, got, due in endings),
        "wrong": [
            f"{issue.repo.full_name}#{issue.number}: {got}, not {due}"
            for issue, got, due in endings
            if got != due
        ],
    }


def run(events, kills, jobs_url=None, seed=0):
    with (
        TemporaryDirectory() as home,
        StandIn(senders=4, seed=seed) as github,
        Service(github, home, jobs_url=jobs_url) as service,
    ):
        return drill(github, service, events, kills, seed) | {"violations": github.violations}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true")
    options, started = parser.parse_args(), time.monotonic()
    with ExitStack() as stack:
        jobs_url = stack.enter_context(Postgres()).url if options.postgres else None
        result = run(options.events, options.kills, jobs_url, options.seed)
    result |= {"seconds": round(time.monotonic() - started), "load": round(os.getloadavg()[1], 1)}
    print(json.dumps(result, indent=2))
    sys.exit(bool(result["wrong"] or result["gave up"] or result["violations"]))


if __name__ == "__main__":
    main()
