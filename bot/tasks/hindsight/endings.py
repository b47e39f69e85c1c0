"""Reads how a thread ended."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.memory.answers import best_answer
from bot.memory.remedies import CLOSING_REMARKS
from bot.records.hindsight import Ending
from bot.records.history import Remedy
from bot.records.tracker import Comment, Issue
from bot.tasks.backlog.hearsay import named_original, offered_pulls, says_it_is_fixed
from bot.tasks.hindsight.topics import speaks_of
from classifiers.replies import outcome_of
from classifiers.replies.intents import advises, tells_of_a_step


def ending_of(
    issue: Issue,
    thread: Sequence[Comment],
    repo_name: str,
    remedy: Remedy | None = None,
    commit: str | None = None,
) -> Ending:
    """The surest account. `remedy` is memory's, and `commit` says that it closes the issue."""
    ending = next(_accounts(issue, thread, repo_name, remedy, commit), Ending())
    return replace(ending, last=thread[-1] if thread else None)


def _accounts(
    issue: Issue, thread: Sequence[Comment], repo: str, remedy: Remedy | None, commit: str | None
) -> Iterator[Ending]:
    named = tuple(it for it in thread if remedy and it.id == remedy.comment_id)
    if remedy and remedy.pull:
        yield Ending("changed", named, remedy.pull)
    if commit:
        yield Ending("changed", commit=commit)
    offers = [
        (reply, number, is_called_a_fix)
        for reply in reversed(thread[-CLOSING_REMARKS:])
        for number, is_called_a_fix in offered_pulls(reply, repo)
    ]
    if told := _success(issue, thread, named):
        number = next((number for reply in told for number in _pulls_in(reply, repo)), None)
        yield Ending("changed" if number else "worked", told, number)
    others = [reply for reply in reversed(thread) if reply.author != issue.author]
    for reply in others:
        if original := named_original(reply, repo):
            yield Ending("duplicate", (reply,), original)
    yield from (Ending("elsewhere", (it,)) for it in others if speaks_of("elsewhere", it.body))
    for reply, number, is_called_a_fix in offers:
        yield Ending(
            "changed" if is_called_a_fix and issue.closed_at else "offered", (reply,), number
        )
    last = others[:CLOSING_REMARKS]
    yield from (Ending("no failure", (it,)) for it in last if speaks_of("no failure", it.body))
    if answer := best_answer(issue, thread):
        yield Ending("answered", tuple(it for it in thread if it.id == answer.comment_id))
    yield from (Ending("offered", (it,)) for it in last if says_it_is_fixed(it))


def _pulls_in(reply: Comment, repo: str) -> Iterator[int]:
    return (number for number, _ in offered_pulls(reply, repo))


def _success(
    issue: Issue, thread: Sequence[Comment], named: tuple[Comment, ...]
) -> tuple[Comment, ...]:
    """The reporter's word that it works, after the advice that it answers."""
    own = [reply for reply in thread if reply.author == issue.author]
    outcomes = (
        (it, outcome_of(it.body, it is own[-1] and bool(issue.closed_at))) for it in own[::-1]
    )
    word, outcome = next(((reply, said) for reply, said in outcomes if said), (None, None))
    if not word or outcome == "failed":
        return () if word else named
    if not (named or tells_of_a_step(word.body)):
        before = (it for it in thread[: thread.index(word)][-2:] if it.author != issue.author)
        named = tuple(it for it in before if advises(it.body) or "`" in it.body)[-1:]
    return tuple(reply for reply in thread if reply is word or reply in named)
