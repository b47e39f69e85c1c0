"""`buildmedic config`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import JsonFlag, emit, err, fail, out, printable


def check(
    file: Annotated[Path, typer.Argument(help="A repository's config file.")] = Path(
        ".github/buildmedic.yml"
    ),
    repo: Annotated[
        str,
        typer.Option(
            metavar="OWNER/REPO",
            envvar="GITHUB_REPOSITORY",
            help="Whose file it is, for `_extends`. By default, its checkout's origin.",
        ),
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Check a config file and its bases, and name the line and the reason of each mistake."""
    from dataclasses import asdict

    import re2

    from bot.cli.config_files import read_chain
    from bot.config.chain import Base, faults, name_of

    if repo and not re2.fullmatch(r"[\w-]+/[\w.-]+", repo):
        fail(f"{repo} is not a repository's name: write owner/repo")
    chain = read_chain(file, repo)
    problems = [(name_of(fault.file), it) for fault in faults(chain) for it in fault.problems]
    if as_json:
        rows = [{**asdict(problem), "file": name} for name, problem in problems]
        emit({"valid": not problems, "problems": rows})
    elif problems:
        for name, problem in problems:
            err.print(printable(f"{name}: {problem}"), soft_wrap=True)
    else:
        for each in chain:
            is_private = isinstance(each, Base) and each.private
            note = " It is private, so a public repository takes none of its texts." * is_private
            out.print(f"{name_of(each)} is valid.{note}", soft_wrap=True)
    raise typer.Exit(1 if problems else 0)


def schema() -> None:
    """Print the config's JSON schema, for editors."""
    from bot.config import Config

    print(json.dumps(Config.model_json_schema(), indent=2))
