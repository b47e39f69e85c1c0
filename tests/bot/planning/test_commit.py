import pytest

from bot.planning import Request
from tests.planning import logged, plan_of

CALL = "int main(void) { return compress_all(); }\n"


def error_on(line):
    message = f"src/main.c:{line}:25: error: ‘compress_all’ was not declared in this scope"
    return logged(error=f"{message}\n{line:5} | {CALL}      |     ^~~~")


@pytest.fixture
def widget(project):
    """The call moves down by one line with each commit."""
    repository = project("Makefile", **{"src/main.c": CALL})
    repository.git("tag", "v1.2.0.0")
    repository.commits = [repository.first]
    for month in (2, 3, 4):
        files = {"src/main.c": "\n" * (month - 1) + CALL}
        repository.commits.append(repository.commit(files, on=f"2025-0{month}-01"))
    return repository


def test_with_nothing_named_it_is_the_default_branch_of_that_day(widget):
    plan = plan_of(error_on(3), widget, on="2025-03-15")
    assert (plan.commit, plan.reported.label) == (widget.commits[2], "main of 2025-03-15")
    assert plan.reported.candidates == (plan.commit,)


def test_a_fresh_report_builds_the_default_branch_as_it_is(widget):
    plan = plan_of(error_on(4), widget, on="2025-05-01")
    assert (plan.commit, plan.reported) == (widget.commits[3], None)


@pytest.mark.parametrize(
    "words",
    [
        "Version: 1.2.0.0",
        "I can't build v1.2 at all.",
        "```\nme@box:~/widget-1.2.0.0$ make\n```",
        "I am building the latest head {first}.",
        "```\n$ git rev-parse HEAD\n{first}\n```",
        "```\nHEAD is now at {first} Change\n```",
    ],
)
def test_what_the_report_names_is_built(widget, words):
    body = f"{words.format(first=widget.first[:9])}\n\n{logged()}"
    assert plan_of(body, widget, on="2025-05-01").commit == widget.first


@pytest.mark.parametrize(
    "words", ["It works with v1.2.0.0.", "This was introduced by {first}.", "With Boost 1.2.0.0:"]
)
def test_another_version_than_the_failing_one_is_not_built(widget, words):
    body = f"{words.format(first=widget.first[:9])}\n\n{logged()}"
    assert plan_of(body, widget, on="2025-05-01").commit == widget.commits[3]


def test_a_branch_is_taken_as_it_was_that_day(widget):
    widget.git("switch", "--quiet", "--create", "release-1", widget.first)
    then = widget.commit({"NEWS": "1"}, on="2025-02-10")
    widget.commit({"NEWS": "2"}, on="2025-06-01")
    widget.git("switch", "--quiet", "main")
    for line in ("$ git checkout release-1", "make: Entering directory '/w/release-1/out'"):
        assert plan_of(logged(line), widget, on="2025-05-01").commit == then


def test_a_version_without_a_tag_is_built_from_the_branch_of_its_series(widget):
    widget.git("switch", "--quiet", "--create", "release-v1.3", widget.first)
    branch = widget.commit({"NEWS": "1"}, on="2025-02-10")
    widget.git("switch", "--quiet", "main")
    for version, commit in (("1.3.0", branch), ("1.30.0", widget.commits[3])):
        body = f"Version: {version}\n\n{logged()}"
        assert plan_of(body, widget, on="2025-05-01").commit == commit


@pytest.mark.parametrize(("line", "fitting"), [(1, 0), (2, 1)], ids=["a release", "an old clone"])
def test_the_logs_line_numbers_tell_an_older_commit(widget, line, fitting):
    assert plan_of(error_on(line), widget, on="2025-05-01").commit == widget.commits[fitting]


@pytest.mark.parametrize("source", ["    1 | } bench;\n      |   ^", " } bench;"])
def test_a_line_that_has_grown_since_is_not_the_logs(project, source):
    repository = project("Makefile", **{"main.c": "} bench;\n"})
    repository.commit({"main.c": "} bench_data;\n"}, on="2025-02-01")
    body = logged(error=f"main.c:1:3: error: ‘bench’ redeclared\n{source}")
    assert plan_of(body, repository, on="2025-05-01").commit == repository.first


@pytest.mark.parametrize(
    ("title", "ref"),
    [
        ("Switching from widget 0.1.7 to 0.1.9 fails", "v0.1.9"),
        ("Can't build 16.0.3", "v0.16.0.3"),
        ("The development branch fails", "development of 2025-05-01"),
        ("No development tools are found", None),
    ],
)
def test_a_title_names_a_ref_as_people_do(project, title, ref):
    repository = project("Makefile")
    repository.git("branch", "development")
    for tag in ("v0.1.7", "v0.1.9", "v0.16.0.3"):
        repository.git("tag", tag)
        repository.commit({"NEWS": tag})
    reported = plan_of(logged(), repository, title=title, on="2025-05-01").reported
    assert (reported and reported.label) == ref


def test_the_log_is_believed_before_the_reporter(widget):
    plan = plan_of(f"Version: 1.2.0.0\n\n{error_on(4)}", widget, on="2025-05-01")
    assert plan.commit == widget.commits[3]
    assert "The log's line numbers fit this commit, and not `v1.2.0.0`." in plan.differences


def test_a_line_that_fits_no_commit_is_listed(widget):
    plan = plan_of(error_on(40), widget, on="2025-05-01")
    assert plan.commit == widget.commits[3]
    assert "Line 40 of `src/main.c` isn't the log's." in plan.differences


def test_the_top_makefiles_line_tells_too(project):
    repository = project(Makefile="release:\n\tcc main.c\n")
    repository.git("tag", "v1.0")
    repository.commit({"Makefile": "\n" * 9 + "release:\n\tcc main.c\n"}, on="2025-02-01")
    body = logged() + "```\nmake: *** [Makefile:2: release] Error 1\n```"
    assert plan_of(body, repository, on="2025-05-01").commit == repository.first


def test_a_ref_that_is_asked_for_has_none_of_the_reported_commits_differences(widget):
    plan = plan_of(f"Version: 7.7.7\n\n{logged()}", widget, Request(ref="#7"), on="2025-03-15")
    assert plan.commit is None
    assert not [text for text in plan.differences if "7.7.7" in text]


def test_a_pull_request_is_built_only_with_approval(widget):
    widget.git("switch", "--quiet", "--detach")
    theirs = widget.commit({"README.md": "## Build\n`make EVIL=1`\n"}, on="2025-04-02")
    widget.git("update-ref", "refs/pull/7/head", theirs)
    widget.git("switch", "--quiet", "main")
    body = f"I am building PR #7.\n\n{logged()}"
    plan = plan_of(body, widget, on="2025-05-01")
    assert (plan.commit, plan.by_reporter) == (theirs, True)

    repro = {"recipes": {"default": {"image": "kit", "command": "make"}}}
    unasked = plan_of(body, widget, Request(own_only=True), on="2025-05-01", repro=repro)
    by_hash = plan_of(f"At commit {theirs}:\n\n{logged()}", widget, on="2025-05-01")
    assert unasked.commit == by_hash.commit == widget.commits[3]
