"""One running service for all the tests that leave it running; each has a repository of its own."""

from itertools import count

import pytest

from tests.inline import InlineService
from tests.service import Service
from tests.standin import StandIn

ROLES = {"maintainer": "maintain", "writer": "write", "triager": "triage", "reader": "read"}
_names = count()


@pytest.fixture(scope="session")
def running_service(tmp_path_factory):
    with StandIn() as github, Service(github, tmp_path_factory.mktemp("service")) as service:
        github.budgets["anonymous"] = github.budgets["installation"] = 1_000_000
        yield service


@pytest.fixture
def service(running_service):
    """`service.github` is its stand-in; `service.settle()` waits for all that is due."""
    github, log_size = running_service.github, running_service.log.stat().st_size
    yield running_service
    github.faults.clear()
    running_service.settle()
    violations, github.violations[:] = list(github.violations), []
    assert violations == []
    assert b"Traceback" not in running_service.log.read_bytes()[log_size:]


@pytest.fixture
def new_repo(service):
    def new_repo(config=None, files=None, **options):
        files = {"README.md": "# Widget\n", **(files or {})}
        if config is not None:
            files[".github/buildmedic.yml"] = config
        name = f"owner{next(_names)}/widget"
        repo = service.github.create_repo(name, files=files, roles=ROLES, **options)
        service.settle()
        return repo

    return new_repo


@pytest.fixture
def project(new_repo):
    """A repository with the App installed, and the people of `ROLES`."""
    return new_repo()


@pytest.fixture
def inline(github):
    """A service of the test's own. Faults cost it no waiting."""
    return InlineService(github)


@pytest.fixture
def widget(github, inline):
    """A repository that `inline` has taken on, with the people of `ROLES`."""
    repo = github.create_repo(files={"README.md": "# Widget\n"}, roles=ROLES)
    inline.settle()
    return repo
