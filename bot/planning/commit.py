"""Finds the commit that the reporter built: by what they name, or by the date, and the log."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

import re2

from bot.errors import quoted
from bot.facts.sources import Files
from bot.git.history import DAY, History
from bot.git.tree import Tree
from bot.planning.case import Case
from bot.planning.marks import Mark, marks_in
from bot.records.repro import Revision
from bot.repro.sources import revisions
from classifiers.reading.checkout import is_a_dependency

_RELEASES_TRIED = 10
_LANDINGS_TRIED = 25
_NAMES_TRIED = 12
_HASH = re2.compile(r"(?:^|[\s#(`@:]|/(?:commit|tree)/|-g)([0-9a-f]{7,40})\b")
_ON_COMMIT = re2.compile(r"(?:on commit|HEAD is now at|detached at) ([0-9a-f]{7,40})\b")
_VERSION = re2.compile(
    r"(?:([A-Za-z][\w+]*)[ :=]+(?:version:? )?)?[`*(]*\b(v?\d+(?:\.\d+){1,3}(?:-?rc\.?\d+)?)\b"
)
_PULL = re2.compile(r"(?i)\b(?:build\w*|compil\w*|test\w*|try\w*) (?:the )?(?:PR|pull \w+) #?(\d+)")
_NEWEST = re2.compile(
    r"(?i)\b(?:master|head|trunk|main branch|latest (?:commit|git|source|code))\b"
)
_SERIES_BRANCH = re2.compile(r"(?:[A-Za-z]+[-_/])?v?(\d+(?:\.\d+)+)(?:\.x)?")
_NAME = re2.compile(r"\w[\w./-]*\w")
_CLONES = re2.compile(r"git clone (?:--recurs\S+ )?\S+$")
# The commit or version in such a sentence is another one than the one that fails.
_OF_ANOTHER = re2.compile(
    r"(?i)\b(?:works?|worked|working|fine|no problems?|previous\w*|introduc\w+|added in|stems?|"
    r"since|after|caus\w+|revert\w*|bisect\w*|started|regress\w*|fix\w*|before|affect)\b"
)
_UPGRADED_FROM = re2.compile(r"(?i)\bfrom (?:[\w-]+ )?v?(\d+(?:\.\d+)+) to ")
_BRANCH = re2.compile(r"(?i)(\w+)\W{0,2} branch\b|\bbranch:? \W{0,2}(\w+)")
_SENTENCE_END = re2.compile(r"\n|[.;)] |, but | while | where ")


@dataclass(frozen=True)
class Found:
    files: Files | None  # None when nothing of the repository can be read
    revision: Revision | None  # None for the default branch as it is now
    differences: tuple[str, ...] = ()
    is_a_pull: bool = False  # so its code, and its guide, are anybody's


def find_commit(case: Case, *, own_only: bool = False) -> Found:
    named = case.diagnosis.version_of("commit") or case.diagnosis.version_of("project")
    history = case.history
    if not (history and history.head):
        files = case.facts.reported_files or case.facts.default_files
        return Found(files, revisions.reported(named))
    named_trees = dict.fromkeys(_said(case, history, named))
    said = [t for t in named_trees if history.is_own(t) or (t.ref.startswith("#") and not own_only)]
    if not (said or named) and (assumed := case.assumed_tree):
        said = [assumed]
    marks = marks_in(case.lines, case.error_index)
    guesses = chain(said, [history.head], _others(case, history, history.head, marks))
    tree, misfit = _best_fit(guesses, marks, case.name)
    notes = []
    if misfit:
        notes.append(f"Line {misfit.line} of `{misfit.path_in(tree, case.name)}` isn't the log's.")
    if said and tree is not said[0]:
        notes.append(f"The log's line numbers fit this commit, and not `{said[0].ref}`.")
    if named and not said:
        notes.append(f"No tag or commit matches the reported {quoted(named)}.")
    is_current = tree is history.head and not history.has_moved_on(tree)
    revision = None if is_current else _revision(tree, history, case.date)
    return Found(tree, revision, tuple(notes), is_a_pull=tree.ref.startswith("#"))


def _said(case: Case, history: History, named: str | None) -> Iterator[Tree]:
    """What the report names, the most exact first."""
    sentences = [s for s in _SENTENCE_END.split(case.prose) if not _OF_ANOTHER.search(s)]
    told = _UPGRADED_FROM.sub(" to ", "\n".join(sentences))
    if named and named in _UPGRADED_FROM.findall(case.prose):
        named = None
    alone = (line.text for line in case.lines if _HASH.fullmatch(line.text))  # as git printed it
    printed = (name for line in case.lines for name in _ON_COMMIT.findall(line.text))
    for name in islice(chain(alone, _HASH.findall(told), printed), _NAMES_TRIED):
        yield from filter(None, [history.at_version(name)])
    yield from filter(None, (history.at_pull(int(n)) for n in _PULL.findall(told)[:1]))
    typed = "\n".join([told, *(line.text for line in case.lines if "git " in line.text)])
    in_paths = "\n".join([typed, *(line.text for line in case.lines if "/" in line.text)])
    words = {*_NAME.findall(typed), *_NAME.findall(in_paths.replace("/", " "))}
    called = {"".join(either) for either in _BRANCH.findall(told)}
    for name in history.branch_names:
        # A branch may be called anything, "build" too.
        is_meant = name in called if name.isalpha() else name in words
        if is_meant and history.head and name != history.head.ref:
            yield from filter(None, [history.at_branch(name)])
    if named:
        yield from filter(None, [_release(history, named), _release_branch(history, named)])
    if history.head and (_NEWEST.search(told) or any(map(_CLONES.search, typed.split("\n")))):
        yield history.head
    for before, version in _VERSION.findall(told)[:_NAMES_TRIED]:
        is_anothers = before and before.lower() not in case.name and is_a_dependency(before)
        if not is_anothers and (version.startswith("v") or version.count(".") > 1):
            yield from filter(None, [_release(history, version)])


def _release(history: History, version: str) -> Tree | None:
    """`0.12` may be short for `v0.12.0.0`, or for the newest of that series. So may `12.0.0`."""
    if tree := history.at_version(version) or history.at_version(f"0.{version.lstrip('v')}"):
        return tree
    series = f"{version.removeprefix('v')}."
    tags = [tag for tag in history.releases() if tag.name.removeprefix("v").startswith(series)]
    return history.at_version(tags[-1].name) if tags else None


def _release_branch(history: History, version: str) -> Tree | None:
    """A version that has no tag yet is built from its series' branch, such as `release-v0.12`."""
    for name in history.branch_names:
        series = _SERIES_BRANCH.fullmatch(name)
        if series and f"{version.removeprefix('v')}.".startswith(f"{series[1]}."):
            return history.at_branch(name)
    return None


def _others(case: Case, history: History, head: Tree, marks: list[Mark]) -> Iterator[Tree]:
    """What people build when it isn't the newest commit. Each is looked up only when needed."""
    releases = reversed(history.releases()[-_RELEASES_TRIED:])
    yield from filter(None, (history.at_version(tag.name) for tag in releases))
    yield from history.branches(since=history.now - 365 * DAY)
    for mark in marks:
        if (path := mark.path_in(head, case.name)) and not mark.holds(head, case.name):
            yield from map(history.before, history.landings(head, path)[:_LANDINGS_TRIED])
            return


def _best_fit(trees: Iterator[Tree], marks: list[Mark], project: str) -> tuple[Tree, Mark | None]:
    """The first with which the log agrees wholly, or else most. With it, a mark that fails."""
    fits = []
    for tree in trees:
        verdicts = {mark: mark.holds(tree, project) for mark in marks}
        failing = [mark for mark, holds in verdicts.items() if holds is False]
        fits.append((sum(map(bool, verdicts.values())), tree, failing[0] if failing else None))
        # A tree that merely lacks the files must not beat one that has them.
        if (
            not failing
            and fits[-1][0] >= max(fit[0] for fit in fits)
            and (fits[-1][0] or len(fits) == 1)
        ):
            break
    return max(fits, key=lambda fit: fit[0])[1:]


def _revision(tree: Tree, history: History, date: str | None) -> Revision:
    if tree.ref in history.branch_names:
        label = f"{tree.ref} of {date[:10]}" if date else tree.ref
        return Revision(label=label, candidates=(tree.commit,))
    is_named = not tree.commit.startswith(tree.ref)
    ref = f"refs/pull/{tree.ref[1:]}/head" if tree.ref.startswith("#") else f"refs/tags/{tree.ref}"
    return Revision(label=tree.ref, candidates=(ref if is_named else tree.commit,))
