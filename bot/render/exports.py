"""Keeps the stand-ins for an export's missing numbers and ids out of a drafted rule."""

from collections.abc import Mapping
from dataclasses import replace

import re2

from bot.records.drafts import Draft
from bot.records.exports import UNNUMBERED, Exported, real_comment_id
from bot.render.drafts import Naming

_NOT_OF_AN_ID = re2.compile(r"[^\w./-]+")


def naming(rows: Mapping[int, Exported]) -> Naming:
    def name(number: int) -> str:
        if number < UNNUMBERED:
            return f"#{number}"
        key = ascii(rows[number].key if number in rows else None).strip("'")
        return f"`{_NOT_OF_AN_ID.sub('-', key)[:60]}`"

    return name


def without_stand_in(draft: Draft) -> Draft:
    if not (answer := draft.answer):
        return draft
    return replace(draft, answer=replace(answer, comment_id=real_comment_id(answer.comment_id)))
