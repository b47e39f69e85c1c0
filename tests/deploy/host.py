"""A host that runs the Procfile: a new disk for each instance, a router, and a small database."""

import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import httpx
import psycopg

from tests.service import PATIENCE, free_port

ROOT = Path(__file__).parents[2]
WHEEL_VENV = os.environ.get("WHEEL_VENV")  # without one, the checkout runs
INSTALLED = (
    {"PATH": f"{WHEEL_VENV}/bin"}
    if WHEEL_VENV
    else {"PATH": str(Path(sys.executable).parent), "PYTHONPATH": str(ROOT)}
)
ROLE = "plan"


class Instance:
    def __init__(self, disk, line, settings):
        self.disk, self.log, port = disk, disk.with_suffix(".log"), free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._client = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        disk.mkdir()
        environment = INSTALLED | settings | {"HOME": str(disk), "PORT": str(port)}
        with self.log.open("w") as log:
            command = ["/bin/sh", "-c", f"exec {line}"]
            self.process = subprocess.Popen(
                command, cwd=disk, env=environment, stdout=log, stderr=log
            )

    def status(self, route):
        try:
            return self._client.get(route).json()["status"]
        except httpx.TransportError:
            assert self.process.poll() is None, self.log.read_text()

    def has_ended(self):
        return self.process.poll() is not None

    def vanish(self):
        self._client.close()
        self.process.kill()
        self.process.wait(PATIENCE)
        shutil.rmtree(self.disk, ignore_errors=True)


class Host:
    def __init__(self, folder, github, postgres):
        self.folder, self.github = folder, github
        self.settings = github.environment() | {"DATABASE_URL": postgres.plan(ROLE)}
        self._admins_url = f"{postgres.url.rpartition('/')[0]}/{ROLE}"
        self.instances, self.routed = [], []
        self.peak_connections = 0
        self._chance, self._closing = random.Random(1), threading.Event()
        self._counter = threading.Thread(target=self._count_connections)

    def __enter__(self):
        self._counter.start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._counter.join()
        for instance in self.instances:
            instance.vanish()

    def admin(self):
        return psycopg.connect(self._admins_url, autocommit=True)

    def run(self, line, **settings):
        disk = self.folder / f"instance-{len(self.instances)}"
        self.instances.append(Instance(disk, line, self.settings | settings))
        return self.instances[-1]

    def deploy(self, **settings):
        """It gets events once it is live."""
        kind, _, line = (ROOT / "Procfile").read_text().partition(": ")
        assert kind == "web"
        instance = self.run(line, **settings)
        self.wait_for(lambda: instance.status("/livez") == "alive")
        self.routed.append(instance)
        self.route()
        return instance

    def retire(self, instance, how=signal.SIGTERM):
        """The router leaves it first, and lets its requests finish."""
        self.routed.remove(instance)
        self.route()
        self.github.webhooks.drain()
        instance.process.send_signal(how)

    def route(self):
        """Choose where the next events go."""
        if self.routed:
            self.github.webhooks.url = f"{self._chance.choice(self.routed).url}/webhook"

    def jobs(self, *states):
        query = "select count(*) from dbos.workflow_status where name = 'job' and status = any(%s)"
        with self.admin() as admin:
            return admin.execute(query, [list(states)]).fetchone()[0]

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.instances[-1].log.read_text()[-5000:]
            time.sleep(0.1)

    def _count_connections(self):
        query = "select count(*) from pg_stat_activity where usename = %s"
        with self.admin() as admin:
            while not self._closing.wait(0.05):
                (now,) = admin.execute(query, [ROLE]).fetchone()
                self.peak_connections = max(self.peak_connections, now)
