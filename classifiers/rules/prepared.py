"""A rule set that starts at once, since it unpacks and compiles only what a text calls for."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TypedDict

from classifiers.rules.matcher import RuleSet, compiled
from classifiers.rules.schema import Rule
from classifiers.rules.words import needed_words

# Looking for the words in this many characters takes half as long as compiling every pattern.
_PATIENCE = 60_000
_TEXT_COST = 100  # characters that each text counts for, besides its own


class Prepared(TypedDict):
    rules: list[str]  # each as JSON
    patterns: list[tuple[int, str]]  # each with the index of its rule
    words: dict[str, list[int]]  # the indexes of the patterns that each word calls for


def prepare(rules: Sequence[Rule]) -> Prepared:
    patterns = [(index, pattern) for index, rule in enumerate(rules) for pattern in rule.match]
    words: dict[str, list[int]] = {}
    for index, (_, pattern) in enumerate(patterns):
        for word in needed_words(pattern):
            words.setdefault(word, []).append(index)
    as_json = [rule.model_dump_json(exclude_unset=True) for rule in rules]
    return Prepared(rules=as_json, patterns=patterns, words=words)


class PreparedRuleSet(RuleSet):
    """Goes by each pattern's words, until it has read so much that the filter pays."""

    def __init__(self, prepared: Prepared) -> None:
        self._prepared = prepared
        self._rule = cache(Rule.model_validate_json)
        self._spent = 0

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(map(self._rule, self._prepared["rules"]))

    @cached_property
    def _filtered(self) -> RuleSet:
        return RuleSet(self.rules)

    def _matching(self, text: str) -> list[tuple[Rule, str]]:
        if self._spent > _PATIENCE:
            return self._filtered._matching(text)
        self._spent += len(text) + _TEXT_COST
        text = text.encode(errors="replace").decode()
        return [
            (self._rule(self._prepared["rules"][index]), pattern)
            for index, pattern in self._candidates(text.casefold())
            if compiled(f"(?m){pattern}").search(text)
        ]

    def _candidates(self, folded: str) -> Iterable[tuple[int, str]]:
        words = self._prepared["words"]
        indexes = {index for word in words if word in folded for index in words[word]}
        return (self._prepared["patterns"][index] for index in sorted(indexes))
