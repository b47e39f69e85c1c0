"""GitHub's JSON, from the API or a webhook, as records."""

from typing import Any

from bot.records.tracker import Comment, Issue, Repo

Json = dict[str, Any]


def repo_in_event(data: Json, installation: int) -> Repo:
    """Only the id is taken: an event can be days old, and all else may have changed since."""
    repo_id = int(data["id"])
    return Repo(repo_id, f"repository {repo_id}", installation, private=True)


def repo_from(data: Json, installation: int = 0) -> Repo:
    """For the API's answers, never for an event."""
    return Repo(
        id=int(data["id"]),
        name=data["full_name"],
        installation=installation,
        private=bool(data.get("private")),
        default_branch=data.get("default_branch") or "main",
    )


def issue_from(data: Json) -> Issue:
    return Issue(
        number=data["number"],
        title=text(data["title"]),
        body=text(data.get("body")),
        author=login(data.get("user")),
        created_at=data.get("created_at", ""),
        updated_at=data.get("updated_at", ""),
        closed_at=data.get("closed_at"),
        state_reason=data.get("state_reason"),
        labels=tuple(
            label if isinstance(label, str) else label["name"] for label in data.get("labels", ())
        ),
        id=data["id"],
        locked=bool(data.get("locked")),
        by_bot=is_bot(data.get("user")),
        comment_count=data.get("comments", 0),
        association=data.get("author_association") or "NONE",
    )


def comment_from(data: Json, issue: int | None = None) -> Comment:
    reactions = data.get("reactions") or {}
    return Comment(
        id=data["id"],
        issue=issue or int(data["issue_url"].rpartition("/")[2]),
        body=text(data.get("body")),
        author=login(data.get("user")),
        association=data.get("author_association") or "NONE",
        created_at=data.get("created_at", ""),
        updated_at=data.get("updated_at", ""),
        by_bot=is_bot(data.get("user")),
        app_id=(data.get("performed_via_github_app") or {}).get("id"),
        thumbs_up=reactions.get("+1", 0),
        thumbs_down=reactions.get("-1", 0),
        confused=reactions.get("confused", 0),
    )


def login(user: Json | None) -> str:
    return str(user["login"]) if user else "ghost"


def is_bot(user: Json | None) -> bool:
    return bool(user and user.get("type") == "Bot")


def text(value: str | None) -> str:
    """JSON can hold half of a surrogate pair, which nothing downstream can encode."""
    return (value or "").encode("utf-8", "replace").decode()
