import sqlite3
from contextlib import closing

from bot.jobs.queue import JobQueue
from bot.settings import Settings
from bot.store.inbox import Inbox
from bot.store.locks import home_lock
from bot.store.schema import open_store


def modes_in_use(settings):
    with (
        open_store(settings.store_path) as store,
        closing(Inbox(settings.inbox_path)),
        closing(JobQueue(settings)) as queue,
    ):
        store.row("select * from issues")
        queue.find("ENQUEUED")
        return [path.stat().st_mode & 0o777 for path in settings.home.glob("*.db*")]


def test_new_databases_are_for_their_owner_only(tmp_path):
    settings = Settings(home=tmp_path / "data")
    assert modes_in_use(settings) == [0o600] * 9
    assert settings.home.stat().st_mode & 0o777 == 0o700


def test_databases_and_a_folder_that_exist_are_closed_to_others(tmp_path):
    settings = Settings(home=tmp_path)
    with closing(sqlite3.connect(settings.store_path)) as earlier:
        earlier.executescript("pragma journal_mode = wal; create table scribbles (text)")
        settings.inbox_path.touch()
        settings.jobs_path.touch()
        for path in (tmp_path, *tmp_path.iterdir()):
            path.chmod(0o755 if path.is_dir() else 0o644)
        assert modes_in_use(settings) == [0o600] * 9
    assert tmp_path.stat().st_mode & 0o777 == 0o700


def test_a_folder_that_is_meant_to_be_shared_stays_so(tmp_path):
    tmp_path.chmod(0o1777)
    with home_lock(tmp_path):
        assert tmp_path.stat().st_mode & 0o7777 == 0o1777
