"""The log of a long-running process: JSON lines, or plain ones in a terminal. Never a secret."""

import json
import logging
import sys
from datetime import UTC, datetime

from bot.cli.console import printable
from bot.settings import Settings
from classifiers.reading.redaction import redact


class Formatter(logging.Formatter):
    def __init__(self, secrets: list[str], as_json: bool) -> None:
        super().__init__()
        self._secrets, self._as_json = secrets, as_json

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC)
        message = self._clean(record.getMessage())
        error = self._clean(self.formatException(record.exc_info)) if record.exc_info else None
        if not self._as_json:
            line = f"{moment.astimezone():%H:%M:%S} {record.levelname.lower():7} {message}"
            return printable(f"{line}\n{error}" if error else line)
        entry = {
            "time": moment.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
            **{
                name: self._clean(value) if isinstance(value, str) else value
                for name, value in getattr(record, "fields", {}).items()
            },
            "error": error,
        }
        return json.dumps({name: value for name, value in entry.items() if value is not None})

    def _clean(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[redacted]")
        return redact(text)


def start_logging(settings: Settings) -> None:
    """Libraries have their say only from warnings up: below that they quote requests."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings.secrets(), as_json=not sys.stderr.isatty()))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(settings.log_level.upper())
    for name in ("dbos", "github"):  # each prints by itself, unless it has a handler
        library = logging.getLogger(name)
        library.handlers, library.propagate = [handler], False
        library.setLevel(logging.WARNING)
