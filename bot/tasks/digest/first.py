"""The first digest: the backlog that a new installation inherits, posted when its import ends."""

from datetime import UTC, datetime, timedelta

from bot.records.jobs import Job
from bot.records.tracker import timestamp
from bot.render import markers
from bot.render.backlog import TITLE, backlog_post
from bot.store import backfills, build_issues, welcomes
from bot.tasks.backlog.surveying import survey
from bot.tasks.context import Context
from bot.tasks.digest.posting import FIRST_KEY, note_if_a_digest, open_digest, posted_digests

STILL_NEW = timedelta(days=14)  # the service may start well after the App was installed


def first_digest_jobs(context: Context) -> list[Job]:
    """For the end of an import. With a list missing, every issue might look unanswered."""
    store, repo = context.store, context.repo
    progress = backfills.get(store, repo.id)
    if not progress or progress.owed or welcomes.is_settled(store, repo.id):
        return []
    if not build_issues.still_open(store, repo.id, timestamp()):
        welcomes.settle(store, repo.id)
        return []
    # Among the events, so that no visit takes a quote back between its reading and its posting.
    return [Job("first_digest", repo, key=f"first-{repo.id}-{progress.started_at}", behind=True)]


def first_digest(context: Context) -> list[Job]:
    if not welcomes.is_settled(context.store, context.repo.id):
        if context.repo.installation and context.config.digest.enabled:
            _post_if_due(context)
        welcomes.settle(context.store, context.repo.id)
    return []


def _post_if_due(context: Context) -> None:
    """A store that was lost has forgotten its welcome, so GitHub must show that this is day one."""
    now = datetime.now(UTC)
    if not (backlog := survey(context.sources, now)):
        return
    if posted := posted_digests(context):
        for issue in posted.values():  # an earlier try may have died before it told the store
            note_if_a_digest(context, issue)
        return
    installed_at = context.github.installation_on(context.repo).changed_at
    is_inherited = any(entry.issue.created_at < installed_at for entry in backlog)
    was_here = welcomes.has_unrecorded_comments(
        context.store, context.repo.id, context.github.login
    )
    if is_inherited and not was_here and installed_at >= timestamp(now - STILL_NEW):
        body = markers.marked(FIRST_KEY, backlog_post(backlog, context.repo_url))
        open_digest(context, TITLE, body)
