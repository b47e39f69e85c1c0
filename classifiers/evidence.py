"""Says which rules fired and why the winner won, in our words and rule ids alone."""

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
_RUNNERS_UP = 2


def explain(
    case: Case, judgement: Judgement, verdict: Verdict, own_hits: Sequence[Hit]
) -> tuple[str, ...]:
    hits = [*own_hits, *(hits[0] for hits in case.hits if hits)]
    rule = verdict.picks[0].rule if verdict.picks else None
    if rule and any(hit.rule is rule for hit in own_hits):
        reasons = [f"The repository's own rule {rule.id} matched, which outranks all else."]
    else:
        reasons = list(_reasons(case, judgement, verdict))
    return (*reasons, *islice(_fired(case, hits), _MAX_RULES))


def _reasons(case: Case, judgement: Judgement, verdict: Verdict) -> Iterator[str]:
    yield f"The chance that this is a build issue is {judgement.build:.0%}."
    (top, chance), *others = judgement.lines.items()
    if verdict.reason:
        yield f"The model's choice, {_described(case, top)}, was passed over. {verdict.reason}"
        yield from (f"The cause is {_described(case, pick.index)}." for pick in verdict.picks[:1])
        return
    if not verdict.picks:
        yield f"No line looks like a cause: the likeliest has a chance of {chance:.0%}."
        return
    yield f"The likeliest cause is {_described(case, top)}, at {chance:.0%}."
    for winner, loser in ((case.hits[top][0], hit) for hit in case.hits[top][1:]):
        why = _why_it_won(winner, loser)
        yield f"On that line {winner.rule.id} beat {loser.rule.id}: {why}."
    for index, chance in others[:_RUNNERS_UP]:
        yield f"Next comes {_described(case, index)}, at {chance:.0%}."
    kinds = ", ".join(f"{kind} {p:.0%}" for kind, p in islice(judgement.kinds.items(), 3))
    yield f"The likeliest kinds are {kinds}."
    yield f"The chance of a build issue with this line and kind is {verdict.confidence:.0%}."


def _described(case: Case, index: int) -> str:
    hits = case.hits[index]
    known = f"{hits[0].rule.role} rule {hits[0].rule.id}" if hits else "no rule"
    return f"line {case.report.lines[index].number} ({known})"


def _why_it_won(winner: Hit, loser: Hit) -> str:
    if loser.rule.role in ("wrapper", "generic") and loser.rule.role != winner.rule.role:
        return f"a {winner.rule.role} rule outranks a {loser.rule.role} rule"
    if winner.specificity == loser.specificity:
        return "they are equally specific, and it comes first"
    return f"it spells out {winner.specificity} letters of the line, against {loser.specificity}"


def _fired(case: Case, hits: Sequence[Hit]) -> Iterator[str]:
    lines: dict[tuple[str, str], dict[int, None]] = defaultdict(dict)
    for hit in sorted(hits, key=lambda hit: ROLES.index(hit.rule.role)):
        lines[hit.rule.id, hit.rule.role][case.report.lines[hit.index].number] = None
    for (rule, role), numbers in lines.items():
        named = ", ".join(map(str, islice(numbers, _MAX_LINES)))
        more = f" and {len(numbers) - _MAX_LINES} more" if len(numbers) > _MAX_LINES else ""
        yield f"Rule {rule} ({role}) fired on line{'s' * (len(numbers) > 1)} {named}{more}."
