from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.memory import index
from bot.memory.fingerprint import fingerprint
from bot.memory.remembering import remember
from bot.records.tracker import Issue
from bot.store import issues
from bot.store.schema import erase
from classifiers.diagnosis import Diagnosis


def found(store, issue, repo_id=1):
    return [ranked.number for ranked in index.look_up(store, repo_id, issue)]


def test_the_same_problem_in_other_word_forms_comes_first(store, opened):
    original = opened("Proxy settings are ignored when downloading", "HTTPS_PROXY has no effect.")
    opened("Dark theme for the settings page", "It would be easier on the eyes.")
    opened("Crash when the cache is full", "It panics while downloading.")
    report = opened("Download ignores my proxy", "I set HTTPS_PROXY, to no avail.")
    assert found(store, report)[0] == original.number


def test_a_template_that_everyone_fills_in_counts_for_little(store, opened):
    template = "### Checklist\nI have searched the existing issues and read the guide for users.\n"
    original = opened("Sockets leak", "The daemon leaks sockets on reload.")
    for word in ("colour", "fonts", "paging", "tabs", "icons", "menus", "sound", "mouse"):
        opened(f"Better {word}", template)
    report = opened("Reloading", template + "Each reload of the daemon leaves sockets open.")
    assert found(store, report)[0] == original.number


def test_only_earlier_issues_are_found_and_the_number_settles_a_tie(store, opened):
    first, second, third = (
        opened("Socket leak", created_at="2024-05-01T00:00:00Z") for _ in range(3)
    )
    opened("Socket leak", created_at="2024-05-02T00:00:00Z")
    assert found(store, first) == []
    assert found(store, second) == [first.number]
    assert set(found(store, third)) == {first.number, second.number}


def test_among_equals_the_newer_wins_unless_the_report_names_the_other(store, opened):
    old = opened("Socket leak", created_at="2023-12-01T00:00:00Z")
    new = opened("Socket leak")
    report = opened("Socket leak again")
    assert found(store, report) == [new.number, old.number]
    assert found(store, replace(report, body=f"Like #{old.number}"))[0] == old.number


def test_another_repository_is_never_searched(store, opened):
    theirs = opened("Socket leak", repo_id=2)
    assert found(store, opened("Socket leak", f"See #{theirs.number}")) == []


def test_text_without_spaces_is_searched_by_pairs_of_characters(store, opened):
    original = opened("安卓平台编译失败找不到头文件")
    opened("希望增加深色主题")
    assert found(store, opened("编译失败了")) == [original.number]


def test_an_error_in_the_middle_of_a_long_log_is_found(store, opened):
    original = opened("Trouble", "fatal: flux capacitor unplugged")
    noise = "compiling another unit\n" * 2000
    report = opened("Help", f"{noise}fatal: flux capacitor unplugged\n{noise}")
    assert found(store, report) == [original.number]


def test_an_edit_replaces_the_old_text_and_a_late_copy_does_not(store, opened):
    issue = opened("Socket leak", updated_at="2024-02-01T00:00:00Z")
    edited = replace(issue, title="Wrong colours", updated_at="2024-02-02T00:00:00Z")
    remember(store, 1, edited, Diagnosis(False))
    remember(store, 1, issue, Diagnosis(False))
    assert issues.get(store, 1, issue.number).title == "Wrong colours"
    assert found(store, opened("Socket leak")) == []
    assert found(store, opened("Colours")) == [issue.number]


def test_an_erased_issue_leaves_the_index(store, opened):
    erase(store, 1, opened("Socket leak").number)
    store.execute("create virtual table temp.tokens using fts5vocab(main, fingerprints_fts, row)")
    assert list(store.rows("select * from tokens")) == []
    assert found(store, opened("Socket leak")) == []


def test_a_secret_leaves_no_hash_behind():
    one, other = (fingerprint("Login", f"error: password={word}") for word in ("hunter2", "tiger7"))
    assert one.terms.tolist() == other.terms.tolist()


@pytest.mark.parametrize("text", ["", "   ", '" OR * NEAR(', "12345", "\ud800", "#" + "9" * 40])
def test_a_report_with_no_words_in_common_finds_nothing(store, opened, text):
    opened("Socket leak")
    title = text
    body = text.encode("utf-8", "replace").decode()
    assert found(store, Issue(9, title, body, created_at="2025-01-01T00:00:00Z")) == []


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.text())
def test_any_text_has_a_fingerprint_that_survives_storing(title, body):
    made = fingerprint(title, body)
    stored = made.from_bytes(made.terms.tobytes(), made.counts.tobytes())
    assert stored.terms.tolist() == sorted(set(made.terms.tolist()))
    assert stored.counts.tolist() == made.counts.tolist()
