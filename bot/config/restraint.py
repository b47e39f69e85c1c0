"""What a broken config file still gets: whatever in it asks the bot to do less."""

from collections.abc import Iterator

import re2

from bot.config import Config
from classifiers.reading.decoding import decode

_COMMENT = re2.compile(r"(?m)(?:^|\s)#.*")
_QUOTES = str.maketrans("", "", "\"'\ufeff")
_MODE = re2.compile(r"(?im)(?:^|[{,])\s*mode\s*[:=]\s*(\w+)")
_DRY_RUN = re2.compile(r"(?im)[:=]\s*dry[-_ ]?run\s*(?:[,}]|$)")  # under any key
_TURNED_OFF = re2.compile(
    r"(?i)\b(adviser|enabled|labels|log_request|digest)\s*[:=]\s*(?:false|no|off)\b"
)
_SWITCHED = ("labels", "log_request", "digest")


def restrained(config: Config, broken: bytes) -> Config:
    """The file is read as text, since it may be no YAML. A mode that is unknown means silence."""
    text = _COMMENT.sub("", (decode(broken) or "").translate(_QUOTES))
    modes = {config.mode, *map(str.lower, _MODE.findall(text))}
    if modes - {"comment", "label"} or _DRY_RUN.search(text):
        config = config.model_copy(update={"mode": "dry-run"})
    elif "label" in modes:
        config = config.model_copy(update={"mode": "label"})
    turned_off = set(_turned_off(text))
    if "adviser" in turned_off:
        config = config.model_copy(update={"adviser": False})
    for key in turned_off.intersection(_SWITCHED):
        section = getattr(config, key).model_copy(update={"enabled": False})
        config = config.model_copy(update={key: section})
    return config


def _turned_off(text: str) -> Iterator[str]:
    """A switch under a key that is unknown is taken for the digest's."""
    section = ""
    for line in text.lower().split("\n"):
        if line[:1].strip():
            section = line.partition(":")[0].strip()
        for key in _TURNED_OFF.findall(line):
            if key != "enabled":
                yield key
            else:
                yield section if section in (*_SWITCHED, "builtin_rules") else "digest"
