"""Groups reports by signature, and finds what the reports of a group have in common."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.records.digest import Group
from bot.tasks.backlog.cases import Case
from classifiers.reading.vocabulary import SYSTEM_NAMES, TOOL_NAMES

_NAMES = {**TOOL_NAMES, **SYSTEM_NAMES, "project": "version"}
MAX_SHARED = 3


def by_signature(cases: Iterable[Case]) -> dict[str, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        if case.diagnosis.cause:
            groups[case.diagnosis.cause.signature].append(case)
    return groups


def group_of(cases: Sequence[Case]) -> Group:
    clearest = max(cases, key=lambda case: case.diagnosis.confidence)
    cause = clearest.diagnosis.findings[0]
    return Group(
        cause,
        clearest.kind or cause.kind,
        tuple(case.issue for case in cases),
        people=len(set().union(*(case.people for case in cases))),
        shared=_shared(cases) if len(cases) > 1 else (),
    )


def ranked(groups: Iterable[Group]) -> tuple[Group, ...]:
    def weight(group: Group) -> tuple[int, int, int, float]:
        return group.people, len(group.issues), group.before, group.cause.score

    return tuple(sorted(groups, key=weight, reverse=True))


def _shared(cases: Sequence[Case]) -> tuple[str, ...]:
    first, *others = map(_traits, cases)
    common = [trait for trait in first if all(trait in other for other in others)]
    # "Ubuntu 22.04" says all that "Ubuntu" does.
    fullest = [trait for trait in common if not any(t.startswith(f"{trait} ") for t in common)]
    return tuple(fullest[:MAX_SHARED])


def _traits(case: Case) -> list[str]:
    diagnosis = case.diagnosis
    versions = [
        f"{_NAMES[fact.name]} {'.'.join(fact.version.split('.')[:2])}"
        for fact in diagnosis.environment
        if fact.name in _NAMES
    ]
    host = diagnosis.host
    platform = [_NAMES.get(name, name) for name in (host.distro, host.os, host.arch) if name]
    return list(dict.fromkeys(versions + platform))
