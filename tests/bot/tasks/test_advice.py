"""The adviser in the real service."""

import httpx
import pytest
import re2

from bot.store import runs
from tests.chat import KEY, Chat, answer, fixed, look, planned, refusal
from tests.engine import needs_engine, needs_git, wait_until
from tests.engine.widget import BROKEN, CONFIG, MISCOUNTED, MISCOUNTED_REPORT, REPORT
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER
from tests.service import Service
from tests.standin import StandIn

pytestmark = needs_git
STEP = "Use another compiler."
TABLES = ("adviser_replies", "consultations")


@pytest.fixture(scope="module")
def model():
    with Chat() as chat:
        yield chat


@pytest.fixture
def chat(model):
    model.will_say(answer(STEP))
    yield model
    model.open.set()


@pytest.fixture(scope="module")
def running_service(model, tmp_path_factory):
    """It doesn't wait, so the advice always comes as an edit."""
    home = tmp_path_factory.mktemp("advised")
    settings = model.settings | {
        "llm_wait_seconds": 0,
        "llm_reporter_tokens": 10**6,
        "grace_days": 0,
    }
    with StandIn() as github, Service(github, home, **settings) as service:
        yield service


def said(service, issue):
    service.settle()
    (comment,) = issue.bot_comments
    return comment.body


def rows(service, repo):
    with service.store() as store:
        sql = "select count(*) as n from {} where repo_id = ?"
        return [store.row(sql.format(table), (repo.id,))["n"] for table in TABLES]


def test_the_first_comment_waits_for_the_advice(github, chat, tmp_path):
    with Service(github, tmp_path, **chat.settings, llm_wait_seconds=3600) as service:
        repo = github.create_repo(files={"Makefile": "slim:\n"})
        service.settle()
        chat.will_say(look({"what": "read", "path": "Makefile"}), answer("Run `make slim`."))
        issue = repo.open_issue("reporter", *MISSING_HEADER)
        service.wait_for(lambda: issue.labels)
        assert "Run `make slim`." in issue.bot_comments[0].body
        assert "|1 slim:" in chat.briefs[1]
        assert "PATCH" not in {request.method for request in github.requests}
        metrics = service.get("/metrics").text
    assert "buildmedic_adviser_tokens_total 6200" in metrics
    assert 'buildmedic_adviser_consultations_total{verdict="answer"} 1' in metrics


def test_the_wait_ends_and_advice_that_comes_after_a_crash_edits_the_comment(
    github, chat, tmp_path
):
    with Service(github, tmp_path, **chat.settings, llm_wait_seconds=1) as service:
        repo = github.create_repo(files={"README.md": ""})
        service.settle()
        chat.open.clear()
        issue = repo.open_issue("reporter", *MISSING_HEADER)
        service.wait_for(lambda: issue.labels and chat.requests)
        assert "zlib1g-dev" in issue.bot_comments[0].body
        service.kill()
        chat.open.set()
        service.start()
        assert STEP in said(service, issue)


def test_a_trivial_edit_asks_nothing_and_another_failure_asks_again(service, project, chat):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    project.open_issue("reporter", *FEATURE_REQUEST)
    assert STEP in said(service, issue)
    project.push("writer", {"NEWS": "The brief would differ now."})
    issue.edit("reporter", body=MISSING_HEADER.body.replace("can't", "cannot") + "Thanks!")
    assert STEP in said(service, issue) and len(chat.requests) == 1
    chat.will_say(answer("Link it with threads."))
    issue.edit("reporter", body=LINK_ERROR.body)
    assert "Link it with threads." in said(service, issue)


def test_a_fault_is_told_to_the_operator_and_a_command_asks_again(service, project, chat):
    chat.will_say(refusal(401, f"{KEY} is wrong"))
    issue = project.open_issue("reporter", *MISSING_HEADER)
    assert "zlib1g-dev" in said(service, issue) and "401" not in said(service, issue)
    log = service.log.read_text()
    assert "is answered without the adviser" in log and KEY not in log
    issue.comment("maintainer", "I'll have a look.")
    issue.comment("maintainer", "/medic triage")
    assert "zlib1g-dev" in said(service, issue) and len(chat.requests) == 2
    chat.will_say(answer(STEP))
    issue.comment("maintainer", "/medic triage")
    assert STEP in said(service, issue)


@pytest.mark.parametrize(
    ("config", "private", "is_asked"),
    [
        ("adviser: false", False, False),
        ("mode: label", False, False),
        (None, True, False),
        ("adviser: true", True, True),
    ],
)
def test_the_repository_decides_whether_its_text_goes_out(
    service, new_repo, chat, config, private, is_asked
):
    issue = new_repo(config, private=private).open_issue("reporter", *MISSING_HEADER)
    service.settle()
    assert (bool(chat.requests), issue.labels) == (is_asked, ["build: missing-dependency"])


def test_a_lesson_replaces_the_advice_and_spares_the_next_question(service, project, chat):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.comment("maintainer", "/medic solved Use the bundled zlib.")
    service.settle()
    again = project.open_issue("sam", *MISSING_HEADER)
    assert "bundled zlib" in said(service, again) and len(chat.requests) == 1
    assert STEP not in issue.bot_comments[0].body


def test_late_advice_yields_to_a_maintainer(service, project, chat):
    chat.open.clear()
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.wait_for(lambda: chat.requests)
    issue.comment("maintainer", "I'll have a look.")
    chat.open.set()
    assert STEP not in said(service, issue)


def test_it_is_erased_with_the_issue_and_the_repository(service, project, chat):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    assert rows(service, project) == [1, 1]
    issue.delete("maintainer")
    service.settle()
    assert rows(service, project) == [0, 0]

    chat.will_say(answer(STEP))
    chat.open.clear()
    issue = project.open_issue("reporter", *LINK_ERROR)
    service.wait_for(lambda: chat.requests)
    issue.delete("maintainer")
    service.wait_for(lambda: rows(service, project) == [0, 0])
    chat.open.set()
    service.settle()
    assert rows(service, project) == [0, 0]
    project.uninstall()
    service.settle()
    assert rows(service, project) == [0, 0]


def test_the_budgets_hold_across_a_restart(github, chat, tmp_path):
    """A consultation takes 3,100 tokens here."""
    budgets = {"llm_reporter_tokens": 4000, "llm_repository_tokens": 7000}
    settings = chat.settings | budgets | {"llm_service_tokens": 10_000, "llm_wait_seconds": 0}
    with Service(github, tmp_path, **settings) as service:
        one, two = (github.create_repo(f"acme/{name}", files={"a": ""}) for name in ("one", "two"))

        def is_advised(repo, reporter):
            return STEP in said(service, repo.open_issue(reporter, *MISSING_HEADER))

        assert is_advised(one, "ada")
        service.kill()
        service.start()
        assert not is_advised(two, "ada")
        assert is_advised(one, "bob") and not is_advised(one, "cy")
        assert is_advised(two, "cy") and not is_advised(two, "dee")
    for whose in ("REPORTER", "REPOSITORY", "SERVICE"):
        assert f"BUILDMEDIC_LLM_{whose}_TOKENS" in service.log.read_text()


def test_only_a_run_that_a_person_asked_for_tries_its_steps(service, new_repo, chat):
    chat.will_say(answer("Pass `CFLAGS=-O0`.", "Use another compiler."))
    repo = new_repo(CONFIG.replace(", command: make", ""), BROKEN)
    issue = repo.open_issue("ada", "Build fails", REPORT)
    service.settle()
    issue.comment("writer", "/medic repro")
    service.settle()
    with service.store() as store:
        (run,) = runs.on_issue(store, repo.id, issue.number)
    assert run.plan.fixes[0].action.env == {"CFLAGS": "-O0"}
    assert run.plan.fixes[0].text == "Build with `CFLAGS=-O0`."


@needs_engine
def test_a_build_proves_one_step_and_refutes_another(service, new_repo, chat):
    chat.will_say(answer("Pass `CFLAGS=-O0`.", "Run `sudo apt install zlib1g-dev`."))
    issue = new_repo(CONFIG, BROKEN).open_issue("ada", "Build fails", REPORT)
    service.settle()
    issue.comment("writer", "/medic repro")
    service.settle()
    advice = issue.bot_comments[0].body.partition("<details>")[0]
    assert "**Verified fix:** Run `apt install zlib1g-dev`." in advice
    assert "Pass `CFLAGS=-O0`." not in advice


def reported(service, new_repo, config=CONFIG, body=MISCOUNTED_REPORT, **options):
    repo = new_repo(config, MISCOUNTED, **options)
    issue = repo.open_issue("ada", "Build fails", body)
    service.settle()
    return repo, issue


@needs_engine
def test_its_second_patch_is_verified_after_it_has_seen_the_first_fail(service, new_repo, chat):
    chat.will_say(answer("Give `area` its second argument."))
    repo, issue = reported(service, new_repo)

    def while_the_branch_moves(_):
        repo.push("maintainer", {"main.c": "#error rewritten\n"})
        return fixed(("main.c", "area(0)", "area(0, depth)"))

    chat.will_say(while_the_branch_moves, fixed(("main.c", "area(0)", "area(0, 1)")))
    issue.comment("writer", "/medic repro")
    service.settle()

    first, second = chat.briefs
    assert "too few arguments" in first.partition("## log")[2]
    assert "|4     return area(0);" in first and "second argument" in first
    assert "undeclared" in second.partition("## log:trial")[2] and "+    return area(0, d" in second
    comment, reply = issue.bot_comments
    assert "-    return area(0);\n+    return area(0, 1);\n" in comment.body
    assert "area(0, depth)" not in comment.body and "Looking for a fix" not in comment.body
    for body in (comment.body, reply.body):
        assert "**Verified fix" in body
        assert ":** Patch `main.c`. A language model wrote the patch" in body
    log = httpx.get(re2.search(r"\((http\S+/logs/\S+)\)", comment.body)[1]).text
    assert re2.findall(r"(?m)^\[([\w-]+)\]$", log) == ["reproduced", "different-failure", "builds"]


@needs_engine
def test_a_cancel_while_it_thinks_keeps_the_verdict_and_builds_no_more(service, new_repo, chat):
    _, issue = reported(service, new_repo)
    chat.will_say(fixed(("main.c", "area(0)", "area(0, 1)")))
    chat.open.clear()
    issue.comment("writer", "/medic repro")
    wait_until(lambda: chat.requests)
    assert "Looking for a fix" in issue.bot_comments[0].body
    issue.comment("writer", "/medic cancel")
    wait_until(lambda: "Looking for a fix" not in issue.bot_comments[0].body)
    chat.open.set()
    body = said(service, issue)
    assert "**Reproduced**" in body and "Verified" not in body


NO_COMMAND = CONFIG.replace(", command: make", "")
UNTOLD = MISCOUNTED_REPORT.replace("$ make\n", "").replace("[Makefile:2: widget] ", "")


@needs_engine
def test_without_a_reply_the_plan_runs_as_it_was_and_the_run_ends(service, new_repo, chat):
    _, issue = reported(service, new_repo, NO_COMMAND, UNTOLD)
    chat.will_say(refusal(500, "down"))
    issue.comment("writer", "/medic repro")
    service.settle()
    comment, reply = issue.bot_comments
    assert "**Reproduced**" in comment.body and "**Reproduced**" in reply.body
    assert [brief.split("\n")[0] for brief in chat.briefs] == ["## gaps", "## about"]


@needs_engine
def test_a_run_that_nobody_asked_for_gets_no_patch(service, new_repo, chat):
    chat.will_say({"verdict": "unknown"})
    _, issue = reported(service, new_repo, f"{CONFIG}  auto: true\n")
    assert "**Reproduced**" in said(service, issue)
    assert not any("## log" in brief for brief in chat.briefs)


def test_a_plan_with_its_words_waits_for_approval_and_holds_up_nobody(service, new_repo, chat):
    repo, issue = reported(service, new_repo, NO_COMMAND, UNTOLD)
    chat.will_say(planned(command="make widget"))
    chat.open.clear()
    issue.comment("writer", "/medic repro")
    wait_until(lambda: chat.requests)
    issue.comment("writer", "/medic repro")
    wait_until(lambda: "under way" in issue.bot_comments[-1].body)
    chat.open.set()
    service.settle()
    shown = issue.bot_comments[-1].body
    assert "**This plan runs what a language model wrote.**" in shown and "make widget" in shown
    with service.store() as store:
        (run,) = runs.on_issue(store, repo.id, issue.number)
    assert run.state == "proposed" and f"plan={run.plan.digest}" in shown


def test_a_private_repositorys_plan_stays_at_home(service, new_repo, chat):
    body = UNTOLD.replace("```\n", "```\n$ make CFLAGS=$MINE\n", 1)
    _, issue = reported(service, new_repo, NO_COMMAND, body, private=True)
    issue.comment("writer", "/medic repro")
    service.settle()
    assert "no value for `$MINE`" in issue.bot_comments[-1].body
    assert chat.requests == []


@pytest.mark.parametrize("config", [None, "adviser: false\n"])
def test_a_build_system_that_nobody_knows_stays_unsupported(service, new_repo, chat, config):
    chat.will_say({"verdict": "unknown"})
    issue = new_repo(config).open_issue("ada", "Build fails", UNTOLD)
    service.settle()
    issue.comment("writer", "/medic repro")
    service.settle()
    assert ["is unsupported" in comment.body for comment in issue.bot_comments] == [True, True]
    assert any("## gaps" in brief for brief in chat.briefs) == (config is None)
