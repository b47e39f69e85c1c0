"""The only way by which a stranger's text enters our own advice: as a validated name."""

from collections.abc import Mapping

import re2

from classifiers.reading.redaction import redact
from classifiers.rules.placeholders import is_version_group

MAX_LENGTH = 100

# Nothing here can end a code span, or do anything in a shell command that a reader pastes.
_NAME = re2.compile(r"[\w.+:/@=,~-]*\w[\w.+:/@=,~-]*")
_BOUND = r"(?:[<>!~=]=?|\^|~>) ?v?\d[\w.*+-]*"
_RANGE = re2.compile(rf"{_BOUND}(?:(?:, ?| | \|\| ){_BOUND})*")
_VERSION = re2.compile(r"[vr]?\d+(?:\.(?:\d+|x))*(?:[.+_-]?[a-z]{1,8}\.?\d*)?")
_SYMBOL = re2.compile(
    r"(?:[\w ]+ (?:for|to) )?(?:[\w:]+[*&]* )*([\w:~]+)(?:\[abi:\w+\])?(?:[(<].*)?"
)


def valid_name(text: str) -> str | None:
    name = text.strip().replace("\\\\", "/").replace("\\", "/")
    if len(name) > MAX_LENGTH or "://" in name:  # an address in our advice would be our advice
        return None
    if _RANGE.fullmatch(name):
        return name
    return name if _NAME.fullmatch(name := redact(name)) else None


def valid_version(text: str) -> str | None:
    version = text.strip().rstrip(".")
    return version if len(version) <= 30 and _VERSION.fullmatch(version) else None


def valid_groups(groups: Mapping[str, str]) -> dict[str, str]:
    """The groups of a rule's match that may be shown."""
    checked = {group: _valid(group, text) for group, text in groups.items()}
    return {group: name for group, name in checked.items() if name}


def _valid(group: str, text: str) -> str | None:
    if is_version_group(group):
        return valid_version(text)
    symbol = _SYMBOL.fullmatch(text) if group == "symbol" or "::" in text else None
    return valid_name(symbol[1] if symbol else text)
