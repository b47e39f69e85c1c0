"""Runs what the model asks for: only reading, only this repository, and nothing after `as_of`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

import re2

from bot.adviser.pieces import Piece
from bot.adviser.reply import LookUp
from bot.adviser.repository import Repository, Unanswerable, day
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.memory.remedies import is_notice
from bot.records.tracker import Comment, Issue
from bot.render.escaping import shorten

_LONGEST_ARGUMENT = 300
_PULL_DAYS, _SEARCHED_PULL_DAYS = 45, 365
_NUMBER = re2.compile(r"\D{0,8}(\d{1,9})")
_WORD = re2.compile(r"[a-z][a-z0-9]{2,}")
_QUOTED_OR_HIDDEN = re2.compile(r"(?m)^>.*$|(?s:<!--.*?-->)")
_OF_BUILDS = "build building compile compilation cmake make link linking install configure depends"


class LookUps:
    def __init__(self, facts: Facts, commit: str | None = None) -> None:
        """They read `commit` if the clone has it, and else the version that the report names."""
        self._facts, self._commit = facts, commit
        self.by_maintainers: list[str] = []  # the replies of theirs that were shown

    @cached_property
    def repository(self) -> Repository | None:
        with suppress(BuildmedicError):  # a clone that is broken or slow
            if (browser := self._facts.browser) and browser.head:
                return Repository(self._facts, browser, browser.head, self._commit)
        return None

    @property
    def available(self) -> list[str]:
        of_clone = ["grep", "read", "list", "history", "commit", "refs"] if self.repository else []
        of_tracker = ["search", "thread"] if self._facts.memory else []
        return [*of_clone, *of_tracker, *(["package"] if self._facts.packages else [])]

    def run(self, asked: LookUp) -> Piece:
        text, path, at = (it[:_LONGEST_ARGUMENT] for it in (asked.text, asked.path, asked.at))
        try:
            if asked.what not in self.available:
                raise Unanswerable("This look-up is not available here.")
            if not all(argument.replace("\t", " ").isprintable() for argument in (text, path, at)):
                raise Unanswerable("An argument must be one line of text.")
            return self._run(LookUp(what=asked.what, text=text, path=path, line=asked.line, at=at))
        except BuildmedicError as error:
            why = str(error) if isinstance(error, Unanswerable) else "It failed, or took too long."
            return Piece(f"failed:{asked.what}:{path or text}", why)

    def _run(self, asked: LookUp) -> Piece:
        match asked.what, self.repository:
            case "grep", Repository() as repository:
                return repository.grep(asked.text, asked.path, asked.at)
            case "read", Repository() as repository:
                return repository.read(asked.path, asked.line, asked.text, asked.at)
            case "list", Repository() as repository:
                return repository.names(asked.path, asked.text, asked.at)
            case "history", Repository() as repository:
                return repository.history(asked.path, asked.text, asked.at)
            case "commit", Repository() as repository:
                return repository.commit(asked.text or asked.at, asked.path)
            case "refs", Repository() as repository:
                return repository.refs()
            case "search", _:
                return self._search(asked.text)
            case "thread", _:
                number = _NUMBER.fullmatch(asked.text.strip()) or _NUMBER.fullmatch(str(asked.line))
                return self.thread(int(number[1]) if number else 0, asked.path)
            case _:
                return self._package(asked.text)

    def _search(self, text: str) -> Piece:
        assert self._facts.memory
        issues = [self.summary(issue, 250) for issue in self._facts.memory.like(text, text, 5)]
        pulls = self.pulls(text, _SEARCHED_PULL_DAYS, 5, only_matches=True)
        return Piece(f"search:{text}", "\n".join([*pulls, *issues]) or "Nothing.")

    def pulls(self, about: str, days: int, limit: int, only_matches: bool = False) -> list[str]:
        """Open and recent ones. Those that share most words with a text come first."""
        facts, lines = self._facts, {}
        for number, entry in (self.repository.unmerged(days) if self.repository else {}).items():
            lines[number] = (f"unmerged, {day(entry.time)}", entry.subject)
        for pull in facts.memory.live_pulls() if facts.memory else ():
            is_merged = pull.merged_at and pull.merged_at <= facts.moment
            lines[pull.number] = ("merged" if is_merged else "open", pull.title)
        wanted = _words(about)
        shared = {number: len(wanted & _words(title)) for number, (_, title) in lines.items()}
        best = sorted(lines, key=lambda number: (-shared[number], -number))
        return [
            f"pull #{number} ({lines[number][0]}): {lines[number][1][:100]}"
            for number in best[:limit]
            if shared[number] or not only_matches
        ]

    def recent_pulls(self, limit: int) -> list[str]:
        facts = self._facts
        about = f"{facts.issue.title} {facts.cause.text if facts.cause else ''} {_OF_BUILDS}"
        return self.pulls(about, _PULL_DAYS, limit)

    def summary(self, issue: Issue, room: int) -> str:
        """Its title, its error, and the replies that most likely hold its end."""
        assert self._facts.memory
        lines = [self._heading(issue)]
        if room and (error := self._facts.memory.error_of(issue.number)):
            lines.append(f"  error: {shorten(_one_line(error), 160)}")
        replies = self._replies(issue.number) if room else []
        remedy = self._facts.memory.remedy(issue) if replies else None
        best = [c for c in replies if remedy and c.id == remedy.comment_id]
        best = best or [c for c in replies if c.author != issue.author][:1]
        telling = [c for c in replies if c in best or c is replies[-1]]
        return "\n".join([*lines, *(f"  {line}" for line in self._said(issue, telling, room))])

    def thread(self, number: int, path: str = "") -> Piece:
        memory = self._facts.memory
        assert memory
        if issue := memory.earlier_issue(number):
            replies = self._replies(number)
            replies = replies if len(replies) <= 8 else [*replies[:3], *replies[-5:]]
            body = shorten(_one_line(issue.body), 500)
            said = self._said(issue, replies, 2400 // max(len(replies), 3))
            text = "\n".join([self._heading(issue), body, *said])
            return Piece(f"issue:{number}", text, f"#{number}")
        lines = [self.repository.pull(number, path)] if self.repository else []
        if pull := memory.pull(number):
            lines[:0] = [pull.title, shorten(_one_line(pull.body), 600)]
        if not any(lines):
            raise Unanswerable("There is no such earlier issue or pull request.")
        return Piece(f"pull:{number}", "\n".join([f"pull #{number}", *lines]), f"#{number}")

    def _heading(self, issue: Issue) -> str:
        state = "closed" if issue.closed_at else "open"
        return f"issue #{issue.number} ({issue.created_at[:10]}, {state}): {issue.title[:150]}"

    def _replies(self, number: int) -> list[Comment]:
        assert self._facts.memory
        return [
            comment for comment in self._facts.memory.comments(number) if not is_notice(comment)
        ]

    def _said(self, issue: Issue, replies: Sequence[Comment], room: int) -> Iterable[str]:
        """Without anybody's name, and on one line, so that no reply can pass for another's."""
        for reply in replies:
            text = shorten(_one_line(reply.body), room)
            if reply.by_maintainer:
                self.by_maintainers.append(text)
            who = "reporter" if reply.author == issue.author else "someone"
            yield f"{'maintainer' if reply.by_maintainer else who}: {text}"

    def _package(self, text: str) -> Piece:
        assert self._facts.packages
        ecosystem, _, name = text.partition(":")
        # Any other name would carry the model's own words to the registry.
        is_named = name and name.lower() in f"{self._facts.issue.title} {self._facts.text}".lower()
        if ecosystem not in ("pypi", "npm") or not is_named:
            raise Unanswerable("Ask for pypi:NAME or npm:NAME, of a package that the report names.")
        package = self._facts.packages.get("npm" if ecosystem == "npm" else "pypi", name)
        if package is None:
            raise Unanswerable("That can't be found out.")
        lines = []
        for place, release in enumerate(package.releases[::-1][:20]):
            tags = sorted({f"{wheel.python}-{wheel.platform}" for wheel in release.wheels})
            wheels = f" wheels: {' '.join(tags)}" if tags and place < 2 else ""
            lines.append(f"{release.version} {release.uploaded[:10]} {release.runs_on}{wheels}")
        return Piece(f"package:{text}", "\n".join(lines) or "It has no releases.")


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower())) - {"the", "for", "and", "not", "with", "error"}


def _one_line(text: str) -> str:
    return " ".join(_QUOTED_OR_HIDDEN.sub("", text).split())
