"""Checks the advice of a rule: its placeholders, conditions and actions."""

import re
from collections.abc import Collection, Iterator
from typing import get_args

from classifiers.diagnosis import Owner
from classifiers.reading.tools import TOOLS
from classifiers.reading.vocabulary import SYSTEMS, TOOL_NAMES
from classifiers.rules.matcher import compiled
from classifiers.rules.placeholders import PLACEHOLDER, is_version_group, tables_in
from classifiers.rules.schema import ACTION_TOOLS, FixTemplate, Rule
from classifiers.rules.tables.lookups import LOOKUPS, Shape

FACTS = frozenset(
    {"host", "target", "arch", "compiler", "project", "built", "dependency", *TOOL_NAMES}
)


def bad_advice(rule: Rule) -> list[str]:
    """What is wrong with the advice of a rule whose patterns compile, a sentence each."""
    groups = {name for p in (*rule.match, *rule.near) for name in compiled(p).groupindex}
    found = []
    if any(placeholder["source"] for placeholder in PLACEHOLDER.finditer(rule.title)):
        found.append("a `title` can't hold placeholders")
    for text in (rule.explain, rule.check or "", *(fix.text for fix in rule.fixes)):
        found += [*_unknown_words(text, groups), *_misplaced(text, groups)]
    for fix in rule.fixes:
        found += [problem for step in fix.step or () for problem in _unknown_words(step, groups)]
        found += [*_bad_conditions(fix, groups), *_bad_action(fix, groups)]
    wanted = [*rule.versions, *([rule.needs.tool] if rule.needs else [])]
    found += _outside(wanted, TOOL_NAMES, "tool with a version")
    found += _unknown_words(rule.needs.at_least if rule.needs else "", groups)
    return list(dict.fromkeys(found))


def _unknown_words(text: str, groups: Collection[str]) -> Iterator[str]:
    for placeholder in PLACEHOLDER.finditer(text):
        source = placeholder["source"]
        if source and source[0] == "'":
            yield from _unknown_words(source[1:-1], groups)
        elif source and source not in groups and source not in FACTS:
            yield f"`{placeholder[0]}` is neither a named group nor a fact of the report"
    yield from _outside(sorted(tables_in(text)), LOOKUPS, "table")


def _misplaced(text: str, groups: Collection[str]) -> Iterator[str]:
    if text.count("`") % 2 or "``" in text.replace("```", ""):
        yield f"backticks must come singly and in pairs: {text[:60]!r}"
    for placeholder in PLACEHOLDER.finditer(text):
        in_code = text.count("`", 0, placeholder.start()) % 2
        shape = _shape(placeholder, groups)
        if shape == "name" and not in_code:
            yield f"`{placeholder[0]}` is a name from the log, and must stand inside backticks"
        elif shape == "markdown" and in_code:
            yield f"`{placeholder[0]}` brings its own backticks, and must stand outside them"


def _shape(placeholder: re.Match[str], groups: Collection[str]) -> Shape:
    source, last = placeholder["source"], (placeholder["tables"] or "").rpartition("|")[2]
    if last in LOOKUPS:
        return LOOKUPS[last].shape
    is_name = source in ("built", "dependency") or (
        source in groups and not is_version_group(source)
    )
    return "name" if is_name else "words"


def _bad_conditions(fix: FixTemplate, groups: Collection[str]) -> Iterator[str]:
    yield from _outside(fix.when.tool, TOOLS, "`when.tool`")
    yield from _outside(fix.when.not_tool, TOOLS, "`when.not_tool`")
    yield from _outside(fix.when.os, SYSTEMS, "`when.os`")
    yield from _outside(fix.when.owner, get_args(Owner), "`when.owner`")
    yield from _outside(fix.when.name, groups, "named group")


def _bad_action(fix: FixTemplate, groups: Collection[str]) -> Iterator[str]:
    if not (action := fix.action):
        return
    if action == "quoted":
        if "`" not in fix.text and not tables_in(fix.text):
            yield f"`action: quoted` needs code in the text: {fix.text[:60]!r}"
        return
    yield from _outside(action.tools, ACTION_TOOLS, "tool that an action can change")
    for text in action.texts:
        yield from _unknown_words(text, groups)
    for text in action.packages:
        if _lets_a_log_choose(text, "|debian"):
            yield f"`{text}` would let a log choose a package; look it up with `|debian`"
    for text in action.pins:
        if _lets_a_log_choose(text, "|pypi", but_a_version=True):
            yield f"`{text}` would let a log choose a package; look it up with `|pypi`"
    for text in action.setup:
        if PLACEHOLDER.search(text):
            yield f"`{text}` is shell code, and can't hold a placeholder"
    if action.include and action.include[0] + action.include[-1] not in ("<>", '""'):
        yield f"`{action.include}` needs its angle brackets or quotes"


def _lets_a_log_choose(text: str, table: str, but_a_version: bool = False) -> bool:
    return any(
        not p["tables"].endswith(table) and not (but_a_version and is_version_group(p["source"]))
        for p in PLACEHOLDER.finditer(text)
        if p["source"]
    )


def _outside(words: Collection[str], known: Collection[str], what: str) -> Iterator[str]:
    return (f"`{word}` is no known {what}" for word in words if word not in known)
