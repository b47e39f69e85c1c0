import pytest

from tests.engine import needs_git
from tests.trees import answer_to, repository, said

pytestmark = needs_git
ERROR = "$ make\n/home/rae/widget/{}:4:5: error: 'frame_width' was not declared in this scope"


@pytest.mark.parametrize(
    ("failing", "removed", "added", "is_said"),
    [
        ("src/frame.cc", "src/frame.cc", "src/window.cc", True),
        ("src/frame.cc", "src/frame.cc", "lib/frame.cpp", False),
        ("src/frame.cc", "extern/oil", "src/window.cc", False),
        ("extern/oil/oil.c", "extern/oil", "cmake/oil.cmake", True),
        ("extern/oil/oil.c", "extern/oil", "extern/oil/oil.c", False),
    ],
)
def test_code_that_the_default_branch_no_longer_has(tmp_path, failing, removed, added, is_said):
    project = repository(tmp_path, {"src/frame.cc": "int a;\n"}, submodules=["extern/oil"])
    project.git("tag", "v1.0.0")
    project.git("rm", "--quiet", "--cached", removed)
    project.commit({added: "int b;\n"}, on="2025-02-01")
    text = said(answer_to(project, ERROR.format(failing), "Version: 1.0.0"), "dropped")
    assert (f"`{removed}`, which `v1.0.0` has and `main` no longer does" in text) == is_said
    assert bool(text) == is_said
