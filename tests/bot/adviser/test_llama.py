"""From webhook to comment, with a real server and a real model.

The model is tiny and talks nonsense, so this tests the protocol, and not the advice.
"""

import os
import subprocess
from pathlib import Path

import httpx
import pytest

from bot.adviser.reply import parse
from bot.store import advice
from tests.chat import KEY, Chat, Raw
from tests.engine import wait_until
from tests.reports import MISSING_HEADER
from tests.service import PATIENCE, Service, free_port, variables

HOME = os.environ.get("LLAMA_HOME")
CONTEXT = 4096
# Left alone, the model rambles until it is cut off. These tokens are favoured in this order, and
# none may come twice in a row, so that every string holds one word and every list one item.
BRIEF = {
    "logit_bias": [["report", 180], ['"', 150], ["answer", 120], ["}]", 90], ["{", 60], ["]", 30]],
    "presence_penalty": 250,
    "repeat_last_n": 1,
}
pytestmark = pytest.mark.skipif(
    not HOME, reason="needs llama-server: export LLAMA_HOME=$(tests/llama/install.sh)"
)


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    """The settings for a running server."""
    port, home = free_port(), Path(HOME)
    command = [home / "bin/llama-server", "--model", home / "model.gguf", "--api-key", KEY]
    command += ["--host", "127.0.0.1", "--port", port, "--ctx-size", CONTEXT, "--parallel", 1]
    command += ["--threads", 1, "--temp", 0]
    with (tmp_path_factory.mktemp("llama") / "log").open("w") as log:
        server = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)

    def is_ready():
        assert server.poll() is None, Path(log.name).read_text()
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health").is_success
        except httpx.TransportError:
            return False

    try:
        wait_until(is_ready)
        url = f"http://127.0.0.1:{port}/v1"
        yield {"llm_url": url, "llm_model": "small", "llm_key": KEY, "llm_seconds": 3 * PATIENCE}
    finally:
        server.kill()
        server.wait()


@pytest.fixture
def terse(llama):
    """The server takes a bias only with a request, so each is passed on with `BRIEF` added."""

    def pass_on(request):
        url, key = f"{llama['llm_url']}/chat/completions", {"Authorization": chat.keys[-1]}
        response = httpx.post(url, json=request | BRIEF, headers=key, timeout=3 * PATIENCE)
        return Raw(response.status_code, response.text)

    with Chat() as chat:
        chat.will_say(pass_on)
        yield llama | chat.settings


def test_from_webhook_to_comment(terse, github, tmp_path):
    with Service(github, tmp_path, **terse, llm_tokens=CONTEXT, llm_wait_seconds=0) as service:
        repo = github.create_repo(files={"src/inflate.c": "\n\n#include <zlib.h>\n"})
        service.settle()
        issue = repo.open_issue("reporter", *MISSING_HEADER)
        service.settle(patience=6 * PATIENCE)
        with service.store() as store:
            given = advice.consultation(store, repo.id, issue.number).advice
            replies = [parse(row["text"]) for row in store.rows("select text from adviser_replies")]
    (comment,) = issue.bot_comments
    assert given.fault == "" and given.tokens > 1000
    assert (len(replies), replies[-1].verdict) == (given.requests, "answer")
    assert f"**Try:** {replies[-1].steps[0].text}" in comment.body
    assert "A language model wrote" in comment.body and "zlib1g-dev" not in comment.body


@pytest.mark.parametrize(
    ("settings", "told"),
    [({"llm_key": "another"}, "refuses BUILDMEDIC_LLM_KEY"), ({}, "lower BUILDMEDIC_LLM_TOKENS")],
)
def test_its_refusals_are_understood(llama, buildmedic, monkeypatch, settings, told):
    for name, value in variables(llama | settings).items():
        monkeypatch.setenv(name, str(value))
    noise = "".join(f"checking {number:x}{number**5}... no\n" for number in range(400))
    result = buildmedic("triage", "-", stdin=f"{MISSING_HEADER.body}\n```\n{noise}```".encode())
    assert told in result.err and "zlib1g-dev" in result.out
