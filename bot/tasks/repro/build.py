"""The task on the builds queue. It may run on another machine, with no store and no App key.

Its order arrives as JSON, and all that it has to say goes back to the service as jobs.
"""

import logging
import math
import time
import zlib
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from bot.errors import BuildmedicError, Cancelled, NoEngine
from bot.records.jobs import FINISH, Job
from bot.records.repro import Order, Outcome
from bot.repro.runner import carry_out
from bot.repro.sources.source import Origin
from bot.settings import SettingsError
from bot.settings.builds import BuildSettings

log = logging.getLogger(__name__)

# A token lasts an hour, and the fetch needs some of that.
TOKEN_SECONDS = 40 * 60
POLL_SECONDS = 1
# Each report edits the comment, and GitHub limits how often an App may write.
PROGRESS_SECONDS = 30
NOT_SET_UP = "Builds aren't available right now. Whoever runs this bot can see why."


def build(job: Job, report: Callable[[Job], None], cancelled: Callable[[], bool]) -> list[Job]:
    """`report` enqueues a job at once."""
    order = Order.model_validate(job.args)

    def follow_up(task: str, key: str | None, **args: Any) -> Job:
        return Job(task, job.repo, {"number": order.number, "run_id": order.run, **args}, key=key)

    # Git knows a repository only by name, so the service checks that this one still leads to it.
    cloned = job.repo.name if job.repo else None

    def send(text: str) -> None:
        report(follow_up("build_progress", None, text=text, at=time.time(), cloned=cloned))

    if time.time() > order.issued + TOKEN_SECONDS:
        renewals = order.renewals + 1
        return [follow_up("start_build", f"start-{order.name}-{renewals}", renewals=renewals)]
    try:
        outcome, text = _carry_out(order, _Contact(send, cancelled))
    except Cancelled:
        return []
    packed = b64encode(zlib.compress(text.encode(errors="replace"))).decode() if text else None
    result = outcome.model_dump(mode="json")
    key, spare = f"{FINISH}{order.name}", job.args.get("spare")
    return [
        follow_up("build_finished", key, outcome=result, log=packed, cloned=cloned, spare=spare)
    ]


class _Contact:
    """Keeps in touch with the service, at a pace that the queue and GitHub can bear."""

    def __init__(self, send: Callable[[str], None], cancelled: Callable[[], bool]) -> None:
        self._send, self._ask = send, cancelled
        self._unsent: str | None = None
        self._sent_at = self._asked_at = -math.inf
        self._is_cancelled = False

    def progress(self, text: str) -> None:
        self._unsent = text

    def cancelled(self) -> bool:
        """Every slow step calls this often, so it also sends the progress that is due."""
        now = time.monotonic()
        if self._is_cancelled or now - self._asked_at < POLL_SECONDS:
            return self._is_cancelled
        self._asked_at = now
        try:
            if self._unsent and now - self._sent_at >= PROGRESS_SECONDS:
                text, self._unsent, self._sent_at = self._unsent, None, now
                self._send(text)
            self._is_cancelled = self._ask()
        except Exception as error:
            # A moment without the database is no reason to throw away half an hour of building.
            log.warning("the job queue doesn't answer: %s", type(error).__name__)
        return self._is_cancelled


def _carry_out(order: Order, contact: _Contact) -> tuple[Outcome, str]:
    """Whatever goes wrong, the issue must not be left saying "running"."""
    try:
        return carry_out(
            order.plan,
            Origin(order.clone_url, order.token),
            BuildSettings.load(),
            order.run,
            rules=order.rules,
            service_hosts=order.service_hosts,
            progress=contact.progress,
            cancelled=contact.cancelled,
            earlier=order.earlier,
        )
    except Cancelled:
        raise
    except (NoEngine, SettingsError) as error:
        log.error("run %s could not build: %s", order.run, error)
        reason = NOT_SET_UP
    except BuildmedicError as error:
        reason = str(error)
    except Exception:
        log.exception("run %s failed", order.run)
        reason = "The builder met an error of its own. The operator finds it in the builder's log."
    return Outcome.without_a_build("inconclusive", reason), ""
