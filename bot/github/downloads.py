"""Fetches the logs that an issue links to: attachments, gists and Actions jobs."""

import io
import json
import logging
import time
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Literal

import httpx
import re2

from bot.github.client import Client
from bot.github.errors import GitHubError, MustWait, NotFound
from bot.github.repos import repo_path
from bot.records.tracker import Repo
from bot.settings import Settings
from classifiers.reading.archives import MAX_BYTES, UnreadableFile, files_in
from classifiers.reading.saved_logs import log_in

log = logging.getLogger(__name__)

MAX_SECONDS = 20
MAX_REDIRECTS = 5
MAX_FILES = 20  # of a gist
# Where GitHub's redirects lead. Any other host is refused, at every hop.
STORAGE_HOSTS = (
    "*.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    "productionresultssa*.blob.core.windows.net",
)

_URL = re2.compile(r"https?://([\w.:-]+)(/[^\s<>\"'`)\]]*)")
_ATTACHMENT = re2.compile(
    r"(?i)/(?:user-attachments|[\w-]+/[\w.-]+)/files/\d+/[\w.%+~-]+"
    r"\.(?:txt|log|out|err|md|debug|json|gz|tgz|bz2|xz|tar|zip)\b"
)
_GIST = re2.compile(r"/(?:([\w-]+)/)?([0-9a-f]{20,32})\b")
_JOB = re2.compile(r"/([\w-]+/[\w.-]+)/(?:actions/runs/\d+/job|runs)/(\d+)")


class Unreadable(Exception):
    pass


@dataclass(frozen=True)
class LogLink:
    kind: Literal["attachment", "gist", "job"]
    target: str  # a path, a gist's id or a job's id
    repo: str = ""  # the job's
    owner: str = field(default="", compare=False)  # the gist's, if the link names one


def linked_logs(
    settings: Settings, client: Client, repo: Repo, text: str, most: int
) -> list[str | None]:
    """The first logs that a text links to. A deleted one is empty, an unreadable one None."""
    logs: list[str | None] = []
    for link in log_links(text, settings)[:most]:
        try:
            logs.append(fetch_log(link, settings, client, repo))
        except Unreadable as reason:
            log.info("can't read a linked %s: %s", link.kind, reason)
            logs.append("" if _is_deleted(reason.__cause__) else None)
    return logs


def _is_deleted(error: BaseException | None) -> bool:
    """One that has only expired answers 410."""
    is_missing = isinstance(error, httpx.HTTPStatusError) and error.response.status_code == 404
    return is_missing or isinstance(error, NotFound)


def log_links(text: str, settings: Settings) -> list[LogLink]:
    """Only parts of a path are taken from the text: the host asked is always our own GitHub."""
    hosts = {"github.com", settings.web_url.partition("://")[2]}
    links = []
    for host, path in _URL.findall(text):
        if host in hosts and path.startswith("/gist/"):  # Enterprise Server's form
            host, path = f"gist.{host}", path.removeprefix("/gist")
        if host in hosts and (found := _ATTACHMENT.match(path)):
            links.append(LogLink("attachment", found[0]))
        elif host in hosts and (found := _JOB.match(path)):
            links.append(LogLink("job", found[2], found[1]))
        elif host in {f"gist.{name}" for name in hosts} and (found := _GIST.match(path)):
            links.append(LogLink("gist", found[2], owner=found[1] or ""))
    return list(dict.fromkeys(links))


def fetch_log(link: LogLink, settings: Settings, client: Client, repo: Repo) -> str:
    download = _Download(settings)
    try:
        if link.kind == "attachment":
            files = [download.get(settings.web_url + link.target)]
        elif link.kind == "gist":
            files = _gist_files(download, link, settings)
        else:
            files = [download.get(_job_log_url(link, client, repo))]
    except MustWait:
        raise
    except (httpx.HTTPError, httpx.InvalidURL, GitHubError, ValueError, KeyError) as error:
        raise Unreadable(type(error).__name__) from error
    try:
        text = log_in(file for data in files for file in files_in(io.BytesIO(data)))
    except UnreadableFile as reason:
        raise Unreadable(str(reason)) from None
    if not text.strip():
        raise Unreadable("no text in it")
    return text


class _Download:
    """Anonymous requests, under one allowance of bytes and time."""

    def __init__(self, settings: Settings) -> None:
        self._own = [httpx.URL(url) for url in (settings.web_url, settings.github_api_url)]
        self._deadline = time.monotonic() + MAX_SECONDS
        self._bytes_left = MAX_BYTES

    def get(self, address: str) -> bytes:
        url = httpx.URL(address)
        for _ in range(MAX_REDIRECTS):
            if not self._allows(url):
                raise Unreadable(f"{url.host} is not GitHub's")
            with httpx.stream("GET", url, headers={"Accept-Encoding": "identity"}) as response:
                if not response.has_redirect_location:
                    return self._read(response.raise_for_status())
                url = url.join(response.headers["location"])
        raise Unreadable("too many redirects")

    def _allows(self, url: httpx.URL) -> bool:
        if any((url.scheme, url.netloc) == (own.scheme, own.netloc) for own in self._own):
            return True
        hosts = (*STORAGE_HOSTS, f"*.{self._own[0].host}")
        is_https = url.scheme == "https" and url.port is None
        return is_https and any(fnmatchcase(url.host, host) for host in hosts)

    def _read(self, response: httpx.Response) -> bytes:
        chunks = []
        for chunk in response.iter_raw():  # raw: a content encoding could unpack without bound
            self._bytes_left -= len(chunk)
            if self._bytes_left < 0 or time.monotonic() > self._deadline:
                raise Unreadable("too large or too slow")
            chunks.append(chunk)
        return b"".join(chunks)


def _job_log_url(link: LogLink, client: Client, repo: Repo) -> str:
    # The token may reach other, private repositories, whose logs must not be quoted here.
    if link.repo.lower() != repo.name.lower():
        raise Unreadable("another repository's job")
    response = client.request("GET", f"{repo_path(repo)}/actions/jobs/{link.target}/logs")
    return response.headers["location"]


def _gist_files(download: _Download, link: LogLink, settings: Settings) -> list[bytes]:
    try:
        gist = download.get(f"{settings.github_api_url}/gists/{link.target}")
    except httpx.HTTPError:
        if not link.owner:
            raise
        # The API allows 60 anonymous requests an hour. This has no limit, but gives only one file.
        is_public = settings.web_url == "https://github.com"
        gists = "https://gist.githubusercontent.com" if is_public else f"{settings.web_url}/gist"
        return [download.get(f"{gists}/{link.owner}/{link.target}/raw")]
    files = list(json.loads(gist)["files"].values())[:MAX_FILES]
    return [
        download.get(file["raw_url"])
        if file.get("truncated")
        else file["content"].encode("utf-8", "replace")
        for file in files
    ]
