"""The config that is in force in a repository, and the repositories that a file reaches."""

from collections.abc import Collection

from bot import config
from bot.config import Config
from bot.config.chain import SHARED, in_force
from bot.config.inheritance import Reference
from bot.github.client import Client
from bot.github.connection import GitHub
from bot.records.tracker import Mode, Repo
from bot.store import configs, repos
from bot.store.configs import Reading
from bot.store.database import Store
from bot.tasks.config_issues import complaint_about, tell_maintainers
from bot.tasks.config_reading import owner_of, read_bases, read_own


def load_config(
    store: Store, github: GitHub, client: Client, repo: Repo, default_mode: Mode
) -> Config:
    stored = configs.get(store, repo.id)
    known = stored or Reading()
    own = read_own(client, repo, known.own)
    shared = repos.named(store, f"{owner_of(repo)}/{SHARED}")
    shared_is_there = bool(shared and repos.is_installed(store, shared.id))
    bases = read_bases(client, repo, own, known.bases, shared_is_there)

    complaint = complaint_about(store, repo, Reading(own, bases).chain)
    seen = Reading(own, bases, complaint.key if complaint else "")
    # A store that is new, as the Action's always is, can't say whether an issue is open.
    if stored is None or seen.told != stored.told:
        tell_maintainers(store, client, github.login, repo, complaint)
    if seen != stored:
        configs.save(store, repo.id, seen)
    return in_force(seen.chain, not repo.private, default_mode)


def stored_config(store: Store, repo_id: int) -> Config:
    """As it was when last read, without asking GitHub. Its mode is no leave to write."""
    repo, reading = repos.get(store, repo_id), configs.get(store, repo_id) or Reading()
    return in_force(reading.chain, not (repo and repo.private), "comment")


def dependants(store: Store, base: Repo, paths: Collection[str] | None = None) -> list[Repo]:
    """Those whose config is, or may now be, made from one of these files. None stands for any."""
    name = base.name.partition("/")[2].lower()

    def is_among(path: str | None) -> bool:
        return paths is None or not set(paths).isdisjoint([path] if path else config.PATHS)

    ids = set(configs.without_a_file(store)) if name == SHARED and is_among(None) else set()
    for repo_id, base_id, text in configs.references(store, base.id):
        reference = Reference.parse(text)
        if (base_id == base.id or reference.repo.lower() == name) and is_among(reference.path):
            ids.add(repo_id)
    found = (repos.unless_removed(store, repo_id) for repo_id in sorted(ids))
    return [repo for repo in found if repo and repo.installation == base.installation]
