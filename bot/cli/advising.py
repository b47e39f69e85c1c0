"""Gives `triage` and `replay` the adviser, where the operator has set one up."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.cli.console import warn
from bot.facts.sources import Sources
from bot.records.answer import Answer


@contextmanager
def advised(sources: Sources) -> Iterator[Sources]:
    if not sources.settings.has_adviser:
        yield sources
        return
    from bot.adviser.stored import for_previews

    with for_previews(sources.settings) as adviser:
        yield replace(sources, adviser=adviser)


def warn_of_fault(report_id: object, answer: Answer) -> None:
    if answer.advice and answer.advice.fault:
        warn(f"{report_id} is answered without the adviser: {answer.advice.fault}")
