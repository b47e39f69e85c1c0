"""`buildmedic similar`."""

from typing import Annotated

import typer

from bot.cli.console import JsonFlag, emit, out, printable


def similar(
    history: Annotated[str, typer.Argument(help="A file of exported issues.")],
    queries: Annotated[str, typer.Argument(help="The reports to look up, in the same form.")],
    as_json: JsonFlag = False,
) -> None:
    """For each query, list the ten nearest issues of the history that were created before it."""
    from bot.cli.histories import similar_ids

    for query, found in similar_ids(history, queries, limit=10):
        if as_json:
            emit({"id": query, "similar": found})
        else:
            listed = " ".join(map(str, found)) or "nothing alike"
            out.print(printable(f"{query}: {listed}"), soft_wrap=True)
