import pytest

from tests.planning import logged, plan_of

GUIDE = """# Widget
## Building
### On Ubuntu
    sudo apt-get install -y build-essential doxygen libssl-dev \\
        zlib1g-dev
### On Windows
    apt install mingw-w64-zlib-dev
### Dependencies
| Library | Debian/Ubuntu | Arch |
|---|---|---|
| Expat | `libexpat1-dev` | `expat` |
"""
WORKFLOW = "jobs:\n  a:\n    steps:\n    - run: apt install valgrind sagemath libgmp-dev\n"


def test_the_guides_packages_are_installed_but_for_the_one_that_the_report_lacks(project):
    widget = project("Makefile", **{"README.md": GUIDE, ".github/workflows/ci.yml": WORKFLOW})
    plan = plan_of(logged(), widget)
    assert plan.recipe.extras == ("libssl-dev", "libexpat1-dev")
    assert "zlib.h" in plan.recipe.without and not plan.by_reporter


def test_without_a_guide_ci_tells_the_libraries(project):
    files = {".github/workflows/ci.yml": WORKFLOW, ".travis.yml": "packages: [libffi-dev]\n"}
    assert set(plan_of(logged(), project("Makefile", **files)).recipe.extras) == {
        "libgmp-dev",
        "libffi-dev",
    }


def test_the_log_shows_what_the_reporter_has_and_lacks(project):
    body = logged("-- Could NOT find OpenSSL (missing: X)", "checking for gmp.h... yes")
    extras = plan_of(body, project("Makefile", **{"README.md": GUIDE})).recipe.extras
    assert extras == ("libexpat1-dev", "libgmp-dev")


@pytest.mark.parametrize(
    "error",
    [
        "/home/me/widget/third_party/expat/parse.c:5:1: error: unknown type name ‘u8’",
        "CMake Error at /usr/share/cmake/Modules/FindBISON.cmake:9 (message):\n  No good\n"
        "Call Stack (most recent call first):\n  third_party/expat/CMakeLists.txt:5 (find_package)",
    ],
)
def test_a_library_whose_bundled_copy_failed_is_not_installed(project, error):
    widget = project("Makefile", "third_party/expat/parse.c", **{"README.md": GUIDE})
    assert plan_of(logged(error=error), widget).recipe.extras == ("libssl-dev", "zlib1g-dev")


def test_the_reporters_packages_need_approval(project):
    plan = plan_of(logged("$ sudo apt install -y libfoo-dev -oX=1 '$(x)'"), project("Makefile"))
    assert (plan.recipe.extras, plan.by_reporter) == (("libfoo-dev",), True)


@pytest.mark.parametrize(
    ("error", "first"),
    [
        (
            "In file included from /home/me/widget/src/a.cpp:3:\n"
            "/home/me/widget/src/a.h:5:1: error: ‘Foo’ does not name a type",
            "src/a.cpp",
        ),
        (
            "/usr/include/x.h:5:1: error: ‘Foo’ does not name a type\n"
            "make[2]: *** [CMakeFiles/w.dir/build.make:63: CMakeFiles/w.dir/b.cpp.o] Error 1",
            "CMakeFiles/w.dir/b.cpp.o",
        ),
        (
            "a.cpp:(.text+0x1): undefined reference to `inflate'\n"
            "make[1]: *** [CMakeFiles/Makefile2:9: src/CMakeFiles/tool.dir/all] Error 2",
            "tool",
        ),
    ],
)
def test_what_failed_is_built_first(project, error, first):
    widget = project("CMakeLists.txt", "src/a.cpp", "src/a.h")
    assert plan_of(logged(error=error), widget).recipe.first == first


def test_without_any_list_the_build_file_tells(project):
    cmake = "find_package(OpenSSL REQUIRED)\n# find_package(CURL)\nfind_package(Threads)\n"
    assert plan_of(logged(), project(**{"CMakeLists.txt": cmake})).recipe.extras == ("libssl-dev",)


def test_a_library_that_lacks_only_a_part_is_not_left_out(project):
    error = 'Could NOT find Boost (missing: system) (found suitable version "1.69.0")'
    body = logged("CMake Error at FindBoost.cmake:164 (message):", error=f"  {error}")
    assert plan_of(body, project("CMakeLists.txt")).recipe.without == ()


def test_what_a_link_line_and_a_programs_message_show_is_installed(project):
    body = logged("cc -fuse-ld=mold a.o -lreadline -lm", "curl: (22) The server said 404")
    extras = plan_of(body, project("Makefile"), title="Fails with OpenCV").recipe.extras
    assert set(extras) == {"libreadline-dev", "libopencv-dev", "mold", "curl"}


def test_in_a_container_the_reporter_has_only_what_they_installed(project):
    typed = ("$ docker run -it debian:12", "$ apt-get install -y libfoo-dev", "$ make")
    body = logged(*typed, "-- Found GTest: /usr/lib/libgtest.a")
    assert plan_of(body, project("Makefile", **{"README.md": GUIDE})).recipe.extras == (
        "libfoo-dev",
    )


def test_a_library_that_is_lacking_is_left_out_under_its_numbered_name_too(project):
    widget = project("Makefile", **{"README.md": "## Build\n`apt install libreadline6-dev`"})
    assert plan_of(logged("-- Could NOT find Readline (missing: X)"), widget).recipe.extras == ()


def test_a_library_that_the_log_links_from_its_archive_has_no_shared_one(project):
    error = "/usr/local/lib/libcrypto.a(dso.o): undefined reference to `dlopen'"
    plan = plan_of(logged(error=error), project("configure"))
    assert plan.recipe.extras == ("libssl-dev",)
    assert plan.recipe.install == ("find /usr -name libcrypto.so -delete",)
    assert plan.guesses[-1].recipe.env["CFLAGS"] == "-g -O2 -O0"


@pytest.mark.parametrize(
    "body",
    [
        f"I build _without_ libexpat.\n{logged()}",
        logged(error="ld: ../external/expat/libexpat.a(a.o): undefined reference to `f'"),
    ],
)
def test_a_library_that_the_reporter_does_without_is_not_installed(project, body):
    extras = plan_of(body, project("Makefile", **{"README.md": GUIDE})).recipe.extras
    assert "libssl-dev" in extras and "libexpat1-dev" not in extras
