"""Applies a stranger's or a language model's diff to a checkout, and to nothing outside it."""

from pathlib import PurePosixPath

import re2

from bot.errors import Obstacle
from bot.git.process import Git, GitError

MAX_BYTES = 1_000_000
# A few bytes of a copy or of binary data can stand for any amount, and a link leads anywhere.
_NOT_PLAIN = re2.compile(rb"(?m)^(?:copy from |GIT binary patch|(?:new file|new) mode +0*1[26])")


class PatchRejected(Obstacle):
    pass


def apply_patch(git: Git, patch: str, *, to_index: bool) -> None:
    """As strictly as a reader's `git apply`, which refuses paths in `.git`, above or past links."""
    text = (patch.removesuffix("\n") + "\n").encode(errors="replace")
    if len(text) > MAX_BYTES:
        raise PatchRejected(f"The patch is larger than {MAX_BYTES // 1000} kB.")
    if _NOT_PLAIN.search(text):
        raise PatchRejected("The patch copies a file, or has a link, a submodule or binary data.")
    try:
        listing = git("apply", "--numstat", "-z", stdin=text)
        paths = {PurePosixPath(entry.split("\t", 2)[-1]) for entry in listing.split("\0") if entry}
        # Before 2.39.2, git could be made to move a link and then write through it.
        if any(not paths.isdisjoint(path.parents) for path in paths):
            raise PatchRejected("The patch takes one path both for a file and for a folder.")
        git("apply", "--whitespace=nowarn", *["--index"] * to_index, stdin=text)
    except GitError as error:
        raise PatchRejected(f"The patch doesn't apply: {error}") from error
