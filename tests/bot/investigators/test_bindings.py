import pytest

from tests.engine import needs_git
from tests.trees import answer_to, fixes, repository, said

pytestmark = needs_git
GYP = """gyp ERR! build error
gyp ERR! stack Error: `make` failed with exit code: 2
gyp ERR! cwd /home/rae/app/node_modules/{}
../addon.cc:6:16: error: no matching member function for call to 'Set'"""
CARGO = """error: failed to run custom build command for `{}-sys v0.4.0`
  cargo:warning=src/a.c:1:10: fatal error: 'string.h' file not found"""
C_LIBRARY = {"src/widget.c": "", "Makefile": ""}


@pytest.mark.parametrize("log", [GYP, CARGO])
def test_a_package_of_a_build_system_that_the_tree_lacks_is_another_project(tmp_path, log):
    answer = answer_to(repository(tmp_path, C_LIBRARY), log.format("widget"))
    assert "isn't built from this repository" in answer.in_slot("cause")[0].text
    assert (answer.owner, answer.speaks, fixes(answer)) == ("dependency", True, [])


@pytest.mark.parametrize(
    ("files", "package"),
    [
        (C_LIBRARY | {"bindings/node/package.json": "{}"}, "widget"),
        (C_LIBRARY, "sprocket"),
        ({"README.md": "Report here on all of our packages."}, "widget"),
    ],
)
def test_nobody_is_sent_away_without_proof(tmp_path, files, package):
    assert not said(answer_to(repository(tmp_path, files), GYP.format(package)), "bindings")
