"""A saved file's bytes as text. chardet names the encoding, or says that they are binary."""

from itertools import chain, pairwise

# What consoles and editors write. Given all that it knows, chardet strays far on a short log.
_IN_USE = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("ascii", "cp1250", "cp1251", "cp1252", "cp1254", "cp437", "cp866", "koi8-r"),
    *("gb18030", "big5hkscs", "cp932", "euc-jp", "cp949"),
)
_TERMINAL_CODES = b"\a\b\x0e\x0f\x1a\x1b\x7f"
_PLAIN = b"\0\t\n\v\f\r" + _TERMINAL_CODES + bytes(range(0x20, 0x7F))
_AS_SPACES = bytes.maketrans(_TERMINAL_CODES, b" " * len(_TERMINAL_CODES))
_BLOCK = 256  # bytes; an even number, for UTF-16


def decode(data: bytes) -> str | None:
    """None for a binary file."""
    encoding = encoding_of(data)
    return encoding and data.decode(encoding, "replace").replace("\0", "")


def encodable(text: str) -> str:
    """JSON and an archive's names can hold half of a surrogate pair, which RE2 can't take."""
    return text.encode(errors="replace").decode()


def encoding_of(data: bytes) -> str | None:
    """None for a binary file."""
    if not (sample := _without_plain_stretches(data)):
        return "utf-8"
    import chardet  # with its models it takes a tenth of a second to load

    # It would take a log's colours, or the NULs that a crash leaves in one, for signs of a binary.
    return chardet.detect(
        sample.translate(_AS_SPACES).replace(b"\0\0", b"  "),
        max_bytes=len(sample),
        include_encodings=_IN_USE,
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]


def _without_plain_stretches(data: bytes) -> bytes:
    """chardet weighs only the first 16 kB, and a log's one translated line is often its last."""
    blocks = chain([b""], (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK)))
    return b"".join(it for last, it in pairwise(blocks) if (last + it).translate(None, _PLAIN))
