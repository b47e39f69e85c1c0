"""A repository's issues, in the verbs that tasks use."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from bot.github import payloads
from bot.github.client import Client
from bot.github.errors import Departed, Gone, Refused
from bot.github.repos import answers_to, repo_path
from bot.records.tracker import Comment, Issue, Repo, Role


@dataclass(frozen=True)
class LabelEvent:
    id: int
    label: str
    added: bool
    actor: str
    at: str


@dataclass(frozen=True)
class History:
    labels: tuple[LabelEvent, ...] = ()  # oldest first
    transferred_at: str = ""  # when the issue last came here from another repository
    closed_at: Mapping[str, str] = field(default_factory=dict)  # the last time, by who closed it


class Tracker:
    def __init__(self, client: Client, repo: Repo) -> None:
        self._client = client
        self._repo = repo
        self._path = repo_path(repo)

    def issue(self, number: int) -> Issue:
        data = self._client.get(f"{self._path}/issues/{number}")
        if "pull_request" in data:
            raise Gone(f"#{number} is a pull request")
        self._refuse_moved(number, data["url"])
        return payloads.issue_from(data)

    def issues_by(self, author: str, state: str = "open") -> Iterator[Issue]:
        """Newest first."""
        rows = self._client.pages(f"{self._path}/issues", creator=author, state=state)
        return (payloads.issue_from(row) for row in rows if "pull_request" not in row)

    def comments(self, number: int) -> list[Comment]:
        rows = list(self._client.pages(f"{self._path}/issues/{number}/comments"))
        for url in {row["issue_url"] for row in rows}:
            self._refuse_moved(number, url)
        return [payloads.comment_from(row, number) for row in rows]

    def history(self, number: int) -> History:
        rows = list(self._client.pages(f"{self._path}/issues/{number}/events"))
        labels = (
            LabelEvent(
                row["id"],
                row["label"]["name"],
                row["event"] == "labeled",
                payloads.login(row["actor"]),
                row["created_at"],
            )
            for row in rows
            if row["event"] in ("labeled", "unlabeled")
        )
        transfers = (row["created_at"] for row in rows if row["event"] == "transferred")
        closings = (row for row in rows if row["event"] == "closed")
        closed_at = {payloads.login(row["actor"]): row["created_at"] for row in closings}
        return History(tuple(labels), max(transfers, default=""), closed_at)

    def reactions_by(self, login: str, comment_id: int) -> dict[str, str]:
        """Each with its time."""
        rows = self._client.pages(f"{self._path}/issues/comments/{comment_id}/reactions")
        return {
            it["content"]: it["created_at"] for it in rows if payloads.login(it["user"]) == login
        }

    def has_reacted(self, login: str, number: int, reaction: str) -> bool:
        rows = self._client.pages(f"{self._path}/issues/{number}/reactions", content=reaction)
        return any(payloads.login(row["user"]) == login for row in rows)

    def role_of(self, login: str) -> Role:
        grant = self._client.get(f"{self._path}/collaborators/{quote(login, safe='')}/permission")
        if grant["permission"] in ("admin", "write"):
            return Role.WRITER
        # Triage shows as `read`, which everyone has on a public repository.
        # A custom role goes by its own name, and only its rights tell what it is based on.
        rights = (grant.get("user") or {}).get("permissions") or {}
        may_triage = rights.get("triage") or grant.get("role_name") == "triage"
        return Role.TRIAGER if may_triage else Role.STRANGER

    def add_comment(self, number: int, body: str) -> Comment:
        data = self._write("POST", f"issues/{number}/comments", {"body": body})
        return payloads.comment_from(data, number)

    def edit_comment(self, comment: Comment, body: str) -> Comment:
        data = self._write("PATCH", f"issues/comments/{comment.id}", {"body": body})
        return payloads.comment_from(data, comment.issue)

    def react(self, comment_id: int, reaction: str) -> None:
        self._write("POST", f"issues/comments/{comment_id}/reactions", {"content": reaction})

    def react_to_issue(self, number: int, reaction: str) -> None:
        self._write("POST", f"issues/{number}/reactions", {"content": reaction})

    def create_label(self, name: str, colour: str, description: str) -> None:
        with suppress(Refused):  # it exists; any other refusal recurs when it is added
            self._write(
                "POST", "labels", {"name": name, "color": colour, "description": description}
            )

    def add_labels(self, number: int, names: Sequence[str]) -> None:
        self._write("POST", f"issues/{number}/labels", {"labels": list(names)})

    def remove_label(self, number: int, name: str) -> None:
        with suppress(*self._client.refusals):  # somebody else was quicker
            self._write("DELETE", f"issues/{number}/labels/{quote(name, safe='')}", None)

    def open_issue(self, title: str, body: str) -> Issue:
        return payloads.issue_from(self._write("POST", "issues", {"title": title, "body": body}))

    def edit_issue(self, number: int, body: str) -> None:
        self._write("PATCH", f"issues/{number}", {"body": body})

    def close(self, number: int, duplicate_of: Issue | None = None) -> None:
        reason: dict[str, Any] = {"state_reason": "completed"}
        if duplicate_of:
            reason = {"state_reason": "duplicate", "duplicate_issue_id": duplicate_of.id}
        self._write("PATCH", f"issues/{number}", {"state": "closed", **reason})

    def reopen(self, number: int) -> None:
        self._write("PATCH", f"issues/{number}", {"state": "open", "state_reason": "reopened"})

    def _refuse_moved(self, number: int, issue_url: str) -> None:
        """A transferred issue answers with a redirect, which PyGithub follows without a word."""
        *_, owner, name, _, answered = issue_url.split("/")
        if answered != str(number) or not answers_to(self._client, self._repo, f"{owner}/{name}"):
            raise Departed(f"#{number} was transferred")

    def _write(self, method: str, path: str, body: Any) -> Any:
        return self._client.request(method, f"{self._path}/{path}", body).data
