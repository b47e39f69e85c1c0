"""A replay as one page, which needs no other file and runs no script."""

import shlex
from collections import Counter
from datetime import timedelta
from statistics import median_low

from bot.config import PATH
from bot.records.exports import UNNUMBERED
from bot.records.replay import Invocation, Replay, Replayed
from bot.render.comment import render_comment
from bot.render.drafts import draft_yaml
from bot.render.engine import count, render
from bot.render.exports import naming, without_stand_in
from bot.render.others_words import text_html, title_html
from bot.render.preview import as_html
from bot.render.replay import gist, key_of, selection

FEWEST_WAITS = 3  # for a median that means something


def page(replay: Replay, invocation: Invocation) -> str:
    def address_of(replayed: Replayed) -> str:
        """Empty where the input gives none."""
        if replayed.exported and replayed.exported.url:
            return replayed.exported.url
        is_known = replay.repo_url and replayed.issue.number < UNNUMBERED
        return f"{replay.repo_url}/issues/{replayed.issue.number}" if is_known else ""

    name = naming(replay.rows)
    waits = [each.wait for each in replay.spoken if each.wait is not None]
    config = invocation.config or PATH
    return render(
        "replay/page.html.jinja",
        replay=replay,
        invocation=invocation,
        selection=selection(replay, invocation),
        median_wait=median_low(waits) if len(waits) >= FEWEST_WAITS else None,
        drafts=[draft_yaml(without_stand_in(it), replay.repo_url, name) for it in replay.drafts],
        config=config,
        again=shlex.join(["buildmedic", "replay", *invocation.arguments, "--config", config]),
        comment_html=lambda each: as_html(render_comment(each.answer), replay.repo_url),
        text_html=text_html,
        title_html=title_html,
        address_of=address_of,
        place_of=_place_of,
        key_of=key_of,
        gist=gist,
        group_of=_group_of,
        groups=Counter(map(_group_of, replay.issues)),
        duration=_duration,
    )


def _place_of(replayed: Replayed) -> str:
    """Its anchor on the page."""
    number = replayed.issue.number
    return str(number) if number < UNNUMBERED else f"row-{number - UNNUMBERED}"


def _group_of(replayed: Replayed) -> str:
    """Each issue is in one, and each has a filter."""
    if replayed.estimate:
        return replayed.estimate.mark
    if replayed.labels:
        return "labelled"
    return "other" if replayed.outcome == "other" else "unsure"


def _duration(span: timedelta) -> str:
    for unit in ("day", "hour"):
        if (whole := span // timedelta(**{f"{unit}s": 1})) >= 2:
            return count(whole, unit)
    return count(max(span // timedelta(minutes=1), 1), "minute")
