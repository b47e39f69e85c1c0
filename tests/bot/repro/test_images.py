"""What a repository may do to get its image, with a real engine and the real proxy."""

import json
import threading
from contextlib import suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from uuid import uuid4

import pytest
from docker.errors import NotFound

from bot.repro.containers.engine import connect
from tests.engine import IMAGE, Repository, needs_engine, plan_for, run

pytestmark = needs_engine

PULLED = "The image doesn't start"  # the registry's is empty
STATUS = "curl -so /dev/null -m 20 --noproxy '' -w '%{http_code} '"


def from_dockerfile(folder, text, command="true", files=None, network=True, **settings):
    """The attempt and the log. A comment of its own keeps each Dockerfile out of the cache."""
    project = Repository(folder, {"Dockerfile": f"# {uuid4()}\n{text}", **(files or {})})
    plan = plan_for(command, recipe={"image": None, "dockerfile": "Dockerfile"}, network=network)
    outcome, log = run(plan, project, **settings)
    return outcome.attempt, log


def test_a_dockerfile_and_an_install_go_through_the_proxy_under_a_builds_limits(tmp_path, proxy):
    limits = "cd /sys/fs/cgroup; cat pids.max pids/pids.max cpu.max cpu/cpu.cfs_quota_us 2>&-"
    probe = (
        f"echo seen: $({STATUS} http://mirror.example/; {STATUS} http://inner.example/;"
        f" {STATUS} --noproxy '*' http://127.0.0.2/; {limits})"
    )
    text = f"# {uuid4()}\nFROM {IMAGE}\nADD http://mirror.example/passwd /got/\nRUN {probe}"
    recipe = {"image": None, "dockerfile": "Dockerfile", "install": (probe,)}
    plan = plan_for("grep root /got/passwd", recipe=recipe)
    outcome, log = run(plan, Repository(tmp_path, {"Dockerfile": text}), **proxy, build_cpus=0.9)
    assert log.count("seen: 200 403 000 128 90000") == 2
    assert outcome.attempt.verdict == "builds"


@pytest.fixture
def registry():
    """A server on the engine's own loopback. As a registry, it holds one image with no layers."""
    config = json.dumps({"os": "linux", "rootfs": {"type": "layers", "diff_ids": []}}).encode()
    kind = "application/vnd.docker.distribution.manifest.v2+json"
    blob = {
        "mediaType": "application/vnd.docker.container.image.v1+json",
        "size": len(config),
        "digest": f"sha256:{sha256(config).hexdigest()}",
    }
    manifest = json.dumps({"schemaVersion": 2, "mediaType": kind, "config": blob, "layers": []})
    state = SimpleNamespace(asked=[], is_private=False, tells_digest=True)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(self.path)
            given = self.headers.get("Authorization")
            welcome = ["Bearer member"] + ["Bearer stranger"] * (not state.is_private)
            body = config if "/blobs/" in self.path else manifest.encode()
            if is_login := self.path.startswith("/token?"):
                body = json.dumps({"token": "member" if given else "stranger"}).encode()
            self.send_response(200 if is_login or given in welcome else 401)
            self.send_header("WWW-Authenticate", f'Bearer realm="{state.realm}",service="test"')
            if state.tells_digest:
                self.send_header("Docker-Content-Digest", f"sha256:{sha256(body).hexdigest()}")
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        state.host = f"127.0.0.1:{server.server_port}"
        state.realm = f"http://{state.host}/token"
        yield state
        server.shutdown()
    client = connect()
    for tag in client.images.get(IMAGE).tags:
        if tag.startswith(state.host):
            client.images.remove(tag)
    with suppress(NotFound):
        client.images.remove(blob["digest"], force=True)


def test_where_the_build_has_no_network_nothing_is_fetched_for_a_dockerfile(
    tmp_path, registry, proxy
):
    text = f"FROM {IMAGE}\nADD http://{registry.host}/inner /"
    attempt, _ = from_dockerfile(tmp_path, text, network=False, **proxy)
    assert registry.asked == []
    assert "`repro.network`" in attempt.reason


@pytest.mark.parametrize(
    ("step", "limits", "reason"),
    [
        (
            "for n in 1 2 3; do head -c 5M /dev/zero >/big$n; done; sleep 60",
            {"build_disk_mb": 8},
            "disk limit of 8 MB",
        ),
        ("yes going on | head -c 20M", {"build_log_mb": 0.1}, "log limit of 0.1 MB"),
    ],
    ids=["fill", "print"],
)
def test_a_runaway_dockerfile_is_stopped(tmp_path, step, limits, reason):
    attempt, _ = from_dockerfile(tmp_path, f"FROM {IMAGE}\nRUN {step}", **limits)
    assert reason in attempt.reason


def test_a_dockerfile_means_what_it_means_to_docker(tmp_path):
    text = f"""ARG BASE={IMAGE}
        FROM $BASE AS tools
        ARG LEVEL=3
        ENV KIT="/opt/my kit" PRICE='$5 "net"'
        WORKDIR $KIT
        COPY --chown=daemon notes/ *.txt absent* ./
        USER daemon
        RUN echo $LEVEL $(id -un) \\
            # between the lines
            $(ls -A) >>a.txt
        FROM tools AS more
        SHELL ["bash", "-c"]
        RUN echo ${{BASH_VERSION:+bash}} >>a.txt
        FROM {IMAGE}
        ENV PRICE '$5 "net"' ${{UNSET:-each}}
        COPY --from=more ["/opt/my kit/a.txt", "/tmp/made"]
        RUN ["cp", "/tmp/made", "/made"]
        CMD ["ignored"]"""
    files = {"a.txt": "a\n", "notes/.hidden": "", "other.md": ""}
    _, log = from_dockerfile(tmp_path, text, 'echo is: $(cat /made) "$PRICE" "$LEVEL."', files)
    assert 'is: a 3 daemon .hidden a.txt bash $5 "net" each .' in log


def reason_for(image, **settings):
    plan = plan_for("true", recipe={"image": image})
    return run(plan, **{"allowed_images": ()} | settings)[0].attempt.reason


@pytest.fixture
def as_if_public(monkeypatch):
    monkeypatch.setattr("bot.repro.images.public._is_public", lambda host: host == "127.0.0.1")
    monkeypatch.setattr("bot.repro.images.public._SCHEME", "http")


def test_an_image_that_only_the_engine_holds_needs_the_operators_word(
    tmp_path, registry, as_if_public
):
    name, own = f"{registry.host}/kit", connect().images.get(IMAGE)
    own.tag(name)
    registry.is_private = True
    assert "BUILDMEDIC_ALLOWED_IMAGES" in reason_for(name)
    assert "BUILDMEDIC_ALLOWED_IMAGES" in reason_for(own.id)
    assert reason_for(name, allowed_images=name) is None
    for text in (f"FROM {name}", f"FROM {IMAGE}\nCOPY --from={name} /etc/passwd /"):
        assert "BUILDMEDIC_ALLOWED_IMAGES" in from_dockerfile(tmp_path, text)[0].reason

    registry.is_private = False  # a stranger publishes a namesake
    assert PULLED in reason_for(name)
    assert connect().images.get(name) == own


def test_the_operators_credentials_pull_only_what_the_operator_allows(
    tmp_path, monkeypatch, registry, as_if_public
):
    logins = {"auths": {registry.host: {"auth": "bWFlOnNlc2FtZQ=="}}}
    (tmp_path / "config.json").write_text(json.dumps(logins))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login mae password sesame")
    name = f"{registry.host}/kit"
    registry.is_private = True
    assert PULLED in reason_for(name, allowed_images=name)
    assert "BUILDMEDIC_ALLOWED_IMAGES" in reason_for(name)  # though the engine has it by now
    registry.is_private = registry.tells_digest = False
    assert PULLED in reason_for(name)


def test_a_registry_on_the_operators_network_is_not_asked(registry):
    assert "BUILDMEDIC_ALLOWED_IMAGES" in reason_for(f"{registry.host}/kit")
    assert registry.asked == []


def test_a_registry_cannot_send_the_service_to_a_private_address(registry, as_if_public):
    registry.realm = registry.realm.replace("127.0.0.1", "localhost")
    assert "no public address" in reason_for(f"{registry.host}/kit")
    assert registry.asked == ["/v2/kit/manifests/latest"]


def test_the_operators_mirror_serves_only_the_built_in_images(registry):
    mirror = f"{registry.host}/"
    for name in ("gcc", "kit"):
        connect().images.get(IMAGE).tag(mirror + name, "13")
    assert reason_for(f"{mirror}gcc:13", image_prefix=mirror) is None
    assert "BUILDMEDIC_ALLOWED_IMAGES" in reason_for(f"{mirror}kit:13", image_prefix=mirror)


def test_tools_get_homes_that_they_can_write_to_and_keep_what_the_image_put_there(tmp_path, proxy):
    homes = "RUSTUP_HOME CARGO_HOME GRADLE_USER_HOME BAZELISK_HOME COREPACK_HOME GOPATH"
    text = f"""FROM {IMAGE}
        ENV {" ".join(f"{name}=/opt/kit" for name in homes.split())}
        ENV MAVEN_CONFIG=/root/.m2 MAVEN_OPTS=-Xmx1g
        RUN --mount=type=cache,target=/cache mkdir -p /opt/kit/bin && cd /opt/kit \\
            && echo old >settings && cp /bin/bash bin/tool && cp /bin/true /bin/corepack"""
    command = f"""for name in {homes}; do
            cd "${{!name}}"; grep -q old settings; echo new >settings; touch bin/new
            [ -L bin/tool ]; bin/tool -c :
        done
        touch "$(dirname "$(command -v corepack)")/yarn"
        echo is: ${{MAVEN_CONFIG-unset}} $MAVEN_OPTS"""
    attempt, log = from_dockerfile(tmp_path, text, command, **proxy)
    assert attempt.verdict == "builds"
    assert "is: unset -Duser.home=/tmp/home -Dhttp.proxyHost=127.0.0.1 " in log
    assert "useSystemProperties=true -Xmx1g" in log
