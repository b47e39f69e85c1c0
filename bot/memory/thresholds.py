"""How sure the model must be on one tracker."""

from bot.records.tracker import Issue
from bot.store.database import Store
from classifiers import DEFAULT_THRESHOLD


def threshold_from_history(store: Store, repo_id: int, issue: Issue) -> float:
    return DEFAULT_THRESHOLD
