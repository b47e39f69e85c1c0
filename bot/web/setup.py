"""The page that creates the GitHub App, for whoever holds the link that `serve` printed.

    our form -> our review -> GitHub's page -> /setup/created, with a code for the keys

The link's key opens the first two. The last is opened by `state`, which only the review gives out.
"""

import json
import logging
import secrets
import threading
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import urlencode, urlsplit

from fastapi import Depends, FastAPI, Request
from fastapi.responses import HTMLResponse

from bot.github import reachability, registration
from bot.github.connection import GitHub
from bot.github.errors import Doubtful, GitHubError, Gone, Refused
from bot.github.registration import NewApp
from bot.render.engine import render
from bot.settings import CREDENTIALS_FILE, Settings
from bot.settings.credentials import save_credentials
from bot.tasks.context import Runtime
from bot.web.setup_form import Answers

log = logging.getLogger(__name__)

LONGEST_NAME = 34  # of an App
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "strict-origin",  # the key is in the URL
    "X-Robots-Tag": "noindex",
}


def offer(app: FastAPI, runtime: Runtime, host: str, port: int) -> str:
    """Put the page up, and return what to tell the operator, who has not set all credentials."""
    settings = runtime.settings
    missing = ", ".join(settings.missing_credentials())
    if settings.app_id or settings.private_key or settings.webhook_secret:
        # What is set would win over the keys of a new App.
        return (
            f"No webhook is accepted until you set {missing}. "
            "To create a new App instead, start without any of the three credentials."
        )
    page = SetupPage(runtime, port)
    app.get("/setup")(page.ask)
    app.get("/setup/created")(page.finish)
    host = "127.0.0.1" if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
    places = dict.fromkeys(filter(None, (settings.public_url, f"http://{host}:{port}")))
    links = "\n".join(f"    {place}/setup?key={page.key}" for place in places)
    return (
        f"\nThere is no GitHub App yet. Create it here:\n\n{links}\n\n"
        f"The link works until the App exists. If you have one already, set {missing}.\n"
    )


@dataclass
class _Attempt:
    answers: Answers
    created: NewApp | None = None  # held until the keys are on disk: GitHub won't repeat them


class SetupPage:
    def __init__(self, runtime: Runtime, port: int) -> None:
        self.key = secrets.token_urlsafe(24)
        self._runtime = runtime
        self._port = port
        self._attempts: dict[str, _Attempt] = {}  # by `state`
        self._lock = threading.Lock()

    def ask(
        self,
        request: Request,
        answers: Annotated[Answers, Depends()],
        key: str = "",
        step: str = "",
    ) -> HTMLResponse:
        settings = self._runtime.settings
        if settings.app_id or not secrets.compare_digest(key.encode(), self.key.encode()):
            return _page("closed", 404)
        mistakes = answers.mistakes(settings) if step == "review" else {}
        if step == "review" and not mistakes:
            return self._review(request, answers)
        return _page(
            "form",
            422 if mistakes else 200,
            key=key,
            answers=answers,
            public_url=answers.public_url or settings.public_url or "",
            mistakes=mistakes,
            port=self._port,
        )

    def finish(self, code: str = "", state: str = "") -> HTMLResponse:
        with self._lock:
            attempt = self._attempts.get(state)
            if attempt is None or not (code.isascii() and code.isalnum()):
                return _page("closed", 404)
            settings = self._runtime.settings
            try:
                attempt.created = attempt.created or registration.collect_keys(settings, code)
                return self._adopt(attempt.created, attempt.answers.public_url)
            except (Gone, Refused, Doubtful) as error:
                apps = registration.apps_page(settings, attempt.answers.organization)
                return _page("expired", 400, error=error, apps_page=apps)
            except (GitHubError, OSError) as error:
                return _page("interrupted", 503, error=error, has_keys=bool(attempt.created))

    def _review(self, request: Request, answers: Answers) -> HTMLResponse:
        state = secrets.token_urlsafe(24)
        self._attempts[state] = _Attempt(answers)
        # An App's name must be unique on all of GitHub, whose page lets it be changed.
        name = f"buildmedic-{answers.organization or secrets.token_hex(2)}"[:LONGEST_NAME]
        way_back = f"{_address_in_browser(request, answers.public_url)}/setup/created"
        manifest = registration.manifest(name, answers.public_url, way_back, public=answers.public)
        apps = registration.apps_page(self._runtime.settings, answers.organization)
        return _page(
            "review",
            answers=answers,
            manifest=json.dumps(manifest),
            target=f"{apps}/new?state={state}",
            back="?" + urlencode({"key": self.key, **answers.model_dump()}),
            webhook_url=registration.webhook_url(answers.public_url),
            silence=_why_silent(answers.public_url),
            permissions=registration.PERMISSIONS,
            events=registration.EVENTS,
        )

    def _adopt(self, created: NewApp, public_url: str) -> HTMLResponse:
        settings, app = self._runtime.settings, created.app
        secret = created.webhook_secret or secrets.token_hex(32)
        credentials = {
            "app_id": str(app.id),
            "private_key": created.private_key,
            "webhook_secret": secret,
            "github_api_url": settings.github_api_url,
            "public_url": public_url,
        }
        if not created.webhook_secret:  # GitHub may leave it to us
            as_app = Settings.model_validate(dict(settings) | credentials)
            with GitHub(as_app).app_client() as client:
                registration.point_webhook(client, public_url, secret)
        save_credentials(settings.home, credentials)
        self._runtime.reconnect(Settings.load())
        self._attempts.clear()
        log.info("created the App %s: install it at %s", app.name, app.install_url)
        return _page("created", app=app, path=settings.home / CREDENTIALS_FILE)


def _address_in_browser(request: Request, public_url: str) -> str:
    """Behind a proxy the request's own scheme and host may not be what the browser sees."""
    seen = (request.url.netloc, urlsplit(request.headers.get("referer", "")).netloc)
    return public_url if urlsplit(public_url).netloc in seen else str(request.base_url).rstrip("/")


def _why_silent(public_url: str) -> str | None:
    try:
        status = reachability.status_of(f"{public_url}/healthz")
    except reachability.NoAnswer as error:
        return str(error)
    return None if status == 200 else f"/healthz answers with status {status}"


def _page(name: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(f"setup/{name}.html.jinja", **values), status, _HEADERS)
