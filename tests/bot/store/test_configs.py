from bot.store import configs
from bot.store.database import Store
from bot.store.schema import open_store
from bot.tasks.repo_config import stored_config


def test_the_configs_of_the_first_release_stay_in_force(tmp_path):
    with Store(tmp_path / "old.db") as store:
        configs.migrations.apply(store.db, stop_before="add_bases")
        for row in [(1, b"mode: label", b"mode: label"), (2, b"rules: [", b"mode: label")]:
            store.execute("insert into configs values (?, ?, 'etag', ?)", row)
    with open_store(tmp_path / "old.db") as store:
        assert [stored_config(store, repo_id).mode for repo_id in (1, 2)] == ["label"] * 2
        # The broken one has an issue, which is to be closed once it is mended.
        assert [bool(configs.get(store, repo_id).told) for repo_id in (1, 2)] == [False, True]
