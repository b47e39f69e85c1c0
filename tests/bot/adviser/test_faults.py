"""Whatever the server does, the comment is the one without the adviser, and the operator hears."""

import json

import pytest

from tests.chat import KEY, Raw, answer, completion, look, refusal
from tests.reports import MISSING_HEADER, UNEXPLAINED
from tests.service import free_port

GOOD = json.dumps(answer("Use another compiler."))


@pytest.fixture
def triage(buildmedic):
    def triage():
        result = buildmedic("triage", "-", "--json", stdin=MISSING_HEADER.body.encode())
        assert result.status == 0
        return json.loads(result.out)["comment"], result.err

    return triage


@pytest.mark.parametrize(
    ("response", "told"),
    [
        (refusal(429, "slow down"), "busy"),
        (Raw(503, "<html>loading</html>"), "busy"),
        (Raw(400, '[{"error": {"status": "INVALID_ARGUMENT"}}]'), "refuses the request"),
        (refusal(401, f"{KEY} is wrong"), "refuses BUILDMEDIC_LLM_KEY"),
        (refusal(400, "context_length_exceeded"), "lower BUILDMEDIC_LLM_TOKENS"),
        (refusal(500, "the request exceeds the available context size"), "too long"),
        (refusal(400, "response_format is not supported"), "JSON schema"),
        (completion(GOOD, prompt_tokens=100), "read only 100 tokens"),
        (completion(GOOD, finish_reason="length"), "cut off"),
        (completion(GOOD[:-9]), "doesn't fit the schema"),
        (completion("Install zlib."), "doesn't fit the schema"),
        (completion('{"verdict": "answer", "steps": "none"}'), "doesn't fit the schema"),
        (completion(None), "doesn't fit the schema"),
        (Raw(200, '{"choices": []}'), "no chat completion"),
        (Raw(200, "<html>Sign in</html>"), "no chat completion"),
        (Raw(0), "no reply came"),
        (Raw(-1), "can't be reached"),
    ],
)
def test_a_fault_leaves_the_plain_comment(chat, triage, monkeypatch, response, told):
    if response == Raw(0):
        monkeypatch.setenv("BUILDMEDIC_LLM_SECONDS", "0.5")
    chat.will_say(response)
    comment, err = triage()
    assert told in err and KEY not in err
    assert len(chat.requests) <= 1

    monkeypatch.setenv("BUILDMEDIC_LLM_SECONDS", "120")
    chat.will_say(completion(GOOD))
    assert "Use another compiler." in triage()[0]  # so the fault wasn't stored
    monkeypatch.delenv("BUILDMEDIC_LLM_URL")
    assert triage() == (comment, "")


def test_an_outage_leaves_the_plain_comment(chat, triage, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_LLM_URL", f"http://127.0.0.1:{free_port()}/v1")
    comment, err = triage()
    assert "zlib1g-dev" in comment and "can't be reached" in err


def test_a_server_that_wants_the_newer_name_of_the_limit_gets_it(chat, triage):
    chat.will_say(refusal(400, "Use 'max_completion_tokens' instead."), completion(GOOD))
    assert "Use another compiler." in triage()[0]
    assert "max_tokens" not in chat.requests[1] and chat.requests[1]["max_completion_tokens"]


def test_a_server_that_ignores_the_schema_may_fence_its_reply(chat, triage):
    chat.will_say(completion(f"Here it is:\n```json\n{GOOD}\n```"))
    assert "Use another compiler." in triage()[0]


def test_another_programs_key_is_never_sent(chat, triage, monkeypatch):
    monkeypatch.delenv("BUILDMEDIC_LLM_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", "somebody-elses")
    triage()
    assert chat.keys == ["Bearer none"]


def test_a_retry_goes_on_where_the_fault_came(chat, replay):
    chat.will_say(look({"what": "refs"}), refusal(429, "slow down"), answer("Try it."))
    assert replay().adviser["verdict"] == "fault"
    assert "Try it." in replay().comment
    assert chat.requests[1:] == [chat.requests[2]] * 2


def test_one_refusal_does_not_stop_the_next_report(chat, buildmedic, tmp_path):
    rows = (json.dumps(report._asdict()) for report in (MISSING_HEADER, UNEXPLAINED))
    (tmp_path / "reports.jsonl").write_text("\n".join(rows))
    chat.will_say(refusal(400, "no"), answer("Try it."))
    lines = buildmedic("triage", tmp_path / "reports.jsonl", "--json").out.splitlines()
    assert [json.loads(line)["adviser"]["verdict"] for line in lines] == ["fault", "answer"]
