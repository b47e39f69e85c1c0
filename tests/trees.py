"""Whole answers to reports on a real repository that holds the given files."""

from bot.answer.compose import compose
from bot.facts.sources import Sources
from bot.records.tracker import Issue, Repo
from bot.settings import Settings
from tests.repository import DatedRepository

REPO = Repo(1, "acme/widget")
REPORTED = "2025-06-01T09:00:00Z"


def repository(tmp_path, files, submodules=()):
    project = DatedRepository(tmp_path / "widget")
    for path in submodules:
        project.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},{path}")
    project.commit(files)
    return project


def report(log, prose="", title="The build fails"):
    return Issue(7, title, f"{prose}\n\n```\n{log}\n```", author="rae", created_at=REPORTED)


def answer_to(project, log, prose="", title="The build fails"):
    sources = Sources(Settings(), repo=REPO, clone=project.folder)
    return compose(sources, report(log, prose, title), as_of=REPORTED)


def said(answer, investigator):
    """What one investigator has in the answer."""
    return "\n".join(c.text for c in answer.claims if c.id.startswith(f"{investigator}."))


def fixes(answer):
    return [claim.id for claim in answer.in_slot("fix")]
