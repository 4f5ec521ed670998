"""US Chess rule 32B: players on one score pool the cash prizes that they could win."""

from collections.abc import Iterable, Sequence, Set
from fractions import Fraction

from c07lint.awards.award import Offer, Reading, Share, Winnings, Won, offers, whole
from c07lint.awards.places import Members
from c07lint.model.prizes import Category, Entrant, Prizes


def pooled(
    prizes: Prizes, groups: Sequence[Sequence[Entrant]], members: Members, readings: Set[Reading]
) -> tuple[Winnings, list[Offer]]:
    """What each player wins, and what is left. `groups` are those on the same score."""
    lists = [offers(None, prizes.places), *(offers(one, one.places) for one in prizes.categories)]
    won: Winnings = {}
    left = []
    # Where a player may win several prizes, each list is worked out alone.
    for announced in [[one for some in lists for one in some]] if prizes.one_per_player else lists:
        fund = _Fund([one for one in announced if one.amount], members, readings)
        for group in groups:
            fund.pay(group)
        things = [one for one in announced if isinstance(one.prize, str)]
        left += [*fund.open, *fund.give(things, [one for group in groups for one in group])]
        for entrant, one in fund.won.items():
            won.setdefault(entrant, []).append(one)
    return won, left


def _precedence(offer: Offer) -> tuple[Fraction, int]:
    """32B4: between equal amounts, place comes first, then the higher class, then the rest."""
    if offer.category is None:
        return -offer.amount, -10_000
    ceiling = offer.category.rating_below or (9_999 if offer.category.rating_from else 0)
    return -offer.amount, -ceiling


class _Fund:
    """The prizes that are still open, as the groups are paid from the top."""

    def __init__(self, cash: Iterable[Offer], members: Members, readings: Set[Reading]) -> None:
        self.open = sorted(cash, key=_precedence)
        self.won: dict[Entrant, Won] = {}
        self._members, self._readings = members, readings
        self._paid_to = 0  # the last place of the groups so far

    def pay(self, group: Sequence[Entrant]) -> None:
        places = {entrant: self._paid_to + n for n, entrant in enumerate(group, 1)}
        self._paid_to += len(group)
        while group := self._contenders(group):
            pool = self._pool(self.open, group)
            classes = self._classes(group)
            best = max(classes, key=lambda pair: _mean(*pair), default=None)
            pool, paid = best if best and _mean(*best) > _mean(pool, group) else (pool, group)
            self._divide(pool, paid, places)
            group = [entrant for entrant in group if entrant not in self.won]

    def give(self, things: Iterable[Offer], field: Sequence[Entrant]) -> list[Offer]:
        """Things follow the tie-break, to those who have no prize. Returns what is left."""
        left = []
        for thing in things:
            # One who shares the money of the places still takes the thing for his own place.
            own = field[thing.place - 1 : thing.place] if thing.category is None else []
            if own and (one := self.won.get(own[0])) and not (one.category or one.thing):
                self.won[own[0]] = one._replace(thing=str(thing.prize))
            elif free := [one for one in self._eligible(thing, field) if one not in self.won]:
                self.won[free[0]] = whole(thing)
            else:
                left.append(thing)
        return left

    def _eligible(self, offer: Offer, group: Sequence[Entrant]) -> Sequence[Entrant]:
        members = None if offer.category is None else self._members[offer.category]
        return group if members is None else [entrant for entrant in group if entrant in members]

    def _heads(self) -> dict[Category | None, Offer]:
        """The best open prize of each list."""
        heads: dict[Category | None, Offer] = {}
        for offer in self.open:
            heads.setdefault(offer.category, offer)
        return heads

    def _contenders(self, group: Sequence[Entrant]) -> list[Entrant]:
        able = {one for offer in self._heads().values() for one in self._eligible(offer, group)}
        return [entrant for entrant in group if entrant in able]

    def _pool(self, among: Iterable[Offer], group: Sequence[Entrant]) -> dict[Entrant, Offer]:
        """The best prizes that can each be brought in by a different player."""
        bringer: dict[Entrant, Offer] = {}

        def bring(offer: Offer, tried: set[Entrant]) -> bool:
            eligible = [one for one in self._eligible(offer, group) if one not in tried]
            found = next((one for one in eligible if one not in bringer), None)
            if found is None:
                tried.update(eligible)
                found = next((one for one in eligible if bring(bringer[one], tried)), None)
            if found is not None:
                bringer[found] = offer
            return found is not None

        for offer in among:
            if len(bringer) < len(group):
                bring(offer, set())
        return bringer

    def _classes(
        self, group: Sequence[Entrant]
    ) -> list[tuple[dict[Entrant, Offer], Sequence[Entrant]]]:
        """What each category that covers only part of the group could divide by itself."""
        parts = {category: self._eligible(one, group) for category, one in self._heads().items()}
        found = []
        for category, part in parts.items():
            if 0 < len(part) < len(group):
                within = {category}
                if "nested" in self._readings:
                    within = {other for other, some in parts.items() if set(some) <= set(part)}
                own = (offer for offer in self.open if offer.category in within)
                found.append((self._pool(own, part), part))
        return found

    def _divide(
        self, pool: dict[Entrant, Offer], group: Sequence[Entrant], places: dict[Entrant, int]
    ) -> None:
        heads = self._heads().values()
        best = {one: offer for offer in reversed(heads) for one in self._eligible(offer, group)}
        spent = tuple(sorted(pool.values(), key=self.open.index))
        how = Share("pool", tuple(offer.amount for offer in spent), len(group), offers=spent)
        rest, even = how.pot, how.pot / len(group)
        for index, entrant in enumerate(sorted(group, key=lambda one: best[one].amount)):
            amount = rest / (len(group) - index)
            capped = amount > best[entrant].amount and "uncapped" not in self._readings
            amount = best[entrant].amount if capped else amount
            rest -= amount
            # One who brings nothing in stands for the best list that he is in.
            stands = pool.get(entrant) or best[entrant]
            place = stands.place if entrant in pool or stands.category else places[entrant]
            share = how._replace(capped=capped, excess=max(amount - even, Fraction(0)))
            self.won[entrant] = Won(
                stands.category, place, amount, None, share if len(group) > 1 else None
            )
        for offer in spent:
            self._spend(offer, spent, group)

    def _spend(self, offer: Offer, spent: Sequence[Offer], group: Sequence[Entrant]) -> None:
        if offer.category and "halves" in self._readings:
            others = [one for one in spent if one != offer]
            for twin in self.open:
                equal = twin.amount == offer.amount and twin.category not in (None, offer.category)
                if (
                    equal
                    and twin not in spent
                    and len(self._pool([*others, twin], group)) > len(others)
                ):
                    half = offer.amount / 2
                    halved = (
                        one._replace(prize=half) if one in (offer, twin) else one
                        for one in self.open
                    )
                    self.open = sorted(halved, key=_precedence)
                    return
        self.open.remove(offer)


def _mean(pool: dict[Entrant, Offer], group: Sequence[Entrant]) -> Fraction:
    return sum((offer.amount for offer in pool.values()), Fraction(0)) / len(group)
