"""Keeps the bot's labels in step with its answer. A person's choice of labels always stands."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.answer.labels import Wanted
from bot.records.commands import WRONG_KIND, Command
from bot.records.tracker import Role, timestamp
from bot.store import activity, commands, repos
from bot.tasks import deleted_answers
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from classifiers.diagnosis import KINDS

_CREATE = "create label"


def missing_labels(conversation: Conversation, wanted: Wanted) -> list[str]:
    """Of the wanted ones, those that are neither there nor refused."""
    present, states = set(map(str.casefold, conversation.issue.labels)), conversation.thread.labels
    absent = (name for name in wanted if name.casefold() not in present)
    return [name for name in absent if states.get(name.casefold()) != "refused"]


def set_labels(
    conversation: Conversation, wanted: Wanted, among: Sequence[str] | None = None
) -> None:
    """With `among`, no other label than those is taken off."""
    context, number, states = conversation.context, conversation.number, conversation.thread.labels
    present = {name.casefold(): name for name in conversation.issue.labels}
    keep = {name.casefold() for name in wanted}
    missing = missing_labels(conversation, wanted)
    stale = [key for key in present.keys() - keep if states.get(key) == "ours"]
    stale = [key for key in stale if among is None or key in map(str.casefold, among)]

    # If the job dies half-way, these changes must not be taken for a person's.
    states.update(dict.fromkeys([*stale, *map(str.casefold, missing)], "pending"))
    conversation.save()
    for name in missing:
        create_label(context, name, wanted[name])
    add = partial(context.tracker.add_labels, number, missing)
    if missing and context.act(number, "label", ", ".join(missing), add):
        states.update(dict.fromkeys(map(str.casefold, missing), "ours"))
    for key in stale:
        remove = partial(context.tracker.remove_label, number, present[key])
        if context.act(number, "unlabel", present[key], remove):
            del states[key]
    conversation.save()


def create_label(context: Context, name: str, look: tuple[str, str]) -> None:
    if not activity.was_done(context.store, context.repo.id, _CREATE, name):
        context.act(None, _CREATE, name, partial(context.tracker.create_label, name, *look))


def notice_changes(conversation: Conversation, actor: str, is_transferred: bool) -> None:
    """Record as corrections what people did to the labels since the last visit."""
    if is_transferred or (conversation.thread.has_gaps and _may_have_a_past(conversation, actor)):
        _recover_states(conversation)
    _record_corrections(conversation, actor)
    conversation.save()


def recall_corrections(conversation: Conversation) -> None:
    """For the import. It runs beside the visits, so it leaves the saving of threads to them."""
    if conversation.thread.has_gaps:
        _recover_states(conversation)
        _record_corrections(conversation, actor="")


def is_labelled_by_another_bot(conversation: Conversation) -> bool:
    context = conversation.context
    return any(
        context.config.labels.kind_of(event.label)
        and event.actor.endswith("[bot]")
        and event.actor != context.github.login
        for event in conversation.history.labels
    )


def _record_corrections(conversation: Conversation, actor: str) -> None:
    context, states = conversation.context, conversation.thread.labels
    names = context.config.labels
    present = {name.casefold() for name in conversation.issue.labels}
    removed = [key for key in states.keys() - present if _was_taken_off(conversation, key)]
    added = [k for k in present if names.kind_of(k) and states.get(k) in (None, "refused")]
    states.update({key: "ours" for key in present if states.get(key) == "pending"})
    states.update(dict.fromkeys(removed, "refused"))
    states.update(dict.fromkeys(added, "theirs"))
    for correction in _corrections(conversation, added, removed, actor) if added or removed else ():
        commands.record_once(context.store, context.repo.id, correction)


def _was_taken_off(conversation: Conversation, key: str) -> bool:
    """Of an absent label. One whose write was never answered may have been there all the same."""
    state = conversation.thread.labels[key]
    if state != "pending":
        return state != "refused"
    events = [event for event in conversation.history.labels if event.label.casefold() == key]
    if [event.added for event in events[-2:]] != [True, False]:
        return False
    return events[-2].actor == conversation.context.github.login != events[-1].actor


def _corrections(
    conversation: Conversation, added: list[str], removed: list[str], actor: str
) -> Iterator[Command]:
    issue, names = conversation.issue, conversation.context.config.labels
    cause = conversation.shown_diagnosis.cause
    changes = [(key, "unlabel", key) for key in removed if not names.kind_of(key)]
    changes += [(key, "kind", str(names.kind_of(key))) for key in sorted(added)]
    if not any(map(names.kind_of, issue.labels)):
        changes += [(key, "kind", WRONG_KIND) for key in removed if names.kind_of(key)][:1]

    latest = {event.label.casefold(): event for event in conversation.history.labels}
    for label, name, value in changes:
        event = latest.get(label)
        who, at = (event.actor, min(event.at, timestamp())) if event else (actor, timestamp())
        if _is_judgement(conversation, who, at):
            key = f"label-{event.id}" if event else ""
            yield Command(issue.number, name, who, at, "done", value, key=key).about(cause)


def _is_judgement(conversation: Conversation, login: str, at: str) -> bool:
    """Only triagers can label, but so can bots, and an issue template in the reporter's name."""
    if login == conversation.issue.author:
        is_by_template = conversation.is_new and at == conversation.issue.created_at
        return not is_by_template and conversation.role_of(login) >= Role.TRIAGER
    return not login.endswith("[bot]")


def _may_have_a_past(conversation: Conversation, actor: str) -> bool:
    """Nearly every issue that the store doesn't know is a new one, which is spared the request."""
    context, issue = conversation.context, conversation.issue
    if conversation.own_comment() or context.config.mode == "label" or not context.github.is_app:
        return True
    is_just_opened = bool(actor) and issue.updated_at == issue.created_at
    watched_since = max(context.working_since, repos.installed_at(context.store, context.repo.id))
    return issue.created_at < watched_since and not is_just_opened


def _recover_states(conversation: Conversation) -> None:
    """The Action has no store that lasts, and a service may lose its own: ask GitHub."""
    context, thread = conversation.context, conversation.thread
    lacks_comment = conversation.own_comment() is None and context.config.mode != "label"
    # All of a repository's workflows share one account, so the name must be one of ours too.
    names = context.config.labels
    usable = (*map(names.for_kind, KINDS), *names.of_progress, names.regression, names.project)
    keys = {name.casefold() for name in usable}
    refused = {key for key, state in thread.labels.items() if state == "refused"}
    known, labelled = set(thread.labels), set()
    for event in conversation.history.labels:
        key, by_us = event.label.casefold(), event.actor == context.github.login
        if key not in keys:
            continue
        if by_us and event.added:
            thread.labels[key] = "refused" if key in refused else "ours"
            labelled |= {key} - {names.solved.casefold()}  # which needs no comment
        elif by_us or (event.added and thread.labels.get(key) != "theirs"):
            thread.labels.pop(key, None)
    if lacks_comment and thread.comment_id is None:
        thread.past_labels = sorted(labelled) if labelled - known else thread.past_labels or []
        deleted_answers.infer_from_labels(conversation)
