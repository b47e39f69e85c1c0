"""The commands that teach: what an error is and what fixes it. And those that take it back."""

from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from zlib import crc32

import re2

from bot.memory.lessons import listed
from bot.records.commands import NOT_A_BUILD_ISSUE, Command, rule_key
from bot.records.jobs import Job
from bot.render.engine import render
from bot.render.escaping import code
from bot.render.lessons import LONGEST
from bot.store import commands
from bot.tasks.commands.arguments import number_in, rejecting_if_missing
from bot.tasks.commands.call import Call, Rejected, Result
from bot.tasks.commands.parsing import FOR_THE_RULE, fix_in
from bot.tasks.memory import refresh_pull
from bot.tasks.retractions import unquote_lesson
from classifiers.diagnosis import KINDS, Finding

MOST_LISTED = 40
_UNDOABLE = ("triage", "kind", "duplicate", "solved", "fixed-by", "quiet")
_COMMENT_LINK = re2.compile(r"\S+#issuecomment-(\d{1,18})")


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
    return Result(name, triage=True, jobs=_spread(call, call.diagnosis().keys))


def solved(call: Call) -> Result:
    """The value is the fix's text, or `comment:NUMBER:ID` for a link."""
    text = fix_in(call.text)
    if not 0 < len(text) <= LONGEST:
        raise Rejected(
            f"Write `/medic solved TEXT`, in at most {LONGEST:,} characters, "
            "or give a link to the comment with the fix."
        )
    cause, is_for_the_rule = _error_of(call), FOR_THE_RULE.match(call.text)
    if is_for_the_rule and not cause.rule:
        raise Rejected("No rule explains the error that is shown here, so leave `--rule` out.")
    if link := _COMMENT_LINK.fullmatch(text):
        usage = "`/medic solved LINK`, with a comment in this repository"
        text = f"comment:{number_in(replace(call, argument=text), usage)}:{link[1]}"
    return _lesson(call, text, cause.rule if is_for_the_rule else None)


def fixed_by(call: Call) -> Result:
    number = number_in(call, "`/medic fixed-by #PR`")
    _error_of(call)
    if call.recalled and call.comment.created_at <= call.conversation.history.transferred_at:
        raise Rejected("That pull request is another repository's.")
    with rejecting_if_missing(call, f"pull request {number}"):
        refresh_pull(call.context, number)
    return _lesson(call, str(number))


def lessons(call: Call) -> Result:
    context = call.context
    every = listed(context.store, context.repo.id)
    values = {"lessons": every[:MOST_LISTED], "total": len(every), "repo_url": context.repo_url}
    return Result(reply=render("lessons.md.jinja", **values))


def forget(call: Call) -> Result:
    context, name = call.context, call.argument.strip("`").lower()
    if call.recalled:
        return Result(name)  # the lesson's own thread may not have been read yet
    found = [it for it in commands.lessons(context.store, context.repo.id) if it.lesson_id == name]
    if not found:
        raise Rejected(f"There is no lesson {code(name, 40)}. `/medic lessons` lists their IDs.")
    with call.conversation.reloading():
        for lesson in found:
            unquote_lesson(context, lesson)
    args = {"number": found[0].number, "reason": "news"}
    its_issue = Job("visit", context.repo, args, key=f"forget-{call.key}")
    return Result(name, jobs=(its_issue, *_spread_of(call, found[0], is_updated_here=False)))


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
    jobs = _spread_of(call, last) if last.is_a_lesson else ()
    return Result(str(last.id), triage=last.name not in ("duplicate", "quiet"), jobs=jobs)


def _lesson(call: Call, value: str, rule: str | None = None) -> Result:
    """It starts the bot's comment if there is none, so its author sees which error it is for."""
    jobs = _spread(call, (rule_key(rule),) if rule else call.diagnosis().keys)
    return Result(value, triage=not call.conversation.comment_was_overruled, jobs=jobs, rule=rule)


def _spread_of(call: Call, lesson: Command, is_updated_here: bool = True) -> tuple[Job, ...]:
    return _spread(
        call, tuple(filter(None, (lesson.signature, lesson.message_key))), is_updated_here
    )


def _spread(call: Call, keys: tuple[str, ...], is_updated_here: bool = True) -> tuple[Job, ...]:
    args = {"keys": list(keys), "taught_on": call.conversation.number if is_updated_here else None}
    key = f"spread-{call.key}-{crc32(call.text.encode())}"  # a lesson's text can be edited
    return (Job("spread_lesson", call.context.repo, args, key=key),) if keys else ()


def _error_of(call: Call) -> Finding:
    if cause := call.diagnosis().cause:
        return cause
    raise Rejected("This issue shows no error by which a later report could be recognised.")
