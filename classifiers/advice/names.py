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
_KNOWN_BY_NAME = ("header", "library")
_BINARY = re2.compile(r"(?i).+\.(?:a|o|obj|lib|so[.\d]*|dylib|dll|pyd|node|exe|whl)")


class _Unshown(str):
    """A redacted path: a rule's condition may test it, but to a placeholder it is no value."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def valid_name(text: str) -> str | None:
    name = text.strip().replace("\\\\", "/").replace("\\", "/")
    if len(name) > MAX_LENGTH or "://" in name:  # an address in our advice would be our advice
        return None
    if _RANGE.fullmatch(name):
        return name
    # Redacted, a path under a home folder names nothing on the reader's machine.
    return name if _NAME.fullmatch(name) and redact(name) == name else None


def valid_version(text: str) -> str | None:
    version = text.strip().rstrip(".")
    return version if len(version) <= 30 and _VERSION.fullmatch(version) else None


def valid_groups(groups: Mapping[str, str]) -> dict[str, str]:
    """The groups of a rule's match that may be shown, or at least tested."""
    checked = {group: _valid(group, text) for group, text in groups.items()}
    return {group: name for group, name in checked.items() if name is not None}


def _valid(group: str, text: str) -> str | None:
    if is_version_group(group):
        return valid_version(text)
    symbol = _SYMBOL.fullmatch(text) if group == "symbol" or "::" in text else None
    return valid_name(symbol[1] if symbol else text) or _of_private_path(group, text)


def _of_private_path(group: str, text: str) -> str | None:
    """The base name, where advice only has to tell which thing is meant."""
    path = text.strip().replace("\\\\", "/").replace("\\", "/")
    if (redacted := redact(path)) == path:
        return None
    name = path.rpartition("/")[2]
    if group in _KNOWN_BY_NAME or (group == "file" and _BINARY.fullmatch(name)):
        return valid_name(name)
    return _Unshown(redacted) if valid_name(redacted) else None
