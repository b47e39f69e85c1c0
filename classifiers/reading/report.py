"""A report after reading: its lines, cleaned, each with the part that it plays."""

from dataclasses import dataclass

from classifiers.diagnosis import Source


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # from 1, in body.split("\n"); the pieces of a flattened line share one
    text: str  # without colours, timestamps, quote marks or CI prefixes; not yet redacted
    source: Source
    field: str = ""  # the form field or heading above it, in lower case
    block: int = 0  # neighbouring log lines of one paste share a number
    fenced: bool = False  # the reporter marked it as a log or code
    indent: int = 0
    written: str = ""  # what `text` was, if it has been translated or has lost its emphasis


@dataclass(frozen=True)
class Report:
    """Template text is left out, and so are the dull stretches of a very long log."""

    title: str
    lines: tuple[Line, ...]
    corrections: tuple["Report", ...] = ()  # what the reporter said later of their set-up
