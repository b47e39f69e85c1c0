"""Keeps memory current when pull requests, releases and the project's files change."""

from dataclasses import replace

from bot.github import pulls as github_pulls
from bot.github.files import read_blob, tree_at
from bot.memory import project
from bot.memory.clues import sounds_like_a_fix
from bot.memory.pulls import remember_pull
from bot.memory.remembering import remember_file
from bot.records.history import Pull
from bot.records.jobs import Job
from bot.store import project as stored_project
from bot.store import pulls
from bot.tasks.clones import fetch_job
from bot.tasks.context import Context
from bot.tasks.revisits import awaiting_a_fix


def pull_changed(context: Context, number: int) -> list[Job]:
    """A pull request was opened, edited, pushed to, closed or reopened."""
    pull = _fetch_pull(context, number)
    if sounds_like_a_fix(pull) and (pull.merged_at or not pull.closed_at):
        fetch_changed_files(context, number)
    visits = awaiting_a_fix(context, number) if pull.closed_at else []
    if visits:
        _look_for_release(context, pull)
    return visits


def release_published(context: Context) -> list[Job]:
    for pull in pulls.awaiting_release(context.store, context.repo.id):
        _look_for_release(context, pull)
    # A comment that names a commit learns of its release from the clone.
    return [replace(fetch_job(context.repo), args={"brings_a_release": True})]


def files_changed(context: Context) -> list[Job]:
    """Read the docs and pins that differ from the stored ones, and drop those that are gone."""
    store, repo = context.store, context.repo
    try:
        tree = tree_at(context.client, repo, repo.default_branch)
    except context.client.refusals:  # it is empty, or its contents may not be read
        return []
    known = stored_project.files(store, repo.id)
    to_read = project.to_read(p for p, blob in tree.items() if blob.size <= project.LARGEST_FILE)
    recipes = project.recipes(tree)
    for path in known.keys() - {*to_read, *recipes}:
        stored_project.remove_file(store, repo.id, path)
    for path in recipes:
        stored_project.save_file(store, repo.id, path, tree[path].sha)
    for path in to_read:
        # By its hash: the branch may have moved since the tree was listed, or lag behind it.
        if known.get(path) != (sha := tree[path].sha):
            remember_file(store, repo.id, path, sha, read_blob(context.client, repo, sha))
    return []


def refresh_pull(context: Context, number: int) -> None:
    """Learn how far a pull request has come, and follow it into a release from now on."""
    _look_for_release(context, _fetch_pull(context, number))


def fetch_changed_files(context: Context, number: int) -> None:
    try:
        files = github_pulls.changed_files(context.client, context.repo, number)
    except context.client.refusals:  # GitHub gives up on some huge diffs
        files = []
    pulls.set_files(context.store, context.repo.id, number, files)


def _fetch_pull(context: Context, number: int) -> Pull:
    pull = github_pulls.get_pull(context.client, context.repo, number)
    remember_pull(context.store, context.repo, pull)
    return pull


def _look_for_release(context: Context, pull: Pull) -> None:
    try:
        release = github_pulls.first_release_with(context.client, context.repo, pull)
    except context.client.refusals:  # releases take the permission to read contents
        release = None
    pulls.set_release(context.store, context.repo.id, pull.number, release)
