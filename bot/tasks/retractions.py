"""What people take back goes from the store at once, and then from all that the bot has posted.

The edits that this calls for are stored with the change, so no fault can lose one.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from bot.github.errors import Gone
from bot.records.answer import Answer
from bot.records.commands import Command
from bot.records.history import Remedy
from bot.records.jobs import Job
from bot.records.tracker import Comment, Issue
from bot.render import markers
from bot.render.citations import Quote, quotes_of_others
from bot.render.retraction import (
    REMOVED,
    Citations,
    Retraction,
    error_phrases,
    lesson_phrases,
    quotes_in,
    title_phrases,
)
from bot.store import advice, backfills, commands, issues, quotes, schema, sightings, threads
from bot.store.quotes import DIGESTS, OwedEdit
from bot.tasks.backlog.subjects import lost_subject
from bot.tasks.commands.parsing import Request, find_commands, fix_in, without_commands
from bot.tasks.context import Context
from bot.tasks.conversation import Conversation
from classifiers.reading.redaction import redact

# A `kind` or a `quiet` repeats nobody's words, and stands when its comment is tidied away.
FIXES = ("solved", "fixed-by")


def notice(conversation: Conversation) -> bool:
    """Compare the thread with its stored copy. Returns whether the reporter's words differ."""
    context, comments = conversation.context, conversation.comments
    with conversation.reloading():
        withdraw_lessons(context, conversation.number, partial(is_written_in, comments))
        _notice_lost_asides(conversation)
        _notice_unknown_posts(conversation)
        return notice_edits(context, conversation.issue, comments)


def _notice_unknown_posts(conversation: Conversation) -> None:
    """A visit can fail after a post. What is taken back before the next one misses that post."""
    context, number = conversation.context, conversation.number
    store, repo_id = context.store, context.repo.id
    known = {it.id: it.body for it in issues.comments(store, repo_id, number)}
    owed = {edit.comment_id for edit in owed_on(context, number)}
    posts = [
        post
        for post in filter(context.github.wrote, conversation.comments)
        if post.id not in owed and known.get(post.id) not in (post.body, redact(post.body))
    ]
    progress = backfills.get(store, repo_id) if posts and not conversation.is_new else None
    if progress and progress.has_caught_up:  # or else the import checks them
        for post in posts:
            issues.save_comment(store, repo_id, post)
        _check(context, (post.body for post in posts))


def _notice_lost_asides(conversation: Conversation) -> None:
    """An answer to a bystander quotes their log."""
    issue, comments = conversation.issue, conversation.comments
    asides = conversation.own_comments(markers.ASIDE)
    if old := [quote for aside in asides for quote in quotes_in(aside.body)]:
        said = [issue.title, issue.body, *(it.body for it in comments if not it.by_bot)]
        retraction = Retraction(old, [*said, *map(redact, said)])
        if any(map(retraction.covers, old)):
            _retract(conversation.context, issue.number, retraction, asides, {})


def notice_edits(context: Context, issue: Issue, comments: Sequence[Comment]) -> bool:
    store, repo_id = context.store, context.repo.id
    if not (known := issues.get(store, repo_id, issue.number)):
        return False
    old = _reporters_words(known, issues.comments(store, repo_id, issue.number))
    new = _reporters_words(issue, comments)
    edited = [text for text in old if text not in new]
    redacted = list(map(redact, new)) if edited else []
    if not (edited := [text for text in edited if text not in redacted]):
        return False
    made = _stored_quotes(context, issue.number)
    retraction = Retraction(map(without_commands, edited), new + redacted, made)
    if retraction.takes_a_word:
        titles = title_phrases(known.title, redacted[0]) if known.title in edited else {}
        _retract(context, issue.number, retraction, comments, titles)
    return True


def notice_lost_quotes(conversation: Conversation, fresh: Answer, logs: Iterable[str]) -> None:
    """The store has no copy of a linked log, and the Action none of anything to compare with."""
    shown, comment = conversation.thread.answer, conversation.own_comment()
    old = (_quotes_of(shown) if shown else []) + (quotes_in(comment.body) if comment else [])
    if old := [quote for quote in old if quote not in _quotes_of(fresh)]:
        new = _reporters_words(conversation.issue, conversation.comments)
        retraction = Retraction(old, [*new, *map(redact, new), *logs, *_quotes_of(fresh)])
        if any(map(retraction.covers, old)):
            context, number = conversation.context, conversation.number
            with conversation.reloading():
                _retract(context, number, retraction, conversation.comments, {})


def is_written_in(comments: Sequence[Comment], command: Command) -> bool:
    return any(
        request.key == command.key and _has_its_text(comment, request, command)
        for comment in comments
        if comment.id == command.comment_id
        for request in find_commands(comment.body)
    )


def _has_its_text(comment: Comment, request: Request, command: Command) -> bool:
    """A command's key is of its first line alone, and that is all that 0.1.0 saved of a fix."""
    if command.name != "solved" or Remedy.taught_by(command).text is None:
        return True
    is_as_saved = command.value == redact(request.argument) and comment.updated_at <= command.at
    return is_as_saved or command.value == redact(fix_in(request.text))


def withdraw_lessons(context: Context, number: int, stands: Callable[[Command], bool]) -> None:
    for command in commands.on_issue(context.store, context.repo.id, number):
        if command.name in FIXES and command.outcome == "done" and not stands(command):
            with context.store.transaction():
                unquote_lesson(context, command)
                commands.withdraw(context.store, command)


def unquote_lesson(context: Context, lesson: Command) -> None:
    if lesson.name == "solved":
        _correct(context, Citations(lesson.number, lesson_phrases(lesson.value)))


def erase_issue(context: Context, number: int) -> list[Job]:
    """It was deleted or moved. Its lessons go too: their words were deleted with it."""
    store, repo_id = context.store, context.repo.id
    with store.transaction():
        withdraw_lessons(context, number, lambda _: False)
        if known := issues.get(store, repo_id, number):
            words = _reporters_words(known, issues.comments(store, repo_id, number))
            retraction = Retraction([*words, *_stored_quotes(context, number)], [])
            _retract(context, number, retraction, [], title_phrases(known.title, REMOVED))
        schema.erase(store, repo_id, number)
        sightings.gone(store, repo_id, number)
    return owed_jobs(context)


def check_quotes(context: Context) -> None:
    """A store that was lost never saw what was taken back meanwhile, and can't search for it.

    So each quote of another issue in the bot's posts is held against what that issue says now.
    """
    _check(context, filter(markers.key_of, quotes.posts(context.store, context.repo.id)))


def _check(context: Context, posts: Iterable[str]) -> None:
    for quote in {quote for post in posts for quote in quotes_of_others(post)}:
        if _is_lost(context, quote):
            with context.store.transaction():
                _correct(context, Citations(quote.numbers[0], {quote.words: quote.gap}))


def make_owed_edits(conversation: Conversation) -> None:
    """Also in a comment that is frozen. One that GitHub keeps locked stays owed."""
    context = conversation.context
    owed = owed_on(context, conversation.number)
    with suppress(Gone):
        for comment in filter(context.github.wrote, list(conversation.comments)):
            body = with_edits(comment.body, [it for it in owed if it.comment_id == comment.id])
            if body != comment.body:
                conversation.edit(comment, body)
        quotes.settle(context.store, owed)


def drop_owed_edits(conversation: Conversation) -> None:
    """The triage comment has just been written anew."""
    store, comment_id = conversation.context.store, conversation.thread.comment_id
    owed = owed_on(conversation.context, conversation.number)
    quotes.settle(store, [edit for edit in owed if edit.comment_id == comment_id])


def with_edits(body: str, edits: Sequence[OwedEdit]) -> str:
    edited = body
    for edit in edits:
        edited = edit.applied(edited)
    return markers.carried_over(body, edited)


def owed_on(context: Context, number: int) -> list[OwedEdit]:
    return [edit for edit in quotes.owed(context.store, context.repo.id) if edit.number == number]


def owed_jobs(context: Context) -> list[Job]:
    """One for each issue that is owed an edit. Its key makes it run once."""
    latest = {
        edit.number: f"owed-{edit.id}" for edit in quotes.owed(context.store, context.repo.id)
    }
    return [
        Job("correct_digests", context.repo, key=key)
        if number == DIGESTS
        else Job("visit", context.repo, {"number": number, "reason": "other"}, key=key, behind=True)
        for number, key in latest.items()
    ]


def _retract(
    context: Context,
    number: int,
    retraction: Retraction,
    comments: Sequence[Comment],
    titles: dict[str, str],
) -> None:
    store, repo_id = context.store, context.repo.id
    with store.transaction():
        phrases = titles | _lost_error(context, number, retraction)
        phrases |= lost_subject(store, repo_id, number, retraction)
        quotes.rewrite_issue(
            store, repo_id, number, retraction.from_value, retraction.from_markdown
        )
        advice.forget_if_pending(store, repo_id, number)  # it is being made of the old text
        for post in comments:
            if post.by_bot and markers.key_of(post.body):
                without = retraction.from_markdown(post.body)
                quotes.owe(store, repo_id, number, post.id, post.body, without)
        _correct(context, Citations(number, phrases, retraction))


def _is_lost(context: Context, quote: Quote) -> bool:
    store, repo_id, sources = context.store, context.repo.id, list[str]()
    for number in quote.numbers:
        if issue := issues.get(store, repo_id, number):
            comments = issues.comments(store, repo_id, number)
            if quote.part == "lesson":
                sources += _lessons_on(context, number, comments)
            else:
                sources += [*_reporters_words(issue, comments), *_stored_quotes(context, number)]
    is_of_a_log = quote.part in ("error", "draft")
    may_be_from_a_linked_log = is_of_a_log and any("://" in text for text in sources)
    return not may_be_from_a_linked_log and quote.is_lost_from(sources)


def _lessons_on(context: Context, number: int, comments: Sequence[Comment]) -> list[str]:
    """Also those whose author's right is now in doubt: nobody has taken them back."""
    store, repo_id = context.store, context.repo.id
    denied = {
        it.comment_id for it in commands.on_issue(store, repo_id, number) if it.outcome == "denied"
    }
    in_force = [it.value for it in commands.in_force(store, repo_id, number)]
    return in_force + [comment.body for comment in comments if comment.id in denied]


def _lost_error(context: Context, number: int, retraction: Retraction) -> dict[str, str]:
    """A digest quotes one line for a group of reports. It stays while any of them has it."""
    store, repo_id = context.store, context.repo.id
    diagnosis = issues.diagnosis(store, repo_id, number)
    cause = diagnosis and diagnosis.cause
    if not cause or retraction.from_value(cause.text) == cause.text:
        return {}
    return (
        {} if issues.shown_by_another(store, repo_id, number, cause) else error_phrases(cause.text)
    )


def _correct(context: Context, citations: Citations) -> None:
    quotes.rewrite_citations(context.store, context.repo.id, citations.clues, citations.corrected)


def _stored_quotes(context: Context, number: int) -> list[str]:
    thread = threads.get(context.store, context.repo.id, number)
    diagnosis = issues.diagnosis(context.store, context.repo.id, number)
    answers = (thread.answer if thread else None, diagnosis and Answer("silent", diagnosis))
    return [quote for answer in answers if answer for quote in _quotes_of(answer)]


def _reporters_words(issue: Issue, comments: Sequence[Comment]) -> list[str]:
    return [issue.title, issue.body, *(c.body for c in comments if c.author == issue.author)]


def _quotes_of(answer: Answer) -> list[str]:
    diagnosis = answer.diagnosis
    findings = (*diagnosis.findings, *answer.earlier)
    texts = (*(f.text for f in findings), *(f.suggestion for f in findings), *diagnosis.commands)
    return [line for text in texts if text for line in text.split("\n")]
