"""Parts a tool's words from what the reporter put around them, or into them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import re2

from classifiers.reading.draft import Draft
from classifiers.reading.voices import opens_as_output, voice_of

_MIN_QUOTED_WORDS = 3
_LONGEST_STORY = 100  # lines
_MARKS = frozenset('`"*')
# Not the stars of `char **argv`, `**/*.js`, `2**8` or make's `***`.
_BOLD = re2.compile(r"(^|[\s:'\"`‘(<\[])\*\*([\w<`'\"‘/.-](?:[^*]*[^\s*(,/])?)\*\*($|[^\w*/])")
_ITALIC_NAME = re2.compile(
    r"(^|\s)\*([\w/+-]+[./][\w/.+-]*\w)\*($|[\s:])"
)  # not the kernel's *ERROR*
_MARKED_FILE = re2.compile(r"(error: )(?:`|__)([\w/.+-]+\.\w+?)(?:`|__)(: No such)")
_EASTERN = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\x{30FC}\x{3000}-\x{303F}\x{FF01}-\x{FF1F}"
# Chinese and Japanese need no space between a sentence and the error that it is about.
_EASTERN_WORDS = re2.compile(rf"[{_EASTERN}]{{2,}}:?|[\x{{3002}}\x{{FF0C}}]")


def without_emphasis(text: str) -> str:
    if "*" in text or ": No such" in text:
        for marked in (_BOLD, _ITALIC_NAME, _MARKED_FILE):
            text = marked.sub(r"\1\2\3", text)
    return text


def set_apart(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """An error that a sentence quotes becomes a line of its own too, so that it is quoted alone."""
    drafts = list(drafts)
    # Beside a pasted log, words in quotation marks are more often another error, or a wish.
    has_log = len(drafts) > _LONGEST_STORY or any(draft.fenced for draft in drafts)
    for draft in drafts:
        if _is_plain(draft.text):
            yield draft
            continue
        for piece in _with_quoted_errors(draft, "`" if has_log else '`"'):
            yield from _unglued(_unemphasised(piece))


def _is_plain(text: str) -> bool:
    """As most lines of a log are, which is quick to see."""
    return text.isascii() and _MARKS.isdisjoint(text) and "__: " not in text


def _with_quoted_errors(draft: Draft, marks: str) -> Iterator[Draft]:
    text = draft.text
    if draft.source or not (any(mark in text for mark in marks) or text.startswith("**")):
        yield draft
    elif text.startswith("`") and text.rstrip(".").endswith("`") and "`" not in text.strip("`."):
        yield replace(draft, text=text.rstrip(".").strip("` "), source="log")
    elif _opens_log_with_stray_mark(text):
        yield replace(draft, text=text.strip("*").removeprefix("`"), source="log")
    elif opens_as_output(text):
        yield draft
    else:
        # Tools use quotation marks too, so those count only in a person's sentence.
        marks = marks if voice_of(text) == "prose" else "`"
        quoted = ([s for s in text.split(mark)[1:-1:2] if _is_output(s)] for mark in marks)
        errors = next(filter(None, quoted), [])
        yield replace(draft, source="prose") if errors else draft
        yield from (replace(draft, text=error.strip(), source="log") for error in errors)


def _opens_log_with_stray_mark(text: str) -> bool:
    """An error in bold, or after a backtick that is closed lines later or never."""
    is_bold = text.startswith("**") and not text.startswith("***")
    is_unclosed = text.startswith("`") and text.count("`") % 2 == 1
    return (is_bold or is_unclosed) and voice_of(text.strip("`*")) == "log"


def _is_output(text: str) -> bool:
    voice = voice_of(text.strip()) or (" error: " in text and "log")
    return len(text.split()) >= _MIN_QUOTED_WORDS and voice == "log"


def _unemphasised(draft: Draft) -> Draft:
    text = without_emphasis(draft.text)
    if text == draft.text:
        return draft
    # The further lines of a message have no voice of their own, but labels open with their stars.
    source = draft.source or voice_of(text)
    is_log = source == "log" or not (source or draft.text.startswith(("*", "-")))
    return replace(draft, text=text, written=draft.text) if is_log else draft


def _unglued(draft: Draft) -> Iterator[Draft]:
    """Only where the error is whole by itself: a tool may speak Chinese too, or name a folder."""
    pieces = [] if draft.source or draft.text.isascii() else _EASTERN_WORDS.split(draft.text)
    error = next(filter(_is_whole_error, map(str.strip, pieces)), None)
    if len(pieces) > 1 and error:
        words = draft.text.replace(error, " ").strip()
        yield replace(draft, text=words, source="prose", written=draft.text)
        yield replace(draft, text=error, source="log", written="")
    else:
        yield draft


def _is_whole_error(text: str) -> bool:
    is_cut = text.endswith((":", "/", "\\")) or text.count("'") % 2 or text.count('"') % 2
    return _is_output(text) and not is_cut and len(text.partition(": ")[2].split()) >= 3
