"""The whole prize list of an event, and which of its awards may yet change."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from fractions import Fraction
from itertools import groupby

from c07lint.awards.award import (
    Allocation,
    Award,
    Doubt,
    Offer,
    Order,
    Reading,
    Winnings,
    Won,
    offers,
)
from c07lint.awards.eligibility import admits, lacking
from c07lint.awards.places import Members, averaged, by_order, ties
from c07lint.awards.pooling import pooled
from c07lint.model.prizes import Category, Detail, Entrant, Prizes

# What each winner takes home, whatever it is called: money, and things.
_Outcome = dict[Entrant, tuple[Fraction, tuple[str, ...]]]


def allocate(
    prizes: Prizes,
    order: Order,
    *,
    ties_stand: bool = False,
    playoffs: Order = (),
    readings: Set[Reading] = frozenset(),
) -> Allocation:
    """`ties_stand`: the regulations let level players share. `playoffs` are yet to be played."""
    ranks: dict[Entrant, int] = {}
    for group in order:
        ranks |= dict.fromkeys(group, len(ranks) + 1)
    field, tied = list(ranks), [group for group in order if len(group) > 1]
    level = {entrant: ranks[entrant] for group in tied for entrant in group}
    members = {one: {e for e in field if admits(one, e)} for one in prizes.categories}
    giving = _Giving(prizes, members, level, readings)
    won, left = giving.prizes(field)
    trophies, spare = giving.trophies(field)

    doubts = list(_missing_details(giving, ranks, won, trophies))
    doubts += _open_order(
        _Giving(prizes, members, level if ties_stand else {}, readings), field, tied
    )
    playing = _open_order(giving, field, playoffs)
    doubts += [doubt._replace(cause="play-off") for doubt in playing]
    unsure = {entrant for doubt in doubts for entrant in doubt.affected}
    awards = {
        one: Award(one, rank, tuple(won.get(one, ())), tuple(trophies.get(one, ())), one in unsure)
        for one, rank in ranks.items()
        if one in won or one in trophies
    }
    unawarded = tuple(offer for offer in (*left, *spare) if offer.prize)
    return Allocation(prizes, ranks, awards, unawarded, tuple(doubts))


def other_readings(prizes: Prizes) -> list[frozenset[Reading]]:
    """The other fair ways to work out these prizes, the nearest to ours first."""
    if not (prizes.categories and prizes.one_per_player):
        return []
    if prizes.split == "uscf":
        points: tuple[Reading, ...] = ("uncapped", "nested", "halves")
        single = [frozenset({point}) for point in points]
        return [*single, *(frozenset(points) - one for one in single), frozenset(points)]
    return [frozenset({"unshared"})] if prizes.split in ("equal", "hort") else []


class _Giving:
    """The prizes, handed out along any order of the field."""

    def __init__(
        self, prizes: Prizes, members: Members, level: Mapping[Entrant, int], readings: Set[Reading]
    ) -> None:
        self.offered, self.members, self.level, self.readings = prizes, members, level, readings

    def prizes(self, field: Sequence[Entrant]) -> tuple[Winnings, list[Offer]]:
        groups = [list(group) for _, group in groupby(field, lambda entrant: entrant.points)]
        if self.offered.split == "uscf":
            return pooled(self.offered, groups, self.members, self.readings)
        unshared = "unshared" in self.readings
        won, left = by_order(self.offered, groups, self.members, self.level, unshared)
        for tied in ties(field, self.level):
            for category in self.offered.categories if any(one in won for one in tied) else ():
                self._share_between_level(category, tied, won)
        return won, left

    def trophies(self, field: Sequence[Entrant]) -> tuple[dict[Entrant, list[Offer]], list[Offer]]:
        won: dict[Entrant, list[Offer]] = {}
        left = []
        for category in (None, *self.offered.categories):
            if cups := offers(category, (category or self.offered).trophies):
                eligible = [one for one in field if not category or one in self.members[category]]
                for entrant, cup in zip(eligible, cups, strict=False):
                    won.setdefault(entrant, []).append(cup)
                left += cups[len(eligible) :]
        return won, left

    def outcome(self, field: Sequence[Entrant]) -> _Outcome:
        won, trophies = self.prizes(field)[0], self.trophies(field)[0]
        return {
            entrant: (
                sum((one.amount for one in won.get(entrant, ())), Fraction(0)),
                (
                    *(one.thing for one in won.get(entrant, ()) if one.thing),
                    *(str(cup.prize) for cup in trophies.get(entrant, ())),
                ),
            )
            for entrant in {*won, *trophies}
        }

    def _share_between_level(self, category: Category, tied: list[Entrant], won: Winnings) -> None:
        parts = {e: one for e in tied for one in won.get(e, ()) if one.category is category}
        if not parts:
            return
        last = max(one.place for one in parts.values())
        for entrant in tied:
            free = entrant not in won or not self.offered.one_per_player
            if free and entrant in self.members[category]:
                parts.setdefault(entrant, Won(category, last, Fraction(0)))
        for entrant, part in averaged(parts).items():
            won[entrant] = [one for one in won.get(entrant, ()) if one.category is not category]
            won[entrant].append(part)


def _changed(before: _Outcome, after: _Outcome) -> set[Entrant]:
    return {entrant for entrant in {*before, *after} if before.get(entrant) != after.get(entrant)}


def _open_order(giving: _Giving, field: list[Entrant], groups: Order) -> Iterator[Doubt]:
    """The ties on whose order an award depends. Each is tried reversed, and moved on by one."""
    if not groups:
        return
    before, changed = giving.outcome(field), set()
    for shuffled in (lambda group: group[::-1], lambda group: [*group[1:], group[0]]):
        swap = {a: b for group in groups for a, b in zip(group, shuffled(group), strict=True)}
        changed |= _changed(before, giving.outcome([swap.get(one, one) for one in field]))
    deciding = [group for group in groups if changed.intersection(group)]
    # A prize that passes down may change hands far below the tie.
    below = changed.difference(*deciding)
    for group in deciding:
        yield Doubt("tie", tuple(group), frozenset({*group, *below}))


def _missing_details(
    giving: _Giving,
    ranks: Mapping[Entrant, int],
    won: Winnings,
    trophies: Mapping[Entrant, list[Offer]],
) -> Iterator[Doubt]:
    """Those who would take a prize of a category, if they turn out to belong to it."""
    prizes, field = giving.offered, list(ranks)
    pooling, before = prizes.split == "uscf", None
    for category in prizes.categories:
        holders = _holders(category, category.places, ((e, w) for e in won for w in won[e]))
        cups = _holders(
            category, category.trophies, ((e, c) for e in trophies for c in trophies[e])
        )
        doubted: dict[Detail, list[Entrant]] = {}
        affected: set[Entrant] = set()
        for entrant in field:
            ahead_of = [
                [
                    (offer, holder)
                    for offer, holder in some
                    if holder is None
                    or ranks[entrant] <= ranks[holder]
                    or (pooling and entrant.points == holder.points)
                ]
                for some in (holders, cups)
            ]
            if not any(ahead_of):
                break
            details = lacking(category, entrant)
            # US Chess gives the unrated no class prize unless it is announced.
            if not details or (pooling and "rating" in details and entrant.rating == 0):
                continue
            if prizes.one_per_player and entrant in won:
                held = won[entrant][0].amount
                ahead_of[0] = [
                    pair
                    for pair in ahead_of[0]
                    if pair[0].amount > held
                    or (pooling and pair[1] and pair[1].points == entrant.points)
                ]
            if rivals := [holder for some in ahead_of for _, holder in some]:
                affected |= {entrant, *filter(None, rivals)}
                for detail in details:
                    doubted.setdefault(detail, []).append(entrant)
        if not doubted:
            continue
        before = before or giving.outcome(field)
        wider = {**giving.members, category: giving.members[category] | affected}
        after = _Giving(prizes, wider, giving.level, giving.readings).outcome(field)
        reach = frozenset(affected | _changed(before, after))
        for detail, players in doubted.items():
            unrated = detail == "rating" and all(one.rating == 0 for one in players)
            yield Doubt(
                "unrated" if unrated else "missing", tuple(players), reach, category, detail
            )


def _holders(
    category: Category,
    places: Sequence[Fraction | str],
    given: Iterable[tuple[Entrant, Won | Offer]],
) -> list[tuple[Offer, Entrant | None]]:
    """Each prize of a category, with whoever has it."""
    by_place = {one.place: entrant for entrant, one in given if one.category is category}
    return [(offer, by_place.get(offer.place)) for offer in offers(category, places) if offer.prize]
