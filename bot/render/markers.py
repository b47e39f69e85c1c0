"""The hidden first line by which buildmedic knows its own comments and issues.

    <!-- buildmedic:1 KEY CHECKSUM -->

The key says what the text is for, so that a job which runs twice posts once. The checksum
shows whether a person has edited the text since. Only the first line counts, and only in what
the App itself wrote.
"""

from hashlib import sha256

from bot.render.escaping import shorten

TRIAGE = "triage"
ASIDE = "aside-"  # begins the key of an answer to a bystander
MAX_CHARACTERS = 60_000  # GitHub refuses 65,536
_START = "<!-- buildmedic:1 "


def start(key: str) -> str:
    return f"{_START}{key} "


def marked(key: str, text: str) -> str:
    text = shorten(text.strip(), MAX_CHARACTERS)
    return f"{start(key)}{_checksum(text)} -->\n{text}"


def key_of(body: str) -> str | None:
    return body.removeprefix(_START).split(" ", 1)[0] if body.startswith(_START) else None


def was_edited(body: str) -> bool:
    marker, _, text = body.partition("\n")
    return _checksum(text) not in marker


def carried_over(body: str, edited: str) -> str:
    """The bot's own edit of a body. What a person had edited still shows as edited."""
    key = key_of(body)
    if edited == body or key is None or was_edited(body):
        return edited
    return marked(key, edited.partition("\n")[2])


def _checksum(text: str) -> str:
    # GitHub's editor changes line ends, and that alone is no edit.
    return sha256(" ".join(text.split()).encode()).hexdigest()[:12]
