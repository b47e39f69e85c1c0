"""Makes a large import cheaper."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any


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


def without_plugins() -> None:
    """pydantic would read every installed package's metadata to find some, and we use none."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


@contextmanager
def compiling_on_demand() -> Iterator[None]:
    """Modules compile hundreds of patterns as they are imported, and one report needs few."""
    import re2

    at_once = re2.compile
    re2.compile = partial(_Deferred, at_once)
    try:
        yield
    finally:
        re2.compile = at_once


class _Deferred:
    """Stands for a compiled pattern, and takes on each of its methods at the first use."""

    def __init__(self, compile: Callable[..., Any], pattern: str, options: Any = None) -> None:
        self.pattern = pattern
        self._compiled = cache(lambda: compile(pattern, options))

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._compiled(), name)
        setattr(self, name, value)
        return value
