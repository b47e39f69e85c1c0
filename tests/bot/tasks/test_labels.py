import threading

from bot.store import commands
from tests.reports import LINK_ERROR, MISSING_HEADER, NO_LOG

LABEL = "build: missing-dependency"


def corrections(service, project, issue):
    with service.store() as store:
        given = commands.on_issue(store, project.id, issue.number)
    return [(command.name, command.value, command.author) for command in given]


def test_a_missing_label_is_created_with_a_description(service, project):
    project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    (created,) = (
        r for r in service.github.requests if r.path.endswith(f"{project.full_name}/labels")
    )
    assert created.body["name"] == LABEL
    assert created.body["description"]


def test_a_removed_label_is_never_put_back(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.unlabel("triager", LABEL)
    service.settle()
    issue.edit("reporter", body=MISSING_HEADER.body + "\nI use gcc 11.4.")
    issue.comment("maintainer", "/medic triage")
    later = project.open_issue("stranger", *MISSING_HEADER)
    service.settle()
    assert issue.labels == later.labels == []
    assert corrections(service, project, issue)[0] == ("kind", "wrong", "triager")


def test_a_changed_label_corrects_this_issue_and_later_ones(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.unlabel("triager", LABEL)
    issue.label("triager", "build: platform")
    service.settle()
    later = project.open_issue("stranger", *MISSING_HEADER)
    issue.edit("reporter", body=LINK_ERROR.body)
    service.settle()
    assert issue.labels == later.labels == ["build: platform"]
    assert corrections(service, project, issue)[-1] == ("kind", "platform", "triager")


def test_needs_info_stays_off_once_removed(service, project):
    issue = project.open_issue("reporter", *NO_LOG)
    service.settle()
    issue.unlabel("triager", "build: needs info")
    issue.edit("reporter", body=NO_LOG.body + " I use gcc 11.4.")
    service.settle()
    assert issue.labels == []


def test_a_failed_write_is_not_taken_for_a_persons_change(service, project):
    service.github.faults.fail("POST", r"/issues/\d+/labels$", 502)
    service.github.faults.fail("DELETE", "/labels/", 502, after=True)
    issue = project.open_issue("reporter", *MISSING_HEADER, labels=["bug"])
    service.settle()
    issue.edit("reporter", **NO_LOG._asdict())
    service.settle()
    issue.edit("reporter", **MISSING_HEADER._asdict())
    service.settle()
    assert sorted(issue.labels) == ["bug", LABEL]
    assert corrections(service, project, issue) == []


def test_a_label_from_a_template_or_a_bot_is_no_correction(service, new_repo):
    project = new_repo("labels: {kinds: {compile-error: bug}}")
    issue = project.open_issue("reporter", *MISSING_HEADER, labels=["bug"])
    service.settle()
    issue.label("labeler[bot]", "build: platform")
    issue.comment("stranger", "Same here.")
    service.settle()
    assert corrections(service, project, issue) == []
    assert "zlib1g-dev" in issue.bot_comments[0].body


def test_a_correction_is_of_the_error_that_the_label_was_for(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.comment("maintainer", "Try again, please.")
    issue.comment("reporter", LINK_ERROR.body)
    service.settle()
    issue.unlabel("maintainer", LABEL)
    later = project.open_issue("stranger", *LINK_ERROR)
    service.settle()
    assert "build: link-error" in later.labels


def test_tidying_away_a_second_kind_leaves_the_command_in_force(service, project):
    issue = project.open_issue("reporter", *MISSING_HEADER)
    service.settle()
    issue.label("maintainer", "build: platform")
    issue.comment("maintainer", "/medic kind network")
    service.settle()
    issue.unlabel("maintainer", "build: platform")
    service.settle()
    assert issue.labels == ["build: network"]


def test_a_label_that_was_removed_before_its_write_was_answered_stays_off(github, inline, widget):
    held = github.faults.hold("POST", r"/issues/1/labels$", after=True)
    issue = widget.open_issue("reporter", *MISSING_HEADER)
    labelling = threading.Thread(target=inline.settle)
    labelling.start()
    held.wait()
    issue.unlabel("maintainer", *issue.labels)
    held.release(disconnect=True)
    labelling.join()
    later = widget.open_issue("reporter", *MISSING_HEADER)
    inline.settle()
    assert issue.labels == later.labels == []
