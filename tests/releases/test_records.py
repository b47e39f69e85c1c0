"""Records as release 0.1.0 serialised them, with every optional part filled in."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from bot.records.repro import Order, Plan
from bot.render.comment import render_comment
from bot.store import threads
from bot.store.schema import open_store
from classifiers.rules.schema import Rule
from tests.releases import FOLDER

RECORDS = json.loads((FOLDER / "records-0.1.0.json").read_text())


@pytest.fixture
def migrated(tmp_path):
    path = zipfile.ZipFile(FOLDER / "0.1.0.zip").extract("buildmedic.db", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        rows = [(number, json.dumps(state)) for number, state in enumerate(RECORDS["threads"])]
        db.executemany("insert into threads values (1, ?, ?)", rows)
    with open_store(tmp_path / "buildmedic.db") as store:
        return [threads.get(store, 1, number) for number, _ in rows]


def test_all_that_a_comment_showed_is_still_in_its_answer(migrated):
    comment = render_comment(migrated[0].answer)
    for part in (
        "**The compiler can't find a header**",
        "zlib.h: No such file",
        "/blob/abc/src/inflate.c#L3) on `v1.2.0`",
        "**Known fix:** Use the \\*bundled\\* copy, @\u200ball. (mae, in #3)",
        "#7, released in `v1.3.0`",
        "sudo apt install cmake zlib1g-dev",
        "../blob/HEAD/docs/faq.md#zlib",
        "`cmake` 3.10, but",
        "`Dockerfile`",
        "May be fixed by #8",
        "#4 ([what fixed it](../issues/4#issuecomment-42)), #5 (fixed by #6)",
        "`ubuntu` 22.04 is outside",
        "`gcc --version`",
        "pthread_create",
    ):
        assert part in comment
    assert (migrated[0].comment_id, migrated[0].labels) == (9, {"build: platform": "ours"})


def test_every_stance_is_migrated(migrated):
    _, corrected, request, dismissed, silent = (thread.answer for thread in migrated)
    assert corrected.is_corrected and "zlib1g-dev" not in render_comment(corrected)
    assert "Please add" in render_comment(request)
    assert "not a build or install failure" in render_comment(dismissed)
    assert silent is None


def test_a_proposed_plan_keeps_the_digest_that_approves_it():
    assert Plan.model_validate(RECORDS["plan"]).digest == RECORDS["digest"]


def test_an_order_holds_no_key_that_its_rules_do_not_use():
    rule = {"id": "a", "match": ["b"], "fixes": [{"text": "c"}]}
    order = Order(
        run="r",
        number=1,
        plan=RECORDS["plan"],
        rules=(Rule(**rule),),
        clone_url="",
        token="",
        issued=0,
    )
    assert order.model_dump(mode="json")["rules"] == [rule]
