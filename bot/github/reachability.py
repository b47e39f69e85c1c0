"""Whether GitHub's webhooks would arrive at an address, as far as this machine can tell."""

import hmac
import secrets
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx

from bot.errors import BuildmedicError
from bot.settings import Settings

PATIENCE_SECONDS = 5
PROOF_HEADER = "X-Buildmedic-Proof"
_PING = b'{"zen": "Sent by buildmedic, to test this address."}'


class NoAnswer(BuildmedicError):
    pass


def is_out_of_reach(url: str, settings: Settings) -> bool:
    """Whether the address is local to a machine or a network that GitHub is not on."""
    host, github = urlsplit(url).hostname or "", urlsplit(settings.web_url).hostname or ""
    if _is_this_machine(host):
        return not _is_this_machine(github)
    is_hosted = github == "github.com" or github.endswith(".ghe.com")
    return is_hosted and _is_private(host)


def ping(webhook_url: str, secret: str) -> int:
    """Deliver a ping the way that GitHub does, and return the status of the answer."""
    headers = {
        "Content-Type": "application/json",
        "X-GitHub-Event": "ping",
        "X-Hub-Signature-256": f"sha256={_signed(secret, _PING)}",
    }
    return _ask("POST", webhook_url, headers, _PING).status_code


def status_of(url: str) -> int:
    return _ask("GET", url, {}, b"").status_code


def doubt_about(webhook_url: str, secret: str) -> str | None:
    """Say why the URL isn't that of the service which holds `secret`, or None if it proves to be.

    Any site can answer 200, so the service must sign a number that was never used before.
    """
    nonce = secrets.token_hex(16)
    challenge = f"{nonce}.{_signed(secret, f'challenge {nonce}'.encode())}"
    try:
        response = _ask("GET", f"{webhook_url}?challenge={challenge}", {}, b"")
    except NoAnswer as error:
        return f"Nothing answers there ({error})."
    if response.headers.get(PROOF_HEADER) == proof_for(challenge, secret):
        return None
    if PROOF_HEADER in response.headers:
        return "Another buildmedic service answers there."
    if response.has_redirect_location:
        target = response.headers["location"].partition("?")[0][:200]
        return f"It redirects to {target}, and GitHub follows no redirect."
    return f"Something else answers there, with status {response.status_code}."


def proof_for(challenge: str, secret: str) -> str | None:
    """Answer only who knows the secret too: a stranger could test guesses against a signature."""
    nonce, _, signature = challenge.encode().partition(b".")
    if not hmac.compare_digest(signature, _signed(secret, b"challenge " + nonce).encode()):
        return None
    return _signed(secret, b"proof " + nonce)


def _signed(secret: str, message: bytes) -> str:
    return hmac.new(secret.encode(), message, sha256).hexdigest()


def _ask(method: str, url: str, headers: dict[str, str], body: bytes) -> httpx.Response:
    """The answer's body is never read."""
    try:
        with httpx.stream(
            method, url, headers=headers, content=body, timeout=PATIENCE_SECONDS
        ) as response:
            return response
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise NoAnswer(str(error) or type(error).__name__) from error


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_private(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".internal", ".home.arpa"))
