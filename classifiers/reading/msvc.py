# ruff: noqa: RUF001
"""Puts MSVC's messages into English. It has 14 languages, and the same codes in all of them.

So no translation is listed: the code gives the sentence, and the names are picked out of the line.
"""

from collections.abc import Callable
from functools import partial

import re2

_LABEL = "(?i:error|errore|erro|erreur|Fehler|ошибка|błąd|chyba|hata)|错误|錯誤|エラー|오류"
_CODE = r"(?:C|LNK|MSB|RC|D)\d{4}"
CODED_ERROR = rf"(?:{_LABEL})\s+{_CODE}\b"

# Visual Studio's error list parts its columns with tabs, and MSBuild adds the project.
_LINE = re2.compile(
    rf"(?P<place>|.*?[^\pL])(?P<label>{_LABEL})(?P<code>\s+{_CODE})(?P<gap> ?[:：] *|\t| {{2,}})"
    r"(?P<message>[^\t]*?)(?P<tail> \[[^\[\]]+proj\]|\t.*)?"
)
# An apostrophe inside a word opens nothing, as in n'est. German doubles its quotes.
_QUOTE = r"(?:^|[^\p{Latin}])['\"‘“„«「]+ ?([^'\"’“”»」]*?) ?['\"’“”»」]"
_QUOTED = re2.compile(_QUOTE)
_LEADING_NAME = re2.compile(r"([\w:~]+): ")  # Russian leaves it without quotes
_PATH = re2.compile(r"(?:[A-Za-z]:)?[\w.+\\/-]*\w")
_QUOTED_OR_WORD = re2.compile(rf"{_QUOTE}|([\p{{Latin}}\w?@$\x{{FFFD}}]+)")
_REASON = re2.compile(r"[:：] *(No such file or directory|Permission denied|Invalid argument)")
_SOURCES = (".c", ".cc", ".cpp", ".cxx", ".cu")
_GENERATED = (".obj", ".iobj", ".o", ".pch", ".pdb", ".asm")
_EXTERNAL = re2.compile(r"extern[eo]|esterno|[^\x00-\x7f]")
# The linker puts a C symbol among these words without quotes.
_PROSE = re2.compile(
    r"(?i)s[iye]mbol[eo]?|e[xs]tern[eo]s?|verweis|auf|nicht|in|fun[ck]tion|no|non|dans|la|en|na|al"
    r"|sin|resolver|resuelto|resolvido|risolto|que|se|hace|referencia(?:do)?|riferimento|nella"
    r"|funzione|nierozpoznany|w|ve|funkc[ij]+"
)


def in_english(line: str) -> str:
    found = _LINE.fullmatch(line)
    if not found:
        return line
    label = found["label"] if found["label"].lower() == "error" else "error"
    message = found["message"]
    if known := _MESSAGES.get(found["code"].strip()):
        is_english, worded = known[0] in message.lower(), known[1]
        message = message if is_english else worded(message) or message
    gap = found["gap"].replace("：", ": ")
    return f"{found['place']}{label}{found['code']}{gap}{message}{found['tail'] or ''}"


def _of_names(sentence: str, message: str) -> str | None:
    leading = _LEADING_NAME.match(message)
    names = ([leading[1]] if leading else []) + _QUOTED.findall(message)
    wanted = sentence.count("{")
    return sentence.format(*names[-wanted:]) if len(names) >= wanted else None


def _of_a_file(sentence: str, message: str) -> str | None:
    files = _QUOTED.findall(message) or [it for it in _PATH.findall(message) if "." in it]
    return sentence.format(files[-1]) if files else None


def _cannot_open(message: str) -> str | None:
    if not (reason := _REASON.search(message)):
        return None
    before = message[: reason.start()]
    name = (_QUOTED.findall(before) or _PATH.findall(before) or [""])[-1]
    if not name or name.lower().endswith(_GENERATED):
        kind = "compiler generated"
    else:
        kind = "source" if name.lower().endswith(_SOURCES) else "include"
    return f"Cannot open {kind} file: '{name}': {reason[1]}"


def _unresolved(message: str) -> str | None:
    names = [
        f'"{quoted}"' if " " in quoted else quoted or word
        for quoted, word in _QUOTED_OR_WORD.findall(message)
        if quoted or (word.isascii() and word[:1] not in "?" and not _PROSE.fullmatch(word))
    ]
    if not (names and _EXTERNAL.search(message)):
        return None
    caller = f" referenced in function {names[-1]}" if names[1:] else ""
    return f"unresolved external symbol {names[0]}{caller}"


# A code -> a word of its English message, and what words any other in English.
_MESSAGES: dict[str, tuple[str, Callable[[str], str | None]]] = {
    "C1083": ("cannot", _cannot_open),
    "C2039": ("is not", partial(_of_names, "'{}': is not a member of '{}'")),
    "C2065": ("undeclared", partial(_of_names, "'{}': undeclared identifier")),
    "C2440": ("cannot", partial(_of_names, "cannot convert from '{}' to '{}'")),
    "C2653": ("is not", partial(_of_names, "'{}': is not a class or namespace name")),
    "C2664": ("cannot", partial(_of_names, "cannot convert an argument from '{}' to '{}'")),
    "C2872": ("ambiguous", partial(_of_names, "'{}': ambiguous symbol")),
    "C3861": ("identifier", partial(_of_names, "'{}': identifier not found")),
    "RC1015": ("cannot", partial(_of_a_file, "cannot open include file '{}'.")),
    "LNK1102": ("out of", lambda message: "out of memory"),
    "LNK1104": ("cannot", partial(_of_a_file, "cannot open file '{}'")),
    "LNK1158": ("cannot", partial(_of_a_file, "cannot run '{}'")),
    "LNK1181": ("cannot", partial(_of_a_file, "cannot open input file '{}'")),
    "LNK2001": ("unresolved", _unresolved),
    "LNK2019": ("unresolved", _unresolved),
}
