"""Holds an answer against its thread. Where the words don't settle it, the mark is unknown."""

from collections.abc import Iterator, Sequence

import re2

from bot.drafting.replies import passages_of
from bot.records.answer import Answer
from bot.records.claims import Claim
from bot.records.hindsight import Ending, Estimate
from bot.records.tracker import Comment, Issue
from bot.tasks.backlog.hearsay import offered_pulls
from bot.tasks.hindsight.topics import (
    Terms,
    code_in,
    installs_in,
    names_in,
    phrases_in,
    stems_in,
    topics_in,
)
from classifiers.replies import outcome_of
from classifiers.replies.intents import advises, brings_a_log, has_it_too, tells_of_a_step

MOST_WORDS = 3
ALIKE = 3  # words that the comment and one sentence of the thread's end share
MOST_REPLIES = 20  # further down, a thread is about other people's failures

_SPAN = re2.compile(r"(?s)\[[^\]\n]*\]\([^)\s]*\)|`+([^`]+)`+")
_REFERENCE = re2.compile(r"(?:#|/pull/|/issues/)(\d{1,9})\b|\b([0-9a-f]{7})[0-9a-f]{0,33}\b")
_PULL = re2.compile(r"\B#\d")
_DENIES = re2.compile(
    r"(?i)\b(?:already|still|tried|unrelated)\b|(?:n['’]t|\bnot?) (?:help|work|fix|need|install)\b"
)
_LACKS = re2.compile(
    r"(?i)\b(?:missing|lacks?|have|needs?|requir\w+|add\w*|run|enabl\w+|solution)\b"
)
_HEDGES = re2.compile(r"(?i)\b(?:if|maybe|might|perhaps|reproduce\w*)\b")
# Claims that find the fault in the project's own files.
_OF_THE_PROJECT = ("commits.arrived", "definitions.", "literals.")
_OF_THE_SET_UP = ("install", "version", "submodules", "prebuilt")


def estimate(
    answer: Answer,
    issue: Issue,
    thread: Sequence[Comment],
    ending: Ending,
    repo_name: str,
    linked: Sequence[Comment] = (),
) -> Estimate:
    """A reply that says what the comment says counts, unless another remedy is what worked.

    `linked` are the answers to earlier issues that the comment points to.
    """
    if answer.stance == "request":
        return Estimate("only_asks")
    ours = _terms_of(answer, f"{repo_name.replace('-', ' ')} {repo_name}\n{issue.title}")
    for steps in map(_steps_in, linked):
        ours |= {*code_in(steps), *topics_in(steps)}
    replies = list(dict.fromkeys([*ending.replies, *_advice_in(issue, thread)]))
    other = _another_remedy(ours, ending, thread) if answer.in_slot("fix") else None
    if shared := _same_reference(answer, ending, replies) or _same_remedy(ours, replies):
        is_overruled = other and ending.way == "worked" and shared.reply not in ending.replies
        return Estimate("unclear") if is_overruled else shared
    change = _word_of_a_change(thread, repo_name) if issue.closed_at else None
    found = other or _by_the_party(answer, ending, change) or _by_plain_words(answer, ending)
    return found or Estimate("no_end" if ending.way == "unsaid" else "unclear")


def _advice_in(issue: Issue, thread: Sequence[Comment]) -> Iterator[Comment]:
    """Others' replies, unless they failed the reporter, and the reporter's own success."""
    own = [reply for reply in thread if reply.author == issue.author]
    for position, reply in enumerate(thread[:MOST_REPLIES]):
        if reply in own:
            is_parting = issue.closed_at and reply is own[-1] and not brings_a_log(reply.body)
            outcome = outcome_of(reply.body)
            if outcome == "solved" or (is_parting and not outcome):
                yield reply
            continue
        reaction = (it for it in thread[position + 1 : position + 2] if it in own)
        if not (has_it_too(reply.body) or any(outcome_of(it.body) == "failed" for it in reaction)):
            yield reply


def _same_reference(answer: Answer, ending: Ending, replies: Sequence[Comment]) -> Estimate | None:
    """The pull request, commit or earlier issue that the comment offers."""
    offers = (claim for claim in answer.claims if claim.stage or claim.basis == "precedent")
    ours = {key for claim in offers for key in _references(claim.text)}
    ends = _references(f"#{ending.number} {ending.commit}")
    for reply, theirs in [*((it, _references(it.body)) for it in replies), (None, ends)]:
        if words := _shared(ours, theirs):
            return Estimate("same_reference", words, reply)
    return None


def _same_remedy(ours: set[str], replies: Sequence[Comment]) -> Estimate | None:
    for reply in replies:
        steps, prose = _steps_in(reply), "\n".join(_said_in(reply))
        names = names_in(steps) | installs_in(steps)
        if words := _shared(ours, names) or _shared(ours, topics_in(prose) | phrases_in(prose)):
            return Estimate("same_remedy", words, reply)
    return None


def _another_remedy(ours: set[str], ending: Ending, thread: Sequence[Comment]) -> Estimate | None:
    """A definite step that worked, or that was the thread's last word, and that we didn't give."""
    is_last_word = ending.way == "answered" and ending.replies[0] in thread[-2:]
    if not (ending.way == "worked" or is_last_word):
        return None
    said = "\n".join(passage for reply in ending.replies for passage in _said_in(reply))
    if _shared(ours, names_in(said) | installs_in(said) | topics_in(said) | phrases_in(said)):
        return None
    for reply in ending.replies:
        steps = "\n".join(
            it for it in _said_in(reply) if _gives_a_step(it) and not _HEDGES.search(it)
        )
        theirs = code_in(steps) | topics_in(steps)
        theirs.pop("topic unsupported", None)  # that may well go with the cause that we gave
        if theirs:
            return Estimate("another_remedy", tuple(theirs.values())[:MOST_WORDS], reply)
    return None


def _by_the_party(answer: Answer, ending: Ending, change: Comment | None) -> Estimate | None:
    """Where no words are shared, the two may still lay the fault at the same door, or not."""
    reply = next(iter(ending.replies), None)
    if ending.way == "changed" and _blames_the_set_up(answer):
        return Estimate("project_changed", reply=reply)
    is_about_a_number = ending.way == "worked" and any("#" in it.body for it in ending.replies)
    is_open_ended = is_about_a_number or ending.way in ("offered", "answered", "unsaid")
    has_changed = ending.way == "changed" or (change and is_open_ended)
    # A change bears out what was found in the history, but not a rule's usual advice. A pull
    # request that the comment names would have matched, had it been the thread's.
    found = (c for c in answer.claims if c.stage or c.id == "commits.arrived")
    if has_changed and (answer.owner == "project" or any(not _PULL.search(c.text) for c in found)):
        return Estimate("both_blame_the_project", reply=change or reply)
    if ending.way == "elsewhere" and (_blames_the_project(answer) or answer.in_slot("place")):
        return Estimate("sent_elsewhere", reply=reply)
    return Estimate("no_failure", reply=reply) if ending.way == "no failure" else None


def _by_plain_words(answer: Answer, ending: Ending) -> Estimate | None:
    """An end that is told in prose may have many of the comment's words, or not one."""
    if ending.way not in ("worked", "answered") or not answer.in_slot("fix"):
        return None
    ours = set(stems_in(" ".join(c.text for c in answer.claims if c.slot in ("cause", "fix"))))
    said = [(passage, reply) for reply in ending.replies for passage in _said_in(reply)]
    shared = [(_shared(ours, stems_in(passage)), reply) for passage, reply in said]
    words, reply = max(shared, key=lambda it: len(it[0]), default=((), None))
    if len(words) >= ALIKE:
        return Estimate("same_remedy", words, reply)
    if words or ending.way != "worked" or _blames_the_project(answer):
        return None
    steps = ((it, reply) for it, reply in said if advises(it) and not _REFERENCE.search(it))
    advice = ((it, reply) for it, reply in steps if reply is not ending.replies[-1])
    return next((Estimate("another_remedy", (it,), reply) for it, reply in advice), None)


def _blames_the_project(answer: Answer) -> bool:
    return (
        answer.owner == "project"
        or any(claim.id.startswith(_OF_THE_PROJECT) for claim in answer.claims)
        or any(fix.category == "patch" for fix in answer.in_slot("fix")[:1])
    )


def _blames_the_set_up(answer: Answer) -> bool:
    """With no hint that the project might change."""
    hints = (_offers_a_change(claim) or claim.basis == "precedent" for claim in answer.claims)
    is_set_up = any(fix.category in _OF_THE_SET_UP for fix in answer.in_slot("fix"))
    return is_set_up and not (any(hints) or _blames_the_project(answer))


def _offers_a_change(claim: Claim) -> bool:
    return bool(claim.stage) or claim.category == "patch"


def _word_of_a_change(thread: Sequence[Comment], repo_name: str) -> Comment | None:
    """The last reply that links or offers one of the project's pull requests."""
    for reply in reversed(thread):
        links_a_pull = f"/{repo_name}/pull/".lower() in reply.body.lower()
        if links_a_pull or any(offered_pulls(reply, repo_name)):
            return reply
    return None


def _terms_of(answer: Answer, subject: str) -> set[str]:
    """Of its causes and steps. What merely names the `subject` or the error is in any reply."""
    told = [claim for claim in answer.claims if claim.slot not in ("place", "request")]
    told = [claim for claim in told if claim.slot != "context" or claim.basis != "rule"]
    prose = "\n".join(claim.text for claim in told)
    steps = (claim.text for claim in told if claim.slot == "fix" or claim.basis != "rule")
    spans = [span for text in steps for span in _SPAN.findall(text)]
    subject += f"\n{answer.diagnosis.cause.text}" if answer.diagnosis.cause else ""
    mentioned = {*names_in(" ".join(spans)), *phrases_in(_SPAN.sub(".", prose))}
    mentioned -= {*names_in(subject), *phrases_in(subject)}
    installs = (name for span in spans for name in installs_in(span))
    return {*topics_in(prose), *code_in(" ".join(spans)), *installs, *mentioned}


def _said_in(reply: Comment) -> list[str]:
    """Its sentences and short blocks of code, less those about what was of no use."""
    return [it.text for it in passages_of(reply.body, "") if not _DENIES.search(it.text)]


def _steps_in(reply: Comment) -> str:
    return "\n".join(filter(_gives_a_step, _said_in(reply)))


def _gives_a_step(passage: str) -> bool:
    is_a_block = passage.startswith("`") and passage.endswith("`")
    is_told = advises(passage) or tells_of_a_step(passage) or _LACKS.search(passage)
    return bool(is_a_block or is_told or code_in(passage))


def _references(text: str) -> Terms:
    found = _REFERENCE.findall(text)
    return {number or commit: f"#{number}" if number else commit for number, commit in found}


def _shared(ours: set[str], theirs: Terms) -> tuple[str, ...]:
    return tuple({words: None for term, words in theirs.items() if term in ours})[:MOST_WORDS]
