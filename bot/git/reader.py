"""Asks git about a repository that may be anybody's, within a budget, and changes nothing."""

import time
from pathlib import Path

from bot.deadline import Deadline
from bot.git.process import Git, GitError

QUERY_SECONDS = 3
MAX_OUTPUT = 16 * 2**20
# The repository's own config still applies, so whatever in it could run a program is turned off.
_CONFIG = {
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "log.showSignature": "false",
}


class Reader:
    def __init__(self, folder: Path, seconds: float, query_seconds: float = QUERY_SECONDS) -> None:
        self._folder = folder
        self._query_seconds = query_seconds
        self._seconds_left = seconds
        self._environment = {
            # Named outright, so that git neither looks in the folders above nor minds the owner.
            "GIT_DIR": ".git" if (folder / ".git").exists() else ".",
            "GIT_ALLOW_PROTOCOL": "none",  # a partial clone would fetch what it lacks
            "GIT_NO_LAZY_FETCH": "1",
            "GIT_NO_REPLACE_OBJECTS": "1",
        }

    def __call__(self, *arguments: str, ok: tuple[int, ...] = (0,)) -> str:
        output = self.first_bytes(MAX_OUTPUT, *arguments, ok=ok)
        if len(output) == MAX_OUTPUT:
            raise GitError("The repository is too large to look into.")
        return output.decode(errors="replace")

    def first_bytes(self, limit: int, *arguments: str, ok: tuple[int, ...] = (0,)) -> bytes:
        started = time.monotonic()
        ends = started + min(self._query_seconds, self._seconds_left)
        deadline = Deadline(ends, "The repository is too slow to look into.", lambda: False)
        deadline.check()
        git = Git(self._folder, deadline, _CONFIG, self._environment)
        try:
            return git.first_bytes(limit, *arguments, ok=ok)
        finally:
            self._seconds_left -= time.monotonic() - started


def is_searchable(text: str) -> bool:
    """Whether a stranger's text can be an argument that git takes as one string."""
    return 0 < len(text) <= 1000 and text.replace("\t", " ").isprintable()


def literal(path: str) -> str:
    """The pathspec for this path alone."""
    return f":(literal){path}"


def globbed(glob: str) -> str:
    """The pathspec for a glob. One without a slash fits a name in any folder."""
    return f":(glob){glob}" if "/" in glob else f":(glob)**/{glob}"
