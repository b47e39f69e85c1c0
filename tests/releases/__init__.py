"""What each release leaves on disk: stores with waiting jobs, its tasks' parameters, signatures.

`python -m tests.releases` writes them for the version at hand. Once released, they never change.
"""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.tasks.registry import BUILD_TASKS, REPO_TASKS, SERVICE_TASKS
from classifiers.reading.report import Line, Report
from classifiers.rules.matcher import RuleSet
from classifiers.rules.selftest import example_lines
from classifiers.signature import signature
from tests.reports import MISSING_HEADER

FOLDER = Path(__file__).parent
TASKS = REPO_TASKS | SERVICE_TASKS | BUILD_TASKS


def stage(github):
    """The same repository, with the same ids, for writing a backup and for running it."""
    github.next_id = count(7_000_000_000).__next__
    with github.quietly():
        repo = github.create_repo("acme/widget", roles={"mae": "maintain"})
        # Older than the installation, so that only a stored job will answer them.
        long_ago = datetime(2026, 1, 1, tzinfo=UTC)
        answered, waiting = (repo.open_issue(who, *MISSING_HEADER, at=long_ago) for who in "ab")
    return repo, answered, waiting


def signature_by(rule, log):
    lines = example_lines(log)
    report = Report("", tuple(Line(n, text, "log") for n, text in enumerate(lines, 1)))
    hit = RuleSet([rule]).hits(lines)[0]
    return signature(report, hit.index, rule, hit.groups)
