"""From what people call a version to the refs that git may know it by."""

import re2

from bot.git.spellings import commit_in, tag_patterns
from bot.records.repro import Revision
from bot.repro.errors import BadRequest

_PULL = re2.compile(r"(?:#|(?:https?://\S+/|refs/)?pull/)([0-9]{1,9})(?:/\w*)?")
_REF = re2.compile(r"\w[\w./+@~^-]{0,199}")


def requested(text: str) -> Revision:
    """A maintainer may name anything: a pull request, a branch, a tag, a version or a commit."""
    if pull := _PULL.fullmatch(text):
        return Revision(label=f"#{pull.group(1)}", candidates=(f"refs/pull/{pull.group(1)}/head",))
    if not _REF.fullmatch(text) or ".." in text:
        raise BadRequest(f"`{text}` is not a branch, tag, commit or pull request (`#12`).")
    return Revision(
        label=text,
        candidates=(f"refs/tags/{text}", f"refs/heads/{text}", *tag_patterns(text), text),
    )


def reported(text: str | None) -> Revision | None:
    """A reporter may name only a tag, or a commit in the repository's own history."""
    commit = commit_in(text or "")
    candidates = (*tag_patterns(text or ""), *([commit] if commit else []))
    return Revision(label=text, candidates=candidates) if text and candidates else None
