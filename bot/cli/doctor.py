"""`buildmedic doctor`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.checkup.result import Result
from bot.cli.console import JsonFlag, emit, fail, out, printable, warn

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "bold red", "skipped": "dim"}


def doctor(
    point_webhook: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="First tell GitHub the service's public address and webhook secret.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check the App, its webhook, the store and the container engine, and say how to mend each.

    Run it with the service's settings. The status is 1 if a check failed; warnings leave it 0.
    """
    if point_webhook is not None:
        _point_webhook(point_webhook)
    statuses = set()
    for result in _results():
        statuses.add(result.status)
        if as_json:
            emit(asdict(result))
        else:
            _show(result)
    raise typer.Exit(1 if "failed" in statuses else 0)


def _results() -> Iterator[Result]:
    from bot.cli.checkup.adviser import check_adviser
    from bot.cli.checkup.app import check_app
    from bot.cli.checkup.machine import check_machine
    from bot.settings import Settings, SettingsError

    try:
        settings = Settings.load()
    except SettingsError as error:
        yield Result("settings", "failed", str(error), "Correct or unset it.")
        return
    yield from check_app(settings)
    yield from check_machine(settings)
    yield from check_adviser(settings)


def _show(result: Result) -> None:
    from rich.text import Text

    heading = Text.assemble((f"{result.status:9}", _COLOURS[result.status]), f"{result.check:15}")
    # The terminal does the wrapping, so that links and commands can be copied whole.
    out.print(heading + printable(result.detail), soft_wrap=True)
    if result.fix:
        out.print(f"{'fix: ':>{len(heading)}}{printable(result.fix)}", soft_wrap=True)


def _point_webhook(address: str) -> None:
    from bot.github import registration
    from bot.github.connection import GitHub
    from bot.settings import CREDENTIALS_FILE, Settings
    from bot.settings.credentials import save_credentials
    from bot.web.setup_address import locate

    settings = Settings.load()
    if missing := settings.missing_credentials():
        fail(f"set {', '.join(missing)} first")
    assert settings.webhook_secret
    secret = settings.webhook_secret.get_secret_value()
    public_url = locate(address, settings, secret).url
    with GitHub(settings).app_client() as client:
        registration.point_webhook(client, public_url, secret)
    if (settings.home / CREDENTIALS_FILE).exists():
        save_credentials(settings.home, {"public_url": public_url})
    warn(f"GitHub now sends to {registration.webhook_url(public_url)}")
