"""The real proxy, which reaches only loopback here. Other ranges are checked in its config."""

import time
import zlib
from base64 import b64decode
from ipaddress import ip_network
from pathlib import Path
from uuid import uuid4

import pytest

from bot.errors import NoEngine
from bot.records.jobs import Job
from bot.records.repro import Order
from bot.repro.containers.engine import connect
from bot.tasks.repro.build import build
from tests.engine import IMAGE, SMALL, needs_engine, plan_for, run
from tests.service import variables

CONFIG = (Path(__file__).parents[3] / "deploy/proxy/squid.conf").read_text().splitlines()
GET = "curl -so /dev/null -m 20 --noproxy '' -w 'got %{{http_code}} %{{http_connect}}\\n' {} || :"


def answers(requests, **settings):
    _, log = run(plan_for("\n".join(GET.format(request) for request in requests)), **settings)
    return statuses(log)


def statuses(log):
    return [line.split()[1:] for line in log.splitlines() if line.startswith("got ")]


@needs_engine
def test_only_allowed_addresses_on_ports_80_and_443_are_reached(server, proxy):
    expected = {
        "http://mirror.example/passwd": ["200", "000"],
        "--proxytunnel http://mirror.example:443/passwd": ["200", "200"],
        "http://mirror.example:8080/forbidden": ["403", "000"],
        "--proxytunnel http://mirror.example:8080/forbidden": ["000", "403"],
        "http://127.0.0.1/forbidden": ["403", "000"],
        "http://inner.example/forbidden": ["403", "000"],
        "http://[::ffff:127.0.0.1]/forbidden": ["403", "000"],
        "--proxytunnel http://inner.example:443/forbidden": ["000", "403"],
        "--noproxy '*' http://127.0.0.2/forbidden": ["000", "000"],
    }
    assert dict(zip(expected, answers(expected, **proxy), strict=True)) == expected
    assert b"/passwd" in server.logs()
    assert b"/forbidden" not in server.logs()


@needs_engine
def test_the_operator_can_narrow_it_to_a_list(proxy):
    requests = ["http://mirror.example/", "http://other.example/", "http://127.0.0.2/"]
    found = answers(requests, **proxy, proxy_hosts=("mirror.example",))
    assert [status for status, _ in found] == ["200", "403", "403"]


@needs_engine
def test_the_names_of_that_list_may_overlap(proxy):
    hosts = ("mirror.example", "a.mirror.example", ".a.mirror.example", ".Mirror.example")
    found = answers(["http://mirror.example/", "http://other.example/"], **proxy, proxy_hosts=hosts)
    assert [status for status, _ in found] == ["200", "403"]


@needs_engine
def test_a_runtime_that_cuts_builds_off_from_the_proxy_gives_no_verdict(proxy, monkeypatch):
    settings = proxy | {"build_runtime": "runc"}
    monkeypatch.setattr(
        "bot.repro.containers.proxy.Gate.network_mode", "none"
    )  # a loopback of its own
    with pytest.raises(NoEngine, match=r"can't reach the proxy|ignores `BUILDMEDIC_BUILD_RUNTIME`"):
        run(plan_for("true"), **settings)


@needs_engine
def test_the_services_own_address_is_out_of_reach_by_name_and_by_number(proxy, monkeypatch):
    expected = {
        "http://mirror.example/": ["200", "000"],
        "http://medic.example/": ["403", "000"],
        "http://127.0.0.3/": ["403", "000"],
        "--proxytunnel http://127.0.0.3:443/": ["000", "403"],
    }
    for name, value in variables(SMALL | proxy).items():
        monkeypatch.setenv(name, str(value))
    order = Order(
        run=uuid4().hex[:16],
        number=1,
        plan=plan_for("\n".join(map(GET.format, expected)), recipe={"source": False}),
        clone_url="/nonexistent",
        token="",
        issued=time.time(),
        service_hosts=("medic.example", "127.3"),  # the second resolves to 127.0.0.3, with no DNS
    )
    (end,) = build(Job("build", args=order.model_dump(mode="json")), lambda _: None, lambda: False)
    log = zlib.decompress(b64decode(end.args["log"])).decode()
    assert dict(zip(expected, statuses(log), strict=True)) == expected


@needs_engine
def test_a_proxy_image_from_before_that_rule_is_refused(tmp_path):
    (tmp_path / "proxy.sh").write_text("#!/bin/sh\necho ready; read -r _\n")
    (tmp_path / "proxy.sh").chmod(0o755)
    (tmp_path / "Dockerfile").write_text(f"FROM {IMAGE}\nCOPY proxy.sh /usr/local/bin/")
    image, _ = connect().images.build(path=str(tmp_path), rm=True)
    with pytest.raises(NoEngine, match="must build it again"):
        run(plan_for("true"), proxy_image=image.id, proxy_network="none")


@needs_engine
def test_a_refusal_makes_the_run_inconclusive_and_is_named(proxy):
    plan = plan_for("pip download -i http://inner.example/ --trusted-host inner.example widget")
    attempt = run(plan.model_copy(update={"signature": "x"}), **proxy)[0].attempt
    assert attempt.verdict == "inconclusive"
    assert attempt.reason == "The proxy refused, or could not reach, `inner.example`."


@needs_engine
def test_a_plan_without_network_gets_no_proxy(proxy):
    outcome, _ = run(plan_for('[ -z "$http_proxy" ]', network=False), **proxy)
    assert outcome.attempt.verdict == "builds"
    assert "The build had no network." in outcome.differences


@needs_engine
def test_a_missing_proxy_image_is_the_operators_to_mend():
    with pytest.raises(NoEngine, match="must build `buildmedic-test/absent` from deploy/proxy"):
        run(plan_for("true"), proxy_image="buildmedic-test/absent")


@pytest.mark.parametrize(
    "network",
    [
        *("0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16"),
        *("172.16.0.0/12", "192.168.0.0/16", "224.0.0.0/4", "240.0.0.0/4"),
        *("::/128", "::1/128", "fc00::/7", "fe80::/10", "64:ff9b::/96", "2002::/16"),
    ],
)
def test_the_config_counts_a_range_as_internal(network):
    listed = [
        word for line in CONFIG if line.startswith("acl internal dst") for word in line.split()[3:]
    ]
    wanted = ip_network(network)
    assert any(n.version == wanted.version and wanted.subnet_of(n) for n in map(ip_network, listed))


def test_the_config_allows_nothing_before_it_has_denied_internal_addresses():
    rules = [line for line in CONFIG if line.startswith("http_access")]
    assert rules[-3:-1] == ["http_access deny internal", "http_access allow resolved"]
    assert sum(rule.startswith("http_access allow") for rule in rules) == 1
