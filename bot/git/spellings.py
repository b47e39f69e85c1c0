"""How git may spell what people call a version."""

import re2

_COMMIT = re2.compile(r"(?:\S+[-+.]g(?:it)?\.?)?([0-9a-f]{7,40})(?:[-.]\w+)?")
_VERSION = re2.compile(r"v?([0-9][\w.+-]{0,60})")


def commit_in(text: str) -> str | None:
    """The id in `1a2b3c4`, or in a version such as `2.1-14-g1a2b3c4`."""
    match = _COMMIT.fullmatch(text)
    return str(match.group(1)) if match else None


def tag_patterns(text: str) -> list[str]:
    """Globs for a version's tag, likeliest first. One that fits several tags names none."""
    if not (match := _VERSION.fullmatch(text)):
        return []
    version = match.group(1)
    spellings = [version, f"{version}.0", version.removesuffix(".0"), version.replace(".", "_")]
    return [
        f"refs/tags/{prefix}{spelling}"
        for spelling in dict.fromkeys(spellings)
        for prefix in ("v", "", "*[-_/@]v", "*[a-zA-Z][-_/@]")
    ]
