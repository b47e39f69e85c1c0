import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
FILES = {
    "CMakeLists.txt": "add_library(cogs cogs.c)\nadd_library(belts SHARED IMPORTED)\n",
    "third_party/chain/CMakeLists.txt": "add_library(chain a.c)\n",
    "src/main.c": "",
    "src/settings.h.in": "",
    "widget.pc.in": "Libs: -L${libdir} -lwidget\n",
    "widget/__init__.py": "",
    "widget/_fast.pyx": "",
    "widget/slow.py": "",
    "packages/app/main.ts": "",
    "packages/core/package.json": '{\n  "name": "@acme/core"\n}',
}
NO_LIBRARY = "/usr/bin/ld: cannot find -l{}\ncollect2: error: ld returned 1 exit status"
NO_HEADER = "src/main.c:1:10: fatal error: {}: No such file or directory"
NO_RULE = "$ make -j8\nmake[2]: *** No rule to make target '{}', needed by 'main.o'.  Stop."
NO_MODULE = "$ pip install .\nModuleNotFoundError: No module named '{}'"
NO_PACKAGE = "packages/app/main.ts(1,9): error TS2307: Cannot find module '{}' or its types."
UNDEFINED = "$ gcc app.c {}\napp.c:(.text+0x9): undefined reference to `widget_open'"


@pytest.mark.parametrize(
    ("log", "wording", "source"),
    [
        (NO_LIBRARY.format("cogs"), "library", "CMakeLists.txt#L1"),
        (NO_HEADER.format("settings.h"), "generated", "src/settings.h.in"),
        (NO_RULE.format("src/settings.h"), "generated", "src/settings.h.in"),
        (NO_MODULE.format("widget._fast"), "extension", "widget/_fast.pyx"),
        (NO_PACKAGE.format("@acme/core"), "workspace", "packages/core/package.json#L2"),
        (UNDEFINED.format("-o app"), "not_linked", "widget.pc.in"),
    ],
)
def test_what_the_project_builds_is_not_to_be_installed(tmp_path, log, wording, source):
    answer = answer_to(repository(tmp_path, FILES), log)
    assert fixes(answer) == [f"products.{wording}"]
    assert f"/{source})" in said(answer, "products")


def test_what_it_only_uses_is_left_to_the_rules(tmp_path):
    project = repository(tmp_path, FILES)
    for log in (
        NO_LIBRARY.format("belts"),
        NO_LIBRARY.format("chain"),
        NO_HEADER.format("zlib.h"),
        NO_MODULE.format("widget.slow"),
        NO_PACKAGE.format("left-pad"),
        UNDEFINED.format("-lwidget"),
    ):
        assert not said(answer_to(project, log), "products")
