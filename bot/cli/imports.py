"""Makes a large import cheaper."""

import gc
import os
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


def without_blas_threads() -> None:
    """NumPy's import starts a busy thread for each core, which only training has work for."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
