"""Shows that the digest's time grows in step with the open issues.

    python -m benchmarks.digest [--size 3000]

The issues are made up, and all of this week, which is the most work. On every tenth a maintainer
gave a command. Times are CPU times, the best of five. It exits with 1 when one misses its target.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.config import Config, DigestConfig
from bot.records.commands import Command
from bot.records.tracker import Issue, Repo, timestamp
from bot.render.digest import digest_body
from bot.settings import Settings
from bot.store import commands, issues
from bot.tasks.context import Context, Runtime
from bot.tasks.digest import weeks
from bot.tasks.digest.gathering import gather
from classifiers.diagnosis import Diagnosis, Finding

REPO = Repo(1, "acme/widget")
WEEK = weeks.last_due(DigestConfig(), datetime.now(UTC))
ROUNDS = 5
MOST_SECONDS = 2
MOST_GROWTH = 12  # for ten times as many


@contextmanager
def tracker(size: int, errors: int) -> Iterator[Context]:
    """A store with `size` open reports, which share so many different errors."""
    with tempfile.TemporaryDirectory() as home:
        runtime = Runtime(Settings(home=Path(home)))
        with runtime.store() as store, runtime.github.client() as client:
            with store.transaction():
                for number in range(1, size + 1):
                    at = timestamp(WEEK.end - timedelta(seconds=number))
                    error = f"undefined reference to `f{number % errors}'"
                    cause = Finding(1, error, "link-error", error)
                    issue = Issue(number, "Build fails", error, f"person{number}", at, at)
                    diagnosis = Diagnosis(True, "link-error", 0.9, (cause,))
                    issues.save(store, REPO.id, issue)
                    issues.save_diagnosis(store, REPO.id, number, diagnosis)
                    if number % 10 == 0:
                        command = Command(number, "kind", "mae", at, value="link-error")
                        commands.record(store, REPO.id, command.about(cause))
            context = Context(runtime, store, client, REPO)
            context.config = Config()  # there is no GitHub to read it from
            yield context


def seconds_for(context: Context) -> float:
    started = time.process_time()
    digest_body(gather(context, WEEK), context.repo_url)
    return time.process_time() - started


def meets_targets(name: str, size: int, errors_in_few: int, errors_in_many: int) -> bool:
    with tracker(size, errors_in_few) as few, tracker(10 * size, errors_in_many) as many:
        # In turns, so that a busy spell of the machine slows both.
        rounds = [(seconds_for(few), seconds_for(many)) for _ in range(ROUNDS)]
    short, long = map(min, zip(*rounds, strict=True))
    print(
        f"{name}: {size:,} issues in {short:.2f} s, {10 * size:,} in {long:.2f} s, "
        f"{long / short:.1f} times as long",
        flush=True,
    )
    return short < MOST_SECONDS and long <= short * MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--size", type=int, default=3000)
    size = parser.parse_args().size
    met = [
        meets_targets("one error", size, 1, 1),
        meets_targets("an error for every three", size, size // 3, 10 * size // 3),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
