"""Makes a large import cheaper."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting() -> Iterator[None]:
    """What is imported stays to the end, so the garbage collector needn't ever look through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
