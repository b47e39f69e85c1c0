"""The commands that ask for a diagnosis or its reasons, or settle an issue."""

from functools import partial

from bot.memory.similar import nearest
from bot.render.comment import KIND_TITLES
from bot.render.engine import render
from bot.render.history import similar_reply
from bot.store import commands
from bot.tasks.commands.arguments import number_in, rejecting_if_missing
from bot.tasks.commands.call import Call, Rejected, Result


def triage(call: Call) -> Result:
    return Result(triage=True)


def explain(call: Call) -> Result:
    context, diagnosis = call.context, call.diagnosis()
    number, thread = call.conversation.number, call.conversation.thread
    reply = render(
        "explain.md.jinja",
        diagnosis=diagnosis,
        titles=KIND_TITLES,
        steps=thread.answer.in_slot("fix") if thread.answer and thread.comment_id else [],
        threshold=context.sources.threshold(call.conversation.issue),
        correction=commands.taught(context.store, context.repo.id, "kind", diagnosis.keys, number),
    )
    return Result(reply=reply)


def similar(call: Call) -> Result:
    context = call.context
    matches = nearest(context.store, context.repo.id, call.conversation.issue)
    return Result(reply=similar_reply(matches, context.repo_url))


def duplicate(call: Call) -> Result:
    context, issue = call.context, call.conversation.issue
    number = number_in(call, "`/medic duplicate #N`")
    if number == issue.number:
        raise Rejected("An issue can't be a duplicate of itself.")
    if call.conversation.history.closed_at.get(context.github.login, "") >= call.comment.updated_at:
        return Result(str(number))  # an earlier try did it, and a person may have reopened it since
    if issue.closed_at and issue.state_reason != "duplicate":
        raise Rejected("This issue is closed already. Reopen it first.")
    with rejecting_if_missing(call, f"issue {number}"):
        original = context.tracker.issue(number)
    close = partial(context.tracker.close, issue.number, duplicate_of=original)
    context.act(issue.number, "close", f"as a duplicate of #{number}", close)
    return Result(str(number))


def quiet(call: Call) -> Result:
    return Result()
