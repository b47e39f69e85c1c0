import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
FILES = {
    "CMakeLists.txt": """\
option(PLAIN_CPU "No vector code" OFF)
if(NOT PLAIN_CPU)
  add_compile_options(-mavx2)
endif()
add_compile_options(-mtune=gears)
check_c_compiler_flag(-mbelts HAS_BELTS)
file(COPY ${PREFIX}/libcogs12.dll DESTINATION bin)
"""
}
REJECTED = "$ make\ncc: error: unrecognized command-line option '{}'"


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (REJECTED.format("-mavx2"), "Configure with `-DPLAIN_CPU=ON`"),
        (REJECTED.format("-mtune=gears"), "adds `-mtune=gears` at [`CMakeLists.txt:5`]"),
    ],
)
def test_a_rejected_flag_is_traced_to_its_line(tmp_path, log, words):
    assert words in said(answer_to(repository(tmp_path, FILES), log), "literals")


def test_a_flag_that_is_probed_or_not_the_projects_is_not(tmp_path):
    project = repository(tmp_path, FILES)
    for flag in ("-mbelts", "-mavx", "-mchains"):
        assert not said(answer_to(project, REJECTED.format(flag)), "literals")


def test_a_librarys_version_that_is_written_in(tmp_path):
    log = "$ make\ncp: cannot stat '/opt/bin/libcogs12.dll': No such file or directory"
    answer = answer_to(repository(tmp_path, FILES), f"{log}\nmake: *** [bundle] Error 1")
    assert fixes(answer)[0] == "literals.file"
    assert "#L7)" in said(answer, "literals")
