"""Gathers what memory has to say about a report. It reads the store, and never GitHub."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.memory import instructions, pins, pulls, similar
from bot.memory.project import is_container, recipes
from bot.records.history import Memory, Pin
from bot.records.tracker import Issue, timestamp
from bot.store import commands, project, repos
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis

log = logging.getLogger(__name__)


def recall(
    store: Store, repo_id: int, issue: Issue, diagnosis: Diagnosis, as_of: str | None = None
) -> Memory:
    """`as_of` leaves out later comments, closings and pull requests, and today's pins."""
    moment = as_of or timestamp()
    memory = Memory()

    with _optional("what maintainers taught"):
        if solved := commands.taught(store, repo_id, "solved", diagnosis.keys, issue.number):
            memory = replace(memory, solved=similar.solution(solved))
        if fixed_by := commands.taught(store, repo_id, "fixed-by", diagnosis.keys, issue.number):
            reported = diagnosis.version_of("project")
            state = pulls.state_of(store, repo_id, int(fixed_by.value), reported)
            memory = replace(memory, fixed_by=state)

    with _optional("earlier issues"):
        matches = similar.seen_before(store, repo_id, issue, diagnosis, moment)
        memory = replace(memory, seen_before=matches)

    with _optional("pull requests"):
        if not memory.fixed_by or memory.fixed_by.stage == "abandoned":
            guesses = pulls.may_fix(store, repo_id, issue, diagnosis, moment)
            memory = replace(memory, maybe_fixed_by=guesses)

    with _optional("the project's docs"):
        sections = project.sections(store, repo_id)
        memory = replace(
            memory,
            install=instructions.install_command(sections, diagnosis),
            doc=instructions.fitting_section(sections, diagnosis),
        )
        if diagnosis.asks_for_environment:
            memory = replace(memory, build_environment=_build_environment(store, repo_id))

    with _optional("the project's pins"):
        # They say nothing about building somebody else's package.
        if diagnosis.owner != "dependency" and not as_of:
            mismatches = pins.mismatches(_pins(store, repo_id), diagnosis)
            memory = replace(memory, pin_mismatches=mismatches)

    return memory


def _pins(store: Store, repo_id: int) -> list[Pin]:
    """On a tool's own tracker, the version in a report is of the product and not of its builder."""
    repo = repos.get(store, repo_id)
    product = repo.name.partition("/")[2].lower() if repo else ""
    return [pin for pin in project.pins(store, repo_id) if pin.tool != product]


def _build_environment(store: Store, repo_id: int) -> tuple[str, ...]:
    """The likeliest Dockerfile, and the likeliest CI recipe."""
    paths = recipes(project.files(store, repo_id))
    containers = [path for path in paths if is_container(path)]
    return (*containers[:1], *paths[len(containers) :][:1])


@contextmanager
def _optional(subject: str) -> Iterator[None]:
    """A failed look-up must not hold back the comment."""
    try:
        yield
    except Exception:
        log.exception("can't look up %s", subject)
