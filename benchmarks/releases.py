"""Times this checkout beside the checkout of another release, taking turns.

    python -m benchmarks.releases OTHER [--history FILE --source CLONE]

Both run on this Python and its packages. With a tracker's history and its clone, it also times
what `--source` adds to an issue, in this checkout.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.diagnose import MB, quiet_log
from bot.cli import histories
from bot.facts.sources import Sources
from bot.records.replay import Selection
from bot.settings import Settings
from bot.tasks.replay import replay_issue
from classifiers.rules.loading import builtin_rules

ROOT = Path(__file__).parents[1]
REPORT = ROOT / "examples/issues/missing-header.md"
LOG_MB = 20
# The best time counts: the first ones include start-up, and other work only ever adds time.
TIME_A_LOG = """
import sys, time, timeit
from classifiers import diagnose

log = open(sys.argv[1], encoding="utf-8").read()
print(min(timeit.repeat(
    lambda: diagnose("Build fails", log), "gc.enable()", time.process_time, repeat=4, number=1
)))
"""


def python(checkout: Path, scratch: Path, *arguments: str | Path) -> str:
    """With bytecode, as after an install, and with none of the operator's settings."""
    ignored = ("BUILDMEDIC_", "PYTHON")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(ignored)}
    environment |= {
        "BUILDMEDIC_HOME": str(scratch / "home"),
        "PYTHONPATH": str(checkout),
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=checkout, env=environment, text=True)


def cold_triage(scratch: Path, *options: str) -> Callable[[Path], float]:
    def seconds(checkout: Path) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        python(checkout, scratch, "-m", "bot.cli", "triage", REPORT, *options)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return seconds


def long_log(scratch: Path, text: str) -> Callable[[Path], float]:
    def rate(checkout: Path) -> float:
        (path := scratch / "log").write_text(text, encoding="utf-8")
        return len(text) / MB / float(python(checkout, scratch, "-c", TIME_A_LOG, path))

    return rate


def dense_log(size: int) -> str:
    errors = "".join(f"{example}\n" for rule in builtin_rules() for example in rule.examples)
    return (errors * (size // len(errors) + 1))[:size]


def compare(name: str, measure: Callable[[Path], float], other: Path, runs: int) -> None:
    """The ratio is taken within each pair of runs, since the machine's load drifts."""
    pairs = [(measure(other), measure(ROOT)) for _ in range(runs)]
    theirs, ours = map(median, zip(*pairs, strict=True))
    ratio = median(second / first for first, second in pairs)
    print(f"{name:40}{theirs:8.2f}{ours:8.2f}{ratio:8.2f}", flush=True)


def time_source(history: Path, clone: Path, last: int) -> None:
    """By the clock, since much of the work is done by git's processes."""
    added: dict[str, list[float]] = {"all issues": [], "build issues": []}

    def timed(sources, *arguments):
        without = replace(sources, clone=None)
        replay_issue(without, *arguments)  # so that neither timed turn fills the others' caches
        start = time.perf_counter()
        replay_issue(without, *arguments)
        middle = time.perf_counter()
        replayed = replay_issue(sources, *arguments)
        extra = 1000 * (time.perf_counter() - middle - (middle - start))
        added["all issues"].append(extra)
        if replayed.answer.diagnosis.is_build_issue:
            added["build issues"].append(extra)
        return replayed

    with patch.object(histories, "replay_issue", timed):
        sources = Sources(Settings.load(), clone=clone)
        histories.replay_file(str(history), sources, Selection(last, earlier=0))
    for name, times in added.items():
        if len(times) > 1:
            slow = quantiles(times, n=20, method="inclusive")[-1]
            print(
                f"--source adds, on {name} ({len(times)}): {median(times):.0f} ms at the median, "
                f"{slow:.0f} ms at the 95th percentile"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--runs", type=int, default=11, help="of each cold start")
    parser.add_argument("--history", type=Path, help="a file that `buildmedic replay` reads")
    parser.add_argument("--source", type=Path, help="that tracker's clone")
    parser.add_argument("--last", type=int, default=300, help="how many of its issues")
    options = parser.parse_args()
    if bool(options.history) != bool(options.source):
        parser.error("--history and --source go together")
    other = options.other.resolve()
    if not (other / "bot/cli").is_dir():  # or the installed package would stand in for it
        parser.error(f"{other} is no checkout of buildmedic")

    print(f"{'':40}{'other':>8}{'this':>8}{'ratio':>8}")
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        for checkout in (other, ROOT):  # leaves behind what an install does
            cold_triage(scratch)(checkout)
        compare("cold triage, CPU s", cold_triage(scratch), other, options.runs)
        compare("cold triage --json, CPU s", cold_triage(scratch, "--json"), other, options.runs)
        for name, make in (("few errors", quiet_log), ("dense with errors", dense_log)):
            compare(f"{LOG_MB} MB, {name}, MB/s", long_log(scratch, make(LOG_MB * MB)), other, 3)
    if options.history:
        time_source(options.history, options.source, options.last)


if __name__ == "__main__":
    main()
