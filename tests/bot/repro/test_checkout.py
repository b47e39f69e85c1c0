"""Patches, archives and what git says in a packed tree, with the real git."""

import os
import shutil
import subprocess
import tarfile
from itertools import count

import pytest

from bot.deadline import Deadline
from bot.errors import Obstacle
from bot.repro.sources import revisions
from bot.repro.sources.checkout import Checkout
from bot.repro.sources.patches import PatchRejected
from bot.repro.sources.source import Origin, Source
from tests.engine import Repository, needs_git
from tests.standin import StandIn

pytestmark = needs_git


@pytest.fixture
def project(tmp_path):
    return Repository(tmp_path / "project", {"a.c": "old\n"})


@pytest.fixture(params=["borrowed", "fetched"])
def source(request, project, tmp_path):
    """A `file://` address is fetched from, as a server is."""
    location = f"file://{project.folder}" if request.param == "fetched" else str(project.folder)
    return Source(Origin(location), tmp_path / "history", Deadline.for_run(2))


@pytest.fixture
def unpacked(project, tmp_path):
    """The folder that a build of HEAD starts in, and the differences."""
    places = (tmp_path / f"place-{number}" for number in count())

    def unpacked(source=None, *, is_local=False, **options):
        place = next(places)
        source = source or Source(Origin(str(project.folder)), place / "git", Deadline.for_run(2))
        place.mkdir(exist_ok=True)
        checkout = Checkout(source, 10, (), is_local)
        checkout.pack(source.head, place / "source.tar", submodules=True, **options)
        with tarfile.open(place / "source.tar") as tar:
            tar.extractall(place / "tree", filter="fully_trusted")
        return place / "tree", list(checkout.differences)

    return unpacked


def git_in(tree, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=tree, text=True).rstrip()


def changing(path):
    return f"--- a/{path}\n+++ b/{path}\n@@ -1 +1 @@\n-old\n+new"


def creating(path, mode="100644"):
    header = f"diff --git a/{path} b/{path}\nnew file mode {mode}\n"
    return f"{header}--- /dev/null\n+++ b/{path}\n@@ -0,0 +1 @@\n+new\n"


def with_submodule(project):
    library = Repository(project.folder.with_name("library"), {"lib.c": "old\n"})
    project.git("submodule", "--quiet", "add", library.folder, "lib")
    project.commit({})


def pin(project, commit, url):
    (project.folder / "lib").mkdir()
    project.git("update-index", "--add", "--cacheinfo", f"160000,{commit},lib")
    project.commit({".gitmodules": f'[submodule "l"]\npath = lib\nurl = {url}\n'})


def test_a_patch_reaches_the_tree_and_its_submodules_but_not_the_origin(project, unpacked):
    with_submodule(project)
    tree, _ = unpacked(patch=f"{changing('a.c')}\n{changing('lib/lib.c')}")
    assert (tree / "a.c").read_text() == (tree / "lib/lib.c").read_text() == "new\n"
    assert project.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    "patch",
    [
        "Replace old with new.",
        changing("a.c").replace("old", "other"),
        changing("absent.c"),
        creating("../../outside/new"),
        creating(".git/hooks/pre-commit"),
        creating("lib/.git/hooks/pre-commit"),
        creating("link/new"),
        creating("another-link", "120000"),
        "diff --git a/link b/moved\nrename from link\nrename to moved\n" + creating("moved/new"),
        "diff --git a/a.c b/b.c\ncopy from a.c\ncopy to b.c\n",
        creating("big") + "#" * 1_000_000,
    ],
    ids=lambda patch: patch[:40],
)
def test_a_patch_that_does_not_fit_or_leaves_the_tree_is_rejected(
    project, unpacked, tmp_path, patch
):
    (outside := tmp_path / "outside").mkdir()
    (project.folder / "link").symlink_to(outside)
    with_submodule(project)
    with pytest.raises(PatchRejected):
        unpacked(patch=patch)
    assert list(outside.iterdir()) == []


def test_an_archive_is_what_a_download_holds(project, unpacked):
    with_submodule(project)
    attributes = "ci export-ignore\nID export-subst\n"
    commit = project.commit({".gitattributes": attributes, "ci": "", "ID": "$Format:%H$"})
    tree, _ = unpacked(is_archive=True)
    found = sorted(str(path.relative_to(tree)) for path in tree.rglob("*"))
    assert found == [".gitattributes", ".gitmodules", "ID", "a.c", "lib"]
    assert (tree / "ID").read_text() == commit
    tree, _ = unpacked(is_archive=True, patch=changing("a.c"))
    assert (tree / "a.c").read_text() == "new\n"


def test_the_change_of_a_commit_or_of_a_whole_pull_request_applies_elsewhere(project, source):
    project.git("switch", "--quiet", "--create", "topic")
    project.commit({"a.c": "new\n"})
    project.git("update-ref", "refs/pull/1/head", project.commit({"b.c": "b\n"}))
    project.git("switch", "--quiet", "main")
    single = project.commit({"c.c": "c\n\n"})
    project.git("merge", "--quiet", "--no-edit", "topic")
    project.git("switch", "--quiet", "--detach")
    project.commit({"d.c": "d\n"})
    project.git("update-ref", "refs/pull/2/head", project.commit({"e.c": "e\n"}))
    project.git("switch", "--quiet", "main")
    project.commit({"later.c": ""})

    def changed_by(name):
        change = source.change_of(source.resolve(revisions.requested(name)))
        archive = source.git.folder.with_name("source.tar")
        Checkout(source, 10, ()).pack(project.first, archive, submodules=False, patch=change)
        return [line[6:] for line in change.splitlines() if line.startswith("+++")]

    assert changed_by("#2") == ["d.c", "e.c"]
    assert changed_by("#1") == ["a.c", "b.c"]
    assert changed_by(single) == ["c.c"]
    assert source.read_at(single, "c.c") == b"c\n\n"
    assert source.read_at(project.first, "c.c") == b""


def test_a_huge_change_is_refused(project, source):
    with pytest.raises(Obstacle, match="larger than 100 kB"):
        source.change_of(project.commit({"big": "line\n" * 30_000}))


def test_a_local_origin_is_not_copied_and_may_be_shallow_or_lack_a_file(
    project, unpacked, tmp_path
):
    project.commit({"data.bin": "large"})
    clone = tmp_path / "clone"
    project.git("clone", "--quiet", "--bare", "--depth=1", f"file://{project.folder}", clone)
    blob = project.git("rev-parse", "HEAD:data.bin")
    for pack in (clone / "objects/pack").glob("*.pack"):
        content = pack.read_bytes()
        shutil.rmtree(pack.parent)
        pack.parent.mkdir()
        subprocess.run(["git", "unpack-objects", "-q"], cwd=clone, input=content, check=True)
    (clone / "objects" / blob[:2] / blob[2:]).unlink()
    source = Source(Origin(str(clone)), tmp_path / "history", Deadline.for_run(2))
    source.fetch_history()
    assert source.is_own(source.head)
    tree, differences = unpacked(source)
    held = [path.name for path in (source.git.folder / "objects").rglob("*") if path.is_file()]
    assert held == ["alternates"]
    assert [(tree / name).read_text() for name in ("a.c", "data.bin")] == ["old\n", ""]
    assert differences == ["The file `data.bin` is empty, since the given clone lacks its content."]


def test_a_build_can_ask_git_what_projects_ask(project, source, unpacked):
    project.git("tag", "v1.2")
    commit = project.commit({"Makefile": "VERSION = $(shell git describe)"})
    tree, differences = unpacked(source)
    assert git_in(tree, "describe", "--dirty") == "v1.2"
    assert git_in(tree, "rev-parse", "HEAD") == git_in(tree, "log", "--format=%H") == commit
    assert git_in(tree, "status", "--porcelain") == git_in(tree, "fsck", "--no-dangling") == ""
    assert ["`git describe`" in difference for difference in differences] == [True]
    project.git("tag", "v1.3")
    tree, differences = unpacked()
    assert (git_in(tree, "describe"), differences) == ("v1.3", [])


def test_submodules_count_as_checked_out(project, unpacked):
    with_submodule(project)
    tree, _ = unpacked()
    git_in(tree, "submodule", "update", "--init", "--recursive")
    assert git_in(unpacked()[0], "submodule", "status").startswith(" ")


def test_a_submodules_address_is_tried_with_dot_git_too(project, source, unpacked):
    with StandIn() as github:
        library = github.create_repo("acme/library", files={"lib.c": "int lib;"})
        pin(project, library.push("mae", {"lib.h": ""}), "../library")
        source.fetch_history()
        source.origin = Origin(f"{github.web_url}/acme/widget.git")
        moved = {"location": f"{github.web_url}/acme/library.git/info/refs"}
        redirect = github.faults.fail("GET", "/library/info/refs", 301, headers=moved, times=None)
        assert (unpacked(source)[0] / "lib/lib.c").read_text() == "int lib;"
    assert redirect.hits == 1


def test_only_the_command_line_takes_submodules_from_the_users_clones(
    project, unpacked, tmp_path, monkeypatch
):
    library = Repository(tmp_path / "clones" / "library", {"lib.c": ""})
    pin(project, library.first, "https://git.example/acme/library.git")
    config = tmp_path / "gitconfig"
    config.write_text(f'[url "{tmp_path}/clones/"]\ninsteadOf = https://git.example/acme/\n')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    assert (unpacked(is_local=True)[0] / "lib/lib.c").exists()
    assert list((unpacked()[0] / "lib").iterdir()) == []


def test_the_defaults_announced_for_git_3_change_nothing(project, unpacked, tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    (folder / "config").write_text("[safe]\nbareRepository = explicit\n")
    (folder / "git").write_text(
        f"#!/bin/sh\nexport GIT_CONFIG_GLOBAL={folder}/config\n"
        f'GIT_DEFAULT_HASH=${{GIT_DEFAULT_HASH:-sha256}} exec {shutil.which("git")} "$@"\n'
    )
    (folder / "git").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    assert (unpacked()[0] / "a.c").exists()
