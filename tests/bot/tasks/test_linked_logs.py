import gzip
import lzma

import pytest

from tests.archives import tarred, zipped
from tests.reports import MISSING_HEADER, NO_LOG

LOG = MISSING_HEADER.body.split("```")[1]


def comment_on(service, project, link):
    issue = project.open_issue("reporter", NO_LOG.title, f"{NO_LOG.body}\n\n[The log]({link})")
    service.settle()
    return issue.bot_comments[0].body


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("build.log", LOG.encode()),
        ("build.txt", LOG.encode("utf-16")),
        ("build.log.xz", lzma.compress(LOG.encode())),
        ("logs.zip", zipped({"out/build.log": LOG})),
        ("logs.tgz", tarred({"core": bytes(range(256)), "out/build.log": LOG.encode()}, "w:gz")),
        ("build.md", LOG.encode()),
        ("npm.debug", LOG.encode()),
    ],
    ids=["log", "utf-16", "xz", "zip", "tgz", "md", "debug"],
)
def test_attachments(service, project, name, data):
    assert "zlib1g-dev" in comment_on(service, project, service.github.attach(name, data))


def test_gists_and_actions_jobs_are_read_without_passing_on_the_token(service, project):
    before = len(service.github.requests)
    for link in (service.github.gist({"build.log": LOG}), project.add_job_log(LOG)):
        assert "zlib1g-dev" in comment_on(service, project, link)
    outside = [r for r in service.github.requests[before:] if "/repos/" not in r.path]
    assert len(outside) == 2
    assert not any("authorization" in map(str.lower, request.headers) for request in outside)


def test_a_gist_is_read_when_the_anonymous_requests_are_spent(service, project):
    service.github.faults.throttle("GET", "^/gists/", reset_in=3600, times=None)
    assert "zlib1g-dev" in comment_on(service, project, service.github.gist({"build.log": LOG}))


def test_what_cannot_be_read_gets_a_request_for_the_text(service, new_repo, project):
    links = [
        service.github.attach("private.log", LOG.encode(), private=True),
        service.github.attach("cut.gz", gzip.compress(LOG.encode())[:40]),
        service.github.attach("huge.zip", zipped({"a.log": LOG + " " * 30_000_000})),
        service.github.attach("binary.txt", bytes(range(256))),
        new_repo(private=True).add_job_log(LOG),
    ]
    for link in links:
        body = comment_on(service, project, link)
        assert "can't be read" in body
        assert "as text" in body


def test_a_screenshot_alone_gets_a_request_for_the_text(service, project):
    image = f"![error]({service.github.web_url}/user-attachments/assets/0a1b)"
    issue = project.open_issue("reporter", "Build fails", f"The build fails with this:\n\n{image}")
    service.settle()
    assert "as text" in issue.bot_comments[0].body


def test_a_diagnosis_stands_when_its_log_can_no_longer_be_fetched(service, project):
    before = comment_on(service, project, service.github.attach("build.log", LOG.encode()))
    service.github.faults.fail("GET", "/user-attachments/", 502, times=None)
    project.issues[1].comment("reporter", "Any news?")
    service.settle()
    assert any(r.status == 502 and "/user-attachments/" in r.path for r in service.github.requests)
    assert project.issues[1].bot_comments[0].body == before
