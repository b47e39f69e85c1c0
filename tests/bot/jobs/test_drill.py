"""The fault drill of benchmarks/drill, small. A restore and a wipe each begin with a crash."""

from functools import wraps

from benchmarks.drill import upheavals
from benchmarks.drill.running import run
from benchmarks.drill.stories import STORIES
from tests.postgres import Postgres, needs_postgres


def between_jobs(upheaval):
    """Only the benchmark loses the store in the middle of a job, which timing decides."""

    @wraps(upheaval)
    def begin(drill):
        drill.catch_up()
        return upheaval(drill)

    return begin


def check(result):
    assert result["wrong"] == []
    assert len(result["stories"]) == len(STORIES)
    assert all(result[it.__name__.replace("_", " ")] for it in upheavals.SMALL)
    assert result["deliveries that failed"] and result["acts that replicas showed late"]
    assert result["writes in public"] and result["writes in private"]


def test_on_sqlite(tmp_path):
    check(run(tmp_path, events=40, rounds=[upheavals.removals, between_jobs(upheavals.restores)]))


@needs_postgres
def test_on_postgresql(tmp_path):
    with Postgres() as postgres:
        rounds = [between_jobs(upheavals.wiped_disks)]
        check(run(tmp_path, 30, rounds=rounds, jobs_url=postgres.url, seed=1))
