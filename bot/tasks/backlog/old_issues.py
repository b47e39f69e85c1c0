"""Labels and comments on old issues, for a maintainer who asks for them and has seen them first.

An unanswered issue gets what a new report would. One that can be closed gets its mark as a label,
and a note where the evidence lies outside its thread.
"""

from functools import partial

from bot.answer.compose import compose
from bot.answer.labels import SOLVED, Wanted, labels_for
from bot.config import Config, Labels
from bot.records.backlog import Entry, Mark, Proposal
from bot.records.tracker import Comment, Issue
from bot.render import markers
from bot.render.backlog import note
from bot.render.comment import render_comment
from bot.store import commands, issues, notes, threads
from bot.tasks.commands.parsing import talk_in
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from bot.tasks.labels import create_label
from bot.tasks.repro.section import can_reproduce
from bot.tasks.visit import visit

SHARE = 0.5  # of the write budget: the rest is for answering new issues
WRITES_AN_ISSUE = 3
_NOTE = "backlog"
_KNOWN_IN_THE_THREAD = ("reporters_word", "said_fixed", "said_duplicate")


def propose(context: Context, entry: Entry, labels: bool, comments: bool) -> Proposal | None:
    """None where nothing is left to write."""
    store, repo_id, issue = context.store, context.repo.id, entry.issue
    if context.config.ignore.covers(issue) or commands.is_quieted(store, repo_id, issue.number):
        return None
    comments = comments and context.config.mode != "label"
    if entry.standing.mark == "unanswered":
        wanted, comment = _first_answer(context, entry)
        labels = labels or bool(comments and comment)  # they come with it, as on a new report
    else:
        wanted = _label_of(entry.standing.mark, context.config.labels)
        comment = _note(context, entry)
    missing = tuple(name for name in wanted if labels and not _was_ever_on(context, issue, name))
    comment = comment if comments else None
    return Proposal(entry, missing, comment) if missing or comment else None


def carry_out(context: Context, proposal: Proposal) -> bool:
    """False where the issue has changed since it was marked, or people have taken over.

    Each write is made once, so after a fault or a `MustWait` it is simply called again, with a
    new context.
    """
    context.client.pacer.expect(WRITES_AN_ISSUE, SHARE)
    conversation = Conversation(context, proposal.entry.issue.number)
    if _has_changed(conversation):
        return False
    if proposal.entry.standing.mark == "unanswered":
        return _answer(conversation, with_comment=bool(proposal.comment))
    _add_mark(conversation, proposal)
    return True


def _first_answer(context: Context, entry: Entry) -> tuple[Wanted, str | None]:
    store, repo_id, issue = context.store, context.repo.id, entry.issue
    thread = threads.get(store, repo_id, issue.number) or threads.Thread()
    stored = issues.comments(store, repo_id, issue.number)
    if thread.comment_id is not None or _has_marked(stored, markers.TRIAGE):
        return {}, None
    current = context.tracker.issue(issue.number)  # the stored copy lacks its author's role
    answer = compose(context.sources, current, talk_in([it for it in stored if not it.by_bot]))
    comment = render_comment(answer, can_reproduce=can_reproduce(context, answer.diagnosis))
    return labels_for(answer, context.config.labels), comment if answer.speaks else None


def _was_ever_on(context: Context, issue: Issue, label: str) -> bool:
    """Then it is either still there, or was taken off for a reason."""
    key = label.casefold()
    return key in map(str.casefold, issue.labels) or any(
        event.label.casefold() == key for event in context.tracker.history(issue.number).labels
    )


def _label_of(mark: Mark, names: Labels) -> Wanted:
    if mark == "solved":
        return {names.solved: SOLVED}
    if mark == "probably fixed":
        return {names.prefix + mark: ("c2e0c6", "A fix for this failure seems to have landed")}
    if mark == "duplicate":
        return {names.prefix + mark: ("cfd3d7", "An earlier issue reports the same failure")}
    return {}


def _note(context: Context, entry: Entry) -> str | None:
    """Only one, so that a note which a person has deleted doesn't come back."""
    store, repo_id, standing = context.store, context.repo.id, entry.standing
    if standing.mark == "waiting" or standing.reason in _KNOWN_IN_THE_THREAD:
        return None
    stored = issues.comments(store, repo_id, entry.issue.number)
    if _has_marked(stored, _NOTE) or notes.was_left(store, repo_id, entry.issue.number):
        return None
    return note(entry, context.repo_url)


def _has_marked(comments: list[Comment], key: str) -> bool:
    return any(it.by_bot and markers.key_of(it.body) == key for it in comments)


def _has_changed(conversation: Conversation) -> bool:
    context, issue = conversation.context, conversation.issue
    known = {it.id for it in issues.comments(context.store, context.repo.id, issue.number)}
    has_news = any(not it.by_bot and it.id not in known for it in conversation.comments)
    return bool(issue.closed_at or issue.locked or has_news)


def _answer(conversation: Conversation, with_comment: bool) -> bool:
    """By the visit that a new report gets, which knows all the cases in which people win."""
    context = conversation.context
    if conversation.thread.fingerprint:  # labels alone may have been given before
        conversation.thread.fingerprint = ""
        conversation.save()
    context.config = _for_a_visit(context.config, with_comment)
    visit(context, conversation.number)  # the service's next one hands over what follows
    thread = threads.get(context.store, context.repo.id, conversation.number)
    return bool(thread and thread.answer)


def _for_a_visit(config: Config, with_comment: bool) -> Config:
    mode = "label" if config.mode == "comment" and not with_comment else config.mode
    no_builds = config.repro.model_copy(update={"auto": False})
    return config.model_copy(update={"mode": mode, "repro": no_builds})


def _add_mark(conversation: Conversation, proposal: Proposal) -> None:
    context, number = conversation.context, conversation.number
    store, repo_id = context.store, context.repo.id
    styles = _label_of(proposal.entry.standing.mark, context.config.labels)
    for name in proposal.labels:
        create_label(context, name, styles[name])
        context.act(number, "label", name, partial(context.tracker.add_labels, number, [name]))
    if proposal.entry.standing.mark == "solved":
        # Its label is one of a triage's, and would start the comment at the next visit.
        issue, comments = conversation.issue, conversation.comments
        conversation.thread.fingerprint = threads.fingerprint(store, repo_id, issue, comments)
        conversation.save()
    if proposal.comment:
        conversation.reply(_NOTE, proposal.comment)
        if conversation.own_comment(_NOTE):
            notes.record(store, repo_id, number)
