"""Shows that a look-up's time and a backfill's memory don't grow with the history.

    python -m benchmarks.history [--sizes 1500 15000] [--backfills 400 4000]

The issues are made up: Zipf-distributed words, as long as a real tracker's, and a third of them
with an error. Times are CPU times. It exits with 1 when a figure misses its target.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles

import numpy as np

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.memory.pulls import remember_pull
from bot.memory.remembering import remember
from bot.records.history import Pull
from bot.records.tracker import Issue, Repo, timestamp
from bot.settings import Settings
from bot.store.schema import open_store
from classifiers.diagnosis import Diagnosis, Finding
from tests.service import clean_environment
from tests.standin import StandIn

REPO = Repo(1, "acme/widget")
START = datetime(2005, 1, 1, tzinfo=UTC)
LOOK_UPS = 100
OPEN_PULLS = 500
LOOK_UP_LIMIT = 0.2  # seconds
MOST_GROWTH_IN_TIME, MOST_GROWTH_IN_MEMORY = 3, 1.2  # from one size to the next

# A child's `ru_maxrss` starts at its parent's size, so it reads its own peak.
BACKFILL = """
import atexit, pathlib, bot.cli
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1]))
bot.cli.main()
"""


def made_up_issues() -> Iterator[tuple[Issue, Diagnosis]]:
    chance = np.random.default_rng(0)

    def words(amount: int) -> str:
        return " ".join(f"w{rank % 200_000:x}" for rank in chance.zipf(1.2, amount))

    for number in count(1):
        body, diagnosis = words(int(chance.lognormal(5, 0.8))), Diagnosis(is_build_issue=False)
        if number % 3 == 0:
            header = f"{words(1)}.h"
            error = f"src/{words(1)}.c:1:2: fatal error: {header}: No such file or directory"
            body += f"\n```\n{error}\n```"
            cause = Finding(3, error, "missing-dependency", header, subjects=(header,))
            diagnosis = Diagnosis(is_build_issue=True, findings=(cause,))
        opened = timestamp(START + timedelta(hours=number))
        yield Issue(number, words(8), body, "rae", opened, opened), diagnosis


def look_up_times(sizes: list[int]) -> list[float]:
    """The 95th percentile of a whole answer from memory, at each size."""
    supply, held, slow = made_up_issues(), 0, []
    with tempfile.TemporaryDirectory() as home, open_store(Path(home, "store.db")) as store:
        for issue, _ in islice(supply, OPEN_PULLS):
            pull = Pull(issue.number, f"Fix {issue.title}", issue.body, "max", issue.created_at)
            remember_pull(store, REPO, pull)
        for size in sizes:
            started = time.process_time()
            with store.transaction():
                for issue, diagnosis in islice(supply, size - held):
                    remember(store, REPO.id, issue, diagnosis)
            adding, held = (time.process_time() - started) / (size - held), size
            times = []
            for issue, _ in islice((each for each in supply if each[1].cause), LOOK_UPS):
                started = time.process_time()
                compose(Sources(Settings(), repo=REPO, store=store), issue)
                times.append(time.process_time() - started)
            slow.append(quantiles(times, n=20)[-1])
            print(
                f"{size:>7,} issues: look-up median {median(times) * 1000:.0f} ms, "
                f"95th percentile {slow[-1] * 1000:.0f} ms; adding one {adding * 1000:.1f} ms; "
                f"{Path(home, 'store.db').stat().st_size / 1e6:,.0f} MB",
                flush=True,
            )
    return slow


def backfill_memory(size: int) -> float:
    """The peak of `buildmedic backfill`, in MB, against the stand-in for GitHub."""
    with StandIn(check=False) as github, tempfile.TemporaryDirectory() as home:
        repo = github.create_repo(REPO.name, files={"README.md": "# Widget"})
        with github.quietly():
            for issue, _ in islice(made_up_issues(), size):
                opened = repo.open_issue("rae", issue.title, issue.body, at=issue.created_at)
                opened.comment("max", issue.body, at=issue.created_at)
        environment = clean_environment() | github.environment() | {"BUILDMEDIC_HOME": home}
        command = [sys.executable, "-c", BACKFILL, "backfill", REPO.name, "--json"]
        printed = subprocess.check_output(command, env=environment, text=True).splitlines()
        totals, peak = json.loads(printed[0]), int(printed[1].split()[0]) / 1000
        print(
            f"backfill of {totals['issues']:,} issues and {totals['comments']:,} comments: "
            f"{len(github.requests)} requests, peak {peak:.0f} MB",
            flush=True,
        )
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--sizes", type=int, nargs="+", default=[1500, 15_000])
    parser.add_argument("--backfills", type=int, nargs="+", default=[400, 4000])
    arguments = parser.parse_args()
    times = np.array(look_up_times(sorted(set(arguments.sizes))))
    peaks = np.array([backfill_memory(size) for size in sorted(arguments.backfills)])
    missed = (
        times.max() > LOOK_UP_LIMIT
        or any(times[1:] > times[:-1] * MOST_GROWTH_IN_TIME)
        or any(peaks[1:] > peaks[:-1] * MOST_GROWTH_IN_MEMORY)
    )
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
