"""Pull requests, and the releases that they reach."""

from itertools import islice, takewhile
from urllib.parse import quote

import re2

from bot.github import payloads
from bot.github.client import PAGE_SIZE, Client
from bot.github.repos import repo_path
from bot.records.history import Pull
from bot.records.tracker import Repo

MOST_RELEASES = 300  # the latest that are listed
MOST_COMPARED = 10

_VERSION_TAG = re2.compile(r"\D*(\d{1,9}(?:\.\d{1,9})+)")  # with no suffix like `-rc1`


def pull_from(data: payloads.Json) -> Pull:
    merged_at = data.get("merged_at")
    return Pull(
        number=data["number"],
        title=payloads.text(data["title"]),
        body=payloads.text(data.get("body")),
        author=payloads.login(data.get("user")),
        created_at=data["created_at"],
        updated_at=data["updated_at"],
        closed_at=data.get("closed_at"),
        merged_at=merged_at,
        branch=data["base"]["ref"],
        # Before the merge, this field names a trial merge.
        merge_commit=data.get("merge_commit_sha") if merged_at else None,
    )


def get_pull(client: Client, repo: Repo, number: int) -> Pull:
    return pull_from(client.get(f"{repo_path(repo)}/pulls/{number}"))


def changed_files(client: Client, repo: Repo, number: int) -> list[str]:
    """The first hundred."""
    rows = client.get(f"{repo_path(repo)}/pulls/{number}/files", per_page=PAGE_SIZE)
    return [payloads.text(row["filename"]) for row in rows]


def first_release_with(client: Client, repo: Repo, pull: Pull) -> str | None:
    """The date alone doesn't tell: a later release may come from a branch without the merge."""
    if not pull.merged_at or not pull.merge_commit:
        return None
    listed = list(islice(client.pages(f"{repo_path(repo)}/releases"), MOST_RELEASES))
    if not listed:
        return _first_tag_with(client, repo, pull.merge_commit)
    published = [row for row in listed if not row["draft"] and not row["prerelease"]]
    later = [row for row in published if row["published_at"] >= pull.merged_at]
    later.sort(key=lambda row: (row["published_at"], row["id"]))
    tags = [row["tag_name"] for row in later]
    tried = dict.fromkeys(tags[:MOST_COMPARED] + tags[-1:])
    return next((tag for tag in tried if _holds(client, repo, tag, pull.merge_commit)), None)


def _first_tag_with(client: Client, repo: Repo, commit: str) -> str | None:
    """For projects that only tag. Tags carry no date, so go back from the highest version."""
    rows = islice(client.pages(f"{repo_path(repo)}/tags"), MOST_RELEASES)
    versions = {
        match[0]: [int(part) for part in match[1].split(".")]
        for row in rows
        if (match := _VERSION_TAG.fullmatch(row["name"]))
    }
    latest = sorted(versions, key=versions.__getitem__, reverse=True)[:MOST_COMPARED]
    holding = list(takewhile(lambda tag: _holds(client, repo, tag, commit), latest))
    return holding[-1] if holding else None


def _holds(client: Client, repo: Repo, tag: str, commit: str) -> bool:
    try:
        compared = client.get(f"{repo_path(repo)}/compare/{quote(tag)}...{commit}", per_page=1)
    except client.refusals:  # the tag was deleted, or shares no history with the commit
        return False
    return compared["status"] in ("behind", "identical")
