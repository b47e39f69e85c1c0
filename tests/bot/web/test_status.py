import asyncio
import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from fastapi import FastAPI
from prometheus_client.parser import text_string_to_metric_families

from bot.settings import Settings
from bot.web import status
from tests.reports import MISSING_HEADER
from tests.service import free_port

ROOT = Path(__file__).parents[3]


def metrics(service):
    families = text_string_to_metric_families(service.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_a_triage_shows_in_the_metrics_and_the_log(service, project):
    before = metrics(service)
    project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    after = metrics(service)
    done = ("buildmedic_job_attempts_total", "done", "visit")
    assert after[done] == before.get(done, 0) + 1
    for key in [
        ("buildmedic_webhooks_total", "202"),
        ("buildmedic_github_requests_total", "POST", "201"),
    ]:
        assert after[key] > before[key]
    assert after["buildmedic_healthy",] == 1
    assert service.get("/healthz").json() == {"status": "ok"}

    entries = [json.loads(line) for line in service.log.read_text().splitlines()]
    fields = {"task": "visit", "repo": project.full_name, "number": 1, "outcome": "done"}
    assert any(fields.items() <= entry.items() for entry in entries)


def test_the_images_health_check_asks_for_liveness_on_the_hosts_port(service):
    dockerfile = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
    _, *arguments = json.loads(re.search("HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    for port, code in ((service.port, 0), (free_port(), 1)):
        command, environment = [sys.executable, *arguments], {"PORT": str(port)}
        assert subprocess.run(command, env=environment, capture_output=True).returncode == code
    assert "/livez" in arguments[-1]
    assert not re.search("^VOLUME", dockerfile, re.M)  # some hosts refuse it


@pytest.mark.parametrize(
    "header",
    ["X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via", "CF-Connecting-IP"],
)
def test_without_a_token_metrics_are_not_served_through_a_proxy(service, header):
    assert service.get("/metrics", headers={header: "127.0.0.1"}).status_code == 403


def test_without_a_token_metrics_are_not_served_under_a_public_name(service):
    """A tunnel that only passes bytes on adds no header."""
    assert service.get("/metrics", headers={"Host": "medic.example"}).status_code == 403


@pytest.mark.parametrize(("version", "code"), [("1.0", b"403"), ("1.1", b"200")])
def test_without_a_token_metrics_are_not_served_through_a_bare_nginx(service, version, code):
    """It names the upstream's own address as the host, and adds no header."""
    request = f"GET /metrics HTTP/{version}\r\nHost: 127.0.0.1:{service.port}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", service.port)) as connection:
        connection.sendall(request.encode())
        assert connection.makefile("rb").readline().split()[1] == code


@pytest.mark.parametrize(
    ("client", "code"), [("192.0.2.7", 403), ("::1", 200), ("::ffff:127.0.0.1", 200)]
)
def test_without_a_token_metrics_are_served_only_to_loopback(client, code):
    app = FastAPI()
    app.state.runtime = SimpleNamespace(settings=Settings())
    app.include_router(status.router)
    in_process = httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(client, 1)))
    assert asyncio.run(in_process.get("http://localhost/metrics")).status_code == code
