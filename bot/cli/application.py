"""The list of commands."""

from importlib import import_module

import typer

_MODULES = {
    "triage": "triage",
    "replay": "replay",
    "backfill": "backfill",
    "similar": "similar",
    "repro": "repro",
    "bisect": "repro",
    "backlog": "backlog",
    "digest": "digest",
    "serve": "serve",
    "builder": "serve",
    "backup": "backups",
    "restore": "backups",
    "action": "action",
    "doctor": "doctor",
    "jobs": "jobs",
    "activity": "records",
    "lessons": "records",
    "export": "records",
    "train": "train",
}


def application(only: str | None = None) -> typer.Typer:
    """Where `only` names a command, the others are neither imported nor set up."""
    app = typer.Typer(
        help="Diagnoses, reproduces and digests build and install issues.",
        callback=lambda: None,  # or a lone command would go without its name
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    for name in [only] if only in _MODULES else _MODULES:
        app.command()(getattr(import_module(f"bot.cli.{_MODULES[name]}"), name))
    if only not in _MODULES:
        _add_groups(app)
    return app


def _add_groups(app: typer.Typer) -> None:
    from bot.cli import config, rules

    config_app = typer.Typer(help="Check a repository's config file.", no_args_is_help=True)
    config_app.command()(config.check)
    config_app.command()(config.schema)
    app.add_typer(config_app, name="config")

    rules_app = typer.Typer(help="List, test and draft rules.", no_args_is_help=True)
    rules_app.command("list")(rules.list_rules)
    rules_app.command("test")(rules.check_rules)
    rules_app.command("draft")(rules.draft_rules)
    app.add_typer(rules_app, name="rules")
