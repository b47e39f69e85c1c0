"""A reply without what its author only pasted or quoted."""

import re2

from classifiers.reading.decoding import encodable

LONGEST = 6000  # characters that are read
_PASTED = re2.compile(r"(?s)```.*?(?:```|$)|<details.*?(?:</details>|$)")
_QUOTED = re2.compile(r"(?m)^ *>.*$")
_MAIL = re2.compile(r"(?s)\nOn [^\n]{10,120}\s?wrote:.*")
_NAMES = re2.compile(r"`[^`\n]*`|!?\[[^\]\n]*\]\([^)\s]*\)|https?://\S*[^\s.,!)]|<img [^>]*>")
_SENTENCE_END = re2.compile(r"([.!?]+)(?:\s|$)|\n")
_CLAUSE_START = re2.compile(r"[,;]? (but|however|although|though|while)\b")


def own_words(reply: str) -> str:
    text = encodable(reply[:LONGEST])
    return str(_QUOTED.sub("", _PASTED.sub("\n", _MAIL.sub("", text))))


def sentences(reply: str) -> list[str]:
    return _lines(_SENTENCE_END.sub(r"\1\n", own_words(reply).replace("’", "'")))


def clauses(reply: str) -> list[str]:
    """In lower case, with `X` for each command and link."""
    plain = "\n".join(sentences(_NAMES.sub("X", own_words(reply).lower())))
    return _lines(_CLAUSE_START.sub(r"\n\1", plain))


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]
