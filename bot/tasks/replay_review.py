"""Looks back on a replay, once every answer is fixed: only this sees how the threads went on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bot.drafting import draft_rules
from bot.facts.sources import Sources
from bot.memory.remedies import is_notice
from bot.memory.similar import remedy_of
from bot.records.answer import Answer
from bot.records.hindsight import Estimate, Tally
from bot.records.replay import Replay, Replayed
from bot.records.tracker import Comment, timestamp
from bot.store import issues
from bot.tasks.backlog.landings import Landings
from bot.tasks.hindsight.endings import ending_of
from bot.tasks.hindsight.estimate import estimate
from bot.tasks.hindsight.start import start_for


def reviewed(sources: Sources, replay: Replay) -> Replay:
    """With each thread's end and each comment's mark, and what they suggest for the config."""
    assert sources.store and sources.repo, "a replay draws on memory"
    if not replay.issues:
        return replay
    now, oldest = timestamp(), replay.issues[-1].issue.created_at
    landings = Landings(sources.store, sources.repo, sources.clone, oldest, now)
    marked, trials = [], defaultdict[float, list[Estimate | None]](list)
    for each in replay.issues:
        thread = _Thread(sources, landings, each, now)
        default = each.by_default
        default = default and replace(default, estimate=thread.estimate(default.answer))
        own = thread.estimate(each.answer)
        marked.append(replace(each, ending=thread.ending, estimate=own, by_default=default))
        for threshold, answer in each.at_thresholds.items():
            trials[threshold].append(thread.estimate(answer))
    replay = replace(
        replay,
        issues=tuple(marked),
        tallies={threshold: Tally.of(trials[threshold]) for threshold in sorted(trials)},
    )
    if replay.issues[0].is_dated:  # a draft says when its error was last reported
        drafts = draft_rules(sources.store, sources.repo, sources.config, now)
        replay = replace(replay, drafts=tuple(drafts))
    return replace(replay, start=start_for(replay))


class _Thread:
    def __init__(self, sources: Sources, landings: Landings, replayed: Replayed, now: str) -> None:
        assert sources.store and sources.repo
        issue, is_closed = replayed.issue, replayed.state == "closed"
        if is_closed:  # an export may lack the date, and the readers of threads go by that
            issue = replace(issue, closed_at=issue.closed_at or now)
        self._issue, self._store, self._repo = issue, sources.store, sources.repo
        self._is_read = replayed.thread is not None
        self._replies = [reply for reply in replayed.thread or () if not is_notice(reply)]
        self._estimates: dict[int, Estimate] = {}  # most thresholds share one answer
        remedy = remedy_of(sources.store, sources.repo.id, issue, now)
        commits = (it.commit for it in landings.closing(issue.number, not is_closed) if it.commit)
        self.ending = ending_of(issue, self._replies, self._repo.name, remedy, next(commits, None))

    def estimate(self, answer: Answer) -> Estimate | None:
        if not answer.speaks:
            return None
        if not self._is_read and self.ending.way == "unsaid":
            return Estimate("unread")
        if id(answer) not in self._estimates:
            thread = self._issue, self._replies, self.ending
            self._estimates[id(answer)] = estimate(
                answer, *thread, self._repo.name, list(self._linked_answers(answer))
            )
        return self._estimates[id(answer)]

    def _linked_answers(self, answer: Answer) -> Iterator[Comment]:
        for claim in answer.claims:
            for remedy in (it.remedy for it in claim.values.get("matches", ()) if it.remedy):
                replies = issues.comments(self._store, self._repo.id, remedy.issue)
                yield from (reply for reply in replies if reply.id == remedy.comment_id)
