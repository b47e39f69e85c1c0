"""Turns a config file's bytes into a `Config`, or into problems that name their lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bot.config import Config
from bot.config.documents import ConfigError, Document, Place, Problem
from classifiers.rules import selftest
from classifiers.rules.loading import builtin_rules
from classifiers.rules.schema import Rule


@lru_cache(maxsize=256)
def parse_config(source: bytes) -> Config:
    document = Document(source)
    data = document.data or {}
    if isinstance(data, dict):
        unread = document.templates - Config.model_fields.keys() - {"_extends"}
        data = {key: value for key, value in data.items() if key not in unread}
    with _explained(document):
        config = Config.model_validate(data)
    if problems := [*_rule_problems(config, document), *_rewording_problems(config, document)]:
        raise ConfigError(*problems)
    return config


def parse_rules(source: bytes) -> tuple[Rule, ...]:
    """Of a file that is a list of them, is one, or has them under `rules`, as a config does."""
    document = Document(source)
    data = document.data or []
    within: Place = ()
    if isinstance(data, dict) and "id" not in data:
        if "rules" not in data:
            raise ConfigError(Problem(1, "should be a list of rules, or have one under `rules`"))
        data, within = data["rules"], ("rules",)
    with _explained(document, within):
        return TypeAdapter(tuple[Rule, ...]).validate_python(
            [data] if isinstance(data, dict) else data
        )


def line_of(key: str, source: bytes) -> int:
    """In a valid file."""
    return Document(source).line_of((key,))


@contextmanager
def _explained(document: Document, within: Place = ()) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        faults = (fault | {"loc": (*within, *fault["loc"])} for fault in _root_errors(error))
        raise ConfigError(*(_explain(fault, document) for fault in faults)) from None


def _root_errors(error: ValidationError) -> list[ErrorDetails]:
    """Without the errors that only follow from one further in."""
    errors = error.errors()
    enclosing = {e["loc"][:length] for e in errors for length in range(len(e["loc"]))}
    return [e for e in errors if e["loc"] not in enclosing]


def _explain(error: ErrorDetails, document: Document) -> Problem:
    place = error["loc"]
    name = ".".join(str(part) for part in place if part != "[key]") or "the file"
    match error["type"]:
        case "extra_forbidden":
            close = get_close_matches(str(place[-1]), _known_keys() - {place[-1]}, n=1)
            reason = f"unknown key {name}" + (f"; did you mean {close[0]}?" if close else "")
        case "model_type" | "dict_type":
            reason = f"{name}: should be keys with values"
        case _:
            reason = f"{name}: {error['msg'].removeprefix('Value error, ')}"
    return Problem(document.line_of(place), reason)


@lru_cache
def _known_keys() -> set[Any]:
    schema = Config.model_json_schema()
    return {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}


def _rule_problems(config: Config, document: Document) -> Iterator[Problem]:
    seen = set()
    for index, rule in enumerate(config.rules):
        if rule.id in seen:
            yield Problem(document.line_of(("rules", index, "id")), f"two rules are {rule.id}")
        seen.add(rule.id)
        for reason in selftest.problems(rule):
            key = "match" if _is_about_match(reason, rule) else "id"
            yield Problem(document.line_of(("rules", index, key)), f"rule {rule.id}: {reason}")


def _rewording_problems(config: Config, document: Document) -> Iterator[Problem]:
    rules = {rule.id: rule for rule in builtin_rules()} if config.builtin_rules else {}
    advising = [name for name, rule in rules.items() if rule.role in ("cause", "generic")]
    for name, rewording in config.builtin_rules.items():
        if name in advising:
            reasons = selftest.problems(rewording.applied_to(rules[name]))
        elif name in rules:
            reasons = ["it gives no advice that could be changed"]
        else:
            close = get_close_matches(name, advising, n=1)
            reasons = ["no such rule" + (f"; did you mean {close[0]}?" if close else "")]
        line = document.line_of(("builtin_rules", name))
        yield from (Problem(line, f"builtin_rules.{name}: {reason}") for reason in reasons)


def _is_about_match(reason: str, rule: Rule) -> bool:
    return any(reason.startswith(repr(pattern)[:100]) for pattern in rule.match)
