"""Our own words about an error: Markdown that is safe to post."""

from dataclasses import dataclass

from classifiers.diagnosis import Fix


@dataclass(frozen=True)
class Wording:
    title: str = ""
    explanation: str = ""
    fixes: tuple[Fix, ...] = ()
    check: str | None = None
    changes_toolchain: bool = False  # so that the build's cache has to be cleared
