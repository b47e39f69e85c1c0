"""Builds the image and runs deploy/compose.yml with every profile, beside the GitHub stand-in.

    DOCKER_HOST=$(tests/engine/start.sh) python -m tests.deploy.drill

It takes some minutes, so it is not among the tests. It needs no image registry: the base image
and PostgreSQL's are made here, and drill.yml puts the containers on the host's network.
"""

import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.engine import IMAGE, wait_until
from tests.reports import MISSING_HEADER
from tests.service import clean_environment, free_port
from tests.standin import StandIn

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SERVICE_IMAGE = "buildmedic-test/service"
PATIENCE = 300
PROJECT = {
    "Makefile": "all:\n\tcc -c src/inflate.c\n",
    "src/inflate.c": "#include <zlib.h>\n",
    ".github/buildmedic.yml": f"repro: {{recipes: {{default: {{image: {IMAGE}, command: make}}}}}}",
}


def run(*command, **options):
    environment = clean_environment() | {"DOCKER_BUILDKIT": "0", "COMPOSE_BAKE": "false"}
    return subprocess.check_output(command, env=environment, text=True, **options)


def make_stock_images(folder):
    """pip in a container may not reach a registry, so the base image brings the wheels."""
    wanted = ("--requirement", ROOT / "requirements.txt", "setuptools>=77")
    pip = (sys.executable, "-m", "pip", "--python", "/usr/bin/python3")  # Debian's, as in the image
    run(*pip, "download", "-qq", "--dest", folder / "wheels", *wanted)
    for name in ("wheels", "postgres"):
        options = ("--network", "host", "--file", HERE / f"{name}.Dockerfile")
        run("docker", "build", "-q", *options, "--tag", f"buildmedic-test/{name}", folder)


def write_settings(path, github, port):
    """deploy/env.example, filled in."""
    socket, database_port = os.environ["DOCKER_HOST"].removeprefix("unix://"), free_port()
    example = (ROOT / "deploy/env.example").read_text()
    example = example.replace("POSTGRES_PASSWORD=", "POSTGRES_PASSWORD=drill")
    example = example.replace("@postgres/", f"@127.0.0.1:{database_port}/")
    chosen = {
        "IMAGE": SERVICE_IMAGE,
        "POSTGRES_IMAGE": "buildmedic-test/postgres",
        "BUILDMEDIC_PROXY_IMAGE": "buildmedic-test/compose-proxy",
        "BUILDMEDIC_GITHUB_API_URL": github.api_url,
        "ENGINE_SOCKET": socket,
        "ENGINE_GROUP": Path(socket).stat().st_gid,
        "SERVICE_PORT": port,
        "DATABASE_PORT": database_port,
    }
    path.write_text(example + "".join(f"{name}={value}\n" for name, value in chosen.items()))
    (path.parent / "builder.env").write_text(
        f"BUILDMEDIC_PROXY_NETWORK=none\nBUILDMEDIC_ALLOWED_IMAGES={IMAGE}\n"
    )


def create_the_app(link, address):
    review = httpx.get(f"{link}&step=review&public_url={address}", timeout=PATIENCE).text
    form = re.search(r'action="(.*?)".*?value="(.*?)"', review, re.S)
    target, manifest = map(html.unescape, form.groups())
    done = httpx.post(target, data={"manifest": manifest}, follow_redirects=True, timeout=PATIENCE)
    done.raise_for_status()


def check_the_image_alone():
    as_on_a_host = ("--env", "PORT=5000", "--mount", "type=tmpfs,target=/data,tmpfs-mode=700")
    options = ("--detach", "--network", "none", *as_on_a_host)
    container = run("docker", "run", *options, SERVICE_IMAGE).strip()
    try:
        health = ("docker", "inspect", "--format", "{{.State.Health.Status}}", container)
        wait_until(lambda: run(*health).strip() == "healthy", PATIENCE)
        assert run("docker", "exec", container, "stat", "-c%u", "/proc/1").strip() == "10001"
        assert "No job" in run("docker", "exec", container, "buildmedic", "jobs")
        run("docker", "stop", "--time", "45", container)
        assert run("docker", "wait", container).strip() == "0"
    finally:
        run("docker", "rm", "--force", "--volumes", container)
    print("On PORT and a volume of root's, the image turns healthy, isn't root, and stops cleanly.")


def check_the_stack(compose, github, address):
    compose("up", "--detach", "--no-build")
    link = wait_until(lambda: re.search(r"http\S+key=\S+", compose("logs", "service")), PATIENCE)
    create_the_app(link[0], address)
    repo = github.create_repo(files=PROJECT, roles={"maintainer": "maintain"})
    issue = repo.open_issue("reporter", *MISSING_HEADER)
    github.wait_until(lambda: issue.bot_comments, PATIENCE)
    print("The App was created on the page, and answered an issue.")

    compose("up", "--detach", "--no-build", "--force-recreate", "--no-deps", "service")
    wait_until(lambda: "listening" in compose("logs", "service"), PATIENCE)
    issue.comment("maintainer", "/medic repro")
    github.wait_until(lambda: len(issue.bot_comments) == 2, PATIENCE)
    assert "Reproduced" in issue.bot_comments[1].body, issue.bot_comments[1].body
    print("A new container kept the keys, and the builder reproduced the failure.")
    print(compose("exec", "-T", "service", "buildmedic", "doctor"))


def main():
    if not os.environ.get("DOCKER_HOST"):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name, StandIn() as github:
        folder, port = Path(name), free_port()
        make_stock_images(folder)
        deploy = shutil.copytree(ROOT / "deploy", folder / "deploy")
        write_settings(deploy / ".env", github, port)
        files = ("--file", deploy / "compose.yml", "--file", HERE / "drill.yml")

        def compose(*arguments):
            return run("docker-compose", "--project-name", f"drill-{port}", *files, *arguments)

        os.environ["CHECKOUT"] = str(ROOT)
        compose("build", "--quiet")
        check_the_image_alone()
        try:
            check_the_stack(compose, github, f"http://127.0.0.1:{port}")
        except BaseException:
            print(compose("logs"))
            raise
        finally:
            compose("down", "--volumes")
    assert github.violations == []


if __name__ == "__main__":
    main()
