"""What happens after the first comment."""

import pytest

from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER, NO_LOG, Report

MISSING = "build: missing-dependency"
RULES = """
rules:
  - id: widget.frob
    kind: build-config
    title: The frob is stuck
    match: 'widgetc: the frob is stuck'
    fixes:
      - Pass `--frob=on`.
      - Run `make clean-frobs all`.
      - Set `FROB_PATH=/opt`.
      - Run `./oil --all`.
"""
STUCK = Report("The build fails", "```\n$ make\nwidgetc: the frob is stuck\n```")


@pytest.fixture
def talk(inline):
    def talk(issue, text, who=None):
        comment = issue.comment(who or issue.author.login, text)
        inline.settle()
        return comment

    return talk


@pytest.fixture
def opened(inline, widget):
    def opened(report=MISSING_HEADER, who="reporter", files=None):
        if files:
            widget.push("maintainer", files)
        inline.settle()
        issue = widget.open_issue(who, *report)
        inline.settle()
        return issue

    return opened


@pytest.fixture
def stuck(opened):
    return opened(STUCK, files={".github/buildmedic.yml": RULES})


def answer(issue):
    return issue.bot_comments[0].body


def replies(issue):
    return [comment.body for comment in issue.bot_comments[1:]]


def on_offer(issue):
    return "\n".join(line for line in answer(issue).split("\n") if "~~" not in line)


def test_the_log_that_a_maintainer_asked_for_is_diagnosed_and_the_reporter_told(opened, talk):
    issue = opened(NO_LOG)
    talk(issue, "Can you post the log?", "maintainer")
    talk(issue, MISSING_HEADER.body)
    assert "zlib1g-dev" in answer(issue) and issue.labels == [MISSING]
    (reply,) = replies(issue)
    assert f"#issuecomment-{issue.bot_comments[0].id})" in reply


@pytest.mark.parametrize("before", ["Use the release archive.", "/medic quiet", None])
def test_whoever_has_answered_the_request_loses_its_label(opened, talk, before):
    issue = opened(NO_LOG)
    talk(issue, "I'll get the log tomorrow.")
    assert issue.labels == ["build: needs info"]
    if before:
        talk(issue, before, "maintainer")
    talk(issue, MISSING_HEADER.body if before else "![screenshot](https://images.example/1.png)")
    assert (issue.labels, replies(issue)) == ([], [])
    assert "zlib" not in answer(issue)
    assert ("Please add" in answer(issue)) == (before == "/medic quiet")


def test_a_log_that_leaves_it_unsure_is_left_to_a_person(opened, talk):
    issue = opened(NO_LOG, files={".github/buildmedic.yml": "threshold: 0.5"})
    issue.repo.push("maintainer", {".github/buildmedic.yml": "threshold: 1"})
    log = talk(issue, MISSING_HEADER.body)
    assert f"[the log](#issuecomment-{log.id}), and isn't sure" in answer(issue)
    assert (issue.labels, replies(issue)) == ([], [])


def test_it_replies_at_most_twice_unasked(opened, talk):
    issue = opened(NO_LOG)
    for log in (MISSING_HEADER.body, LINK_ERROR.body, MISSING_HEADER.body.replace("zlib", "gmp")):
        talk(issue, log)
    assert "libgmp-dev" in answer(issue) and len(replies(issue)) == 2


def test_steps_that_failed_are_struck_until_a_person_is_needed(stuck, talk):
    talk(stuck, "That didn't work.")
    assert "~~Pass `--frob=on`.~~" in answer(stuck) and "./oil" in on_offer(stuck)
    talk(stuck, "I set `FROB_PATH=/opt`, and it still fails.")
    assert "clean-frobs" in on_offer(stuck) and "FROB_PATH" not in on_offer(stuck)
    assert (stuck.labels, replies(stuck)) == (["build: build-config"], [])
    talk(stuck, "Neither of them worked.")
    assert answer(stuck).count("~~") == 8 and "build: needs a person" in stuck.labels
    talk(stuck, "Rebuild the frob by hand.", "maintainer")
    assert stuck.labels == ["build: build-config"]


def test_a_step_that_the_reporter_has_not_seen_is_news(stuck, talk):
    talk(stuck, "None of these helped.")
    assert "**Try:** Run `./oil --all`." in answer(stuck)
    assert ["another step" in reply for reply in replies(stuck)] == [True]


def test_a_step_is_struck_inside_a_longer_install_line(opened, talk):
    guide = "# Widget\n## Building\n```\nsudo apt install cmake zlib1g-dev ninja-build\n```\n"
    issue = opened(files={"README.md": guide})
    assert "cmake zlib1g-dev" in answer(issue)
    talk(issue, "Installing zlib1g-dev didn't help.")
    assert "~~" in answer(issue) and "apt install" not in on_offer(issue)


@pytest.mark.parametrize("before", ["Try a newer compiler.", None])
def test_the_failure_of_somebody_elses_idea_strikes_nothing(stuck, talk, before):
    if before:
        talk(stuck, before, "sam")
    talk(stuck, "That didn't work." if before else "I reinstalled gcc, but it still fails.")
    assert "~~" not in answer(stuck)


def test_a_lesson_that_is_younger_than_the_failure_is_not_struck(stuck, talk):
    talk(stuck, "That didn't work.")
    talk(stuck, "/medic solved Kick it.", "maintainer")
    assert "Kick it." in on_offer(stuck) and "--frob=on" not in on_offer(stuck)


def test_a_fix_that_worked_stays_on_show_and_nothing_is_closed(stuck, talk):
    thanks = talk(stuck, "Thanks, I ran `make clean-frobs all` and that fixed it!")
    assert "**Solved.**" in answer(stuck) and f"#issuecomment-{thanks.id}" in answer(stuck)
    assert "Run `make clean-frobs all`." in answer(stuck) and "--frob=on" not in answer(stuck)
    assert "build: solved" in stuck.labels and (stuck.state, replies(stuck)) == ("open", [])
    talk(stuck, "Spoke too soon, it still fails.")
    assert "Solved" not in answer(stuck) and "build: solved" not in stuck.labels


def test_a_maintainers_fix_is_credited_to_them_though_the_issue_is_closed(inline, stuck, talk):
    advice = talk(stuck, "Use the release archive.", "maintainer")
    talk(stuck, "I have told the team.", "maintainer")
    stuck.close("reporter")
    talk(stuck, "Thanks, that fixed it")
    assert f"**Solved** after [this answer](#issuecomment-{advice.id})" in answer(stuck)
    assert "--frob=on" not in answer(stuck) and "build: solved" in stuck.labels


def test_a_parting_word_counts_once_the_issue_is_closed(inline, stuck, talk):
    talk(stuck, "It seems fine now, thank you.")
    assert "build: solved" not in stuck.labels
    stuck.close("reporter")
    inline.settle()
    assert "build: solved" in stuck.labels


def test_a_store_that_was_lost_reads_the_thread_as_before(github, stuck, talk, tmp_path):
    talk(stuck, "That didn't work.")
    talk(stuck, "Running `./oil --all` fixed it, thanks.")
    talk(stuck, "Same here.", "sam")
    before = answer(stuck), sorted(stuck.labels)
    started = InlineService(github, home=tmp_path / "new")
    started.miss()
    started.do("sweep")
    assert (answer(stuck), sorted(stuck.labels), replies(stuck)) == (*before, [])


@pytest.mark.parametrize(
    "correction", ["I'm on Fedora, actually", "Sorry, it's Fedora 40, not Ubuntu."]
)
def test_a_correction_wins(opened, talk, correction):
    issue = opened()
    talk(issue, "I also have a laptop with Arch Linux.")
    assert "apt install zlib1g-dev" in answer(issue)
    talk(issue, correction)
    assert "dnf install" in answer(issue) and "ubuntu" not in answer(issue).lower()


def test_others_are_counted_once_and_only_with_the_same_error(opened, talk):
    issue = opened()
    talk(issue, "Same here.", "sam")
    talk(issue, "Same here, still.", "sam")
    talk(issue, MISSING_HEADER.body, "kim")
    talk(issue, f"Same here:\n{LINK_ERROR.body}", "lee")
    assert "2 other people here have this error too." in answer(issue)
    assert replies(issue) == []


def test_a_bystander_who_asks_gets_one_reply_until_their_log_goes(inline, opened, talk):
    issue = opened()
    talk(issue, f"{MISSING_HEADER.body}\n/medic triage", "kim")
    talk(issue, "/medic triage", "sam")
    assert replies(issue) == []
    log = talk(issue, LINK_ERROR.body, "lee")
    commands = [talk(issue, "/medic triage", "lee") for _ in range(2)]
    (reply,) = replies(issue)
    assert "start_worker" not in answer(issue) and "worker.c" in reply and "-pthread" in reply
    assert [it.reactions for it in commands] == [[], []] and issue.labels == [MISSING]
    log.delete("lee")
    inline.settle()
    assert "worker.c" not in replies(issue)[0]


@pytest.mark.parametrize(("announces", "is_frozen"), [(True, True), (False, False)])
def test_a_fix_is_followed_into_its_release(inline, widget, opened, talk, announces, is_frozen):
    pull = widget.open_pull("writer", "Fix the build", files={"src/inflate.c": "int x;"})
    issue = opened(files={".github/buildmedic.yml": f"announce_fixes: {announces}"})
    assert "still open" in answer(issue)
    if is_frozen:
        talk(issue, "We are on it.", "maintainer")
    pull.merge("maintainer")
    inline.settle()
    assert "recently merged" in answer(issue) and replies(issue) == []
    for tag in ("v1.1.0", "v1.2.0"):
        widget.release("maintainer", tag)
        inline.settle()
    assert "released in `v1.1.0`" in answer(issue)
    assert ["released in `v1.1.0`" in reply for reply in replies(issue)] == [True] * announces


def test_the_track_record_reorders_steps(stuck, opened, talk):
    for who in ("ann", "ann", "bo"):
        talk(opened(STUCK, who), "Setting `FROB_PATH=/opt` fixed it, thanks!")
    assert "1. Set `FROB_PATH=/opt`. *Worked for 2 of 2 here.*" in answer(opened(STUCK))


def test_a_step_that_keeps_failing_is_retired(opened, talk):
    for who in ("ann", "bo", "cy"):
        issue = opened(who=who)
        assert "apt install zlib1g-dev" in answer(issue)
        talk(issue, "That didn't work.")
    assert "apt install zlib1g-dev" not in answer(opened())
