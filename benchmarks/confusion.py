"""Draws the confusion matrix of docs/model.md, and prints its table of kinds.

    buildmedic train --afresh … --json | python benchmarks/confusion.py docs/confusion.png

It shows the first file that `train` was given.
"""

import json
import sys

import matplotlib.pyplot as plt
import numpy as np

from classifiers.diagnosis import KINDS


def main() -> None:
    given_kinds = [*KINDS, None]
    counts = np.zeros((len(KINDS), len(given_kinds)), int)
    for labelled, given, count in json.loads(sys.stdin.readlines()[0])["confusion"]:
        counts[KINDS.index(labelled), given_kinds.index(given)] = count

    figure, axes = plt.subplots(figsize=(7.5, 6.5), layout="constrained")
    shares = counts / counts.sum(axis=1, keepdims=True).clip(1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.5 else "black"
        axes.text(column, row, str(count or ""), ha="center", va="center", color=colour)
    axes.set_xticks(range(len(given_kinds)), [*KINDS, "none"], rotation=45, ha="right")
    axes.set_yticks(range(len(KINDS)), KINDS)
    axes.set(xlabel="Given kind", ylabel="Labelled kind")
    figure.savefig(sys.argv[1], dpi=90)

    print("| kind | reports | recall | precision |\n|---|--:|--:|--:|")
    for index, kind in enumerate(KINDS):
        precision = counts[index, index] / max(counts[:, index].sum(), 1)
        recall = shares[index, index]
        print(f"| `{kind}` | {counts[index].sum()} | {recall:.2f} | {precision:.2f} |")


if __name__ == "__main__":
    main()
