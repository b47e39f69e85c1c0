"""The bare clones that the service keeps, one a repository."""

from pathlib import Path

from bot.settings import Settings


def folder_of(settings: Settings, repo_id: int) -> Path | None:
    """None while the repository has no clone."""
    folder = settings.home / "clones" / f"{repo_id}.git"
    return folder if folder.is_dir() else None
