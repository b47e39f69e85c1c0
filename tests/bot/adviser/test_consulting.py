"""When the model is asked, what it is shown, and what its answer displaces."""

import json

import pytest

from bot.adviser.consulting import CHARACTERS_A_TOKEN, MOST_REQUESTS
from tests.chat import KEY, PROMPT_TOKENS, REPLY_TOKENS, answer, look
from tests.reports import FEATURE_REQUEST, MISSING_HEADER, NO_LOG, UNEXPLAINED

TOKEN = "ghp_" + "a1B2" * 9


def found(chat, replay, **look_up):
    """What one look-up adds to the brief."""
    chat.will_say(look(look_up), answer("Try it."))
    replay()
    first, second = (brief.rpartition("\n\n")[0] for brief in chat.briefs)
    return second.removeprefix(first)


def test_its_steps_replace_the_rules_and_the_comment_says_who_wrote_them(chat, replay):
    chat.will_say(answer("Pass `-DWIDGET_POOL=OFF`.", cause="See src/pool.cpp:88 and #7."))
    row = replay(MISSING_HEADER.body)
    assert "zlib1g-dev" not in row.comment
    assert "**Try:** Pass `-DWIDGET_POOL=OFF`." in row.comment
    assert "/src/pool.cpp#L88) and #7." in row.comment
    assert "A language model wrote the explanation and the step. That is unproved." in row.comment
    assert row.adviser["tokens"] == PROMPT_TOKENS + REPLY_TOKENS
    assert "3,100 tokens" in row.err
    assert chat.keys == [f"Bearer {KEY}"]
    assert chat.requests[0].keys() == {"model", "messages", "response_format", "max_tokens"}


def test_the_brief_has_the_report_the_source_and_the_past_but_no_secret(chat, replay):
    replay(f"{UNEXPLAINED.body}\nI set TOKEN={TOKEN} in /home/margaret/widget.")
    (brief,) = chat.briefs
    for shown in ("retry_limit", "|88 int line_88;", "CMakeLists.txt", "v1.1.0", "#7", "#15"):
        assert shown in brief
    for hidden in (TOKEN, "margaret", "v2.0.0", "Mend it", "#25", "#30", "Hindsight"):
        assert hidden not in brief


def test_another_issue_costs_nothing_and_one_without_a_log_is_asked_about(chat, replay):
    assert replay(FEATURE_REQUEST.body, FEATURE_REQUEST.title).adviser is None
    assert chat.requests == []
    chat.will_say(answer("Install a C++ compiler."))
    row = replay(NO_LOG.body)
    assert "Install a C++ compiler." in row.comment and "please add" in row.comment


def test_a_failure_that_the_repository_has_taught_costs_nothing(chat, replay, tmp_path):
    rule = {
        "id": "pool",
        "match": "'retry_limit' is not a member",
        "kind": "compile-error",
        "title": "Old headers",
        "explain": "They are stale.",
        "fixes": ["Update the headers."],
    }
    (tmp_path / "config.yml").write_text(json.dumps({"rules": [rule]}))
    row = replay(UNEXPLAINED.body, UNEXPLAINED.title, "--config", tmp_path / "config.yml")
    assert "Update the headers." in row.comment and chat.requests == []


def test_it_can_keep_the_bot_quiet_but_sets_no_label(chat, replay, monkeypatch):
    chat.will_say({"verdict": "not_build"})
    row = replay(MISSING_HEADER.body)
    assert (row.comment, row.labels) == (None, [])
    chat.will_say(answer("Try it.", owner="project", ask="your compiler's version"))
    row = replay(MISSING_HEADER.body + "\nAgain.")
    assert (row.owner, row.labels) == ("project", ["build: missing-dependency"])


@pytest.mark.parametrize("reply", [{"verdict": "unknown"}, answer("Pass `-DWIDGET_NEW=ON`.")])
def test_without_a_step_of_its_own_the_rules_stand(chat, replay, reply, monkeypatch):
    chat.will_say(reply)
    advised = replay(MISSING_HEADER.body)
    monkeypatch.delenv("BUILDMEDIC_LLM_URL")
    assert advised.comment == replay(MISSING_HEADER.body).comment


def test_a_finding_leads_unless_it_is_set_aside(chat, replay):
    body = (
        "```\n$ make release-statik\nmake: *** No rule to make target 'release-statik'.  Stop.\n```"
    )
    chat.will_say(answer("Build it another way."))
    kept = replay(body)
    fixes = [claim["basis"] for claim in kept.claims if claim["id"].endswith(("target", "step"))]
    assert fixes == ["observed", "adviser"]
    assert "wrote the explanation and the last step" in kept.comment
    ids = [line[3:] for line in chat.briefs[0].split("\n") if line.startswith("## finding:")]
    chat.will_say(answer("Build it another way.", drop=ids))
    assert {claim["basis"] for claim in replay(body + "\n.").claims} == {"adviser"}


def test_the_same_input_makes_the_same_requests_and_is_paid_for_once(
    chat, replay, monkeypatch, tmp_path
):
    replies = look({"what": "grep", "text": "line_1"}), answer("Try it.")
    chat.will_say(*replies)
    first, requests = replay(), list(chat.requests)
    again = replay()
    assert (again.comment, again.adviser["new_tokens"], chat.requests) == (
        first.comment,
        0,
        requests,
    )
    monkeypatch.setenv("BUILDMEDIC_HOME", str(tmp_path / "another"))
    chat.will_say(*replies)
    replay()
    assert chat.requests == requests


def test_look_ups_end_and_fit_the_budget(chat, replay, monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_LLM_TOKENS", "8000")
    reads = [{"what": "read", "path": "src/pool.cpp", "line": line} for line in range(100)]
    chat.will_say(*(look(*reads[start : start + 20]) for start in range(0, 100, 20)))
    noise = "".join(f"checking for feature {number}... yes\n" for number in range(5000))
    row = replay(f"I use Ubuntu.\n```\n{noise}```\n{UNEXPLAINED.body}")
    assert (row.adviser["verdict"], len(chat.requests)) == ("unknown", MOST_REQUESTS)
    assert "I use Ubuntu." in chat.briefs[0] and "g++ -O2 -c src/pool.cpp" in chat.briefs[0]
    for request in chat.requests:
        prompt = sum(len(message["content"]) for message in request["messages"])
        assert prompt / CHARACTERS_A_TOKEN + request["max_tokens"] <= 8000


@pytest.mark.parametrize(
    ("look_up", "shown"),
    [
        ({"what": "grep", "text": "max_retries", "path": "src"}, "src/config.hpp:1: int max_"),
        ({"what": "grep", "text": "max_retries", "at": "v1.0.0"}, "0 lines"),
        ({"what": "read", "path": "src/pool.cpp", "text": "line_50;"}, "|50 int line_50;"),
        ({"what": "read", "path": "src/shim.h", "at": "#15"}, "// shim 15"),
        ({"what": "list", "path": "src"}, "config.hpp, pool.cpp"),
        ({"what": "history", "text": "max_retries;"}, "2025-02-01 Rename it"),
        ({"what": "commit", "text": "v1.1.0"}, "First release: v1.1.0"),
        ({"what": "refs"}, "v1.1.0 (2025-02-01), v1.0.0"),
        ({"what": "search", "text": "pool shim"}, "issue #7"),
        ({"what": "thread", "text": "#7"}, "Try another compiler"),
        ({"what": "thread", "text": "15"}, "+// shim 15"),
    ],
)
def test_a_look_up_finds_the_past_and_nothing_later(chat, replay, look_up, shown):
    result = found(chat, replay, **look_up)
    assert shown in result
    assert not any(later in result for later in ("future", "v2.0.0", "Hindsight", "shim 25"))


@pytest.mark.parametrize(
    "look_up",
    [
        {"what": "read", "path": "src/future.h"},
        {"what": "read", "path": "README.md", "at": "v2.0.0"},
        {"what": "read", "path": "../issues.jsonl"},
        {"what": "read", "path": ".git/config"},
        {"what": "grep", "text": "int", "path": "../"},
        {"what": "grep", "text": "int\0"},
        {"what": "history", "at": "--all"},
        {"what": "commit", "text": "LATER"},
        {"what": "commit", "text": "main~1"},
        {"what": "thread", "text": "25"},
        {"what": "thread", "text": "30"},
        {"what": "thread", "line": 10**30},
        {"what": "package", "text": "pypi:widget"},
    ],
)
def test_a_look_up_outside_the_repositorys_past_finds_nothing(chat, replay, widget, look_up):
    look_up = json.loads(json.dumps(look_up).replace("LATER", widget.later))
    assert found(chat, replay, **look_up).startswith("\n## failed:")


def test_an_argument_is_never_an_option(chat, replay, tmp_path):
    option = f"--output={tmp_path}/written"
    kinds, fields = ("grep", "history", "commit"), ("text", "path")
    chat.will_say(look(*({"what": k, f: option} for k in kinds for f in fields)), answer("Try it."))
    assert len(replay().adviser["look_ups"]) == 6
    assert not (tmp_path / "written").exists()


def test_explain_says_what_was_dropped_and_why(chat, buildmedic, widget):
    chat.will_say(answer("Pass `-DWIDGET_NEW=ON`.", "Use another compiler."))
    arguments = ("triage", "-", "--source", widget.folder, "--explain")
    said = " ".join(buildmedic(*arguments, stdin=UNEXPLAINED.body.encode()).out.split())
    assert "Try: Use another compiler." in said
    assert "Dropped, since the project has no option WIDGET_NEW" in said


@pytest.mark.parametrize(("typed", "requests"), [("y", 1), ("n", 0)])
def test_a_person_is_asked_before_a_large_replay(
    chat, buildmedic, tmp_path, monkeypatch, typed, requests
):
    row = {"id": 1, "created_at": "2025-03-01T08:00:00Z", **UNEXPLAINED._asdict()}
    (tmp_path / "issues.jsonl").write_text(json.dumps(row))
    monkeypatch.chdir(tmp_path)
    result = buildmedic("replay", "issues.jsonl", stdin=f"{typed}\n".encode(), is_terminal=True)
    assert result.status == 0 and "Use it?" in result.err
    assert len(chat.requests) == requests
