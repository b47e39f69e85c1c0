"""The digest's work is counted in SQLite's steps, which no busy machine changes."""

import pytest

from benchmarks.digest import WEEK, tracker
from bot.tasks.digest.gathering import gather


def steps_for(size, errors):
    steps = []
    with tracker(size, errors) as context:
        context.store.db.conn.set_progress_handler(lambda: steps.append(1), 10)
        assert gather(context, WEEK).reports == size
    return len(steps)


@pytest.mark.parametrize(("few", "many"), [(1, 1), (20, 200)], ids=["alike", "varied"])
def test_ten_times_the_issues_take_ten_times_the_work(few, many):
    assert steps_for(600, many) < 11 * steps_for(60, few)
