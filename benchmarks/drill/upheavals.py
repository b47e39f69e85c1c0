"""What goes wrong while the stories are told."""

import shutil
import time
from contextlib import contextmanager

from benchmarks.drill.plots import MAINTAINER
from bot.settings import Settings
from bot.store.backups import restore


def fail_requests(faults):
    """No endpoint is spared."""
    faults.fail("*", "", 503, probability=0.01)
    for status in (403, 404):  # from a replica that lags
        faults.fail("*", "", status, probability=0.003)
    for method in ("POST", "PATCH", "DELETE"):
        faults.fail(method, "", 502, after=True, probability=0.05)
        faults.disconnect(method, "", after=True, probability=0.02)
    faults.throttle("*", "", 403, retry_after=1, probability=0.0004)
    faults.throttle("*", "", 429, retry_after=1, probability=0.0004)
    faults.throttle("*", "", 403, reset_in=1, probability=0.0004)


# The small ones come between two of people's acts, and their events are shuffled with the rest.


def swapped_names(drill, owner):
    one, other = drill.repos_of(owner)
    names = one.name, other.name
    one.rename(MAINTAINER, "parked")
    other.rename(MAINTAINER, names[0])
    one.rename(MAINTAINER, names[1])


def swapped_visibility(drill, owner):
    for repo in drill.repos_of(owner):
        repo.set_private(MAINTAINER, not repo.private)


def expired_tokens(drill, _):
    drill.github.expire_tokens()


def due_digests(drill, owner):
    for repo in drill.repos_of(owner):
        drill.ask_for_digest(repo)


SMALL = (swapped_names, swapped_visibility, expired_tokens, due_digests)

# A great one begins while jobs run, and lasts for a batch of events.


@contextmanager
def crashes(drill):
    service = drill.service
    time.sleep(drill.chance.uniform(0, 0.2))
    service.kill()
    drill.count("jobs interrupted", len(service.queue.find("PENDING")))
    yield
    service.start()


@contextmanager
def restores(drill):
    """From the start of the round before."""
    with crashes(drill):
        yield
        _wipe(drill.service)
        settings = Settings(home=drill.service.home, jobs_url=drill.jobs_url)
        restore(settings, drill.backups[-2:][0], replace=False)


@contextmanager
def wiped_disks(drill):
    with crashes(drill):
        yield
        _wipe(drill.service)


@contextmanager
def removals(drill):
    """Of one of an owner's repositories or, every other time, of the whole installation.

    What is under way at a removal is owed to nobody, so that owner's work ends first.
    """
    drill.catch_up()
    repos = drill.repos_of(drill.chance.choice(drill.owners))
    removed = repos[: 1 + drill.counts["removals"] % 2]
    drill.resting = set(repos)
    for repo in removed:
        repo.uninstall()
    yield
    for repo in removed:
        repo.install()
    drill.resting = set()


GREAT = (crashes, restores, wiped_disks, removals)


def _wipe(service):
    service.close_queue()
    for path in set(service.home.iterdir()) - {service.log}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
