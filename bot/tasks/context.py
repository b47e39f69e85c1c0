"""What a task works with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from pathlib import Path

from bot.config import Config
from bot.facts.sources import Sources
from bot.git.clones import checkout_of, folder_of
from bot.github.client import Client
from bot.github.connection import GitHub
from bot.github.downloads import linked_logs
from bot.github.repos import current_repo
from bot.github.tracker import Tracker
from bot.github.trees import remote_tree
from bot.records.tracker import Issue, Repo, Role, timestamp
from bot.settings import Settings
from bot.store import activity, repos
from bot.store.database import Store
from bot.store.ledger import Ledger
from bot.store.schema import migrate
from bot.tasks.repo_config import load_config
from bot.tasks.shared_lessons import shared_fix
from classifiers.diagnosis import Diagnosis


class Runtime:
    """One for a process. Making it checks the key, the model and the store."""

    def __init__(self, settings: Settings, workspace: Path | None = None) -> None:
        """`workspace` is the Action's. A checkout there stands in for a service's clone."""
        self.settings = settings
        self.workspace = workspace
        self.working_since = timestamp()
        self.ledger = Ledger(settings)
        self.github = GitHub(settings, self.ledger)
        migrate(settings.store_path)
        Sources(settings).analyse("", "")  # so that the first issue doesn't wait for it

    def reconnect(self, settings: Settings) -> None:
        """Take up new credentials."""
        self.github = GitHub(settings, self.ledger)
        self.settings = settings

    def store(self) -> Store:
        return Store(self.settings.store_path)

    @contextmanager
    def context(self, repo: Repo, can_wait: bool = False, account: str = "") -> Iterator["Context"]:
        """Only the id and the installation of `repo` are trusted. GitHub is asked for the rest."""
        client = self.github.client(repo.installation, can_wait, account)
        with client, self.store() as store:
            current = current_repo(client, repo)
            repos.refresh(store, current)
            yield Context(self, store, client, current)

    @contextmanager
    def context_to_erase(self, repo: Repo, can_wait: bool) -> Iterator["Context"]:
        """The repository may be gone, so it isn't looked up, and only its id may be used."""
        with self.store() as store, self.github.client(repo.installation, can_wait) as client:
            yield Context(self, store, client, repo)


class Context:
    """One for a job on a repository."""

    def __init__(self, runtime: Runtime, store: Store, client: Client, repo: Repo) -> None:
        self.settings = runtime.settings
        self.github = runtime.github
        self.ledger = runtime.ledger
        self.working_since = runtime.working_since
        self._workspace = runtime.workspace
        self.store = store
        self.client = client
        self.repo = repo
        self.tracker = Tracker(client, repo)
        self._role_of = cache(self.tracker.role_of)

    @cached_property
    def config(self) -> Config:
        mode = self.settings.default_mode
        return load_config(self.store, self.github, self.client, self.repo, mode)

    @property
    def repo_url(self) -> str:
        return f"{self.settings.web_url}/{self.repo.name}"

    @property
    def sources(self) -> Sources:
        return Sources(
            self.settings,
            self.config,
            self.repo,
            self.store,
            self._clone,
            files_on_github=partial(remote_tree, self.client, self.repo),
            linked_logs=partial(linked_logs, self.settings, self.client, self.repo),
            is_public=not self.repo.private,
            is_by_maintainer=self._is_by_maintainer,
            shared_fix=partial(shared_fix, self.store, self.client, self.repo),
        )

    def _is_by_maintainer(self, issue: Issue) -> bool:
        """A member may have no role here, and a private one looks like any contributor.

        So GitHub is asked, but not about a newcomer, whom nearly every report comes from.
        """
        is_newcomer = not issue.by_maintainer and issue.association != "CONTRIBUTOR"
        if not is_newcomer and (self.repo.installation or self.settings.github_token):
            with suppress(*self.client.refusals):
                return self._role_of(issue.author) >= Role.TRIAGER
        return issue.by_maintainer

    @property
    def _clone(self) -> Path | None:
        if self._workspace:
            return checkout_of(self._workspace, self.repo.name)
        return folder_of(self.settings, self.repo.id)

    def diagnose(self, title: str, body: str) -> Diagnosis:
        return self.sources.analyse(title, body).diagnosis

    def act(
        self, number: int | None, action: str, detail: str, write: Callable[[], object]
    ) -> bool:
        """Write to GitHub and keep a record. In dry-run mode keep only the record, and say no."""
        dry_run = self.config.mode == "dry-run"
        if not dry_run:
            write()
        act = activity.Act(timestamp(), number, action, detail, dry_run)
        activity.record(self.store, self.repo.id, act)
        return not dry_run
