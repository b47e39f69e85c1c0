"""Fetching: what is read from a registry, and how little a bad one costs."""

import pytest

from bot.records.packages import Package, Release, Wheel
from bot.registries.registry import registry
from bot.registries.source import MOST_BYTES
from tests.registry import LONG_AGO

PATIENCE = 60


def test_pypi_releases_come_in_order_with_their_files(index):
    index.upload("fast-grid", "1.10", "py2.py3-none-any", source=False, python=">=3.9")
    index.upload("fast-grid", "1.9", yanked="broken")
    package = registry("pypi", index.pypi_url).package("Fast_Grid", PATIENCE)
    old, new = package.releases
    assert old == Release("1.9", LONG_AGO, source_uploaded=LONG_AGO, withdrawn="broken")
    assert (new.version, new.runs_on, new.has_source) == ("1.10", ">=3.9", False)
    assert set(new.wheels) == {Wheel(python, "none", "any", LONG_AGO) for python in ("py2", "py3")}


def test_npm_releases_come_in_order_with_removed_ones(index):
    index.publish("@acme/trim", "1.10.0", engines={"node": ">=18"}, deprecated="use strip")
    index.publish("@acme/trim", "1.9.0", engines=["node >= 0.4"])
    index.publish("@acme/trim", "1.9.1", removed=True)
    assert registry("npm", index.npm_url).package("@acme/trim", PATIENCE).releases == (
        Release("1.9.0", LONG_AGO),
        Release("1.9.1", LONG_AGO, is_removed=True),
        Release("1.10.0", LONG_AGO, runs_on=">=18", withdrawn="use strip"),
    )


def test_answers_and_misses_are_kept(index):
    index.upload("fastgrid", "1.0")
    for _ in range(2):
        assert registry("pypi", index.pypi_url).package("fastgrid", PATIENCE).releases
        assert registry("pypi", index.pypi_url).package("absent", PATIENCE) == Package("absent")
    assert index.asked == ["fastgrid", "absent"]


@pytest.mark.parametrize("name", ["", "..", "../admin", "a/b", "a?b", "a b", "a\n", "é", "a" * 300])
def test_only_a_valid_name_is_sent(index, name):
    assert registry("pypi", index.pypi_url).package(name, PATIENCE) is None
    assert registry("npm", index.npm_url).package(name, PATIENCE) is None
    assert index.asked == []


@pytest.mark.parametrize("fault", [503, 429, "drip-body", "drip-headers"])
def test_a_registry_that_is_down_or_slow_gets_a_rest(index, fault):
    index.upload("fastgrid", "1.0")
    index.upload("other", "1.0")
    index.fault, pypi = fault, registry("pypi", index.pypi_url)
    assert pypi.package("fastgrid", 0.3) is None
    index.fault = None
    assert pypi.package("other", PATIENCE) is None
    assert "other" not in index.asked


@pytest.mark.parametrize("fault", [403, "garbage", "huge"])
def test_one_bad_page_costs_only_itself(index, fault):
    index.publish("bad", "1.0.0", readme="x" * (MOST_BYTES if fault == "huge" else 1))
    index.publish("good", "1.0.0")
    index.fault, npm = fault, registry("npm", index.npm_url)
    assert npm.package("bad", PATIENCE) is None
    index.fault = None
    assert npm.package("bad", PATIENCE) is None
    assert npm.package("good", PATIENCE).releases


@pytest.fixture
def own_npm_configuration(index, monkeypatch):
    monkeypatch.setenv("npm_config_registry", index.npm_url)
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    index.publish("trim", "1.0.0")
    registry.cache_clear()
    yield
    registry.cache_clear()


def test_npm_is_asked_where_the_machines_npm_would_ask(own_npm_configuration, index):
    assert registry("npm", None).package("trim", PATIENCE).releases
    assert index.asked == ["trim"]


def test_without_npm_or_an_address_nothing_is_asked(own_npm_configuration, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert registry("npm", None).package("trim", PATIENCE) is None
