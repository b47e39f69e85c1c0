"""A repository's files and commits."""

from base64 import b64decode
from dataclasses import dataclass
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import Gone, Refused
from bot.github.repos import repo_path
from bot.records.tracker import Repo


@dataclass(frozen=True)
class File:
    content: bytes
    etag: str = ""


@dataclass(frozen=True)
class Blob:
    sha: str
    size: int


def read_file(
    client: Client, repo: Repo, path: str, ref: str | None = None, known: File | None = None
) -> File | None:
    """The file, on the default branch unless `ref` is given. Up to 1 MB; a larger one is refused.

    With `known`, an unchanged file costs none of the rate limit.
    """
    try:
        response = client.request(
            "GET",
            f"{repo_path(repo)}/contents/{quote(path)}",
            params={"ref": ref} if ref else None,
            headers={"If-None-Match": known.etag} if known and known.etag else None,
        )
    except Gone:
        return None
    if response.status == 304:
        return known
    data = response.data
    if not isinstance(data, dict) or "content" not in data:
        return None  # a folder or a submodule
    if data.get("encoding") == "none":
        raise Refused(f"{path} is over 1 MB")
    return File(b64decode(data["content"]), response.headers.get("etag", ""))


def commit_at(client: Client, repo: Repo, ref: str) -> str | None:
    """The commit that a tag, a branch or a short hash names."""
    try:
        return str(client.get(f"{repo_path(repo)}/commits/{quote(ref)}", per_page=1)["sha"])
    except (Gone, Refused):  # an unknown ref answers 422
        return None


def tree_at(client: Client, repo: Repo, ref: str) -> dict[str, Blob]:
    """By path. It is empty for an empty repository, or without leave to read its contents."""
    path = f"{repo_path(repo)}/git/trees/{quote(ref)}"
    try:
        tree = client.get(path, recursive="1")
    except (Gone, Refused):
        return {}
    # A huge tree is cut off, perhaps before the files of the top folder.
    entries = tree["tree"] + (client.get(path)["tree"] if tree.get("truncated") else [])
    return {
        entry["path"]: Blob(entry["sha"], entry.get("size", 0))
        for entry in entries
        if entry["type"] == "blob"
    }


def root_names(client: Client, repo: Repo) -> list[str]:
    """The files and folders at the top of the default branch."""
    try:
        return [entry["name"] for entry in client.get(f"{repo_path(repo)}/contents/")]
    except Gone:  # an empty repository
        return []
