"""Writes a drafted rule as YAML, to be pasted under `rules:` in the config."""

from collections.abc import Callable, Collection
from dataclasses import replace
from math import inf
from textwrap import indent
from typing import Any

import re2
import yaml

from bot.records.drafts import Draft, DraftedAnswer
from bot.render.comment import KIND_TITLES
from bot.render.engine import count
from bot.render.escaping import code, fence, plain

MOST_LISTED = 12  # issues, the latest

Naming = Callable[[int], str]

# What a maintainer meant as a link stays one. Nothing in an address here is Markdown.
_LINK = re2.compile(r"https?://[\w.-]+(?:[\w./%+=?&#:~-]*[\w/])?|\B#\d{1,9}\b")
_MENTION = re2.compile(r"\B@([\w-])")
_PLACEHOLDER = re2.compile(r"(\$?)(\{[a-z_][\pL\pN_|]*\})")


class _Dumper(yaml.SafeDumper):
    """Lists are indented and a log stands in a block, as people write them."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def draft_yaml(draft: Draft, repo_url: str, name: Naming = "#{}".format) -> str:
    """One item of the list, after comments on its past. `name` refers to an issue by its number."""
    return indent(_past(draft, name) + _dumped([rule_of(draft, repo_url, name)]), "  ")


def draft_to_post(draft: Draft, repo_url: str) -> str:
    """A code block from which people can take their words back.

    Each line with a reporter's words names their issue, and the answer is a link, not a quote.
    """
    answer = draft.answer and replace(draft.answer, quote="")
    draft = replace(draft, id=f"known.issue-{draft.sources[0]}", answer=answer)
    near = [draft.near] if draft.near else []
    quoting = {"match": draft.match, "near": near, "examples": draft.examples}
    own = {key: value for key, value in rule_of(draft, repo_url).items() if key not in quoting}
    text = _past(draft, "#{}".format) + _dumped([own])
    for key, values in quoting.items():
        text += f"  {key}:\n" if values else ""
        for value, number in zip(values, draft.sources, strict=False):
            scalar = yaml.safe_dump(
                value, default_style='"' if "\n" in value else "'", allow_unicode=True, width=inf
            )
            text += f"    - {scalar.strip()}  # from #{number}\n"
    text = f"rules:\n{indent(text, '  ')}"
    return fence(text, len(text))


def _dumped(rules: list[dict[str, Any]]) -> str:
    return yaml.dump(rules, None, _Dumper, sort_keys=False, allow_unicode=True, width=inf)


def _past(draft: Draft, name: Naming) -> str:
    record = draft.record
    notes = [
        f"Last reported on {draft.last_seen[:10]}. It would have matched:",
        _listed("rightly, with this answer", record.right, name),
        _listed("with its error, and no other fix", record.unproven, name),
        _listed("wrongly", record.wrong, name) or "  wrongly: none",
        "" if draft.answer else "Nobody has answered it yet: add your own `fixes`.",
        f"It takes the place of {', '.join(draft.outranks)}." if draft.outranks else "",
    ]
    return "".join(f"# {note}\n" for note in notes if note)


def rule_of(draft: Draft, repo_url: str, name: Naming = "#{}".format) -> dict[str, Any]:
    """With the keys of docs/rules.md."""
    rule = {
        "id": draft.id,
        "kind": draft.kind,
        "title": draft.title or KIND_TITLES[draft.kind],
        "match": list(draft.match),
        "unless": draft.unless,
        "near": draft.near,
        "fixes": draft.answer and [_fix(draft.answer, repo_url, name)],
        "examples": list(draft.examples),
    }
    return {key: value for key, value in rule.items() if value}


def _listed(heading: str, numbers: Collection[int], name: Naming) -> str:
    latest = " ".join(map(name, sorted(numbers)[-MOST_LISTED:]))
    earlier = f", and {count(len(numbers) - MOST_LISTED, 'earlier issue')}"
    return f"  {heading}: {latest}{earlier * (len(numbers) > MOST_LISTED)}" if numbers else ""


def _fix(answer: DraftedAnswer, repo_url: str, name: Naming) -> dict[str, Any]:
    place = name(answer.issue)
    if repo_url and answer.comment_id:
        place = f"[{place}]({repo_url}/issues/{answer.issue}#issuecomment-{answer.comment_id})"
    if answer.quote:
        text = f"A maintainer answered this in {place}: “{_quoted(answer.quote)}”"
    elif answer.by_maintainer:
        text = f"See a maintainer's answer in {place}."
    elif answer.pull:
        text = f"#{answer.pull} fixed this in {place}."
    else:
        text = f"See what fixed this in {place}."
    # Without `step`, a reporter who has typed any of its code, to be used or not, would miss it.
    return {"id": "answer", "text": text} | ({"step": []} if "`" in text else {})


def _quoted(words: str) -> str:
    """As the text of a fix: it notifies nobody, and holds no markup and no placeholder."""
    pieces = "".join(c if c.isprintable() else " " for c in words).split("`")
    text = "".join(
        code(piece, len(words)) if n % 2 and piece.strip() else _with_links(piece)
        for n, piece in enumerate(pieces)
    )
    text = text.replace("``", "` `").replace("{'", "{ '")
    return str(_PLACEHOLDER.sub(lambda found: found[0] if found[1] else f"{{{found[0]}}}", text))


def _with_links(words: str) -> str:
    words = _MENTION.sub(r"\1", words)
    links = [*_LINK.findall(words), ""]
    return "".join(
        _plain(text) + link for text, link in zip(_LINK.split(words), links, strict=True)
    )


def _plain(text: str) -> str:
    """The brackets keep the spaces at its ends, and the limit leaves it whole."""
    return plain(f"({text})", 2 * len(text) + 2)[1:-1]
