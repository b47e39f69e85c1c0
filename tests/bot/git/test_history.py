import shutil

import pytest

from bot.errors import BuildmedicError
from bot.git.history import History
from tests.engine import needs_git
from tests.repository import DatedRepository

pytestmark = needs_git
MARCH = "2025-03-01T09:30:00Z"


@pytest.fixture
def project(tmp_path):
    project = DatedRepository(tmp_path / "widget")
    project.commit({"CMakeLists.txt": "project(w)\n", "src/a b.c": "\nint --size;\nint sizes;\n"})
    return project


def test_a_commit_shows_from_when_it_landed(project):
    first = project.git("rev-parse", "HEAD")
    project.git("switch", "--quiet", "--create", "topic")
    project.commit({"new.c": ""}, on="2025-02-01")
    project.git("switch", "--quiet", "main")
    project.git("merge", "--quiet", "--no-ff", "--no-edit", "topic", on="2025-04-01")
    project.commit({"backdated.c": ""}, on="2025-02-02")

    head = History(project.folder, MARCH).head
    assert (head.commit, head.ref) == (first, "main")
    assert {"new.c", "backdated.c"} < set(History(project.folder).head.paths)
    assert History(project.folder, "2024-01-01T00:00:00Z").head is None


def test_versions_and_releases_from_later_dont_show(project):
    first = project.git("rev-parse", "HEAD")
    project.git("tag", "widget-1.0")
    project.git("tag", "nightly")
    project.git("tag", "v9.9", "HEAD^{tree}")
    project.git("tag", "--message=Later", "v1.1.0", on="2025-04-01")
    later = project.commit({})

    history = History(project.folder, MARCH)
    assert [tag.name for tag in history.releases()] == ["widget-1.0"]
    assert history.at_version("1.0.0").ref == "widget-1.0"
    assert history.at_version(f"1.0-3-g{first[:8]}").commit == first
    for unknown in ("1.1", later, "main", "--all", "abcdef12", ""):
        assert history.at_version(unknown) is None
    assert History(project.folder).at_version("1.1").commit == first


def test_reading_and_searching_take_text_as_text(project):
    tree = History(project.folder).head
    assert tree.read("src/a b.c") == "\nint --size;\nint sizes;\n"
    assert tree.read("src") is tree.read("../x") is None
    assert tree.grep("--size") == tree.grep("size", whole_word=True)
    assert tree.grep("int", ["*.c"], limit=1) == [("src/a b.c", 2, "int --size;")]
    assert tree.grep("int", ["*.h"]) == tree.grep("i.t") == tree.grep("x\n") == []


def test_submodules(project):
    pinned = "1" * 40
    project.git("update-index", "--add", "--cacheinfo", f"160000,{pinned},deps/zip")
    project.commit({".gitmodules": '[submodule "z"]\npath = deps/zip\nurl = ../zip.git\n'})
    tree = History(project.folder).head
    assert tree.submodules == {"deps/zip": (pinned, "../zip.git")}
    assert "deps/zip" not in tree.paths


@pytest.mark.parametrize("option", ["--bare", "--depth=1", "--quiet"])
def test_any_kind_of_clone(project, tmp_path, option):
    tip = project.commit({})
    project.git("clone", "--quiet", option, project.folder.as_uri(), tmp_path / "clone")
    head = History.open(tmp_path / "clone").head
    assert (head.commit, head.ref) == (tip, "main")


def test_the_branches_of_somebodys_clone_as_they_were(project, tmp_path):
    project.git("switch", "--quiet", "--create", "next")
    then = project.commit({}, on="2025-02-01")
    project.commit({}, on="2025-04-01")
    project.git("switch", "--quiet", "--create", "made-later", "main")
    project.commit({})
    project.git("switch", "--quiet", "main")
    project.git("clone", "--quiet", "--branch=next", ".", tmp_path / "clone")

    history = History(tmp_path / "clone", MARCH)
    assert history.head.ref == "main"
    assert [(tree.ref, tree.commit) for tree in history.branches(since=0)] == [("next", then)]


def test_an_empty_repository_has_no_head(tmp_path):
    assert History.open(DatedRepository(tmp_path / "empty").folder).head is None


@pytest.mark.parametrize("name", ["src", "missing", "CMakeLists.txt"])
def test_a_folder_that_is_no_repository(project, name):
    with pytest.raises(BuildmedicError, match="is not a git repository"):
        History.open(project.folder / name)


def test_a_spent_budget_and_a_lost_clone_raise(project):
    with pytest.raises(BuildmedicError, match="too slow"):
        History(project.folder, seconds=0).releases()
    tree = History(project.folder).head
    shutil.rmtree(project.folder)
    with pytest.raises(BuildmedicError, match="can't run"):
        tree.read("CMakeLists.txt")
