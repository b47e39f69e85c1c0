"""Many named patterns, tried on a text in one pass."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import re2


class PatternSet:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        self.names = tuple(patterns)
        self._patterns = tuple(patterns.values())

    @cached_property
    def _set(self) -> Any:
        options = re2.Options()
        options.max_mem = 32 << 20
        compiled = re2.Set.SearchSet(options)
        for pattern in self._patterns:
            compiled.Add(pattern)
        compiled.Compile()
        return compiled

    def indexes_in(self, text: str) -> list[int]:
        return self._set.Match(text.encode(errors="replace")) or []

    def found_in(self, text: str) -> set[str]:
        return {self.names[index] for index in self.indexes_in(text)}
