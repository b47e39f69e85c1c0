"""Through the webhook of the real service, and with real containers where anything is built."""

import time

import httpx
import pytest
import re2

from bot.records.jobs import Job
from bot.records.repro import Order
from bot.store import runs
from bot.tasks.repro.build import build
from tests.engine import containers_of, needs_engine, plan_for, wait_until
from tests.engine.widget import BROKEN, CONFIG, FIXED, ON_WINDOWS, REPORT
from tests.service import Service

SLOW = CONFIG.replace("command: make", "command: sleep 300")
NO_COMMAND = CONFIG.replace(", command: make", "")


def report(service, repo, body=REPORT):
    issue = repo.open_issue("ada", "Build fails", body)
    service.settle()
    return issue


def say(service, issue, text, who="writer"):
    """The bot's last comment, once everything is done."""
    issue.comment(who, text)
    service.settle()
    return issue.bot_comments[-1].body


def runs_of(service, repo, issue):
    with service.store() as store:
        return runs.on_issue(store, repo.id, issue.number)


def start_slow_run(service, repo):
    issue = report(service, repo)
    issue.comment("writer", "/medic repro")
    (run,) = wait_until(lambda: runs_of(service, repo, issue))
    wait_until(lambda: "running" in issue.bot_comments[0].body and containers_of(run.id))
    return issue, run


@needs_engine
def test_from_an_issue_to_a_verified_fix_in_the_comment(service, new_repo):
    repo = new_repo(CONFIG, BROKEN)
    failing = repo.push("maintainer", {"NEWS": "1.2.0"})
    repo.tag("v1.2.0")
    repo.push("maintainer", FIXED)
    issue = report(service, repo)
    reply = say(service, issue, "/medic repro")

    comment, _ = issue.bot_comments
    assert "**Try**\n1. **Verified fix:** Install" in comment.body
    for text in ("zlib1g-dev", "**Reproduced** at `v1.2.0`", failing, "Already fixed on main"):
        assert text in comment.body and text in reply
    assert "sha256:" in comment.body and "docker run" in comment.body
    assert f"#issuecomment-{comment.id}" in reply and len(reply) < 1000
    edits = str([r.body for r in service.github.requests if r.path.endswith(f"/{comment.id}")])
    assert 0 < edits.index("Reproduction queued") < edits.index("Reproduction running")

    url = re2.search(r"\((http\S+/logs/\S+)\)", comment.body).group(1)
    log = httpx.get(url)
    assert log.headers["content-type"] == "text/plain; charset=utf-8"
    assert "fatal error: zlib.h" in log.text
    assert httpx.get(url[:-1]).status_code == 404
    with service.store() as store:
        store.execute("update run_logs set expires_at = '2001' where repo_id = ?", (repo.id,))
        assert httpx.get(url).status_code == 404
        assert runs.prune_logs(store) == 1


@needs_engine
def test_a_verified_patch_is_in_the_comment_and_is_offered_to_the_next_report(service, new_repo):
    source = "#include <stdio.h>\nint main(void) { uint8_t a = 0; return a; }\n"
    repo = new_repo(CONFIG, BROKEN | {"main.c": source})
    body = "On macOS 14.2:\n```\n$ make\nmain.c:2:18: error: unknown type name 'uint8_t'\n```"
    issue = report(service, repo, body)
    reply = say(service, issue, "/medic repro")
    comment = issue.bot_comments[0].body
    assert (
        "fix, with the patch below:**" in comment
        and "on Linux, though the report is from macOS" in reply
    )
    assert "```diff\n--- a/main.c\n+++ b/main.c\n" in comment
    assert " #include <stdio.h>\n+#include <stdint.h>\n" in comment

    offer = f"A build verified this fix in #{issue.number}, which has the patch."
    assert offer in report(service, repo, body).bot_comments[0].body
    other = report(service, repo, body.replace("uint8_t", "size_t"))
    assert not [comment for comment in other.bot_comments if "verified" in comment.body]


@needs_engine
def test_the_reporters_command_runs_only_as_it_was_approved(service, new_repo):
    repo = new_repo(NO_COMMAND, BROKEN)
    issue = report(service, repo, REPORT.replace("$ make", "$ make SHOWN=1"))
    proposal = say(service, issue, "/medic repro")
    assert "make SHOWN=1" in proposal
    assert [run.state for run in runs_of(service, repo, issue)] == ["proposed"]

    swapped = REPORT.replace("$ make", "$ make SWAPPED=1")
    issue.edit("ada", body=f"{swapped}\nEarlier I passed SHOWN=1.")
    assert "No such plan" in say(service, issue, "/medic repro plan=0123456789abcdef")
    approval = re2.search(r"/medic repro plan=\w+", proposal).group()
    assert "**Reproduced**" in say(service, issue, approval)
    assert runs_of(service, repo, issue)[-1].outcome.attempt.recipe.command == "make SHOWN=1"


@needs_engine
def test_a_plan_lapses_when_its_command_is_taken_back(service, new_repo):
    repo = new_repo(NO_COMMAND, BROKEN)
    issue = report(service, repo, REPORT.replace("$ make", "$ make HUSH=1"))
    approval = re2.search(r"/medic repro plan=\w+", say(service, issue, "/medic repro")).group()
    issue.edit("ada", body=REPORT)
    assert "has taken its command back" in say(service, issue, approval)
    assert not [comment for comment in issue.bot_comments if "HUSH" in comment.body]


@needs_engine
def test_a_private_repository_is_built_with_a_narrow_token_and_no_log_url(service, new_repo):
    repo = new_repo(CONFIG, BROKEN, private=True)
    issue = report(service, repo)
    assert "**Reproduced**" in say(service, issue, "/medic repro")
    (run,) = runs_of(service, repo, issue)
    assert (run.log_token, run.plan.network) == (None, False)
    assert "/logs/" not in issue.bot_comments[0].body
    scopes = [
        request.body for request in service.github.requests if "access_tokens" in request.path
    ]
    assert {"repository_ids": [repo.id], "permissions": {"contents": "read"}} in scopes


@needs_engine
def test_a_bisect_names_the_commit(service, new_repo):
    repo = new_repo(CONFIG, BROKEN | FIXED)
    repo.tag("v1.1.0")
    culprit = repo.push("maintainer", BROKEN, message="Compress the cache, for @ada")
    repo.push("maintainer", {"NEWS": "1.2.0"})
    reply = say(service, report(service, repo), "/medic bisect v1.1.0 main")
    assert f"**Bisected** to [`{culprit[:7]}`]" in reply
    assert "Compress the cache" in reply and "@ada" not in reply


@needs_engine
def test_triage_goes_on_beside_a_build_and_cancel_stops_it(service, new_repo):
    repo = new_repo(SLOW, BROKEN)
    issue, run = start_slow_run(service, repo)
    other = repo.open_issue("bo", "Build fails", REPORT)
    issue.comment("writer", "/medic repro")
    wait_until(lambda: other.bot_comments and "under way" in issue.bot_comments[-1].body)

    say(service, issue, "/medic cancel")
    wait_until(lambda: containers_of(run.id) == [])
    assert "Reproduction cancelled" in issue.bot_comments[0].body
    assert "No run is queued" in say(service, issue, "/medic cancel")


@needs_engine
def test_a_crash_leaves_no_container_and_loses_no_run(github, tmp_path):
    files = BROKEN | {".github/buildmedic.yml": CONFIG.replace("make", "sleep 8")}
    with Service(github, tmp_path) as service:
        repo = github.create_repo("acme/widget", files=files, roles={"writer": "write"})
        issue, run = start_slow_run(service, repo)
        service.kill()
        service.start()
        service.settle()
        assert containers_of(run.id) == []
        _, reply = issue.bot_comments
        assert "Not reproduced: it builds" in reply.body


@needs_engine
def test_auto_runs_the_repositorys_recipe_within_its_budget_and_adds_no_reply(service, new_repo):
    repo = new_repo(CONFIG + "  auto: true\n  daily_budget: 1\n", BROKEN)
    first, second = report(service, repo), report(service, repo)
    first.edit("ada", body=REPORT + "\nStill failing.")
    service.settle()
    (comment,) = first.bot_comments
    assert "**Reproduced**" in comment.body
    assert [len(runs_of(service, repo, issue)) for issue in (first, second)] == [1, 0]


@pytest.mark.parametrize("config", [NO_COMMAND, "repro:\n"])
def test_auto_never_runs_a_reporters_or_a_built_in_command(service, new_repo, config):
    repo = new_repo(config + "  auto: true\n", BROKEN)
    issue = report(service, repo)
    assert issue.bot_comments
    assert runs_of(service, repo, issue) == []


@pytest.mark.parametrize("who", ["ada", "reader", "triager"])
def test_the_commands_need_write_access(service, new_repo, who):
    repo = new_repo(CONFIG, BROKEN)
    issue = report(service, repo)
    say(service, issue, "/medic repro\n/medic bisect a b", who)
    assert runs_of(service, repo, issue) == []


def test_a_failure_of_another_host_is_unsupported_with_the_reason(service, new_repo):
    issue = report(service, new_repo(CONFIG), ON_WINDOWS)
    reply = say(service, issue, "/medic repro")
    for text in (reply, issue.bot_comments[0].body):
        assert "unsupported" in text and "Windows host" in text and "`force`" in text


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("repro now", "Write `/medic repro [ref=REF]"),
        ("repro gcc=12", "can't choose a version of `gcc`"),
        ("repro recipe=@ada", "no recipe `@ada`"),
        ("repro plan=abc ref=main", "stands alone"),
        ("bisect", "names no version that worked"),
        ("bisect a b c", "Write `/medic bisect [GOOD [BAD]]"),
    ],
)
def test_a_mistaken_command_is_answered(service, new_repo, command, answer):
    assert answer in say(service, report(service, new_repo(CONFIG)), f"/medic {command}")


def test_without_an_engine_the_reply_is_one_plain_line(github, tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    with Service(github, tmp_path) as service:
        repo = github.create_repo("acme/widget", files=BROKEN, roles={"writer": "write"})
        issue = report(service, repo)
        issue.comments[0].edit("writer", issue.comments[0].body + "\nMy own words.")
        reply = say(service, issue, "/medic repro")
    assert "Builds aren't available right now." in reply
    assert "DOCKER_HOST" not in reply
    assert issue.bot_comments[0].body.endswith("My own words.")


@pytest.mark.parametrize("setting", ["DOCKER_HOST", "BUILDMEDIC_BUILD_CPUS"])
def test_what_the_operator_must_mend_goes_to_the_log(setting, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv(setting, f"unix://{tmp_path}/absent.sock")
    order = Order(
        run="r", number=1, plan=plan_for("make"), clone_url="", token="", issued=time.time()
    )
    (job,) = build(Job("build", args=order.model_dump(mode="json")), pytest.fail, pytest.fail)
    assert setting in caplog.text
    assert setting not in str(job.args)


def orders_for(service, repo):
    builds = service.queue.client.list_workflows(queue_name="builds")
    jobs = [Job.from_json(row.input["args"][0]) for row in builds]
    return [Order.model_validate(job.args) for job in jobs if job.repo.id == repo.id]


@needs_engine
def test_a_public_repository_needs_no_token_and_its_order_names_the_service(
    service, new_repo, monkeypatch
):
    repo, github = new_repo(CONFIG.replace("make", "ls"), BROKEN), service.github
    issue = report(service, repo)
    monkeypatch.delitem(github.app.permissions, "contents")
    monkeypatch.setattr(github.webhooks, "url", f"http://localhost:{service.port}/webhook")
    assert "it builds" in say(service, issue, "/medic repro")
    (order,) = orders_for(service, repo)
    assert order.service_hosts == ("127.0.0.1", "localhost")


def test_a_run_whose_job_gives_up_ends_and_blocks_no_other(service, new_repo, monkeypatch):
    repo = new_repo(CONFIG, BROKEN, private=True)
    issue = report(service, repo)
    monkeypatch.delitem(service.github.app.permissions, "contents")
    for _ in range(2):
        assert "job gave up" in say(service, issue, "/medic repro")
    assert [run.state for run in runs_of(service, repo, issue)] == ["done", "done"]


def test_an_order_whose_token_has_grown_old_goes_back_for_a_new_one():
    order = Order(
        run="r", number=1, plan=plan_for("make"), clone_url="", token="t", issued=time.time() - 3000
    )
    (job,) = build(Job("build", args=order.model_dump(mode="json")), pytest.fail, pytest.fail)
    assert (job.task, job.args["renewals"], job.key) == ("start_build", 1, "start-r-1")
