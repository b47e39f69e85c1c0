"""A newcomer's way from a first start to a first comment, and the slips on it, in Chromium."""

import re
import shutil
import socket
import threading
from contextlib import closing

import pytest
import uvicorn
from fastapi import FastAPI

from bot.settings import Settings
from bot.tasks.context import Runtime
from bot.web import setup
from tests.browser import CHROMIUM, LEAST_CONTRAST
from tests.reports import MISSING_HEADER
from tests.service import Service, free_port
from tests.sites import another_site, tls_proxy

playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extras")
expect = playwright.expect
expect.set_options(timeout=30_000)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
NO_CREDENTIALS = dict.fromkeys(("app_id", "private_key", "webhook_secret", "public_url"))


class Pages:
    """The set-up pages as `serve` puts them up, but in this process and without the jobs."""

    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port, app = listener.getsockname()[1], FastAPI()
        self.url = f"http://127.0.0.1:{self.port}"
        self.runtime = Runtime(Settings.load())
        if invitation := setup.offer(app, self.runtime, "127.0.0.1", self.port):
            self.link = re.search(r"http\S+", invitation)[0]
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off"))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]])
        self._thread.start()

    def close(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self, wipe=False):
        self.close()
        if wipe:
            shutil.rmtree(self.runtime.settings.home)
        self.start()


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    phone = {"width": 360, "height": 740}
    with closing(browser.new_context(ignore_https_errors=True, viewport=phone)) as context:
        yield context.new_page()


@pytest.fixture
def pages(github, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_GITHUB_API_URL", github.api_url)
    with closing(Pages()) as pages:
        yield pages


def review(page, link, address, organization=""):
    page.goto(link)
    page.get_by_label("Public address").fill(address)
    page.get_by_label("Organization").fill(organization)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("step=review"))


def create(page):
    page.get_by_role("button", name="Create it on GitHub").press("Enter")
    page.wait_for_url(re.compile("state="))


def create_but_stay_away(page):
    """Return the address to which GitHub would send the browser back."""
    ways_back = []

    def stay(route):
        ways_back.append(route.fetch(max_redirects=0).headers["location"])
        route.fulfill(body="GitHub")

    page.route("**/apps/new?*", stay, times=1)
    create(page)
    return ways_back[0]


def says(page, *words):
    for word in words:
        expect(page.locator("main")).to_contain_text(word)


def is_readable(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(LEAST_CONTRAST) >= 4.5
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def links_to_delete(page):
    return [link.get_attribute("href") for link in page.locator("#spares a").all()]


def test_from_the_printed_link_to_the_first_comment(github, page, tmp_path):
    with Service(github, tmp_path, **NO_CREDENTIALS) as service:
        (link,) = re.findall(r"http://\S+/setup\?key=[\w-]+", service.log.read_text())
        page.goto(link)
        page.get_by_label("Public address").fill(service.url)
        page.get_by_label("Organization").fill("acme")
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("link", name="Back").click()
        page.get_by_label("Let other accounts install it").check()
        page.get_by_role("button", name="Continue").click()
        page.get_by_text("answers", exact=True).wait_for()
        page.get_by_role("button", name="Create it on GitHub").click()
        expect(page.locator("h1")).to_have_text("buildmedic-acme is ready")
        expect(page.locator(".warning")).to_have_count(0)
        last_page = page.url
        with page.expect_popup() as installing:
            page.get_by_role("link", name="Install it on GitHub").click()
        installing.value.wait_for_url(f"{github.web_url}/apps/buildmedic-acme/installations/new")
        assert (github.app.owner.login, github.app.manifest["public"]) == ("acme", True)
        assert page.goto(link).status == 404

        repo = github.create_repo()
        first = repo.open_issue("reporter", *MISSING_HEADER)
        service.settle()
        service.kill()
        service.start()
        page.goto(last_page)
        expect(page.locator("h1")).to_have_text("buildmedic-acme is ready")
        second = repo.open_issue("reporter", *MISSING_HEADER)
        service.settle()

    for issue in (first, second):
        assert [comment.author.login for comment in issue.comments] == ["buildmedic-acme[bot]"]
    log, key = service.log.read_text(), link.partition("key=")[2]
    assert log.count("/setup?key=") == 1
    assert github.webhooks.secret not in log
    assert "PRIVATE KEY-" not in log
    assert not any(key in str(request.headers) for request in github.requests)


def test_slips_are_mended_and_the_way_back_is_the_browsers(github, pages, page):
    host, link = f"localhost:{pages.port}", pages.link
    for typed in (f"http:/{host}", f"http//{host}/index.html", f"HTTP://{host.upper()}/webhook"):
        review(page, link, typed)
        says(page, f"http://{host}/webhook answers", f"Understood from “{typed}”")
    review(page, link, f"{host}/setup", "https://github.com/orgs/acme/people")
    says(page, "The organization acme Understood from", "plain HTTP")
    is_readable(page)
    create(page)
    says(page, "buildmedic-acme is ready")
    assert page.url.startswith(f"{pages.url}/setup/created?")
    assert github.webhooks.url == f"http://{host}/webhook"


def test_a_mistake_is_named_and_takes_the_focus(pages, page):
    review(page, pages.link, pages.url, "acme-")
    expect(page.get_by_label("Organization")).to_be_focused()
    expect(page.get_by_label("Organization")).to_have_accessible_description(re.compile("hyphen"))
    review(page, pages.link, "ftp://127.0.0.1", "Acme Inc")
    expect(page.get_by_label("Public address")).to_be_focused()
    says(page, "not to ftp://", "a space")
    is_readable(page)


def test_behind_a_proxy_that_ends_tls_under_a_prefix(github, pages, page, tmp_path, monkeypatch):
    with tls_proxy(pages.port, "/medic", tmp_path / "proxy.pem") as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "proxy.pem"))
        link = pages.link.replace(pages.url, proxy)
        review(page, link, link.replace("https://", "HTTPS//"))
        page.goto(page.url)  # as in a new tab, where no header tells the address
        create(page)
        says(page, "is ready")
        assert page.url.startswith(f"{proxy}/setup/created?")
        assert github.webhooks.url == f"{proxy}/webhook"
        expect(page.get_by_role("button", name="Show the keys")).to_be_visible()


def test_only_this_service_passes_for_it(pages, page, monkeypatch, tmp_path):
    monkeypatch.setenv("BUILDMEDIC_HOME", str(tmp_path / "other"))
    with (
        another_site() as site,
        another_site(302, Location=f"{pages.url}/webhook") as redirect,
        closing(Pages()) as other,
    ):
        answers = {site: "Something else", redirect: "redirects", other.url: "Another buildmedic"}
        for address, cause in answers.items():
            review(page, pages.link, address)
            says(page, "doesn't lead to this service", cause)
            expect(page.locator(".good")).to_have_count(0)
    is_readable(page)


def test_the_last_page_tells_of_a_dead_address_until_it_is_mended(github, pages, page):
    review(page, pages.link, f"http://127.0.0.1:{free_port()}")
    create(page)
    says(page, "can't work yet", "Nothing answers", "doctor --point-webhook", "Install it")
    assert "within seconds" not in page.content()
    is_readable(page)
    github.webhooks.url = f"{pages.url}/webhook"
    page.get_by_role("link", name="check again").click()
    says(page, "is ready")


def test_a_reload_and_a_restart_lose_nothing_on_any_page(pages, page):
    page.goto(pages.link)
    page.get_by_label("Public address").fill(pages.url)
    page.get_by_label("Organization").fill("acme")
    page.get_by_label("Let other accounts install it").check()
    pages.restart()
    page.reload()
    page.get_by_role("button", name="Continue").click()
    says(page, "The organization acme", "Any account", "and is this service")
    way_back = create_but_stay_away(page)
    pages.restart()
    page.goto(way_back)
    pages.restart()
    page.reload()
    says(page, "buildmedic-acme is ready", "Install it on GitHub")
    assert links_to_delete(page) == []


def test_two_tabs_that_both_create_an_app(github, pages, page):
    second = page.context.new_page()
    review(page, pages.link, pages.url)
    review(second, pages.link, pages.url, "acme")
    way_back = create_but_stay_away(second)
    create(page)
    says(page, "is ready", "A spare App may exist")
    second.goto(way_back)
    says(second, "already has an App", "A spare App exists", f"Keep {github.app.slug}", "Install")
    assert links_to_delete(second) == [f"{github.web_url}/organizations/acme/settings/apps"]
    assert len(github.manifests) == 1
    is_readable(second)


def test_a_fault_a_lost_answer_and_a_second_try(github, pages, page):
    github.faults.fail("POST", "/conversions$", 502)
    github.faults.disconnect("POST", "/conversions$", after=True)
    review(page, pages.link, pages.url)
    create(page)
    says(page, "aren't stored yet", "502")
    assert not any(code in page.content() for code in github.manifests)
    page.get_by_role("link", name="Try again").click()
    says(page, "can't reach GitHub")
    page.get_by_role("link", name="Try again").click()
    says(page, "It gives them once, and only within an hour")
    assert links_to_delete(page) == [f"{github.web_url}/settings/apps"]

    review(page, pages.link, pages.url)
    create(page)
    says(page, "is ready", "A spare App exists")


def test_after_a_wiped_disk_the_new_link_finishes_the_attempt(github, browser, pages, page):
    old_link = pages.link
    review(page, old_link, pages.url, "acme")
    way_back = create_but_stay_away(page)
    pages.restart(wipe=True)
    for link in (old_link, pages.link):
        page.goto(link)
        assert links_to_delete(page) == [f"{github.web_url}/organizations/acme/settings/apps"]

    with closing(browser.new_page()) as elsewhere:  # to it, this is somebody else's App
        assert elsewhere.goto(f"{way_back}&link={pages.link}").status == 404
    page.goto(way_back)
    page.get_by_label("Set-up link").fill(old_link)
    page.keyboard.press("Enter")
    says(page, "isn't the latest link")
    assert len(github.manifests) == 1
    page.get_by_label("Set-up link").fill(pages.link)
    page.keyboard.press("Enter")
    says(page, "buildmedic-acme is ready")


def test_only_its_creator_can_move_the_keys_to_a_host(github, browser, pages, page, monkeypatch):
    review(page, pages.link, pages.url)
    create(page)
    assert github.webhooks.secret not in page.content()
    page.get_by_role("button", name="Show the keys").click()
    names = ("app_id", "private_key", "webhook_secret")
    shown = {name: page.get_by_label(f"BUILDMEDIC_{name.upper()}").input_value() for name in names}

    with closing(browser.new_context()) as elsewhere:
        assert github.webhooks.secret not in elsewhere.request.post(page.url).text()
    assert github.webhooks.secret in page.request.post(page.url).text()
    monkeypatch.setattr(setup, "KEYS_ON_SHOW_SECONDS", 0)
    assert github.webhooks.secret not in page.request.post(page.url).text()

    for name, value in shown.items():
        monkeypatch.setenv(f"BUILDMEDIC_{name.upper()}", value)
    pages.restart(wipe=True)
    assert pages.runtime.settings.private_key_pem() == github.app.private_key.strip()
    assert shown["webhook_secret"] == github.webhooks.secret
    page.goto(page.url)
    install_url = f"{github.web_url}/apps/{github.app.slug}/installations/new"
    expect(page.get_by_role("link", name="Install it")).to_have_attribute("href", install_url)
    is_readable(page)
