"""Fetches the webhooks that never arrived. GitHub keeps them for days, but never tries again.

Reading them, instead of asking for a redelivery, also works while the webhook's address is down.
"""

import logging
from datetime import datetime, timedelta

from bot.github import installations
from bot.records.jobs import Job
from bot.records.tracker import timestamp
from bot.store import marks
from bot.tasks.context import Runtime
from bot.tasks.events import jobs_for_delivery

log = logging.getLogger(__name__)

OVERLAP = timedelta(minutes=10)  # a delivery can reach GitHub's list late


def recover_deliveries(
    runtime: Runtime,
    page: str | None = None,
    newest: str | None = None,
    all_since: str | None = None,
) -> list[Job]:
    """Read one page of the list, going back to where the last reading began.

    With `all_since` it goes back to then, and fetches those that arrived as well.
    """
    with runtime.store() as store:
        seen = all_since or marks.deliveries_seen_until(store, runtime.settings.app_id)
    since = timestamp(datetime.fromisoformat(seen) - OVERLAP) if seen else ""
    with runtime.github.app_client() as app:
        listed, next_page = installations.deliveries(app, page)
    recent = [delivery for delivery in listed if delivery.at >= since]
    arrived = {delivery.guid for delivery in recent if delivery.arrived and not all_since}
    jobs = [
        Job("recover_delivery", args={"id": it.id, "guid": it.guid}, key=f"recover-{it.guid}")
        for it in reversed(recent)
        if it.guid not in arrived
    ]
    newest = newest or max((delivery.at for delivery in recent), default=None)
    if next_page and recent == listed:
        args = {"page": next_page, "newest": newest, "all_since": all_since}
        jobs.append(Job("recover_deliveries", args=args))
    elif newest and newest != seen and not all_since:
        # A job of its own, so that the mark moves only once the jobs before it are stored.
        jobs.append(Job("deliveries_seen", args={"until": newest}))
    return jobs


def recover_delivery(runtime: Runtime, id: int, guid: str) -> list[Job]:
    with runtime.github.app_client() as app:
        event, payload = installations.delivered_event(app, id)
    log.info("recovered the missed delivery %s (%s)", guid, event)
    return jobs_for_delivery(guid, event, payload)


def deliveries_seen(runtime: Runtime, until: str) -> list[Job]:
    with runtime.store() as store:
        marks.save_deliveries_seen(store, runtime.settings.app_id, until)
    return []
