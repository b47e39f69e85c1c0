"""The digest offers drafted rules, and people can take their words back out of them."""

import pytest
from markdown_it import MarkdownIt

from bot.config.loading import parse_config
from classifiers.rules import selftest
from tests.backlog import bots_issues, install, old, rows, uninstalled
from tests.inline import InlineService
from tests.reports import MISSING_HEADER, Report

ADVICE = "Configure with `-DWITH_KILN=OFF`, as Gilfoyle says."
HEADING = "## Rules to paste"


def failing(name="swordfish"):
    error = f"src/glaze.cpp:3:9: error: no member named '{name}_twice' in 'kiln::Oven'"
    line = next(it for it in MISSING_HEADER.body.split("\n") if "zlib.h: No such" in it)
    return Report("Build fails", MISSING_HEADER.body.replace(line, error))


@pytest.fixture
def answered(github, inline):
    """Imports a repository in which an error got one answer three times."""

    def answered(days=3):
        repo = uninstalled(github)
        issues = [old(repo, failing(), ("mae", ADVICE), days=days + n) for n in (2, 1, 0)]
        install(inline, repo)
        return repo, issues

    return answered


def digest(operator, *options):
    return rows(operator("digest", "acme/widget", "--json", *options))[0]["body"]


def offered(body):
    blocks = MarkdownIt().parse(body.partition(HEADING)[2].partition("\n## ")[0])
    return [block.content for block in blocks if block.type == "fence"]


def test_a_rule_does_nothing_until_it_is_pasted_and_is_then_offered_no_more(
    answered, inline, operator
):
    repo, issues = answered()
    body = digest(operator)
    (config,) = offered(body)
    (rule,) = parse_config(config.encode()).rules
    assert list(selftest.conflicts([rule])) == []
    assert "rightly, with this answer: #1 #2 #3" in config and "Gilfoyle" not in body

    links = [f"#issuecomment-{issue.comments[0].id})" for issue in issues]
    repo.push("mae", {".github/buildmedic.yml": config})
    inline.settle()
    later = repo.open_issue("kim", *failing())
    inline.settle()
    first_step = later.bot_comments[0].body.partition("See a maintainer's answer")[2].split("\n")[0]
    assert any(link in first_step for link in links)
    assert HEADING not in digest(operator)


def test_an_error_that_nobody_reports_any_more_isnt_offered(answered, operator):
    answered(days=100)
    assert HEADING not in digest(operator)
    assert rows(operator("rules", "draft", "acme/widget", "--json"))


@pytest.mark.parametrize("is_store_lost", [False, True])
@pytest.mark.parametrize("how", ["edited", "deleted"])
def test_words_that_are_taken_back_go_from_a_posted_rule(
    answered, github, inline, operator, tmp_path, how, is_store_lost
):
    repo, issues = answered()
    digest(operator, "--post")
    post = bots_issues(repo)[-1]

    def settle(name):
        service = InlineService(github, home=tmp_path / name) if is_store_lost else inline
        service.miss() if is_store_lost else service.settle()
        service.do("sweep")

    (config,) = offered(post.body)
    for issue in issues:
        issue.edit("rae", body=f"{issue.body}\nThanks.")
    settle("first")
    assert offered(post.body) == [config] and "swordfish" in config

    for issue in issues:
        issue.edit("rae", body=failing("x").body) if how == "edited" else issue.delete("mae")
    settle("second")
    (config,) = offered(post.body)
    assert "swordfish" not in config and config.count("- [removed]  # from #") == 2
