"""The identity of a failure: the same on any machine, and never shared with a different error.

Signatures are stored and compared for ever. A change to what goes into one needs a new `FORMAT`,
and the old one must stay among a finding's aliases.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

import re2

from classifiers.diagnosis import Finding
from classifiers.reading.locations import locations_at
from classifiers.reading.messages import is_bare_head, message_at
from classifiers.reading.report import Report
from classifiers.rules.matcher import Hit
from classifiers.rules.schema import Rule

FORMAT = "v1"
MAX_WORDS = 120

_QUOTES = str.maketrans(dict.fromkeys("'\"`‘’“”«»„", "'") | {"\\": "/"})
_DECORATION = re2.compile(
    r"^(?:(?:npm (?:ERR!|error)|gyp ERR!(?: stack)?|\[(?:ERROR|INFO|FATAL|error)\]|remote:|"
    r"cargo:warning=|= note:|\d+>|[×╰─▶├│>]+) *)+"
)
# In order: each may rely on what those before it removed.
_ACCIDENTS = [
    (re2.compile(pattern), replacement)
    for pattern, replacement in (
        (r"://[^\s/]*@", "://"),
        (r"(\w+://[^\s?']*)\?[^\s']*", r"\1"),
        (r"(?:https?|ssh|git)://([^\s/:']+)(?::\d+)?([^\s']*)", r"\1\2"),
        (r"\d{4}-\d\d-\d\d[T _]\d\d[:_]\d\d[:_]\d\d\S*|\b\d\d:\d\d:\d\d(?:\.\d+)?", ""),
        (r"/(?:Program Files(?: \(x86\))?|Microsoft Visual Studio|Windows Kits)", "/_"),
        (r"(?i)\b[a-z]:/+(?:[^/:'\n]{1,40}/+)*?Users/+[^/:'\n]{1,40}/", "/"),
        (r" \[[^\]]+\.(?:vcx|cs)proj\]| \(in target '.*'\)|\[-W[\w=+,-]+\]|\[-fpermissive\]", ""),
        (r"\(\.[\w.$]+(?:\[[^\]]*\])?\+0x[0-9a-f]+\)|\b0x[0-9a-fA-F]{5,}\b", ""),
        (r"(^|[\s'(\[=,]|-[IL])(?:file://|[A-Za-z]:/?|~|\.\.?)?/(?:[^\s/':,()]+/+)+", r"\1"),
        (r"\b(?:bazel-out|CMakeFiles)/(?:[^\s/':]*/)*", ""),
        (
            r"\bcc[A-Za-z0-9]{6}\.(?:ltrans\d*\.)*(?:o|s|res)\b|\.?\btmp[\w-]{6,}|\bcmTC_\w+",
            "temporary",
        ),
        (r"\b(pip-[a-z-]+)-\w{6,8}\b|-[0-9a-f]{6}(\.o)\b", r"\1\2"),
        (r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,}", "hash"),
        (r"\b\d{1,3}(?:\.\d{1,3}){3}:\d+|\(\d{1,3}(?:\.\d{1,3}){3}\)|\[IP: [^\]]*\]", ""),
        (r"(?i)\b(?:line|column|pid|process|thread|port)[ :=]+\d+", ""),
        (r"\b\d+(?:\.\d+)? ?(?:ms|s|secs?|seconds|[kKMG]i?B|bytes)\b", ""),
        (r"\b(make|dyld)\[\d+\]|\.(?:exe|bfd)\b", r"\1"),
        (r"\b\w+(?:-\w+)?-(?:linux-\w+|w64-mingw32)-(gcc|g\+\+|c\+\+|ld|ar|as)", r"\1"),
        (r"^(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-\d+)?:", "cc:"),
        (r"\b(python|cpython-)[23]\.?\d+", r"\1"),
    )
]
_PLACE = re2.compile(
    r"[^\s'(]*(?:\.[A-Za-z+]\w*|BUILD|WORKSPACE|[mM]akefile)(?::\d+(?::\d+)?|:\[\d+,\d+\]|"
    r"\(\d+(?:,\d+)?\) ?):?"
)
_NAMES_SOMETHING = re2.compile(r"'[^']*[A-Za-z_]\w[^']*'|\w_\w|\w::\w|\w\.(?:h|hpp|so|a)\b")
_KEYWORD = re2.compile(r"'(?:int|char|void|bool|long|const|auto|return|else|if|struct|class)\W*'")
_LABEL = re2.compile(r"^\| *[\^-]+ (.+)|^(?:symbol|required|found): +(.+)")
_CRASH = re2.compile(r"panicked at|' failed at |[Aa]ssertion.* failed")
_TOKEN = re2.compile(r"[\pL\pN_]+(?:[.+/-]+[\pL\pN_]+)*\+*|[<>=!~]=|[;{}()<>*&-]")


def signature(
    report: Report,
    index: int,
    rule: Rule | None = None,
    groups: Mapping[str, str] | None = None,
) -> str:
    """A rule's id and subject where it has one, and else the words of the message."""
    groups = groups or {}
    subjects = [groups[name] for name in rule.subject if name in groups] if rule else []
    if rule and subjects:
        parts = [rule.id, *(_words(_without_accidents(subject)) for subject in subjects)]
    else:
        parts = _message(report, index, groups.get("found"))
    digest = sha256("\n".join(parts).encode(errors="replace")).hexdigest()
    return f"{FORMAT}-{digest[:20]}"


def with_aliases(
    finding: Finding, report: Report, indexes: Sequence[int], hits: Iterable[Hit]
) -> Finding:
    """`indexes` are its line, and then any that other rules would have led to."""
    bare = [signature(report, index) for index in indexes]
    ruled = [signature(report, hit.index, hit.rule, hit.groups) for hit in hits]
    keys = dict.fromkeys([*bare, *ruled, *_as_written(report, indexes[0])])
    aliases = tuple(key for key in keys if key != finding.signature)
    # A rule may find the subject on a line nearby, and then the message is any such error's.
    is_telling = all(subject in finding.text for subject in finding.subjects)
    return replace(finding, aliases=aliases, message_key=bare[0] if is_telling else None)


def _as_written(report: Report, index: int) -> list[str]:
    """Of the line before it was translated, lost its emphasis, or was taken out of a sentence."""
    lines = report.lines
    if index and lines[index - 1].number == lines[index].number and not lines[index - 1].block:
        index -= 1
    elif not any(line.written for line in lines):
        return []
    written = tuple(replace(line, text=line.written or line.text) for line in lines)
    return [signature(Report(report.title, written), index)]


def _message(report: Report, index: int, found_version: str | None) -> list[str]:
    lines = report.lines
    span = message_at(lines, index)
    text = " ".join(_without_accidents(lines[n].text) for n in span)
    text = _PLACE.sub("", text)
    if found_version:  # what this machine has, where the message also says what is needed
        text = text.replace(found_version, "")
    parts = [_words(text)]
    if len(span) == 1 and is_bare_head(lines[index].text):
        # The reason is missing, so nothing shows that another report has the same one.
        return [*parts, report.title, *(line.text for line in lines[:3])]
    if not _NAMES_SOMETHING.search(_KEYWORD.sub("", text)):
        # "mismatched types" could be any error, so its file and its details must tell it apart.
        places = locations_at(lines, index)[:1]
        parts += [place.path.translate(_QUOTES).rpartition("/")[2] for place in places]
        labels = (_LABEL.match(line.text) for line in lines[span.stop : span.stop + 5])
        parts += [_words(label[1] or label[2]) for label in labels if label][:1]
        nearby = (line.text for line in lines[max(index - 4, 0) : index + 8])
        crashes = [text for text in nearby if _CRASH.search(text)][:1]
        parts += [_words(_PLACE.sub("", _without_accidents(text))) for text in crashes]
    return parts


def _without_accidents(text: str) -> str:
    """Without what differs between machines and runs: folders, temporary names, hashes, times."""
    text = _DECORATION.sub("", text.translate(_QUOTES))
    for pattern, replacement in _ACCIDENTS:
        text = pattern.sub(replacement, text)
    return text


def _words(text: str) -> str:
    return " ".join(_TOKEN.findall(text)[:MAX_WORDS])
