"""The App as GitHub has it on record: how it is created, and where its webhook points."""

from dataclasses import dataclass, field
from typing import Any

from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.pacing import Pacer
from bot.settings import Settings


@dataclass(frozen=True)
class Permission:
    name: str
    level: str
    purpose: str
    is_essential: bool = False  # without it no issue gets an answer

    @property
    def title(self) -> str:
        """As GitHub's pages write it."""
        return self.name.replace("_", " ").capitalize()

    def is_in(self, granted: dict[str, str]) -> bool:
        return granted.get(self.name) in (self.level, "write")


PERMISSIONS = (
    Permission("issues", "write", "Comment, label, react, and post the digest", is_essential=True),
    Permission("metadata", "read", "Tell maintainers from other people", is_essential=True),
    Permission("contents", "read", "Read the config, the docs and the source's history"),
    Permission("pull_requests", "read", "Find the pull request that fixes an error"),
    Permission("actions", "read", "Read the job logs that an issue links to"),
)
# Those that bot.tasks.events turns into jobs. Installation events come without being asked for.
ESSENTIAL_EVENTS = ("issues", "issue_comment")
EVENTS = (*ESSENTIAL_EVENTS, "pull_request", "push", "release", "repository")


@dataclass(frozen=True)
class App:
    id: int
    name: str
    slug: str
    url: str
    organization: str | None  # that owns it; None for a person's
    permissions: dict[str, str]
    events: tuple[str, ...]

    @property
    def install_url(self) -> str:
        return f"{self.url}/installations/new"


@dataclass(frozen=True)
class NewApp:
    app: App
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


@dataclass(frozen=True)
class Webhook:
    url: str
    has_secret: bool


def webhook_url(public_url: str) -> str:
    return f"{public_url}/webhook"


def apps_page(settings: Settings, organization: str | None) -> str:
    """Where an account's Apps are created and changed."""
    account = f"/organizations/{organization}" if organization else ""
    return f"{settings.web_url}{account}/settings/apps"


def manifest(name: str, public_url: str, redirect_url: str, *, public: bool) -> dict[str, Any]:
    return {
        "name": name,
        "description": "Diagnoses, reproduces and digests build and install issues.",
        "url": public_url,
        "hook_attributes": {"url": webhook_url(public_url), "active": True},
        "redirect_url": redirect_url,
        "public": public,
        "default_permissions": {permission.name: permission.level for permission in PERMISSIONS},
        "default_events": list(EVENTS),
    }


def collect_keys(settings: Settings, code: str) -> NewApp:
    """Trade the code from a manifest for the new App's keys. GitHub gives them only once."""
    pacer = Pacer(settings.writes_per_minute, settings.writes_per_hour)
    with Client(settings, None, pacer) as client:
        try:
            data = client.request("POST", f"/app-manifests/{code}/conversions").data
        except GitHubError as error:
            # Until it is spent, the code is as good as the keys.
            error.args = (str(error).replace(code, "CODE"),)
            raise
    return NewApp(_app_from(data), data["pem"], data.get("webhook_secret"))


def read_app(client: Client) -> App:
    return _app_from(client.get("/app"))


def read_webhook(client: Client) -> Webhook:
    data = client.get("/app/hook/config")
    return Webhook(data.get("url") or "", bool(data.get("secret")))


def point_webhook(client: Client, public_url: str, secret: str) -> None:
    wanted = {"url": webhook_url(public_url), "secret": secret, "content_type": "json"}
    client.request("PATCH", "/app/hook/config", wanted)


def _app_from(data: dict[str, Any]) -> App:
    owner = data["owner"]
    return App(
        id=data["id"],
        name=data["name"],
        slug=data["slug"],
        url=data["html_url"],
        organization=owner["login"] if owner.get("type") == "Organization" else None,
        permissions=data["permissions"],
        events=tuple(data["events"]),
    )
