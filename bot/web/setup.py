"""The page that creates the GitHub App, for whoever holds the link that `serve` printed.

    our form -> our review -> GitHub's page -> /setup/created, with a code for the keys

The link's key opens the first two. The last is opened by `state`, which only the review gives out.
"""

import json
import logging
import secrets
import threading
import time
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import urlencode

import re2
from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from bot.errors import BuildmedicError
from bot.github import reachability, registration
from bot.github.errors import Doubtful, GitHubError, Gone, Refused
from bot.github.registration import NewApp
from bot.render.engine import render
from bot.settings import CREDENTIALS_FILE, PREFIX, Settings
from bot.settings.credentials import save_credentials
from bot.tasks.context import Runtime
from bot.web.setup_address import Mistake, locate, readings
from bot.web.setup_form import Answers, login_in
from bot.web.setup_progress import PROGRESS_FILE, Attempt, Outcome, Progress, fingerprint

log = logging.getLogger(__name__)

LONGEST_NAME = 34  # of an App
KEYS_ON_SHOW_SECONDS = 3600
_BROWSER_COOKIE = "buildmedic_browser"  # a secret that tells which browser began an attempt
_LEFT_COOKIE = "buildmedic_left"  # the last `state` that it took to GitHub; a script sets it
_INSTALL_COOKIE = "buildmedic_install_"  # and the App's id; it outlasts a host's disk
_KEY_IN_LINK = re2.compile(r"key=([\w-]+)")


def offer(app: FastAPI, runtime: Runtime, host: str, port: int) -> str | None:
    """Put the pages up, and return what to tell an operator who has not set all credentials."""
    settings, pages = runtime.settings, SetupPages(runtime, port)
    app.get("/setup")(pages.ask)
    app.post("/setup", status_code=204)(pages.note_leaving)
    app.api_route("/setup/created", methods=["GET", "POST"])(pages.finish)
    app.get("/webhook")(pages.prove)
    if not (pages.is_open or pages.progress.outcome):  # the App came another way: end the link
        (settings.home / PROGRESS_FILE).unlink(missing_ok=True)
    if not (missing := ", ".join(settings.missing_credentials())):
        return None
    if not pages.is_open:
        return (
            f"No webhook is accepted until you set {missing}. "
            "To create a new App instead, start without any of the three credentials."
        )
    pages.progress.save(settings.home)
    host = "127.0.0.1" if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
    places = dict.fromkeys(filter(None, (settings.public_url, f"http://{host}:{port}")))
    links = "\n".join(f"    {place}/setup?key={pages.progress.key}" for place in places)
    return (
        f"\nThere is no GitHub App yet. Create it here:\n\n{links}\n\n"
        f"The link works until the App exists. If you have one already, set {missing}.\n"
    )


class SetupPages:
    def __init__(self, runtime: Runtime, port: int) -> None:
        self.progress = Progress.load(runtime.settings)
        self._runtime = runtime
        self._port = port
        self._unsaved: dict[str, NewApp] = {}  # by code: GitHub won't give its keys again
        self._lock = threading.Lock()

    @property
    def is_open(self) -> bool:
        """Any credential that is set would win over the keys of a new App."""
        settings = self._runtime.settings
        return not (settings.app_id or settings.private_key or settings.webhook_secret)

    @property
    def _secret(self) -> str:
        """What only this service knows, and its `doctor`."""
        secret = self._runtime.settings.webhook_secret
        return secret.get_secret_value() if secret else self.progress.key

    async def prove(self, challenge: str = "") -> Response:
        """Show that this service is the one at the very URL to which GitHub will send."""
        if not challenge:
            raise HTTPException(405, headers={"Allow": "POST"})
        proof = reachability.proof_for(challenge, self._secret)
        headers = {reachability.PROOF_HEADER: proof or "refused", "Cache-Control": "no-store"}
        return Response(status_code=204 if proof else 403, headers=headers)

    def ask(
        self,
        request: Request,
        answers: Annotated[Answers, Depends()],
        key: str = "",
        step: str = "",
    ) -> Response:
        settings = self._runtime.settings
        remembered = Attempt.claimed_by(request.cookies.get(_LEFT_COOKIE, ""))
        if not self.progress.has_key(key):
            return self._closed(request, remembered)
        if not self.is_open:  # the form is gone, but a tab that is left over learns what is next
            has_page = self.progress.outcome
            return self._last_page(404) if has_page else self._closed(request, remembered)
        mistakes = {}
        if step == "review":
            for field, read in (("public_url", readings), ("organization", login_in)):
                try:
                    read(getattr(answers, field), settings)
                except Mistake as mistake:
                    mistakes[field] = str(mistake)
            if not mistakes:
                return self._review(request, answers)
        page = self._page(
            "form",
            422 if mistakes else 200,
            key=key,
            answers=answers,
            public_url=answers.public_url or settings.public_url or "",
            mistakes=mistakes,
            port=self._port,
            spares=self.progress.spares(remembered),
        )
        page.headers["Referrer-Policy"] = "same-origin"  # for `_address_in_browser`
        return page

    def note_leaving(self, state: str = "") -> None:
        """The review reports that its button was pressed: from now on an App may exist."""
        attempt = Attempt.claimed_by(state)
        if not (attempt and self.progress.gave_out(attempt, state)):
            raise HTTPException(404)
        with self._lock, suppress(OSError):
            self.progress.left.append(attempt)
            self.progress.save(self._runtime.settings.home)

    def finish(self, request: Request, code: str = "", state: str = "", link: str = "") -> Response:
        attempt = Attempt.claimed_by(state)
        if not (attempt and code.isascii() and code.isalnum()):
            return self._closed(request, attempt)
        cookie = request.cookies.get(_BROWSER_COOKIE)
        began_here = bool(cookie and fingerprint(cookie) == attempt.browser)
        if not self.progress.gave_out(attempt, state):
            # Without the cookie, this could be a stranger's App, in a link sent to the operator.
            if began_here and self.is_open:
                return self._resume(attempt, code, state, link)
            return self._closed(request, attempt)
        with self._lock:
            try:
                self._take(attempt, code)
            except (Gone, Refused, Doubtful) as error:
                return self._page("expired", 400, error=error, attempt=attempt)
            except (GitHubError, OSError) as error:
                has_keys = code in self._unsaved
                return self._page(
                    "interrupted", 503, error=error, attempt=attempt, has_keys=has_keys
                )
        if not (outcome := self.progress.outcome):
            return self._closed(request, attempt)
        if outcome.code != fingerprint(code):
            return self._last_page(HTTPStatus.CONFLICT)
        may_see_keys = began_here and time.time() < outcome.at + KEYS_ON_SHOW_SECONDS
        return self._last_page(200, may_see_keys, asks_for_keys=request.method == "POST")

    def _review(self, request: Request, answers: Answers) -> Response:
        settings, key = self._runtime.settings, self.progress.key
        address = locate(answers.public_url, settings, self._secret)
        organization = login_in(answers.organization, settings)
        cookie = request.cookies.get(_BROWSER_COOKIE) or secrets.token_urlsafe(24)
        attempt = Attempt(
            # An App's name must be unique on all of GitHub.
            name=f"buildmedic-{organization or secrets.token_hex(2)}"[:LONGEST_NAME].rstrip("-"),
            organization=organization,
            public_url=address.url,
            browser=fingerprint(cookie),
        )
        here = _address_in_browser(request, key)
        manifest = registration.manifest(
            attempt.name, address.url, f"{here}/created", public=answers.public
        )
        page = self._page(
            "review",
            answers=answers,
            attempt=attempt,
            manifest=json.dumps(manifest),
            state=attempt.state(key),
            left_cookie=_LEFT_COOKIE,
            back="?" + urlencode({"key": key, **answers.model_dump()}),
            webhook_url=registration.webhook_url(address.url),
            doubt=address.doubt,
            permissions=registration.PERMISSIONS,
            events=registration.EVENTS,
        )
        # Without a path, it holds for the prefix under which the browser sees the service.
        page.set_cookie(
            _BROWSER_COOKIE, cookie, path=None, secure=here.startswith("https:"), httponly=True
        )
        return page

    def _resume(self, attempt: Attempt, code: str, state: str, link: str) -> Response:
        """A wiped disk took the key that signed the attempt. The new link can vouch for it."""
        found = _KEY_IN_LINK.search(link)
        if self.progress.has_key(found[1] if found else link.strip()):
            query = urlencode({"code": code, "state": attempt.state(self.progress.key)})
            return RedirectResponse(f"?{query}", 303)
        return self._page("resume", 403, attempt=attempt, code=code, link=link, state=state)

    def _take(self, attempt: Attempt, code: str) -> None:
        """Note that GitHub has made an App, and adopt it if it is the first."""
        settings, progress = self._runtime.settings, self.progress
        progress.returned[fingerprint(code)] = attempt
        if not self.is_open:
            with suppress(OSError):
                progress.save(settings.home)
            return
        progress.save(settings.home)  # a disk that can't be written shows before the code is spent
        if code not in self._unsaved:
            self._unsaved[code] = registration.collect_keys(settings, code)
        created = self._unsaved[code]
        outcome = Outcome(
            app=created.app,
            code=fingerprint(code),
            at=time.time(),
            owes_secret=not created.webhook_secret,
        )
        # First, so that no crash can leave the App in use on record as a spare one.
        progress.model_copy(update={"outcome": outcome}).save(settings.home)
        credentials = {
            "app_id": str(created.app.id),
            "private_key": created.private_key,
            "webhook_secret": created.webhook_secret or secrets.token_hex(32),
            "github_api_url": settings.github_api_url,
            "public_url": attempt.public_url,
        }
        save_credentials(settings.home, credentials)
        progress.outcome = outcome
        self._runtime.reconnect(Settings.model_validate(dict(settings) | credentials))
        self._unsaved.clear()
        log.info("created the App %s: install it at %s", created.app.name, created.app.install_url)

    def _last_page(
        self, status: int, may_see_keys: bool = False, asks_for_keys: bool = False
    ) -> Response:
        settings, outcome = self._runtime.settings, self.progress.outcome
        assert outcome
        public_url = self.progress.returned[outcome.code].public_url
        webhook_url = registration.webhook_url(public_url)
        with suppress(BuildmedicError, OSError), self._runtime.github.app_client() as client:
            hook = registration.read_webhook(client)  # `doctor` may have moved it since
            webhook_url = hook.url or webhook_url
            if outcome.owes_secret:
                registration.point_webhook(
                    client, webhook_url.removesuffix("/webhook"), self._secret
                )
                with self._lock:
                    outcome.owes_secret = False
                    self.progress.save(settings.home)
        page = self._page(
            "created",
            status,
            app=outcome.app,
            is_second=status == HTTPStatus.CONFLICT,
            webhook_url=webhook_url,
            doubt=reachability.doubt_about(webhook_url, self._secret),
            owes_secret=outcome.owes_secret,
            spares=self.progress.spares(),
            path=settings.home / CREDENTIALS_FILE,
            may_see_keys=may_see_keys,
            keys=self._variables() if may_see_keys and asks_for_keys else None,
        )
        cookie = f"{_INSTALL_COOKIE}{outcome.app.id}"
        page.set_cookie(cookie, outcome.app.install_url, path=None, httponly=True)
        return page

    def _variables(self) -> dict[str, str]:
        """Each on one line, as a host's settings take them."""
        settings = self._runtime.settings
        return {
            f"{PREFIX}APP_ID": str(settings.app_id),
            f"{PREFIX}PRIVATE_KEY": settings.private_key_pem().replace("\n", "\\n"),
            f"{PREFIX}WEBHOOK_SECRET": self._secret,
        }

    def _closed(self, request: Request, attempt: Attempt | None) -> Response:
        settings = self._runtime.settings
        url = request.cookies.get(f"{_INSTALL_COOKIE}{settings.app_id}", "")
        install_url = url if url.startswith(f"{settings.web_url}/") else None
        return self._page(
            "closed", 404, attempt=attempt, is_open=self.is_open, install_url=install_url
        )

    def _page(self, name: str, status: int = 200, **values: Any) -> Response:
        nonce = secrets.token_urlsafe(16)
        headers = {
            "Content-Security-Policy": (
                f"default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{nonce}'; "
                "connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
            ),
            "Cache-Control": "no-store",
            "Referrer-Policy": "strict-origin",  # the key is in the URL
            "X-Robots-Tag": "noindex",
        }
        apps_page = partial(registration.apps_page, self._runtime.settings)
        text = render(f"setup/{name}.html.jinja", nonce=nonce, apps_page=apps_page, **values)
        return HTMLResponse(text, status, headers)


def _address_in_browser(request: Request, key: str) -> str:
    """Tell the form's address, for a browser that doesn't run the script which knows it.

    Behind a proxy, the request's own scheme, host and path may not be what the browser sees.
    """
    form, _, query = request.headers.get("referer", "").partition("?")
    if key in query and form.endswith("/setup"):
        return form

    def forwarded(name: str, otherwise: str) -> str:
        return request.headers.get(f"x-forwarded-{name}", otherwise).partition(",")[0].strip()

    origin = f"{forwarded('proto', request.url.scheme)}://{forwarded('host', request.url.netloc)}"
    return f"{origin}{forwarded('prefix', '').rstrip('/')}/setup"
