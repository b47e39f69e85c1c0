"""A repository with a past, and the command line on the store of the service that imported it."""

import json
from datetime import UTC, datetime, timedelta

from tests.reports import MISSING_HEADER, Report

ROLES = {"mae": "maintain"}


def ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def lacking(header, title="Build fails"):
    return Report(title, MISSING_HEADER.body.replace("zlib", header))


def uninstalled(github, name="acme/widget", config=None, files=None, **options):
    files = {"README.md": "# Widget\n", **(files or {})}
    files |= {".github/buildmedic.yml": config} if config else {}
    return github.create_repo(name, files=files, roles=ROLES, installed=False, **options)


def old(repo, report, *replies, days=400, who="rae"):
    """Each reply is an author and a text, an hour after the one before."""
    issue = repo.open_issue(who, *report, at=ago(days))
    for hours, (author, text) in enumerate(replies, 1):
        issue.comment(author, text, at=ago(days - hours / 24))
    return issue


def install(inline, *repos):
    for repo in repos:
        repo.install()
    inline.settle()


def bots_issues(repo):
    return [issue for issue in repo.issues.values() if issue.author.type == "Bot"]


def writes(github):
    return [it for it in github.requests if it.method != "GET" and "access_tokens" not in it.path]


def rows(result):
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]
