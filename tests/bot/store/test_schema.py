import pytest

from bot.store.schema import StoreError, migrate, open_store


def test_a_store_from_a_newer_version_is_refused(tmp_path):
    with open_store(tmp_path / "store.db") as store:
        store.upsert("_sqlite_migrations", {"migration_set": "issues", "name": "add_mood"})
    with pytest.raises(StoreError, match=r"newer buildmedic.*issues\.add_mood"):
        migrate(tmp_path / "store.db")


def test_a_file_that_is_no_store_is_refused_untouched(tmp_path):
    (tmp_path / "store.db").write_text("notes " * 100)
    with pytest.raises(StoreError, match="not a database"):
        migrate(tmp_path / "store.db")
    assert (tmp_path / "store.db").read_text() == "notes " * 100


def test_a_transaction_that_fails_leaves_nothing(tmp_path):
    with open_store(tmp_path / "store.db") as store:
        with pytest.raises(ZeroDivisionError), store.transaction():
            with store.transaction():
                store.upsert("threads", {"repo_id": 1, "number": 1, "state": "{}"})
            raise ZeroDivisionError
        assert store.row("select * from threads") is None


def test_an_sqlite_that_is_too_old_is_named_at_once(tmp_path, monkeypatch, buildmedic):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35 or later"):
        migrate(tmp_path / "store.db")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    assert "needs SQLite 3.35" in buildmedic("doctor", "--json").out
