"""`buildmedic serve` and `builder`: the processes that keep running."""

import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from bot.cli.console import err, fail

log = logging.getLogger(__name__)

REQUEST_GRACE_SECONDS = 3
EXIT_SECONDS = 25  # hosts commonly allow 30 after SIGTERM
BACKLOG = 2048
_SWITCH_SECONDS = 0.0005


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(help="The port.", envvar="PORT", min=0, max=65535)] = 8000,
) -> None:
    """Run the service: take GitHub's webhooks, and work through their jobs."""
    from bot.settings import Settings
    from bot.store.locks import home_lock

    settings = Settings.load(is_hosted=bool(os.environ.get("PORT")))
    _exit_on_signals()
    # Listen before the slow imports: a webhook that comes during start-up then only waits.
    with home_lock(settings.home), _listen(host, port) as listener:
        import uvicorn

        from bot.cli.logs import start_logging
        from bot.jobs.moving import move_in
        from bot.jobs.service import Jobs
        from bot.tasks.context import Runtime
        from bot.web import setup
        from bot.web.app import create_app

        start_logging(settings)
        runtime = Runtime(settings)
        move_in(settings)
        jobs = Jobs(runtime)
        app = create_app(runtime, jobs)
        # No access log: the set-up link and the links to runs' logs are secrets.
        config = uvicorn.Config(
            app, log_config=None, access_log=False, timeout_graceful_shutdown=REQUEST_GRACE_SECONDS
        )
        with jobs.working(), _then_stopping():
            port = listener.getsockname()[1]
            log.info("listening on %s, port %d, with the data in %s", host, port, settings.home)
            log.info("the jobs are at %s", settings.jobs_place)
            if invitation := setup.offer(app, runtime, host, port):
                err.print(invitation, soft_wrap=True)
            _favour_quick_answers()
            uvicorn.Server(config).run([listener])


def builder() -> None:
    """Run container builds for a service on another machine. It needs no App key."""
    from bot.settings import Settings
    from bot.settings.builds import BuildSettings

    settings = Settings.load(stored_credentials=False, is_hosted=True)
    slots = BuildSettings.load().build_workers
    if not settings.jobs_url:
        fail("set BUILDMEDIC_JOBS_URL to the PostgreSQL database that the service uses")
    if not slots:
        fail("BUILDMEDIC_BUILD_WORKERS is 0, so this builder would take no builds")
    _exit_on_signals()

    from bot.cli.logs import start_logging
    from bot.jobs.builder import building
    from bot.repro.containers.engine import connect

    start_logging(settings)
    connect().close()  # without an engine it would take every build, and fail it
    if settings.private_key:
        log.warning("a builder has no use for BUILDMEDIC_PRIVATE_KEY: keep it off this machine")
    with building(settings, slots) as pulse, _then_stopping():
        pulse.wait()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        fail(f"can't listen on {host}, port {port}: {error.strerror}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _favour_quick_answers() -> None:
    """An answer to a webhook waits for the interpreter many times, behind the jobs' threads."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()  # or each full collection walks all that was imported, for a tenth of a second


def _exit_on_signals() -> None:
    """By an exception, so that everything is closed in order."""
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))


@contextmanager
def _then_stopping() -> Iterator[None]:
    """Python would wait for ever for a job that hangs. One that is cut off runs again later."""
    try:
        yield
    finally:
        log.info("stopping")
        for number in (signal.SIGTERM, signal.SIGINT):  # a second signal ends it at once
            signal.signal(number, signal.SIG_DFL)
        deadline = threading.Timer(EXIT_SECONDS, os._exit, [1])
        deadline.daemon = True
        deadline.start()
