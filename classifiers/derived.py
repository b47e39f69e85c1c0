"""Keeps what is worked out from the package's own files, so that a start needn't do it again.

The results lie inside the package, where only those can write who could change its code. A build
puts them there (setup.py). One that is missing or out of date is made anew, and kept if possible.
"""

import hashlib
import json
import mmap
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("__derived__")


def derived(name: str, sources: Iterable[Path], make: Callable[[], Any]) -> Any:
    """What `make` returns, as JSON gives it back. `sources` are its inputs, and its code."""
    return json.loads(bytes(derived_bytes(name, sources, lambda: json.dumps(make()).encode())))


def derived_bytes(name: str, sources: Iterable[Path], make: Callable[[], bytes]) -> memoryview:
    """Mapped into memory, so that only the parts that are used get read."""
    digest = hashlib.sha256()
    for source in sources:
        digest.update(hashlib.sha256(source.read_bytes()).digest())
    seal = digest.digest()  # it comes last, so a file that was cut short has none
    with suppress(OSError, ValueError), (FOLDER / name).open("rb") as file:
        stored = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        if stored[-len(seal) :] == seal:
            return stored[: -len(seal)]
    content = make()
    with suppress(OSError):
        _write(FOLDER / name, content + seal)
    return memoryview(content)


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, since another process may be reading it."""
    path.parent.mkdir(mode=0o755, exist_ok=True)
    unfinished = path.with_name(os.urandom(8).hex())
    try:
        unfinished.touch(mode=0o644)
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
