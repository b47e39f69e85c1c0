"""The look-ups that read the clone."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property

import re2

from bot.adviser.pieces import Piece
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.git.browser import Browser, Entry
from bot.git.history import DAY
from bot.git.tree import Tree
from bot.render.escaping import shorten
from classifiers.paths import is_vendored, path_in_repository

_LINE = 200  # characters
_HISTORY = 3 * 365 * DAY
_ACTIVE = 180 * DAY
_PULL = re2.compile(r"(?:#|pull/)(\d{1,9})(?:/head)?")
BUILD_FILE = re2.compile(
    r"(?:^|/)(?:CMakeLists\.txt|(?:GNU)?[Mm]akefile[\w.]*|configure\.ac|meson\.build|BUILD[\w.]*|"
    r"Cargo\.toml|package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|Dockerfile[\w.]*)$|"
    r"\.(?:cmake|m4|pro|pri|mk|gradle|gyp|bzl)$"
)


class Unanswerable(BuildmedicError):
    """The model is told why."""


class Repository:
    def __init__(self, facts: Facts, browser: Browser, head: Tree, commit: str | None) -> None:
        self._facts, self.browser, self.head = facts, browser, head
        version = commit or facts.diagnosis.version_of("project")
        self.tree = (version and browser.at_version(version)) or head
        self.read_at: dict[str, Tree] = {}  # by path: whose line numbers the model has seen

    def at(self, name: str) -> Tree:
        if not name or name == self.tree.ref:
            return self.tree
        if name in (self.head.ref, "HEAD"):
            return self.head
        if pull := _PULL.fullmatch(name):
            found = self.pull_head(int(pull[1]))
        else:
            branches = (branch for branch in self.branches if branch.ref == name)
            found = self.browser.at_version(name) or next(branches, None)
        if not found:
            raise Unanswerable("There is no such tag, branch, commit or pull request.")
        return found

    def pull_head(self, number: int) -> Tree | None:
        """Only its number tells that a pull request was opened before the report."""
        if self._facts.as_of and number >= self._facts.issue.number:
            return None
        return self.browser.pull_heads(0, number + 1).get(number)

    @cached_property
    def branches(self) -> list[Tree]:
        return self.browser.branches(self.since(_ACTIVE))

    def since(self, seconds: int) -> int:
        """Counted from the last commit, since a clock would change the request."""
        return max(0, self._last_change - seconds)

    @cached_property
    def _last_change(self) -> int:
        return max((entry.time for entry in self.browser.log(self.head, 1)), default=0)

    def grep(self, text: str, path: str = "", at: str = "", limit: int = 30) -> Piece:
        tree, path = self.at(at), path.strip("/").removeprefix("./")
        if ".." in path.split("/"):
            raise Unanswerable("There is no such path in this repository.")
        globs = [path, f"{path}/**"] if path not in ("", ".") else []
        found = tree.grep(text, globs, limit=1000)
        # Build files first, and a few lines of each file before many of one.
        counts: Counter[str] = Counter()
        ranks = {}
        for match in found:
            counts[match.path] += 1
            is_build = bool(BUILD_FILE.search(match.path))
            ranks[match] = (counts[match.path] > 4, is_vendored(match.path), not is_build)
        shown = sorted(found, key=ranks.__getitem__)[:limit]
        for match in shown:
            self.read_at.setdefault(match.path, tree)
        lines = [f"{m.path}:{m.line_number}: {shorten(m.line.strip(), _LINE)}" for m in shown]
        head = f"{len(found)} lines in {len(counts)} files at {tree.ref}"
        return Piece(f"grep:{text}", "\n".join([head, *lines]))

    def read(
        self, path: str, line: int = 0, text: str = "", at: str = "", reach: int = 30
    ) -> Piece:
        tree = self.at(at)
        if not tree.has(path):
            path = path_in_repository(path, tree.paths, self._facts.repo_name) or ""
        if (content := tree.read(path)) is None:
            raise Unanswerable(f"There is no such text file at {tree.ref}.")
        self.read_at[path] = tree
        lines = content.removesuffix("\n").split("\n")
        if text and line < 1:
            line = next((n for n, each in enumerate(lines, 1) if text in each), 0)
        # More of what follows, since the end is what gets cut.
        first = max(1, min(line, len(lines)) - reach // 2)
        shown = enumerate(lines[first - 1 :][: reach * (2 if line > 1 else 4)], first)
        numbered = [f"{n} {shorten(each, 2 * _LINE)}" for n, each in shown if each.strip()]
        head = f"{len(lines)} lines at {tree.ref}"
        cite = f"{self._facts.repo_url}/blob/{tree.commit}/{path}" if self._facts.repo_url else ""
        return Piece(f"file:{path}", "\n".join([head, *numbered]), cite)

    def names(self, folder: str = "", text: str = "", at: str = "") -> Piece:
        tree, prefix = self.at(at), f"{folder.strip('/')}/".removeprefix("./").lstrip("/")
        paths = [p for p in (*tree.paths, *tree.submodules) if p.startswith(prefix)]
        if text:
            names = [path for path in paths if text.lower() in path.lower()]
        else:
            names = ["".join(path.removeprefix(prefix).partition("/")[:2]) for path in paths]
        return Piece(f"list:{prefix}{text}", _wrapped(dict.fromkeys(names)) or "Nothing.")

    def layout(self) -> Piece:
        deeper = (p for p in self.tree.paths if "/" in p and BUILD_FILE.search(p))
        builds = sorted(deeper, key=lambda path: (is_vendored(path), path.count("/")))[:15]
        modules = [f"{path} at {it.commit[:7]}" for path, it in self.tree.submodules.items()]
        lines = [f"Top folder: {self.names().text}", f"Submodules: {', '.join(modules) or 'none'}"]
        return Piece("files", "\n".join([*lines, f"Further build files: {_wrapped(builds)}"]))

    def history(self, path: str = "", text: str = "", at: str = "", limit: int = 12) -> Piece:
        tree = self.at(at) if at else self.head
        if ".." in path.split("/") or path.startswith("/"):
            raise Unanswerable("There is no such path in this repository.")
        since = self.since(_HISTORY) if text and not path else 0
        entries = self.browser.log(tree, limit, path, text, since)
        lines = [f"{described(entry)}{self._lacking(entry.id)}" for entry in entries]
        name = ":".join(filter(None, ["history", path, text]))
        return Piece(name, "\n".join([f"On {tree.ref}, the latest first:", *(lines or ["None."])]))

    def _lacking(self, commit: str) -> str:
        has_it = self.tree is self.head or self.browser.leads_to(commit, self.tree)
        return "" if has_it else f" [not in {self.tree.ref}]"

    def commit(self, name: str, path: str = "") -> Piece:
        id = self.at(name).commit
        release = self.browser.first_release_with(id)
        place = "on" if self.browser.leads_to(id, self.head) else "not on"
        head = f"{id[:7]} is {place} {self.head.ref}. First release: {release or 'none yet'}."
        cite = f"{self._facts.repo_url}/commit/{id}" if self._facts.repo_url else ""
        return Piece(f"commit:{id[:7]}", f"{head}\n{self.browser.show(id, path)}", cite)

    def refs(self, limit: int = 25) -> Piece:
        tags = [f"{tag.name} ({day(tag.time)})" for tag in self.browser.releases()[::-1][:limit]]
        branches = ", ".join(tree.ref for tree in (self.head, *self.branches))
        return Piece(
            "refs", f"Active branches: {branches}\nLatest tags: {_wrapped(tags) or 'none'}"
        )

    def unmerged(self, days: int) -> dict[int, Entry]:
        """The last commit of each recent pull request that the default branch lacks."""
        heads = self.browser.pull_heads(self.since(days * DAY), self._facts.issue.number)
        entries = self.browser.lacked_by(self.head, list(heads.values()), 2000)
        by_id = {entry.id: entry for entry in entries}
        return {number: by_id[tip.commit] for number, tip in heads.items() if tip.commit in by_id}

    def pull(self, number: int, path: str = "") -> str:
        if not (tip := self.pull_head(number)):
            return ""
        entries = self.browser.lacked_by(self.head, [tip], 5)
        state = f"Its last commits that {self.head.ref} lacks:" if entries else "It is merged."
        diffs = (self.browser.show(id, path) for id in [e.id for e in entries[:3]] or [tip.commit])
        return "\n".join([state, *map(described, entries), *diffs])


def described(entry: Entry) -> str:
    return f"{entry.id[:7]} {day(entry.time)} {entry.subject[:100]}"


def day(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def _wrapped(names: Iterable[str]) -> str:
    listed = list(names)[:300]
    return "\n".join(", ".join(listed[n : n + 15]) for n in range(0, len(listed), 15))
