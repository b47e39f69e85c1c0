"""Gives `triage` and `replay` the adviser, where the operator has set one up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import typer

from bot.cli.console import warn
from bot.facts.sources import Sources
from bot.records.answer import Answer

_FEW_ISSUES = 25


@contextmanager
def advised(sources: Sources) -> Iterator[Sources]:
    if not sources.settings.has_adviser:
        yield sources
        return
    from bot.adviser.stored import for_previews

    with for_previews(sources.settings) as adviser:
        yield replace(sources, adviser=adviser)


def is_agreed(issues: int) -> bool:
    """Only a person at a terminal is asked, and only before a large run."""
    if issues <= _FEW_ISSUES or not sys.stdin.isatty():
        return True
    return typer.confirm(
        f"Each build issue among up to {issues:,} goes to the adviser, at about 10,000 tokens. "
        "Use it? If not, the replay runs without it",
        err=True,
    )


def warn_of_fault(report_id: object, answer: Answer) -> None:
    if answer.advice and answer.advice.fault:
        warn(f"{report_id} is answered without the adviser: {answer.advice.fault}")
