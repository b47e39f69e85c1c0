import io
import os
import sys
from types import SimpleNamespace

import pytest

from bot.cli import main
from tests.service import is_a_setting
from tests.standin import StandIn


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test reads the settings or the store of whoever runs it, or asks a real registry."""
    for name in list(os.environ):
        if is_a_setting(name):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BUILDMEDIC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BUILDMEDIC_LOOK_UP_PACKAGES", "false")


@pytest.fixture
def github():
    with StandIn() as github:
        yield github
    assert github.violations == []


@pytest.fixture
def buildmedic(monkeypatch, capsys):
    """Runs the command in this process."""

    def run(*arguments, stdin=b"", is_terminal=False):
        monkeypatch.setattr(sys, "argv", ["buildmedic", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        sys.stdin.isatty = lambda: is_terminal
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ending.value.code, out=out, err=err)

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    """`.ci/run` installs all that the tests need, so there a skip hides something."""
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
