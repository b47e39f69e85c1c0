import json
import logging
import sys

import pytest

from bot.cli.logs import Formatter
from bot.settings import Settings

TOKEN = "ghs_12_" + "aB3" * 12


def record_of(message):
    try:
        raise RuntimeError(message)
    except RuntimeError:
        return logging.LogRecord("bot", logging.ERROR, "", 1, "%s", (message,), sys.exc_info())


@pytest.mark.parametrize("as_json", [True, False])
def test_no_secret_reaches_the_log(github, as_json):
    settings = Settings(
        private_key=github.app.private_key,
        webhook_secret="correct horse",
        jobs_url="postgres://medic:battery%2Fstaple@db.example/jobs",
    )
    key_line = github.app.private_key.splitlines()[3]
    record = record_of(f"saw correct horse, battery/staple, {TOKEN}, {github.app.private_key}")
    line = Formatter(settings.secrets(), as_json).format(record)
    assert "RuntimeError: saw" in line
    assert [secret for secret in ("horse", "staple", TOKEN, key_line) if secret in line] == []


def test_an_entry_is_one_line_whatever_it_quotes():
    line = Formatter([], as_json=True).format(record_of('a\n{"level": "forged"}\x1b[2J'))
    assert line.isprintable()
    assert json.loads(line)["level"] == "error"


def test_an_entrys_fields_are_redacted_too():
    record = record_of("failed")
    record.fields = {"key": TOKEN, "number": 7}
    entry = json.loads(Formatter([], as_json=True).format(record))
    assert (entry["key"], entry["number"]) == ("[redacted]", 7)
