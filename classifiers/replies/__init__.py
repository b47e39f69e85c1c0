"""What a reply in a thread says, read from its author's own words."""

from classifiers.replies.outcome import Outcome, outcome_of

__all__ = ["Outcome", "outcome_of"]
