"""The real service, as a process of its own on loopback, beside the GitHub stand-in."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from functools import cached_property
from pathlib import Path

import httpx

from bot.jobs.queue import WORKFLOW, JobQueue, job_of
from bot.records.jobs import Job
from bot.settings import Settings
from bot.store.database import Store
from bot.store.inbox import Inbox

BUILDMEDIC = [sys.executable, "-m", "bot.cli"]
PATIENCE = 120  # seconds; only a hang should ever reach it
ALLOWED_IMAGES = "buildmedic-test/*"  # which only the engine holds
UNFINISHED = ["DELAYED", "ENQUEUED", "PENDING"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_a_setting(name):
    return name.startswith(("BUILDMEDIC_", "GITHUB_")) or name in ("PORT", "DATABASE_URL")


def clean_environment():
    """Without the settings of whoever runs the tests, and with no look-ups in a real registry."""
    kept = {name: value for name, value in os.environ.items() if not is_a_setting(name)}
    return kept | variables({"look_up_packages": "false", "allowed_images": ALLOWED_IMAGES})


def variables(settings):
    return {f"BUILDMEDIC_{name.upper()}": value for name, value in settings.items()}


class Process:
    """A `buildmedic` command that keeps running."""

    def __init__(self, arguments, environment, log):
        self.arguments, self.log = arguments, log
        self.environment = {k: str(v) for k, v in environment.items() if v is not None}
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    def spawn(self):
        with self.log.open("a") as log:
            command = [*BUILDMEDIC, *self.arguments]
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)

    def kill(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def wait_for(self, condition, what="get there", patience=PATIENCE, pause=0.03):
        deadline = time.monotonic() + patience
        while not (value := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"the process didn't {what}:\n{self.log.read_text()[-5000:]}")
            time.sleep(pause)
        return value


class Service(Process):
    """`settings` are BUILDMEDIC_ variables without the prefix; None unsets one."""

    def __init__(self, github, home, **settings):
        self.github = github
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        defaults = {
            "home": self.home,
            "public_url": self.url,
            "retry_seconds": 0.05,
            "timer_seconds": 86_400,  # so that no request comes at a time that a test didn't choose
            "writes_per_minute": 100_000,
            "writes_per_hour": 100_000,
        }
        environment = clean_environment() | github.environment() | variables(defaults | settings)
        super().__init__(["serve", f"--port={self.port}"], environment, self.home / "service.log")
        github.webhooks.url = f"{self.url}/webhook"

    def __enter__(self):
        super().__enter__()
        self.settle()  # the sweep
        return self

    def __exit__(self, *_):
        super().__exit__()
        self.close_queue()

    def close_queue(self):
        if queue := vars(self).pop("queue", None):
            queue.close()

    @cached_property
    def queue(self):
        jobs_url = self.environment.get("BUILDMEDIC_JOBS_URL")
        return JobQueue(Settings(home=self.home, jobs_url=jobs_url))

    def start(self):
        self.spawn()
        self.wait_for(self._answers, "start")

    def settle(self, patience=PATIENCE, pause=0.03):
        """Wait until every webhook is delivered, and every job that followed has ended."""

        def is_idle():
            events = len(self.github.webhooks.events)
            self.github.webhooks.drain()
            with closing(Inbox(self.home / "inbox.db")) as inbox:
                if inbox.first(1):
                    return False
            busy = self.queue.client.list_workflows(
                name=WORKFLOW, status=UNFINISHED, limit=1, load_input=False, load_output=False
            )
            return not busy and events == len(self.github.webhooks.events)

        self.wait_for(is_idle, "finish its jobs", patience, pause)

    def has_events_waiting(self):
        """Whether one of the latest jobs is ready, other than those that let all else go first."""
        latest = self.queue.client.list_workflows(
            status="ENQUEUED", queue_name="events", sort_desc=True, limit=20, load_output=False
        )
        return any(not job_of(row).behind for row in latest)

    def do(self, task, **args):
        """Run now what the timer would start later."""
        self.queue.add(Job(task, args=args))
        self.settle()

    def get(self, path, **options):
        return httpx.get(self.url + path, timeout=PATIENCE, **options)

    def store(self):
        return Store(self.home / "buildmedic.db")

    def run(self, *arguments):
        """Run a command of the CLI with the service's settings."""
        command = [*BUILDMEDIC, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE * 3
        )

    def _answers(self):
        try:
            return bool(self.get("/healthz"))
        except httpx.TransportError:
            return False


class Builder(Process):
    """It gets nothing of the service's but the database's address."""

    def __init__(self, folder, jobs_url, **settings):
        self.home = folder / "home"
        folder.mkdir(parents=True, exist_ok=True)
        chosen = variables({"jobs_url": jobs_url, "home": self.home} | settings)
        super().__init__(["builder"], clean_environment() | chosen, folder / "builder.log")

    def start(self):
        self.spawn()
        self.wait_for(lambda: "takes builds" in self.log.read_text(), "start")
