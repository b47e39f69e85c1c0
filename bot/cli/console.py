"""Output that all commands share: results on stdout, everything else on stderr."""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer
from rich.console import Console

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]

# Markup is off, since most of what is printed is somebody's log.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def emit(row: dict[str, Any]) -> None:
    print(json.dumps(row), flush=True)


def show(page: str) -> None:
    """Markdown: laid out in a terminal, and otherwise as it is."""
    from bot.render.terminal import markdown

    if out.is_terminal:
        out.print(markdown(page))
    else:
        print(page)


def warn(message: str) -> None:
    err.print(f"buildmedic: {printable(message)}", soft_wrap=True)


def fail(message: str) -> NoReturn:
    warn(message)
    raise typer.Exit(1)


def printable(text: str) -> str:
    """Without the control characters by which a log could steer the terminal."""
    return "".join(c for c in text if c.isprintable() or c in "\n\t")


def progress_bar() -> "Progress":
    """A bar on stderr that shows only in a terminal, and leaves nothing behind."""
    from rich.progress import MofNCompleteColumn, Progress

    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=err,
        transient=True,
        redirect_stdout=out.is_terminal,
        disable=not err.is_terminal,
    )


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    if not err.is_terminal:  # the bar takes a while to load
        yield from items
        return
    with progress_bar() as bar:
        yield from bar.track(items, total=total, description=description)
