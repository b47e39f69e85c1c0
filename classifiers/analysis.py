"""All that is found out about a report. The public `Diagnosis` is a view of it."""

from dataclasses import dataclass

from classifiers.advice.pick import Pick
from classifiers.advice.situation import Situation
from classifiers.advice.source_builds import SourceBuild
from classifiers.diagnosis import Diagnosis, Fix


@dataclass(frozen=True)
class Analysis:
    diagnosis: Diagnosis
    situation: Situation  # the report's lines, which are not redacted, and what they say
    fixes: tuple[Fix, ...] = ()  # all that apply to the cause, the likeliest first, tried or not
    build: SourceBuild | None = None  # the package that was being compiled when the error came
    is_own_rule: bool = False  # a rule of the repository's explains the cause
    remedy_confidence: float = 0.0  # that the cause's line and advice are right, whatever the kind
    pick: Pick | None = None  # the cause's line, and the rule that explains it

    def has_tried(self, step: str) -> bool:
        """Whether the reporter has already run this command, passed this flag or installed this."""
        return self.situation.tried.has(step)
