"""The failing object first, the number of jobs and the compiler cache, in real containers."""

import subprocess
import sys
from contextlib import closing
from uuid import uuid4

import pytest

from bot.deadline import Deadline
from bot.records.repro import Recipe, Revision
from bot.repro.containers.engine import RUN_LABEL, Engine, connect, sweep
from bot.repro.containers.sandbox import Sandbox
from bot.repro.sources.checkout import Checkout
from bot.repro.sources.source import Origin, Source
from bot.settings.builds import BuildSettings
from tests.engine import (
    SMALL,
    TOOLS_IMAGE,
    Repository,
    containers_of,
    needs_engine,
    plan_for,
    run,
    wait_until,
)

pytestmark = needs_engine

# The library is built before the program, whose one source needs two generated headers.
PROJECT = {
    "lib/slow.c": '#pragma message "the library was compiled"\nint slow;\n',
    "src/gen.c": '#include <stdio.h>\nint main(void) { return puts("#define MADE 0") < 0; }\n',
    "src/app.c": """#include "version.h"
#include "made.h"
#if BROKEN
#error the reported failure
#endif
int main(void) { return MADE; }
""",
    "src/off.c": "#error never a part of the build\n",
    "CMakeLists.txt": """cmake_minimum_required(VERSION 3.10)
project(widget C)
add_custom_target(version COMMAND touch version.h)
add_library(slow lib/slow.c)
add_dependencies(slow version)
add_executable(gen src/gen.c)
add_custom_command(OUTPUT made.h COMMAND gen >made.h)
add_library(made src/gen.c made.h)
add_library(core src/app.c)
target_include_directories(core PRIVATE ${CMAKE_BINARY_DIR})
target_link_libraries(core slow made)
add_library(off EXCLUDE_FROM_ALL src/off.c)
""",
    "wrapper.mk": "release:\n\tmkdir -p b && cd b && cmake .. && $(MAKE)\n",
    "meson.build": """project('widget', 'c')
version = custom_target(output: 'version.h', command: ['touch', '@OUTPUT@'])
gen = executable('gen', 'src/gen.c')
made = custom_target(output: 'made.h', command: gen, capture: true)
slow = static_library('slow', 'lib/slow.c')
executable('app', 'src/app.c', version, made, link_with: slow)
""",
    "configure.ac": """AC_INIT([widget], [1])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CC
AC_PROG_RANLIB
AM_CONDITIONAL([OFF], [false])
AC_CONFIG_FILES([Makefile lib/Makefile src/Makefile])
AC_OUTPUT
""",
    "Makefile.am": "SUBDIRS = lib src\n",
    "lib/Makefile.am": "noinst_LIBRARIES = libslow.a\nlibslow_a_SOURCES = slow.c\n",
    "src/Makefile.am": """bin_PROGRAMS = my-app
my_app_SOURCES = app.c
my_app_CFLAGS = -Wall
if OFF
bin_PROGRAMS += off
endif
BUILT_SOURCES = version.h made.h
version.h made.h:
\techo '#define MADE 0' >$@
""",
}
WRAPPER = "make -f wrapper.mk"
AUTOMAKE = "autoreconf -i && ./configure && make"
LIBRARY = "the library was compiled"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shims")
    project = Repository(folder / "project", PROJECT)
    source = Source(Origin(str(project.folder)), folder / "history", Deadline.for_run(2))
    Checkout(source, 10, ()).pack(source.head, folder / "source.tar", submodules=False)
    return folder / "source.tar"


def builder(archive, **settings):
    """Yields a function that builds in the sandbox of one run."""
    engine = Engine(connect(), uuid4().hex[:16], Deadline.for_run(20))
    sandbox = Sandbox(engine, BuildSettings(**SMALL | {"build_memory_mb": 4096} | settings))
    image = engine.client.images.get(TOOLS_IMAGE)

    def build(command, *, is_trusted=True, **fields):
        recipe = Recipe(name="default", command=command, **fields)
        options = {"network": False, "is_trusted": is_trusted}
        return sandbox.run(image, recipe, archive, engine.deadline, **options)

    with closing(sandbox):
        yield build
    assert containers_of(engine.run) == volumes_of(engine.run) == []


def volumes_of(run_id):
    return connect().volumes.list(filters={"label": f"{RUN_LABEL}={run_id}"})


@pytest.fixture(scope="module")
def build(archive):
    yield from builder(archive, build_cpus=3, build_cache_mb=8)


@pytest.mark.parametrize(
    ("command", "first"),
    [
        (WRAPPER, "src/app.c"),
        ("cmake -B b && cmake --build b", "CMakeFiles/core.dir/src/app.c.o"),
        ("cmake -B b -G Ninja && cmake --build b -j 1", "src/app.c"),
        ("meson setup b && ninja -C b", "app.p/src_app.c.o"),
        (AUTOMAKE, "src/app.c"),
    ],
)
def test_the_failing_object_is_built_first_with_the_headers_that_it_needs(build, command, first):
    execution = build(command, first=first, env={"CFLAGS": "-DBROKEN"})
    assert "#error the reported failure" in execution.log
    assert LIBRARY not in execution.log
    assert execution.ended_early and execution.status


def test_a_target_that_passes_is_followed_by_the_rest(build):
    execution = build(f"{WRAPPER} && ls b/libcore.a", first="gen")
    assert execution.log.index("Built target gen") < execution.log.index("Built target version")
    assert (execution.status, execution.ended_early) == (0, False)


def test_what_the_command_would_not_build_is_not_built(build):
    command = f"{WRAPPER} && cmake -B n -G Ninja && ninja -C n && {AUTOMAKE}"
    execution = build(command, first="src/off.c")
    assert (execution.status, execution.ended_early) == (0, False)


def test_questions_and_other_goals_do_not_set_it_off(build):
    command = "cmake -B b && cd b && make --version && make clean && make -n && make slow"
    assert build(command, first="src/app.c", env={"CFLAGS": "-DBROKEN"}).status == 0


@pytest.mark.parametrize("first", ["--eval=$(shell touch /tmp/ran)", "'; touch /tmp/ran; '"])
def test_the_name_of_what_comes_first_stays_text(build, first):
    assert build(f"{WRAPPER} && [ ! -e /tmp/ran ]", first=first).status == 0


def test_jobs_are_held_to_the_sandboxs_processors(build):
    expected = {
        "": "",
        "-j": "-j3",
        "-j 2": "-j2",
        "-j99999999999999999999": "-j3",
        "-kj64 all": "-j3",
        "--jobs=64": "-j3",
        "-j all": "-j3",
        "-C generated": "-j3",
        "-C generated -j1": "-j1",
    }
    lines = [
        "printf 'all:\\n\\t@echo is $(filter -j%%,$(MAKEFLAGS))\\n' >Makefile; mkdir generated",
        "echo '# CMAKE generated file' | cat - Makefile >generated/Makefile",
        *(f"make -s {options}" for options in expected),
        "MAKEFLAGS=-j64 make; echo is $(nproc)",
    ]
    seen = [line[3:] for line in build("\n".join(lines)).log.splitlines()]
    assert seen == [*expected.values(), "-j3", "3"]


def compiling(text, compiler="cc"):
    """A command that compiles this, and prints whether the result came from the cache."""
    return (
        f"printf '{text}\\n' >a.c; CCACHE_LOGFILE=/tmp/log {compiler} -Wall -Wextra -c a.c;"
        " echo hits: $(grep -c 'Result: preprocessed_cache_hit' /tmp/log)"
    )


def test_a_later_build_of_the_run_gets_the_object_and_the_same_warning(build):
    command = compiling("static int unused;", "$CC")
    plain, first, second = (
        build(command, env={"CC": "/usr/bin/gcc-12", **more}).log
        for more in ({"CCACHE_DISABLE": "1"}, {}, {})
    )
    assert "unused-variable" in plain
    assert first == plain
    assert second == plain.replace("hits: 0", "hits: 1")


def test_a_header_that_a_fix_adds_is_noticed(build):
    command = compiling('#if __has_include("new.h")\\n#error seen\\n#endif')
    assert build(command).status == 0
    assert "#error seen" in build(f"touch new.h; {command}").log


def test_a_strangers_build_reads_the_cache_and_cannot_write_to_it(build):
    known, new = compiling("int known;"), compiling("int novel;")
    build(known)
    command = f"{known}; rm /tmp/log; {new}; touch $CCACHE_DIR/own"
    log = build(command, is_trusted=False).log
    assert log.startswith("hits: 1\nhits: 0\n") and "Read-only file system" in log
    assert "hits: 0" in build(new).log


def test_the_cache_is_bounded_and_a_full_one_fails_no_build(build):
    fill = "head -c 20M /dev/zero >$CCACHE_DIR/big 2>&- || echo full"
    execution = build(f"{fill}; {compiling('int late;')}; rm $CCACHE_DIR/big")
    assert (execution.log, execution.status) == ("full\nhits: 0\n", 0)


def test_only_the_repositorys_own_commits_write_to_the_cache_and_no_run_sees_anothers(tmp_path):
    project = Repository(tmp_path)
    project.git("update-ref", "refs/pull/7/head", project.commit({"pull": ""}))
    project.git("reset", "--quiet", "--hard", project.first)
    command = "echo found: $(ls $CCACHE_DIR).; touch $CCACHE_DIR/mark 2>&- && echo wrote || :"
    pull = Revision(label="#7", candidates=("refs/pull/7/head",))
    _, log = run(plan_for(command, recipe={"image": TOOLS_IMAGE}, ref=pull), project)
    of_pull, _, of_main = log.partition("Building the default branch")
    assert "\nwrote" not in of_pull and "\nwrote" in of_main
    patch = "--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+text\n"
    _, log = run(plan_for(command, recipe={"image": TOOLS_IMAGE, "patch": patch}), project)
    assert "\nfound: .\n" in log and "\nwrote" not in log


def test_the_cache_ends_with_a_builder_that_is_killed(tmp_path):
    name, client = uuid4().hex[:16], connect()
    script = f"""
from tests.engine import *
plan = plan_for("touch $CCACHE_DIR/mark; sleep 120", recipe={{"image": TOOLS_IMAGE}})
carry_out(plan, Origin("{Repository(tmp_path).folder}"), BuildSettings(**SMALL), "{name}")
"""

    def content():
        options = {"volumes": [f"{volume.name}:/it"], "network_mode": "none", "remove": True}
        return client.containers.run(TOOLS_IMAGE, ["ls", "/it"], **options)

    with subprocess.Popen([sys.executable, "-c", script]) as process:
        try:
            (volume,) = wait_until(lambda: volumes_of(name))
            wait_until(content)
        finally:
            process.kill()
    wait_until(lambda: containers_of(name) == [], seconds=30)
    assert content() == b""
    sweep(client, name)


def test_once_the_failing_part_has_built_a_long_build_is_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.repro.reproduce.PATIENCE_SECONDS", 1)
    cmake = "cmake_minimum_required(VERSION 3.10)\nproject(w C)\nadd_library(w w.c)\n"
    project = Repository(tmp_path, {"CMakeLists.txt": cmake, "w.c": "int w;\n"})
    plan = plan_for("cmake . && make && sleep 600", recipe={"first": "w.c"})
    attempt = run(plan, project)[0].attempt
    assert attempt.verdict == "inconclusive" and "was cut short" in attempt.reason
