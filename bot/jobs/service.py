"""The service's side of the jobs: its worker, and what it does on a timer."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from bot.jobs import own_builds
from bot.jobs.attempts import GaveUp, attempt
from bot.jobs.health import Health
from bot.jobs.intake import Intake
from bot.jobs.queue import database_url
from bot.jobs.rescue import Rescue, give_up
from bot.jobs.timer import ticking
from bot.jobs.turn import Turn
from bot.jobs.worker import Worker
from bot.records.jobs import Job, Queue
from bot.records.tracker import timestamp
from bot.settings.builds import BuildSettings
from bot.tasks.context import Runtime

NAME = "service"  # the same at each start, so that a restart recovers what was running
INSTALLATIONS_AT_ONCE = 8
_DAY = 24 * 3600
_HEALTH_SECONDS = 15
_RESCUE_SECONDS = 3


class Jobs:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        slots: dict[Queue, int] = {
            "events": INSTALLATIONS_AT_ONCE,
            "background": 1,
            "clones": 2,  # so that one slow repository doesn't hold up all others
            "adviser": 2,
            "builds": BuildSettings.load().build_workers,
        }
        self._worker = Worker(runtime.settings, NAME, slots, self._attempt)
        self.queue = self._worker.queue
        self.intake = Intake(runtime, self.queue)
        self.health = Health(runtime, self.queue, self.intake)
        self._turn = Turn(database_url(runtime.settings)) if runtime.settings.jobs_url else None
        self._shares_builds = bool(runtime.settings.jobs_url and slots["builds"])
        self._duties = ExitStack()  # all that a standby doesn't do
        self._changing_duties = threading.Lock()

    @property
    def is_standby(self) -> bool:
        return self._turn is not None and self._turn.is_standby

    @contextmanager
    def working(self) -> Iterator[None]:
        """A standby, too, moves the events that it accepts to the shared queue."""
        look_seconds = min(_HEALTH_SECONDS, self._runtime.settings.stall_seconds / 4)
        with ExitStack() as stack:
            stack.enter_context(closing(self.queue))
            # SQLite checkpoints whenever its last connection closes, so one stays open.
            stack.enter_context(self._runtime.store()).db.table_names()
            stack.enter_context(self.intake.moving())  # it goes on while the last jobs finish
            stack.enter_context(self._duties)
            stack.callback(self._changing_duties.acquire)  # so that none begins while they end
            stack.enter_context(ticking({self.health.look: look_seconds}))
            if self._turn:
                self._turn.take(self._take_up_duties)
            else:
                self._take_up_duties()
            yield

    def _take_up_duties(self) -> None:
        chores = {
            self._start_frequent_jobs: self._runtime.settings.timer_seconds,
            self._start_daily_jobs: _DAY,
            self.queue.prune: _DAY / 24,
        }
        self._runtime.working_since = timestamp()  # a standby's store has missed all before
        rescue = Rescue(self._runtime, self._worker)
        with self._changing_duties:
            self._duties.callback(self._worker.stop)
            # Before the worker: beside a backlog, the first tick would keep webhooks waiting.
            self._duties.enter_context(ticking(chores))
            if self._shares_builds:
                builds = own_builds.OwnBuilds(self._worker, self._runtime.settings.stall_seconds)
                self._duties.enter_context(ticking({builds.look: own_builds.LOOK_SECONDS}))
            self._worker.start()
            self._duties.enter_context(ticking({rescue.run: _RESCUE_SECONDS}))

    def _attempt(self, job: Job, job_id: str) -> list[Job]:
        if self._turn:
            self._turn.confirm()
        try:
            return attempt(self._runtime, job)
        except GaveUp as error:
            return give_up(self._runtime, job, job_id, str(error))

    def _start_frequent_jobs(self) -> None:
        self._start("recover_deliveries", "events")
        self._start("plan_digests", "background")

    def _start_daily_jobs(self) -> None:
        self._start("sweep", "background")
        self._start("prune", "background")

    def _start(self, task: str, queue: Queue) -> None:
        # With one origin, a task that fails at every tick is listed once.
        if self._runtime.github.is_app:
            self.queue.add(Job(task, queue=queue, origin=task))
