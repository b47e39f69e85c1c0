"""The set-up page's guards and failures. test_setup_in_browser.py follows a newcomer through it."""

import asyncio
import html
import logging
import re

import httpx
import pytest
from fastapi import FastAPI

from bot.github.reachability import PROOF_HEADER
from bot.github.registration import EVENTS
from bot.settings import CREDENTIALS_FILE, Settings
from bot.tasks.context import Runtime
from bot.tasks.events import jobs_for
from bot.web import setup
from bot.web.setup_progress import PROGRESS_FILE, Attempt
from tests.service import free_port


class Visitor:
    def __init__(self):
        self.runtime = Runtime(Settings.load())
        self.app = FastAPI()
        self.message = setup.offer(self.app, self.runtime, "0.0.0.0", 8000)
        self.key = "".join(re.findall(r"key=(\S+)", self.message or "")[:1])
        self.public_url = f"http://127.0.0.1:{free_port()}"  # where nothing listens
        self.credentials = self.runtime.settings.home / CREDENTIALS_FILE

    def get(self, url, method="GET", **options):
        transport = httpx.ASGITransport(self.app)
        client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000")
        return asyncio.run(client.request(method, url, **options))

    def review(self, headers=None, **answers):
        query = {"key": self.key, "step": "review", "public_url": self.public_url} | answers
        return self.get("/setup", params=query, headers=headers)

    def create_on_github(self, **options):
        """The address that GitHub sends the browser back to."""
        page = self.review(**options).text
        target, manifest = re.search(r'action="(.*?)".*?value="(.*?)"', page, re.S).groups()
        answer = httpx.post(html.unescape(target), data={"manifest": html.unescape(manifest)})
        return answer.headers["location"]


@pytest.fixture
def visitor(github, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    return Visitor()


def test_the_keys_are_stored_privately_and_shown_nowhere(github, visitor, caplog):
    caplog.set_level(logging.INFO, "bot")
    page = visitor.get(visitor.create_on_github())
    assert f"{github.web_url}/apps/{github.app.slug}/installations/new" in page.text
    for path in (visitor.credentials, visitor.credentials.with_name(PROGRESS_FILE)):
        assert path.stat().st_mode & 0o777 == 0o600
    for settings in (visitor.runtime.settings, Settings.load()):
        assert settings.app_id == github.app.id
        assert settings.private_key_pem() == github.app.private_key.strip()
        assert settings.webhook_secret.get_secret_value() == github.webhooks.secret
        assert settings.public_url == visitor.public_url
    assert "installations/new" in caplog.text
    for secret in (github.webhooks.secret, github.app.private_key.splitlines()[1]):
        assert secret not in page.text + caplog.text


def test_the_app_asks_for_the_least_that_it_needs(github, visitor):
    visitor.get(visitor.create_on_github())
    reads = dict.fromkeys(("actions", "contents", "metadata", "pull_requests"), "read")
    assert github.app.permissions == reads | {"issues": "write"}
    assert github.app.manifest["public"] is False
    assert github.webhooks.url == f"{visitor.public_url}/webhook"


def test_the_app_subscribes_to_exactly_the_events_that_make_jobs(github):
    repo = github.create_repo(files={"README.md": "Widget"})
    repo.open_issue("ada", "Title", "Text").comment("ada", "More")
    repo.open_pull("ada", "Title", "Text")
    repo.push("ada", {"README.md": "Build it with make."})
    repo.release("ada", "v1")
    repo.rename("ada", "gadget")
    useful = {event.name for event in github.webhooks.events if jobs_for(event.name, event.payload)}
    assert useful - {"installation", "installation_repositories"} == set(EVENTS)


@pytest.mark.parametrize("key", ["", "guess", "ключ"])
def test_without_the_key_there_is_no_page(visitor, key):
    for page in (visitor.get("/setup", params={"key": key}), visitor.review(key=key)):
        assert page.status_code == 404
        assert "<form" not in page.text


@pytest.mark.parametrize("state", ["", "guess", "KEY"])
def test_a_code_is_not_spent_without_its_state(github, visitor, state):
    back = httpx.URL(visitor.create_on_github())
    page = visitor.get(back.copy_set_param("state", state.replace("KEY", visitor.key)))
    assert page.status_code == 404
    assert len(github.manifests) == 1
    assert not visitor.credentials.exists()


def test_a_code_stays_out_of_the_path_of_other_requests(github, visitor):
    back = httpx.URL(visitor.create_on_github())
    github.requests.clear()
    assert visitor.get(back.copy_set_param("code", "../app")).status_code == 404
    assert github.requests == []


def test_keys_that_could_not_be_written_are_not_lost(github, visitor):
    back = visitor.create_on_github()
    visitor.credentials.mkdir()
    assert "holds them in memory" in visitor.get(back).text
    visitor.credentials.rmdir()
    assert visitor.get(back).status_code == 200
    assert Settings.load().app_id == github.app.id


def test_an_app_that_comes_without_a_secret_is_given_one(github, visitor):
    github.webhooks.secret = None
    visitor.get(visitor.create_on_github())
    assert github.webhooks.secret == Settings.load().webhook_secret.get_secret_value()


def test_a_stale_token_in_the_environment_does_no_harm(visitor, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "ghp_expired")
    visitor = Visitor()
    assert visitor.get(visitor.create_on_github()).status_code == 200


def test_other_lines_of_the_file_are_kept(visitor):
    visitor.credentials.write_text("BUILDMEDIC_APP_ID=\nBUILDMEDIC_WRITES_PER_HOUR=77")
    visitor.get(visitor.create_on_github())
    assert Settings.load().writes_per_hour == 77
    assert visitor.credentials.read_text().count("BUILDMEDIC_APP_ID") == 1
    assert visitor.credentials.stat().st_mode & 0o777 == 0o600


def test_what_was_typed_stays_text(visitor):
    refused = visitor.review(organization='"><i>')
    mended = visitor.review(public_url=f'{visitor.public_url}#"><i>')
    assert (refused.status_code, mended.status_code) == (422, 200)
    assert "<i>" not in refused.text + mended.text


def test_with_some_credentials_there_is_no_page(monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_APP_ID", "7")
    visitor = Visitor()
    assert "set BUILDMEDIC_PRIVATE_KEY, BUILDMEDIC_WEBHOOK_SECRET" in visitor.message
    assert visitor.get("/setup").status_code == 404


def test_the_link_is_also_given_at_the_public_address(monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_PUBLIC_URL", "https://medic.example/")
    links = re.findall(r"(\S+)\?key=", Visitor().message)
    assert links == ["https://medic.example/setup", "http://127.0.0.1:8000/setup"]


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"referer": "https://chat.example/setup"}, "http://127.0.0.1:8000"),
        ({"referer": "https://a.example/medic/setup?key=KEY"}, "https://a.example/medic"),
        ({"host": "a.example", "x-forwarded-proto": "https"}, "https://a.example"),
        ({"x-forwarded-host": "a.example, b", "x-forwarded-prefix": "/m/"}, "http://a.example/m"),
    ],
)
def test_the_way_back_for_a_browser_without_scripts(visitor, headers, expected):
    headers = {name: value.replace("KEY", visitor.key) for name, value in headers.items()}
    assert visitor.create_on_github(headers=headers).startswith(f"{expected}/setup/created?")


def test_a_state_that_was_changed_opens_nothing(github, visitor):
    back = httpx.URL(visitor.create_on_github())
    attempt = Attempt.claimed_by(back.params["state"])
    moved = attempt.model_copy(update={"public_url": visitor.public_url + "/other"})
    state = f"{moved.state('').partition('.')[0]}.{back.params['state'].partition('.')[2]}"
    assert visitor.get(back.copy_set_param("state", state)).status_code == 404
    assert visitor.get("/setup", "POST", params={"state": state}).status_code == 404
    assert len(github.manifests) == 1
    assert "spare" not in visitor.get(f"/setup?key={visitor.key}").text.lower()


def test_a_code_is_not_spent_while_the_disk_cannot_be_written(github, visitor):
    back, progress = visitor.create_on_github(), visitor.credentials.with_name(PROGRESS_FILE)
    progress.unlink()
    progress.mkdir()
    assert visitor.get(back).status_code == 503
    assert len(github.manifests) == 1


def test_a_fault_while_the_secret_is_given_loses_no_key(github, visitor):
    github.webhooks.secret = None
    github.faults.fail("PATCH", "/app/hook/config$", 502)
    back = visitor.create_on_github()
    assert "The keys are safe" in visitor.get(back).text
    assert "The keys are safe" not in Visitor().get(back).text
    assert github.webhooks.secret == Settings.load().webhook_secret.get_secret_value()


def test_when_the_keys_are_removed_the_old_link_stays_dead(visitor):
    back = visitor.create_on_github()
    visitor.get(back)
    visitor.credentials.unlink()
    restarted = Visitor()
    assert restarted.review(key=visitor.key).status_code == 404
    assert restarted.get(back).status_code == 404
    assert "A spare App exists" in restarted.get(f"/setup?key={restarted.key}").text


def test_credentials_that_are_set_by_hand_end_the_link(visitor, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_APP_ID", "7")
    Visitor()
    monkeypatch.delenv("BUILDMEDIC_APP_ID")
    assert Visitor().review(key=visitor.key).status_code == 404


def test_the_app_in_use_is_never_named_as_the_one_to_delete(visitor):
    first, second = (visitor.create_on_github(organization="acme") for _ in range(2))
    visitor.get(first)
    page = visitor.get(second).text
    assert "A spare App exists" in page
    assert "Keep <b>buildmedic-acme</b>" in page
    assert "it is called" not in page


@pytest.mark.parametrize("challenge", ["1", "1.2", "ключ.ключ"])
def test_a_stranger_gets_nothing_signed(visitor, challenge):
    answer = visitor.get("/webhook", params={"challenge": challenge})
    assert (answer.status_code, answer.headers[PROOF_HEADER]) == (403, "refused")
