"""Keeps one issue open while a repository's config has mistakes, in every mode."""

import logging
from dataclasses import dataclass
from hashlib import sha256

from bot import config
from bot.config.chain import Base, ConfigFile, faults, is_whole, name_of
from bot.github.client import Client
from bot.github.tracker import Tracker
from bot.records.tracker import Issue, Repo, timestamp
from bot.render import markers
from bot.render.engine import render
from bot.store import activity, repos
from bot.store.database import Store

log = logging.getLogger(__name__)

_KEY = "config-"


@dataclass(frozen=True)
class Complaint:
    key: str  # the same for the same mistakes, wherever in the file they move to
    title: str
    text: str


def complaint_about(store: Store, repo: Repo, chain: list[ConfigFile]) -> Complaint | None:
    """A private base has other readers, so neither it nor what it leads to is named or quoted."""
    fault = next(faults(chain), None)
    if fault is None or _is_told_at_home(store, repo, fault.file):
        return None
    is_secret = any(
        isinstance(file, Base) and file.private and file.base_id != repo.id
        for file in chain[: chain.index(fault.file) + 1]
    )
    name, problems = (None, ()) if is_secret else (name_of(fault.file), fault.problems)
    reasons = "\n".join(problem.reason for problem in problems)
    text = render(
        "config_problems.md.jinja",
        name=name,
        path=None if is_secret else fault.file.path,
        problems=problems,
        has_fallback=is_whole(chain),
    )
    title = f"buildmedic can't use {name or 'the config that this repository inherits'}"
    return Complaint(f"{_KEY}{sha256(reasons.encode()).hexdigest()[:12]}", title, text)


def _is_told_at_home(store: Store, repo: Repo, file: ConfigFile) -> bool:
    """Or one mistake in a shared file would open an issue in each repository."""
    if not isinstance(file, Base) or file.base_id == repo.id or file.path not in config.PATHS:
        return False
    return repos.is_installed(store, file.base_id)


def tell_maintainers(
    store: Store, client: Client, login: str, repo: Repo, complaint: Complaint | None
) -> None:
    """Close the issues about other mistakes, and open this one unless a person has closed it."""
    tracker, wanted = Tracker(client, repo), complaint and complaint.key

    def record(action: str, key: str) -> None:
        activity.record(store, repo.id, activity.Act(timestamp(), None, action, key, False))

    try:
        earlier = list(tracker.issues_by(login, "all" if complaint else "open"))
        same = next((issue for issue in earlier if _key_of(issue) == wanted), None)
        if complaint and (same is None or _was_closed_by(login, tracker, same)):
            tracker.open_issue(complaint.title, markers.marked(complaint.key, complaint.text))
            record("report config", complaint.key)
        for issue in earlier:
            is_settled = issue.closed_at or issue.state_reason == "reopened"  # by a person
            if _key_of(issue).startswith(_KEY) and _key_of(issue) != wanted and not is_settled:
                tracker.close(issue.number)
                record("close config report", _key_of(issue))
    except client.refusals as refusal:
        log.warning("can't report on the config of %s: %s", repo.name, refusal)


def _key_of(issue: Issue) -> str:
    return markers.key_of(issue.body) or ""


def _was_closed_by(login: str, tracker: Tracker, issue: Issue) -> bool:
    return bool(issue.closed_at) and set(tracker.history(issue.number).closed_at) == {login}
