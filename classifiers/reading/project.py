"""Which version of the project a report is about, and whether an earlier one worked."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

import re2

from classifiers.diagnosis import Regression, Version
from classifiers.reading.checkout import given_away, is_a_dependency, named_by_git
from classifiers.reading.environment import is_in_use, tool_named
from classifiers.reading.report import Line, Report

_V = r"v?(\d{1,4}(?:\.\d{1,5}){1,3}(?:[.-]?(?:rc|a|b|alpha|beta|dev|CR|Final|Alpha|Beta)\.?\d*)?)\b"
_SHA = r"([0-9a-f]{7,40})\b"
_NAMED_V = rf"((?:[\w.+-]+ ){{0,2}}?)(?:version |release |tag )?[`*(]*(?:[\w-]+[-=@]=?)??{_V}"
_ANSWER = re2.compile(rf"(?:^|[\s`(@=/-]){_V}|(?:^|[\s`(@]){_SHA}")
_PAIR = re2.compile(r"[\s|*-]*([^:|]+?)(?:: | => | +\| )(.*)")
_VERSION_FIELD = re2.compile(r"\b(?:version|release|revision|commit)\b")
_OTHER_FIELD = re2.compile(
    r"\b(?:os|operating|platform|system|distr\w+|compiler|kernel|driver|browser|device|gpu|android|"
    r"ios|sdk|ide|graalvm|build tool|last|previous|work\w*|db|database|machine|cpu|"
    r"language)\b"
)
_CHECKED_OUT = re2.compile(
    rf"git (?:checkout|clone.* (?:-b|--branch)) (?:tags/|release-|r)?(?:{_V}|{_SHA})"
)
_SPOKEN = re2.compile(
    rf"(?i)(?:^|\b(?:on|at|in|with|using|of|building|build|compil\w+|install\w*) |\[)(?:the )?"
    rf"(?:`?v|(?:version|release|tag|branch)[ :-]+`?v?){_V}|"
    rf"\b(?:(?:on|at|building|using) (?:commit |\()|(?:last|latest|current) commit:? \(?|"
    rf"(?:master|main|develop|HEAD)(?: branch)?(?: at | ?@ ?| \(| commit )(?:commit )?)`?{_SHA}"
)
# A number with no name of its own, or with one that is no dependency's.
_IN_PASSING = re2.compile(
    rf"(?i)(?:^|([\w.+-]*)\W*\b(?:since|starting (?:with|from)|as of|from \S+ to|"
    rf"(?:upgrad|updat)\w+ to) )`?{_V}|(?:^|[ (])([\w.+-]*?)[ (]`?v{_V}"
)
_FAILS = re2.compile(
    rf"(?i)(?:^|[,.;] |\b(?:but|and|while) )`?{_V}`? (?:fails|breaks|is broken|does ?n[o']t)|"
    rf"\b(?:fail\w*|broken?) since (?:version )?`?{_V}"
)
_BROKEN_SINCE = re2.compile(r"(?i)(\S+) (?:is )?(?:fails|failing|broken?) since \S*$")
_DESCRIBED = re2.compile(rf"(?:^|(\S*) )[`(]?v?\d+(?:\.\d+)+\S*?-\d+-g{_SHA}")
_BRANCH = r"`?(?:master|develop|dev|trunk|main)`?"
_DEVELOPMENT = re2.compile(
    rf"(?i)\b(?:latest|current|today's|newest|(?:tip|head) of|git|origin)[ /](?:the )?(?:git )?"
    rf"(?:{_BRANCH}|HEAD)(?:$|[^\w/-])|\b(?:{_BRANCH}|development) branch\b|"
    rf"\bbranch:? {_BRANCH}(?:$|\W)|"
    rf"(?:^|\b(?:on|from|building|build|compiling|compile|at|using|pulled) )`?(?:master|trunk)\b|"
    rf"(?:^|\b(?:on|from|building|compiling|at) )`?(?:main|develop)`?(?:$|[,:;)]|\.(?: |$)| \(|"
    r" (?:fails|is broken|does|won|at|with|and)\b)|\blatest (?:git )?commit\b"
)
_IS_BRANCH = re2.compile(rf"(?i)(?:^|: ){_BRANCH}(?:$|[ ,(@])")
_CLONED = re2.compile(
    r"(?im)\bgit (?:clone|pull)\b|\bfresh(?:ly)? (?:git )?(?:clone|checkout)|"
    r"\bjust (?:cloned|pulled)|"
    r"\w-(?:master|main)[/\\ $]|^On branch (?:master|main|develop)$"
)
_OTHER_BRANCH = re2.compile(
    r"git (?:checkout|switch|clone.* (?:-b|--branch))[ =]|HEAD detached|(?i:\brelease\S* branch)"
)
_BUILDING = re2.compile(rf"(?i)\b(?:build|building|compile|compiling) ([\w+-]+) `?{_V}")
_COMMIT = re2.compile(rf"(?i)^[\s*-]*(?:git )?(?:commit|revision)(?: hash| id)?\W{{1,6}}{_SHA}")
_TAG = re2.compile(rf"(?i)[\s*-]*(?:git )?tag: `?{_V}`?")
_LAST_GOOD_FIELD = re2.compile(r"\blast (?:\w+ )?(?:working|good)\b|\bworked\b")
_WORKED = (
    r"(?:work(?:s|ed|ing)?|(?:buil[dt]s?|compile[sd]|install(?:s|ed)) "
    r"(?:fine|ok|success\w+|without))"
)
_LAST_GOOD = [
    re2.compile(f"(?i){pattern}")
    for pattern in (
        rf"\b(?:{_WORKED}|(?:was|loaded|ran) (?:fine|ok)|(?:not|n't) (?:happen|occur)|"
        r"no (?:such )?(?:problem|issue|error)s?)"
        r"(?: \w+){0,2}? "
        rf"(?:in|with|on|for|under|up to|using) (?:the )?{_NAMED_V}",
        rf"\blast (?:known )?(?:good|working)(?: version| release)?(?: is| was)?:? {_NAMED_V}",
        rf"\b(?:could|was able to) (?:build|compile|install) {_NAMED_V}",
        rf"\bregression (?:from|compared to|relative to) {_NAMED_V}",
        rf"\b(?:after|since|when) (?:upgrad|updat|bump|migrat|mov)\w+ ((?:\S+ ){{0,2}})from `?{_V}",
        rf"\b(?:break|broke|fail)\w* (?:\w+ )?(?:going|upgrading|updating) ((?:\S+ )?)from {_V} to",
        rf"\b(?:downgrad|revert|roll|go|"
        rf"pinn)\w+ (?:back )?(?:\w+ )?to {_NAMED_V}\S* (?:\w+ ){{0,2}}"
        r"(?:fix|work|resolv|solv|help)",
        rf"(?:^|[ (])((?:[\w.+-]+ )??)[`*]*{_V}[`*]* (?:still |was |is |build |\()?(?:{_WORKED}|"
        rf"fine)\b",
        rf"{_NAMED_V} (?:or|and) (?:earlier|older|before),? (?:there was no|{_WORKED})",
    )
]
_SAYS_SO = re2.compile(
    rf"(?im)(?:^|\[|(?:this is|like|be|'s|it is) a )regression\b(?: (?:tests?|suite|models?))?|"
    rf"\bregression (?:in|since) (?:\w+ )?`?{_V}|"
    r"\b(?:previous|earlier|older) (?:versions?|releases?)(?: of \S+)?,? (?:this |it )?work(?:ed|"
    r"s)|\b(?:worked|used to (?:work|build|compile))(?: \w+)? (?:before|until) (?:\w+ ){0,2}v?\d|"
    r"\b(?:fail\w*|broken?|errors?|n't \w+) (?:since|"
    r"starting (?:with|from)) (?:version )?`?[v#]?\d+[.\d]\d"
)
_OTHER_REGRESSIONS = ("test", "tests", "suite", "model", "models")
_SINCE = re2.compile(
    rf"(?i)\b(?:since|broken in|no longer \w+ (?:in|with)|as of|starting(?: with| from)?|"
    rf"after) (?:version )?`?{_V}|"
    rf"(?:#\d+|^(?:version )?{_V}) (?:breaks|broke)\b|{_V}`? regression\b"
)
_BLAMED = re2.compile(
    r"(?i)\b(?:bisect\w*|first bad commit|introduced (?:in|by|with)|caused by|culprit|"
    r"suspect|beg[au]n (?:with|at|after)|"
    r"(?:broken?|regress\w+|fail\w*|started) (?:\w+ ){0,2}(?:by|since|after)|reverting)\b"
    rf"[^\n]{{0,100}}?(?:[\s`(@:]|/commit/){_SHA}|"
    rf"\b{_SHA}`? (?:is the (?:first bad commit|culprit|cause)|(?:\w+ ){{0,3}}(?:broken?|breaks)\b)"
)
_NAME_AND_MAJOR = re2.compile(r"([\w+]+) v?(\d+)\.\d")
_NEGATED = re2.compile(
    r"(?i)(?:\bnot|n't|\bnever|\bno longer|\bstopped|\bshould|\bto|\bif)\W+(?:\w+ )?$"
)
_ANY_CUE = re2.compile(
    r"(?i)work|fine|ok\b|success|good|regress|from|happen|occur|fix|solv|help|there was|"
    r"without|\bno |could|able to"
)


def project_version(report: Report) -> Version | None:
    """A form's answer, or else what was checked out, what is said, or what the log gives away."""
    return next(_candidates(report), None)


def is_on_development_branch(report: Report) -> bool:
    """The reporter says so, or has cloned the project and names no release or other branch."""
    said = [report.title, *(line.text for line in report.lines if line.source != "log")]
    if any(
        is_in_use(text, *named.span()) for text in said for named in _DEVELOPMENT.finditer(text)
    ):
        return True
    if any(_asks_for_project(x.field) and _IS_BRANCH.search(x.text) for x in report.lines):
        return True
    text = "\n".join([report.title, *(line.text for line in report.lines)])
    if not _CLONED.search(text) or _OTHER_BRANCH.search(text):
        return False
    return project_version(report) is None


def regression(report: Report, versions: Sequence[Version]) -> Regression | None:
    """What the reporter says of an earlier version of the project, and not of a tool."""
    current = next((v.version for v in versions if v.name == "project"), None)
    own_names = {v.name for v in versions if v.version == current}  # as uv is on its own tracker
    of_tools = [_series(v.version) for v in versions if v.name not in own_names]
    said = [report.title, *(line.text for line in report.lines if line.source != "log")]
    worked = (v for text in said if _ANY_CUE.search(text) for v in _worked(text, own_names))
    answers = (line.text for line in report.lines if _LAST_GOOD_FIELD.search(line.field))
    answered = [v for text in answers for v, _ in _ANSWER.findall(text[:40]) if v]
    earlier = (
        v for v in chain(answered, worked) if _is_before(v, current) and _series(v) not in of_tools
    )
    last_good = next(earlier, None)
    bisected = [line.text for line in report.lines if line.text.endswith("first bad commit")]
    blames = (a or b for a, b in _BLAMED.findall("\n".join(said + bisected)))
    commit = next((sha[:12] for sha in blames if _is_commit(sha)), None)
    claims = (claim[0] for claim in _SAYS_SO.finditer("\n".join(said)))
    claims = (claim for claim in claims if not claim.lower().endswith(_OTHER_REGRESSIONS))
    is_said = any(tool_named(claim) in (None, *own_names) for claim in claims)
    is_said = is_said or bool(_SINCE.search(report.title))
    return Regression(last_good, commit) if last_good or commit or is_said else None


def _candidates(report: Report) -> Iterator[Version]:
    for line in report.lines:
        if line.source != "prose" and len(line.text) < 120 and (answer := _answer_in(line)):
            is_aside = is_a_dependency(line.field) and not _is_about(report, line.field)
            yield from () if is_aside else _versions(_ANSWER.findall(answer), line)
    yield from (Version("project", revision, "log") for revision in named_by_git(report))
    for line in report.lines:
        if "git c" in line.text:
            yield from _versions(_CHECKED_OUT.findall(line.text), line)
        elif line.source != "log" and (commit := _COMMIT.match(line.text)):
            yield from _versions([("", commit[1])], line)
        elif len(line.text) < 40 and (tag := _TAG.fullmatch(line.text)):
            yield Version("project", tag[1], line.source)
    for line in (Line(0, report.title, "prose"), *report.lines):
        for said in _SPOKEN.finditer(line.text) if line.source != "log" else ():
            before = " ".join(line.text[: said.start()].split()[-1:])
            if not tool_named(before) and is_in_use(line.text, *said.span()):
                yield from _versions([said.groups("")], line)
    for line in (Line(0, report.title, "prose"), *report.lines):
        said = _BUILDING.search(line.text) if line.source == "prose" else None
        if not said or said[1] in ("on", "with", "for", "in") or tool_named(said[1]):
            continue
        if is_in_use(line.text, *said.span()):
            yield Version("project", said[2], "prose")
    yield from _in_passing(report)
    yield from (Version("project", version, "log") for version in given_away(report))


def _in_passing(report: Report) -> Iterator[Version]:
    """In the title, or else as `git describe` spells it, or as the one that fails."""
    said = [line.text for line in report.lines if line.source == "prose"]
    found = [
        *((report.title, found) for found in _IN_PASSING.finditer(report.title)),
        *((text, found) for text in said for found in _DESCRIBED.finditer(text)),
        *((text, found) for text in said for found in _FAILS.finditer(text)),
    ]
    for text, mention in found:
        *names, version = filter(None, mention.groups())
        start, end = mention.span(mention.lastindex)
        names += _BROKEN_SINCE.findall(text[:start])
        of_a_tool = is_a_dependency(" ".join(names)) or _tool_of_the_series(version, text)
        is_cut = text[end : end + 2].removeprefix(".").isdigit()
        if not of_a_tool and not is_cut and is_in_use(text, start, end):
            yield Version("project", version, "prose")


def _is_about(report: Report, field: str) -> bool:
    """A form may ask for a library's version on that library's own tracker."""
    name = field.split()[0]
    others = (line.text for line in report.lines if line.field != field)
    return any(name in text.lower() for text in (report.title, *others))


def _versions(matches: list[tuple[str, str]], line: Line) -> Iterator[Version]:
    for version, commit in matches:
        if version or _is_commit(commit):
            yield Version("project", version or commit, line.source)


def _answer_in(line: Line) -> str | None:
    """What a line gives as the project's version. Under "Versions", each line has its own label."""
    is_set_apart = line.text.startswith("|") or " => " in line.text
    if not is_set_apart and not _asks_for_project(line.field):
        return None
    pair = _PAIR.match(line.text)
    if not pair:
        return None if is_set_apart else line.text
    label = pair[1].lower()
    question = f"{label} version" if "version" in line.field else label
    is_asked = _asks_for_project(question) or (not is_set_apart and label == line.field)
    return pair[2] if is_asked else None


def _asks_for_project(field: str) -> bool:
    is_version = "version" in field or (field and _VERSION_FIELD.search(field))
    return bool(is_version and not _OTHER_FIELD.search(field) and not tool_named(field))


def _is_commit(text: str) -> bool:
    return len(text) >= 7 and not text.isdigit() and not text.isalpha()


def _worked(text: str, own_names: Collection[str]) -> Iterator[str]:
    for pattern in _LAST_GOOD:
        for said in pattern.finditer(text):
            before = text[max(said.start() - 30, 0) : said.start()]
            tool = tool_named(text[min(said.start(1), max(said.start(2) - 12, 0)) : said.start(2)])
            tool = tool or _tool_of_the_series(said[2], text)
            if not _NEGATED.search(before) and (tool is None or tool in own_names):
                yield said[2]


def _tool_of_the_series(version: str, text: str) -> str | None:
    """In "needs glibc 2.31, but works with 2.28", both numbers are glibc's."""
    major = version.partition(".")[0]
    named = (tool_named(name) for name, other in _NAME_AND_MAJOR.findall(text) if other == major)
    return next(filter(None, named), None)


def _series(version: str) -> list[str]:
    return version.split(".")[:2]


def _is_before(version: str, current: str | None) -> bool:
    """An earlier release of the same series. Any other number belongs to something else."""
    if not current or "." not in current:
        return True
    releases = (re2.match(r"[\d.]*", v)[0] for v in (version, current))  # 1.2.4rc1 is of 1.2.4
    old, new = ([int(n) for n in release.split(".") if n] for release in releases)
    return old < new and bool(old) and new[0] - old[0] <= 1
