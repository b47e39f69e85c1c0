import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.records.jobs import Job
from bot.settings import CREDENTIALS_FILE, Settings
from bot.settings.credentials import save_credentials
from bot.store import failed_jobs, marks
from bot.store.schema import open_store
from tests.chat import Chat, refusal
from tests.engine import PROXY_IMAGE, needs_engine
from tests.service import Service, free_port
from tests.sites import another_site
from tests.standin import StandIn, payloads

ENGINE = os.environ.get("DOCKER_HOST")


@pytest.fixture
def doctor(github, buildmedic, monkeypatch, tmp_path):
    """Its results by the check's name, and its status under "exit"."""
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/no-engine.sock")

    def doctor(*arguments, **settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"BUILDMEDIC_{name.upper()}", str(value))
        result = buildmedic("doctor", "--json", *arguments)
        assert github.webhooks.secret not in result.out + result.err
        rows = {row["check"]: row for row in map(json.loads, result.out.splitlines())}
        assert all(row["fix"] for row in rows.values() if row["status"] in ("warning", "failed"))
        return rows | {"exit": result.status, "err": result.err}

    return doctor


@pytest.fixture
def home():
    return Path(os.environ["BUILDMEDIC_HOME"])


@pytest.fixture(scope="module")
def a_service(tmp_path_factory):
    with StandIn() as github, Service(github, tmp_path_factory.mktemp("doctor")) as service:
        yield service


@pytest.fixture
def live(a_service, github):
    """A service that takes this test's webhooks. None of them may make a job."""
    github.create_repo()
    github.webhooks.url = f"{a_service.url}/webhook"
    github.webhooks.secret = a_service.github.webhooks.secret
    return {"webhook_secret": github.webhooks.secret, "public_url": a_service.url}


def send_an_event(github):
    """One that makes no job."""
    (repo,) = github.repos.values()
    repo.open_issue("helper[bot]", "Title", "Text")
    github.webhooks.drain()
    return github.webhooks.deliveries[-1]


def says(row, status, *words):
    assert row["status"] == status, row
    assert all(word in f"{row['detail']} {row['fix']}" for word in words), row


def test_a_working_set_up_passes_and_nothing_is_written(github, doctor, live, a_service):
    send_an_event(github)
    found = doctor(**live, home=a_service.home)
    passed = "credentials permissions events installations webhook deliveries store jobs model"
    for check in passed.split():
        says(found[check], "ok")
    says(found["engine"], "warning", "DOCKER_HOST")
    assert found["exit"] == 0
    assert {request.method for request in github.requests} == {"GET"}


def test_without_credentials_it_points_to_the_page_and_makes_no_store(doctor, home):
    found = doctor(app_id="", private_key="", webhook_secret="")
    says(found["credentials"], "failed", "BUILDMEDIC_APP_ID", "buildmedic serve")
    says(found["webhook"], "skipped")
    says(found["model"], "ok")
    assert found["exit"] == 1
    assert not home.exists()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"app_id": 7}, "the same App's"),
        ({"private_key": "/nonexistent/app.pem"}, "neither PEM text nor a file"),
        ({"private_key": "-----BEGIN RSA PRIVATE KEY-----\nAAAA"}, "not an App's private key"),
    ],
)
def test_bad_credentials(doctor, settings, words):
    says(doctor(**settings)["credentials"], "failed", words)


def test_a_github_that_does_not_answer(doctor):
    found = doctor(github_api_url=f"http://127.0.0.1:{free_port()}")
    says(found["credentials"], "failed", "can't reach GitHub", "BUILDMEDIC_GITHUB_API_URL")


def test_a_setting_that_cannot_be_read(doctor):
    says(doctor(app_id="buildmedic")["settings"], "failed", "BUILDMEDIC_APP_ID")


def test_keys_that_others_may_read(doctor, home):
    home.mkdir()
    save_credentials(home, {"app_id": "4242"})
    (home / CREDENTIALS_FILE).chmod(0o644)
    says(doctor()["credentials"], "warning", "chmod 600")


@pytest.mark.parametrize(
    ("name", "level", "status", "words"),
    [
        ("issues", "read", "failed", "Grant Issues: write"),
        ("pull_requests", None, "warning", "Grant Pull requests: read"),
        ("contents", "write", "warning", "more than it uses (contents: write)"),
    ],
)
def test_permissions(github, doctor, name, level, status, words):
    github.app.permissions[name] = level
    if level is None:
        del github.app.permissions[name]
    says(doctor()["permissions"], status, words, "/settings/apps/buildmedic/permissions")


def test_the_permission_to_mention_a_team_is_not_one_too_many(github, doctor):
    github.app.permissions["members"] = "read"
    says(doctor()["permissions"], "ok")


def test_events_of_an_organizations_app(github, doctor):
    github.app.owner = github.user("acme", type="Organization")
    github.app.events.remove("release")
    says(doctor()["events"], "warning", "release", "/organizations/acme/settings/apps/")
    github.app.events.remove("issues")
    says(doctor()["events"], "failed", "issues, release")


def test_an_app_that_is_not_installed_and_has_no_webhook(doctor):
    found = doctor()
    says(found["installations"], "failed", "/apps/buildmedic/installations/new")
    says(found["webhook"], "failed", "no webhook")


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ({"permissions": {"metadata": "read", "issues": "read"}}, "not accepted Issues: write"),
        ({"suspended_at": "2026-01-05T10:00:00Z"}, "acme has suspended the App"),
    ],
)
def test_an_installation_that_its_owner_holds_back(github, doctor, monkeypatch, state, words):
    github.create_repo()
    usual = payloads.installation
    monkeypatch.setattr(payloads, "installation", lambda *given: usual(*given) | state)
    says(doctor()["installations"], "warning", words, "/settings/installations/")


def test_one_failing_request_does_not_stop_the_other_checks(github, doctor, live):
    github.faults.fail("GET", "/app/installations$", 502)
    found = doctor(**live)
    says(found["installations"], "failed", "502")
    says(found["webhook"], "ok")


def test_a_tunnel_that_has_moved_is_mended(github, doctor, live, home):
    github.webhooks.url = f"http://127.0.0.1:{free_port()}/webhook"
    send_an_event(github)
    home.mkdir()
    save_credentials(home, {"public_url": github.webhooks.url.removesuffix("/webhook")})
    found = doctor(webhook_secret=live["webhook_secret"])
    says(found["webhook"], "failed", "Nothing answers", "--point-webhook")
    says(found["deliveries"], "failed", "failed to connect")

    with_slips = live["public_url"].removeprefix("http://") + "/Webhook/"
    says(doctor("--point-webhook", with_slips)["webhook"], "ok")
    assert Settings.load().public_url == live["public_url"]


def test_a_secret_that_github_does_not_share_is_mended(github, doctor, live, home):
    github.webhooks.secret = "another secret"
    lost = send_an_event(github)
    says(doctor(**live)["deliveries"], "failed", "BUILDMEDIC_WEBHOOK_SECRET")
    doctor("--point-webhook", live["public_url"])
    send_an_event(github)
    says(doctor()["deliveries"], "warning", "2 events, 1 arrived", "yet to fetch 1")
    with open_store(home / "buildmedic.db") as store:
        marks.save_deliveries_seen(store, github.app.id, lost.delivered_at)
    says(doctor()["deliveries"], "ok", "fetched the rest")


def test_the_ping_that_came_before_the_keys_is_no_fault(github, doctor):
    github.webhooks.drop()
    github.webhooks.send("ping", {"zen": "Keep it simple.", "hook_id": 1})
    says(doctor()["deliveries"], "skipped")


def test_a_service_that_runs_with_another_secret(doctor, live):
    says(doctor(webhook_secret="changed since")["webhook"], "failed", "401", "Restart")


def test_a_webhook_that_is_not_the_services(github, doctor, live):
    github.webhooks.url = live["public_url"] + "/hook"
    says(doctor()["webhook"], "failed", "404", "isn't buildmedic's /webhook")
    says(doctor(**live)["webhook"], "failed", "404", "BUILDMEDIC_PUBLIC_URL")


def test_a_public_url_that_is_not_the_webhooks(doctor, live):
    found = doctor(**live | {"public_url": "https://old.example"})
    says(found["webhook"], "warning", "BUILDMEDIC_PUBLIC_URL")


def test_a_site_that_takes_any_ping_is_not_the_service(github, doctor):
    with another_site() as url:
        github.webhooks.url = f"{url}/webhook"
        says(doctor()["webhook"], "failed", "isn't this service", "--point-webhook")


def test_a_local_address_is_neither_passed_nor_sent(github, doctor, live):
    found = doctor(**live, github_web_url="https://github.example")
    says(found["webhook"], "failed", "GitHub can't reach")
    assert "can't reach 127.0.0.1" in doctor("--point-webhook", live["public_url"])["err"]
    assert {request.method for request in github.requests} == {"GET"}


def test_a_data_folder_that_cannot_be_made(doctor, tmp_path):
    (tmp_path / "file").touch()
    says(doctor(home=tmp_path / "file/home")["store"], "failed", "BUILDMEDIC_HOME")


def test_a_store_that_is_no_database(doctor, home):
    home.mkdir()
    (home / "buildmedic.db").write_bytes(b"not SQLite" * 500)
    found = doctor()
    says(found["store"], "failed", "not a database", "backup")
    says(found["jobs"], "skipped")


def test_a_damaged_page(doctor, home):
    path = home / "buildmedic.db"
    open_store(path).close()
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "select rootpage from sqlite_master where name = 'activity'"
        ).fetchone()
        (size,) = db.execute("pragma page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 64)
    says(doctor()["store"], "failed", "damaged")


def test_jobs_that_gave_up(doctor, home):
    with open_store(home / "buildmedic.db") as store:
        failed_jobs.record(store, failed_jobs.FailedJob("1", Job("visit"), "403 Forbidden", "now"))
    says(doctor()["jobs"], "warning", "403 Forbidden", "jobs --retry all")


def test_a_job_database_that_is_down(doctor):
    found = doctor(jobs_url=f"postgresql://me:hunter2@127.0.0.1:{free_port()}/j", build_workers=0)
    says(found["jobs"], "failed", "Start PostgreSQL")
    says(found["engine"], "warning", "buildmedic builder")
    assert "hunter2" not in str(found)


def test_a_model_that_does_not_load(doctor, tmp_path):
    says(doctor(model=tmp_path / "none.npz")["model"], "failed", "BUILDMEDIC_MODEL")


@needs_engine
def test_the_engine(doctor, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", ENGINE)
    says(doctor()["engine"], "warning", "no network", "deploy/proxy")
    says(doctor(proxy_image="buildmedic-test/none")["engine"], "warning", "no buildmedic-test/none")
    proxy = {"proxy_image": PROXY_IMAGE, "proxy_network": "none"}
    says(doctor(**proxy)["engine"], "ok")
    monkeypatch.setattr(
        "bot.repro.containers.proxy.Gate.network_mode", "none"
    )  # a loopback of its own
    says(doctor(**proxy)["engine"], "warning", "can't reach the proxy", "--network=host")
    says(doctor(build_runtime="absent")["engine"], "warning", "no runtime absent")


def test_for_people_each_fix_stands_under_its_check(doctor, buildmedic):
    lines = [line.split() for line in buildmedic("doctor").out.splitlines()]
    (at,) = (n for n, words in enumerate(lines) if words[:2] == ["failed", "installations"])
    assert lines[at + 1][:3] == ["fix:", "Install", "it"]


def test_the_adviser_is_tried_where_there_is_one(doctor):
    assert "adviser" not in doctor()
    assert "LLM_URL" in doctor(llm_model="stand-in")["adviser"]["fix"]
    with Chat() as chat:
        assert doctor(**chat.settings)["adviser"]["status"] == "ok"
        chat.will_say(refusal(401, "who?"))
        assert "refuses BUILDMEDIC_LLM_KEY" in doctor()["adviser"]["detail"]
