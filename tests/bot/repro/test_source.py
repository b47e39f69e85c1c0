"""With the real git."""

import subprocess
import tarfile

import pytest

from bot.deadline import Deadline
from bot.errors import Obstacle
from bot.repro.errors import BadRequest
from bot.repro.sources import revisions
from bot.repro.sources.checkout import Checkout, submodule_url
from bot.repro.sources.source import Origin, Source
from tests.engine import Repository, needs_git
from tests.standin import StandIn

pytestmark = needs_git


@pytest.fixture
def project(tmp_path):
    return Repository(tmp_path / "project")


@pytest.fixture
def fetch(tmp_path):
    def fetch(location, token=None):
        return Source(Origin(str(location), token), tmp_path / "history", Deadline.for_run(2))

    return fetch


def packed(source, max_mb=10):
    """The files of the tar that a build gets, and the submodules that were left out."""
    archive = source.git.folder.with_name("source.tar")
    checkout = Checkout(source, max_mb, ())
    checkout.pack(source.head, archive, submodules=True)
    with tarfile.open(archive) as tar:
        return {m.name: tar.extractfile(m).read() for m in tar if m.isfile()}, checkout.left_out


@pytest.mark.parametrize(
    ("reported", "tag"),
    [
        ("2.1.0", "v2.1.0"),
        ("v2.1", "2.1.0"),
        ("2.1.0", "widget-2.1"),
        ("2.1", "release/v2.1"),
        ("2.1.3", "WIDGET_2_1_3"),
    ],
)
def test_a_reported_version_finds_its_tag(project, fetch, reported, tag):
    project.git("tag", "--annotate", "--message", "Release", tag)
    project.commit({})
    project.git("tag", "v12.1.0")
    assert fetch(project.folder).resolve(revisions.reported(reported)) == project.first


def test_commits_are_found_only_in_the_repositorys_own_history(project, fetch):
    foreign = project.commit({"evil": "x"})
    project.git("update-ref", "refs/pull/7/head", foreign)
    project.git("reset", "--quiet", "--hard", project.first)
    project.commit({})
    source = fetch(project.folder)
    assert source.resolve(revisions.reported(f"2.0.dev3+g{project.first[:8]}")) == project.first
    assert source.resolve(revisions.reported(foreign)) is None
    assert source.resolve(revisions.requested("#7")) == foreign
    assert source.resolve(revisions.requested("main~1")) == project.first
    assert source.resolve(revisions.requested("nowhere")) is None
    assert revisions.reported("main") is None


def test_a_private_source_needs_the_token_and_keeps_no_trace_of_it(fetch, tmp_path):
    with StandIn() as github:
        repo = github.create_repo("acme/widget", files={"a.c": "int a;"}, private=True)
        with pytest.raises(Obstacle, match="git failed"):
            _ = Source(Origin(repo.clone_url), tmp_path / "other", Deadline.for_run(1)).head
        token = github.installation_token(repo)
        source = fetch(repo.clone_url, token)
        files, _ = packed(source)
    assert files["a.c"] == b"int a;"
    assert not any(name.startswith(".git/hooks") for name in files)
    kept = [path.read_bytes() for path in source.git.folder.rglob("*") if path.is_file()]
    (header,) = source.git.config.values()
    for secret in (token, header.split()[-1]):
        assert not any(secret.encode() in data for data in [*files.values(), *kept])
    assert not any(str(tmp_path).encode() in data for data in files.values())


def test_a_plain_folder_is_taken_as_it_is(tmp_path, fetch):
    (folder := tmp_path / "release").mkdir()
    (folder / ".gitignore").write_text("configure")
    (folder / "configure").write_text("true")
    source = fetch(folder)
    assert packed(source)[0]["configure"] == b"true"
    assert source.shown(source.head) is None
    assert not (folder / ".git").exists()


def test_a_link_stays_a_link(project, fetch, tmp_path):
    (tmp_path / "secret").write_text("hush")
    (project.folder / "link").symlink_to(tmp_path / "secret")
    project.commit({})
    assert "link" not in packed(fetch(project.folder))[0]


def test_a_submodule_comes_from_the_given_clone_but_from_nowhere_else_on_the_host(
    project, fetch, tmp_path
):
    library = Repository(tmp_path / "library", {"lib.c": "int lib;"})
    for path in ("kept", "dropped"):
        project.git("submodule", "--quiet", "add", library.folder, path)
    project.commit({})
    project.git("submodule", "--quiet", "deinit", "dropped")
    files, left_out = packed(fetch(project.folder))
    assert [name for name in files if name.endswith("lib.c")] == ["kept/lib.c"]
    assert left_out == ["dropped"]


def test_a_submodule_is_fetched_from_the_repositorys_own_server(project, fetch):
    with StandIn() as github:
        library = github.create_repo("acme/library", files={"lib.c": "int lib;"})
        pinned = library.push("mae", {"lib.h": ""})
        (project.folder / "lib").mkdir()
        project.git("update-index", "--add", "--cacheinfo", f"160000,{pinned},lib")
        project.commit({".gitmodules": '[submodule "l"]\npath = lib\nurl = ../library.git\n'})
        source = fetch(project.folder)
        _ = source.head  # the stand-in's own repositories can't hold a submodule
        source.origin = Origin(f"{github.web_url}/acme/widget.git")
        assert packed(source)[0]["lib/lib.c"] == b"int lib;"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("../lib.git", "https://git.example/acme/lib.git"),
        ("git@git.example:acme/lib", "https://git.example/acme/lib"),
        ("https://listed.example/lib", "https://listed.example/lib"),
        ("http://listed.example/lib", None),
        ("https://git.example:8443/lib", None),
        ("https://git.example@other.example/lib", None),
        ("https://other.example/lib", None),
        ("file:///srv/lib", None),
        ("/srv/lib", None),
        ("ext::sh -c true", None),
        ("", None),
    ],
)
def test_where_submodules_may_come_from(given, expected):
    assert submodule_url(given, "https://git.example/acme/app.git", ("listed.example",)) == expected


def test_a_small_repository_that_unfolds_hugely_is_not_checked_out(project, fetch):
    tree = project.git("rev-parse", "HEAD^{tree}")
    for _ in range(4):
        listing = "".join(f"040000 tree {tree}\t{name}\n" for name in range(10))
        made = subprocess.check_output(
            ["git", "mktree"], cwd=project.folder, input=listing, text=True
        )
        tree = made.strip()
    project.git("update-ref", "HEAD", project.git("commit-tree", "-m", "Unfold", tree))
    with pytest.raises(Obstacle, match="larger than the disk limit of 10 MB"):
        packed(fetch(project.folder))


@pytest.mark.parametrize(
    "text", ["/no/such/folder", "git@git.example:a/b", "https://a:b@git.example/c"]
)
def test_a_source_that_cannot_be_used_is_refused(text):
    with pytest.raises(BadRequest):
        Origin.parse(text)
