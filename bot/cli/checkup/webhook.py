"""Checks the way from GitHub to the service: from this end, and by GitHub's own record."""

from contextlib import suppress
from dataclasses import replace

from bot.cli.checkup.result import Result
from bot.github import reachability, registration
from bot.github.client import Client
from bot.github.errors import NotFound
from bot.github.installations import deliveries
from bot.render.engine import count
from bot.settings import Settings
from bot.store import marks
from bot.store.schema import StoreError, open_store

_POINT = "`buildmedic doctor --point-webhook ADDRESS`, with the service's public address"
_START = f"Start `buildmedic serve` and its tunnel or proxy. If it has moved, run {_POINT}."


def check_address(client: Client, settings: Settings, page: str) -> Result:
    try:
        hook = registration.read_webhook(client)
    except NotFound:  # GitHub's answer while the webhook isn't active
        hook = None
    if not (hook and hook.url):
        fix = f"Make it active at {page} and run {_POINT}."
        return Result("webhook", "failed", "The App has no webhook.", fix)
    if reachability.is_out_of_reach(hook.url, settings):
        return Result("webhook", "failed", f"GitHub can't reach {hook.url}.", f"Run {_POINT}.")
    if not hook.has_secret:
        return Result("webhook", "failed", "GitHub has no secret to sign with.", f"Run {_POINT}.")
    result = _try_address(hook.url, settings)
    if settings.public_url and hook.url != registration.webhook_url(settings.public_url):
        detail = f"GitHub sends to {hook.url}, but BUILDMEDIC_PUBLIC_URL is {settings.public_url}."
        fix = f"Correct the setting, or run {_POINT}."
        if result.status == "ok":
            return Result("webhook", "warning", detail, fix)
        return replace(result, detail=f"{detail} {result.detail}")
    return result


def _try_address(url: str, settings: Settings) -> Result:
    assert settings.webhook_secret
    secret = settings.webhook_secret.get_secret_value()
    health_url = url.removesuffix("/webhook") + "/healthz"
    try:
        status = reachability.ping(url, secret)
        health = reachability.status_of(health_url)
    except reachability.NoAnswer as error:
        return Result("webhook", "failed", f"Nothing answers at {url} ({error}).", _START)
    if not 200 <= status < 300:
        restart = (
            "What answers there has another secret. Restart it with the settings used here, "
            f"or, if it isn't this service, run {_POINT}."
        )
        detail = f"{url} answers a signed ping with status {status}."
        return Result("webhook", "failed", detail, restart if status == 401 else _fix_for(status))
    if doubt := reachability.doubt_about(url, secret):
        return Result("webhook", "failed", f"{url} isn't this service. {doubt}", f"Run {_POINT}.")
    if health == 503:
        detail = "The service takes events, but reports that it is failing."
        return Result("webhook", "failed", detail, f"Mend what {health_url} names.")
    return Result("webhook", "ok", f"{url} proves to be this service, and takes a signed ping.")


def check_deliveries(client: Client, settings: Settings, page: str) -> Result:
    newest, _ = deliveries(client, page=None)
    # GitHub pings a new App before the service can know its secret.
    listed = [it for it in newest if it.event != "ping"]
    if not listed:
        return Result("deliveries", "skipped", "GitHub has sent no event lately.")
    latest, fetched_until = listed[0], _fetched_until(settings)
    arrived = {it.guid for it in listed if it.arrived}
    missed = {it.guid: it for it in listed if it.guid not in arrived}
    unhandled = sum(it.at > fetched_until for it in missed.values())
    if not latest.arrived:
        detail = f"The latest, at {latest.at}, failed: {latest.status}."
        fix = f"{_fix_for(latest.status_code)} To try again, redeliver it at {page}/advanced"
        return Result("deliveries", "failed" if unhandled else "warning", detail, fix)
    summary = f"Of the last {count(len(arrived) + len(missed), 'event')}, {len(arrived)} arrived"
    if unhandled:
        detail = f"{summary}, and the service has yet to fetch {unhandled}."
        return Result("deliveries", "warning", detail, "Keep it running: it does so by itself.")
    rest = ", and the service fetched the rest" if missed else ""
    return Result("deliveries", "ok", f"{summary}{rest}.")


def _fetched_until(settings: Settings) -> str:
    """What the service has fetched for itself stays a failure on GitHub's list."""
    with suppress(StoreError, OSError):  # the store has a check of its own
        if settings.store_path.exists():
            with open_store(settings.store_path) as store:
                return marks.deliveries_seen_until(store, settings.app_id) or ""
    return ""


def _fix_for(status: int) -> str:
    if status == 401:
        return f"GitHub's secret isn't BUILDMEDIC_WEBHOOK_SECRET. Run {_POINT}."
    if status in (500, 503, 507):
        return "The service has no credentials or can't store events: its log says which."
    if status == 413:
        return "Let the proxy pass bodies of up to 25 MB."
    if 300 <= status < 500:
        return f"That isn't buildmedic's /webhook, or a proxy stands in the way. Run {_POINT}."
    return _START
