import pytest

from tests.planning import MISSING_HEADER, logged, plan_of

BOTH = ("CMakeLists.txt", "configure.ac", "autogen.sh")
WRAPPER = """all: release
release:
\tmkdir -p build && cd build && cmake .. && $(MAKE)
static:
\tmkdir -p build && cd build && cmake -DSTATIC=ON .. && $(MAKE)
"""
IN_BUILD = "mkdir -p build && cd build"


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        (
            [
                "$ git clone https://git.example/acme/widget",
                "$ cd widget",
                "$ mkdir b",
                "$ cd b",
                "$ cmake -DGUI=ON ..",
                "$ make -j4",
            ],
            "mkdir -p b && cd b && cmake -DGUI=ON .. && make -j4",
        ),
        (
            ["$ export SDK=/home/me/sdk CFLAGS='-O0 -g'", "$ cmake .", "$ make"],
            "export CFLAGS='-O0 -g' && cmake . && make",
        ),
        (["$cmake ..", "all ok", "$make"], f"{IN_BUILD} && cmake .. && make"),
        (["$ cmake -B out -GNinja", "$ ninja"], "cmake -B out -GNinja && cd out && ninja"),
        (["$ cmake .. -DA=1"], f"{IN_BUILD} && cmake .. -DA=1 && cmake --build ."),
        (["$ cmake . -DA=1", "$ cmake . -DA=2", "$ make clean", "$ make"], "cmake . -DA=2 && make"),
        (
            ["$ export CC=clang", "$ export PATH=/home/me/bin", "$ CFLAGS=-O3 ./configure -q"],
            "export CC=clang && ./autogen.sh && CFLAGS=-O3 ./configure -q && make",
        ),
        (
            [
                "$ cd boost_1_66_0",
                "$ ./configure --mine",
                "$ make",
                "$ cd ~/widget",
                "$ ./configure --static",
                "$ sudo make -j$(nproc)",
                "$ sudo make install",
            ],
            "./autogen.sh && ./configure --static && make -j$(nproc)",
        ),
    ],
)
def test_the_reporters_whole_sequence_is_followed(project, lines, command):
    plan = plan_of(logged(*lines), project(*BOTH))
    assert (plan.recipe.command, plan.by_reporter) == (command, True)


def test_a_command_that_the_reporter_says_works_is_not_the_build(project):
    body = logged("$ ./configure", "$ make") + "It works with:\n```\n$ ./configure --no-zlib\n```"
    assert plan_of(body, project(*BOTH)).recipe.command == "./autogen.sh && ./configure && make"


@pytest.mark.parametrize(
    ("line", "system"),
    [("  CC       src/main.lo", "autotools"), ("[ 5%] Building C object CMakeFiles/w.o", "cmake")],
)
def test_the_log_tells_which_of_two_build_systems_was_used(project, line, system):
    assert plan_of(logged(line), project(*BOTH)).recipe.name == system
    assert plan_of(logged("$ make -j8", line), project(*BOTH)).recipe.name == system


def test_the_logs_last_line_names_the_top_makefiles_target(project):
    widget = project("CMakeLists.txt", Makefile=WRAPPER)
    echo = "cd build && cmake -DSTATIC=ON .. && make"
    static = plan_of(logged(echo, error=f"{MISSING_HEADER}\nmake: *** [static] Error 2"), widget)
    assert (static.recipe.command, static.by_reporter) == ("make static", True)
    assert "cmake" in {*static.recipe.tools, *static.recipe.versions}
    usual = plan_of(logged(error=f"{MISSING_HEADER}\nmake: *** [release] Error 2"), widget)
    assert (usual.recipe.command, usual.by_reporter) == ("make", False)


def test_installing_comes_into_it_only_when_that_is_what_failed(project):
    error = "/usr/bin/install: cannot stat 'w.h': No such file\nmake: *** [install-am] Error 2"
    recipe = plan_of(logged(error=error), project(*BOTH)).recipe
    assert recipe.command.endswith("make && make install")
    assert recipe.env["DESTDIR"].startswith("/tmp/")


def test_without_a_command_the_guide_of_that_commit_is_followed(project):
    guide = "# Widget\n## Building\n```\nmkdir _b\ncd _b\ncmake -DFAST=1 ..\nmake\nmake test\n```\n"
    widget = project(*BOTH, **{"README.md": guide})
    widget.commit({"README.md": "## Building\n```\n./configure\n```\n"}, on="2025-06-01")
    plan = plan_of(logged(), widget, on="2025-02-01")
    assert plan.recipe.command == "mkdir -p _b && cd _b && cmake -DFAST=1 .. && make"
    assert not plan.by_reporter
    assert "The report gives no command, so this is the project's usual one." in plan.differences


def test_an_option_that_prose_names_goes_to_its_program(project):
    plan = plan_of(f"With `-DSHARED=ON` it fails:\n{logged()}", project(*BOTH))
    assert plan.recipe.command == "cmake -S . -B build -DSHARED=ON && cmake --build build"
    assert plan.by_reporter
    assert not plan_of(f"With `-DSHARED=ON` it works.\n{logged()}", project(*BOTH)).by_reporter


def test_a_script_counts_only_if_the_repository_has_it(project):
    widget = project(Makefile=WRAPPER, **{"build.sh": "qmake && make"})
    recipe = plan_of(logged("$ ./build.sh debug"), widget).recipe
    assert recipe.command == "./build.sh debug" and "qmake" in recipe.tools
    assert plan_of(logged("$ ./build-mine.sh"), widget).recipe.command == "make"


def test_a_docker_build_is_followed_into_its_dockerfile(project):
    dockerfile = "FROM base\nRUN apt-get install -y \\\n  libssl-dev\nRUN make static\n"
    files = {"Dockerfile": dockerfile, "README.md": "## Build\n`apt install libzmq3-dev`\n"}
    recipe = plan_of(logged("$ docker build ."), project(Makefile=WRAPPER, **files)).recipe
    assert (recipe.command, recipe.extras) == ("make static", ("libssl-dev",))


@pytest.mark.parametrize(
    ("written", "run"),
    [
        ("make -j1 > build.log 2>&1", "make -j1"),
        ("make all 2>&1 | tee log | tail -5", "make all"),
        ("make all  # it's this one", "make all"),
        ("make all &&", "make all"),
        ("make all || true", "make all"),
        ("make 'A=x > z'", "make 'A=x > z'"),
    ],
)
def test_nothing_after_the_reporters_command_hides_its_failure(project, written, run):
    assert plan_of(logged(f"$ {written}"), project("Makefile")).recipe.command == run


@pytest.mark.parametrize(
    "command",
    ["make A=\u202e1", "make A=<!--x-->", "make A=" + "x" * 2000, "make A=1 ...", "make A=<yours>"],
)
def test_a_command_that_cannot_be_shown_whole_is_dropped(project, command):
    assert plan_of(logged(f"$ {command}"), project("Makefile")).recipe.command == "make"


@pytest.mark.parametrize(
    ("command", "is_release"),
    [
        ("pip install -U 'widget[gui]>=2'", True),
        ("python3.12 -m pip install widget", True),
        ("uv venv && uv pip install widget", True),
        ("npm i -g @acme/widget", True),
        ("cargo install widget --locked", True),
        ("conda install -c conda-forge widget", True),
        ("pip install -e .", False),
        ("pip install -r requirements.txt", False),
        ("pip install wheel && python setup.py build", False),
        ("npm install", False),
        ("npm install --legacy-peer-deps", False),
        ("cargo install --path crates/cli", False),
    ],
)
def test_installing_a_release_is_told_from_building_the_source(command, is_release):
    recipe = plan_of(logged(f"$ {command}")).recipe
    assert recipe.source is not is_release
    assert recipe.command == command


@pytest.mark.parametrize(
    "body",
    [
        logged("$ export API_TOKEN={secret}", "$ make"),
        logged("$ cmake -DURL=https://ada:{secret}@files.example ."),
        "With `-DAPI_TOKEN={secret}` it fails:\n" + logged(),
    ],
)
def test_no_secret_gets_into_a_plan(project, body):
    secret = "x7Kq9ZpL2mVw8RtY4nBc6HdF"
    plan = plan_of(body.format(secret=secret), project("CMakeLists.txt"))
    assert secret not in plan.model_dump_json() and "redacted" not in plan.recipe.command


def test_a_bazel_projects_own_configure_step_is_kept(project):
    plan = plan_of(logged("$ ./configure", "$ bazel build //a"), project("WORKSPACE", "configure"))
    assert (plan.recipe.name, plan.recipe.command) == ("bazel", "./configure && bazel build //a")


def test_what_another_installer_adds_is_part_of_the_sequence(project):
    recipe = plan_of(
        logged("$ pip install numpy", "$ bazel build //a"), project("WORKSPACE")
    ).recipe
    assert (recipe.command, recipe.source) == ("pip install numpy && bazel build //a", True)
    assert "venv" in recipe.setup[0]
    command = 'uv pip install widget && python -c "import widget"'
    assert plan_of(logged(f"$ {command}")).recipe.command == command


@pytest.mark.parametrize(
    ("title", "lines", "command"),
    [
        ("make static fails", [], "make static"),
        ("Static build fails", [], "make static"),
        ("Build fails, but make static works", [], "make"),
        ("Can't make sense of this", [], "make"),
        ("Build fails", ["$ docker run kit sh -c 'make -j4 static'"], "make static"),
        (
            "Build fails",
            ["$ make static", "cd build && cmake -DSTATIC=ON .. && make"],
            "make static",
        ),
    ],
)
def test_the_top_makefiles_target_is_found_wherever_it_is_named(project, title, lines, command):
    plan = plan_of(logged(*lines), project("CMakeLists.txt", Makefile=WRAPPER), title=title)
    assert (plan.recipe.command, plan.by_reporter) == (command, command != "make")


def test_an_old_cmake_is_given_no_option_that_it_lacks(project):
    widget = project("CMakeLists.txt")
    plan = plan_of(f"On Ubuntu 16.04:\n{logged('$ make returned exit code 2')}", widget)
    assert plan.recipe.command == "cmake -H. -Bbuild && cd build && make"
    typed = plan_of(f"On Ubuntu 16.04:\n{logged('$ cmake -S . -B build')}", widget)
    assert typed.recipe.command.startswith("cmake -S . -B build")


def test_a_line_past_the_top_makefiles_end_shows_that_another_one_ran(project):
    widget = project(**{"Makefile": WRAPPER, "build.sh": "qmake && make\n"})
    body = logged(error=f"{MISSING_HEADER}\nmake: *** [Makefile:446: main.o] Error 1")
    assert plan_of(body, widget).recipe.command == "./build.sh"


def test_a_static_build_is_never_taken_for_one_of_another_system(project):
    widget = project(Makefile=WRAPPER.replace("static:", "static-win64:"))
    assert plan_of(logged(), widget, title="Static build fails").recipe.command == "make"


@pytest.mark.parametrize(
    ("title", "words", "command"),
    [
        ("Compiling 1.2 static on Ubuntu", "", "make static"),
        ("Build fails", "For a static widget build I get:", "make static"),
        ("Build fails", "The static build works.", "make"),
        ("Compiling static_assert fails", "", "make"),
    ],
)
def test_the_kind_of_build_may_be_told_in_words(project, title, words, command):
    plan = plan_of(f"{words}\n{logged()}", project(Makefile=WRAPPER), title=title)
    assert plan.recipe.command == command


DOCKERFILE = """FROM ubuntu:20.04 AS builder
RUN apt-get install -y libssl-dev
RUN curl -O https://zip.example/zip.tgz && \\
    echo "abc zip.tgz" | sha256sum -c
COPY . .
RUN if [ -z "$JOBS" ]; then make static HOST=x86_64-linux; fi
FROM debian:12
"""


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        (
            [
                " > [3/6] RUN curl -O https://zip.example/zip.tgz &&     echo",
                "curl: (22) error: 404",
            ],
            'curl -O https://zip.example/zip.tgz && echo "abc zip.tgz" | sha256sum -c',
        ),
        (
            [
                'Step 5/6 : RUN if [ -z "$JOBS" ]; then',
                f"x86_64-linux/{MISSING_HEADER}",
                "make: *** [static] Error 2",
            ],
            "make static HOST=x86_64-linux",
        ),
    ],
    ids=["before the source", "the build"],
)
def test_a_dockerfiles_failing_step_runs_on_its_system(project, lines, command):
    widget = project(Makefile=WRAPPER, Dockerfile=DOCKERFILE)
    plan = plan_of(f"On Fedora 40.\n{logged(*lines, error='')}", widget)
    assert (plan.recipe.system, plan.recipe.command) == ("ubuntu 20.04", command)


def test_a_cmake_target_that_was_asked_for_by_name_is_built(project):
    last = "make[1]: *** [Makefile2:9: CMakeFiles/unit.dir/rule] Error 2\nmake: *** [unit] Error 2"
    plan = plan_of(logged(error=f"{MISSING_HEADER}\n{last}"), project("CMakeLists.txt"))
    assert (plan.recipe.command.rpartition("&& ")[2], plan.by_reporter) == ("make unit", True)


def test_a_script_gets_the_tools_of_the_scripts_that_it_runs(project):
    widget = project(**{"build.sh": "./deps.sh && make", "deps.sh": "cmake ."})
    assert "cmake" in plan_of(logged("$ ./build.sh"), widget).recipe.tools


@pytest.mark.parametrize(("target", "end"), [("tests", "&& make"), ("check-am", "&& make check")])
def test_a_program_that_is_called_tests_is_no_step_after_the_build(project, target, end):
    body = logged(error=f"{MISSING_HEADER}\nmake: *** [{target}] Error 1")
    assert plan_of(body, project("configure")).recipe.command.endswith(end)


@pytest.mark.parametrize(
    ("log", "part"),
    [
        ("../net/libnet.so: undefined reference to `zmq_term'", "-DBUILD_SHARED_LIBS=ON"),
        (f"FAILED: src/CMakeFiles/a.dir/main.c.o\n{MISSING_HEADER}", "-G Ninja"),
        (f"$ cmake .\n$ make %{{?_smp_mflags}} all\n{MISSING_HEADER}", "make all"),
    ],
)
def test_a_log_shows_how_cmake_was_used(project, log, part):
    widget = project(**{"CMakeLists.txt": "if(BUILD_SHARED_LIBS)", "Makefile": WRAPPER})
    assert part in plan_of(logged(error=log), widget).recipe.command


def test_of_a_dockerfiles_steps_that_begin_alike_it_is_the_logs(project):
    steps = [f"RUN set -ex && git clone https://git.example/libraries/{name}" for name in "ab"]
    widget = project("Makefile", Dockerfile="\n".join(["FROM debian:12", *steps]))
    body = logged(f"Step 3/3 : {steps[1]}", error="fatal: unable to access: Connection timed out")
    assert plan_of(body, widget).recipe.command.endswith("/b")


@pytest.mark.parametrize(
    ("rules", "failed"),
    [
        ("all: $(PARTS)\nowl:\nifdef A\n\ttrue\nendif\n\n# now\n\tcc owl.c\n", "Makefile:8: owl"),
        ("all: $(PARTS)\n\ttrue\n$(OUT)/%.o: %.c\n\tcc -c $<\n", "Makefile:4: out/owl.o"),
    ],
    ids=["conditions in a recipe", "a pattern rule"],
)
def test_a_makefile_with_variables_keeps_the_command_and_fits_the_log(project, rules, failed):
    body = logged("$ make -j3", error=f"{MISSING_HEADER}\nmake: *** [{failed}] Error 1")
    plan = plan_of(body, project(Makefile=rules))
    assert plan.recipe.command == "make -j3"
    assert not [line for line in plan.differences if "`Makefile`" in line]


def test_submodules_are_no_fix_where_there_are_none(project):
    body = logged("$ make", error="a.c:1:2: fatal error: owl/owl.h: No such file or directory")
    with_some, without = project("Makefile", ".gitmodules"), project("Makefile")
    assert [fix.action.submodules for fix in plan_of(body, with_some).fixes] == [True]
    assert plan_of(body, without).fixes == ()
