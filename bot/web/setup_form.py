"""What the set-up page asks, and how it reads an organization's name."""

from urllib.parse import urlsplit

import re2
from pydantic import BaseModel

from bot.settings import Settings
from bot.web.setup_address import Mistake, refuse_strays, split_scheme, unwrapped

_LONGEST_LOGIN = 39
_URL = re2.compile(r"(?i)(?:(?:ssh://)?git@)?(?:www\.)?([^/]*[.:][^/]*)(?:/(.*))?")
_GITHUBS_OWN_PAGES = {"apps", "enterprises", "login", "marketplace", "settings", "users"}


class Answers(BaseModel):
    """As they were typed."""

    public_url: str = ""
    organization: str = ""  # empty for a personal account
    public: bool = False


def login_in(typed: str, settings: Settings) -> str:
    """Find the organization in its name, a repository's name, or the URL of a page of either."""
    if not (text := unwrapped(typed)):
        return ""
    path = _without_github(text.partition("#")[0].partition("?")[0], settings)
    parts = [part.strip() for part in path.split("/") if part.strip()]
    if parts and parts[0].lower() in ("orgs", "organizations"):
        del parts[0]
    login = parts[0].lstrip("@ ") if parts else ""
    if not login or login.lower() in _GITHUBS_OWN_PAGES:
        raise Mistake("That names no organization. For a personal account, leave it empty.")
    try:
        _check(login)
    except Mistake as mistake:
        raise Mistake(f"{mistake} Write it as it stands in the organization's URL.") from None
    return login


def _without_github(text: str, settings: Settings) -> str:
    if text.startswith("git@"):
        text = text.replace(":", "/", 1)
    if not (url := _URL.fullmatch(split_scheme(text)[1])):
        return text
    host, path = url.groups()
    if host.lower() in ("github.com", urlsplit(settings.web_url).netloc):
        return str(path or "")
    if host != text:
        raise Mistake(f"{host} isn't GitHub. Give the organization's name, or its page on GitHub.")
    return text


def _check(login: str) -> None:
    refuse_strays("The name", login, "A-Za-z0-9-")
    if login != login.strip("-"):
        raise Mistake("The name can't start or end with a hyphen.")
    if "--" in login:
        raise Mistake("The name can't have two hyphens in a row.")
    if len(login) > _LONGEST_LOGIN:
        raise Mistake(f"The name can't be longer than {_LONGEST_LOGIN} characters.")
