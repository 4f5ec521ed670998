"""The prizes that regulations offer, and who may win them."""

from fractions import Fraction
from typing import Literal, NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.span import Span

Prize = Fraction | str  # money, or a thing such as "Book"
Split = Literal["none", "equal", "hort", "uscf"]
Detail = Literal["rating", "sex", "born", "federation", "club"]


@frozen
class Category:
    """Its filters combine. None and empty let everybody in."""

    name: str
    places: tuple[Prize, ...] = ()
    rating_below: int | None = None
    rating_from: int | None = None
    # True: only the unrated or, beside a rating limit, they too. False: never they.
    unrated: bool | None = None
    sex: Literal["f", "m"] | None = None
    born_from: int | None = None
    born_until: int | None = None
    federation: tuple[str, ...] = ()
    club: tuple[str, ...] = ()
    players: tuple[int | str, ...] = ()  # by number or name
    trophies: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash(self.name)  # no two share one, and amounts are slow to hash


@frozen
class Prizes:
    places: tuple[Prize, ...] = ()
    currency: str | None = None
    split: Split | None = None
    shared_to: int | None = None  # the last place that shares
    minimum: Fraction | None = None
    one_per_player: bool = True
    categories: tuple[Category, ...] = ()
    trophies: tuple[str, ...] = ()  # by place, on top of any prize

    @property
    def any_offered(self) -> bool:
        """Prose may say how prizes are shared, and name none."""
        return bool(self.places or self.categories or self.trophies)

    @property
    def fund(self) -> Fraction:
        lists = (self.places, *(category.places for category in self.categories))
        return sum((worth(prize) for places in lists for prize in places), Fraction(0))


@frozen(eq=False)
class Entrant:
    """A player or a team in the final standings. None means that the files do not say."""

    name: str
    points: Fraction
    number: int | None = None
    rating: int | None = None  # 0: unrated
    sex: Literal["f", "m"] | None = None
    born: int | None = None
    federation: str | None = None
    club: str | None = None


def worth(prize: Prize) -> Fraction:
    return Fraction(0) if isinstance(prize, str) else prize


class Payment(NamedTuple):
    """A row of a published prize list."""

    name: str
    span: Span
    amount: Fraction | None  # None: what stands there is neither a sum nor a thing on offer
    things: frozenset[str] = frozenset()  # as the regulations call them
    below: Fraction = Fraction(0)  # in nameless rows under it: more of the same player's, or not
    number: int | None = None
    rating: int | None = None
    winner: int | None = None  # the pairing number or the row's `key`, once the name is matched
    suggestion: str | None = None  # for a name that matches nobody


class PrizeList(NamedTuple):
    file: str
    payments: tuple[Payment, ...] = ()
    columns: tuple[str, ...] = ()  # the headers over the amounts
