"""The trained model as plain arrays: applied with NumPy, and stored as `.npz` without pickle."""

from dataclasses import dataclass, field, fields, replace
from functools import cache
from math import prod
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from classifiers.derived import derived, derived_bytes
from classifiers.model.corrections import Corrections
from classifiers.model.hashing import Bags, Floats

SHIPPED = Path(__file__).with_name("weights.npz")
# Any change to hashing, cues or features is a new format, and released ones must still load.
FORMAT = 1
WITH_CORRECTIONS = 2  # the same, and a release that would ignore them refuses the file
_NETWORKS = "line", "kind", "build", "confidence"


class ModelError(ValueError):
    """A file that holds no weights for this version."""


@dataclass(frozen=True)
class Linear:
    """Logistic regressions over hashed text, one a column. Gives log-odds."""

    weights: Floats
    bias: Floats

    def __call__(self, bags: Bags) -> Floats:
        return bags.dot(self.weights) + self.bias


@dataclass(frozen=True)
class Network:
    """A logistic regression plus one layer of rectified units. Gives a row's log-odds."""

    direct: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    bias: Floats

    def __call__(self, rows: Floats) -> Floats:
        units = np.maximum(rows @ self.hidden + self.hidden_bias, 0)
        return np.asarray(rows @ self.direct + units @ self.output + self.bias, np.float32)


@dataclass(frozen=True)
class TextModels:
    """The first stage, which knows words and nothing else."""

    cause: Linear  # this line is a cause
    kinds: Linear  # this line or title shows each kind
    build_line: Linear  # this error is a build's, and not a running program's
    build_title: Linear
    build_story: Linear
    build_whole: Linear


@dataclass(frozen=True)
class Model:
    """The second stage weighs the first stage's scores with rule hits, cues and positions."""

    text: TextModels
    line: Network
    kind: Network
    build: Network
    confidence: Network
    corrections: Corrections = field(default_factory=Corrections)

    def arrays(self) -> dict[str, Floats]:
        parts = vars(self.text) | {name: getattr(self, name) for name in _NETWORKS}
        return {
            f"{name}.{key}": array
            for name, part in parts.items()
            for key, array in vars(part).items()
        }

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            name: array.astype(np.float16 if name.endswith(".weights") else np.float32)
            for name, array in self.arrays().items()
        }
        arrays["format"] = FORMAT
        if self.corrections.every:
            arrays |= {"format": WITH_CORRECTIONS, **self.corrections.arrays()}
        unfinished = path.with_name(f"{path.name}.part")  # a service may be about to read `path`
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **arrays)
        unfinished.replace(path)


def load_model(path: Path) -> Model:
    """Weights that `buildmedic train` wrote."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            if (found := int(arrays["format"])) == FORMAT:
                return _model(arrays)
            if found == WITH_CORRECTIONS:
                return replace(_model(arrays), corrections=Corrections.of(arrays))
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{path}: not weights that `buildmedic train` wrote") from error
    raise ModelError(f"{path}: this release can't read weights of format {found}; train again")


@cache
def shipped_model() -> Model:
    """From arrays that lie ready for use: unpacking takes longer than a diagnosis."""
    sources, unpacked = (SHIPPED, Path(__file__)), cache(lambda: load_model(SHIPPED).arrays())
    shapes = derived("shapes", sources, lambda: {k: a.shape for k, a in unpacked().items()})
    data = derived_bytes(
        "weights", sources, lambda: b"".join(a.astype("<f4").tobytes() for a in unpacked().values())
    )
    ends = np.cumsum([prod(shape) for shape in shapes.values()])
    flat = dict(zip(shapes, np.split(np.frombuffer(data, "<f4"), ends[:-1]), strict=True))
    return _model({name: flat[name].reshape(shape) for name, shape in shapes.items()})


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), np.float32)


def _model(arrays: Any) -> Model:
    def part(form: Any, name: str) -> Any:
        return form(*(np.asarray(arrays[f"{name}.{key.name}"], np.float32) for key in fields(form)))

    text = TextModels(*(part(Linear, it.name) for it in fields(TextModels)))
    return Model(text, *(part(Network, name) for name in _NETWORKS))
