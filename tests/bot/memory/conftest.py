from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from bot.memory.remembering import remember
from bot.records.tracker import Issue, Repo, timestamp
from bot.store import repos
from bot.store.schema import open_store
from classifiers.diagnosis import Diagnosis

REPO = Repo(1, "acme/widget")


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path / "store.db") as store:
        repos.save(store, REPO)
        yield store


@pytest.fixture
def opened(store):
    """Remembers an issue, each a day after the one before."""
    numbers = count(1)

    def opened(title, body="", diagnosis=None, repo_id=REPO.id, comments=None, **fields):
        number = next(numbers)
        at = timestamp(datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number))
        issue = Issue(number, title, body, **{"author": "rae", "created_at": at, **fields})
        remember(store, repo_id, issue, diagnosis or Diagnosis(False), comments)
        return issue

    return opened
