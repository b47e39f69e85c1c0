"""Reports that maintainers corrected. Each moves the model's answer for reports that are like it.

The weights themselves are left alone. Corrections are few, and all are mistakes, so weights that
are fitted to them change the answers of many unrelated reports.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from classifiers.model.case import Case
from classifiers.model.hashing import SLOTS, Bags, Floats, Slots, bags_of
from classifiers.reading.messages import message_at

# A correction has no say below the first likeness, and its full say from the second.
_LIKE_REPORT = 0.3, 0.7
_SAME_ERROR = 0.9, 0.97
# In slots. The shorter a text, the less it proves to have it in common, as with "Build fails".
_BRIEF, _BRIEF_ERROR = 30, 2


class Look(NamedTuple):
    """The texts by which reports are compared, as their slots."""

    error: Slots
    title: Slots
    whole: Slots


class Push(NamedTuple):
    """What is added to the model's log-odds."""

    line: float = 0  # for the marked line, and against all others
    kind: float = 0  # for the corrected kind
    build: float = 0  # negative for no build issue
    confidence: float = 0


@dataclass(frozen=True)
class Correction:
    look: Look
    line: Slots  # of the line that was marked as the cause, or of an empty one
    kind: int  # an index into `KINDS`; any, if there is no push for it
    push: Push


class Nudge(NamedTuple):
    """What the nearest correction does to one report."""

    push: Push = Push()
    line: int = 0
    kind: int = 0


@dataclass(frozen=True)
class Corrections:
    every: Sequence[Correction] = ()

    def nudge_for(self, case: Case, look: Look, left_out: int | None = None) -> Nudge:
        """Only the nearest counts, so many alike don't add up, and a wrong one spoils few."""
        shared = np.array([_shared(*it) for it in zip(self._looks, look, strict=True)])
        theirs = np.array([np.diff(bags.bounds) for bags in self._looks])
        ours = np.array([[len(slots)] for slots in look])
        report = _overlap(shared, ours, theirs, _BRIEF).sum(axis=0) / np.sqrt(
            _overlap(ours, ours, ours, _BRIEF).sum()
            * _overlap(theirs, theirs, theirs, _BRIEF).sum(axis=0)
        )
        error = _overlap(shared[0], ours[0], theirs[0], _BRIEF_ERROR)
        say = np.maximum(_ramp(report, _LIKE_REPORT), _ramp(error, _SAME_ERROR))
        if left_out is not None:
            say[left_out] = 0
        nearest = np.lexsort([report, say])[-1]
        return _nudge(self.every[nearest], case, say[nearest].item())

    @cached_property
    def _looks(self) -> list[Bags]:
        return [_packed(texts) for texts in zip(*(it.look for it in self.every), strict=True)]

    def arrays(self) -> dict[str, Any]:
        texts = _packed([slots for it in self.every for slots in (*it.look, it.line)])
        return {
            "corrections.slots": texts.slots,
            "corrections.bounds": texts.bounds,
            "corrections.kinds": np.array([it.kind for it in self.every]),
            "corrections.pushes": np.array([it.push for it in self.every]),
        }

    @classmethod
    def of(cls, arrays: Any) -> "Corrections":
        texts = np.split(arrays["corrections.slots"], arrays["corrections.bounds"][1:-1])
        kinds, pushes = arrays["corrections.kinds"].tolist(), arrays["corrections.pushes"].tolist()
        rows = zip(*(texts[n::4] for n in range(4)), kinds, pushes, strict=True)
        return cls([Correction(Look(*look), x, kind, Push(*by)) for *look, x, kind, by in rows])


def look_of(case: Case, top: int, chance: float) -> Look:
    """`top` is the model's likeliest line, which may be mere talk, or an issue template's."""
    is_error = case.errors[top] or chance >= 0.5
    message = message_at(case.report.lines, top) if is_error else ()
    error = b" ".join(case.texts[index] for index in message)
    return Look(slots_of(error), slots_of(case.title), bags_of([case.whole], letters=False).slots)


def slots_of(text: bytes) -> Slots:
    return bags_of([text], letters=True).slots


def _nudge(correction: Correction, case: Case, say: float) -> Nudge:
    line, *others = (by * say for by in correction.push)
    if not line:
        return Nudge(Push(0, *others), kind=correction.kind)
    lines = bags_of(case.texts, letters=True)
    likeness = _overlap(
        _shared(lines, correction.line), len(correction.line), np.diff(lines.bounds), 0
    )
    push = Push(line * _ramp(likeness, _SAME_ERROR).max().item(), *others)
    return Nudge(push, int(likeness.argmax()), correction.kind)


def _packed(texts: Sequence[Slots]) -> Bags:
    return Bags(np.concatenate(texts), np.cumsum([0, *map(len, texts)], dtype=np.int32))


def _shared(bags: Bags, slots: Slots) -> Slots:
    """How many of the slots each bag has."""
    is_there = np.zeros(SLOTS, np.bool_)
    is_there[slots] = True
    return np.add.reduceat(is_there[bags.slots], bags.bounds[:-1], dtype=np.int32)


def _overlap(shared: Slots, ours: Slots | int, theirs: Slots, brief: int) -> Floats:
    """The cosine of two bags, as if each had `brief` more slots of its own."""
    return np.asarray(shared / np.sqrt(ours + brief) / np.sqrt(theirs + brief), np.float32)


def _ramp(likeness: Floats, between: tuple[float, float]) -> Floats:
    return np.asarray(np.interp(likeness, between, (0, 1)), np.float32)
