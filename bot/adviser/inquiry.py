"""A question about a build: a brief, look-ups and answers, within so many requests."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from bot.adviser.condensed import condensed
from bot.adviser.consulting import MOST_LOOK_UPS, Consultant, request_for, room_beside
from bot.adviser.instructions import LAST_ROUND
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece, fitted, joined
from bot.adviser.reply import Fault, Reply, parse, schema
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.records.repro import Plan
from bot.repro.machines import compiler_of, filled

log = logging.getLogger(__name__)


@dataclass
class Inquiry:
    consultant: Consultant
    instructions: str
    form: dict[str, Any]  # the keys of an answer
    look_ups: LookUps
    pieces: list[Piece]
    requests_left: int

    def answers(self) -> Iterator[Reply]:
        """One after another, for a caller who adds a piece on what was wrong with the last."""
        settings = self.consultant.settings
        while self.requests_left > 0:
            self.requests_left -= 1
            may_look = bool(self.requests_left and self.look_ups.available)
            text = joined(fitted(self.pieces, room_beside(self.instructions, settings)))
            text += f"\n\n{'That is the brief.' if may_look else LAST_ROUND}"
            request = request_for(settings, self.instructions, text, schema(may_look, self.form))
            reply = parse(self.consultant.ask(request).text)
            if reply.verdict == "answer":
                yield reply
            elif reply.verdict == "look" and may_look:
                asked = list(dict.fromkeys(reply.look_ups))[:MOST_LOOK_UPS]
                self.pieces += map(self.look_ups.run, asked)
            else:
                return


def setting(facts: Facts, look_ups: LookUps, plan: Plan, report_room: int) -> list[Piece]:
    """The report, the plan and the repository's layout."""
    recipe, repository = filled(plan.recipe), look_ups.repository
    rows = {
        "Repository": facts.repo_name,
        "Look-ups available": ", ".join(look_ups.available) or "none",
        "Tree": repository and repository.tree.ref,
        "Image": recipe.system or recipe.image or recipe.dockerfile,
        "Compiler": compiler_of(plan.recipe),
        "Tool versions": " ".join(map("=".join, recipe.versions.items())),
        "Packages": " ".join(recipe.packages + recipe.extras),
        "Left out, as the reporter lacks it": " ".join(recipe.without),
        "Variables": " ".join(map("=".join, recipe.env.items())),
        "Folder": "the tree" if recipe.source else "empty, as a released package is installed",
        "Command": recipe.command,
    }
    title = f"Title: {facts.analysis.situation.report.title}"
    pieces = [
        Piece("about", "\n".join(f"{name}: {value}" for name, value in rows.items() if value)),
        Piece("report", f"{title}\n{condensed(facts, report_room)}"),
    ]
    with suppress(BuildmedicError):  # a clone that is broken or slow
        pieces += [repository.layout()] if repository else []
    return pieces


@contextmanager
def only_faults() -> Iterator[None]:
    """Whatever goes wrong, the caller can do without the adviser."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        log.exception("the adviser failed")
        raise Fault(f"an error of buildmedic's own ({type(error).__name__})") from error
