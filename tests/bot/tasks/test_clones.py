"""From the webhook to the clone, with the real git."""

from bot.git.clones import folder_of
from bot.git.history import History
from bot.settings import Settings
from tests.engine import needs_git
from tests.service import Service

pytestmark = needs_git


def clone_of(service, repo):
    service.settle()
    return folder_of(Settings(home=service.home), repo.id)


def test_a_clone_follows_its_repository_until_that_is_erased(service, new_repo):
    repo = new_repo(private=True, default_branch="trunk")
    head = History(clone_of(service, repo)).head
    assert (head.commit, head.ref) == (repo.head.sha, "trunk")

    repo.rename("maintainer", "gadget")
    on_branch = repo.push("writer", {"a.c": "int a;"}, branch="next")
    assert History(clone_of(service, repo)).at_version(on_branch).read("a.c") == "int a;"
    pull = repo.open_pull("stranger", "Add b", files={"b.c": "int b;"})
    assert History(clone_of(service, repo)).at_version(pull.head.sha).read("b.c") == "int b;"

    repo.uninstall()
    assert clone_of(service, repo) is None
    assert not (service.home / "clones" / str(repo.id)).exists()


def test_a_clone_is_private_and_holds_no_token(service, new_repo):
    clone = clone_of(service, new_repo(private=True))
    for folder in (clone, clone.parent, clone.parent.parent):
        assert folder.stat().st_mode & 0o077 == 0
    stored = b"".join(file.read_bytes() for file in clone.rglob("*") if file.is_file())
    assert b"Authorization" not in stored
    assert b"x-access-token" not in stored
    assert (clone / "objects/info/commit-graphs").is_dir()


def test_erasing_an_issue_leaves_the_clone(service, project):
    project.open_issue("stranger", "Hello").delete("maintainer")
    assert clone_of(service, project)


def test_the_sweep_clones_what_it_finds_and_strays_are_pruned(github, tmp_path):
    with github.quietly():
        repo = github.create_repo("acme/widget", files={"a.c": ""})
    stray = tmp_path / "clones" / "987654"
    (stray / "repo.git").mkdir(parents=True)
    with Service(github, tmp_path) as service:
        assert History(clone_of(service, repo)).head.commit == repo.head.sha
    assert not stray.exists()
