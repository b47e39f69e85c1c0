"""Who buildmedic is on GitHub: an App with a token for each installation, or a plain token."""

import threading
import time
from collections.abc import Callable
from datetime import datetime
from functools import cached_property, partial
from typing import Any

from cryptography.hazmat.primitives.serialization import load_pem_private_key
from github import Auth

from bot.github.client import Client, Response
from bot.github.installations import Installation, installation_from
from bot.github.pacing import Pacer
from bot.github.repos import repo_path
from bot.records.budgets import Book
from bot.records.tracker import Comment, Repo
from bot.settings import PREFIX, Settings, SettingsError

ACTIONS_LOGIN = "github-actions[bot]"
TOKEN_MARGIN_SECONDS = 300
REFUSALS_TO_BELIEVE = 3  # of the App itself, in a row


class GitHub:
    """Shared by all threads. It hands out clients, and keeps what must outlive them."""

    def __init__(self, settings: Settings, book: Book | None = None) -> None:
        """With a `book`, the installations' budgets outlast the process."""
        self._settings, self._book = settings, book
        self._app = _app_auth(settings) if settings.app_id and settings.private_key else None
        self._tokens: dict[int, tuple[str, float]] = {}
        self._pacers: dict[int | None, Pacer] = {}
        self._making_a_pacer = threading.Lock()
        self._refusals_of_the_app = 0

    @property
    def is_app(self) -> bool:
        return self._app is not None

    @property
    def disowns_the_app(self) -> bool:
        """Whether GitHub keeps refusing the App's id or key."""
        return self._refusals_of_the_app >= REFUSALS_TO_BELIEVE

    def client(self, installation: int = 0, can_wait: bool = False, account: str = "") -> Client:
        """Acts for an installation. For 0 it uses the plain token, or stays anonymous."""
        auth: Auth.Auth | None = None
        forget_token = None
        if installation:
            auth = _InstallationAuth(partial(self._token, installation))
            forget_token = partial(self._tokens.pop, installation, None)
        elif token := self._settings.github_token:
            auth = Auth.Token(token.get_secret_value())
        pacer = self.pacer(installation)
        return Client(self._settings, auth, pacer, forget_token, can_wait=can_wait, account=account)

    def app_client(self) -> Client:
        """Acts as the App itself, on the `/app` endpoints."""
        if not self._app:
            raise SettingsError(f"set {PREFIX}APP_ID and {PREFIX}PRIVATE_KEY")
        return Client(self._settings, self._app, self.pacer(None), watch=self._count_refusals)

    def pacer(self, installation: int | None) -> Pacer:
        with self._making_a_pacer:
            if installation not in self._pacers:
                pacer = Pacer(self._settings.writes_per_minute, self._settings.writes_per_hour)
                if self._book and installation != 0:  # a plain token may be anybody's
                    pacer.carry_on(self._book, f"{self._settings.app_id} {installation}")
                self._pacers[installation] = pacer
            return self._pacers[installation]

    def installation_on(self, repo: Repo | str) -> Installation:
        """A name is for what a person has just typed."""
        path = repo_path(repo) if isinstance(repo, Repo) else f"/repos/{repo}"
        with self.app_client() as client:
            return installation_from(client.get(f"{path}/installation"))

    def read_only_token(self, repo: Repo) -> str:
        """A fresh token that can only read this repository's files, for an hour."""
        scope = {"repository_ids": [repo.id], "permissions": {"contents": "read"}}
        return self._mint(repo.installation, scope)[0]

    @cached_property
    def login(self) -> str:
        """The account that buildmedic's writes appear under."""
        if self._app:
            with self.app_client() as client:
                return f"{client.get('/app')['slug']}[bot]"
        return ACTIONS_LOGIN

    def wrote(self, comment: Comment) -> bool:
        if comment.by_bot and self._app and comment.app_id:
            return comment.app_id == self._settings.app_id
        return comment.by_bot and comment.author == self.login

    def _count_refusals(self, response: Response) -> None:
        if response.disowns_the_app:
            self._refusals_of_the_app += 1
        elif response.status < 400:
            self._refusals_of_the_app = 0

    def _token(self, installation: int) -> str:
        token, expires = self._tokens.get(installation, ("", 0.0))
        if time.time() > expires - TOKEN_MARGIN_SECONDS:
            token, expires = self._tokens[installation] = self._mint(installation, {})
        return token

    def _mint(self, installation: int, scope: dict[str, Any]) -> tuple[str, float]:
        with self.app_client() as client:
            path = f"/app/installations/{installation}/access_tokens"
            granted = client.request("POST", path, scope).data
        return granted["token"], datetime.fromisoformat(granted["expires_at"]).timestamp()


class _InstallationAuth(Auth.Auth):
    """PyGithub's own can't drop a token that GitHub has stopped accepting."""

    def __init__(self, current_token: Callable[[], str]) -> None:
        self._current_token = current_token

    @property
    def token_type(self) -> str:
        return "token"

    @property
    def token(self) -> str:
        return self._current_token()


def _app_auth(settings: Settings) -> Auth.AppAuth:
    pem = settings.private_key_pem()
    try:
        load_pem_private_key(pem.encode(), password=None)
    except (ValueError, TypeError):
        raise SettingsError(
            f"{PREFIX}PRIVATE_KEY is not an App's private key in PEM form"
        ) from None
    return Auth.AppAuth(str(settings.app_id), pem)
