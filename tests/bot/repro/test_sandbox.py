"""In real containers. Every misbehaving build here also ends by itself."""

import os
import subprocess
import sys
import time
from uuid import uuid4

import pytest

from bot.errors import Cancelled, NoEngine
from bot.repro.containers import sandbox
from bot.repro.containers.engine import EXPIRY_LABEL, RUN_LABEL, connect, sweep
from tests.engine import IMAGE, Repository, containers_of, needs_engine, plan_for, run, wait_until

pytestmark = needs_engine

FORK = """python3 -c "
import os, time
for _ in range(60):
    if not os.fork():
        time.sleep(20)
        os._exit(0)
" """


def test_the_build_has_no_privileges_network_or_secrets(monkeypatch):
    monkeypatch.setenv("BUILDMEDIC_WEBHOOK_SECRET", "hush-hush")
    outcome, log = run(
        plan_for(
            "echo uid $(id -u); grep -E 'CapBnd|NoNewPrivs' /proc/self/status; env;"
            "echo interfaces: $(ls /sys/class/net).; grep -E '^\\S+ / ' /proc/mounts"
        )
    )
    assert outcome.attempt.verdict == "builds"
    for fact in ("uid 65534", "CapBnd:\t0000000000000000", "NoNewPrivs:\t1", "interfaces: lo."):
        assert fact in log
    assert " / overlay ro," in log
    assert "BUILDMEDIC" not in log and "DOCKER_HOST" not in log


@pytest.mark.parametrize(
    ("command", "limits", "reason"),
    [
        ("echo going; sleep 120", {"build_minutes": 0.08}, "time limit of 4.8 s"),
        (f"{FORK} || sleep 600", {"build_processes": 24}, "limit of 24 processes"),
        ("python3 -c \"b'x' * 200_000_000\"", {"build_memory_mb": 64}, "memory limit of 64 MB"),
        ("head -c 30M /dev/zero >big 2>&-", {"build_disk_mb": 8}, "disk limit of 8 MB"),
        ("yes going on | head -c 200M", {"build_log_mb": 0.1}, "log limit of 0.1 MB"),
    ],
    ids=["sleep", "fork", "allocate", "fill", "print"],
)
def test_a_runaway_build_is_stopped_and_reported(command, limits, reason):
    outcome, log = run(plan_for(command, signature="anything"), **limits)
    assert outcome.attempt.verdict == "inconclusive"
    assert reason in outcome.attempt.reason
    assert len(log) < 110_000


def test_nothing_runs_where_a_limit_is_ignored(monkeypatch):
    # What rootless Podman does on cgroup v1: it takes the option, and drops it.
    confinement = sandbox.Sandbox.confinement
    monkeypatch.setattr(
        sandbox.Sandbox,
        "confinement",
        lambda *args: {k: v for k, v in confinement(*args).items() if "mem" not in k},
    )
    with pytest.raises(NoEngine, match="doesn't enforce limits on memory, so"):
        run(plan_for("true"))


def test_background_processes_do_not_hold_the_build_up():
    outcome, _ = run(plan_for("sleep 120 & echo done"), build_minutes=1)
    assert outcome.attempt.verdict == "builds"


def test_the_set_up_shares_a_shell_with_the_command_and_its_failure_is_inconclusive():
    shared = plan_for('[ "$PWD $A" = "/tmp 1" ]', recipe={"setup": ("cd /tmp", "export A=1")})
    assert run(shared)[0].attempt.verdict == "builds"
    attempt = run(plan_for("true", recipe={"setup": ("false && true",)}))[0].attempt
    assert (attempt.verdict, attempt.reason[:24]) == ("inconclusive", "The recipe's set-up fail")


def test_a_large_source_arrives_whole_and_each_build_gets_a_fresh_copy(tmp_path):
    repository = Repository(tmp_path, {"data": os.urandom(3_000_000).hex()})
    plan = plan_for("[ ! -e mark ]; touch mark; git fsck; git diff --exit-code")
    for _ in range(2):
        assert run(plan, repository)[0].attempt.verdict == "builds"
    assert not (tmp_path / "mark").exists()


def test_a_build_never_falls_back_from_the_operators_runtime():
    try:
        reason = run(plan_for("true"), build_runtime="no-such-runtime")[0].attempt.reason
    except NoEngine as refusal:  # Podman drops the option
        reason = str(refusal)
    assert "no-such-runtime" in reason or "ignores `BUILDMEDIC_BUILD_RUNTIME`" in reason


def test_cancelling_stops_a_running_build():
    soon = time.monotonic() + 6
    with pytest.raises(Cancelled):
        run(plan_for("sleep 120"), cancelled=lambda: time.monotonic() > soon)


def test_a_killed_builder_leaves_no_container():
    name = uuid4().hex[:16]
    script = f"""
from tests.engine import *
plan = plan_for("touch /tmp/asleep; sleep 120", recipe={{"source": False}})
settings = BuildSettings(**SMALL, proxy_image=PROXY_IMAGE, proxy_network="none")
carry_out(plan, Origin("/nonexistent"), settings, "{name}")
"""
    with subprocess.Popen([sys.executable, "-c", script]) as builder:
        try:
            wait_until(lambda: _is_sleeping(name))
        finally:
            builder.kill()
    wait_until(lambda: containers_of(name) == [], seconds=30)
    sweep(connect(), name)
    assert connect().volumes.list(filters={"label": f"{RUN_LABEL}={name}"}) == []


def test_a_sweep_takes_only_expired_containers_and_those_of_its_own_run():
    client = connect()
    names = {when: uuid4().hex for when in ("expired", "own", "other")}
    for when, name in names.items():
        expires = int(time.time()) + (-1 if when == "expired" else 120)
        labels = {RUN_LABEL: name, EXPIRY_LABEL: str(expires)}
        client.containers.create(IMAGE, ["true"], labels=labels, network_mode="none")
    sweep(client, names["own"])
    assert [when for when, name in names.items() if containers_of(name)] == ["other"]
    sweep(client, names["other"])


def _is_sleeping(name):
    running = connect().containers.list(
        filters={"label": f"{RUN_LABEL}={name}"}, ignore_removed=True
    )
    return len(running) == 3 and any(c.exec_run("ls /tmp/asleep").exit_code == 0 for c in running)
