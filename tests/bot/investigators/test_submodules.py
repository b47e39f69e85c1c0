import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
FILES = {
    "CMakeLists.txt": "find_package(Qt5)\nadd_subdirectory(deps/gears)\nadd_gear(a)\nqt5_wrap(a)\n",
    "src/main.cc": "#include <gears/box.h>\n",
}
NO_HEADER = "src/main.cc:1:10: fatal error: gears/box.h: No such file or directory"
EMPTY = """CMake Error at CMakeLists.txt:2 (add_subdirectory):
  The source directory

    /home/rae/{}/deps/gears

  does not contain a CMakeLists.txt file."""
UNKNOWN = 'CMake Error at CMakeLists.txt:3 ({0}):\n  Unknown CMake command "{0}".'


@pytest.fixture
def project(tmp_path):
    return repository(tmp_path, FILES, submodules=["deps/gears"])


@pytest.mark.parametrize("log", [NO_HEADER, EMPTY.format("widget"), UNKNOWN.format("add_gear")])
def test_what_lies_in_a_submodule_is_fetched_and_not_installed(project, log):
    answer = answer_to(project, log)
    assert fixes(answer)[0] == "submodules.empty"
    assert "`deps/gears`" in said(answer, "submodules")
    assert [claim.category for claim in answer.claims].count("submodules") == 1


def test_an_archive_calls_for_a_clone_of_the_same_release(project):
    project.git("tag", "v1.2.0")
    answer = answer_to(project, EMPTY.format("widget-1.2.0"), "Version: 1.2.0")
    assert fixes(answer) == ["submodules.archive"]
    assert "git clone --recursive --branch v1.2.0 " in said(answer, "submodules")


@pytest.mark.parametrize(
    "log",
    [
        f"$ git clone --recursive widget.git\n{NO_HEADER}",
        NO_HEADER.replace("gears/box.h", "zlib.h"),
        UNKNOWN.format("qt5_wrap"),
    ],
)
def test_submodules_are_not_blamed_for_everything(project, log):
    assert not said(answer_to(project, log), "submodules")


def test_a_call_that_the_submodule_declares_otherwise(project):
    log = (
        "src/main.cc:1:5: error: no matching function for call to 'Box::open(int)'\n"
        "/home/rae/widget/deps/gears/box.h:9:8: note: candidate: 'void Box::open()'"
    )
    assert fixes(answer_to(project, log))[0] == "submodules.stale"
    assert not said(answer_to(project, log.replace("deps/gears", "src")), "submodules")


def test_an_error_inside_a_submodule_is_only_placed(project):
    log = "/home/rae/widget/deps/gears/box.c:3:1: error: unknown type name 'cog_t'"
    (claim,) = answer_to(project, log).in_slot("place")
    assert (claim.id, claim.is_news) == ("submodules.inside", False)


def test_without_submodules_nobody_is_told_to_fetch_them(tmp_path):
    answer = answer_to(repository(tmp_path, FILES), EMPTY.format("widget"))
    assert (fixes(answer), answer.speaks) == ([], False)
