"""The Procfile's line, with a host's settings and no others, through deploys and a wiped disk."""

import json
import signal
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import cycle

from tests.deploy.host import Host
from tests.postgres import Postgres, needs_postgres
from tests.reports import LINK_ERROR, MISSING_HEADER

INSTALLED = datetime.now(UTC) - timedelta(days=30)
# No sweep answers an issue that is older than the installation, so only its own job can.
BEFORE = INSTALLED - timedelta(days=30)
LABEL = "build: missing-dependency"
INSTALLATIONS = 4  # each may have a job running, so they outnumber the pools' connections


class Reporters:
    def __init__(self, host, repos):
        self.issues, self._host, self._repos = [], host, cycle(repos)

    def report(self):
        with self._host.github.lock:
            self._host.route()
            who = f"reporter{len(self.issues)}"
            self.issues.append(next(self._repos).open_issue(who, *MISSING_HEADER, at=BEFORE))

    @contextmanager
    def all_the_while(self):
        def keep_reporting():
            while not enough.wait(3) and len(self.issues) < 20:
                self.report()

        enough, thread = threading.Event(), threading.Thread(target=keep_reporting)
        thread.start()
        try:
            yield
        finally:
            enough.set()
            thread.join()


def replace(host, old, reporters, held):
    """End the old instance beside its standby, while one job runs and others wait behind it."""
    gate = host.github.faults.hold("GET", f"{held.name}/issues/\\d+$")
    reporters.issues += [held.open_issue(it, *MISSING_HEADER, at=BEFORE) for it in ("ada", "bo")]
    gate.wait(120)
    host.retire(old)
    host.wait_for(lambda: '"stopping"' in old.log.read_text())
    gate.release()
    host.wait_for(old.has_ended)
    assert old.process.returncode == 0
    old.vanish()
    assert host.jobs("ENQUEUED")


@needs_postgres
def test_two_overlapping_deploys_and_a_wiped_disk_lose_nothing(github, tmp_path):
    def new_repo(name):
        return github.create_repo(name, private=True, roles={"mae": "maintain"}, at=INSTALLED)

    repo, held = new_repo("acme/widget"), new_repo("slow/gadget")
    others = [new_repo(f"owner{n}/widget") for n in range(INSTALLATIONS - 2)]
    key = github.app.private_key
    with Postgres() as postgres, Host(tmp_path, github, postgres) as host:
        reporters, first = Reporters(host, others), host.deploy()
        issues = [repo.open_issue(it, *MISSING_HEADER) for it in ("ada", "bo", "cy", "di")]
        solved, quiet, unlabelled, deleted = issues
        host.wait_for(lambda: all(it.labels for it in issues))
        commands = [quiet.comment("mae", "/medic quiet")]
        deleted.bot_comments[0].delete("mae")

        with reporters.all_the_while():
            second = host.deploy(BUILDMEDIC_PRIVATE_KEY=key.replace("\n", "\\n"))
            assert second.status("/healthz") == "standby"
            doctor = host.run(
                "python -m bot.cli doctor --json", DOCKER_HOST=f"unix://{tmp_path}/no"
            )
            commands.append(solved.comment("mae", "/medic solved Run `./bootstrap`."))
            for _ in range(2 * len(others)):
                reporters.report()
            host.wait_for(lambda: doctor.has_ended() and all(it.reactions for it in commands))
            replace(host, first, reporters, held)
            unlabelled.unlabel("mae", LABEL)  # while neither works
            late = repo.open_issue("ed", *LINK_ERROR)
            commands.append(late.comment("mae", "/medic solved Link with `-pthread` first."))

            third = host.deploy(BUILDMEDIC_PRIVATE_KEY=f'"{key}"')
            host.wait_for(lambda: "ok" in (it.status("/healthz") for it in (second, third)))
            if third.status("/healthz") == "ok":  # either standby may win
                second, third = third, second
            replace(host, second, reporters, held)
            host.wait_for(lambda: third.status("/healthz") == "ok")
        said = quiet.bot_comments[0].body

        with host.admin() as admin:
            with admin.transaction():  # the last event is accepted, and never leaves the inbox
                admin.execute("lock table dbos.workflow_status in exclusive mode")
                reporters.report()
                host.retire(third, signal.SIGKILL)
                third.vanish()
            assert all(it.ok for it in github.webhooks.deliveries if it.event.action == "opened")
            a_minute_passes = "set delay_until_epoch_ms = delay_until_epoch_ms - 60000"
            admin.execute(f"update dbos.workflow_status {a_minute_passes} where name = 'heartbeat'")
        last = host.deploy()

        for issue in (quiet, unlabelled, deleted):
            issue.edit(issue.author.login, body=f"On Fedora 40.\n\n{MISSING_HEADER.body}")
        again = [repo.open_issue("flo", *it) for it in (MISSING_HEADER, LINK_ERROR)]

        def has_learnt():
            answers = "".join(comment.body for it in again for comment in it.bot_comments)
            return "./bootstrap" in answers and "`-pthread` first" in answers

        host.wait_for(lambda: has_learnt() and all(it.labels for it in reporters.issues))
        host.wait_for(lambda: not host.jobs("ENQUEUED", "PENDING"))
        assert last.status("/healthz") == "ok"

        assert {len(it.bot_comments) for it in (*reporters.issues, *again, solved, quiet)} == {1}
        assert [[it.content for it in command.reactions] for command in commands] == [["+1"]] * 3
        assert (unlabelled.labels, deleted.bot_comments) == ([], [])
        assert quiet.bot_comments[0].body == said
        assert "./bootstrap" in solved.bot_comments[0].body

        checks = {row["check"]: row for row in map(json.loads, doctor.log.read_text().splitlines())}
        assert checks["jobs"]["detail"] == "The queue opens at DATABASE_URL."
        assert doctor.process.returncode == 0
        logs = "".join(it.log.read_text() for it in host.instances)
        assert not [
            word for word in ("Traceback", "gave up", ": failed", "QueuePool") if word in logs
        ]
        assert "too many connections" not in postgres.log
        print(f"{len(reporters.issues)} reports, {host.peak_connections} connections at most")
        assert 5 <= host.peak_connections <= 15  # of 20, which leaves a builder its 5
