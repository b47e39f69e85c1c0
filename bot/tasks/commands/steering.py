"""The commands that ask for a diagnosis, correct it, or take a command back."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import partial

import re2

from bot.github.errors import Gone, NotFound
from bot.memory.similar import nearest
from bot.records.commands import NOT_A_BUILD_ISSUE
from bot.render.engine import render
from bot.render.history import similar_reply
from bot.store import commands
from bot.tasks.commands.call import Call, Rejected, Result
from bot.tasks.memory import refresh_pull
from bot.tasks.retractions import unquote_lesson
from classifiers.diagnosis import KINDS

MAX_FIX_CHARACTERS = 1000
_UNDOABLE = ("triage", "kind", "duplicate", "solved", "fixed-by", "quiet")
_NUMBER = re2.compile(r"#?(\d{1,9})\.?|\S+/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,9})\b\S*")
_COMMENT_LINK = re2.compile(r"\S+#issuecomment-(\d{1,18})")


def triage(call: Call) -> Result:
    return Result(triage=True)


def explain(call: Call) -> Result:
    context, diagnosis = call.context, call.diagnosis()
    number = call.conversation.number
    reply = render(
        "explain.md.jinja",
        diagnosis=diagnosis,
        threshold=context.sources.threshold(call.conversation.issue),
        correction=commands.taught(context.store, context.repo.id, "kind", diagnosis.keys, number),
    )
    return Result(reply=reply)


def kind(call: Call) -> Result:
    choices = [*KINDS, NOT_A_BUILD_ISSUE]
    name = call.argument.strip("`").lower()
    if name not in choices:
        close = get_close_matches(name, choices, n=1)
        hint = f"Did you mean `/medic kind {close[0]}`? " if close else ""
        raise Rejected(f"{hint}The kinds are {', '.join(f'`{choice}`' for choice in choices)}.")
    if name != NOT_A_BUILD_ISSUE and not call.recalled:
        # Asking for a kind is asking for its label, even one that was taken off before.
        label = call.context.config.labels.for_kind(KINDS[choices.index(name)]).casefold()
        if call.conversation.thread.labels.get(label) == "refused":
            del call.conversation.thread.labels[label]
    return Result(name, triage=True)


def similar(call: Call) -> Result:
    context = call.context
    matches = nearest(context.store, context.repo.id, call.conversation.issue)
    return Result(reply=similar_reply(matches, context.repo_url))


def duplicate(call: Call) -> Result:
    context, issue = call.context, call.conversation.issue
    number = _number(call, "`/medic duplicate #N`")
    if number == issue.number:
        raise Rejected("An issue can't be a duplicate of itself.")
    if call.conversation.history.closed_at.get(context.github.login, "") >= call.comment.updated_at:
        return Result(str(number))  # an earlier try did it, and a person may have reopened it since
    if issue.closed_at and issue.state_reason != "duplicate":
        raise Rejected("This issue is closed already. Reopen it first.")
    with _rejecting_if_missing(call, f"issue {number}"):
        original = context.tracker.issue(number)
    close = partial(context.tracker.close, issue.number, duplicate_of=original)
    context.act(issue.number, "close", f"as a duplicate of #{number}", close)
    return Result(str(number))


def solved(call: Call) -> Result:
    """The value is the fix's text, or `comment:NUMBER:ID` for a link."""
    if not 0 < len(call.argument) <= MAX_FIX_CHARACTERS:
        raise Rejected(
            f"Write `/medic solved TEXT`, in at most {MAX_FIX_CHARACTERS:,} characters, "
            "or give a link to the comment with the fix."
        )
    _require_signature(call)
    if link := _COMMENT_LINK.fullmatch(call.argument):
        number = _number(call, "`/medic solved LINK`, with a comment in this repository")
        return _lesson(call, f"comment:{number}:{link[1]}")
    return _lesson(call, call.argument)


def fixed_by(call: Call) -> Result:
    number = _number(call, "`/medic fixed-by #PR`")
    _require_signature(call)
    if call.recalled and call.comment.created_at <= call.conversation.history.transferred_at:
        raise Rejected("That pull request is another repository's.")
    with _rejecting_if_missing(call, f"pull request {number}"):
        refresh_pull(call.context, number)
    return _lesson(call, str(number))


def quiet(call: Call) -> Result:
    return Result()


def undo(call: Call) -> Result:
    context, number = call.context, call.conversation.number
    given = commands.in_force(context.store, context.repo.id, number)
    last = next((c for c in reversed(given) if c.comment_id and c.name in _UNDOABLE), None)
    if last is None:
        raise Rejected("There is no command to take back on this issue.")
    if call.recalled:
        return Result(str(last.id))
    if last.name == "duplicate":
        context.act(number, "reopen", "", partial(context.tracker.reopen, number))
    with call.conversation.reloading():
        unquote_lesson(context, last)
    return Result(str(last.id), triage=last.name not in ("duplicate", "quiet"))


def _lesson(call: Call, value: str) -> Result:
    """It is for later reports: here it changes the bot's comment, but doesn't start one."""
    has_comment = call.conversation.own_comment() is not None
    return Result(value, triage=has_comment and not call.conversation.comment_was_overruled)


def _number(call: Call, usage: str) -> int:
    """An issue's or pull request's number, bare or as a link into this repository."""
    found = _NUMBER.fullmatch(call.argument)
    if not found or (found[2] and found[2].lower() != call.context.repo.name.lower()):
        raise Rejected(f"Write {usage}.")
    return int(found[1] or found[3])


@contextmanager
def _rejecting_if_missing(call: Call, what: str) -> Iterator[None]:
    try:
        yield
    except (Gone, NotFound) as error:
        if isinstance(error, call.context.client.refusals):
            raise Rejected(f"This repository has no {what}.") from None
        raise


def _require_signature(call: Call) -> None:
    if not call.diagnosis().cause:
        raise Rejected("This issue shows no error by which a later report could be recognised.")
