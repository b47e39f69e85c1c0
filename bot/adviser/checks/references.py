"""The files, lines, commits and issues that a sentence names must exist, and become links."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import re2

from bot.adviser.checks import Rejected
from bot.adviser.checks.commands import commands_in
from bot.adviser.checks.planted import URL
from bot.adviser.evidence import Evidence

_PATH = r"(?:\./)?([\w.+-]+(?:/[\w.+-]+)*\w)(?::(\d{1,7})(?:[-:]\d+)?)?"
_FILE = re2.compile(_PATH)
_ISSUE = re2.compile(r"([\w.-]+/[\w.-]+)?(?:#|GH-)(\d{1,9})\b")
_PULL_REF = re2.compile(r"(?i)\b(?:pull/|(?:pull request|PR|issue) )(\d{1,9})\b")
_HASH = re2.compile(r"(?:^|[\s`(]|\.\.)([0-9a-f]{7,40})\b")
_OWN_PAGE = re2.compile(
    r"(?:\.git|/(?:releases|tags|wiki|issues)|/(?:issues|pull)/(\d{1,9})|/commit/([0-9a-f]{7,40}))?/?"
)
_TOKEN = re2.compile(rf"`[^`]+`|{URL.pattern.removeprefix('(?i)')}|[\w./+-]*#\d+\b|[\w./+:-]*\w")
_DOC = re2.compile(r"[A-Z_-]{4,}\.(?:md|rst)")
_OWNED = re2.compile(r"(?i)(?:project|repository|repo)'s (?:own )?$")
_EXTENSION = re2.compile(r"\.[A-Za-z]\w{0,9}$")


@dataclass(frozen=True)
class Part:
    kind: Literal["text", "file", "commit", "issue", "url"]
    text: str
    at: str = ""  # a file's commit
    line: int = 0


def linked(sentence: str, evidence: Evidence) -> list[Part]:
    """The sentence in parts. Raises `Rejected`."""
    _check_citations(sentence, evidence)
    parts, done = [], 0
    for token in _TOKEN.finditer(sentence):
        if link := _link(token[0], sentence[: token.start()], evidence):
            parts += [Part("text", sentence[done : token.start()]), link]
            done = token.end()
    return [*parts, Part("text", sentence[done:])]


def _check_citations(sentence: str, evidence: Evidence) -> None:
    """Also those inside a command, which can't be links."""
    numbers, hashes = _PULL_REF.findall(sentence), list(_hashes(sentence, evidence))
    for url in filter(evidence.is_own, URL.findall(sentence)):
        page = _OWN_PAGE.fullmatch(url[len(evidence.facts.repo_url) :].partition("#")[0])
        if not (page or evidence.vouches_for(url)):
            raise Rejected(f"the project's files don't name {url}")
        numbers += [page[1]] if page and page[1] else []
        hashes += [page[2]] if page and page[2] else []
    for repo, number in _ISSUE.findall(URL.sub(" ", sentence)):
        if repo and repo.lower() != evidence.facts.repo_name.lower():
            raise Rejected(f"{repo}#{number} is in another repository")
        numbers.append(number)
    for number in numbers:
        if not evidence.has_thread(int(number)):
            raise Rejected(f"it was shown no issue or pull request #{number}")
    for name in hashes:
        if not (evidence.commit(name) or evidence.is_pinned(name)):
            raise Rejected(f"it was shown no commit {name}")


def _hashes(sentence: str, evidence: Evidence) -> Iterator[str]:
    names = (name for name in _HASH.findall(sentence) if not (name.isdecimal() or name.isalpha()))
    return (name for name in names if not _is_a_checksum(name, sentence, evidence))


def _is_a_checksum(name: str, sentence: str, evidence: Evidence) -> bool:
    """It is in no command, and starts one of the log's whose length no commit's id has."""
    is_run = any(name in word for words in commands_in(sentence) for word in words[1:])
    sums = re2.findall(rf"\b{name}[0-9a-f]*", evidence.log)
    if is_run or not any(len(whole) in (32, 64, 128) for whole in sums):
        return False
    return not (evidence.repository and evidence.repository.browser.at_version(name))


def _link(token: str, before: str, evidence: Evidence) -> Part | None:
    word, is_code = token.strip("`"), token.startswith("`")
    if not is_code and URL.fullmatch(word):
        return Part("url", word) if re2.fullmatch(r"https?://[\w./%+~#=?-]+", word) else None
    if issue := _ISSUE.fullmatch(word):
        return Part("issue", str(int(issue[2])))
    if _HASH.fullmatch(word) and (commit := evidence.commit(word)):
        return Part("commit", commit)
    if file := _FILE.fullmatch(word):
        return _file(file[1], int(file[2] or 0), bool(_OWNED.search(before)), evidence)
    for argument in word.split() if is_code else ():
        # A script to run, or a file to hand to a tool.
        if (file := _FILE.fullmatch(argument)) and not argument.startswith("-"):
            _file(file[1], 0, False, evidence)
    return None


def _file(path: str, line: int, is_owned: bool, evidence: Evidence) -> Part | None:
    """A bare name may be a file of the reporter's, so it is neither checked nor linked."""
    if not (repository := evidence.repository):
        return None
    has_extension = bool(_EXTENSION.search(path))
    is_attributed = has_extension and bool(is_owned or line or _DOC.fullmatch(path))
    if not (is_attributed or line or "/" in path):
        return None
    if found := evidence.file(path):
        tree, whole = found
        if line > (tree.read(whole) or "").count("\n") + 1:
            if f"{path.rpartition('/')[2]}:{line}" in evidence.log:
                return None  # of the reporter's version
            raise Rejected(f"{whole} has no line {line}")
        return Part("file", whole, tree.commit, line)
    top = f"{path.partition('/')[0]}/"
    is_inside = has_extension and any(it.startswith(top) for it in repository.tree.paths)
    if (is_attributed or is_inside) and not evidence.knows_of_file(path):
        raise Rejected(f"the project has no file {path}")
    return None
