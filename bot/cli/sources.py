"""Reads the file that a command is pointed to, or standard input for `-`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path

from bot.cli.rows import InputError, Row, is_export, rows_in
from classifiers.reading.archives import File, UnreadableFile, files_in
from classifiers.reading.saved_logs import log_in

_ROW_A_LINE = (".jsonl", ".ndjson")


def names_a_file(source: str) -> bool:
    """As against a repository. A folder doesn't count, since a clone's may be `owner/repo`."""
    path = Path(source)
    if path.exists():
        return not path.is_dir()
    return source == "-" or (source.count("/") != 1 and bool(path.suffix)) or _is_named_rows(source)


def read_reports(source: str) -> Iterator[str | Row | InputError]:
    """An export's rows, or else the text of a log."""
    with _opened(source) as files:
        first = next(files, None)
        every = chain([first] if first else [], files)
        is_named_json = source.lower().endswith(".json")
        if first and (_is_named_rows(source) or is_export(first.text or "", is_named_json)):
            yield from _rows(every, source)
        else:
            yield log_in(every)


def read_rows(source: str) -> Iterator[Row | InputError]:
    with _opened(source) as files:
        yield from _rows(files, source)


def count_rows(source: str) -> int | None:
    """For a progress bar. None where a second reading would be slow, or would empty a pipe."""
    if not (source.lower().endswith(_ROW_A_LINE) and Path(source).is_file()):
        return None
    with Path(source).open("rb") as lines:
        return sum(1 for _ in lines)


@contextmanager
def _opened(source: str) -> Iterator[Iterator[File]]:
    with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as stream:
        try:
            yield files_in(stream)
        except UnreadableFile as reason:
            raise InputError(f"{source}: {reason}") from None


def _rows(files: Iterable[File], source: str) -> Iterator[Row | InputError]:
    for file in files:
        name = f"{source}, {file.name}" if file.name else source
        try:
            text = file.text_stream()
        except UnreadableFile as reason:
            raise InputError(f"{name}: {reason}") from None
        yield from rows_in(text, name)


def _is_named_rows(source: str) -> bool:
    """Such a file is an export even if its first row is a bad one."""
    return any(suffix in _ROW_A_LINE for suffix in Path(source.lower()).suffixes[-2:])
