"""The fault drill of benchmarks/drill, small. A restore and a wipe each begin with a crash."""

from benchmarks.drill import upheavals
from benchmarks.drill.running import run
from benchmarks.drill.stories import STORIES
from tests.postgres import Postgres, needs_postgres


def check(result):
    assert result["wrong"] == []
    assert len(result["stories"]) == len(STORIES)
    assert all(result[it.__name__.replace("_", " ")] for it in upheavals.SMALL)
    assert result["deliveries that failed"] and result["acts that replicas showed late"]
    assert result["writes in public"] and result["writes in private"]


def test_on_sqlite(tmp_path):
    check(run(tmp_path, events=40, rounds=[upheavals.removals, upheavals.restores]))


@needs_postgres
def test_on_postgresql(tmp_path):
    with Postgres() as postgres:
        check(run(tmp_path, 30, rounds=[upheavals.wiped_disks], jobs_url=postgres.url, seed=1))
