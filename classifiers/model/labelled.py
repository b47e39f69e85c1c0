"""Reads labelled reports: JSON Lines or arrays, packed or not."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from classifiers.diagnosis import Kind
from classifiers.reading.archives import UnreadableFile, files_in
from classifiers.reading.decoding import encodable
from classifiers.reading.json_values import Broken, json_values

BARE_TITLE = "Build fails"  # of a row that is a log, and no issue


class DataError(ValueError):
    """Training data that can't be used. The message says where and why."""


class Labelled(BaseModel, frozen=True, coerce_numbers_to_str=True):
    file: str  # where its label came from
    id: str
    title: str = ""
    body: str
    tracker: str = ""
    is_build_issue: bool
    kinds: tuple[Kind, ...] = ()  # the best first; empty when not known
    cause_lines: tuple[int, ...] | None = None  # None when not judged, empty when there is none

    @property
    def is_bare_log(self) -> bool:
        return self.title in ("", BARE_TITLE)

    @property
    def weight(self) -> float:
        """Bare logs are many and much alike, and it is issues that get comments."""
        return 0.3 if self.is_bare_log else 1

    @property
    def origin(self) -> str:
        """Who owns the tracker. Reports of one owner are too alike to test each other."""
        return (self.tracker or self.id).split("/")[0]


def load_labelled(paths: Sequence[Path], texts: Sequence[Path] = ()) -> list[Labelled]:
    """The rows that have a verdict. One without a body takes its text from `texts`, by its id.

    Of a tracker's rows that share an id, the last counts, as a later correction does.
    """
    rows: dict[tuple[str, str], tuple[int, dict[str, Any]]] = {}
    for path, line, row in _rows(paths):
        if row.get("is_build_issue", "absent") is not None:
            id = row.get("id", f"row {len(rows) + 1}")
            rows[str(row.get("tracker")), str(id)] = line, row | {"id": id, "file": str(path)}
    found: dict[str, dict[str, Any]] = {id: {} for _, id in rows}
    for _, _, text in _rows(texts):
        if (id := str(text.get("id"))) in found:
            found[id] = {key: text[key] for key in ("title", "body") if key in text}
    if not rows:
        raise DataError(f"{', '.join(map(str, paths))}: no labelled report to learn from")
    return [_validated(line, found[id] | row) for (_, id), (line, row) in rows.items()]


def _validated(line: int, row: dict[str, Any]) -> Labelled:
    place = f"{row['file']}:{line}"
    if "kind" in row and "kinds" not in row:
        raise DataError(f'{place}: kind: write it as a list, such as "kinds": ["network"]')
    # GitHub has null for an empty body, and JSON can hold half of a surrogate pair.
    for key in row.keys() & {"title", "body"}:
        if isinstance(text := row[key] or "", str):
            row[key] = encodable(text)
    try:
        label = Labelled.model_validate(row)
    except ValidationError as error:
        fault = error.errors()[0]
        raise DataError(f"{place}: {fault['loc'][0]}: {fault['msg']}") from error
    last = label.body.count("\n") + 1
    if not all(1 <= number <= last for number in label.cause_lines or ()):
        raise DataError(f"{place}: cause_lines: the body's lines are numbered from 1 to {last}")
    return label


def _rows(paths: Sequence[Path]) -> Iterator[tuple[Path, int, dict[str, Any]]]:
    for path in paths:
        try:
            for line, value in _values(path):
                if isinstance(value, Broken):
                    raise DataError(f"{path}:{line}: {value.reason}")
                for row in value if isinstance(value, list) else [value]:
                    if not isinstance(row, dict):
                        raise DataError(f"{path}:{line}: not a JSON object")
                    yield path, line, row
        except (OSError, UnreadableFile) as error:
            raise DataError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def _values(path: Path) -> Iterator[tuple[int, Any]]:
    with path.open("rb") as stream:
        for file in files_in(stream):
            yield from json_values(file.text_stream())
