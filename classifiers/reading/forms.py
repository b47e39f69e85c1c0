"""Finds the headings and fields of issue forms and templates, and drops the template's own text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import re2

from classifiers.reading.draft import Draft
from classifiers.reading.patterns import PatternSet
from classifiers.reading.voices import voice_of

_SET_UP = (
    r"versions?|os|operating system|platform|distribution|distro|architecture|arch|compiler|"
    r"toolchain|environment|system|device|[cg]pu|kernel|python|installed (?:from|using)"
)
_SHAPES = PatternSet(
    {
        "unanswered": r"(?i)^(?:[_*]?no response[_*]?$|[-*] \[ \] |[-*] \[x\] (?:I|I've|My|This) )",
        "instruction": r"(?i)^[*_ ]*(?:please (?:make sure|provide|fill|go to|answer these|"
        r"describe|include|note that this)|include any logs|provide (?:the exact|a reproducible)|"
        r"you can (?:collect|obtain)|a clear and concise description|e\.g\.|for example: )",
        "heading": r"^(?:#{2,6} +\S|# [A-Z][\w ?']+$|\*\*[^*]{2,100}\*\*:?$)",
        "bare label": r"(?i)^(?:[\w/.+-]+ ){0,3}(?:versions?|platform(?: and distribution)?|"
        r"operating system|os|architecture|mobile device|gpu model and memory|issue type)$",
        "set-up": f"(?i){_SET_UP}",
        "pair": r"^(?:[-*+] +)?[*_]*[A-Za-z][^:]{0,150}:[*_]*(?:\s|$)",
    }
)
_IS_SET_UP = re2.compile(rf"\b(?:{_SET_UP})\b")
_HINT = re2.compile(
    r" *[(\[](?:e\.?g\b|i\.e\.|if |use |for example|such as|source or|please)[^)\]]*[)\]]"
)
_MAX_LABEL_WORDS = 8
_MAX_ANSWER = 120  # characters; anything longer under a field is a story


def label_fields(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Gives each line its field, and marks the answers about the reporter's set-up as `form`."""
    field, is_set_up, lapses = "", False, False
    starts_paragraph = True
    for draft in drafts:
        shapes = _SHAPES.found_in(draft.text) if draft.text and not draft.source else set()
        # Compilers say "Please include…" too, but not as a paragraph of its own.
        is_template = "unanswered" in shapes or ("instruction" in shapes and starts_paragraph)
        starts_paragraph = is_template or not draft.text or "heading" in shapes
        if is_template:
            draft.text = ""
        elif shapes & {"heading", "bare label"} and _is_label(draft.text):
            field, lapses = _label(draft.text), "heading" not in shapes
            is_set_up = bool(_IS_SET_UP.search(field))
            yield replace(draft, text="", source="prose")
            continue
        elif {"pair", "set-up"} <= shapes and (answer := _answer(draft)):
            yield answer
            continue
        draft.field = field
        is_answer = is_set_up and not draft.source and 0 < len(draft.text) <= _MAX_ANSWER
        if is_answer and voice_of(draft.text) is None:
            draft.source = "form"
        if lapses and (draft.text or shapes):  # a form copied as plain text has one-line answers
            field, is_set_up = "", False
        yield draft


def _is_label(text: str) -> bool:
    """People also set errors in bold, or as headings, and a label holds no version."""
    return voice_of(text.strip("#*: ")) != "log" and not any(map(str.isdigit, _label(text)[2:]))


def _label(text: str) -> str:
    return " ".join(_HINT.sub("", text.lower()).replace("*", "").strip("#_-+:? ").split())


def _answer(draft: Draft) -> Draft | None:
    """A `Label (hint): answer` line about the set-up, without its hint."""
    question, _, answer = _HINT.sub("", draft.text).replace("**", "").partition(":")
    label = _label(question)
    is_field = len(label.split()) <= _MAX_LABEL_WORDS and _IS_SET_UP.search(label)
    if not is_field or voice_of(draft.text) == "log" or voice_of(question):
        return None
    text = f"{question.lstrip('-*+ ')}: {answer.strip()}".strip()
    return replace(draft, text=text, source="form", field=label)
