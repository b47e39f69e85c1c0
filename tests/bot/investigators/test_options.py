import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
SOURCES = {
    "include/widget_gears.h": "int widget_gear_count(\n    int size\n);\n",
    "src/gears/count.c": "int widget_gear_count(int size) {\n    return size;\n}\n",
    "src/core.c": "int widget_open(void) {\n    return 0;\n}\n",
    "tests/spin.c": "int main(void) { return spin; }\n",
}
BUILDS = {
    "cmake": {
        "CMakeLists.txt": """\
option(WIDGET_GEARS "Gears" OFF)
option(WIDGET_BUILD_TESTS "Tests" ON)
option(WIDGET_USE_ASM "Assembly" ON)
option(WIDGET_WITH_PNG "Pictures" ON)
add_subdirectory(src)
if(WIDGET_GEARS)
  install(FILES include/widget_gears.h DESTINATION include)
endif()
if(WIDGET_BUILD_TESTS AND NOT WIN32)
  add_subdirectory(tests)
endif()
if(WIDGET_WITH_PNG)
  find_package(PNG REQUIRED)
else()
  find_package(JPEG REQUIRED)
endif()
find_package(ZLIB REQUIRED)
""",
        "src/CMakeLists.txt": """\
add_library(widget core.c)
if(WIDGET_GEARS)
  target_sources(widget PRIVATE gears/count.c)
endif()
""",
        "tests/CMakeLists.txt": "add_executable(spin spin.c)\n",
    },
    "autotools": {
        "configure.ac": """\
AC_ARG_ENABLE([gears], [AS_HELP_STRING([--enable-gears], [gears (new)])], [], [enable_gears=no])
AC_ARG_ENABLE([tests], [AS_HELP_STRING([--disable-tests], [no tests])])
AC_ARG_ENABLE([asm], [AS_HELP_STRING([--disable-asm], [no assembly])])
AC_ARG_WITH([png], [AS_HELP_STRING([--without-png], [no pictures])])
AC_ARG_WITH([zlib], [AS_HELP_STRING([--with-zlib=DIR], [where it is])], [], [with_zlib=yes])
""",
        "Makefile.am": """\
libwidget_la_SOURCES = src/core.c
EXTRA_DIST = src/gears/count.c
if ENABLE_GEARS
libwidget_la_SOURCES += src/gears/count.c
include_HEADERS = include/widget_gears.h
endif
if BUILD_TESTS
spin_SOURCES = tests/spin.c
endif
""",
    },
    "meson": {
        "meson_options.txt": """\
option('gears', type: 'feature', value: 'disabled', description: 'Gears (new)')
option('tests', type: 'boolean', value: true)
option('asm', type: 'boolean')
option('pictures', type: 'feature', value: 'enabled')
""",
        "meson.build": """\
dependency('libpng', required: get_option('pictures'))
dependency('zlib')
if get_option('gears').enabled()
  sources += 'src/gears/count.c'
  install_headers('include/widget_gears.h')
endif
if get_option('tests')
  subdir('tests')
endif
""",
        "tests/meson.build": "executable('spin', 'spin.c')\n",
    },
}
UNDEFINED = (
    "/usr/bin/ld: app.o: in function `main':\napp.c:(.text+0x9): undefined reference to `{}'"
)
NO_HEADER = "app.c:1:10: fatal error: widget_gears.h: No such file or directory"
IN_TESTS = "tests/spin.c:1:25: error: 'spin' undeclared (first use in this function)"
IN_ASSEMBLY = "src/core.c:2:5: error: 'asm' operand has impossible constraints"
NOT_FOUND = {
    "cmake": "CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n"
    "  Could NOT find {upper} (missing: {upper}_LIBRARY {upper}_INCLUDE_DIR)",
    "autotools": "configure: error: Package requirements ({name}) were not met:",
    "meson": 'meson.build:1:0: ERROR: Dependency "{name}" not found, tried pkgconfig',
}


@pytest.mark.parametrize(
    ("system", "flags"),
    [
        ("cmake", ["-DWIDGET_GEARS=ON", "-DWIDGET_BUILD_TESTS=OFF", "-DWIDGET_USE_ASM=OFF"]),
        ("autotools", ["--enable-gears", "--disable-tests", "--disable-asm"]),
        ("meson", ["-Dgears=enabled", "-Dtests=false", "-Dasm=false"]),
    ],
)
def test_each_option_is_spelled_for_the_build_system_and_linked(tmp_path, system, flags):
    project = repository(tmp_path, SOURCES | BUILDS[system])
    logs = {UNDEFINED.format("widget_gear_count"): 1, NO_HEADER: 1, IN_TESTS: 2, IN_ASSEMBLY: 3}
    for log, line in logs.items():
        text = said(answer_to(project, log), "options")
        assert f"`{flags[line - 1]}`" in text
        assert f"#L{line})" in text


def test_an_option_that_is_off_replaces_the_rules_advice(tmp_path):
    answer = answer_to(repository(tmp_path, SOURCES | BUILDS["cmake"]), NO_HEADER)
    assert (fixes(answer), answer.owner, answer.speaks) == (
        ["options.turn_on"],
        "environment",
        True,
    )


def test_only_the_reporters_build_system_is_named(tmp_path):
    project = repository(tmp_path, SOURCES | BUILDS["cmake"] | BUILDS["autotools"])
    text = said(answer_to(project, f"$ ./configure\n$ make\n{IN_TESTS}"), "options")
    assert "--disable-tests" in text
    assert "cmake" not in text


def test_a_macro_leads_to_its_option(tmp_path):
    core = "#ifdef ENABLE_GEARS\nint widget_open(void) {\n}\n#endif\n"
    project = repository(tmp_path, SOURCES | BUILDS["cmake"] | {"src/core.c": core})
    assert "GEARS=ON" in said(answer_to(project, UNDEFINED.format("widget_open")), "options")


@pytest.mark.parametrize(
    "log",
    [
        UNDEFINED.format("widget_open"),
        "src/core.c:2:12: error: 'size' undeclared (first use in this function)",
        f"$ make check\n{IN_TESTS}",
        f"$ cmake -DWIDGET_GEARS=ON ..\n{NO_HEADER}",
        "src/core.c:2:5: error: expected '=', ',', ';', 'asm' or '__attribute__' before 'x'",
    ],
)
def test_no_option_is_offered_that_would_not_help(tmp_path, log):
    answer = answer_to(repository(tmp_path, SOURCES | BUILDS["cmake"]), log)
    assert (said(answer, "options"), answer.owner) == ("", "unknown")


@pytest.mark.parametrize(
    ("system", "flag"),
    [
        ("cmake", "-DWIDGET_WITH_PNG=OFF"),
        ("autotools", "--without-png"),
        ("meson", "-Dpictures=disabled"),
    ],
)
def test_only_an_optional_dependency_can_be_left_out(tmp_path, system, flag):
    project = repository(tmp_path, SOURCES | BUILDS[system])
    optional = answer_to(project, NOT_FOUND[system].format(name="libpng", upper="PNG"))
    assert flag in said(optional, "options")
    assert fixes(optional)[0] == "report.fix"
    needed = answer_to(project, NOT_FOUND[system].format(name="zlib", upper="ZLIB"))
    assert not said(needed, "options")


def test_a_makefile_that_turns_the_tests_on_has_its_own_way_round(tmp_path):
    makefile = (
        "all: full\n"
        "setup:\n\tcmake -D MODE=fast .\n"
        "full:\n\tcmake -D WIDGET_BUILD_TESTS=ON -D MODE=fast . && $(MAKE)\n"
        "slow:\n\tcmake -D MODE=slow . && $(MAKE)\n"
        "lean: setup\n\tcd . && $(MAKE)\n"
    )
    project = repository(tmp_path, SOURCES | BUILDS["cmake"] | {"Makefile": makefile})
    assert "`make lean`" in said(answer_to(project, IN_TESTS), "options")
