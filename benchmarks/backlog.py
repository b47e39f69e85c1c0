"""Times the backlog of a tracker with thousands of open issues, once they are imported.

    python -m benchmarks.backlog [--size 5000]

The issues are made up. Each has a log and three replies, and a closed report shares its error.
Times are CPU times, from the store to the page as a terminal lays it out. A clone adds at most
`mends.SECONDS` and the reading of its messages. It exits with 1 when a run takes over the target.
"""

import argparse
import io
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from rich.console import Console

from bot.facts.sources import Sources
from bot.git import messages
from bot.memory.remembering import remember
from bot.records.tracker import Comment, Issue, Repo, timestamp
from bot.render.backlog import backlog_post, whole_list
from bot.render.terminal import markdown
from bot.settings import Settings
from bot.store.schema import open_store
from bot.tasks.backlog import mends
from bot.tasks.backlog.surveying import survey
from classifiers.diagnosis import Diagnosis, Finding

REPO = Repo(1, "acme/widget")
MOST_SECONDS = 60 - mends.SECONDS - messages.SECONDS
LOG = "\n".join(f"cc -O2 -c src/part{n}.c -o part{n}.o" for n in range(20))
REPLIES = (
    ("mae", "MEMBER", "Which compiler is that? Could you try #1, or the latest release?"),
    ("rae", "NONE", f"It is GCC 13. Here is the log again:\n```\n{LOG}\n```"),
    ("bo", "NONE", "Same here, on Fedora."),
)


@contextmanager
def tracker(size: int, errors: int, words: str = "Build fails") -> Iterator[Sources]:
    """A store with `size` open reports, which share so many different errors."""
    now = datetime.now(UTC)
    with tempfile.TemporaryDirectory() as home, open_store(Path(home, "store.db")) as store:
        with store.transaction():
            for number in range(1, size + errors + 1):
                at = timestamp(now - timedelta(minutes=size + errors + 1 - number))
                name = f"part_{number % errors}"
                error = f"undefined reference to `{name}': {words}"
                cause = Finding(1, error, "link-error", name, subjects=(name,))
                closed_at = timestamp(now) if number > size else None
                issue = Issue(number, words, f"```\n{LOG}\n{error}\n```", "rae", at, at, closed_at)
                replies = [
                    Comment(place, number, text, who, role, at)
                    for place, (who, role, text) in enumerate(REPLIES, 1)
                ]
                remember(store, REPO.id, issue, Diagnosis(True, cause.kind, 0.9, (cause,)), replies)
        yield Sources(Settings(home=Path(home)), repo=REPO, store=store)


def meets_target(name: str, size: int, errors: int) -> bool:
    with tracker(size, errors) as sources:
        started = time.process_time()
        backlog = survey(sources, datetime.now(UTC))
        backlog_post(backlog, sources.repo_url)
        posted = time.process_time() - started
        Console(file=io.StringIO()).print(markdown(whole_list(backlog, sources.repo_url)))
        shown = time.process_time() - started
    print(
        f"{name}: {len(backlog):,} open issues with {len(backlog.marked('duplicate')):,} "
        f"duplicates take {posted:.1f} s for a post, and {shown:.1f} s for a terminal",
        flush=True,
    )
    return shown < MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--size", type=int, default=5000)
    size = parser.parse_args().size
    met = [meets_target("one error", size, 1), meets_target("an error for three", size, size // 3)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
