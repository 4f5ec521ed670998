"""The words and article numbers that an explanation uses."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from fractions import Fraction

from c07lint.model.edition import Edition
from c07lint.model.explanation import Paragraph
from c07lint.model.frozen import frozen
from c07lint.model.tiebreak import OTHER, Kind
from c07lint.model.tournament import TeamScore
from c07lint.text import figure, series
from c07lint.tiebreak.ledger import Ledger

# The text before 2023 had unrelated numbers. What is not known of them is not cited.
_BEFORE_2023 = {
    "6": "5.1",
    "6.2": "5.1",
    "8.1": "4.1",
    "9.1": "9.1",
    "16.3": "15.3",
    "16.4": "15.2",
}
_BEFORE_2026 = {"7.7": None, "7.8": None, "10.6": None, "16.4.1": "16.4", "16.4.2": "16.4"}
_RENUMBERED = dict.fromkeys(("2023-09", "2024-04", "2024-08"), _BEFORE_2026)


def numbered_in(edition: str, article: str, kind: Kind = OTHER) -> str | None:
    """An article of the newest C.07 as `edition` numbers it; None if absent or not known."""
    if edition == "pre-2023":
        return kind.cuts_before_2023.get(article) or _BEFORE_2023.get(article)
    return _RENUMBERED.get(edition, {}).get(article, article)


_POINTS = {None: "points", "MP": "match points", "GP": "game points"}


@frozen
class Narrator:
    """Chooses the words and article numbers of one explanation, and knows what it has said."""

    ledger: Ledger
    edition: Edition
    definitions: Mapping[str, str] = field(default_factory=dict)  # the organiser's, by code
    _said: set[str] = field(default_factory=set)

    def is_new(self, text: str) -> bool:
        """True only the first time, so that nothing is explained twice."""
        new = text not in self._said
        self._said.add(text)
        return new

    def once(self, *texts: str) -> Iterator[Paragraph]:
        return (Paragraph(text) for text in texts if self.is_new(text))

    def cite(self, article: str, switch: str | None = None, kind: Kind = OTHER) -> str:
        """` (C.07 16.4)`, unless the event's regulations have replaced that `switch`."""
        if switch and self.replaced(switch):
            allowed = numbered_in(self.edition.name, "16.6")
            return f" (the event's own rule{f', under C.07 {allowed}' if allowed else ''})"
        number = numbered_in(self.edition.name, article, kind)
        return f" (C.07 {number})" if number else ""

    def replaced(self, switch: str) -> bool:
        return bool(getattr(self.ledger.switches, switch) != getattr(self.edition.switches, switch))

    def name(self, number: int) -> str:
        participant = self.ledger.tournament.by_number.get(number)
        return (participant and participant.name) or f"No. {number}"

    def label(self, number: int) -> str:
        """For a table, where the pairing number tells namesakes apart."""
        participant = self.ledger.tournament.by_number.get(number)
        return (
            f"{participant.name} ({number})"
            if participant and participant.name
            else f"No. {number}"
        )

    def names(self, numbers: Iterable[int]) -> str:
        """A name such as `Example, Ada` would be lost among commas, but for its number."""
        return series(map(self.label, numbers), most=4)

    def points(self, score: TeamScore | None = None) -> str:
        return _POINTS[score or self.ledger.primary]

    def amount(self, value: Fraction, score: TeamScore | None = None) -> str:
        return f"{figure(value)} {self.points(score).removesuffix('s' if value == 1 else '')}"

    @property
    def participant(self) -> str:
        return "team" if self.ledger.tournament.teams else "player"

    @property
    def game(self) -> str:
        return "match" if self.ledger.tournament.teams else "game"

    @property
    def games(self) -> str:
        return "matches" if self.ledger.tournament.teams else "games"


def rounds_named(numbers: Iterable[int]) -> str:
    """`round 2`, `rounds 2 and 5`, `rounds 3 to 9`."""
    rounds = sorted(numbers)
    if len(rounds) > 2 and rounds[-1] - rounds[0] == len(rounds) - 1:
        return f"rounds {rounds[0]} to {rounds[-1]}"
    return f"round{'s' * (len(rounds) > 1)} {series(rounds)}"
