"""A real PostgreSQL of the test's own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.service import free_port

PASSWORD = "s3cret/with@signs"
_PASSWORD_IN_A_URL = "s3cret%2Fwith%40signs"
# Debian keeps the server's programs off the PATH.
_PLACES = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
PG_CTL = shutil.which("pg_ctl", path=os.pathsep.join(_PLACES))

needs_postgres = pytest.mark.skipif(not PG_CTL, reason="needs PostgreSQL's server programs")


class Postgres:
    def __enter__(self):
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        self._port = free_port()
        self.url = f"postgres://medic:{_PASSWORD_IN_A_URL}@127.0.0.1:{self._port}/postgres"
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        self._control("init", "-o", "-U medic -A password --pwfile=password -E UTF8 --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def plan(self, name, connections=20):
        """As hosts sell it: one database, for a role that can't make or enter another."""
        with psycopg.connect(self.url, autocommit=True) as admin:
            admin.execute(
                f"create role {name} login password '{PASSWORD}' connection limit {connections}"
            )
            admin.execute(f"create database {name} owner {name}")
            admin.execute("revoke connect on database postgres from public")
        place = f"127.0.0.1:{self._port}/{name}"
        return f"postgres://{name}:{_PASSWORD_IN_A_URL}@{place}?sslmode=prefer"

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def start(self):
        self._control("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''")

    def stop(self):
        self._control("stop", "-m", "immediate")

    def _control(self, *arguments):
        subprocess.run(
            [PG_CTL, "-D", "data", "--silent", *arguments],
            cwd=self._folder,
            user=self._user,
            env={"LC_ALL": "C"},
            check=True,
        )
