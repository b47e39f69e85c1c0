"""Maintainers are heard wherever they speak, and no one account can crowd the others out."""

from tests.inline import InlineService
from tests.reports import LINK_ERROR, MISSING_HEADER

LABELS = ["build: missing-dependency"]


def answered(inline, repo, reporter="reporter"):
    issue = repo.open_issue(reporter, *MISSING_HEADER)
    inline.settle()
    return issue


def requests_to(github, ending):
    return [request for request in github.requests if request.path.endswith(ending)]


def test_a_command_runs_on_a_locked_issue(inline, widget):
    issue = answered(inline, widget)
    issue.lock("maintainer")
    issue.comment("maintainer", "/medic help\n/medic solved Run `./bootstrap`.")
    assert "./bootstrap" in answered(inline, widget, "stranger").bot_comments[0].body
    assert inline.given_up() == []


def test_a_private_member_is_found_in_a_long_thread_and_nobody_is_checked_twice(
    github, inline, widget
):
    issue = answered(inline, widget)
    for n in range(12):
        issue.comment(f"user{n}", "Same here.")
    inline.miss()
    issue.edit("reporter", title="It still fails")
    inline.settle()
    widget.grant("hidden", "maintain", private_member=True)
    issue.comment("hidden", "I'll look into it.")
    issue.edit("reporter", body=LINK_ERROR.body)
    inline.settle()
    assert issue.labels == LABELS
    assert len(requests_to(github, "/user0/permission")) == 1


def test_a_custom_role_counts_as_the_one_it_is_based_on(inline, widget):
    widget.grant("gardener", "triage", custom_name="Issue gardener")
    widget.grant("auditor", "read", custom_name="Auditor")
    issue = answered(inline, widget)
    commands = [issue.comment(who, "/medic quiet") for who in ("gardener", "auditor")]
    inline.settle()
    assert [len(command.reactions) for command in commands] == [1, 0]


def test_a_heap_of_commands_costs_few_writes(github, inline, widget):
    issue = answered(inline, widget)
    for who in ("maintainer", *["reporter"] * 4):
        issue.comment(who, "/medic triage\n" * 10)
    inline.settle()
    assert len(requests_to(github, "/reactions")) == 2


def test_one_account_leaves_half_of_the_budget_to_the_others(github):
    inline, repo = InlineService(github, writes_per_hour=12), github.create_repo()
    issue = answered(inline, repo)
    for report in (LINK_ERROR, MISSING_HEADER) * 3:
        issue.edit("reporter", body=report.body)
        inline.settle()
    assert answered(inline, repo, "somebody").labels == LABELS
    assert {job.args["actor"] for job in inline.postponed} == {"reporter"}
