"""Takes a log out of JSON, as an API, a CI service or Docker's log driver hands it over."""

import io
import json
from collections.abc import Iterator
from typing import Any

from classifiers.reading.decoding import encodable
from classifiers.reading.json_values import Broken, json_values

# Where a record keeps what was printed. Of several, the first has it all.
_PRINTED = ("rendered", "log", "logs", "stream", "output", "text", "line", "message", "msg")
_DEEPEST = 10
_MOST_RECORDS = 500_000  # more than 25 MB of Docker's


def unescaped_log(text: str) -> str:
    """Of a file that is all JSON, or all one escaped line. Any other stays as it is."""
    bare = text.strip()
    pieces: list[str] = []
    if bare.startswith(('"', "{", "[")):
        for count, (_, value) in enumerate(json_values(io.StringIO(bare))):
            if isinstance(value, Broken) or count == _MOST_RECORDS:
                pieces = []
                break
            pieces += _printed(value)
    if pieces:
        return "".join(piece if piece.endswith("\n") else f"{piece}\n" for piece in pieces)
    is_one_line = "\n" not in bare and bare.count("\\n") > 1
    return (is_one_line and _string(f'"{bare}"')) or text


def unescaped_line(line: str) -> str:
    """Of a line that is one JSON string with a log in it. Its lines are parted by a lone CR."""
    bare = line.strip().removesuffix(",")
    if bare.startswith('"') and bare.count("\\n") > 1 and (log := _string(bare)):
        return log.replace("\r\n", "\n").replace("\n", "\r")
    return line


def _string(text: str) -> str | None:
    try:
        return encodable(str(json.loads(text, strict=False)))
    except ValueError:
        return None


def _printed(value: Any, is_output: bool = True, depth: int = 0) -> Iterator[str]:
    """Under a key that isn't known, only a text of several lines counts."""
    if isinstance(value, str) and (is_output or "\n" in value):
        yield value
    elif isinstance(value, list) and depth < _DEEPEST:
        for item in value:
            yield from _printed(item, is_output, depth + 1)
    elif isinstance(value, dict) and depth < _DEEPEST:
        fields = {key.lower(): item for key, item in value.items()}
        main = next((key for key in _PRINTED if isinstance(fields.get(key), str | list)), None)
        for key, item in fields.items():
            if key == main or not (main and (key in _PRINTED or isinstance(item, dict | list))):
                yield from _printed(item, key in (main, "stdout", "stderr", "error"), depth + 1)
