"""The `--source` of `triage` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

CloneOption = Annotated[
    Path | None,
    typer.Option(
        "--source", metavar="DIR", help="A clone or bare repository to look into. It is only read."
    ),
]


def checked(clone: Path | None) -> Path | None:
    """A mistyped folder must not pass for a repository with nothing to say."""
    if clone:
        from bot.git.history import History

        History.open(clone)
    return clone
