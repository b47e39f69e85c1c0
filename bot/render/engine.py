"""Renders the templates. `*.html.jinja` escapes by itself; `*.md.jinja` uses the filters."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, cast

from jinja2 import Environment, StrictUndefined

from bot.records.exports import anchor
from bot.render import escaping
from bot.render.loader import PackageLoader

_BLANK_LINES = re.compile(r"\n{3,}")


def render(template: str, **values: Any) -> str:
    text = _environment().get_template(template).render(values).strip()
    # So that a Markdown template can set each optional part off by blank lines.
    return _BLANK_LINES.sub("\n\n", text) if template.endswith(".md.jinja") else text


def macro(template: str, name: str, **context: Any) -> Callable[..., str]:
    module = _environment().get_template(template).make_module(context)
    return cast(Callable[..., str], getattr(module, name))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _lesson(text: str) -> str:
    from bot.render.lessons import lesson_markdown  # a bare file needs no Markdown parser

    return lesson_markdown(text)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("bot.render"),
        autoescape=lambda name: bool(name and name.endswith(".html.jinja")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        fence=escaping.fence,
        diff=escaping.diff,
        code=escaping.code,
        plain=escaping.plain,
        prose=escaping.prose,
        cell=escaping.cell,
        anchor=anchor,
        counted=count,
        lesson=_lesson,
    )
    return environment
