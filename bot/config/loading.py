"""Turns a config file's bytes into a `Config`, or into problems that name their lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.config import Config
from bot.errors import BuildmedicError
from classifiers.rules import selftest
from classifiers.rules.loading import builtin_rules
from classifiers.rules.schema import Rule

MAX_BYTES = 500_000
MAX_VALUES = 100_000  # aliases can make a small file huge
MAX_DEPTH = 20
_NO_CHARACTER = "an escape stands for no character"

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    line: int
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


class ConfigError(BuildmedicError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(map(str, problems)))
        self.problems = problems


@lru_cache(maxsize=256)
def parse_config(source: bytes) -> Config:
    if len(source) > MAX_BYTES:
        raise ConfigError(Problem(1, f"the file is over {MAX_BYTES:,} bytes"))
    document = _Document(source)
    try:
        config = Config.model_validate(document.data or {})
    except ValidationError as error:
        raise ConfigError(*(_explain(e, document) for e in _root_errors(error))) from None
    if problems := [*_rule_problems(config, document), *_rewording_problems(config, document)]:
        raise ConfigError(*problems)
    return config


def line_of(key: str, source: bytes) -> int:
    """In a valid file."""
    return _Document(source).line_of((key,))


class _Document:
    """YAML with each value's line. Scalars stay text, or `3.10` would become 3.1."""

    def __init__(self, source: bytes) -> None:
        self._lines: dict[Place, int] = {(): 1}
        self._characters = 0
        try:
            root = _compose(source)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise ConfigError(Problem(line, f"not YAML: {error.problem}")) from None
        except yaml.reader.ReaderError as error:
            line = source[: error.position].count(b"\n") + 1
            raise ConfigError(Problem(line, f"not UTF-8 text: {error.reason}")) from None
        except RecursionError:
            raise ConfigError(Problem(1, "nested too deeply")) from None
        self.data = self._read(root, ()) if root else None

    def line_of(self, place: Place) -> int:
        return self._lines.get(place) or self.line_of(place[:-1])

    def _read(self, node: yaml.Node, place: Place) -> Any:
        line = self._lines.setdefault(place, node.start_mark.line + 1)
        if len(self._lines) > MAX_VALUES or len(place) > MAX_DEPTH:
            raise ConfigError(Problem(line, "too many values, or nested too deeply"))
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._read_mapping(node, place)
        return None if node.tag.endswith(":null") else self._text(node)

    def _text(self, node: yaml.Node) -> str:
        text, line = str(node.value), node.start_mark.line + 1
        self._characters += len(text)
        if self._characters > MAX_BYTES:
            reason = f"with its aliases written out, the file is over {MAX_BYTES:,} bytes"
            raise ConfigError(Problem(line, reason))
        try:
            text.encode()
        except UnicodeEncodeError:  # half of a surrogate pair
            raise ConfigError(Problem(line, _NO_CHARACTER)) from None
        return text

    def _read_mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        mapping = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise ConfigError(Problem(line, "a key must be a plain name"))
            if self._text(key) in mapping:
                raise ConfigError(Problem(line, f"the key {key.value} is given twice"))
            self._lines[*place, key.value] = line
            mapping[key.value] = self._read(value, (*place, key.value))
        # A section whose lines are all commented out is as good as absent.
        return {key: value for key, value in mapping.items() if value is not None}


def _compose(source: bytes) -> yaml.Node | None:
    loader = yaml.SafeLoader(source)
    try:
        return loader.get_single_node()
    except (ValueError, OverflowError):  # PyYAML doesn't check an escape's range
        raise ConfigError(Problem(loader.line + 1, _NO_CHARACTER)) from None


def _root_errors(error: ValidationError) -> list[ErrorDetails]:
    """Without the errors that only follow from one further in."""
    errors = error.errors()
    enclosing = {e["loc"][:length] for e in errors for length in range(len(e["loc"]))}
    return [e for e in errors if e["loc"] not in enclosing]


def _explain(error: ErrorDetails, document: _Document) -> Problem:
    place = error["loc"]
    name = ".".join(str(part) for part in place if part != "[key]") or "the file"
    match error["type"]:
        case "extra_forbidden":
            close = get_close_matches(str(place[-1]), _known_keys() - {place[-1]}, n=1)
            reason = f"unknown key {name}" + (f"; did you mean {close[0]}?" if close else "")
        case "model_type" | "dict_type":
            reason = f"{name}: should be keys with values"
        case "tuple_type":
            reason = f"{name}: should be a list"
        case _:
            reason = f"{name}: {error['msg'].removeprefix('Value error, ')}"
    return Problem(document.line_of(place), reason)


@lru_cache
def _known_keys() -> set[Any]:
    schema = Config.model_json_schema()
    return {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}


def _rule_problems(config: Config, document: _Document) -> Iterator[Problem]:
    seen = set()
    for index, rule in enumerate(config.rules):
        if rule.id in seen:
            yield Problem(document.line_of(("rules", index, "id")), f"two rules are {rule.id}")
        seen.add(rule.id)
        for reason in selftest.problems(rule):
            key = "match" if _is_about_match(reason, rule) else "id"
            yield Problem(document.line_of(("rules", index, key)), f"rule {rule.id}: {reason}")


def _rewording_problems(config: Config, document: _Document) -> Iterator[Problem]:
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
