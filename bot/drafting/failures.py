"""Groups reports by their error, and finds what each error was usually answered with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.drafting.gists import Gist
from bot.drafting.patterns import Pattern
from bot.drafting.replies import Reply
from bot.drafting.reports import Report
from classifiers.rules.matcher import compiled

OFTEN = 3  # issues that got one answer, or reports of an error that has none
WORDINGS = 3  # patterns for one error
LATEST = 20  # reports whose wordings are weighed
BACKGROUND = 30  # answered reports of other errors, among which everyday words show


@dataclass(frozen=True)
class Failure:
    reports: Sequence[Report]  # oldest first
    gist: Gist | None  # of its usual answer

    @property
    def last_seen(self) -> str:
        return self.reports[-1].issue.created_at

    @property
    def has_one_answer(self) -> bool:
        """An error whose threads mostly went other ways has many causes."""
        answered = sum(bool(report.main_gists) for report in self.reports)
        return 3 * sum(self.gist in report.gists for report in self.reports) >= answered

    @property
    def is_history(self) -> bool:
        """The project mended it, and its reporters didn't keep coming with the old version.

        The next such error will have another cause.
        """
        answered = [report for report in self.reports if report.replies]
        mended = sum(any(it.tells_of_a_change for it in report.replies) for report in answered)
        reply = best_reply(self.reports, self.gist)
        was_mended = bool(reply and reply.tells_of_a_change) or 2 * mended > len(answered)
        return was_mended and sum(self.gist in report.gists for report in answered) < OFTEN

    @property
    def recurs_unknown(self) -> bool:
        reply = best_reply(self.reports, self.gist)
        is_known = any(report.is_known for report in self.reports)
        return not is_known and len(self.reports) >= (2 if reply and reply.is_clear else OFTEN)

    @property
    def may_share_its_rule(self) -> bool:
        """Its answer stands by itself, and was given for it twice, or once and for good."""
        if not (self.gist and self.gist.is_whole):
            return False
        given = [report for report in self.reports if self.gist in report.main_gists]
        # A line that no rule took for an error may be only talk.
        last_words = (report.replies[-1] for report in given if report.cause.rule)
        is_canned = self.gist.form == "sentence"
        return len(given) > 1 or any(
            self.gist in reply.gists and (reply.is_clear or is_canned) for reply in last_words
        )

    @cached_property
    def patterns(self) -> list[Pattern]:
        """The fewest that match most of its reports."""
        left = [report for report in self.reports if report.pattern][-LATEST:]
        offered = _in_any_file([report.pattern for report in left if report.pattern])
        chosen: list[Pattern] = []
        while len(chosen) < WORDINGS:
            best = max(offered, key=lambda it: (sum(_fits(it, r) for r in left), -len(it.match)))
            if not any(_fits(best, report) for report in left):
                break
            chosen.append(best)
            left = [report for report in left if not _fits(best, report)]
            offered = [pattern for pattern in offered if pattern.conditions == best.conditions]
        return chosen


def worth_a_rule(reports: Sequence[Report]) -> Iterator[Failure]:
    """The errors whose answer was given often, here or for others, and those that no rule knows."""
    given, answered = _count(reports), _answered(reports)
    for same in _by_error(reports):
        gist = _usual_gist(same, given, has_background=answered - _answered(same) >= BACKGROUND)
        failure = Failure(same, gist)
        is_called_for = (gist and given[gist] >= OFTEN) or failure.recurs_unknown
        if is_called_for and failure.has_one_answer and not failure.is_history:
            yield failure


def best_reply(reports: Sequence[Report], gist: Gist | None) -> Reply | None:
    """Of those that give this answer, or without one of all that advise."""
    replies = [reply for report in reversed(reports) for reply in report.replies]
    advice = [reply for reply in replies if reply.advises]
    pointed_to = [reply for reply in advice if gist == Gist.link_to(reply.source.issue)]
    return max(
        pointed_to or [reply for reply in replies if gist in reply.gists] or advice,
        key=lambda reply: reply.worth(gist),
        default=None,
    )


def _by_error(reports: Sequence[Report]) -> list[list[Report]]:
    """Reports belong together if they have one signature, or if no pattern tells them apart."""
    first_with: dict[tuple[str, str], str] = {}
    joined: dict[str, str] = {}  # a signature -> that of the group which it belongs to
    groups = defaultdict(list)
    for report in reports:
        signature, pattern = report.cause.signature, report.pattern
        group = joined.get(signature, signature)
        if pattern:
            group = first_with.setdefault((pattern.match, pattern.near), group)
        groups[joined.setdefault(signature, group)].append(report)
    return [group for group in groups.values() if any(report.pattern for report in group)]


def _count(reports: Iterable[Report]) -> Counter[Gist]:
    return Counter(gist for report in reports for gist in report.gists)


def _answered(reports: Iterable[Report]) -> int:
    return sum(bool(report.replies) for report in reports)


def _usual_gist(
    reports: Sequence[Report], given: Counter[Gist], has_background: bool
) -> Gist | None:
    """Where nothing was said twice, the issue with the best answer stands for it."""
    here = _count(reports)
    main = Counter(gist for report in reports for gist in report.main_gists)

    def is_repeated(gist: Gist) -> bool:
        if gist.is_definite:
            return here[gist] > 1 or given[gist] >= OFTEN
        if gist.is_whole:
            return given[gist] >= OFTEN and main[gist] > 0
        # People reword an answer, but keep a term that they hardly use for any other error.
        is_particular = 2 * here[gist] >= given[gist] and (gist.form != "word" or has_background)
        return main[gist] >= OFTEN and is_particular

    def worth(gist: Gist) -> tuple[bool, bool, bool, int, int, Gist]:
        is_often = here[gist] >= OFTEN
        return is_often, gist.is_definite, gist.is_whole, here[gist], given[gist], gist

    if gist := max(filter(is_repeated, here), key=worth, default=None):
        return gist
    reply = best_reply(reports, None)
    return Gist.link_to(reply.source.issue) if reply else None


def _in_any_file(patterns: Sequence[Pattern]) -> list[Pattern]:
    """An error that has come in two files isn't about either."""
    files = Counter({it.match: it.in_any_file for it in patterns if it.in_any_file}.values())
    return [
        replace(it, match=it.in_any_file) if files[it.in_any_file] > 1 else it for it in patterns
    ]


def _fits(pattern: Pattern, report: Report) -> bool:
    return any(map(compiled(pattern.match).search, report.lines))
