"""What a reply is checked against, and who stands behind each part of it."""

from collections.abc import Sequence
from functools import cached_property

import re2

from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece
from bot.facts import Facts
from bot.git.tree import Tree
from classifiers.paths import path_in_repository

_LONGEST_ISSUE = 70_000  # characters; the rest is a linked log


class Evidence:
    def __init__(
        self, facts: Facts, look_ups: LookUps, pieces: Sequence[Piece], foreign: Sequence[str]
    ) -> None:
        """`foreign` is what the reply says belongs to other software."""
        self.facts, self.repository = facts, look_ups.repository
        self._by_maintainers = "\n".join(look_ups.by_maintainers)
        self._foreign = "\n".join(foreign)
        shown = (piece.text for piece in pieces if piece.id == "report")
        self.report = "\n".join([*shown, facts.text[:_LONGEST_ISSUE]])
        self.flat_report = " ".join(self.report.split())
        self.prose, self.log = facts.analysis.situation.prose, facts.analysis.situation.log
        self.errors = "\n".join(finding.text for finding in facts.diagnosis.findings)
        self.commands_and_errors = "\n".join([*facts.diagnosis.commands, self.errors])
        found = (piece for piece in pieces if piece.id not in ("report", "about"))
        self._shown = "\n".join(piece.text for piece in found)  # an id may hold the model's words

    def is_own(self, url: str) -> bool:
        own = self.facts.repo_url
        return bool(own) and (url in (own, f"{own}.git") or url.startswith(f"{own}/"))

    def bears_its_name(self, name: str) -> bool:
        return len(self.facts.project) > 2 and self.facts.project in name.lower()

    def is_foreign(self, name: str) -> bool:
        return name in self._foreign and not self.bears_its_name(name)

    def vouches_for(self, text: str) -> bool:
        """Whether the default branch or a maintainer has it. Any other commit may be anybody's."""
        whole = re2.compile(rf"(?:^|[^\w-]|\b){re2.escape(text)}(?:$|[^\w.-]|\.(?:git|\W|$))")
        lines = self.repository.head.grep(text) if self.repository else ()
        return any(map(whole.search, (self._by_maintainers, *(match.line for match in lines))))

    def is_in_files(self, word: str) -> bool:
        """As a whole word, or as a definition for the compiler."""
        spellings = (word, f"-D{word}")
        return any(tree.grep(text, whole_word=True) for text in spellings for tree in self._trees)

    def file(self, path: str) -> tuple[Tree, str] | None:
        """The tree whose lines the model saw, and the whole path."""
        assert self.repository
        seen = self.repository.read_at
        for tree in self._trees:
            if whole := path if tree.has(path) else path_in_repository(path, tree.paths, ""):
                return seen.get(whole, tree), whole
        return None

    def knows_of_file(self, path: str) -> bool:
        """Of one that isn't in git: it is generated, in a submodule, or another project's."""
        modules = (f"{module}/" for tree in self._trees for module in tree.submodules)
        is_logged = re2.search(rf"{re2.escape(path)}[:(]\d+[:,)]", self.log)
        is_foreign = path in self._foreign and path not in self.report
        is_named = is_logged or is_foreign or path in self.commands_and_errors + self._shown
        return bool(is_named) or path.startswith(tuple(modules)) or self.is_in_files(path)

    def commit(self, name: str) -> str | None:
        """Its whole id. One that only the report names must be on the default branch."""
        repository = self.repository
        if not (repository and (tree := repository.browser.at_version(name))):
            return None
        is_fit = name[:7] in self._shown or repository.browser.leads_to(
            tree.commit, repository.head
        )
        return tree.commit if is_fit and tree.commit.startswith(name) else None

    def is_pinned(self, name: str) -> bool:
        """Whether it is a submodule's commit or a checksum, as the project's files have it."""
        pins = (module.commit for tree in self._trees for module in tree.submodules.values())
        is_in_a_diff = f"Subproject commit {name}" in self._shown
        is_in_files = any(tree.grep(name, limit=1) for tree in self._trees)
        return is_in_a_diff or is_in_files or any(pin.startswith(name) for pin in pins)

    def has_thread(self, number: int) -> bool:
        """It must have been shown, and exist: an earlier thread can name any number."""
        if not re2.search(rf"(?:#|/pull/|/issues/|PR ?){number}\b", self._shown):
            return False
        memory, repository = self.facts.memory, self.repository
        if memory and (memory.earlier_issue(number) or memory.pull(number)):
            return True
        if repository and repository.browser.has_pull(number):
            return not self.facts.as_of or number < self.facts.issue.number
        return bool(re2.search(rf"(?m)^[0-9a-f]{{7}} [\d-]{{10}} .*#{number}\b", self._shown))

    def has_version(self, version: str, said: str) -> bool:
        """Without tags, what the tracker has spoken of counts."""
        if version in said:
            return True
        if self.repository and (tags := self.repository.browser.releases()):
            is_tagged = re2.compile(rf"(?:^|[^\d.]){re2.escape(version)}(?:$|\D)").search
            return any(is_tagged(tag.name) for tag in tags) or self.is_in_files(version)
        memory = self.facts.memory
        is_shown = version in self._shown or version in self.report
        return is_shown or bool(memory and memory.has_spoken_of(version))

    @cached_property
    def _trees(self) -> list[Tree]:
        if not (repository := self.repository):
            return []
        return list(dict.fromkeys([repository.tree, repository.head, *repository.read_at.values()]))
