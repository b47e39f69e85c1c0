import pytest


@pytest.fixture
def operator(github, inline, buildmedic, monkeypatch):
    """The command line, with the store and the credentials of `inline`."""
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    for name in ("writes_per_minute", "writes_per_hour", "retry_seconds"):
        value = getattr(inline.runtime.settings, name)
        monkeypatch.setenv(f"BUILDMEDIC_{name.upper()}", str(value))
    return buildmedic
