import random
import shutil

import pytest

from bot.errors import Obstacle
from bot.git import clones
from bot.git.history import History
from bot.settings import Settings
from tests.engine import needs_git
from tests.repository import DatedRepository

pytestmark = needs_git
BULK = random.Random(0).randbytes(2**19).hex()  # half a megabyte, however it is packed


@pytest.fixture
def project(tmp_path):
    project = DatedRepository(tmp_path / "widget")
    project.commit({"a.c": ""})
    return project


@pytest.fixture
def update(project, tmp_path):
    """Returns the clone's history. `update.fetches` counts the tokens that were asked for."""

    def token():
        update.fetches += 1
        return "token"

    def update(repo_id=1, is_still_there=True, **limits):
        settings = Settings(home=tmp_path, **limits)
        remote = clones.Remote(project.folder.as_uri(), "main", token, lambda: is_still_there)
        clones.update(settings, repo_id, remote)
        folder = clones.folder_of(settings, repo_id)
        return folder and History(folder)

    update.fetches = 0
    return update


def left_in(tmp_path):
    return [path.name for path in (tmp_path / "clones/1").iterdir()]


def test_what_was_deleted_goes(project, update):
    project.git("tag", "v1.0")
    assert update().at_version("1.0")
    project.git("tag", "--delete", "v1.0")
    assert update().at_version("1.0") is None


def test_too_large_a_repository_is_left_alone_until_the_limit_changes(project, update, tmp_path):
    assert update(clone_mb=0.3)
    project.commit({"bulk": BULK})
    with pytest.raises(Obstacle, match="needs more than"):
        update(clone_mb=0.3)
    assert left_in(tmp_path) == ["note.json"]
    fetches = update.fetches
    assert update(clone_mb=0.3) is None
    assert update.fetches == fetches
    assert "bulk" in update(clone_mb=2).head.paths


def test_a_huge_pull_request_costs_only_the_pull_requests(project, update):
    project.git("switch", "--quiet", "--detach")
    pull = project.commit({"bulk": BULK})
    project.git("update-ref", "refs/pull/7/head", pull)
    history = update(clone_mb=0.3)
    assert history.head.paths == ("a.c",)
    assert history.at_version(pull) is None


def test_the_quota_is_for_all_clones(project, update):
    project.commit({"bulk": BULK})
    assert update(1, clones_total_mb=0.9)
    with pytest.raises(Obstacle, match="needs more than"):
        update(2, clones_total_mb=0.9)
    assert update(1, clones_total_mb=0.9)


def test_too_slow_a_fetch_leaves_no_half_of_a_clone(update, tmp_path):
    with pytest.raises(Obstacle, match="time limit"):
        update(clone_minutes=1e-9)
    assert left_in(tmp_path) == ["note.json"]


def test_an_outage_keeps_a_clone_and_puts_off_a_new_one(project, update, tmp_path):
    history = update(1)
    shutil.rmtree(project.folder)
    for repo_id in (1, 2):
        with pytest.raises(Obstacle, match="git failed"):
            update(repo_id)
    assert history.head.paths == ("a.c",)
    assert (update(2), update.fetches) == (None, 3)


def test_a_fetch_that_was_cut_short_is_cleared_away(project, update, tmp_path):
    update()
    (tmp_path / "clones/1/repo.git/refs/heads/main.lock").touch()
    (tmp_path / "clones/1/tmpdraft").mkdir()
    tip = project.commit({})
    assert update().head.commit == tip
    assert left_in(tmp_path) == ["repo.git"]


def test_a_damaged_clone_is_removed(update, tmp_path):
    update()
    (tmp_path / "clones/1/repo.git/HEAD").write_text("damaged")
    with pytest.raises(Obstacle):
        update()
    assert left_in(tmp_path) == ["note.json"]


def test_what_came_under_a_name_that_has_passed_on_is_dropped(update, tmp_path):
    update()
    with pytest.raises(Obstacle, match="name passed to another"):
        update(is_still_there=False)
    assert left_in(tmp_path) == ["note.json"]


def test_clones_can_be_turned_off(update, tmp_path):
    update()
    assert update(clone_mb=0) is None
    assert not (tmp_path / "clones/1").exists()
