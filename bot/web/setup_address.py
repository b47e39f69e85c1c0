"""Reads the service's public address as people type it, and finds out whether it leads here."""

import unicodedata
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import urlsplit

import re2

from bot.errors import BuildmedicError
from bot.github.reachability import doubt_about, is_out_of_reach
from bot.github.registration import webhook_url
from bot.settings import Settings

_LONGEST = 500
_EXAMPLE = "Write an address such as https://medic.example.org."
_SPACES_AT_A_SIGN = re2.compile(r"\s*([:/.])\s*")
# With letters dropped, doubled or swapped, and with whatever is left of "://".
_SCHEMES = re2.compile(r"(?i)(?:(h*t+(?:p+s*|sp?))[:;/]+)+|:?/{2,}")
_OTHER_SCHEME = re2.compile(r"(?i)[a-z][a-z0-9+-]*://")
_HOST_AND_PORT = re2.compile(r"(\[.*\]|[^:]*)(?::(.*))?")
_OWN_ROUTE = re2.compile(r"(?i)(?:/(?:setup(?:/created)?|webhooks?|healthz|livez|metrics))+$")
_DEFAULT_PORTS = {"https": 443, "http": 80}


class Mistake(BuildmedicError):
    """What was typed has no one meaning. The message names the cause."""


@dataclass(frozen=True)
class Address:
    url: str
    doubt: str | None  # why it isn't this service's


def locate(typed: str, settings: Settings, secret: str) -> Address:
    """Take the reading that proves to be this service, or else the likeliest."""
    doubted = []
    for url in readings(typed, settings):
        if not (doubt := doubt_about(webhook_url(url), secret)):
            return Address(url, None)
        doubted.append(Address(url, doubt))
    return doubted[0]


def readings(typed: str, settings: Settings) -> list[str]:
    """List what may be meant, the likeliest first. All are on the host that was typed."""
    schemes, rest = split_scheme(unwrapped(typed))
    if other := _OTHER_SCHEME.match(rest):
        raise Mistake(f"GitHub sends only to https:// or http://, and not to {other[0]}.")
    authority, _, path = rest.partition("#")[0].partition("?")[0].partition("/")
    host, port = _host_and_port(authority)
    urls = [
        f"{scheme}://{host}{'' if port in (None, _DEFAULT_PORTS[scheme]) else f':{port}'}{prefix}"
        for prefix in _prefixes(path)
        for scheme in schemes
    ]
    if urlsplit(urls[0]).netloc == urlsplit(settings.web_url).netloc:
        raise Mistake(f"{host} is GitHub's own address. Give the one that leads to this service.")
    if is_out_of_reach(urls[0], settings):
        raise Mistake(
            f"GitHub can't reach {host}: that name means something only on your own machine or "
            "network. Give a tunnel's address."
        )
    return urls


def unwrapped(typed: str) -> str:
    """Drop what a paste brings along: quotes, a sentence's full stop, invisible characters."""
    if len(typed) > _LONGEST:
        raise Mistake(f"That is longer than {_LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", " ".join(typed.split()))
    visible = "".join(filter(str.isprintable, plain))
    return visible.lstrip(" \"'`‘“<(|").rstrip(" \"'`’”>)|.,;")


def refuse_strays(what: str, text: str, allowed: str) -> None:
    """`allowed` is the inside of a character class."""
    if stray := re2.search(f"[^{allowed}]", text):
        named = "a space" if stray[0] == " " else f"“{stray[0]}”"
        raise Mistake(f"{what} can't contain {named}.")


def split_scheme(text: str) -> tuple[tuple[str, ...], str]:
    """Plain HTTP is a reading only if it was typed, or no scheme was."""
    text = _SPACES_AT_A_SIGN.sub(r"\1", text.replace("\\", "/"))
    if found := _SCHEMES.match(text):
        rest = text[found.end() :]
        if scheme := found[1]:
            return ("https",) if "s" in scheme.lower() else ("http", "https"), rest
        return ("https", "http"), rest
    return ("https", "http"), text


def _host_and_port(authority: str) -> tuple[str, int | None]:
    if "@" in authority:
        raise Mistake("An address can't have a user name or password: leave out all up to the @.")
    host, port = _HOST_AND_PORT.fullmatch(authority).groups()
    if not host or host.lower() in _DEFAULT_PORTS:
        raise Mistake(f"The host's name is missing. {_EXAMPLE}")
    host = _host(host.lower().removesuffix("."))
    if port and not (port.isascii() and port.isdigit() and 0 < int(port) < 2**16):
        raise Mistake(f"The port must be a number from 1 to 65535, and “{port}” isn't.")
    return host, int(port) if port else None


def _host(name: str) -> str:
    try:
        if name.startswith("[") and "%" not in name:
            return f"[{IPv6Address(name[1:].removesuffix(']'))}]"
        if name.rpartition(".")[2].isdigit():
            return str(IPv4Address(name))
    except ValueError:
        raise Mistake(f"“{name}” is neither a name nor an IP address. {_EXAMPLE}") from None
    refuse_strays("A host's name", name, r"\pL\pM\pN_.-")
    if any(label != label.strip("-") for label in name.split(".")):
        raise Mistake(f"A part of “{name}” starts or ends with a hyphen.")
    try:
        return name.encode("idna").decode()
    except UnicodeError:
        raise Mistake(f"A part of “{name}”, between its dots, is empty or too long.") from None


def _prefixes(path: str) -> list[str]:
    """A path is one of the service's routes, a proxy's prefix, both, or a slip."""
    refuse_strays("An address's path", path, r"\w./~%+@:=-")
    whole = "".join(f"/{part}" for part in path.split("/") if part.strip("."))
    prefix = _OWN_ROUTE.sub("", whole)
    return list(dict.fromkeys((prefix, prefix.lower(), prefix.rpartition("/")[0], "")))
