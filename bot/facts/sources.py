"""What there is to look into. Each way in brings those that it has, and the rest stay empty."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import classifiers
from bot.config import Config
from bot.records.history import Remedy
from bot.records.tracker import Issue, Repo
from bot.settings import Settings, SettingsError
from classifiers.analysis import Analysis
from classifiers.diagnosis import Finding
from classifiers.model.weights import Model, ModelError, load_model

if TYPE_CHECKING:
    from bot.facts import Facts
    from bot.records.advice import Advice
    from bot.records.claims import Claim
    from bot.store.database import Store


class Files(Protocol):
    """The repository at one commit."""

    @property
    def commit(self) -> str: ...
    @property
    def ref(self) -> str: ...
    @property
    def paths(self) -> Sequence[str]: ...
    def read(self, path: str) -> str | None: ...


class Adviser(Protocol):
    def __call__(self, facts: "Facts", claims: Sequence["Claim"]) -> "Advice": ...


@dataclass(frozen=True)
class Sources:
    settings: Settings
    config: Config = field(default_factory=Config)
    repo: Repo | None = None  # None for a file that names none
    store: "Store | None" = None
    clone: Path | None = None
    # Without a clone: the files at a version's tag, or else on the default branch.
    files_on_github: Callable[[str | None], Files | None] | None = None
    # At most so many of the logs that a text links to: empty if deleted, None if unreadable.
    linked_logs: Callable[[str, int], Sequence[str | None]] | None = None
    is_public: bool = False  # only GitHub can say so: a file's `repo` is made up
    adviser: Adviser | None = None
    is_by_maintainer: Callable[[Issue], bool] = attrgetter("by_maintainer")
    # What another of the owner's repositories was taught about a failure with these keys.
    shared_fix: Callable[[Sequence[str]], tuple[Repo, Remedy] | None] | None = None

    @property
    def may_advise(self) -> bool:
        """A private repository's text goes out only if its own config says so."""
        if self.config.adviser is None:
            return not (self.repo and self.repo.private)
        return self.config.adviser

    @property
    def repo_url(self) -> str:
        return f"{self.settings.web_url}/{self.repo.name}" if self.repo and self.repo.name else ""

    def analyse(self, title: str, body: str, corrections: Sequence[str] = ()) -> Analysis:
        model = _own_model(self.settings.model) if self.settings.model else None
        return classifiers.analyse(
            title,
            body,
            rules=self.config.rules,
            model=model,
            corrections=corrections,
            rewordings=self.config.builtin_rules,
        )

    def threshold(self, issue: Issue, cause: Finding | None = None) -> float:
        """The config's, or else what the repository's earlier issues call for."""
        if self.config.threshold is not None:
            return self.config.threshold
        if self.store and self.repo:
            from bot.memory.thresholds import threshold_from_history  # a file needs no database

            return threshold_from_history(self.store, self.repo, issue, cause)
        return classifiers.DEFAULT_THRESHOLD


@cache
def _own_model(path: Path) -> Model:
    try:
        return load_model(path)
    except ModelError as error:
        raise SettingsError(f"BUILDMEDIC_MODEL: {error}") from None
