"""Shuffles stories and upheavals in rounds. After each, the service catches up and is judged."""

import logging
import random
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from math import ceil

from benchmarks.drill import oracle, upheavals
from benchmarks.drill.plots import LAST_ROUND, MAINTAINER, NEXT_ROUND, Plot
from benchmarks.drill.stories import STORIES, known_error
from bot.records.jobs import Job
from bot.records.tracker import Repo
from bot.settings import Settings
from bot.store.backups import back_up
from tests.service import Service
from tests.standin import StandIn

log = logging.getLogger(__name__)

BATCH = 10  # events that are shuffled together
EVENTS_AN_OWNER = 1000
PATIENCE = 1800  # seconds: after a wiped disk, every issue is read again
FAULTS = (401, 403, 404, 429, 502, 503)


def dealt(cards, chance):
    """Each comes up once before any does again."""
    while True:
        yield from chance.sample(cards, len(cards))


class Drill:
    def __init__(self, github, service, jobs_url, owners, seed):
        self.github, self.service, self.jobs_url = github, service, jobs_url
        self.chance = random.Random(seed)
        self.words, self.counts = oracle.Words(), Counter()
        self.plots, self.backups, self.resting = [], [], set()
        self.wrong = {}  # each flaw, with when it was first seen
        self.repos = [self._repo(n, private) for n in range(owners) for private in (False, True)]
        self.owners = [repo.owner for repo in self.repos[::2]]
        self._stories, self._places = dealt(STORIES, self.chance), dealt(self.repos, self.chance)
        self._small = dealt(upheavals.SMALL, self.chance)

    def count(self, what, times=1):
        self.counts[what.replace("_", " ")] += times

    def repos_of(self, owner):
        return [repo for repo in self.repos if repo.owner == owner]

    def ask_for_digest(self, repo):
        """As the timer does, which would wait for a week's end after the installation."""
        if repo.installation:
            named = Repo(repo.id, repo.full_name, repo.installation.id)
            self.service.queue.add(Job("weekly_digest", named, queue="background"))

    def run(self, events, rounds):
        self.service.settle()
        upheavals.fail_requests(self.github.faults)
        self._back_up()
        while len(self.plots) < len(STORIES):  # so that each meets every upheaval
            self._send_batch()
        for number, upheaval in enumerate(rounds, 1):
            self._round(upheaval, batches=ceil(events / len(rounds) / BATCH))
            self._judge(f"round {number}, {upheaval.__name__}")
            self._back_up()
            self._wake(NEXT_ROUND)
        for repo in self.repos:
            self.ask_for_digest(repo)
        self._wake(LAST_ROUND)
        while any(plot.is_ready for plot in self.plots):
            while any(plot.is_ready for plot in self.plots):
                self._send_batch(starts_stories=False)
            self.catch_up()
            self._wake(NEXT_ROUND, LAST_ROUND)
        self._judge("the end", self._missing_digests())

    def catch_up(self):
        self.github.webhooks.drain()
        self.service.queue.add(Job("recover_deliveries"))  # the timer does so every few minutes
        self.service.settle(patience=PATIENCE, pause=0.1)

    def _repo(self, owner, private):
        """With last week's issue, for a digest."""
        name = f"owner{owner}/{'gadget' if private else 'widget'}"
        roles, now = {MAINTAINER: "maintain"}, datetime.now(UTC)
        repo = self.github.create_repo(
            name, private=private, roles=roles, at=now - timedelta(hours=1)
        )
        report = known_error(self.words.new(repo))
        with self.github.quietly():
            repo.open_issue("early", *report, at=now - timedelta(days=7))
        return repo

    def _back_up(self):
        self.backups.append(self.service.home.parent / f"backup-{len(self.backups)}.zip")
        back_up(Settings(home=self.service.home, jobs_url=self.jobs_url), self.backups[-1])

    def _round(self, upheaval, batches):
        before = self.chance.randint(1, max(batches - 1, 1))
        for _ in range(before):
            self._keep_pace()
            self._send_batch()
        self.github.webhooks.drain()
        with upheaval(self):
            self._send_batch()
            self.github.webhooks.drain()
        self.count(upheaval.__name__)
        for _ in range(batches - before - 1):
            self._send_batch()
            self._keep_pace()
        self.catch_up()

    def _send_batch(self, starts_stories=True):
        """One event in twenty never arrives, one in five arrives twice, and none in order."""
        webhooks, chance = self.github.webhooks, self.chance

        def jumble(events):
            events += [event for event in events if chance.random() < 0.2]
            return chance.sample(events, len(events))

        with self.github.lock:  # so that the bot's own events don't count as ours
            webhooks.hold()
            first = len(webhooks.events)
            ready = [it for it in self.plots if it.repo not in self.resting and it.is_ready]
            chance.shuffle(ready)
            small_at = first + chance.randrange(BATCH) if starts_stories else None
            while len(webhooks.events) < first + BATCH and (ready or starts_stories):
                webhooks.drop(int(chance.random() < 0.05))
                if small_at is not None and len(webhooks.events) >= small_at:
                    small_at, upheaval = None, next(self._small)
                    upheaval(self, chance.choice(self.owners))
                    self.count(upheaval.__name__)
                else:
                    (ready.pop() if ready else self._new_plot()).step()
            self.count("events", len(webhooks.events) - first)
            webhooks.release(jumble)

    def _new_plot(self):
        repo = next(repo for repo in self._places if repo not in self.resting)
        self.plots.append(Plot(next(self._stories), repo, self))
        return self.plots[-1]

    def _keep_pace(self):
        """Or the stories would all begin at once, and no answer come in time for their sequels."""
        self.github.webhooks.drain()
        self.service.wait_for(
            lambda: not self.service.has_events_waiting(), patience=PATIENCE, pause=0.1
        )

    def _wake(self, *moments):
        for plot in self.plots:
            if plot.waits_for in moments:
                plot.waits_for = None

    def _missing_digests(self):
        for repo in self.repos:
            if not any(issue.title.startswith("Build issues") for issue in repo.issues.values()):
                yield f"{repo.id} has no digest"

    def _judge(self, when, more=()):
        flaws = [*more, *self.github.violations, *oracle.leaks(self.github, self.words)]
        flaws += (flaw for plot in self.plots for flaw in plot.flaws())
        with self.service.store() as store:
            flaws += oracle.given_up(store)
            for repo in self.repos:
                flaws += oracle.repeats(repo)
                flaws += oracle.leftovers(repo, self.words, store)
                flaws += oracle.gaps_in_memory(repo, store)
        for flaw in flaws:
            if flaw not in self.wrong:
                self.wrong[flaw] = when
                log.error("%s", flaw)
        log.info("%s: %d events, %d flaws", when, self.counts["events"], len(self.wrong))


def run(folder, events, rounds, jobs_url=None, seed=0):
    """`rounds` names each one's great upheaval."""
    with ExitStack() as stack:
        github = stack.enter_context(StandIn(senders=4, seed=seed))
        github.budgets = dict.fromkeys(github.budgets, 10**9)
        service = stack.enter_context(Service(github, folder / "home", jobs_url=jobs_url))
        drill = Drill(github, service, jobs_url, max(events // EVENTS_AN_OWNER, 2), seed)
        drill.run(events, rounds)
    statuses = Counter(it.status for it in github.requests if it.status in FAULTS)
    return {
        **dict(sorted(drill.counts.items())),
        "stories": dict(Counter(plot.name for plot in drill.plots if plot.is_over)),
        **Counter(f"writes in {oracle.place_of(write)}" for write in oracle.writes(github)),
        "deliveries that failed": sum(not it.ok for it in github.webhooks.deliveries),
        "faults": dict(sorted(statuses.items())),
        "wrong": [f"{when}: {flaw}" for flaw, when in drill.wrong.items()],
    }
