"""What the rules and the models hand over for advice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from classifiers.diagnosis import Kind
from classifiers.rules.schema import Rule


@dataclass(frozen=True)
class Pick:
    """A line that was picked as an error."""

    index: int  # into the report's lines
    kind: Kind
    score: float = 0.0
    rule: Rule | None = None  # None for the model's own pick
    groups: Mapping[str, str] = field(default_factory=dict)  # the reporter's text
    is_own: bool = False  # the rule is the repository's
    is_corrected: bool = False  # its kind is from a correction, which no rule may contradict
