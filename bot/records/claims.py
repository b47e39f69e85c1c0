"""One thing that a comment could say, and what it rests on. Shown ones are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from classifiers.diagnosis import Action, Category, Owner

# place: where in the repository the error is.
Slot = Literal["cause", "place", "fix", "owner", "context", "request"]
Strength = Literal["sure", "likely", "guess"]
# built: a container showed it. taught: a maintainer said so. observed: it can be seen in the
# repository, the registry or the report. precedent: it held for an earlier issue.
Basis = Literal["built", "taught", "observed", "precedent", "adviser", "rule"]


@dataclass(frozen=True)
class Claim:
    id: str  # `FILE.MACRO` of its wording, in bot/render/templates/claims
    slot: Slot
    strength: Strength
    basis: Basis
    # The macro's arguments. They are raw, so the macro escapes them, and they are not stored.
    values: Annotated[Mapping[str, Any], Field(exclude=True)] = field(
        default_factory=dict, compare=False
    )
    key: str = ""  # claims with one key say the same, and the best stands for all. Default: the id
    cites: tuple[str, ...] = ()  # an address, `#12`, or `rule:ID`
    is_news: bool = True  # False for what the report shows, or what helps only beside advice
    order: int = 0  # among claims of one strength and basis, the lowest comes first
    category: Category = "other"
    steps: tuple[str, ...] = ()  # one who has typed any of these has tried it
    action: Action | None = None  # how a build can test it
    refutes: tuple[str, ...] = ()  # the keys, categories or bases of weaker claims that can't hold
    owner: Owner = "unknown"  # for that slot
    stage: Literal["pending", "released"] | None = None  # of a change to the project that it names
    worked: int = 0  # for so many of this repository's reporters,
    tried: int = 0  # of those who said how it went
    text: str = ""  # Markdown, once it is chosen. A cause's first line is the comment's heading

    @property
    def name(self) -> str:
        return self.key or self.id

    @property
    def is_settled(self) -> bool:
        """Whether it stands, whatever the adviser says."""
        is_sure = self.strength == "sure" and self.slot != "request"
        return is_sure or self.basis in ("built", "taught")

    @property
    def rank(self) -> tuple[int, bool, float, int, int, str, str]:
        """The best is the lowest. A track record outweighs any basis but a proof or a lesson."""
        strength, basis = get_args(Strength).index(self.strength), get_args(Basis).index(self.basis)
        is_open_to_doubt = self.basis not in ("built", "taught")
        chance = (self.worked + 1) / (self.tried + 2)
        return strength, is_open_to_doubt, -chance, basis, self.order, self.name, self.id
