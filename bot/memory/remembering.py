"""Puts an issue into memory."""

from collections.abc import Iterable

from bot.memory import index
from bot.memory.project import parse
from bot.records.tracker import Comment, Issue
from bot.store import issues, project
from bot.store.database import Store
from classifiers.diagnosis import Diagnosis
from classifiers.reading.decoding import decode


def remember(
    store: Store,
    repo_id: int,
    issue: Issue,
    diagnosis: Diagnosis,
    comments: Iterable[Comment] | None = None,
) -> None:
    """Without `comments`, the known ones stay. An older copy than the stored one is ignored."""
    with store.transaction():
        known = issues.get(store, repo_id, issue.number)
        if known and known.updated_at > issue.updated_at:
            return
        issues.save(store, repo_id, issue)
        issues.save_diagnosis(store, repo_id, issue.number, diagnosis)
        if comments is not None:
            issues.replace_comments(store, repo_id, issue.number, comments)
        if not known or (known.title, known.body) != (issue.title, issue.body):
            index.add(store, repo_id, issue)


def remember_file(store: Store, repo_id: int, path: str, sha: str, content: bytes) -> None:
    docs = parse(path, decode(content) or "")
    project.save_file(store, repo_id, path, sha, docs.sections, docs.pins)
