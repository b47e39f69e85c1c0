"""Fetches what a replay needs, the most needed first: without a token there are 60 requests."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path

from bot.facts.sources import Adviser
from bot.github import listing
from bot.github.downloads import linked_logs
from bot.github.errors import GitHubError, Gone, MustWait, NotFound
from bot.github.listing import Budget
from bot.memory.clues import sounds_like_a_fix
from bot.memory.pulls import RECENTLY, remember_pull
from bot.memory.remembering import remember
from bot.records.replay import Replay, Replayed, Selection
from bot.records.tracker import Issue, timestamp
from bot.store import issues, repos, search
from bot.tasks import memory
from bot.tasks.context import Context
from bot.tasks.replay import answered, replay_issue
from bot.tasks.replay_review import reviewed

KEPT_AFTER_ISSUES, KEPT_AFTER_PULLS = 45, 40  # requests, for threads
MOST_PULL_PAGES = 30
MOST_FILE_LISTS = 50

Report = Callable[[str, int, int | None], None]  # what is being done, how much of it, out of


def replay_repo(
    context: Context,
    selection: Selection,
    clone: Path | None,
    report: Report,
    adviser: Adviser | None = None,
) -> Replay:
    """The context's store should be a scratch one. Only GET requests are sent."""
    repos.save(context.store, context.repo)
    sources = replace(context.sources, clone=clone, linked_logs=cache(_linked_logs(context)))
    fetcher = _Fetcher(context, report)
    chosen = fetcher.issues(selection)

    def replay_all(replay: Callable[[Issue], Replayed]) -> Iterator[Replayed]:
        for done, issue in enumerate(chosen):
            report("Replaying", done, len(chosen))
            yield replace(replay(issue), id=f"{context.repo.name}#{issue.number}")

    # A first pass shows which threads matter: those of build issues, and those that they resemble.
    first_pass = replay_all(partial(answered, replace(sources, clone=None, files_on_github=None)))
    if of_builds := [each for each in first_pass if each.outcome != "other"]:
        fetcher.optional("pull requests", lambda: fetcher.pulls(of_builds[-1].issue))
        fetcher.optional("replies", lambda: fetcher.replies(_worth_reading(of_builds)))
        fetcher.optional("the files that pull requests change", fetcher.changed_files)
        unsure = [each.issue.number for each in of_builds if each.outcome == "unsure"]
        fetcher.optional("replies where it was unsure", lambda: fetcher.replies(unsure))
    others = search.count(context.store, context.repo.id) - len(chosen)
    advised = replace(sources, adviser=adviser)
    replayed = tuple(replay_all(lambda issue: replay_issue(advised, issue, fetcher.threads)))
    replay = Replay(context.repo.name, context.repo_url, replayed, others, tuple(fetcher.gaps))
    return reviewed(sources, replay)


def _worth_reading(of_builds: list[Replayed]) -> list[int]:
    sure = [each for each in of_builds if each.outcome != "unsure"]
    matches = (number for each in sure for number in each.answer.earlier_issues)
    return [*(each.issue.number for each in sure), *matches]


def _linked_logs(context: Context) -> Callable[[str, int], list[str | None]]:
    def fetch(text: str, most: int) -> list[str | None]:
        with suppress(GitHubError):  # the requests have run out
            return linked_logs(context.settings, context.client, context.repo, text, most)
        return []

    return fetch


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

    def issues(self, selection: Selection) -> list[Issue]:
        """Remember the issues, and hand back those to replay, newest first."""
        context, address, count = self._context, None, 0
        only, chosen = selection.only, list[Issue]()
        wanted, total = len(only) or selection.last, selection.last + selection.earlier
        while only or count < total:
            try:
                page = listing.issues(context.client, context.repo, address)
            except MustWait:
                if not count:
                    raise
                break
            for issue in (i for i in page.items if not i.by_bot and (only or count < total)):
                diagnosis = context.diagnose(issue.title, issue.body)
                remember(context.store, context.repo.id, issue, diagnosis)
                if not issue.comment_count:
                    self.threads.add(issue.number)
                if issue.number in only if only else count < wanted:
                    chosen.append(issue)
                count += 1
                self._report("Reading issues", count, None if only else total)
            if not (address := page.next):
                return chosen
            if len(chosen) == wanted and _is_below(page.budget, KEPT_AFTER_ISSUES):
                break
        if only or count < total:
            self.gaps.append("older issues")
        return chosen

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

    def replies(self, wanted: list[int]) -> None:
        context = self._context
        numbers = [number for number in dict.fromkeys(wanted) if number not in self.threads]
        for done, number in enumerate(numbers):
            self._report("Reading replies", done, len(numbers))
            with suppress(Gone, NotFound):
                comments = context.tracker.comments(number)
                issues.replace_comments(context.store, context.repo.id, number, comments)
                self.threads.add(number)

    def changed_files(self) -> None:
        numbers = self._fixes[:MOST_FILE_LISTS]
        for done, number in enumerate(numbers):
            self._report("Reading changed files", done, len(numbers))
            memory.fetch_changed_files(self._context, number)


def _is_below(budget: Budget | None, requests: int) -> bool:
    return budget is not None and budget.remaining < requests
