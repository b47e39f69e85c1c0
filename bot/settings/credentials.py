"""Writes the file of credentials that `Settings.load` reads."""

import json
import os
import tempfile
from pathlib import Path

from bot.settings import CREDENTIALS_FILE, PREFIX


def save_credentials(home: Path, values: dict[str, str]) -> None:
    """Set these settings in the file, and keep its other lines. Only the owner can read it."""
    path = home / CREDENTIALS_FILE
    variables = {PREFIX + name.upper(): value for name, value in values.items()}
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    lines = [line for line in lines if line.partition("=")[0].strip() not in variables]
    lines += [f"{name}={json.dumps(value)}" for name, value in variables.items()]
    write_privately(path, "\n".join(lines) + "\n")


def write_privately(path: Path, text: str) -> None:
    # A temporary file has mode 600 from the start, and a crash leaves no half of the real one.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
