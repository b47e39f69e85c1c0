"""Says in plain words why one line was taken for the error. It quotes nothing of the report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from classifiers.model.case import Case
from classifiers.model.judging import Judgement
from classifiers.rules.matcher import Hit
from classifiers.rules.schema import ROLES
from classifiers.verdict import Verdict

_MAX_RULES = 15
_MAX_LINES = 4  # named for one rule
_LEAST_MENTIONED = 0.05  # the chance of another line or kind
_RUNNERS_UP = 2
_ROLES_IN_WORDS = {
    "cause": "an error that it can explain",
    "generic": "an error that it can't explain",
    "wrapper": "a message that only says that something else failed",
    "decoy": "a message that looks like an error, but stops nothing",
}


def explain(
    case: Case, judgement: Judgement, verdict: Verdict, own_hits: Sequence[Hit]
) -> tuple[str, ...]:
    hits = [*own_hits, *(hits[0] for hits in case.hits if hits)]
    rule = verdict.picks[0].rule if verdict.picks else None
    if rule and any(hit.rule is rule for hit in own_hits):
        reasons = [f"The repository's own rule {rule.id} matched, and such a rule always wins."]
    else:
        reasons = list(_reasons(case, judgement, verdict))
    return (*reasons, *islice(_recognised(case, hits), _MAX_RULES))


def _reasons(case: Case, judgement: Judgement, verdict: Verdict) -> Iterator[str]:
    if judgement.is_nudged:
        yield "The model has learnt from a corrected report like this one."
    yield f"The chance that this is about a failed build or install is {judgement.build:.0%}."
    (top, chance), *others = judgement.lines.items()
    if verdict.reason:
        yield f"Line {_number(case, top)} was passed over. {verdict.reason}"
        yield from (f"The error is on line {_number(case, it.index)}." for it in verdict.picks[:1])
        return
    if not verdict.picks:
        yield f"No line looks like the error: the likeliest has a chance of {chance:.0%}."
        return
    yield f"Line {_number(case, top)} most likely holds the error, with a chance of {chance:.0%}."
    for winner, loser in ((case.hits[top][0], hit) for hit in case.hits[top][1:]):
        why = _why_it_won(winner, loser)
        yield f"The rule {winner.rule.id} was preferred to {loser.rule.id} there, since {why}."
    for index, chance in others[:_RUNNERS_UP]:
        if chance >= _LEAST_MENTIONED:
            yield f"It might also be line {_number(case, index)}, with a chance of {chance:.0%}."
    kind, *rivals = judgement.kinds
    rivals = [it for it in rivals[:_RUNNERS_UP] if judgement.kinds[it] >= _LEAST_MENTIONED]
    yield f"The kind of failure is most likely {', or else '.join([kind, *rivals])}."


def _number(case: Case, index: int) -> int:
    return case.report.lines[index].number


def _why_it_won(winner: Hit, loser: Hit) -> str:
    if loser.rule.role in ("wrapper", "generic") and loser.rule.role != winner.rule.role:
        return "it says more about the message"
    if winner.specificity == loser.specificity:
        return "they fit equally well, and it comes first"
    return "it matches more of the line"


def _recognised(case: Case, hits: Sequence[Hit]) -> Iterator[str]:
    lines: dict[tuple[str, str], dict[int, None]] = defaultdict(dict)
    for hit in sorted(hits, key=lambda hit: ROLES.index(hit.rule.role)):
        lines[hit.rule.id, hit.rule.role][_number(case, hit.index)] = None
    for (rule, role), numbers in lines.items():
        named = ", ".join(map(str, islice(numbers, _MAX_LINES)))
        more = f" and {len(numbers) - _MAX_LINES} more" if len(numbers) > _MAX_LINES else ""
        place = f"line{'s' * (len(numbers) > 1)} {named}{more}"
        yield f"On {place}, the rule {rule} sees {_ROLES_IN_WORDS[role]}."
