"""Keeps what is worked out from the package's own files, so that a start needn't do it again.

The results lie inside the package, where only those can write who could change its code. A build
puts them there (setup.py). One that is missing or out of date is made anew, and kept if possible.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

FOLDER = Path(__file__).with_name("__derived__")


def derived(name: str, sources: Iterable[Path], make: Callable[[], Any]) -> Any:
    """What `make` returns, as JSON gives it back. `sources` are its inputs, and its code."""
    digest = hashlib.sha256()
    for source in sources:
        digest.update(hashlib.sha256(source.read_bytes()).digest())
    heading = f"{digest.hexdigest()}\n".encode()
    path = FOLDER / name
    with suppress(OSError, ValueError), path.open("rb") as file:
        if file.readline() == heading:
            return json.load(file)
    content = json.dumps(make()).encode()
    with suppress(OSError):
        _write(path, heading + content)
    return json.loads(content)


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, since another process may be reading it."""
    path.parent.mkdir(exist_ok=True)
    unfinished = path.with_name(uuid4().hex)
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
