"""The `buildmedic` command. Each command imports what it needs when it runs."""

import io
import os
import sys

from bot.cli import imports
from bot.errors import BuildmedicError


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a log can hold what the locale can't spell
    imports.without_plugins()
    with imports.lasting():
        from bot.cli.application import application
        from bot.cli.console import warn

        app = application(only=next(iter(sys.argv[1:]), None))
    try:
        app()
    except BuildmedicError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        warn(f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else str(error))
        sys.exit(1)
