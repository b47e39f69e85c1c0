"""How sure the model must be on one tracker, where its config doesn't say."""

from bot.records.tracker import Issue, Repo
from bot.store import build_issues
from bot.store.database import Store
from classifiers import DEFAULT_THRESHOLD
from classifiers.diagnosis import Diagnosis, Finding

# On a build tool's own tracker, many issues quote a real error in order to discuss the tool.
ON_A_TOOLS_TRACKER = 0.92
LATEST = 50  # build issues
FEWEST = 5  # that show the project as the tool
SHARE = 0.3
# An error of the system's package manager is about getting the tool, and not about using it.
_INSTALLERS = ("apt.", "distro.", "dkms.")


def threshold_from_history(store: Store, repo: Repo, issue: Issue, cause: Finding | None) -> float:
    if cause and (cause.rule or "").startswith(_INSTALLERS):
        return DEFAULT_THRESHOLD
    earlier = build_issues.latest(store, repo.id, (issue.created_at, issue.number), LATEST)
    as_the_tool = sum(_runs_the_project(diagnosis, repo) for diagnosis in earlier)
    is_a_tool = as_the_tool >= max(FEWEST, SHARE * len(earlier))
    return ON_A_TOOLS_TRACKER if is_a_tool else DEFAULT_THRESHOLD


def _runs_the_project(diagnosis: Diagnosis, repo: Repo) -> bool:
    """One of the report's tools has the repository's name, or the project's version."""
    tools = {fact.name: fact.version for fact in diagnosis.environment}
    version = tools.pop("project", None)
    names = repo.name.lower().split("/")
    return version in tools.values() or any(n in tools or n in diagnosis.tools for n in names)
