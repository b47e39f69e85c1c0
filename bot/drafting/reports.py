"""The issues that show an error, each with its answers, as they stood at one moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.drafting.gists import Gist, gists_of
from bot.drafting.patterns import Pattern, lines_of, pattern_for
from bot.drafting.replies import Reply, passages_of
from bot.memory.answers import best_answer
from bot.memory.remedies import is_notice
from bot.memory.similar import remedy_of
from bot.records.commands import NOT_A_BUILD_ISSUE
from bot.records.drafts import DraftedAnswer
from bot.records.tracker import Comment, Issue, Repo
from bot.store import build_issues, issues
from bot.store.database import Store
from classifiers.diagnosis import KINDS, Diagnosis, Finding
from classifiers.replies import outcome_of

MOST_REPLIES = 40  # that are read of a thread: further down it is about something else
LONGEST_REPORT = 20_000  # characters that are read for its words
POINTER = 100  # characters of a reply that only says where the answer is


@dataclass(frozen=True)
class Report:
    issue: Issue
    cause: Finding
    replies: Sequence[Reply]
    # Of its replies. With an answer it also has its own number, which its duplicates share.
    gists: frozenset[Gist]

    @cached_property
    def lines(self) -> list[str]:
        return lines_of(self.cause.text)

    @cached_property
    def pattern(self) -> Pattern | None:
        return pattern_for(self.issue.number, self.cause, self.lines)

    @property
    def is_known(self) -> bool:
        """A rule explains it. One that picks out a name in it, and has no fix, says too little."""
        has_a_fix = any(not fix.is_guess for fix in self.cause.fixes)
        return bool(self.cause.title) and (has_a_fix or not self.cause.subjects)

    @property
    def has_a_definite_fix(self) -> bool:
        """A step or a link has worked. Mere words may be any answer, put another way."""
        return any(g.is_definite for reply in self.replies if reply.has_worked for g in reply.gists)

    @cached_property
    def main_gists(self) -> frozenset[Gist]:
        """Of the reply that settled the thread."""
        main = (reply for reply in self.replies if reply.has_worked or reply.is_best)
        return self.gists.intersection(gist for reply in main for gist in reply.gists)


@dataclass(frozen=True)
class Tracker:
    store: Store
    repo: Repo
    moment: str
    start: str  # only issues that were opened after it are read

    def build_reports(self) -> list[Report]:
        """Oldest first. One whose reply points to an earlier report has got its answers too."""
        reports: dict[Gist, Report] = {}
        opened = build_issues.opened(self.store, self.repo.id, self.start, self.moment)
        for issue, diagnosis in opened:
            if report := self._report(issue, diagnosis, diagnosis.is_build_issue):
                earlier = filter(None, map(reports.get, report.gists))
                same = (it for it in earlier if it.cause.signature in report.cause.keys)
                answers = (gist for it in same for gist in it.main_gists if gist.is_definite)
                gists = report.gists.union(answers)
                reports[Gist.link_to(issue.number)] = replace(report, gists=gists)
        return list(reports.values())

    def other_report(self, number: int) -> Report | None:
        """One that the model took for no build issue. Its answer may show otherwise."""
        issue = issues.get(self.store, self.repo.id, number)
        diagnosis = issues.diagnosis(self.store, self.repo.id, number)
        return self._report(issue, diagnosis, True) if issue and diagnosis else None

    def others_words(self, number: int) -> str:
        """All that an issue's reporter and bystanders wrote."""
        issue = issues.get(self.store, self.repo.id, number)
        said = (comment.body for comment in self._thread(number) if not comment.by_maintainer)
        return "\n".join([issue.body if issue else "", *said])

    @cached_property
    def _corrections(self) -> build_issues.Lessons:
        return build_issues.Lessons(self.store, self.repo.id, "kind", self.moment)

    def _report(self, issue: Issue, diagnosis: Diagnosis, is_build_issue: bool) -> Report | None:
        if not (cause := diagnosis.cause):
            return None
        correction = self._corrections.last_word(cause.keys, issue.number)
        said = correction.value if correction else None
        if kind := next((kind for kind in KINDS if kind == said), None):
            cause = replace(cause, kind=kind)
        elif said == NOT_A_BUILD_ISSUE or not is_build_issue:
            return None
        if (issue.closed_at or "") > self.moment:
            issue = replace(issue, closed_at=None)
        replies = list(self._replies(issue))
        gists = {gist for reply in replies for gist in reply.gists}
        if any(reply.advises for reply in replies):
            gists.add(Gist.link_to(issue.number))
        # What the error says is no answer to it, and what the reporter typed is only the topic.
        gists.difference_update(*(gists_of(line, "") for line in cause.text.split("\n")))
        told = f"{issue.title}\n{issue.body[:LONGEST_REPORT]}".lower()
        gists = {
            gist
            for gist in gists
            if gist.form not in ("word", "step") or gist.text.lower() not in told
        }
        return Report(issue, cause, replies, frozenset(gists))

    def _thread(self, number: int) -> list[Comment]:
        comments = issues.comments(self.store, self.repo.id, number, self.moment)
        return [comment for comment in comments if not is_notice(comment)]

    def _replies(self, issue: Issue) -> Iterator[Reply]:
        """The maintainers' that didn't fail, and whatever else is known to have fixed it."""
        thread = self._thread(issue.number)
        involved = [c for c in thread if c.by_maintainer or c.author == issue.author][:MOST_REPLIES]
        best = best_answer(issue, involved)
        remedy = remedy_of(self.store, self.repo.id, issue, self.moment)
        for position, comment in enumerate(involved):
            reaction = [
                c for c in involved[position + 1 : position + 2] if c.author == issue.author
            ]
            has_worked = remedy is not None and remedy.comment_id == comment.id
            has_failed = any(outcome_of(reply.body) == "failed" for reply in reaction)
            if comment.by_maintainer and (has_worked or not has_failed):
                yield Reply(
                    DraftedAnswer(issue.number, comment.id, by_maintainer=True),
                    passages_of(comment.body, self.repo.name),
                    advises=has_worked or _advises(issue, comment, reaction),
                    has_worked=has_worked,
                    is_best=best is not None and best.comment_id == comment.id,
                )
                remedy = None if has_worked else remedy
        if remedy:
            source = DraftedAnswer(remedy.issue, remedy.comment_id, remedy.pull, bool(remedy.text))
            passages = passages_of(remedy.text or "", self.repo.name)
            yield Reply(source, passages, advises=True, has_worked=True)


def _advises(issue: Issue, comment: Comment, reaction: Sequence[Comment]) -> bool:
    points = len(comment.body) <= POINTER and ("#" in comment.body or "://" in comment.body)
    return points or best_answer(issue, [comment, *reaction]) is not None
