"""What a broken config file still gets: whatever in it asks the bot to do less."""

import re2

from bot.config import Config

_COMMENT = re2.compile(r"(?m)(?:^|\s)#.*")
_QUOTES = str.maketrans("", "", "\"'\0\ufeff")  # and what is left of UTF-16
_MODE = re2.compile(r"(?im)(?:^|[{,])\s*mode\s*[:=]\s*(\w+)")
_DRY_RUN = re2.compile(r"(?im)[:=]\s*dry[-_ ]?run\s*(?:[,}]|$)")  # under any key
_TURNED_OFF = re2.compile(r"(?i)\b(adviser|enabled)\s*[:=]\s*(?:false|no|off)\b")


def restrained(config: Config, broken: bytes) -> Config:
    """The file is read as text, since it may be no YAML. A mode that is unknown means silence."""
    text = _COMMENT.sub("", broken.decode(errors="ignore").translate(_QUOTES))
    modes = {config.mode, *map(str.lower, _MODE.findall(text))}
    if modes - {"comment", "label"} or _DRY_RUN.search(text):
        config = config.model_copy(update={"mode": "dry-run"})
    elif "label" in modes:
        config = config.model_copy(update={"mode": "label"})
    turned_off = set(map(str.lower, _TURNED_OFF.findall(text)))
    if "adviser" in turned_off:
        config = config.model_copy(update={"adviser": False})
    if "enabled" in turned_off:
        digest = config.digest.model_copy(update={"enabled": False})
        config = config.model_copy(update={"digest": digest})
    return config
