"""One consultation: the brief, a few rounds of look-ups, and the checked answer.

An answer that lost something to the checks is written once more, if a request is left.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from textwrap import fill
from typing import Any

from bot.adviser.brief import brief
from bot.adviser.claims import advice_from
from bot.adviser.client import Request, send
from bot.adviser.instructions import INSTRUCTIONS, LAST_ROUND, REWRITE
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import LONGEST_LINE, Piece, fitted, joined
from bot.adviser.reply import DIAGNOSIS_FORM, Fault, LookUp, Reply, parse, schema
from bot.facts import Facts
from bot.records.advice import Advice, Completion
from bot.records.claims import Claim
from bot.settings import Settings

log = logging.getLogger(__name__)

MOST_REQUESTS = 4
MOST_LOOK_UPS = 6  # in one round
CHARACTERS_A_TOKEN = 3  # logs and code take more tokens than prose
_REPLYS_SHARE = 0.25  # of the tokens; a model's reasoning counts too
_BRIEFS_SHARE = 0.5  # of the room that the instructions leave
_LEAST_ROOM = 1500  # characters, for a round of look-ups

Ask = Callable[[Request], Completion]


@dataclass(frozen=True)
class Consultant:
    settings: Settings
    ask: Ask

    def __call__(self, facts: Facts, claims: Sequence[Claim]) -> Advice:
        """A fault is no error here: the answer then does without the adviser."""
        replies: list[Completion] = []
        asked: list[LookUp] = []
        try:
            advice = self._consult(facts, claims, replies, asked)
        except Fault as fault:
            advice = Advice("fault", fault=str(fault))
            replies += [Completion("", fault.tokens)] if fault.tokens else []
        except Exception as error:
            log.exception("the adviser failed")
            advice = Advice("fault", fault=f"an error of buildmedic's own ({type(error).__name__})")
        return replace(
            advice,
            look_ups=tuple(map(_in_words, asked)),
            requests=len(replies),
            tokens=sum(reply.tokens for reply in replies),
            new_tokens=sum(reply.tokens for reply in replies if not reply.is_stored),
        )

    def _consult(
        self, facts: Facts, claims: Sequence[Claim], replies: list[Completion], asked: list[LookUp]
    ) -> Advice:
        room = room_beside(INSTRUCTIONS, self.settings)
        look_ups = LookUps(facts)
        pieces = brief(facts, look_ups, claims, int(room * _BRIEFS_SHARE))
        while True:
            # Each request stands alone, with all pieces so far and none of the earlier replies.
            text = joined(pieces)
            left = room - len(text)
            has_room = left >= _LEAST_ROOM and len(replies) + 1 < MOST_REQUESTS
            may_look = has_room and bool(look_ups.available)
            closing = _so_far(asked) if may_look else LAST_ROUND
            replies.append(self.ask(_request(self.settings, f"{text}\n\n{closing}", may_look)))
            reply = parse(replies[-1].text)
            if reply.verdict != "look":
                advice = advice_from(reply, facts, look_ups, pieces)
                if advice.dropped and has_room:
                    draft = _draft(reply, advice).within(left - len(REWRITE))
                    if second := self._rewritten(f"{text}\n\n{draft}\n\n{REWRITE}", replies):
                        return _better(advice, advice_from(second, facts, look_ups, pieces))
                return advice
            new = [it for it in dict.fromkeys(reply.look_ups) if it not in asked][:MOST_LOOK_UPS]
            if not may_look:
                return Advice("unknown")
            asked += new
            pieces += fitted([look_ups.run(it) for it in new], max(left // 2, _LEAST_ROOM))
            room = room if new else 0  # it is going round in circles

    def _rewritten(self, text: str, replies: list[Completion]) -> Reply | None:
        """A fault here costs only the second try."""
        try:
            replies.append(self.ask(_request(self.settings, text, may_look=False)))
            return parse(replies[-1].text)
        except Fault as fault:
            log.warning("the adviser's answer stays as it is: %s", fault)
            replies += [Completion("", fault.tokens)] if fault.tokens else []
            return None


def _draft(reply: Reply, advice: Advice) -> Piece:
    """It is never among the evidence, where the model's own words would vouch for themselves."""
    refusals = (f"Dropped, because {it.why}: {it.text}" for it in advice.dropped)
    said = f"Your whole answer: {reply.model_dump_json(exclude={'thoughts', 'look_ups'})}"
    return Piece("draft", "\n".join(fill(line, LONGEST_LINE) for line in (*refusals, said)))


def _better(first: Advice, second: Advice) -> Advice:
    dropped = tuple(dict.fromkeys(first.dropped + second.dropped))
    return replace(second if second.has_fix else first, dropped=dropped)


def trial(settings: Settings) -> Completion:
    """One request of the real form, about a made-up report. Raises `Fault`."""
    report = Piece("report", "Title: It doesn't build\nmain.c:1:10: fatal error: zlib.h: not found")
    reply = send(settings, _request(settings, f"{report}\n\n{LAST_ROUND}", may_look=False))
    parse(reply.text)
    return reply


def room_beside(instructions: str, settings: Settings) -> int:
    """In characters, for the pieces of one request."""
    room = (settings.llm_tokens - _reply_tokens(settings)) * CHARACTERS_A_TOKEN
    return room - len(instructions) - len(LAST_ROUND)


def request_for(settings: Settings, instructions: str, text: str, form: dict[str, Any]) -> Request:
    messages = ({"role": "system", "content": instructions}, {"role": "user", "content": text})
    return Request(settings.llm_model or "", messages, form, _reply_tokens(settings))


def _request(settings: Settings, text: str, may_look: bool) -> Request:
    return request_for(settings, INSTRUCTIONS, text, schema(may_look, DIAGNOSIS_FORM))


def _reply_tokens(settings: Settings) -> int:
    return int(settings.llm_tokens * _REPLYS_SHARE)


def _so_far(asked: Sequence[LookUp]) -> str:
    if not asked:
        return "That is the brief."
    return "The last pieces are your look-ups. Answer now, unless one more would change the fix."


def _in_words(asked: LookUp) -> str:
    line = str(asked.line) if asked.line else ""
    return " ".join(filter(None, [asked.what, asked.text, asked.path, line, asked.at]))[:200]
