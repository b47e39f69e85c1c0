from types import SimpleNamespace

import pytest

from bot.records.repro import Plan, Recipe
from bot.repro.wants import Wanted, wanted_by, wanted_in
from classifiers import analyse

PLAN = Plan(recipe=Recipe(name="make", command="make"))
FILES = {
    "cmake/FindHeron.cmake": "find_path(HERON_INCLUDE_DIR\n  NAMES heron/api.h PATHS /opt)",
    "configure.ac": "AC_CHECK_HEADER([egret.h], [], [AC_MSG_ERROR([egret not found])])",
    "src/own.h": "",
}
TREE = SimpleNamespace(paths=tuple(FILES), read=FILES.get)
HEADER = "a.c:3:10: fatal error: {}: No such file or directory\n"
CMAKE = (
    "CMake Error at CMakeLists.txt:9 ({}):\n  {}\n\n\n-- Configuring incomplete, errors occurred!\n"
)
CONFIG = 'Could not find a package configuration file provided by "Qt5Core" with any of'


@pytest.mark.parametrize(
    ("log", "files", "package"),
    [
        (HEADER.format("heron.h"), ["heron.h"], None),
        (HEADER.format("zlib.h"), ["zlib.h"], "zlib1g-dev"),
        ("/bin/sh: 1: heronc: not found\n", ["bin/heronc"], None),
        ("/usr/bin/ld: cannot find -llzma\n", ["liblzma.so"], "liblzma-dev"),
        (CMAKE.format("find_package", CONFIG), ["Qt5CoreConfig.cmake"], "qtbase5-dev"),
        (CMAKE.format("message", "Could NOT find ZLIB (missing: ZLIB_LIBRARY)"), [], "zlib1g-dev"),
        (CMAKE.format("message", "Could NOT find Heron (missing: DIR)"), ["heron/api.h"], None),
        (CMAKE.format("message", "Could not find required header heron.hpp"), ["heron.hpp"], None),
        ("configure: error: egret not found\n", ["egret.h"], None),
        ("configure.ac:9: error: possibly undefined macro: AX_PTHREAD\n", ["ax_pthread.m4"], ...),
        (
            "Makefile.am:3: error: Libtool library used but 'LIBTOOL' is undefined\n",
            ["libtool.m4"],
            ...,
        ),
        (
            "configure: error: Package requirements (libsodium) were not met:\n\n"
            "No package 'libsodium' found\n",
            ["libsodium.pc"],
            "libsodium-dev",
        ),
    ],
)
def test_a_log_and_a_report_name_what_is_lacking(log, files, package):
    report = analyse("Build fails", f"```\n{log}```")
    for wanted in (wanted_by(log, PLAN, tree=TREE), wanted_in(report, TREE)):
        assert list(wanted.files) == files
        assert package is ... or wanted.packages[:1] == ((package,) if package else ())


def test_a_parallel_build_wants_all_that_its_errors_lack():
    log = HEADER.format("heron.h") + HEADER.format("egret.h")
    assert set(wanted_by(log, PLAN).files) == {"heron.h", "egret.h"}


@pytest.mark.parametrize(
    "log",
    [
        HEADER.format("own.h"),
        HEADER.format("../../etc/passwd.h"),
        "conftest.c:3:10: fatal error: heron.h: No such file or directory\na.c:1:1: error: bad\n",
        "-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)\na.c:1:1: error: 'x' undeclared here\n",
        "",
    ],
)
def test_nothing_is_wanted_that_no_package_should_bring(log):
    assert wanted_by(log, PLAN, tree=TREE) == Wanted()
