"""The messages of many commits, read at once."""

from dataclasses import dataclass
from pathlib import Path

from bot.git.reader import MAX_OUTPUT, Reader

SECONDS = 10


@dataclass(frozen=True)
class Message:
    commit: str
    time: int
    text: str


def messages(folder: Path, tip: str, since: int) -> list[Message]:
    """Of the commits that lead to `tip`: the newest first, and as many as fit the output."""
    options = ("--format=%H %ct %B%x00", "--no-notes", "--encoding=UTF-8", f"--max-age={since}")
    output = Reader(folder, SECONDS, SECONDS).first_bytes(MAX_OUTPUT, "log", *options, tip, "--")
    rows = (row.lstrip().split(" ", 2) for row in output.decode(errors="replace").split("\0")[:-1])
    return [Message(commit, int(time), text) for commit, time, text in rows]
