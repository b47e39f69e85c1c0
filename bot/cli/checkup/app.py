"""Checks the App on GitHub: its credentials, permissions, events and installations."""

from collections.abc import Callable, Iterator, Sequence

from bot.cli.checkup import webhook
from bot.cli.checkup.result import Result, Status
from bot.github import registration
from bot.github.client import Client
from bot.github.connection import GitHub
from bot.github.errors import Doubtful, GitHubError, Gone, Refused, Unauthorized
from bot.github.installations import installations
from bot.github.registration import ESSENTIAL_EVENTS, EVENTS, PERMISSIONS, App, Permission
from bot.settings import CREDENTIALS_FILE, Settings, SettingsError

_NEED_CREDENTIALS = ("permissions", "events", "installations", "webhook", "deliveries")


def check_app(settings: Settings) -> Iterator[Result]:
    app = _identify(settings)
    if isinstance(app, Result):
        yield app
        yield from (Result(name, "skipped", "Needs the credentials.") for name in _NEED_CREDENTIALS)
        return
    yield _credentials(settings, app)
    page = f"{registration.apps_page(settings, app.organization)}/{app.slug}"
    yield _permissions(app, page)
    yield _events(app, page)
    with GitHub(settings).app_client() as client:
        yield _asking("installations", lambda: _installations(client, app))
        yield _asking("webhook", lambda: webhook.check_address(client, settings, page))
        yield _asking("deliveries", lambda: webhook.check_deliveries(client, settings, page))


def _asking(name: str, check: Callable[[], Result]) -> Result:
    try:
        return check()
    except GitHubError as error:
        return Result(name, "failed", f"GitHub didn't say: {error}", "Run this again shortly.")


def _identify(settings: Settings) -> App | Result:
    """The App that the credentials belong to, or why they are of no use."""
    try:
        if not (missing := settings.missing_credentials()):
            with GitHub(settings).app_client() as client:
                return registration.read_app(client)
        detail = f"Not set, here or in {settings.home / CREDENTIALS_FILE}: {', '.join(missing)}."
        fix = (
            "Set them. To create an App, start `buildmedic serve` with none of the three, "
            "and open the link that it prints."
        )
    except SettingsError as error:
        detail = f"{error}."
        fix = "Generate a private key on the App's settings page, and give that file's path."
    except (Gone, Refused, Doubtful, Unauthorized) as error:
        detail = f"{settings.github_api_url} doesn't accept App {settings.app_id}: {error}"
        fix = (
            "BUILDMEDIC_APP_ID and BUILDMEDIC_PRIVATE_KEY must be the same App's, and this "
            "machine's clock right. On Enterprise Server BUILDMEDIC_GITHUB_API_URL ends in /api/v3."
        )
    except GitHubError as error:
        detail = f"{settings.github_api_url}: {error}"
        fix = (
            "Check the network and BUILDMEDIC_GITHUB_API_URL. "
            "For a private certificate authority, set REQUESTS_CA_BUNDLE and SSL_CERT_FILE."
        )
    return Result("credentials", "failed", detail, fix)


def _credentials(settings: Settings, app: App) -> Result:
    path = settings.home / CREDENTIALS_FILE
    if path.exists() and path.stat().st_mode & 0o077:
        return Result("credentials", "warning", f"Others may read {path}.", f"chmod 600 {path}")
    return Result("credentials", "ok", f"GitHub knows them as {app.name} (App {app.id}).")


def _permissions(app: App, page: str) -> Result:
    if lacking := [p for p in PERMISSIONS if not p.is_in(app.permissions)]:
        uses = "; ".join(p.purpose[0].lower() + p.purpose[1:] for p in lacking)
        fix = f"Grant {_listed(lacking)} at {page}/permissions"
        return Result("permissions", _gravity(lacking), f"The App can't {uses}.", fix)
    needed = {permission.name: permission.level for permission in PERMISSIONS}
    needed["members"] = "read"  # only for a config that mentions a team
    if spare := [f"{n}: {level}" for n, level in app.permissions.items() if needed.get(n) != level]:
        detail = f"The App has more than it uses ({', '.join(spare)})."
        fix = f"Keep only {_listed(PERMISSIONS)} at {page}/permissions"
        return Result("permissions", "warning", detail, fix)
    return Result("permissions", "ok", "All that it needs, and no more.")


def _events(app: App, page: str) -> Result:
    if lacking := [event for event in EVENTS if event not in app.events]:
        status: Status = "failed" if set(lacking) & set(ESSENTIAL_EVENTS) else "warning"
        detail = f"The App isn't subscribed to {', '.join(lacking)}."
        return Result("events", status, detail, f"Subscribe to them at {page}/permissions")
    return Result("events", "ok", f"{', '.join(EVENTS)}.")


def _installations(client: Client, app: App) -> Result:
    found = installations(client)
    if not found:
        fix = f"Install it at {app.install_url}"
        return Result("installations", "failed", "The App isn't installed anywhere.", fix)
    asked_for = [p for p in PERMISSIONS if p.is_in(app.permissions)]
    details, pages = [], []
    for it in found:
        lacking = [p for p in asked_for if not p.is_in(it.permissions)]
        if it.suspended or lacking:
            trouble = "suspended the App" if it.suspended else f"not accepted {_listed(lacking)}"
            details.append(f"{it.account} has {trouble}.")
            pages.append(it.url)
    if details:
        fix = f"The account's owner can change that at {' and '.join(pages)}"
        return Result("installations", "warning", " ".join(details), fix)
    named = ", ".join(it.account for it in found[:5])
    more = f" and {len(found) - 5:,} more" if len(found) > 5 else ""
    return Result("installations", "ok", f"Installed on {named}{more}.")


def _gravity(lacking: Sequence[Permission]) -> Status:
    return "failed" if any(permission.is_essential for permission in lacking) else "warning"


def _listed(permissions: Sequence[Permission]) -> str:
    return ", ".join(f"{permission.title}: {permission.level}" for permission in permissions)
