"""Posts one digest a week, whatever restarts and downtime there are."""

from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from itertools import islice

from bot.records.digest import Digest, Week
from bot.records.jobs import Job
from bot.records.tracker import Issue, Repo, timestamp
from bot.render import markers
from bot.render.digest import digest_body, digest_title
from bot.store import activity, backfills, build_issues, failed_jobs, quotes, repos
from bot.store.activity import Act
from bot.store.backfills import Progress
from bot.store.database import Store
from bot.tasks.commands.call import Call, Result
from bot.tasks.context import Context, Runtime
from bot.tasks.digest import weeks
from bot.tasks.digest.gathering import gather
from bot.tasks.repo_config import stored_config
from bot.tasks.retractions import owed_on, with_edits

_KEY = "digest-"
FIRST_KEY = f"{_KEY}first"  # it has no week, and counts as older than any that has
_LOOK_BACK = 100  # of the bot's own issues


def plan_digests(runtime: Runtime) -> list[Job]:
    """Runs on a timer. A week's job has one key, and after downtime only the last week is due."""
    jobs = []
    with runtime.store() as store:
        for repo in repos.every(store):
            config = stored_config(store, repo.id).digest
            due = timestamp(weeks.last_due(config, datetime.now(UTC)).end)
            is_installed = repo.installation and repos.unless_removed(store, repo.id)
            progress = backfills.get(store, repo.id)
            is_ready = is_installed and not _awaits_import(progress)
            if config.enabled and is_ready and due > repos.installed_at(store, repo.id):
                key = f"digest-{repo.id}-{due}"
                if progress and progress.since is None and progress.started_at > due:
                    key += f"-{progress.started_at}"  # its job may have met a store that was lost
                jobs.append(_digest_job(store, repo, key))
    return jobs


def _awaits_import(progress: Progress | None) -> bool:
    """A digest needs the issues. For pull requests and comments it waits only while they come."""
    if progress and progress.is_restored and not progress.is_stuck:
        return True
    if progress is None or progress.stage in ("changed files", "done"):
        return False
    return progress.stage in ("docs", "issues") or not progress.is_stuck


def _digest_job(store: Store, repo: Repo, key: str) -> Job:
    """One that gave up has spent its key. It gets one more attempt at each tick of its week."""
    if failed := failed_jobs.get(store, key):
        return replace(failed.job.again(0), repo=repo, key=f"{key}-{failed.at}")
    return Job("weekly_digest", repo, queue="background", key=key)


def weekly_digest(context: Context) -> list[Job]:
    config = context.config.digest
    week = weeks.last_due(config, datetime.now(UTC))
    if _has_yet_to_import(context, week):
        return []  # a store that is lost planned this one, and the timer plans it again
    if config.enabled and (digest := gather(context, week)):
        posted = posted_digests(context)
        # One in a calendar week, also when the day was changed or one was posted by hand.
        is_due = all(day.isocalendar()[:2] < week.end.isocalendar()[:2] for day in posted)
        if is_due and (digest.reports or (posted and _is_outdated(context, week))):
            open_digest(context, digest_title(digest), _body(context, digest))
            posted = posted_digests(context)
        _close_all_but_the_last(context, posted)
    return []


def _has_yet_to_import(context: Context, week: Week) -> bool:
    if progress := backfills.get(context.store, context.repo.id):
        return progress.since is None and progress.stage in ("docs", "issues")
    return repos.installed_at(context.store, context.repo.id) > timestamp(week.start)


def _is_outdated(context: Context, week: Week) -> bool:
    """Where nothing has moved, the last digest stays open and still says what is left to do."""
    span = timestamp(week.start), timestamp(week.end)
    return build_issues.has_any_moved(context.store, context.repo.id, *span)


def post(context: Context, digest: Digest) -> Issue | None:
    day = digest.week.end.date()
    return publish(context, _KEY, digest_title(digest), _body(context, digest), day)


def publish(context: Context, series: str, title: str, body: str, day: date) -> Issue | None:
    """Post it now, or update the one that ends on the same day. None in dry-run mode."""
    if known := posted_digests(context, series).get(day):
        _edit(context, known, body)
    else:
        open_digest(context, title, body)
    posted = posted_digests(context, series)
    _close_all_but_the_last(context, posted)
    return posted.get(day)


def correct_digests(context: Context) -> list[Job]:
    """Take out of the posted ones what people have taken back."""
    if owed := owed_on(context, quotes.DIGESTS):
        for issue in posted_digests(context).values():
            if (body := with_edits(issue.body, owed)) != issue.body:
                _edit(context, issue, body)
        quotes.settle(context.store, owed)
    return []


def note_if_a_digest(context: Context, issue: Issue) -> None:
    """A store that was lost must know what its digests quote, to correct them."""
    store, repo_id = context.store, context.repo.id
    is_a_digest = issue.by_bot and (markers.key_of(issue.body) or "").startswith(_KEY)
    actions = ("digest", "edit digest")
    if is_a_digest and not any(activity.was_done(store, repo_id, it, issue.body) for it in actions):
        activity.record(store, repo_id, Act(issue.created_at, None, "digest", issue.body, False))


def digest_command(call: Call) -> Result:
    """It replies in place, so that the weekly issue keeps its rhythm."""
    context = call.context
    digest = gather(context, weeks.up_to(context.config.digest, datetime.now(UTC)))
    if digest is None:
        return Result(reply="No build issue is open, and none came in the last seven days.")
    return Result(reply=f"# {digest_title(digest)}\n\n{digest_body(digest, context.repo_url)}")


def open_digest(context: Context, title: str, body: str) -> None:
    context.act(None, "digest", body, partial(context.tracker.open_issue, title, body))


def _edit(context: Context, issue: Issue, body: str) -> None:
    context.act(None, "edit digest", body, partial(context.tracker.edit_issue, issue.number, body))


def _body(context: Context, digest: Digest) -> str:
    return markers.marked(f"{_KEY}{digest.week.end.date()}", digest_body(digest, context.repo_url))


def posted_digests(context: Context, series: str = _KEY) -> dict[date, Issue]:
    """GitHub is the record of what was posted: a job can die before it has told the store."""
    ours = islice(context.tracker.issues_by(context.github.login, "all"), _LOOK_BACK)
    return {
        date.min if key == FIRST_KEY else date.fromisoformat(key.removeprefix(series)): issue
        for issue in ours
        if (key := markers.key_of(issue.body) or "").startswith(series)
    }


def _close_all_but_the_last(context: Context, posted: dict[date, Issue]) -> None:
    for day in sorted(posted)[:-1]:
        issue = posted[day]
        if not issue.closed_at and issue.state_reason != "reopened":
            close = partial(context.tracker.close, issue.number)
            context.act(issue.number, "close", "an earlier digest", close)
