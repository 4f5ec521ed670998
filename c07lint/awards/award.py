"""What is awarded, with the figures that its reason is made from."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.prizes import Category, Detail, Entrant, Prize, Prizes, worth

Order = Sequence[
    Sequence[Entrant]
]  # best first; those who are level after every tie-break together

# The fair readings other than ours:
# unshared: a category prize is compared with a player's own place prize, not with his share
# uncapped: a US Chess share may exceed the largest prize that its winner could take alone
# nested: those who leave a US Chess pool bring in the prizes of the classes below theirs
# halves: of two equal class prizes of which one can be pooled, half of each is
Reading = Literal["unshared", "uncapped", "nested", "halves"]


class Offer(NamedTuple):
    """One announced prize."""

    category: Category | None  # None: by place in the whole field
    place: int
    prize: Prize

    @property
    def amount(self) -> Fraction:
        return worth(self.prize)


class Share(NamedTuple):
    """Several players divide some prizes. `level`: no tie-break parts them."""

    method: Literal["equal", "hort", "pool", "level"]
    parts: tuple[Fraction, ...]  # what went into the pot
    among: int
    own: Fraction = Fraction(0)  # for Hort, the prize of the player's own place
    offers: tuple[Offer, ...] = ()  # in a US Chess pool
    capped: bool = False  # he gets the largest prize that he could win alone
    excess: Fraction = Fraction(0)  # what he gains from another's cap

    @property
    def pot(self) -> Fraction:
        return sum(self.parts, Fraction(0))


class Won(NamedTuple):
    """A player's part in one list of prizes. A place past the last prize can win a share."""

    category: Category | None
    place: int
    amount: Fraction
    thing: str | None = None
    share: Share | None = None


Winnings = dict[Entrant, list[Won]]


class Doubt(NamedTuple):
    """Why some awards may yet change."""

    cause: Literal["missing", "unrated", "tie", "play-off"]
    players: tuple[Entrant, ...]  # who lack a detail, or are level
    affected: frozenset[Entrant]
    category: Category | None = None
    detail: Detail | None = None


@frozen
class Award:
    entrant: Entrant
    rank: int
    prizes: tuple[Won, ...]
    trophies: tuple[Offer, ...] = ()
    uncertain: bool = False

    @property
    def amount(self) -> Fraction:
        return sum((won.amount for won in self.prizes), Fraction(0))


@frozen
class Allocation:
    prizes: Prizes
    ranks: Mapping[Entrant, int]  # of the whole field, best first
    awards: Mapping[Entrant, Award]  # best first
    unawarded: tuple[Offer, ...]
    doubts: tuple[Doubt, ...]

    @property
    def paid(self) -> Fraction:
        return sum((award.amount for award in self.awards.values()), Fraction(0))


def offers(category: Category | None, places: Sequence[Prize]) -> list[Offer]:
    return [Offer(category, place, prize) for place, prize in enumerate(places, 1)]


def whole(offer: Offer) -> Won:
    thing = offer.prize if isinstance(offer.prize, str) else None
    return Won(offer.category, offer.place, offer.amount, thing)
