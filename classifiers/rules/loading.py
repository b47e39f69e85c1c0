"""Reads the built-in packs of rules."""

from functools import cache
from pathlib import Path

from pydantic import ValidationError

from classifiers.derived import derived
from classifiers.rules.matcher import RuleSet
from classifiers.rules.prepared import PreparedRuleSet, prepare
from classifiers.rules.schema import Rule

PACKS = Path(__file__).with_name("packs")


class PackError(ValueError):
    """A file that is no list of rules. The message names the file and the rule."""


def load_pack(path: Path) -> tuple[Rule, ...]:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times faster, where it was built
    try:
        entries = yaml.load(path.read_bytes(), loader)
    except yaml.YAMLError as error:
        raise PackError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(entries, list):
        raise PackError(f"{path}: expected a list of rules")
    return tuple(_rule(entry, number, path) for number, entry in enumerate(entries, 1))


def builtin_rules() -> tuple[Rule, ...]:
    return builtin_rule_set().rules


@cache
def builtin_rule_set() -> RuleSet:
    packs, code = sorted(PACKS.glob("*.yml")), sorted(Path(__file__).parent.glob("*.py"))
    prepared = derived(
        "rules", packs + code, lambda: prepare([rule for pack in packs for rule in load_pack(pack)])
    )
    return PreparedRuleSet(prepared)


def _rule(entry: object, number: int, path: Path) -> Rule:
    try:
        return Rule.model_validate(entry)
    except ValidationError as error:
        name = entry.get("id", number) if isinstance(entry, dict) else number
        faults = "; ".join(
            ": ".join(filter(None, (".".join(map(str, fault["loc"])), fault["msg"])))
            for fault in error.errors()
        )
        raise PackError(f"{path}: rule {name}: {faults}") from error
