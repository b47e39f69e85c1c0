import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
FILES = {
    "CMakeLists.txt": "option(BUILD_SHARED_LIBS shared ON)\n",
    "gears/CMakeLists.txt": "add_library(gears\n  gears.cc)\n",
    "gears/gears.cc": (
        "namespace kit {\n"
        "int teeth = 12;\n"
        "void turn(int by)\n{}\n"
        "Gear::Gear(int size) : size(size) {}\n"
        "void Gear::stop() {}\n"
        "int pause() {}\n"
        "}\n"
    ),
    "belts/CMakeLists.txt": "add_library(belts belts.cc)\n",
    "belts/belts.cc": (
        "using namespace kit;\nvoid Belt::stop() {}\nint pause() {}\nint run() {\n"
        "  turn(\n    1);\n  return slip(\n    teeth);\n}\n"
    ),
    "third_party/oil/oil.c": "int oil_level(void) {}\n",
    "tests/fakes.cc": "namespace kit {\nvoid turn(int by) {}\n}\n",
}
UNDEFINED = "belts.cc:(.text+0x9): undefined reference to `{}'\ncollect2: error: ld returned 1"
PROGRAM = f"$ make\n[ 90%] Linking CXX executable widget\n{UNDEFINED}"


@pytest.fixture
def project(tmp_path):
    return repository(tmp_path, FILES)


@pytest.mark.parametrize(
    ("symbol", "line"),
    [
        ("kit::teeth", 2),
        ("kit::turn(int)", 3),
        ("kit::Gear::Gear(int)", 5),
        ("kit::Gear::stop()", 6),
    ],
)
def test_the_projects_own_definition_is_found(project, symbol, line):
    answer = answer_to(project, PROGRAM.format(symbol))
    assert fixes(answer) == ["definitions.left_out"]
    assert f"/gears/gears.cc#L{line})" in said(answer, "definitions")


@pytest.mark.parametrize(
    "symbol", ["kit::slip(int)", "kit::pause()", "other::turn(int)", "oil_level"]
)
def test_a_use_a_namesake_or_a_vendors_function_is_not(project, symbol):
    assert not said(answer_to(project, PROGRAM.format(symbol)), "definitions")


@pytest.mark.parametrize(
    "log",
    [
        f"$ make\n[ 50%] Linking CXX shared library libbelts.so\n{UNDEFINED}",
        f"{PROGRAM}\nmake[2]: *** [belts/build.make:9: belts/libbelts.so.1] Error 1",
        PROGRAM.replace("belts.cc:(.text+0x9)", "../belts/libbelts.so"),
    ],
)
def test_a_shared_library_that_lacks_a_link(project, log):
    answer = answer_to(project, log.format("kit::turn(int)"))
    assert fixes(answer) == ["definitions.link", "definitions.static"]
    assert "`belts` uses it without linking `gears`" in said(answer, "definitions")
