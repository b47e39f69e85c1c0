"""`buildmedic train`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import JsonFlag, emit, fail, out, printable, progress_bar, warn

if TYPE_CHECKING:
    from classifiers.model.correcting import Outcome
    from classifiers.model.labelled import Labelled

_PRECISION = 0.9
_MAX_NAMED = 10


def train(
    labelled: Annotated[
        list[Path], typer.Argument(help="Labelled reports, such as `buildmedic export` prints.")
    ],
    texts: Annotated[
        list[Path] | None,
        typer.Option(help="Where rows that are only labels find their text, by id. Repeatable."),
    ] = None,
    output: Annotated[Path, typer.Option(help="Where the weights go.")] = Path("weights.npz"),
    afresh: Annotated[
        bool,
        typer.Option(
            "--afresh",
            help="Start from nothing, which takes thousands of reports to do well. "
            "Files with 2,000 reports that have `cause_lines` are trained so anyway.",
        ),
    ] = False,
    precision: Annotated[
        float | None,
        typer.Option(
            min=0,
            max=1,
            help="When training afresh, find the threshold at which this share is right.",
            show_default=str(_PRECISION),
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Teach the shipped model your corrections, and write the result for `BUILDMEDIC_MODEL`."""
    from classifiers.model.labelled import DataError, load_labelled
    from classifiers.model.training import is_a_corpus
    from classifiers.model.weights import SHIPPED

    if output.is_dir() or not output.parent.is_dir():
        fail(f"--output must name a file in a folder that exists, and {output} does not")
    if any(_is_same(output, path) for path in (*labelled, *(texts or ()))):
        fail(f"--output would overwrite {output}, which is read; name another file")
    try:
        labels = load_labelled(labelled, texts or ())
        if afresh or is_a_corpus(labels):
            _train_afresh(labels, output, _PRECISION if precision is None else precision, as_json)
            return
        if _is_same(output, SHIPPED):
            fail(f"--output would overwrite the shipped weights, {output}; name another file")
        if precision is not None:
            warn("--precision counts only with --afresh: corrections can't measure a threshold")
        _correct(labels, output, as_json)
    except (DataError, OSError) as error:
        fail(str(error))


def _is_same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _correct(labels: list["Labelled"], output: Path, as_json: bool) -> None:
    from classifiers.model.correcting import corrected
    from classifiers.model.weights import shipped_model
    from classifiers.rules.loading import builtin_rule_set

    with progress_bar() as bar:
        task = bar.add_task("", total=2 * len(labels))
        model, outcomes = corrected(
            shipped_model(),
            labels,
            builtin_rule_set(),
            lambda step: bar.update(task, advance=1, description=step),
        )
    model.save(output)
    _tell(outcomes, output, as_json)


def _tell(outcomes: list["Outcome"], output: Path, as_json: bool) -> None:
    from classifiers.model.figures import ENOUGH

    total = len(outcomes)
    before, after = sum(it.before for it in outcomes), sum(it.after for it in outcomes)
    held_out = sum(it.held_out for it in outcomes) if total >= ENOUGH else None
    missed = [it.id for it in outcomes if not it.after]
    if as_json:
        counts = {"right_before": before, "right_after": after, "right_held_out": held_out}
        emit({"reports": total, **counts, "not_learnt": missed})
        return
    lines = [
        f"Wrote {output}: the shipped model, and what it learnt from {total} "
        f"report{'s' * (total > 1)}.",
        f"In-sample: it now gets {after} of {total} right, and got {before} right before.",
        f"Held out: it gets {held_out} of {total} right when each is judged without its own label."
        if held_out is not None
        else f"Held out: not measured, since that takes at least {ENOUGH} reports.",
    ]
    if missed:
        more = f" and {len(missed) - _MAX_NAMED} more" * (len(missed) > _MAX_NAMED)
        lines.append(f"Not learnt: {', '.join(missed[:_MAX_NAMED])}{more}.")
    lines.append(f"To use it, set BUILDMEDIC_MODEL={shlex.quote(str(output.resolve()))}")
    out.print(printable("\n".join(lines)), soft_wrap=True)


def _train_afresh(labels: list["Labelled"], output: Path, precision: float, as_json: bool) -> None:
    from classifiers import DEFAULT_THRESHOLD
    from classifiers.model import training
    from classifiers.model.figures import measure
    from classifiers.rules.loading import builtin_rule_set

    with progress_bar() as bar:
        task = bar.add_task("", total=training.STEPS)
        trained = training.train(
            labels, builtin_rule_set(), lambda step: bar.update(task, advance=1, description=step)
        )
    trained.model.save(output)

    if not as_json:
        out.print(f"Trained afresh on {len(labels)} reports, and wrote {output}.", soft_wrap=True)
    for measured in measure(trained.held_out, DEFAULT_THRESHOLD, precision):
        if as_json:
            emit(asdict(measured))
            continue
        how = "out of fold" if measured.figures else "too few to measure"
        out.print(f"\n{measured.file}: {measured.reports} reports, {how}", soft_wrap=True)
        for name, share in measured.figures.items():
            out.print(f"  {name:22}{share}")
        if (least := measured.threshold) is not None:
            out.print(
                f"  threshold for {precision:.0%} right: {least} (default {DEFAULT_THRESHOLD})"
            )
