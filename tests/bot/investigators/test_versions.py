import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.records.tracker import Repo
from bot.settings import Settings
from tests.engine import needs_git
from tests.trees import answer_to, report, repository, said

pytestmark = needs_git
GCC = "-- The CXX compiler identification is GNU 6.3.0\n"
BOOST = "-- Boost version: 1.62.0\n"
IN_CODE = "src/a.cc:4:9: error: expected unqualified-id before '[' token"
IN_BOOST = "src/a.cc:4:9: error: 'gear' is not a member of 'boost::asio'"
TABLE = "# Needs\n| Tool | Min. version |\n|--|--|\n| [GCC](https://gcc.example) | 7.1 |"


@pytest.mark.parametrize(
    ("files", "log", "words"),
    [
        ({"README.md": TABLE}, GCC + IN_CODE, "Use GCC `7.1` or later"),
        ({"INSTALL": "You need g++ 8 or newer, and make."}, GCC + IN_CODE, "Use GCC `8` or"),
        ({"CMakeLists.txt": "set(CMAKE_CXX_STANDARD 17)"}, GCC + IN_CODE, "Use GCC `7` or"),
        ({"CMakeLists.txt": "find_package(Boost 1.66)"}, BOOST + IN_BOOST, "Use Boost `1.66`"),
    ],
)
def test_a_version_below_the_stated_minimum_comes_first(tmp_path, files, log, words):
    answer = answer_to(repository(tmp_path, files), log)
    assert words in answer.in_slot("fix")[0].text
    assert answer.speaks
    tool, version = words.lower().replace("`", "").split()[1:3]
    assert answer.in_slot("fix")[0].action.tools == {tool: version}


@pytest.mark.parametrize(
    ("files", "log"),
    [
        ({"CMakeLists.txt": "find_package(Boost 1.66)"}, BOOST + IN_CODE),
        ({"README.md": TABLE}, GCC + "src/a.cc:1:10: fatal error: zlib.h: No such file"),
        ({"README.md": "# Building\nFor sanitizers, use GCC 9 or later."}, GCC + IN_CODE),
        ({"README.md": "# Building\nUse GCC 5+.\n\nModules take GCC 11+."}, GCC + IN_CODE),
        ({"CMakeLists.txt": "set(CMAKE_CXX_STANDARD 14)"}, GCC + IN_CODE),
        ({"CMakeLists.txt": "set(CMAKE_CXX_STANDARD 17)"}, GCC + IN_CODE.replace(".cc", ".c")),
    ],
)
def test_one_that_cannot_explain_the_error_is_not_mentioned(tmp_path, files, log):
    assert not said(answer_to(repository(tmp_path, files), log), "versions")


@pytest.mark.parametrize(("name", "is_said"), [("acme/widget", True), ("acme/bazel", False)])
def test_a_pin_speaks_only_of_building_the_project(tmp_path, name, is_said):
    project = repository(tmp_path, {".bazelversion": "6.5.0"})
    log = "$ bazel build //...\nERROR: /w/defs.bzl:3:9: name 'JavaInfo' is not defined"
    sources = Sources(Settings(), repo=Repo(1, name), clone=project.folder)
    answer = compose(sources, report(log, "Bazel version: 8.0.0"))
    assert ("Use Bazel `6.5.0`" in said(answer, "versions")) is is_said
