"""How a config builds on the one that it extends."""

from dataclasses import dataclass
from typing import Any, Self, TypeVar

import re2
from pydantic import BaseModel

Section = TypeVar("Section", bound=BaseModel)

_REFERENCE = re2.compile(
    r"(?:([\w-]{1,39})/)?([\w.-]{1,100})(?::((?:[\w.-]{1,100}/){0,9}[\w.-]{1,100}\.ya?ml))?"
)
# All that can't put a word of the file into a comment or a label.
_WORDLESS: dict[str, Any] = {
    **dict.fromkeys(("mode", "threshold", "ignore", "adviser", "digest"), True),
    **dict.fromkeys(("announce_fixes", "share_lessons"), True),
    "labels": {"enabled"},
    "log_request": {"enabled"},
    "builtin_rules": {"__all__": {"enabled"}},
    "repro": {"auto", "daily_budget", "minutes", "network", "log_url"},
}


@dataclass(frozen=True)
class Reference:
    """What `_extends` says. Without a path it means the repository's own config."""

    owner: str | None
    repo: str
    path: str | None

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _REFERENCE.fullmatch(text)
        if not found or {".", ".."} & {found[2], *(found[3] or "").split("/")}:
            raise ValueError("write a repository's name, such as 'configs' or 'configs:medic.yml'")
        return cls(*found.groups())


def merged(base: Section, own: Section) -> Section:
    """Sections merge key by key, and lists are joined. An entry with a name replaces its like."""
    given = {
        key: _merged_value(getattr(base, key), getattr(own, key)) for key in own.model_fields_set
    }
    return base.model_copy(update=given)


def _merged_value(base: Any, own: Any) -> Any:
    if isinstance(own, BaseModel):
        return merged(base, own)
    if isinstance(own, dict):
        return base | own
    if isinstance(own, tuple):
        taken = set(map(_name_of, own))
        return own + tuple(entry for entry in base if _name_of(entry) not in taken)
    return own


def _name_of(entry: Any) -> Any:
    return getattr(entry, "id", entry)


def wordless(config: Section) -> Section:
    """What a public repository takes from a private base."""
    return config.model_validate(config.model_dump(include=_WORDLESS, exclude_unset=True))
