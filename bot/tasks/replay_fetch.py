"""Fetches what a replay needs, the most needed first: without a token there are 60 requests."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from bot.github import listing
from bot.github.errors import GitHubError, Gone, MustWait
from bot.github.listing import Budget
from bot.memory.pulls import RECENTLY, remember_pull, sounds_like_a_fix
from bot.memory.remembering import remember
from bot.records.replay import Replay, Replayed
from bot.records.tracker import Issue, timestamp
from bot.store import issues, repos, search
from bot.tasks import memory
from bot.tasks.context import Context
from bot.tasks.failures import latest_failure
from bot.tasks.permalinks import find_permalink
from bot.tasks.replay import replay_issue

KEPT_AFTER_ISSUES, KEPT_AFTER_PULLS = 45, 40  # requests, for threads and docs
MOST_PULL_PAGES = 30
MOST_FILE_LISTS = 50

Report = Callable[[str, int, int | None], None]  # what is being done, how much of it, out of


def replay_repo(context: Context, last: int, earlier: int, report: Report) -> Replay:
    """The context's store should be a scratch one. Only GET requests are sent."""
    repos.save(context.store, context.repo)
    fetcher = _Fetcher(context, report)
    fetcher.issues(last, earlier)
    chosen = issues.latest(context.store, context.repo.id, last)

    def replay_all() -> list[Replayed]:
        store, repo_id = context.store, context.repo.id
        return [replay_issue(store, repo_id, context.config, i, fetcher.threads) for i in chosen]

    # A first pass shows which threads matter: those spoken on, and those that it points to.
    spoken = [replayed for replayed in replay_all() if replayed.advice]
    if spoken:
        fetcher.optional("pull requests", lambda: fetcher.pulls(spoken[-1].issue))
        fetcher.optional("replies", lambda: fetcher.replies(spoken))
        fetcher.optional("the project's docs", fetcher.docs)
        fetcher.optional("the files that pull requests change", fetcher.changed_files)
    replayed = tuple(_with_permalink(context, each) for each in replay_all())
    others = search.count(context.store, context.repo.id) - len(chosen)
    return Replay(context.repo.name, context.repo_url, replayed, others, tuple(fetcher.gaps))


class _Fetcher:
    def __init__(self, context: Context, report: Report) -> None:
        self._context = context
        self._report = report
        self._fixes: list[int] = []
        self.threads: set[int] = set()
        self.gaps: list[str] = []

    def optional(self, what: str, fetch: Callable[[], None]) -> None:
        try:
            fetch()
        except GitHubError:
            self.gaps.append(what)

    def issues(self, last: int, earlier: int) -> None:
        context, address, count = self._context, None, 0
        while count < last + earlier:
            try:
                page = listing.issues(context.client, context.repo, address)
            except MustWait:
                if not count:
                    raise
                break
            for issue in [i for i in page.items if not i.by_bot][: last + earlier - count]:
                self._remember(issue, with_links=count < last)
                count += 1
                self._report("Reading issues", count, last + earlier)
            if not (address := page.next):
                return
            if count >= last and _is_below(page.budget, KEPT_AFTER_ISSUES):
                break
        if count < last + earlier:
            self.gaps.append("older issues")

    def pulls(self, oldest: Issue) -> None:
        context, address = self._context, None
        since = timestamp(datetime.fromisoformat(oldest.created_at) - RECENTLY)
        for done in range(MOST_PULL_PAGES):
            self._report("Reading pull requests", done, None)
            page = listing.pulls(context.client, context.repo, address, since)
            for pull in page.items:
                remember_pull(context.store, context.repo, pull)
            self._fixes += [pull.number for pull in page.items if sounds_like_a_fix(pull)]
            if not (address := page.next):
                return
            if _is_below(page.budget, KEPT_AFTER_PULLS):
                break
        self.gaps.append("older pull requests")

    def replies(self, spoken: list[Replayed]) -> None:
        context = self._context
        matches = (m.number for s in spoken if s.advice for m in s.advice.memory.seen_before)
        numbers = dict.fromkeys([*(replayed.issue.number for replayed in spoken), *matches])
        for done, number in enumerate(numbers):
            self._report("Reading replies", done, len(numbers))
            with suppress(Gone):
                comments = context.tracker.comments(number)
                issues.replace_comments(context.store, context.repo.id, number, comments)
                self.threads.add(number)

    def docs(self) -> None:
        self._report("Reading the project's docs", 0, None)
        memory.files_changed(self._context)

    def changed_files(self) -> None:
        numbers = self._fixes[:MOST_FILE_LISTS]
        for done, number in enumerate(numbers):
            self._report("Reading changed files", done, len(numbers))
            memory.fetch_changed_files(self._context, number)

    def _remember(self, issue: Issue, with_links: bool) -> None:
        context, diagnosis = self._context, None
        if with_links:
            with suppress(GitHubError):
                diagnosis = latest_failure(context, issue, replies=[]).diagnosis
        diagnosis = diagnosis or context.diagnose(issue.title, issue.body)
        remember(context.store, context.repo.id, issue, diagnosis)


def _is_below(budget: Budget | None, requests: int) -> bool:
    return budget is not None and budget.remaining < requests


def _with_permalink(context: Context, replayed: Replayed) -> Replayed:
    if replayed.advice:
        with suppress(GitHubError):
            permalink = find_permalink(context, replayed.diagnosis)
            return replace(replayed, advice=replace(replayed.advice, permalink=permalink))
    return replayed
