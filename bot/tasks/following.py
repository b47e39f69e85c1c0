"""Keeps track of a thread after the first answer: the replies for real news, and its outcome."""

from bot.answer.compose import kept_current
from bot.answer.labels import progress_labels
from bot.records.answer import Answer
from bot.render.engine import macro
from bot.render.escaping import fence
from bot.tasks.conversation import Conversation
from bot.tasks.labels import set_labels

MOST_UNASKED_REPLIES = 2
_NEWS = "news-"


def tell_news(conversation: Conversation, answer: Answer) -> None:
    """An edit notifies nobody. Call it before the edit, while the comment shows what is new."""
    comment, shown = conversation.own_comment(), conversation.thread.answer
    if not comment or conversation.issue.closed_at or answer.solution:
        return
    _announce_release(conversation, answer)
    cause, fixes = answer.diagnosis.cause, answer.in_slot("fix")
    if (
        not (cause and answer.speaks)
        or len(conversation.own_comments(_NEWS)) >= MOST_UNASKED_REPLIES
    ):
        return

    def is_new(text: str) -> bool:
        return " ".join(text.split()) not in " ".join(comment.body.partition("<details")[0].split())

    def tell(wording: str, reply_id: int) -> None:
        text = macro("news.md.jinja", wording)(_url(conversation, comment.id))
        conversation.reply(f"{_NEWS}{reply_id}", text)

    had_nothing_to_say = shown is not None and not shown.speaks
    if (answer.reply_id or 0) > comment.id and (
        is_new(fence(cause.text, 700)) or had_nothing_to_say
    ):
        tell("another_error" if answer.earlier else "first_log", answer.reply_id or 0)
    elif answer.failures and fixes and is_new(fixes[0].text):
        reply_id = answer.failures[-1].reply_id
        if is_new(f"#issuecomment-{reply_id})"):
            tell("next_step", reply_id)


def keep_track(conversation: Conversation, fresh: Answer, is_left_alone: bool) -> None:
    """Where its advice has ended. Even one that is left alone loses an outdated `needs info`."""
    context, thread = conversation.context, conversation.thread
    names = context.config.labels
    due = progress_labels(fresh, names)
    answered = () if names.needs_info in due else (names.needs_info,)
    if is_left_alone:
        set_labels(conversation, {}, among=answered)
        return
    if thread.answer and conversation.own_comment() and context.config.mode != "label":
        issue, replies = conversation.issue, conversation.replies
        kept = kept_current(context.sources, issue, replies, thread.answer, fresh)
        if kept != thread.answer:
            _announce_release(conversation, kept)
            thread.answer = kept
            conversation.show()
    solved = {name: look for name, look in due.items() if name == names.solved}
    set_labels(conversation, solved, among=(*answered, names.solved, names.needs_person))


def _announce_release(conversation: Conversation, answer: Answer) -> None:
    shown = conversation.thread.answer
    was_waiting = shown and any(claim.stage == "pending" for claim in shown.claims)
    is_wanted = conversation.context.config.announce_fixes and not conversation.issue.closed_at
    if was_waiting and is_wanted and not answer.solution:
        for claim in [it for it in answer.claims if it.stage == "released"][:1]:
            conversation.reply("released", claim.text)


def _url(conversation: Conversation, comment_id: int) -> str:
    return f"{conversation.context.repo_url}/issues/{conversation.number}#issuecomment-{comment_id}"
