"""Turns a reply into claims, of the sentences that pass every check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

import re2

from bot.adviser.actions import action_in
from bot.adviser.brief import FINDING
from bot.adviser.checks import Rejected, harm, names, planted, references
from bot.adviser.checks.references import Part
from bot.adviser.evidence import Evidence
from bot.adviser.lookups import LookUps
from bot.adviser.pieces import Piece
from bot.adviser.reply import Reply, Statement
from bot.errors import BuildmedicError
from bot.facts import Facts
from bot.records.advice import Advice, Dropped
from bot.records.claims import Claim
from bot.render.claims import wording
from classifiers.advice.tried import steps_in
from classifiers.reading.redaction import redact

MOST_STEPS = 3
LONGEST = 900  # characters of one statement
_FENCE = re2.compile(r"```(?:\w*\n)?")
_MARKDOWN_LINK = re2.compile(r"!?\[([^\]]*)\]\((\w+://[^)]*)\)")
_SPAN_OR_END = re2.compile(r"`[^`]+`|\b(?:e\.g|i\.e|vs)\. |([.!?] )")
_PLEASE = re2.compile(r"(?i)^please (?:add|post|share|provide) ")


def advice_from(reply: Reply, facts: Facts, look_ups: LookUps, pieces: Sequence[Piece]) -> Advice:
    if reply.verdict != "answer":
        return Advice("not_build" if reply.verdict == "not_build" else "unknown")
    checker = _Checker(Evidence(facts, look_ups, pieces, reply.foreign), pieces)
    claims = [replace(c, text=wording(c, facts.repo_url)) for c in _claims(reply, checker)]
    set_aside = tuple(id.removeprefix(FINDING) for id in reply.drop if id.startswith(FINDING))
    return Advice("answer", tuple(claims), set_aside, tuple(checker.dropped))


def _claims(reply: Reply, checker: "_Checker") -> Iterator[Claim]:
    title = checker.passed(Statement(text=reply.title))
    if cause := checker.passed(reply.cause):
        values = {"title": " ".join(title).rstrip("."), "parts": checker.parts(cause)}
        cites = checker.cites(reply.cause, cause)
        yield Claim("adviser.cause", "cause", "likely", "adviser", values, cites=cites)
    for order, step in enumerate(reply.steps[:MOST_STEPS]):
        if sentences := checker.passed(step, is_step=True):
            text = " ".join(sentences)
            yield Claim(
                "adviser.step",
                "fix",
                "likely",
                "adviser",
                {"parts": checker.parts(sentences)},
                key=f"adviser/{sha256(text.encode()).hexdigest()[:12]}",
                cites=checker.cites(step, sentences),
                order=order,
                action=action_in(text),
                # It has read what was tried so far, but the advice outlasts a short reply.
                steps=steps_in(text, but_not_in=checker.evidence.report),
            )
    ask = _PLEASE.sub("", reply.ask.strip()).rstrip(".")
    if asked := checker.passed(Statement(text=ask), is_step=True):
        values = {"parts": checker.parts(asked)}
        yield Claim("adviser.request", "request", "likely", "adviser", values, is_news=False)
    if cause and reply.owner != "unknown":
        yield Claim("adviser.owner", "owner", "likely", "adviser", is_news=False, owner=reply.owner)


class _Checker:
    def __init__(self, evidence: Evidence, pieces: Sequence[Piece]) -> None:
        self.evidence = evidence
        self.dropped: list[Dropped] = []
        self._cites = {piece.id: piece.cite for piece in pieces}
        self._parts: dict[str, list[Part]] = {}

    def passed(self, statement: Statement, is_step: bool = False) -> list[str]:
        """A step's later sentences lean on its first, and harm in one spoils them all."""
        text = _tidied(statement.text)
        kept: list[str] = []
        try:
            harm.check(text[: 2 * LONGEST])
            if text and statement.rests_on and not any(map(self._was_shown, statement.rests_on)):
                raise Rejected("it rests on no piece that it was shown")
            for place, sentence in enumerate(_sentences(text[: 2 * LONGEST])):
                if why := self._objection(sentence, room=LONGEST - len(" ".join(kept))):
                    if is_step and not place:
                        raise Rejected(why)
                    self.dropped.append(Dropped(sentence, why))
                else:
                    kept.append(sentence)
        except Rejected as why:
            self.dropped.append(Dropped(text[:LONGEST], str(why)))
            return []
        return kept

    def _was_shown(self, id: str) -> bool:
        """A model may add a line to a file's id, or name one row of a list."""
        kind, _, name = id.partition(":")
        is_a_row = kind in ("issue", "pull") and name.isdecimal() and len(name) < 10
        return id.startswith(tuple(self._cites)) or (
            is_a_row and self.evidence.has_thread(int(name))
        )

    def _objection(self, sentence: str, room: int) -> str | None:
        if len(sentence) > room:
            return "it is too long"
        try:
            planted.check(sentence, self.evidence)
            names.check(sentence, self.evidence)
            self._parts[sentence] = references.linked(sentence, self.evidence)
        except Rejected as why:
            return str(why)
        except BuildmedicError as error:
            return f"it couldn't be checked: {error}"
        return None

    def parts(self, sentences: Sequence[str]) -> list[Part]:
        spaced = (part for it in sentences for part in (Part("text", " "), *self._parts[it]))
        return list(spaced)[1:]

    def cites(self, statement: Statement, sentences: Sequence[str]) -> tuple[str, ...]:
        issues = (f"#{part.text}" for part in self.parts(sentences) if part.kind == "issue")
        pieces = (self._cites.get(id) for id in statement.rests_on)
        return tuple(dict.fromkeys(filter(None, (*issues, *pieces))))


def _tidied(text: str) -> str:
    """On one line, without the Markdown that models write unasked or characters that hide words."""
    text = _MARKDOWN_LINK.sub(r"\1 (\2)", _FENCE.sub("`", text))
    pieces = text.split("`")
    pieces[::2] = (piece.replace("**", "") for piece in pieces[::2])
    pieces[1::2] = ("; ".join(piece.strip().splitlines()) for piece in pieces[1::2])
    return redact("".join(filter(str.isprintable, " ".join("`".join(pieces).split()))))


def _sentences(text: str) -> list[str]:
    ends = [match.end() for match in _SPAN_OR_END.finditer(text) if match[1]]
    cuts = zip([0, *ends], [*ends, len(text)], strict=True)
    return [sentence for start, end in cuts if (sentence := text[start:end].strip())]
