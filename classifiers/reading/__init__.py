"""Reads a report as people write them, into clean lines that each know the part they play."""

from classifiers.reading.cleaning import clean_lines, without_colours
from classifiers.reading.condensing import Recogniser, condense
from classifiers.reading.decoding import encodable
from classifiers.reading.forms import label_fields
from classifiers.reading.markdown import unmark
from classifiers.reading.mixing import set_apart
from classifiers.reading.report import Report
from classifiers.reading.rewrapping import rewrap
from classifiers.reading.translating import translate, translate_msvc
from classifiers.reading.voices import tell_apart

MAX_TITLE = 500


def read(
    title: str, body: str, known: Recogniser = lambda text: (), own: Recogniser | None = None
) -> Report:
    """`known` and `own` name the errors in a text, so that a very long log keeps those parts.

    `own` is for a repository's few rules, and is tried on all of the log, however long.
    """
    stretches = condense(body, known, own)
    drafts = [draft for number, text in stretches for draft in clean_lines(number, text)]
    drafts = translate_msvc(label_fields(rewrap(unmark(drafts))))
    lines = tell_apart(translate(set_apart(drafts)))
    title = encodable(without_colours(title[:MAX_TITLE]))
    return Report(" ".join(title.split()), tuple(lines))
