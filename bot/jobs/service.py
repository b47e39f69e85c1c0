"""The service's side of the jobs: its worker, and what it does on a timer."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta

from bot.jobs.attempts import GaveUp, attempt
from bot.jobs.health import Health
from bot.jobs.intake import Intake
from bot.jobs.queue import database_url
from bot.jobs.rescue import Rescue, give_up
from bot.jobs.timer import ticking
from bot.jobs.worker import Worker
from bot.records.jobs import Job, Queue
from bot.settings.builds import BuildSettings
from bot.store.locks import postgres_lock
from bot.tasks.context import Runtime

NAME = "service"  # the same at each start, so that a restart recovers what was running
INSTALLATIONS_AT_ONCE = 8
# A key is what makes a job run once, so this must outlast redeliveries and a digest's week.
KEEP_JOBS = timedelta(days=14)
_DAY = 24 * 3600
_HEALTH_SECONDS = 15
_RESCUE_SECONDS = 3
_PRUNED_AT_ONCE = 500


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

    @contextmanager
    def working(self) -> Iterator[None]:
        settings = self._runtime.settings
        with ExitStack() as stack:
            stack.enter_context(closing(self.queue))
            if settings.jobs_url:
                stack.enter_context(postgres_lock(database_url(settings)))
            # SQLite checkpoints whenever its last connection closes, so one stays open.
            stack.enter_context(self._runtime.store()).db.table_names()
            stack.callback(self._worker.stop)
            chores = {
                self.health.look: min(_HEALTH_SECONDS, settings.stall_seconds / 4),
                self._start_frequent_jobs: settings.timer_seconds,
                self._start_daily_jobs: _DAY,
                self._prune_jobs: _DAY / 24,
            }
            # Before the worker: beside a backlog, the first tick would keep webhooks waiting.
            stack.enter_context(ticking(chores))
            self._worker.start()
            stack.enter_context(ticking({Rescue(self._runtime, self._worker).run: _RESCUE_SECONDS}))
            stack.enter_context(self.intake.moving())
            yield

    def _attempt(self, job: Job, job_id: str) -> list[Job]:
        try:
            return attempt(self._runtime, job)
        except GaveUp as error:
            give_up(self._runtime, job, job_id, str(error))
            return []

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

    def _prune_jobs(self) -> None:
        while old := self.queue.client.list_workflows(
            status=["SUCCESS", "CANCELLED"],
            completed_before=(datetime.now(UTC) - KEEP_JOBS).isoformat(),
            limit=_PRUNED_AT_ONCE,
            load_input=False,
            load_output=False,
        ):
            self.queue.client.delete_workflows([row.workflow_id for row in old])
