"""Where the App is installed, and which of its webhooks never arrived."""

from dataclasses import dataclass
from datetime import datetime

from bot.github.client import PAGE_SIZE, Client
from bot.github.payloads import Json, repo_from
from bot.records.tracker import Repo, timestamp


@dataclass(frozen=True)
class Installation:
    id: int
    account: str
    url: str
    permissions: dict[str, str]
    created_at: str
    changed_at: str  # no repository was added later than this
    suspended: bool


@dataclass(frozen=True)
class Delivery:
    id: int
    guid: str
    event: str
    at: str
    status_code: int
    status: str

    @property
    def arrived(self) -> bool:
        return 200 <= self.status_code < 300


def installation_from(row: Json) -> Installation:
    return Installation(
        row["id"],
        row["account"].get("login") or row["account"]["slug"],  # an enterprise has no login
        row["html_url"],
        row["permissions"],
        _time(row["created_at"]),
        _time(row["updated_at"]),
        bool(row.get("suspended_at")),
    )


def installations(app: Client) -> list[Installation]:
    return [installation_from(row) for row in app.pages("/app/installations")]


def installed_repos(client: Client, installation: int) -> list[Repo]:
    rows = client.pages("/installation/repositories", within="repositories")
    return [repo_from(row, installation) for row in rows]


def deliveries(app: Client, page: str | None) -> tuple[list[Delivery], str | None]:
    """A page of them, newest first, and the next page's address."""
    # GitHub's own filter for failures leaves out timeouts and refused connections.
    response = app.request("GET", page or f"/app/hook/deliveries?per_page={PAGE_SIZE}")
    found = [
        Delivery(
            row["id"],
            row["guid"],
            row["event"],
            _time(row["delivered_at"]),
            row["status_code"],
            row["status"],
        )
        for row in response.data
    ]
    return found, response.next_page


def delivered_event(app: Client, delivery_id: int) -> tuple[str, Json]:
    """Its name and payload."""
    delivery = app.get(f"/app/hook/deliveries/{delivery_id}")
    return delivery["event"], delivery["request"]["payload"] or {}


def _time(text: str) -> str:
    """These endpoints may give fractions of a second, or a zone other than UTC."""
    return timestamp(datetime.fromisoformat(text))
