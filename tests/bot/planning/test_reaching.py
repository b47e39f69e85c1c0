"""A plan builds the code that failed: a part that is off by default, or the published package."""

import pytest

from tests.planning import logged, plan_of

ERROR = "/home/me/widget/gui/window.c:6:2: error: expected expression before ‘;’ token"
CMAKE = """option(WITH_GUI "The window" OFF)
option(WITH_DOCS "The manual" OFF)
if(WITH_GUI)
  add_executable(gui gui/window.c)
endif()
"""
WINDOW = """#include <png.h>
#ifdef HAVE_ZLIB
#include <zlib.h>
#endif
#ifdef HAVE_EXPAT
int a = ;
#include <expat.h>
#endif
"""


@pytest.fixture
def widget(project):
    return project(**{"CMakeLists.txt": CMAKE, "gui/window.c": WINDOW})


@pytest.mark.parametrize(
    ("typed", "command"),
    [("", "cmake -S . -B build -DWITH_GUI=ON &&"), ("$ cmake . -DWITH_GUI=1", "-DWITH_GUI=1 &&")],
)
def test_the_option_of_the_part_that_failed_is_turned_on(widget, typed, command):
    assert command in plan_of(logged(typed, error=ERROR), widget).recipe.command


def test_the_libraries_that_the_failing_line_is_compiled_with_are_installed(widget):
    assert plan_of(logged(error=ERROR), widget).recipe.extras == ("libpng-dev", "libexpat1-dev")


NPM = {"package.json": '{"name": "all"}', "packages/core/package.json": '{"name": "@acme/core"}'}
PYTHON = {"pyproject.toml": '[project]\nname = "acme-core"\n'}


@pytest.mark.parametrize(
    ("files", "error", "command"),
    [
        (
            NPM,
            "npm ERR! code 1\nnpm ERR! path /app/node_modules/@acme/core\nnpm ERR! command failed",
            "npm install @acme/core@1.2.0",
        ),
        (
            NPM,
            "Error: Cannot find module 'ms'\n- /app/node_modules/@acme/core/lib/time.js",
            "npm install @acme/core@1.2.0 && node -e \"require('@acme/core')\"",
        ),
        (
            PYTHON,
            "File \"/v/site-packages/acme_core/a.py\", line 1\nImportError: cannot import name 'b'",
            'pip install acme-core==1.2.0 && python -c "import acme_core"',
        ),
        (NPM, "Error: Cannot find module 'ms'\n- /src/node_modules/other/a.js", None),
        (PYTHON, "$ pip install .\nCollecting acme-core\nerror: invalid command 'egg_info'", None),
    ],
)
def test_a_project_among_somebodys_dependencies_is_installed_as_published(
    project, files, error, command
):
    plan = plan_of(f"Version: 1.2.0\n{logged(error=error)}", project(**files))
    assert plan.recipe.source == (command is None)
    assert command is None or (plan.recipe.command, plan.by_reporter) == (command, True)


def test_an_error_in_a_header_is_reached_by_the_source_that_a_note_names(project):
    error = (
        "/w/src/net.inl:4:6: error: too few arguments to function 'int find(int)'\n"
        "In file included from /w/src/net.h:2:0,\n                 from /w/src/rpc.cpp:35:"
    )
    widget = project("Makefile", "src/net.inl", "src/net.h", "src/rpc.cpp")
    assert plan_of(logged(error=error), widget).recipe.first == "src/rpc.cpp"
