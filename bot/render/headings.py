"""Names a failure in a list of them: by what it is about, where the error says."""

from pathlib import PurePosixPath

import re2

from bot.render.comment import KIND_TITLES
from bot.render.escaping import code, plain
from classifiers.diagnosis import Finding, Kind
from classifiers.rules.tables import packages

_NAMED = re2.compile(r"[`'\"‘]([A-Za-z_][\w:.+-]{2,59})['\"’(]|(?:^|\s)(lib[a-z][\w+-]+)(?:\s|$)")


def subject_of(cause: Finding) -> str | None:
    """The header, library, symbol or flag, or else the failing file. It is a reporter's word."""
    if cause.subjects:
        subject = cause.subjects[0]
        return _file_name(subject) if subject.startswith(("/", "../")) else subject
    names = (in_quotes or bare for in_quotes, bare in _NAMED.findall(cause.text))
    if named := next((it for it in names if not it.startswith("librar")), None):
        return str(named)
    name = _file_name(cause.locations[0].path) if cause.locations else ""
    return name if name and name in cause.text else None


def heading(cause: Finding, kind: Kind | None = None) -> str:
    if not (subject := subject_of(cause)):
        return f"**{_title(cause, kind)}**"
    library = _library(cause)
    is_news = library and library.lower() != subject.lower()
    return quoted(subject) + (f" ({plain(library or '')})" if is_news else "")


def heading_without_a_quote(cause: Finding, kind: Kind | None = None) -> str:
    """For a post from which no quote could be taken back."""
    library = _library(cause)
    return f"**{plain(library) if library else _title(cause, kind)}**"


def quoted(subject: str) -> str:
    return f"**{code(subject, 60)}**"


def _title(cause: Finding, kind: Kind | None) -> str:
    return cause.title or KIND_TITLES[kind or cause.kind]


def _library(cause: Finding) -> str | None:
    """Our own name for what is missing: `libsodium` for `sodium.h` and for `-lsodium`."""
    is_missing = cause.subjects and cause.kind == "missing-dependency"
    provider = packages.find(cause.subjects[0]) if is_missing else None
    return provider.name if provider else None


def _file_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name
