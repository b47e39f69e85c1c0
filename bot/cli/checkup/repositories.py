"""A line for each repository, from the store: its mode, its config and its import."""

from collections.abc import Iterator

from bot.cli.checkup.result import Result
from bot.config.chain import Base, ConfigFile, faults, in_force, name_of
from bot.records.tracker import Repo
from bot.render.engine import count
from bot.settings import Settings
from bot.store import backfills, configs, repos
from bot.store.backfills import Progress
from bot.store.database import Store
from bot.store.schema import open_store


def check_repositories(settings: Settings) -> Iterator[Result]:
    with open_store(settings.store_path) as store:
        for repo in repos.every(store):
            if repos.is_installed(store, repo.id):
                yield _repository(settings, store, repo)


def _repository(settings: Settings, store: Store, repo: Repo) -> Result:
    reading, progress = configs.get(store, repo.id), backfills.get(store, repo.id)
    chain = reading.chain if reading else []
    if reading:
        mode = in_force(chain, not repo.private, settings.default_mode).mode
        files = ", on ".join(_described(file, repo) for file in chain) or "none"
        config = f"Mode: {mode}. Config: {files}."
    else:
        config = "Its mode and config are read with its next event."
    detail = f"{repo.name}. {config} Import: {_import(store, repo, progress)}."
    if fault := next(faults(chain), None):
        fix = f"Mend {name_of(fault.file)}, {fault.problems[0]}"
    elif any(isinstance(file, Base) and file.obstacle for file in chain):
        fix = "Give the App access to the shared config again, or the repository one of its own."
    elif progress and progress.is_stuck:
        fix = f"`buildmedic backfill {repo.name}` shows why, and carries on."
    else:
        return Result("repository", "ok", detail)
    return Result("repository", "warning", detail, fix)


def _described(file: ConfigFile, repo: Repo) -> str:
    if isinstance(file, Base) and file.obstacle:
        return f"{file.reference} (unreadable)"
    if file.problems:
        return f"{name_of(file)} (broken)"
    if isinstance(file, Base) and file.private and not repo.private:
        return f"{name_of(file)} (private, so without its texts)"
    return name_of(file)


def _import(store: Store, repo: Repo, progress: Progress | None) -> str:
    if progress is None:
        return "not begun"
    issues = count(backfills.totals(store, repo.id)["issues"], "issue")
    if progress.stage == "done":
        return f"done, with {issues}"
    return f"{'stuck' if progress.is_stuck else 'under way'} at the {progress.stage}, with {issues}"
