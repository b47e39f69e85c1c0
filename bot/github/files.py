"""A repository's files and commits."""

from base64 import b64decode
from dataclasses import dataclass
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import NotFound, Refused
from bot.github.repos import repo_path
from bot.records.tracker import Repo

LARGEST_INLINE = 1024 * 1024  # bytes that GitHub sends along with a file's description


@dataclass(frozen=True)
class File:
    content: bytes
    etag: str = ""


@dataclass(frozen=True)
class Blob:
    sha: str
    size: int


def read_file(
    client: Client,
    repo: Repo,
    path: str,
    ref: str | None = None,
    known: File | None = None,
    largest: int = LARGEST_INLINE,
) -> File | None:
    """The file, on the default branch unless `ref` is given. None for a folder or a submodule.

    With `known`, an unchanged file costs none of the rate limit.
    """
    response = client.request(
        "GET",
        f"{repo_path(repo)}/contents/{quote(path)}",
        params={"ref": ref} if ref else None,
        headers={"If-None-Match": known.etag} if known and known.etag else None,
    )
    if response.status == 304:
        return known
    data = response.data
    if not isinstance(data, dict) or "content" not in data:
        return None
    if data["size"] > largest:
        raise Refused(f"{path} is over {largest:,} bytes")
    is_inline = data.get("encoding") != "none"
    content = b64decode(data["content"]) if is_inline else read_blob(client, repo, data["sha"])
    return File(content, response.headers.get("etag", ""))


def read_blob(client: Client, repo: Repo, sha: str) -> bytes:
    return b64decode(client.get(f"{repo_path(repo)}/git/blobs/{sha}")["content"])


def commit_at(client: Client, repo: Repo, ref: str) -> str | None:
    """The commit that a tag, a branch or a short hash names."""
    try:
        return str(client.get(f"{repo_path(repo)}/commits/{quote(ref)}", per_page=1)["sha"])
    except client.refusals:  # an unknown ref answers 422
        return None


def tree_at(client: Client, repo: Repo, ref: str) -> dict[str, Blob]:
    """By path."""
    path = f"{repo_path(repo)}/git/trees/{quote(ref)}"
    tree = client.get(path, recursive="1")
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
        return _names(client, repo, "")
    except NotFound as error:
        if "repository is empty" in str(error):
            return []
        raise


def names_in(client: Client, repo: Repo, folder: str) -> list[str]:
    """What a top folder holds. It counts as missing only if the top's own listing lacks it."""
    try:
        return _names(client, repo, folder)
    except NotFound:
        if folder in root_names(client, repo):
            raise
        return []


def _names(client: Client, repo: Repo, folder: str) -> list[str]:
    listed = client.get(f"{repo_path(repo)}/contents/{quote(folder)}")
    return [entry["name"] for entry in listed] if isinstance(listed, list) else []
