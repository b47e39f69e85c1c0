"""A repository is its id. Its name can pass to another repository between any two requests."""

from bot.github.client import Client
from bot.github.payloads import repo_from
from bot.records.tracker import Repo


def repo_path(repo: Repo) -> str:
    """GitHub serves here all that it serves under `/repos/OWNER/NAME`."""
    return f"/repositories/{repo.id}"


def current_repo(client: Client, repo: Repo) -> Repo:
    """The repository with the name, visibility and default branch that it has now."""
    return repo_from(client.get(repo_path(repo)), repo.installation)


def find_repo(client: Client, name: str, installation: int = 0) -> Repo:
    """The repository that a person means by this name today."""
    return repo_from(client.get(f"/repos/{name}"), installation)


def answers_to(client: Client, repo: Repo, name: str) -> bool:
    """A former name leads to its repository until another one takes it."""
    try:
        return name == repo.name or find_repo(client, name).id == repo.id
    except client.refusals:
        return False
