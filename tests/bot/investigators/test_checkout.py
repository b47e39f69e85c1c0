import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
NO_CONFIGURE = "$ ./configure\nbash: ./configure: No such file or directory"
NO_LISTS = (
    '$ cmake ..\nCMake Error: The source directory "/w" does not appear to contain CMakeLists.txt.'
)
NO_TARGET = "$ make {0}\nmake: *** No rule to make target '{0}'.  Stop."
MAKEFILE = {"Makefile": "all:\n\ttrue\nstatic-build:\n\ttrue\n"}
GUIDE = {"README.md": "# Building\n```\nmeson setup out\n```"}


@pytest.mark.parametrize(
    ("files", "log", "words"),
    [
        ({"configure.ac": "", "bootstrap": ""}, NO_CONFIGURE, "Run `./bootstrap` first"),
        ({"meson.build": ""} | GUIDE, NO_CONFIGURE, "with Meson: follow [README.md: Building]"),
        ({"core/CMakeLists.txt": "", "core/a/CMakeLists.txt": ""}, NO_LISTS, "`core/CMakeLists"),
        (MAKEFILE, NO_TARGET.format("static-build"), "does have `static-build` ([`Makefile:3`]"),
        (MAKEFILE, NO_TARGET.format("static_build"), "The nearest is `static-build`"),
    ],
)
def test_the_tree_says_what_to_run(tmp_path, files, log, words):
    answer = answer_to(repository(tmp_path, files), log)
    assert words in said(answer, "checkout")
    assert len(fixes(answer)) == 1


@pytest.mark.parametrize(
    ("files", "log"),
    [
        ({"CMakeLists.txt": ""}, NO_LISTS),
        ({"meson.build": "", "README.md": "Build zlib with `./configure`."}, NO_CONFIGURE),
        (MAKEFILE, NO_TARGET.format("docs")),
    ],
)
def test_or_says_nothing(tmp_path, files, log):
    assert not said(answer_to(repository(tmp_path, files), log), "checkout")
