"""What a thread says of the advice: which steps failed, what fixed it, and who has it too."""

from collections.abc import Callable, Iterator, Sequence

from bot.facts.sources import Sources
from bot.records.answer import Feedback
from bot.records.claims import Claim
from bot.records.tracker import Comment, Issue
from bot.render import markers
from classifiers.advice.tried import names_step, packages_in
from classifiers.diagnosis import Diagnosis
from classifiers.reading.cleaning import without_quotes
from classifiers.replies import Outcome, intents, outcome_of

MOST_BYSTANDERS = 30  # whose latest comments are read


def _advised_at(thread: Sequence[Comment]) -> int | None:
    """The id of the bot's comment."""
    ours = (it for it in thread if it.by_bot and markers.key_of(it.body) == markers.TRIAGE)
    return next((comment.id for comment in ours), None)


def feedback_in(
    issue: Issue,
    thread: Sequence[Comment],
    since: int,
    offered: Callable[[list[Claim]], list[Claim]],
    known: Sequence[Feedback],
) -> tuple[Feedback, ...]:
    """The reporter's words after the comment `since`, each with the steps that it is about.

    `offered` gives the steps on show, once the given ones have failed. A reply is about what was on
    show when it was first read, so those that are `known` stand.
    """
    found: list[Feedback] = []
    helpers: list[Comment] = []
    advised = _advised_at(thread)
    parting = [it for it in thread if it.author == issue.author and issue.closed_at][-1:]
    for comment in (it for it in thread if it.id > since and not it.by_bot):
        if comment.author != issue.author:
            if not (intents.only_asks(comment.body) or intents.has_it_too(comment.body)):
                helpers.append(comment)
        elif outcome := outcome_of(comment.body, comment in parting):
            is_after_ours = advised is not None and comment.id > advised
            left = offered(failed_steps(found)) if is_after_ours else []
            same = (it for it in known if (it.reply_id, it.outcome) == (comment.id, outcome))
            found.append(next(same, None) or _read(comment, outcome, left, helpers))
    return tuple(found)


def failed_steps(feedback: Sequence[Feedback]) -> list[Claim]:
    return [step for it in feedback if it.outcome == "failed" for step in it.steps]


def without_steps(claims: Sequence[Claim], failed: Sequence[Claim]) -> list[Claim]:
    return [claim for claim in claims if not (claim.slot == "fix" and _repeats(claim, failed))]


def _repeats(claim: Claim, steps: Sequence[Claim]) -> bool:
    """Whether it is one of these steps, also in other words or inside a longer install line."""
    installs = {*_packages(claim), *(claim.action.packages if claim.action else ())}
    return any(
        step.name in (claim.name, claim.values.get("text"))  # 0.1.0 stored a step by its words
        or (_packages(step) and _packages(step) <= installs)
        for step in steps
    )


def others_with(
    sources: Sources, issue: Issue, thread: Sequence[Comment], diagnosis: Diagnosis
) -> int:
    """How many others have this error: by their log, or else by their word."""
    others = [it for it in thread if not it.by_bot and it.author != issue.author]
    by_word, by_log = set(), {}
    for comment in others[-MOST_BYSTANDERS:]:
        if intents.has_it_too(comment.body):
            by_word.add(comment.author)
        if not comment.by_maintainer and (theirs := error_in(sources, comment)):
            by_log[comment.author] = not set(theirs.keys).isdisjoint(diagnosis.keys)
    return sum((dict.fromkeys(by_word, True) | by_log).values())


def as_a_report(comment: Comment) -> Issue:
    """Without what it quotes of the thread."""
    own = without_quotes(comment.body)
    return Issue(0, "The build fails", own, comment.author, comment.created_at)


def error_in(sources: Sources, comment: Comment) -> Diagnosis | None:
    if not intents.brings_a_log(comment.body):
        return None
    report = as_a_report(comment)
    diagnosis = sources.analyse(report.title, report.body).diagnosis
    return diagnosis if diagnosis.cause else None


def _read(
    reply: Comment, outcome: Outcome, left: Sequence[Claim], helpers: Sequence[Comment]
) -> Feedback:
    if named := tuple(_named(reply.body, left, may_count=not helpers)):
        return Feedback(reply.id, outcome, named)
    if helpers or intents.tells_of_a_step(reply.body):
        advice = (it.id for it in reversed(helpers) if intents.advises(it.body))
        return Feedback(reply.id, outcome, is_anothers=True, helper_id=next(advice, None))
    # People begin at the top. Which of several worked, though, can't be told.
    return Feedback(reply.id, outcome, tuple(left[: outcome == "failed" or len(left) == 1]))


def _named(reply: str, steps: Sequence[Claim], may_count: bool) -> Iterator[Claim]:
    places = intents.steps_meant(reply, len(steps)) if may_count else ()
    for place, step in enumerate(steps):
        if place in places or any(names_step(reply, it) for it in (*step.steps, *_packages(step))):
            yield step


def _packages(claim: Claim) -> set[str]:
    """Those that it is about: a project's own line installs others too."""
    return packages_in(claim.steps[:1]) or set(claim.action.packages if claim.action else ())
