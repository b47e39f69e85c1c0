"""Finds the versions that the failing set-up has, and where the report shows each."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import re2

from classifiers.diagnosis import Source, Version
from classifiers.reading.environment_signs import ALIASES, BANNERS, CODE_NAMES, SHAPES, TRACES
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line, Report
from classifiers.reading.vocabulary import SYSTEM_NAMES

MAX_PER_NAME = 4
MAX_PER_LINE = 12
TITLE = -1  # stands for a line's index

_V = r"(\d{1,4}(?:\.\d{1,8}){0,3})"
_ALIAS = "|".join(f"(?:{alias})" for alias in ALIASES.values())
_LINK = (
    r"(?:[\s*`'\"|:=(\[,\x{FF1A}]|[=-]>|"
    r"\b(?:versions?|ver|standalone|compiler|sdk|cli|is|release|used|gives)\b|--?v(?:ersion)?\b)"
)
_MORE = r"((?:\S{0,3}(?:, ?| and | or | ?[/&~;] ?)`?v?\d+\.\d[\d.]*)*)"
_MENTION = re2.compile(
    rf"(?i)(?:^|[^\w/\\.-]|\d/)({_ALIAS})(?:{_LINK}{{0,8}}|[-_/@]| - | version)[vr]?\.?{_V}{_MORE}"
)
_MENTION_SET = PatternSet({"any": _MENTION.pattern})
_DOTTED = re2.compile(r"\d+(?:\.\d+)+")
_NAMED = re2.compile(rf"(?i)(?:^|[^\w.-])({_ALIAS})(?:$|[^\w-]|-v?\d|-$)")
_BARE_ANSWER = re2.compile(
    rf"(?i)^[\s*`'\"(-]*(?:(?:version|release)\W{{0,3}}|r|v\.? ?)?{_V}{_MORE}(?:\S*(?:, ?| ?/ ?|"
    rf" )v?(\d+)\b)?"
)
# The line before a bare number that says whose it is: `$ node -v`, or `Node:`.
_QUESTION = re2.compile(rf"(?i)(?:^|\W)({_ALIAS})(?:(?:\.exe)? (?:--version|-v|version)|:)$")
_CODE_NAME = re2.compile(
    rf"(?i)(?:^|[\s(`/])({'|'.join(CODE_NAMES)}|(?:1[2468]|2[0246])\.04(?:\.\d)?)\b"
)
_CLAUSE_END = re2.compile(
    r"(?i)\n|[.;!?] |(?:,| \(?and) (?:this|it|I) |\b(?:but|while|whereas|however|although|though)\b"
)
# @@ stands where the version was.
_CLAUSE = PatternSet(
    {
        "wanted": r"(?i)\b(?:requir\w+|needs?|minimum|at least|expect\w*|recommend\w*|supports?|"
        r"support for|compatible with|e\.g\.|such as|until|before|prior to|than|compared to|"
        r"(?:up|down)grad\w+ from|instead of|previous(?:ly)?|only for|"
        r"for example|asks? for|wants?)\W+(?:\S+ ){0,2}@@|"
        r"(?:(?:^|[^=-])[<>]=? ?|\bnot (?:on |with )?)@@|"
        r"@@(?:\.x)?(?:\+(?:\D|$)| (?:or|and) (?:later|newer|higher|above|greater|up)\b|"
        r" (?:is|are) (?:required|needed|recommended))",
        "built python": r"\[@@[^\]]*(?:\]|$)",  # Python's banner names the compiler that built it
        "worked": r"(?i)\b(?:work(?:s|ed|ing)?|fine|succe\w+|passes|"
        r"(?:no(?: such)?|without(?: any)?) (?:problems?|issues?|errors?)|ok|"
        r"(?:not|n't) (?:happen|occur|reproduc\w+)|(?:it|this|code) (?:builds|compiles) on)\b",
        "failed": r"(?i)(?:not|n't|no longer|never|stopped|without) (?:\w+ )?(?:work|succe)|"
        r"\bfail|\bbroke|\bunable|\bcan(?:no|')t",
    }
)
# What may stand before a name in a log, for the line to be a statement of the set-up.
_OPENING = re2.compile(
    r"(?i)^[\W\d]{0,6}(?:(?:using|running|microsoft|android|linux|detected|installed|"
    r"current|(?:and |now |then )?with)\W+)?$|"
    r"\b(?:detected|using|running(?: on)?|currently|you have|version: c?)\W*$|"
    r"^\W*(?:os|running under|system|platform|host|operating system|distr\w+|"
    r"(?:c\+* )?compiler)(?: \w+)?\W*[:=|]"
)
_SYSTEM_VERSION = re2.compile(r"\b(?:os|system|platform|distr\w+) (?:version|release)")
_SDK = re2.compile(r"- macOS \d+\.\d+$")  # as `envinfo` lists the platforms that Xcode builds for
_ALIAS_SET = PatternSet({name: f"(?i)^(?:{alias})$" for name, alias in ALIASES.items()})
_SHAPES = {name: re2.compile(shape) for name, shape in SHAPES.items()}
_RESPELLED = {("windows", "6.1"): "7", ("windows", "6.3"): "8.1"}


@dataclass(frozen=True)
class Sighting:
    name: str
    version: str
    source: Source
    index: int  # of the line
    is_trace: bool = False  # a path or the like, and not a statement


def _compiled(signs: Mapping[str, tuple[str, ...]], is_trace: bool) -> list[tuple[str, Any, bool]]:
    return [
        (name, re2.compile(pattern.replace("{V}", _V)), is_trace)
        for name, patterns in signs.items()
        for pattern in patterns
    ]


_SIGNS = _compiled(BANNERS, is_trace=False) + _compiled(TRACES, is_trace=True)
_SIGN_SET = PatternSet({str(n): pattern.pattern for n, (_, pattern, _) in enumerate(_SIGNS)})


def versions(report: Report) -> tuple[Version, ...]:
    return settle(sightings(report))


def sightings(report: Report) -> list[Sighting]:
    """Every place that shows a version of the failing set-up, in order."""
    found = list(_stated(Line(0, report.title, "prose"), TITLE))
    previous = ""
    traced: set[tuple[int, int]] = set()  # a path may come on every line of a log
    for index, line in enumerate(report.lines):
        signs = [n for n in _SIGN_SET.indexes_in(line.text) if (n, line.block) not in traced]
        traced.update((sign, line.block) for sign in signs if _SIGNS[sign][2])
        printed = list(_printed(line, index, sorted(signs)))
        banners = {sighting.name for sighting in printed if not sighting.is_trace}
        stated = [sighting for sighting in _stated(line, index) if sighting.name not in banners]
        found += printed + stated
        if not banners:
            found += _answered(line, index, previous)
        previous = line.text
    found += [*_of_uv_itself(report), *_of_the_system(report)]
    return [sighting for sighting in found if _fits(sighting.name, sighting.version)]


def settle(seen: Iterable[Sighting]) -> tuple[Version, ...]:
    """Each version once, in its fullest spelling; statements first, and then traces."""
    kept: dict[str, list[Sighting]] = {}
    for new in sorted(seen, key=lambda sighting: sighting.is_trace):
        known = kept.setdefault(new.name, [])
        same = next((old for old in known if _agree(old.version, new.version)), None)
        if same and len(new.version) > len(same.version):
            known[known.index(same)] = new
        elif not same and len(known) < MAX_PER_NAME and not _is_stray(new, known):
            known.append(new)
    return tuple(Version(s.name, s.version, s.source) for known in kept.values() for s in known)


def tool_named(text: str) -> str | None:
    """The first tool or system that a few words name."""
    named = _NAMED.search(text)
    return _name_of(named[1]) if named else None


def is_in_use(text: str, start: int, end: int) -> bool:
    """False when the words at this place name what is only required, or what worked."""
    before = _CLAUSE_END.split(text[max(start - 120, 0) : start])[-1]
    after = _CLAUSE_END.split(text[end : end + 60])[0]
    signs = _CLAUSE.found_in(f"{before}@@{after}")
    return not signs & {"wanted", "built python"} and ("worked" not in signs or "failed" in signs)


def _fits(name: str, version: str) -> bool:
    return name not in _SHAPES or bool(_SHAPES[name].fullmatch(version))


def _agree(one: str, other: str) -> bool:
    return f"{one}.".startswith(f"{other}.") or f"{other}.".startswith(f"{one}.")


def _is_stray(new: Sighting, known: list[Sighting]) -> bool:
    """Machines hold several versions, so a path adds none to what a tool itself has said."""
    is_system = new.name in SYSTEM_NAMES  # and a machine has only one system
    stated = [old for old in known if not old.is_trace and (is_system or old.source == "log")]
    return new.is_trace and bool(stated)


def _name_of(alias: str) -> str:
    return _ALIAS_SET.names[min(_ALIAS_SET.indexes_in(alias))]


def _printed(line: Line, index: int, signs: Iterable[int]) -> Iterator[Sighting]:
    for name, pattern, is_trace in (_SIGNS[sign] for sign in signs):
        match = pattern.search(line.text)
        version = next(filter(None, match.groups()))
        if version in CODE_NAMES:
            name, version = CODE_NAMES[version]
        elif name == "python" and "." not in version:  # Python312
            version = f"{version[0]}.{version[1:]}"
        elif name == "boost" and version.isdigit() and len(version) == 6:  # 105800
            version = f"1.{int(version[1:4])}.{int(version[4:])}"
        version = version.replace("_", ".")
        version = _RESPELLED.get((name, version[:3]), version)
        if line.source != "prose" or is_in_use(line.text, *match.span()):
            yield Sighting(name, version, line.source, index, is_trace)


def _stated(line: Line, index: int) -> Iterator[Sighting]:
    """`name version`: anywhere in a person's words, but in a log only where it opens the line."""
    is_log = line.source == "log"
    text = line.text[:160] if is_log else line.text
    if is_log and not _MENTION_SET.indexes_in(text):  # quicker, and most lines of a log have none
        return
    first = _MENTION.search(text)
    if is_log and (not first or not _OPENING.match(text[: first.start(1)]) or _SDK.match(text)):
        return
    for _, mention in zip(
        range(MAX_PER_LINE if first else 0), _MENTION.finditer(text), strict=False
    ):
        if is_in_use(text, mention.start(1), mention.end(2)):
            for version in (mention[2], *_DOTTED.findall(mention[3])):
                yield Sighting(_name_of(mention[1]), version, line.source, index)
    for _, mention in zip(range(MAX_PER_LINE), _CODE_NAME.finditer(text), strict=False):
        if is_in_use(text, *mention.span()):
            name, release = CODE_NAMES.get(mention[1].lower(), ("ubuntu", mention[1]))
            yield Sighting(name, release, line.source, index, is_trace=True)


def _of_uv_itself(report: Report) -> Iterator[Sighting]:
    """uv's own issue form asks only for "Version", between "Platform" and "Python version"."""
    answers = {line.field: n for n, line in enumerate(report.lines) if line.source == "form"}
    if {"platform", "version"} <= answers.keys() and any("uv " in x.text for x in report.lines):
        answer = _BARE_ANSWER.match(report.lines[answers["version"]].text)
        if answer and answer[1].startswith("0."):
            yield Sighting("uv", answer[1], "form", answers["version"])


def _of_the_system(report: Report) -> Iterator[Sighting]:
    """Some forms ask for the system in one field, and for its version in the next."""
    for index, (previous, line) in enumerate(pairwise(report.lines), 1):
        if line.source == previous.source == "form" and _SYSTEM_VERSION.search(line.field):
            name = tool_named(previous.text)
            answer = _BARE_ANSWER.match(line.text.rpartition(": ")[2])
            if answer and name in SYSTEM_NAMES:
                yield Sighting(name, answer[1], "form", index)


def _answered(line: Line, index: int, previous: str) -> Iterator[Sighting]:
    """A bare number, under a form's question or after the command that prints it."""
    is_answer = line.source == "form" or "version" in line.field or "release" in line.field
    if not is_answer and not previous.lower().endswith((":", "version", "-v")):
        return
    label, colon, rest = line.text.partition(": ")
    is_pair = colon and line.source == "form" and label.lower().startswith(line.field[:3])
    answer = _BARE_ANSWER.match(rest if is_pair else line.text) if len(line.text) < 120 else None
    if not answer:
        return
    question = _QUESTION.search(previous)
    aliases = _NAMED.findall(line.field.replace("/", " / ")) if is_answer else []
    names = [_name_of(alias) for alias in ([question[1]] if question else aliases)]
    numbers = [answer[1], *_DOTTED.findall(answer[2]), *filter(None, [answer[3]])]
    if len(set(names)) > 1:  # "CUDA/cuDNN: 12.1/8.9", or a question that several tools answer
        names = names if len(numbers) > 1 else [n for n in names if _fits(n, numbers[0])]
    else:
        names *= 1 + len(_DOTTED.findall(answer[2]))
    for name, version in zip(names, numbers, strict=False):
        yield Sighting(name, version, line.source, index)
