"""Checks what is on this machine: the port, the store, the jobs, the model and the engine."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any
from uuid import uuid4

from bot.cli.checkup.repositories import check_repositories
from bot.cli.checkup.result import Result
from bot.deadline import Deadline
from bot.errors import BuildmedicError, NoEngine, Obstacle
from bot.facts.sources import Sources
from bot.github import reachability
from bot.jobs import heartbeats
from bot.jobs.queue import JobQueue, QueueError
from bot.render.engine import count
from bot.repro.containers.engine import Engine, connect, engine_errors
from bot.repro.containers.proxy import check_reach
from bot.repro.containers.sandbox import Sandbox, unsupported_limits
from bot.settings import Settings, SettingsError
from bot.settings.builds import BuildSettings
from bot.store import failed_jobs, repos
from bot.store.integrity import find_damage
from bot.store.schema import StoreError, check_sqlite, open_store

LEAST_FREE_MB = 200
_RESTORE = "Free some space, upgrade, or bring a backup back with `buildmedic restore`."


def check_machine(settings: Settings) -> Iterator[Result]:
    if port := os.environ.get("PORT"):
        yield _port(port)
    store = _store(settings)
    yield store
    has_store = store.status in ("ok", "warning")
    if has_store:
        yield from check_repositories(settings)
    yield _jobs(settings, has_store)
    yield _model(settings)
    yield _engine(settings)


def _port(port: str) -> Result:
    if not (port.isascii() and port.isdecimal() and int(port) < 2**16):
        return Result("port", "failed", "PORT is no port's number.", "Correct or unset it.")
    try:
        status = reachability.status_of(f"http://127.0.0.1:{port}/livez")
    except reachability.NoAnswer:  # a host runs a one-off command on a machine of its own
        return Result("port", "skipped", f"No service runs on this machine's port {port}.")
    if status != 200:
        fix = "Stop it, or change PORT."
        return Result("port", "warning", f"Another program answers on port {port}.", fix)
    return Result("port", "ok", f"The service answers on port {port}.")


def _store(settings: Settings) -> Result:
    try:
        check_sqlite()
    except StoreError as error:
        fix = "Use the Docker image, or a Python that brings its own SQLite, such as uv's."
        return Result("store", "failed", f"{error}.", fix)
    path = settings.store_path
    # A store made here might belong to another user than the service's.
    nearest = next(place for place in (path, *path.parents) if os.access(place, os.F_OK))
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        fix = "Run this as the service's user, or point BUILDMEDIC_HOME at a folder of your own."
        return Result("store", "failed", f"Can't write to {nearest}.", fix)
    if nearest != path:
        return Result("store", "skipped", f"`buildmedic serve` will create {path}.")
    try:
        with open_store(path) as store:
            if damage := find_damage(store):
                return Result("store", "failed", f"{path} is damaged: {damage}", _RESTORE)
            known = len(repos.every(store))
    except StoreError as error:
        return Result("store", "failed", str(error), _RESTORE)
    free_mb = shutil.disk_usage(path).free // 2**20
    if free_mb < LEAST_FREE_MB:
        fix = "Free some space: on a full disk the service turns events away."
        return Result("store", "warning", f"Only {free_mb} MB is free for {path}.", fix)
    detail = f"{path} is sound, on SQLite {sqlite3.sqlite_version}. Repositories: {known:,}."
    return Result("store", "ok", detail)


def _jobs(settings: Settings, has_store: bool) -> Result:
    if not (has_store or settings.jobs_url):
        return Result("jobs", "skipped", "Needs the store.")
    try:
        JobQueue(settings).close()
    except QueueError as error:
        fix = f"Start PostgreSQL, and check {settings.jobs_place}."
        return Result("jobs", "failed", str(error), fix if settings.jobs_url else _RESTORE)
    opens = f"The queue opens at {settings.jobs_place}"
    if not has_store:
        return Result("jobs", "ok", f"{opens}.")
    with open_store(settings.store_path) as store:
        failed = failed_jobs.every(store)
    if failed:
        detail = f"{count(len(failed), 'job')} gave up, the latest with: {failed[-1].error}"
        fix = "Mend the cause, and run `buildmedic jobs --retry all`."
        return Result("jobs", "warning", detail, fix)
    return Result("jobs", "ok", f"{opens}, and no job has given up.")


def _model(settings: Settings) -> Result:
    try:
        Sources(settings).analyse("", "")
    except BuildmedicError as error:
        fix = "Train it again with `buildmedic train`, or unset BUILDMEDIC_MODEL."
        return Result("model", "failed", str(error), fix)
    return Result("model", "ok", f"{settings.model or 'The shipped one'} loads.")


def _engine(settings: Settings) -> Result:
    """Only `/medic repro` and `bisect` need it, so nothing here is worse than a warning."""
    try:
        builds = BuildSettings.load()
    except SettingsError as error:
        return Result("engine", "failed", str(error), "Correct or unset it.")
    if not builds.build_workers:
        detail = "Nothing takes builds, so `/medic repro` can't build. Triage needs none."
        fix = "Run `buildmedic builder` on the jobs' PostgreSQL, or raise BUILDMEDIC_BUILD_WORKERS."
        return _builders(settings) or Result("engine", "warning", detail, fix)
    try:
        with closing(connect()) as client, engine_errors("The container engine failed"):
            info = client.info()
            has_proxy = bool(builds.proxy_image and client.api.images(builds.proxy_image))
    except (NoEngine, Obstacle):
        detail = "No container engine answers, so `/medic repro` can't build. Triage needs none."
        fix = "Start Docker or Podman, point DOCKER_HOST at its socket, and let this user open it."
        if settings.jobs_url:
            fix += " Or run `buildmedic builder` on a machine that has one."
        return _builders(settings) or Result("engine", "warning", detail, fix)
    if trouble := _trouble_with(info, builds, has_proxy) or _trouble_in_a_trial(builds):
        return Result("engine", "warning", *trouble)
    return Result("engine", "ok", f"Version {info['ServerVersion']}, with limits and the proxy.")


def _builders(settings: Settings) -> Result | None:
    if settings.jobs_url:
        with suppress(QueueError), closing(JobQueue(settings)) as queue:
            if living := heartbeats.living(queue):
                return Result("engine", "ok", f"Builds go to {count(len(living), 'builder')}.")
    return None


def _trouble_with(
    info: dict[str, Any], builds: BuildSettings, has_proxy: bool
) -> tuple[str, str] | None:
    if unlimited := unsupported_limits(info):
        detail = f"The engine can't limit {', '.join(unlimited)}, so builds are refused."
        return detail, "Use cgroup v2 with delegation, or a rootful engine."
    if builds.build_runtime and builds.build_runtime not in info["Runtimes"]:
        detail = f"The engine has no runtime {builds.build_runtime}."
        return detail, "Install it, or unset BUILDMEDIC_BUILD_RUNTIME."
    if not shutil.which("git"):
        return "Builds can't fetch their source without git.", "Install git."
    if not has_proxy:
        image = builds.proxy_image or "buildmedic-proxy"
        offline = "Builds have no network, and can install no packages."
        detail = f"The engine has no {image}." if builds.proxy_image else offline
        fix = f"Run `docker build -t {image} deploy/proxy`, and set BUILDMEDIC_PROXY_IMAGE={image}."
        return detail, fix
    return None


def _trouble_in_a_trial(builds: BuildSettings) -> tuple[str, str] | None:
    """Starts what a build would: a container with its limits, the proxy, and a request to that."""
    try:
        with closing(connect()) as client, engine_errors("The container engine failed"):
            engine = Engine(client, uuid4().hex[:16], Deadline.for_run(5))
            sandbox = Sandbox(engine, builds)
            sandbox.check_limits(client.images.get(str(builds.proxy_image)))
            with sandbox.gate(builds.proxy_network, wanted=True) as gate:
                check_reach(engine, builds, gate)
    except (NoEngine, Obstacle) as error:
        return str(error), "Mend that, or `/medic repro` can't build."
    return None
