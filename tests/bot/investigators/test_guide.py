import pytest

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.memory.remembering import remember_file
from bot.settings import Settings
from bot.store import repos
from bot.store.schema import open_store
from tests.engine import needs_git
from tests.trees import REPO, answer_to, fixes, report, repository, said

pytestmark = needs_git
README = """\
# Building
| Library | Ubuntu | Fedora |
|---|---|---|
| zlib | `zlib1g-dev` | `zlib-ng-devel` |

## On Linux
    sudo apt install cmake libsodium-dev
    git clone widget.git
    ./fetch-deps.sh
    make
    sudo make install

# Questions
If the build can't find `cogs_api.h`, set `COGS_HOME`.
"""
NO_HEADER = "src/a.c:1:10: fatal error: {}: No such file or directory"
NO_SODIUM = NO_HEADER.format("sodium.h")


@pytest.fixture
def project(tmp_path):
    return repository(tmp_path, {"README.md": README})


def test_the_clone_and_the_store_give_the_same_answer(project, tmp_path):
    issue = report(NO_SODIUM, "On Ubuntu 22.04")
    cloned = compose(Sources(Settings(), repo=REPO, clone=project.folder), issue)
    with open_store(tmp_path / "store.db") as store:
        repos.save(store, REPO)
        remember_file(store, REPO.id, "README.md", "sha", README.encode())
        stored = compose(Sources(Settings(), repo=REPO, store=store), issue)
        broken = compose(Sources(Settings(), repo=REPO, store=store, clone=tmp_path), issue)
    assert "sudo apt install cmake libsodium-dev" in said(cloned, "guide")
    assert cloned.claims == stored.claims == broken.claims


def test_the_docs_are_those_of_the_reporters_version_and_day(project):
    project.git("tag", "v1.0.0")
    project.commit({"README.md": README.replace("cmake", "meson")}, on="2025-02-01")
    project.commit({"README.md": README.replace("cmake", "scons")}, on="2025-09-01")
    assert "install cmake" in said(answer_to(project, NO_SODIUM, "Version: 1.0.0"), "guide")
    assert "install meson" in said(answer_to(project, NO_SODIUM), "guide")


def test_a_table_names_the_package_for_the_reporters_system(project):
    answer = answer_to(project, NO_HEADER.format("zlib.h"), "On Fedora 40")
    assert "sudo dnf install zlib-ng-devel" in said(answer, "guide")


@pytest.mark.parametrize(("words", "is_offered"), [("", False), ("On macOS 14", True)])
def test_a_command_for_a_mac_is_only_for_those_who_show_one(tmp_path, words, is_offered):
    project = repository(tmp_path, {"README.md": "# Building on macOS\n    brew install libsodium"})
    assert ("guide.install" in fixes(answer_to(project, NO_SODIUM, words))) == is_offered


@pytest.mark.parametrize(("system", "is_tried"), [("Ubuntu 22.04", True), ("Fedora 40", False)])
def test_a_build_can_try_only_debians_packages(project, system, is_tried):
    claims = answer_to(project, NO_HEADER.format("zlib.h"), f"On {system}").claims
    action = next(claim.action for claim in claims if claim.id == "guide.install")
    assert bool(action and "zlib1g-dev" in action.packages) == is_tried


def test_what_is_installed_already_is_not_offered(project):
    answer = answer_to(project, NO_SODIUM, "On Ubuntu. I have installed libsodium-dev.")
    assert "guide.install" not in fixes(answer)


def test_a_paragraph_on_the_failure_is_news(project):
    answer = answer_to(project, NO_HEADER.format("cogs_api.h"))
    assert (fixes(answer)[0], answer.speaks) == ("guide.covered", True)
    assert said(answer, "guide").count("#questions") == 1


@pytest.mark.parametrize(
    ("typed", "is_said"),
    [
        ("$ git clone widget.git\n$ make", True),
        ("$ make", False),
        ("$ git clone widget.git\n$ sh fetch-deps.sh\n$ make", False),
    ],
)
def test_a_step_is_left_out_only_between_two_that_are_listed(project, typed, is_said):
    answer = answer_to(project, f"{typed}\n{NO_HEADER.format('belt.h')}", "On Ubuntu")
    assert ("Run `./fetch-deps.sh` after `git clone`" in said(answer, "guide")) is is_said


def test_the_last_step_is_named_when_the_program_cannot_start(project):
    log = (
        "$ make\n$ ./widget\n./widget: error while loading shared libraries: libwidget.so.1: "
        "cannot open shared object file: No such file or directory"
    )
    assert "Run `make install` after `make`" in said(answer_to(project, log), "guide")
