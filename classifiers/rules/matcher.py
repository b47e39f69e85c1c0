"""Finds the rules that match each line of a log, and says which of them wins."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import re2

from classifiers.rules.schema import Rule

NEAR = 12  # lines either side in which a rule's `near` is looked for
_PER_FILTER = 800  # patterns: RE2 gives a filter's words fixed room, which 1,800 patterns overflow
_RANK = {"cause": 0, "decoy": 0, "wrapper": 1, "generic": 2}
_WORD_BREAKS = str.maketrans({chr(c): " " for c in range(128) if not chr(c).isalnum()})


@dataclass(frozen=True)
class Hit:
    rule: Rule
    index: int  # of the line, in the lines that were searched
    groups: Mapping[str, str]  # the named groups that took part; the reporter's text
    specificity: int  # how many letters of the matched text the rule spells out


class RuleSet:
    """Rules behind RE2's filter, which tries a pattern only where the words that it needs are.

    One automaton for a thousand patterns is ten times slower on real logs: nearly every line
    leads it into states that it has yet to build.
    """

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = tuple(rules)
        self._patterns = [(rule, pattern) for rule in self._rules for pattern in rule.match]
        patterns = [pattern for _, pattern in self._patterns]
        self._filters = dict(_filters(patterns, 0)) if patterns else {}

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self._rules

    def hits(self, lines: Sequence[str]) -> list[Hit]:
        """The winning hit of every line that has one, in the order of the lines."""
        return [hits[0] for index in range(len(lines)) if (hits := self.hits_at(lines, index))]

    def hits_at(self, lines: Sequence[str], index: int) -> list[Hit]:
        """One hit for each rule that matches this line, the winner first.

        Causes and decoys beat wrappers, which beat generic errors. Among equals the more specific
        wins, and then the earlier rule.
        """
        matching = self._matching(lines[index])
        if not matching:
            return []
        found = (_confirm(rule, pattern, lines, index) for rule, pattern in matching)
        ranked = sorted(filter(None, found), key=lambda h: (_RANK[h.rule.role], -h.specificity))
        best: dict[str, Hit] = {}
        for hit in ranked:  # where several of a rule's patterns match, each gives its groups
            first = best.get(hit.rule.id, hit)
            best[hit.rule.id] = replace(first, groups={**hit.groups, **first.groups})
        return list(best.values())

    def causes_in(self, text: str) -> set[str]:
        """A quick look at many lines: the ids of the causes whose `match` is among them."""
        return {rule.id for rule, _ in self._matching(text) if rule.role == "cause"}

    def _matching(self, text: str) -> list[tuple[Rule, str]]:
        encoded = text.encode(errors="replace")
        return [
            self._patterns[start + index]
            for start, part in self._filters.items()
            for index in sorted(part.Match(encoded) or ())
        ]


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> Any:
    """One of a rule's patterns, for text. Raises `re2.error`."""
    return re2.compile(pattern, _options())


def _filters(patterns: Sequence[str], start: int) -> Iterator[tuple[int, Any]]:
    """Filters, each with the index of its first pattern. Those that don't fit in one are halved."""
    if len(patterns) <= _PER_FILTER:
        part = re2.Filter()
        for pattern in patterns:
            part.Add(f"(?m){pattern}", _options())
        try:
            part.Compile()
        except re2.error:
            if len(patterns) == 1:
                raise
        else:
            yield start, part
            return
    half = len(patterns) // 2
    yield from _filters(patterns[:half], start)
    yield from _filters(patterns[half:], start + half)


def _options() -> Any:
    options = re2.Options()
    options.never_nl = True
    options.log_errors = False
    return options


def _confirm(rule: Rule, pattern: str, lines: Sequence[str], index: int) -> Hit | None:
    match = compiled(pattern).search(lines[index])
    if not match or any(compiled(unless).search(lines[index]) for unless in rule.unless):
        return None
    matches = [match]
    if rule.near:
        neighbour = next(_near_matches(rule, lines, index), None)
        if not neighbour:
            return None
        matches.insert(0, neighbour)  # first, so that the line's own groups override
    groups = {name: text for m in matches for name, text in m.groupdict().items() if text}
    return Hit(rule, index, groups, sum(map(_spelled_out, matches)))


def _near_matches(rule: Rule, lines: Sequence[str], index: int) -> Iterator[Any]:
    """The closest first, so that the groups come from this error and not from the next."""
    window = range(max(index - NEAR, 0), min(index + NEAR + 1, len(lines)))
    for other in sorted(window, key=lambda n: (abs(n - index), n < index)):
        yield from filter(None, (compiled(near).search(lines[other]) for near in rule.near))


def _spelled_out(match: Any) -> int:
    pattern = match.re.pattern.lower()
    words = set(match.group().lower().translate(_WORD_BREAKS).split())
    return sum(len(word) for word in words if len(word) > 1 and word in pattern)
