"""Prepares images from Debian's packages and conda-forge, through the proxy."""

import socket
import tarfile
from uuid import uuid4

import pytest

from bot.deadline import Deadline
from bot.errors import Obstacle
from bot.records.repro import Recipe
from bot.repro.containers.engine import Engine, connect
from bot.repro.containers.sandbox import Sandbox
from bot.repro.images.preparing import Images
from bot.settings.builds import BuildSettings
from tests.engine import PROXY_IMAGE, needs_engine

pytestmark = needs_engine

JAMMY = Recipe(
    name="x",
    system="ubuntu 22.04",
    image="ubuntu:22.04",
    tools=("cmake",),
    versions={"cmake": "3.22"},
    packages=("libgmp-dev",),
    # The last three are unknown, a pattern to apt, and in conflict with the first.
    extras=("make", "nonesuch-dev", "bis.n", "make-guile"),
    without=("gmp.h",),
    command="cmake --version; ls /usr/include /usr/include/*-linux-gnu /usr/bin /usr/lib/*",
)


def images_with(**settings):
    network = {"proxy_image": PROXY_IMAGE, "proxy_network": "host", "image_network": "host"}
    deadline = Deadline.for_run(20)
    engine = Engine(connect(), uuid4().hex[:16], deadline)
    return Images(Sandbox(engine, BuildSettings(**network | settings)), network=True), deadline


def test_a_stand_in_gets_the_reporters_tool_and_lacks_what_they_lack(tmp_path):
    images, deadline = images_with(allowed_images="debian:12-slim")
    tarfile.open(empty := tmp_path / "empty.tar", "w").close()

    def prepare(**changes):
        prepared = images.prepared(JAMMY.model_copy(update=changes), deadline, print)
        build = images.sandbox.run(prepared.image, prepared.recipe, empty, deadline, network=False)
        return prepared, build.log

    first, log = prepare()
    assert first.differences == ("`ubuntu 22.04` is out of reach, so it uses `debian 12`.",)
    assert "cmake version 3.22" in log
    assert "libguile" not in log
    assert {"git", "gmpxx.h", "make"} <= {*log.split()}
    assert not {"gmp.h", "bison", "pkg-config"} & {*log.split()}

    whole, log = prepare(without=())
    assert "gmp.h" in log.split()

    (package, *_) = images.providers(first, "expat.h", deadline, print)
    more, log = prepare(without=(), packages=(*JAMMY.packages, package))
    assert "expat.h" in log.split()
    assert more.image.attrs["RootFS"]["Layers"][:-1] == whole.image.attrs["RootFS"]["Layers"]
    assert images.providers(first, "$(id)", deadline, print) == ()


def test_with_no_system_in_reach_the_reporters_own_is_named():
    images, deadline = images_with(allowed_images="buildmedic-test/*")
    with pytest.raises(Obstacle, match=r"`ubuntu:22\.04` is not in"):
        images.prepared(JAMMY, deadline, print)


def test_two_proxies_on_the_hosts_network_are_independent():
    sandbox = images_with()[0].sandbox
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        sandbox.gate("host", wanted=True) as first,
        sandbox.gate("host", wanted=True) as second,
    ):
        request = rf"GET http://127.0.0.1:{server.getsockname()[1]}/ HTTP/1.0\r\n\r\n"
        ask = f"printf '{request}' | socat -t 30 - TCP:127.0.0.1:3128,shut-none"
        assert b" 403 " in second.relay.container.exec_run(["sh", "-c", ask]).output
        assert (first.refused(), second.refused()) == ((), ("127.0.0.1",))


def test_a_gcc_that_stands_in_has_the_manners_of_the_earlier_one(tmp_path):
    images, deadline = images_with(allowed_images="debian:12-slim")
    tarfile.open(empty := tmp_path / "empty.tar", "w").close()
    command = (
        "echo '#include <algorithm>\nstd::mt19937 a;' | g++ -std=c++11 -fsyntax-only -xc++ -"
        " && echo 'void f() { for (int i;;); }' | gcc -fsyntax-only -xc -"
    )
    recipe = Recipe(name="x", system="rhel 7", image="centos:7", tools=("gcc",), command=command)
    prepared = images.prepared(recipe, deadline, print)
    log = images.sandbox.run(prepared.image, prepared.recipe, empty, deadline, network=False).log
    assert prepared.recipe.versions == {"gcc": "7"}
    assert "only allowed in C99" in log and "mt19937" not in log
