"""Checks a rule against itself and its own examples, and a set of rules against each other."""

from collections import Counter
from collections.abc import Iterator, Sequence

import re2

from classifiers.rules.lint import bad_advice
from classifiers.rules.matcher import RuleSet, compiled
from classifiers.rules.schema import Rule


def problems(rule: Rule) -> list[str]:
    """What is wrong with one rule, a sentence each. A rule without any is safe to compile."""
    if unusable := list(_bad_patterns(rule)):
        return unusable
    return [*_missing_parts(rule), *_failed_examples(rule), *bad_advice(rule)]


def conflicts(rules: Sequence[Rule]) -> Iterator[tuple[Rule, str]]:
    """The rules that share an id, or that lose one of their own examples to another rule."""
    uses = Counter(rule.id for rule in rules)
    together = RuleSet(rule for rule in rules if not problems(rule))
    for rule in together.rules:
        if uses[rule.id] > 1:
            yield rule, "another rule has the same id"
        for example in rule.examples:
            lines = example_lines(example)
            contests = [together.hits_at(lines, index) for index in range(len(lines))]
            winners = {hits[0].rule.id for hits in contests if any(h.rule is rule for h in hits)}
            if winners and rule.id not in winners:
                yield rule, f"{min(winners)} wins its example {_excerpt(example)}"


def gaps(rule: Rule) -> Iterator[str]:
    """What a built-in rule must have, and a repository's own may do without."""
    lines = [line for example in rule.examples for line in example_lines(example)]
    for pattern in rule.match:
        if not any(map(compiled(pattern).search, lines)):
            yield f"{_excerpt(pattern)} matches none of its examples"
    for fix in rule.fixes:
        if not fix.id:
            yield f"the fix {_excerpt(fix.text)} has no `id`"


def example_lines(example: str) -> list[str]:
    return [line.strip() for line in example.split("\n") if line.strip()]


def _bad_patterns(rule: Rule) -> Iterator[str]:
    if not rule.match:
        yield "`match` has no pattern"
    patterns = [*rule.match, *rule.unless, *rule.near]
    for fix in rule.fixes:
        patterns += [*fix.when.name.values(), *fix.when.shows, *filter(None, [fix.tried])]
    for pattern in patterns:
        try:
            matches_anything = compiled(pattern).search("")
        except re2.error as error:
            reason = error.args[0].decode(errors="replace")
            yield f"{_excerpt(pattern)} is no RE2 pattern: {reason}"
        else:
            if matches_anything and pattern in rule.match:
                yield f"{_excerpt(pattern)} matches an empty line"


def _missing_parts(rule: Rule) -> Iterator[str]:
    if rule.role == "cause" and not rule.kind:
        yield "a cause needs a `kind`"
    if rule.role == "cause" and not rule.title:
        yield "a cause needs a `title`"
    groups = {name for p in (*rule.match, *rule.near) for name in compiled(p).groupindex}
    for name in rule.subject:
        if name not in groups:
            yield f"the subject `{name}` is no named group of `match` or `near`"


def _failed_examples(rule: Rule) -> Iterator[str]:
    try:
        alone = RuleSet([rule])
    except re2.error:
        yield "a pattern of `match` spells out more than RE2 has room for"
        return
    for example in rule.examples:
        if not alone.hits(example_lines(example)):
            yield f"it misses its example {_excerpt(example)}"
    for example in rule.counter_examples:
        if alone.hits(example_lines(example)):
            yield f"it matches its counter-example {_excerpt(example)}"


def _excerpt(text: str) -> str:
    return repr(text if len(text) <= 120 else text[:120] + "…")
