from pathlib import Path

import pytest
from psycopg.conninfo import conninfo_to_dict

from bot.github.connection import GitHub
from bot.settings import Settings, SettingsError

HOSTS = "postgres://medic:battery-staple@db.example:5432/d1?sslmode=require"


@pytest.mark.parametrize(
    ("api", "web"),
    [
        ("https://api.github.com", "https://github.com"),
        ("https://git.corp.example/api/v3/", "https://git.corp.example"),
        ("https://api.corp.ghe.com", "https://corp.ghe.com"),
    ],
)
def test_the_web_address_follows_from_the_apis(api, web):
    assert Settings(github_api_url=api).web_url == web


def test_the_key_may_be_text_flattened_text_or_a_path(github, tmp_path):
    pem = github.app.private_key
    (tmp_path / "app.pem").write_text(pem)
    forms = [pem.replace("\n", it) for it in ("\n", "\r\n", " ", "\\n", "\\r\\n", "\\\\n")]
    forms.append(str(tmp_path / "app.pem"))
    for value in (f"{quote}{form}{quote}" for form in forms for quote in ("", '"', "'")):
        settings = Settings(app_id=github.app.id, private_key=value, github_api_url=github.api_url)
        assert settings.private_key_pem().strip() == pem.strip()
    assert GitHub(settings).login == github.app.login


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("APP_ID", "my-app", "valid integer"),
        ("GITHUB_API_URL", "github.example", "should match"),
        ("JOBS_URL", "mysql://medic:secret@db.example/jobs", "must start with postgresql://"),
        ("JOBS_URL", "postgres://medic:sec/ret@db.example/jobs", "percent-encoded"),
        ("PRIVATE_KEY", "MIIsecret", "neither PEM text nor a file"),
        ("PRIVATE_KEY", "-----BEGIN MIIsecret", "not an App's private key"),
    ],
)
def test_a_bad_setting_is_named_and_not_shown(monkeypatch, name, value, reason):
    monkeypatch.setenv("BUILDMEDIC_APP_ID", "1")
    monkeypatch.setenv(f"BUILDMEDIC_{name}", value)
    with pytest.raises(SettingsError, match=f"BUILDMEDIC_{name}.*{reason}") as caught:
        GitHub(Settings.load())
    assert value not in str(caught.value)


def test_the_hosts_database_is_taken_with_its_options_and_kept_secret(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"{HOSTS}&options=-c%20a%3Db")
    settings = Settings.load(is_hosted=True)
    given = {"dbname": "d1", "sslmode": "require", "options": "-c a=b"}
    assert given.items() <= conninfo_to_dict(settings.jobs_address).items()
    assert "battery-staple" in settings.secrets()
    assert settings.jobs_place == "DATABASE_URL"

    monkeypatch.setenv("BUILDMEDIC_JOBS_URL", "postgres://medic@db.example/own")
    assert "/own" in Settings.load(is_hosted=True).jobs_address


@pytest.mark.parametrize(
    ("url", "app_id", "is_taken"),
    [
        (HOSTS, "1", True),
        (HOSTS, "", False),  # a developer's shell
        ("mysql://shop:secret@db.example/shop", "1", False),
        ("sqlite:///shop.db", "1", False),
    ],
)
def test_another_programs_database_is_left_alone(monkeypatch, url, app_id, is_taken):
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.setenv("BUILDMEDIC_APP_ID", app_id)
    assert bool(Settings.load().jobs_url) == is_taken


def test_a_bad_url_of_the_hosts_is_named_and_not_shown(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://medic:sec/ret@db.example/jobs")
    with pytest.raises(SettingsError, match=r"^DATABASE_URL.*percent-encoded\?$"):
        Settings.load(is_hosted=True)


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs/operations.md").read_text()
    names = [f"BUILDMEDIC_{name.upper()}" for name in Settings.model_fields]
    assert [name for name in names if f"| `{name}` |" not in manual] == []
