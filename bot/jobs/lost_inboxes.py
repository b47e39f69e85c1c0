"""An inbox may vanish with its disk, and GitHub counts the events in it as delivered.

So a service on PostgreSQL has a heartbeat there, which beats only while its inbox is empty. When
one stops, the deliveries since its last beat are fetched from GitHub again.
"""

import logging
import secrets
import time
from datetime import UTC, datetime

from bot.jobs import heartbeats
from bot.jobs.queue import JobQueue
from bot.records.jobs import Job
from bot.records.tracker import timestamp

log = logging.getLogger(__name__)

BEAT_SECONDS = 15
_TIMEOUT_SECONDS = 60


class InboxPulse:
    _name: str
    _last_beat: float

    def __init__(self, queue: JobQueue) -> None:
        self._queue = queue
        self._begin()

    def beat(self) -> None:
        """Call it whenever the inbox is empty."""
        if time.monotonic() < self._last_beat + BEAT_SECONDS:
            return
        if heartbeats.beat(self._queue, self._name, _TIMEOUT_SECONDS):
            self._last_beat = time.monotonic()
        else:
            self._begin()

    def end(self) -> None:
        heartbeats.end(self._queue, self._name)

    def _begin(self) -> None:
        name = f"inbox-{secrets.token_hex(8)}"
        heartbeats.begin(self._queue, heartbeats.INBOXES, name, _TIMEOUT_SECONDS)
        self._name, self._last_beat = name, time.monotonic()


def make_up_for_lost_inboxes(queue: JobQueue) -> None:
    for row in heartbeats.dead(queue, heartbeats.INBOXES):
        last_beat = (row.delay_until_epoch_ms or row.created_at or 0) / 1000 - _TIMEOUT_SECONDS
        since = timestamp(datetime.fromtimestamp(last_beat, UTC))
        log.warning("a service may have lost events since %s: fetching them again", since)
        queue.add(Job("recover_deliveries", args={"all_since": since}), parent=row.workflow_id)
        heartbeats.end(queue, row.workflow_id)
