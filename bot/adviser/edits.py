"""Carries out search-and-replace edits. Models miscount a diff's lines, so we make the diff."""

from collections.abc import Sequence

import re2

from bot.adviser.checks import Rejected
from bot.adviser.reply import Edit
from bot.git.tree import Tree
from bot.repro.mending import MOST_EDITS

# A diff would have to quote any other.
_PATH = re2.compile(r"[\w.+@/-]{1,200}")
_LINE_END = re2.compile(r"[ \t]*\r?\n")


def edited(edits: Sequence[Edit], tree: Tree | None) -> dict[str, tuple[str, str]]:
    """The old and the new text of each file that changes. Raises `Rejected`."""
    if len(edits) > MOST_EDITS:
        raise Rejected("it has too many edits")
    files: dict[str, tuple[str, str]] = {}
    for edit in edits:
        path = edit.path.removeprefix("./")
        old = tree.read(path) if tree and _PATH.fullmatch(path) else None
        if not old or "\n" not in old:  # a link reads as its target, with no line's end
            raise Rejected(f"{path} is no text file of the repository that can be edited")
        files[path] = old, _replaced(files.get(path, (old, old))[1], edit)
    return {path: (old, new) for path, (old, new) in files.items() if old != new}


def _replaced(text: str, edit: Edit) -> str:
    """The model sees no carriage returns, no blank lines, and no spaces at the end of a line."""
    ending = "\r\n" if "\r\n" in text else "\n"
    pattern = f"(?:{_LINE_END.pattern})+?".join(map(re2.escape, _LINE_END.split(edit.search)))
    found = list(re2.finditer(pattern, text)) if edit.search.strip() else []
    if len(found) != 1:
        raise Rejected(f"a `search` is in {edit.path} {len(found)} times, and must be there once")
    new = ending.join(_LINE_END.split(edit.replace))
    return f"{text[: found[0].start()]}{new}{text[found[0].end() :]}"
