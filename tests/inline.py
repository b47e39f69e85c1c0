"""The service's tasks, retries and store in the test's own process, with no queue to wait for."""

from collections import deque
from dataclasses import replace
from uuid import uuid4

from bot.jobs.attempts import GaveUp, attempt
from bot.jobs.rescue import give_up
from bot.records.jobs import Job
from bot.settings import Settings
from bot.store import failed_jobs, repos
from bot.tasks.context import Runtime
from bot.tasks.events import jobs_for_delivery

NO_PAUSE = 1e-6  # between retries, so that only a rate limit or the budget postpones a job


class InlineService:
    def __init__(self, github, **settings):
        self.github = github
        given = {k.removeprefix("BUILDMEDIC_").lower(): v for k, v in github.environment().items()}
        given |= {"retry_seconds": NO_PAUSE, "clone_mb": 0}
        given |= {"writes_per_minute": 100_000, "writes_per_hour": 100_000}
        self.runtime = Runtime(Settings(**given | settings))
        self.store = self.runtime.store
        self.postponed = []
        self._keys, self._heard = set(), 0

    def miss(self):
        """The events that have not arrived yet. They won't, unless `settle` is given them."""
        events = self.github.webhooks.events[self._heard :]
        self._heard += len(events)
        return events

    def settle(self, late=()):
        for event in [*self.miss(), *late]:
            self.run(jobs_for_delivery(event.guid, event.name, event.payload))

    def do(self, task, repo=None, **args):
        self.run([Job(task, repo and self.known(repo), args)])

    def stop_waiting(self):
        due, self.postponed = self.postponed, []
        self.run(replace(job, delay=0) for job in due)

    def known(self, repo):
        with self.store() as store:
            return repos.get(store, repo.id)

    def given_up(self):
        with self.store() as store:
            return [f"{it.job}: {it.error}" for it in failed_jobs.every(store)]

    def run(self, jobs):
        waiting = deque(jobs)
        while waiting:
            job = waiting.popleft()
            job_id = job.key or str(uuid4())
            if job.delay > 0.1:
                self.postponed.append(job)
            elif job_id not in self._keys:
                self._keys.add(job_id)
                try:
                    waiting.extend(attempt(self.runtime, job))
                except GaveUp as error:
                    waiting.extend(give_up(self.runtime, job, job_id, str(error)))
