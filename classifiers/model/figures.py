"""Measures a model by its judgements of reports from trackers that it had not seen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classifiers.diagnosis import Kind
from classifiers.model.judging import Judgement
from classifiers.model.lessons import Lesson
from classifiers.verdict import Verdict, decide

HeldOut = Sequence[tuple[Lesson, Judgement]]
_Answer = tuple[Lesson, Verdict]
ENOUGH = 20  # reports for a figure
_ENOUGH_COMMENTS = 50  # for a threshold


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count / self.of:.3f} ({self.count}/{self.of})"


@dataclass(frozen=True)
class Measured:
    """How the reports of one file fared."""

    file: str
    reports: int
    figures: dict[str, Share]
    threshold: float | None  # that gives the precision which was asked for, on enough reports
    confusion: list[tuple[Kind, Kind | None, int]]  # labelled, given, and how often


def measure(held_out: HeldOut, threshold: float, precision: float) -> Iterator[Measured]:
    """File by file, since bare logs, hard cases and a tracker's own mix are not alike."""
    files: dict[str, list[_Answer]] = defaultdict(list)
    for lesson, judgement in held_out:
        files[lesson.label.file].append((lesson, decide(lesson.case, judgement)))
    for file, answers in files.items():
        yield Measured(
            file,
            len(answers),
            _figures(answers, threshold),
            _threshold_for(answers, precision),
            [(*pair, count) for pair, count in _confusion(answers).items()],
        )


def _figures(answers: Sequence[_Answer], threshold: float) -> dict[str, Share]:
    """The figures that docs/model.md defines, where there are enough reports to count."""
    votes: dict[str, list[bool]] = defaultdict(list)
    for lesson, verdict in answers:
        for name, vote in _votes(lesson, verdict, threshold):
            votes[name].append(bool(vote))
    counted = sorted(name for name in votes if len(votes[name]) >= ENOUGH)
    return {name: Share(sum(votes[name]), len(votes[name])) for name in counted}


def _threshold_for(answers: Sequence[_Answer], precision: float) -> float | None:
    """The lowest threshold, in hundredths, at which this share of the comments is right."""
    comments = [
        (verdict.confidence, vote)
        for lesson, verdict in answers
        for name, vote in _votes(lesson, verdict, 0)
        if name == "right_when_it_speaks"
    ]
    for threshold in (step / 100 for step in range(100)):
        right = [vote for confidence, vote in comments if confidence >= threshold]
        if len(right) >= _ENOUGH_COMMENTS and sum(right) >= precision * len(right):
            return threshold
    return None


def _confusion(answers: Sequence[_Answer]) -> Counter[tuple[Kind, Kind | None]]:
    """Pairs of the labelled and the given kind. An accepted second kind counts as the first."""
    pairs: Counter[tuple[Kind, Kind | None]] = Counter()
    for lesson, verdict in answers:
        if kinds := lesson.label.kinds:
            pairs[kinds[0], kinds[0] if verdict.kind in kinds else verdict.kind] += 1
    return pairs


def _votes(lesson: Lesson, verdict: Verdict, threshold: float) -> Iterator[tuple[str, bool]]:
    label = lesson.label
    speaks = verdict.is_build_issue and bool(verdict.picks) and verdict.confidence >= threshold
    if verdict.is_build_issue:
        yield "build_precision", label.is_build_issue
    if not label.is_build_issue:
        yield "false_comments", speaks or verdict.needs_log
        if speaks:
            yield "right_when_it_speaks", False
        return
    yield "build_recall", verdict.is_build_issue
    checks = {}
    if label.kinds:
        checks["kind"] = verdict.kind in label.kinds
    if label.cause_lines:
        checks["cause_line"] = bool(verdict.picks) and lesson.right[verdict.picks[0].index]
        yield "speaks", speaks
    yield from checks.items()
    if speaks and checks:
        yield "right_when_it_speaks", all(checks.values())
