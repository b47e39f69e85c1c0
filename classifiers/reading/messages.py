"""The whole of a message, where an error line is only its head, its middle or its tail."""

from collections.abc import Sequence
from itertools import takewhile

from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line

REACH = 24  # lines that one message may span
_DETAIL_REACH = 6

_SHAPES = PatternSet(
    {
        # These say nothing by themselves, and what follows them is theirs.
        "head": r"CMake Error(?: (?:at|in) .*)?:$|× |No solution found|What went wrong:|"
        r"ERESOLVE (?:unable|could not)|have unmet dependencies:|Undefined symbols for|"
        r"The conflict is caused by:|^(?:\w+: )?Problem(?: \d+)?: ",
        # A head's message ends before one of these.
        "after": r"^(?:Call Stack|-- |\* \w|\$ |(?:remote: +)?(?:hint|help|note): |E: |ld: |"
        r"clang: |To fix this|"
        r"\[std(?:err|out)\]|DEBUG|WARN|INFO|CMake |g?make\S*: |exit code)|Fix the upstream|"
        r"^[%\x{276F}➜] |^\S+@\S+[:$#]|A complete log|For a full report|Traceback \(",
        "open": r"[:,]$|\b(?:the|a|an|of|with|any|and|or|but|that|by|for|to|is|in|on|because|"
        r"from)$",
        "whole": r"(?i)\b(?:error|fatal|exception)\b|\wError\b|^\S+: ",
        "bare": r"(?:CMake Error(?: (?:at|in) \S+(?: \(\w+\))?)?|No solution found[\w ]*|"
        r"went wrong|resolve dependency tree|unmet dependencies|for architecture \w+)\W*$",
        "cause": r"^Caused by: ",
        "lower": r"^[a-z(]",
        "excerpt": r"^--- std|^\d* *\||^[\^~]+$",
    }
)
# Apart from the shapes above, on which stored signatures rest.
_PARTS = PatternSet(
    {
        "cmake": r"CMake Error\b",
        "cmake's end": r"^(?:Call Stack|-- |CMake (?:Error|\w* ?Warning)|g?make\S*: )",
        "cmake's stock": r"^\* |^Add the installation prefix of|^Possible reasons include",
        "detail": r"(?i)^(?:(?:got|specified|expected|actual|wanted|found|required|symbol|location|"
        r"reason|downloaded|go\.sum|referenced from)(?: \w+)? ?: +\S|"
        r"(?:expected (?:or +|sha\d+ |md5 )|got  +)\S|defined at )",
    }
)


def message_at(lines: Sequence[Line], index: int) -> range:
    """The indexes of the message's lines."""
    block = lines[index].block
    if lines[index].source != "log":
        return range(index, index + 1)
    near = range(max(index - REACH, 0), min(index + REACH + 1, len(lines)))
    shapes = {n: _SHAPES.found_in(lines[n].text) for n in near if lines[n].block == block}
    start = _head(lines, shapes, index)
    has_head = start is not None
    if start is None:
        start = index
        while _continues(shapes, start):
            start -= 1
    end = index + 1
    while end in shapes and not shapes[end] & {"after", "head", "excerpt"}:
        is_next_line = lines[end].number - lines[end - 1].number <= 1
        goes_on = shapes[end - 1] & {"open", "head"} or "cause" in shapes[end]
        if not goes_on and not (has_head and is_next_line):
            break
        end += 1
    return range(start, end)


def whole_message(lines: Sequence[Line], index: int) -> list[int]:
    """`message_at`, and the reason that stands in a later paragraph or below an excerpt."""
    span = message_at(lines, index)
    if lines[index].source != "log":
        return list(span)
    further = _of_cmake(lines, index) or _details(lines, span)
    return sorted({*span, *further})


def _of_cmake(lines: Sequence[Line], index: int) -> list[int]:
    """CMake indents all of a message. Where the paste lost that, only its own next words end it."""
    near = range(max(index - REACH, 0), min(index + REACH, len(lines)))
    parts = {
        n: _PARTS.found_in(lines[n].text) for n in near if lines[n].block == lines[index].block
    }
    bounds = [n for n in parts if parts[n] & {"cmake", "cmake's end"}]
    head = max((n for n in bounds if n <= index), default=None)
    if head is None or "cmake" not in parts[head]:
        return []
    end = min((n for n in bounds if n > head), default=None)
    body = [n for n in parts if head < n < (end or near.stop)]
    indented = list(takewhile(lambda n: lines[n].indent > lines[head].indent, body))
    body = indented or (body if end and lines[head].text.endswith(":") else [])
    message = [head, *takewhile(lambda n: "cmake's stock" not in parts[n], body)]
    return message if index in message else []


def _details(lines: Sequence[Line], span: range) -> list[int]:
    """Such as the two hashes of a mismatch, or the symbol that javac can't find."""
    first, details = lines[span.start], []
    for n in range(span.stop, min(span.stop + _DETAIL_REACH, len(lines))):
        if lines[n].block != first.block:
            break
        if "detail" in _PARTS.found_in(lines[n].text):
            details.append(n)
        elif details or lines[n].indent <= first.indent:
            break
    return details


def is_bare_head(text: str) -> bool:
    """The text only announces a reason, as `CMake Error at a.cmake:3 (message):` does."""
    return "bare" in _SHAPES.found_in(text)


def _continues(shapes: dict[int, set[str]], index: int) -> bool:
    above = shapes.get(index - 1)
    if above is not None and "cause" in shapes[index]:  # a link in a chain of causes
        return "whole" in above or "cause" in above
    if above is None or "whole" in shapes[index] or "excerpt" in above:
        return False
    return "open" in above or ("lower" in shapes[index] and "whole" in above)


def _head(lines: Sequence[Line], shapes: dict[int, set[str]], index: int) -> int | None:
    for n in range(index, -1, -1):
        if n not in shapes:
            break
        if "head" in shapes[n]:
            return n
        # CMake leaves one blank line inside a message, and two after it. Others leave none inside.
        gap = lines[n].number - lines[n - 1].number
        is_cmake = any("CMake Error" in lines[m].text for m in shapes if m < n)
        if "after" in shapes[n] or gap > (2 if is_cmake else 1):
            break
    return None
