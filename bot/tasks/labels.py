"""Keeps the bot's labels in step with its answer. A person's choice of labels always stands."""

from collections.abc import Iterator
from functools import partial

from bot.answer.compose import compose
from bot.answer.labels import Wanted, labels_for
from bot.github.tracker import LabelEvent
from bot.records.commands import WRONG_KIND, Command
from bot.records.tracker import Role, timestamp
from bot.store import activity, commands
from bot.tasks.conversation import Conversation
from classifiers.diagnosis import KINDS

_CREATE = "create label"
_DELETED = 0  # for the id of a comment that is known only to have existed


def set_labels(conversation: Conversation, wanted: Wanted) -> None:
    context, number, states = conversation.context, conversation.number, conversation.thread.labels
    present = {name.casefold(): name for name in conversation.issue.labels}
    keep = {name.casefold() for name in wanted}
    missing = [n for n in wanted if n.casefold() not in present]
    missing = [n for n in missing if states.get(n.casefold()) != "refused"]
    stale = [key for key in present.keys() - keep if states.get(key) == "ours"]

    # If the job dies half-way, these changes must not be taken for a person's.
    states.update(dict.fromkeys([*stale, *map(str.casefold, missing)], "pending"))
    conversation.save()
    for name in missing:
        if not activity.was_done(context.store, context.repo.id, _CREATE, name):
            create = partial(context.tracker.create_label, name, *wanted[name])
            context.act(None, _CREATE, name, create)
    add = partial(context.tracker.add_labels, number, missing)
    if missing and context.act(number, "label", ", ".join(missing), add):
        states.update(dict.fromkeys(map(str.casefold, missing), "ours"))
    for key in stale:
        remove = partial(context.tracker.remove_label, number, present[key])
        if context.act(number, "unlabel", present[key], remove):
            del states[key]
    conversation.save()


def notice_changes(conversation: Conversation, actor: str) -> None:
    """Record as corrections what people did to the labels since the last visit."""
    context, states = conversation.context, conversation.thread.labels
    names = context.config.labels
    if conversation.is_new:
        _recover_states(conversation)
    present = {name.casefold() for name in conversation.issue.labels}
    removed = [key for key in states.keys() - present if states[key] in ("ours", "theirs")]
    added = [k for k in present if names.kind_of(k) and states.get(k) in (None, "refused")]
    states.update({key: "ours" for key in present if states.get(key) == "pending"})
    states.update(dict.fromkeys(removed, "refused"))
    states.update(dict.fromkeys(added, "theirs"))

    corrections = (
        list(_corrections(conversation, added, removed, actor)) if added or removed else []
    )
    with context.store.transaction():
        for correction in corrections:
            commands.record(context.store, context.repo.id, correction)
        conversation.save()


def _corrections(
    conversation: Conversation, added: list[str], removed: list[str], actor: str
) -> Iterator[Command]:
    issue, names = conversation.issue, conversation.context.config.labels
    cause = conversation.shown_diagnosis.cause
    changes = [(key, "unlabel", key) for key in removed if not names.kind_of(key)]
    changes += [(key, "kind", str(names.kind_of(key))) for key in sorted(added)]
    if not any(map(names.kind_of, issue.labels)):
        changes += [(key, "kind", WRONG_KIND) for key in removed if names.kind_of(key)][:1]

    actors = {event.label.casefold(): event.actor for event in _label_events(conversation)}
    for key, name, value in changes:
        if _is_judgement(conversation, who := actors.get(key, actor)):
            yield Command(issue.number, name, who, timestamp(), "done", value).about(cause)


def _is_judgement(conversation: Conversation, login: str) -> bool:
    """Only triagers can label, but so can bots, and an issue template in the reporter's name."""
    if login == conversation.issue.author:
        return not conversation.is_new and conversation.role_of(login) >= Role.TRIAGER
    return not login.endswith("[bot]")


def _label_events(conversation: Conversation) -> list[LabelEvent]:
    try:
        return conversation.context.tracker.label_events(conversation.number)
    except conversation.context.client.refusals:
        return []


def _recover_states(conversation: Conversation) -> None:
    """The Action has no store that lasts, and a service may lose its own: ask GitHub."""
    context, thread = conversation.context, conversation.thread
    lacks_comment = conversation.own_comment() is None and context.config.mode != "label"
    if lacks_comment and context.github.is_app:
        return  # nearly always a new issue, so spare the request
    # All of a repository's workflows share one account, so the name must be one of ours too.
    names = context.config.labels
    usable = (*map(names.for_kind, KINDS), names.needs_info, names.regression, names.project)
    keys = {name.casefold() for name in usable}
    labelled = set()
    for event in _label_events(conversation):
        key, by_us = event.label.casefold(), event.actor == context.github.login
        if key not in keys:
            continue
        if by_us and event.added:
            thread.labels[key] = "ours"
            labelled.add(key)
        elif by_us or event.added:
            thread.labels.pop(key, None)
    if lacks_comment and labelled and labelled != _labels_without_a_comment(conversation):
        thread.comment_id = _DELETED  # any other label came after a comment


def _labels_without_a_comment(conversation: Conversation) -> set[str]:
    """Those that the issue's own text gets, if it gets nothing else."""
    sources = conversation.context.sources
    if sources.settings.has_adviser and sources.may_advise:
        return set()  # nearly any label comes with the adviser's comment
    answer = compose(sources, conversation.issue)
    wanted = {} if answer.speaks else labels_for(answer, sources.config.labels)
    return {name.casefold() for name in wanted}
