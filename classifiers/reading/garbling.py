"""Restores the marks that tools put round names, where UTF-8 was shown in a code page.

PowerShell does that to GCC's quotes, and one stray byte in a saved log has the same effect.
"""

from functools import cache

_MARKS = "‘’“”„«»×╰├│─▶\xa0\ufeff"
_PAGES = ("cp1252", "latin-1", "cp1250", "cp1251", "cp1254", "cp437", "cp850", "cp866", "koi8-r")


def ungarbled(text: str) -> str:
    if not text.isascii():
        for garbled, mark in _garbled_marks().items():
            text = text.replace(garbled, mark)
    return text


@cache
def _garbled_marks() -> dict[str, str]:
    return {it.encode().decode(page, "replace"): it for page in _PAGES for it in _MARKS[::-1]}
