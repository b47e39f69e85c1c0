"""Tells a tool's output from a person's words, where no fence does."""

from collections.abc import Iterator, Sequence

from classifiers.diagnosis import Source
from classifiers.reading.draft import Draft
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line

_OPENS_LIKE_OUTPUT = (
    r"(?:[$%\x{276f}➜λ] |PS [A-Z]:|[A-Z]:\\|(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ])",  # a prompt
    r"(?:sudo )?(?:bazel|cmake|make|pip3?|uv|npm|yarn|cargo|go|mvn|docker|apt(?:-get)?) "
    r"(?:-|build|install|run|sync)[^,]{0,300}[^.,:?]$",  # a command
    r"[IWEF] \S+[/:]",
    r"(?i:fatal|(?:fatal |internal compiler )?error|warning|panic)(?: \w*\d+|\[\w+\])? ?[:!] *\S",
    r"(?:INFO|DEBUG|TRACE|WARN|ERROR|FAILED|FAILURE|FAIL|SUBCOMMAND|BUILD)\b",
    r"(?:note|help|hint|remote|go|[EW]|Get|Hit|Err|Ign):",
    r"\[(?:[A-Z]+|error|warn|info|!| *\d+%|[\d,]+ ?/ ?[\d,]+)\]",
    r"(?:npm|gyp|yarn|pnpm) (?:ERR|WARN|error|warn|info|verb)",
    r"(?:-- \w|--> |--- |==> |\*\*\* |\* (?:What went wrong|Try|Where):)",
    r"(?:[×╰├│╭✖]|\d* *\|(?: |$)|\^)",
    r"(?:CMake (?:Error|Warning)|Traceback \(|File \"|Caused by:|In file included|Call Stack)",
    r"(?:checking|Collecting|Requirement already|Undefined symbols|Task :|Step \d+/)",
    r"(?:Execution failed for|Failed to execute goal|No solution found)",
    r"(?:And b|B)ecause .*we (?:can conclude|know)",
    r"(?:Compiling|Downloading|Building|Linking|Installing) \S*[\d/_.-]\S*(?: \S+)?$",
    r"at [\w.$/<>]+ ?\(",
    r"[\w.$]*[a-z](?:Error|Exception)(?::|$)",
    r"[a-z/.][^\s:]*(?:\[\d+\])?: \S",  # program: message
    r"\S+(?::\d+|\(\d+(?:,\d+)?\) ?)[:,](?: |$)",  # file:line
)
_VOICES = PatternSet(
    {
        "opens as output": f"^(?:{'|'.join(_OPENS_LIKE_OUTPUT)})",
        "output": r": (?:fatal )?(?:error|warning|note)\b.*:|undefined reference to [`'‘]|"
        r": (?:No such file or directory|command not found|Permission denied)",
        "personal": r"(?:^|[ (])(?:I|[Ii]['’](?:m|ve|d)|i|[Mm]y|me|[Ww]e|[Oo]ur|[Tt]hanks?|Hi|"
        r"Hello|[Aa]nyone|seems|[Hh]owever|[Mm]aybe)(?:[ ,.!]|$)|\w \w+ ?\?$|^!\[|\]\(http",
        "sentence": r"^(?:[-*] |\d\. )?(?:This|It|When|After|But|So|Also|Here|Then|Now|If|With|On|"
        r"Using|Trying|Tried|Same|And|As) \S+ \S+|^\p{Han}",
        "symbols": r"^\S*[/\\_=(){};]\S*(?: \S+)?$|(?:\s--?[A-Za-z]\S*.*){3}|[;{}\\]$|\w=\S+$",
    }
)


def voice_of(text: str) -> Source | None:
    """`log` or `prose` where the line alone shows which."""
    return _voice(_VOICES.found_in(text))


def opens_as_output(text: str) -> bool:
    return "opens as output" in _VOICES.found_in(text)


def _voice(signs: set[str]) -> Source | None:
    if "opens as output" in signs:
        return "log"
    if "personal" in signs:
        return "prose"
    return "log" if "output" in signs else None


def tell_apart(drafts: Sequence[Draft]) -> Iterator[Line]:
    """The lines that have text, each with its source."""
    signs = [_VOICES.found_in(d.text) if d.text and not d.source else set() for d in drafts]
    known = [draft.source or _voice(found) for draft, found in zip(drafts, signs, strict=True)]
    above, below = _nearest(known), _nearest(known[::-1])[::-1]
    is_bare_log = "log" in known[:1] and "prose" not in known
    paste = 0
    last: Line | None = None  # of the paste that is going on
    for index, (draft, source) in enumerate(zip(drafts, known, strict=True)):
        if not draft.text:
            last = None if source == "prose" else last  # a fence or a heading ends a paste
            continue
        is_attached = last is not None and bool(drafts[index - 1].text)
        if source == "form" and is_attached:  # tools print `name: value` too
            source, draft.field = "log", ""
        elif is_attached and draft.indent >= 2:  # a message's further lines, whatever they say
            source = "log"
        elif not source:
            is_enclosed = above[index] == below[index] == "log"
            is_log = (
                is_bare_log or is_enclosed or _reads_as_log(draft, signs[index], last, is_attached)
            )
            source = "log" if is_log else "prose"
        paste += source == "log" and last is None
        block = paste if source == "log" else 0
        line = Line(
            draft.number,
            draft.text,
            source,
            draft.field,
            block,
            draft.fenced,
            draft.indent,
            draft.written,
        )
        last = line if source == "log" else None
        yield line


def _reads_as_log(draft: Draft, signs: set[str], last: Line | None, is_attached: bool) -> bool:
    if last and (draft.indent or last.text.endswith(":")):
        return True
    is_code = "symbols" in signs and not draft.text.startswith("http")
    return is_code or draft.indent >= 4 or (is_attached and "sentence" not in signs)


def _nearest(known: Sequence[Source | None]) -> list[Source | None]:
    """For each line, the last source that was settled up to it, forms aside."""
    latest = None
    return [latest := source if source in ("log", "prose") else latest for source in known]
