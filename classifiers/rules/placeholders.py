"""Fills the placeholders of a rule's texts. docs/rules.md has the language."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from classifiers.diagnosis import Platform
from classifiers.rules.tables.lookups import LOOKUPS, Query

# These two meet only the texts of rules. They look behind, which RE2 can't, and never backtrack.
PLACEHOLDER = re.compile(
    r"\{(?P<literal>\{[a-z_][\w|]*\})\}"
    r"|(?<!\$)\{(?P<source>[a-z_][a-z0-9_]*|'(?:[^'{}]|\{[\w|]+\})+')"
    r"(?P<tables>(?:\|\w+)*)\}"
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z`{])")


@dataclass(frozen=True)
class Values:
    """What the placeholders stand for in one finding. All of it is validated."""

    names: Mapping[str, str]
    host: Platform = field(default_factory=Platform)
    tools: Collection[str] = ()

    def fill(self, template: str) -> str | None:
        """None when a placeholder has no value."""
        try:
            return PLACEHOLDER.sub(self._value, template).strip()
        except LookupError:
            return None

    def fill_sentences(self, template: str) -> str:
        """Without the sentences whose placeholders have no value."""
        return " ".join(filter(None, map(self.fill, _sentences(template))))

    def _value(self, placeholder: re.Match[str]) -> str:
        if placeholder["literal"]:
            return placeholder["literal"]
        source = placeholder["source"]
        is_quoted = source.startswith("'")
        value = PLACEHOLDER.sub(self._value, source[1:-1]) if is_quoted else self.names.get(source)
        for table in placeholder["tables"].split("|")[1:]:
            value = value and LOOKUPS[table].answer(Query(value, source, self.host, self.tools))
        if not value:
            raise LookupError(placeholder[0])
        return value


def tables_in(template: str) -> set[str]:
    return {t for p in PLACEHOLDER.finditer(template) for t in (p["tables"] or "").split("|")[1:]}


def is_version_group(group: str) -> bool:
    return group in ("version", "found", "needed") or group.endswith("_version")


def _sentences(text: str) -> Iterator[str]:
    sentence = ""
    for piece in _SENTENCE_END.split(text.strip()):
        sentence = f"{sentence} {piece}".lstrip()
        if sentence.count("`") % 2 == 0:  # a full stop inside a code span ends nothing
            yield sentence
            sentence = ""
