"""What `/metrics` says of the adviser. No label holds a repository's or a person's name."""

from prometheus_client import Counter

TOKENS = Counter("buildmedic_adviser_tokens", "Tokens of the language model, read and written")
VERDICTS = Counter("buildmedic_adviser_consultations", "Consultations, by verdict", ["verdict"])
DROPPED = Counter("buildmedic_adviser_dropped", "Statements that failed a check")
