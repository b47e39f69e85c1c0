"""What people do, and what they are then owed. That is checked again after every later round."""

from benchmarks.drill.oracle import answers
from benchmarks.drill.plots import LAST_ROUND, MAINTAINER, NEXT_ROUND
from tests.reports import FEATURE_REQUEST, LINK_ERROR, MISSING_HEADER, NO_LOG, Report

MISSING, LINKING = "build: missing-dependency", "build: link-error"
PLATFORM, NEEDS_INFO = "build: platform", "build: needs info"
NEEDS_PERSON, SOLVED = "build: needs a person", "build: solved"


def known_error(word, report=MISSING_HEADER):
    """A rule has its fix. The word is in the title, and in the line that gets quoted."""
    body = report.body.replace("inflate.c", f"{word}.c").replace("worker.c", f"{word}.c")
    return Report(f"{report.title} {word}", body)


def new_error(word):
    """It has a signature of its own, and gets only a label until memory knows something of it."""
    body = MISSING_HEADER.body.replace("zlib", word).replace("inflate", f"{word}_io")
    return Report(f"{word} doesn't build", body)


def answered(plot):
    word = plot.word()
    issue = plot.opens(known_error(word))
    plot.expects(issue, labels=(MISSING,), says=(word,))
    return issue, word


def labelled(plot):
    report = new_error(plot.word())
    issue = plot.opens(report)
    plot.expects(issue, answers=0, labels=(MISSING,))
    return issue, report


def edited_in_vain(plot, issue):
    """Had the bot forgotten that people took over, this would make it speak."""
    word = plot.word()
    plot.on(issue).comment(plot.reporter, known_error(word, LINK_ERROR).body)
    plot.expects(issue, never_says=(word,))


def a_feature_request(plot):
    issue = plot.opens(Report(f"{FEATURE_REQUEST.title} {plot.word()}", FEATURE_REQUEST.body))
    plot.expects(issue, answers=0)
    yield


def a_log_in_a_reply_that_is_deleted(plot):
    issue, word = plot.opens(NO_LOG), plot.word()
    plot.expects(issue, labels=(NEEDS_INFO,))
    yield
    reply = plot.on(issue).comment(plot.reporter, known_error(word).body)
    plot.expects(issue, labels=(MISSING,), says=(word,), replies=1)
    yield
    plot.deletes_comment(reply, plot.reporter)
    plot.takes_back(word)
    plot.expects(issue, labels=(NEEDS_INFO,), says=())


def an_edit(plot):
    issue, old = answered(plot)
    yield
    report = known_error(new := plot.word(), LINK_ERROR)
    plot.on(issue).edit(plot.reporter, **report._asdict())
    plot.takes_back(old)
    plot.expects(issue, labels=(LINKING,), says=(new,))


def commands_with_replies(plot):
    issue, _ = answered(plot)
    for given, command in enumerate(("help", "similar", "digest"), 1):
        plot.commands(issue, command)
        plot.expects(issue, replies=given, thumbs=given)
        yield


def a_lesson(plot):
    issue, report = labelled(plot)
    yield
    plot.commands(issue, f"solved Run {(fix := plot.word())}.")
    plot.expects(issue, answers=1, thumbs=1)
    for moment in (NEXT_ROUND, LAST_ROUND):
        yield moment
        plot.expects(plot.opens(report), labels=(MISSING,), says=(fix, f"#{issue.number}"))


def a_lesson_that_is_deleted(plot):
    issue, report = labelled(plot)
    yield
    command = plot.commands(issue, f"solved Run {(fix := plot.word())}.")
    plot.expects(issue, answers=1, thumbs=1)
    yield NEXT_ROUND
    plot.expects(later := plot.opens(report), labels=(MISSING,), says=(fix,))
    yield
    plot.deletes_comment(command)
    plot.takes_back(fix)
    plot.expects(issue, thumbs=0)
    plot.expects(later, says=())


def a_corrected_kind(plot):
    issue, report = labelled(plot)
    yield
    plot.commands(issue, "kind platform")
    plot.expects(issue, answers=1, labels=(PLATFORM,), thumbs=1)
    yield LAST_ROUND
    plot.expects(plot.opens(report), labels=(PLATFORM,))


def a_step_that_fails_and_a_solution(plot):
    plot.reporter = "unlucky"  # always the same, or the step would be retired for the other stories
    issue, word = answered(plot)
    yield
    plot.on(issue).comment(plot.reporter, "That didn't work.")
    plot.expects(issue, labels=(MISSING, NEEDS_PERSON), says=(word, "didn't help"))
    yield NEXT_ROUND
    plot.on(issue).comment(plot.reporter, "I fixed it by cleaning the build folder, thanks.")
    plot.expects(issue, labels=(MISSING, SOLVED), says=(word, "didn't help", "Solved"))


def quiet(plot):
    issue, _ = answered(plot)
    yield
    plot.commands(issue, "quiet")
    plot.expects(issue, thumbs=1)
    yield LAST_ROUND
    edited_in_vain(plot, issue)


def a_deleted_answer(plot):
    issue, _ = answered(plot)
    yield
    plot.deletes_comment(*answers(issue))
    plot.expects(issue, answers=0, says=())
    yield LAST_ROUND
    edited_in_vain(plot, issue)


def a_deleted_answer_that_cited_another(plot):
    first, report = labelled(plot)
    yield NEXT_ROUND
    plot.expects(issue := plot.opens(report), labels=(MISSING,), says=(f"#{first.number}",))
    yield
    plot.deletes_comment(*answers(issue))
    plot.expects(issue, answers=0, says=())
    yield LAST_ROUND
    edited_in_vain(plot, issue)


def a_removed_label_and_a_deleted_answer_without_one(plot):
    first, report = labelled(plot)
    yield
    plot.on(first).unlabel(MAINTAINER, MISSING)
    plot.expects(first, labels=())
    yield NEXT_ROUND
    plot.expects(issue := plot.opens(report), labels=(), says=(f"#{first.number}",))
    yield NEXT_ROUND
    plot.deletes_comment(*answers(issue))
    plot.expects(issue, answers=0, says=())
    yield LAST_ROUND
    edited_in_vain(plot, issue)


def a_duplicate_that_is_reopened(plot):
    (first, _), (issue, _) = answered(plot), answered(plot)
    yield
    plot.commands(issue, f"duplicate #{first.number}")
    plot.expects(issue, thumbs=1, state="closed")
    yield
    plot.on(issue).reopen(MAINTAINER)
    plot.expects(issue, state="open")


def a_deleted_issue(plot):
    word = plot.word()
    (first, second) = (plot.opens(known_error(it)) for it in (word, plot.word()))
    plot.expects(first, labels=(MISSING,))
    plot.expects(second, labels=(MISSING,))
    yield
    plot.commands(second, "similar")
    plot.expects(second, replies=1, thumbs=1)
    yield
    plot.deletes(first)
    plot.takes_back(word)


def a_transfer(plot):
    issue, word = answered(plot)
    plot.commands(issue, "help")
    plot.expects(issue, replies=1, thumbs=1)
    yield
    plot.moves(issue)
    plot.takes_back(word)


STORIES = (
    a_feature_request,
    a_log_in_a_reply_that_is_deleted,
    an_edit,
    commands_with_replies,
    a_lesson,
    a_lesson_that_is_deleted,
    a_corrected_kind,
    a_step_that_fails_and_a_solution,
    quiet,
    a_deleted_answer,
    a_deleted_answer_that_cited_another,
    a_removed_label_and_a_deleted_answer_without_one,
    a_duplicate_that_is_reopened,
    a_deleted_issue,
    a_transfer,
)
