"""Asks a registry, as a stranger, for an image. An engine can't: Podman always adds its logins."""

import json
import socket
from hashlib import sha256
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit
from urllib.request import parse_http_list, parse_keqv_list

import re2
import requests
from docker.auth import INDEX_NAME, INDEX_URL, resolve_repository_name
from docker.utils import parse_repository_tag

_SCHEME = "https"
_DOCKER_HUB = urlsplit(INDEX_URL).netloc
_MANIFESTS = (
    "application/vnd.oci.image.index.v1+json, application/vnd.oci.image.manifest.v1+json, "
    "application/vnd.docker.distribution.manifest.list.v2+json, "
    "application/vnd.docker.distribution.manifest.v2+json"
)
_HOST = re2.compile(r"(\w+)://((?:[\w-]{1,63}\.)*[\w-]{1,63})(?::\d+)?/")
_DIGEST = re2.compile(r"sha256:[0-9a-f]{64}")
_SECONDS = 30
_PIECE_BYTES, _MOST_PIECES = 4096, 1024  # the largest manifest that registries take


class NotPublic(OSError):
    pass


def public_reference(name: str) -> str:
    """The image's full name with its digest, which no image of the operator's own answers to."""
    tagged, _, pinned = name.partition("@")
    repository, tag = parse_repository_tag(tagged)
    registry, path = resolve_repository_name(repository)
    host, version = registry, pinned or tag or "latest"
    if registry == INDEX_NAME:
        host, path = _DOCKER_HUB, path if "/" in path else f"library/{path}"
    url = f"{_SCHEME}://{host}/v2/{path}/manifests/{version}"
    headers = {"Accept": _MANIFESTS}
    answer = _ask("HEAD", url, headers)  # Docker Hub counts only a GET towards its limit
    if answer.status_code == 401 and (token := _token(answer, path)):
        headers["Authorization"] = f"Bearer {token}"
        answer = _ask("HEAD", url, headers)
    if answer.status_code != 200:
        raise NotPublic(f"without a login, its registry answers {answer.status_code}")
    digest = pinned or answer.headers.get("Docker-Content-Digest", "")
    if not _DIGEST.fullmatch(digest):
        digest = f"sha256:{sha256(_body(_ask('GET', url, headers))).hexdigest()}"
    return f"{registry}/{path}@{digest}"


def _token(refusal: requests.Response, path: str) -> str | None:
    """Most registries want one even from a stranger."""
    kind, _, details = refusal.headers.get("WWW-Authenticate", "").partition(" ")
    if kind.lower() != "bearer":
        return None
    try:
        challenge = parse_keqv_list(parse_http_list(details))
        wanted = {"service": challenge.get("service"), "scope": f"repository:{path}:pull"}
        granted = json.loads(_body(_ask("GET", challenge["realm"], {}, wanted)))
        return str(granted.get("token") or granted["access_token"])
    except (ValueError, LookupError, AttributeError):
        return None


def _body(answer: requests.Response) -> bytes:
    with answer:
        return b"".join(islice(answer.iter_content(_PIECE_BYTES), _MOST_PIECES))


def _ask(
    method: str, url: str, headers: dict[str, str], query: dict[str, str | None] | None = None
) -> requests.Response:
    # Over TLS, a name that turns to a private address after this look gets no request through.
    if not ((match := _HOST.match(url)) and match[1] == _SCHEME and _is_public(match[2])):
        raise NotPublic("its registry has no public address")
    return requests.request(
        method,
        url,
        headers=headers,
        params=query,
        auth=lambda request: request,  # or it would look for a login in ~/.netrc
        allow_redirects=False,
        stream=method == "GET",
        timeout=_SECONDS,
    )


def _is_public(host: str) -> bool:
    return all(ip_address(address[0]).is_global for *_, address in socket.getaddrinfo(host, None))
