"""How the set-up page reads what was typed. Nothing here makes a request."""

import pytest

from bot.settings import Settings
from bot.web.setup_address import Mistake, readings
from bot.web.setup_form import login_in

ENTERPRISE = {"github_api_url": "https://git.example/api/v3"}


def mistake(read, typed, **settings):
    with pytest.raises(Mistake) as raised:
        read(typed, Settings(**settings))
    return str(raised.value)


@pytest.mark.parametrize(
    "typed",
    [
        " medic.example\n",
        "HTTPS://Medic.Example/",
        "https:/medic.example",
        "https//medic.example",
        "https:medic.example",
        "https;//medic.example",
        "https:///medic.example",
        "https:\\\\medic.example\\",
        "htps://medic.example",
        "ttps://medic.example",
        "htttps://medic.example",
        "httsp://medic.example",
        "://medic.example",
        "http://https://medic.example",
        "https: // medic.example /",
        "<https://medic.example>.",
        "|  https://medic.example  |",
        "\u200bhttps://medic.example\u00a0",
        "https://medic.example.:443",
        "medic.example/Webhook/",
        "medic.example//healthz",
        "medic.example/setup?key=abc#top",
        "medic.example/setup/created?code=1",
        "medic.example/setup/webhook",
    ],
)
def test_a_slip_in_the_address_is_mended(typed):
    assert readings(typed, Settings())[0] == "https://medic.example"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("https://a.example/Medic/setup", "https://a.example/Medic https://a.example/medic"),
        ("https://a.example/tools/medic", "https://a.example/tools/medic https://a.example/tools"),
    ],
)
def test_another_path_may_be_a_prefix(typed, expected):
    assert readings(typed, Settings()) == [*expected.split(), "https://a.example"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a.example:8000", "https://a.example:8000 http://a.example:8000"),
        ("HTTP://a.example", "http://a.example https://a.example"),
        ("https://httpd.example", "https://httpd.example"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_https_is_never_weakened_once_it_was_typed(typed, expected):
    assert readings(typed, Settings()) == expected.split()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "name is missing"),
        ("https://", "name is missing"),
        ("ftp://a.example", "not to ftp://"),
        ("ssh://a.example", "not to ssh://"),
        ("a.example:99999", "“99999”"),
        ("a.example:80a", "“80a”"),
        ("a.example:" + "9" * 5000, "longer than"),
        ("https://me:pw@a.example", "password"),
        ("my medic.example", "a space"),
        ("https://a.example -> http://localhost:8000", "a space"),
        ("a,example", "“,”"),
        ("a..example", "empty"),
        ("a-.example", "hyphen"),
        ("http://[:]", "IP address"),
        ("300.1.2.3", "IP address"),
        ("a.example/{id}", "“{”"),
        ("https://github.com/acme/widget", "GitHub's own"),
    ],
    ids=lambda value: value[:30],
)
def test_any_other_mistake_in_the_address_is_named(typed, cause):
    assert cause in mistake(readings, typed)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost"])
def test_no_github_elsewhere_can_reach_this_machine(host):
    assert "tunnel" in mistake(readings, host)
    assert "tunnel" in mistake(readings, host, **ENTERPRISE)


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "buildbox", "laptop.local"])
def test_only_enterprise_server_can_reach_a_private_network(host):
    assert "tunnel" in mistake(readings, host)
    assert readings(f"http://{host}", Settings(**ENTERPRISE))[0] == f"http://{host}"


@pytest.mark.parametrize(
    "typed",
    [
        " @acme ",
        "'acme'",
        "/acme/",
        "acme/widget.js",
        "@acme/maintainers",
        "github.com/acme",
        "HTTPS://www.GitHub.com/acme?tab=repositories",
        "https:/github.com/orgs/acme/people",
        "htps://github.com/acme",
        "https://git.example/organizations/acme/settings/apps",
        "git@github.com:acme/widget.git",
    ],
)
def test_a_slip_in_the_organization_is_mended(typed):
    assert login_in(typed, Settings(**ENTERPRISE)) == "acme"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("acme-", "end with a hyphen"),
        ("-acme", "start or end"),
        ("ac--me", "two hyphens"),
        ("Acme Inc", "a space"),
        ("acme.org", "“.”"),
        ("äcme", "“ä”"),
        ("a" * 40, "longer than 39"),
        ("https://forge.example/acme", "forge.example isn't GitHub"),
        ("https://github.com/", "no organization"),
        ("https://github.com/settings/apps", "no organization"),
        ("@", "no organization"),
    ],
)
def test_any_other_mistake_in_the_organization_is_named(typed, cause):
    assert cause in mistake(login_in, typed)
