"""The verdict on a published prize list: who was paid what, against what is due."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple

from c07lint.awards import Allocation, Doubt
from c07lint.facts.awarding import Awarding, published_order
from c07lint.facts.consequences import Takings, takings
from c07lint.facts.doubt import is_most
from c07lint.facts.prize_readings import Give, Way, fair_ways, mistaken_ways
from c07lint.model.prizes import Entrant, Payment, PrizeList, worth
from c07lint.tiebreak import compute
from c07lint.tiebreak.playoff import played_off
from c07lint.tiebreak.ranking import rank

if TYPE_CHECKING:
    from c07lint.facts import Audit

_ROUNDING = 1  # no rule says how shares are rounded, so each may be out by one unit

WhyNot = Literal["no-prizes", "no-standings", "not-final"]


class Difference(NamedTuple):
    entrant: Entrant
    paid: Takings
    due: Takings
    row: Payment | None


@dataclass(slots=True)
class Comparison:
    """The list, held against one way to work out the prizes."""

    way: Way
    differences: list[Difference] = field(default_factory=list)
    compared: int = 0
    doubts: list[Doubt] = field(default_factory=list)
    unclear: list[Entrant] = field(default_factory=list)  # their rows were not understood
    left_out: list[str] = field(default_factory=list)  # things on offer that the list never names
    absent: Literal["places", "categories", "money"] | None = None  # wholly, from the list

    @property
    def agreeing(self) -> int:
        return self.compared - len(self.differences)


@dataclass(slots=True)
class Payout:
    listed: PrizeList
    why_not: WhyNot | None = None
    ours: Comparison | None = None  # by c07lint's own reading
    fairest: Comparison | None = None  # by the fair reading that is closest to the list
    mistake: tuple[str, ...] = ()  # what gives the list, if no fair reading does
    misread: bool = False

    @property
    def strangers(self) -> list[Payment]:
        return [one for one in self.listed.payments if one.winner is None]

    @property
    def wrong(self) -> list[Difference]:
        return self.fairest.differences if self.fairest and not self.misread else []

    @property
    def compared(self) -> int:
        return self.fairest.compared if self.fairest and not self.misread else 0


def check_payout(audit: Audit, listed: PrizeList) -> Payout:
    regulations = audit.event.regulations
    if not (regulations and regulations.prizes and regulations.prizes.any_offered):
        return Payout(listed, "no-prizes")
    basis = _basis(audit)
    if isinstance(basis, str):
        return Payout(listed, basis)
    awarding, give = basis
    ways = fair_ways(awarding, give)
    ours = fairest = _compare(listed, awarding.entrants, next(ways))
    review, published = audit.review, None
    if ours.differences and review and review.paying:
        published = _compare(listed, awarding.entrants, _as_published(audit, awarding))
        if not (review.misplaced or review.wrong_scores):
            fairest = min(ours, published, key=lambda one: len(one.differences))
    for way in ways if fairest.differences else ():
        other = _compare(listed, awarding.entrants, way)
        # A reading earns nothing by leaving unchecked those whom ours finds wrong.
        closer = other.agreeing > fairest.agreeing or not other.doubts
        if closer and len(other.differences) < len(fairest.differences):
            fairest = other
        if not fairest.differences:
            break
    found = Payout(listed, None, ours, fairest)
    if fairest.differences:
        tried = (_compare(listed, awarding.entrants, way) for way in mistaken_ways(awarding, give))
        exact = (one for one in (published, *tried) if one and not one.differences)
        found.mistake = next((one.way.grounds for one in exact if one.compared), ())
        found.misread = not found.mistake and _is_misread(fairest)
        if (
            found.mistake
        ):  # it gives the whole list, so a reading that fits a part does so by chance
            found.fairest = ours
    found.misread |= is_most(len(found.strangers), len(listed.payments))
    return found


def _basis(audit: Audit) -> tuple[Awarding, Give] | WhyNot:
    """With games the order is the computed one, and with a table alone the published one."""
    event, ledger, review, table = audit.event, audit.ledger, audit.review, audit.table_only
    assert event.regulations
    if ledger is None:
        if not table or table.score is None or table.scattered or not table.ranked:
            return "no-standings"
        if (table.table.after_round or 999) < (event.regulations.rounds or 0):
            return "not-final"
        order, points = published_order(event, table.score)
        return Awarding(event, points), lambda one, readings: one.along(order, (), readings)
    if (
        audit.doubtful
        or audit.points_misread
        or (audit.published and audit.published.scores_misread)
    ):
        return "no-standings"
    if not ledger.final:
        return "not-final"
    listed = audit.published.tiebreaks if audit.published else None
    if review and review.ledger.final:
        known, ranking = review.tiebreaks, review.ranking
    else:
        known = tuple(takewhile(lambda one: not compute.obstacle(ledger, one), listed or ()))
        ranking = played_off(rank(ledger, known), event.playoff)
    if known != listed:  # those who seem level may be parted by what cannot be computed
        event = replace(event, regulations=replace(event.regulations, remaining_ties=None))
    return Awarding(event, ranking.points), lambda one, readings: one.by_ranking(ranking, readings)


def _as_published(audit: Audit, awarding: Awarding) -> Way:
    """The prizes by the published scores and ranks, for the same entrants."""
    assert audit.review and audit.review.paying
    theirs, given = audit.review.paying
    same = {one: awarding.entrants.get(number, one) for number, one in theirs.entrants.items()}
    awards = {same[one]: award for one, award in given.awards.items()}
    doubts = (
        one._replace(affected=frozenset(same[e] for e in one.affected)) for one in given.doubts
    )
    ranks = {same[one]: place for one, place in given.ranks.items()}
    return Way(
        ("published-order",), replace(given, ranks=ranks, awards=awards, doubts=tuple(doubts))
    )


def is_near(first: Fraction, second: Fraction) -> bool:
    return abs(first - second) <= _ROUNDING


def _compare(listed: PrizeList, entrants: Mapping[int, Entrant], way: Way) -> Comparison:
    allocation = way.allocation
    found = Comparison(way, doubts=list(allocation.doubts))
    rows: dict[Entrant, list[Payment]] = {}
    for one in listed.payments:
        if one.winner is not None and one.winner in entrants:
            rows.setdefault(entrants[one.winner], []).append(one)
    strangers = [one for one in listed.payments if one.winner not in entrants]
    named = {thing for one in listed.payments for thing in one.things}
    offered = (thing for award in allocation.awards.values() for thing in takings(award).things)
    found.left_out = [thing for thing in dict.fromkeys(offered) if thing not in named]
    found.absent, absent = _absent(listed, allocation, rows)
    unsure = {entrant for doubt in allocation.doubts for entrant in doubt.affected}
    for entrant in allocation.ranks:
        own, award = rows.get(entrant, []), allocation.awards.get(entrant)
        if not (own or award) or entrant in unsure or entrant in absent:
            continue
        whole = takings(award)
        due = Takings(
            Fraction(0) if found.absent == "money" else whole.amount,
            tuple(sorted(named.intersection(whole.things))),
        )
        paid = Takings(
            sum((one.amount for one in own if one.amount), Fraction(0)),
            tuple(sorted({thing for one in own for thing in one.things})),
        )
        sums = (paid.amount, paid.amount + sum(one.below for one in own))
        fits = any(is_near(one, due.amount) for one in sums) and paid.things == due.things
        if any(one.amount is None for one in own) or (
            not fits and any(_may_be(one, entrant, paid, due) for one in strangers)
        ):
            found.unclear.append(entrant)
        elif any(paid) or any(due):
            found.compared += 1
            if not fits:
                found.differences.append(Difference(entrant, paid, due, own[0] if own else None))
    return found


def _may_be(row: Payment, entrant: Entrant, paid: Takings, due: Takings) -> bool:
    """A name that matches nobody may be this player's, in another spelling."""
    lacking = due.amount - paid.amount
    completes = is_near(row.amount or Fraction(0), lacking) and (lacking or row.things)
    return row.suggestion == entrant.name or bool(completes)


def _absent(
    listed: PrizeList, allocation: Allocation, rows: Mapping[Entrant, list[Payment]]
) -> tuple[Literal["places", "categories", "money"] | None, set[Entrant]]:
    """A list may be of the place prizes alone, of the categories alone, or of things alone."""
    if allocation.paid and not any(one.amount for one in listed.payments):
        return "money", set()
    winners = {
        entrant: award.prizes for entrant, award in allocation.awards.items() if award.amount
    }
    special = {entrant for entrant, won in winners.items() if all(one.category for one in won)}
    main = winners.keys() - special
    if rows.keys() <= allocation.awards.keys():
        if len(special) > 1 and special.isdisjoint(rows):
            return "categories", special
        if len(main) > 1 and special and main.isdisjoint(rows):
            return "places", main
    return None, set()


def _is_misread(found: Comparison) -> bool:
    """Known sums in the wrong hands, or the right total, show that the list was read well."""
    wrong, prizes = found.differences, found.way.allocation.prizes
    on_rows = [one for one in wrong if one.row]
    lists = (prizes.places, *(one.places for one in prizes.categories))
    announced = (worth(prize) for places in lists for prize in places)
    known = {*announced, *(one.due.amount for one in wrong)}
    strange = [one for one in on_rows if not any(is_near(one.paid.amount, sum_) for sum_ in known)]
    surplus = sum((one.paid.amount - one.due.amount for one in wrong), Fraction(0))
    return (
        is_most(len(wrong), found.compared)
        and 2 * len(strange) >= len(on_rows) > 0
        and abs(surplus) > _ROUNDING * len(wrong)
    )


def by_cause(payout: Payout) -> Iterator[list[Difference]]:
    """Those on one score belong together, as do those of whom one has what the other is due."""

    def linked(one: Difference, other: Difference) -> bool:
        took = any(
            (a.paid.amount and is_near(a.paid.amount, b.due.amount))
            or set(a.paid.things) & set(b.due.things)
            for a, b in ((one, other), (other, one))
        )
        excess = (one.paid.amount - one.due.amount, other.due.amount - other.paid.amount)
        level = one.entrant.points == other.entrant.points
        return bool(payout.mistake or took or level or is_near(*excess))

    left = list(payout.wrong)
    while left:
        group = [left.pop(0)]
        for one in group:  # it grows as it is walked
            group += (joined := [other for other in left if linked(one, other)])
            left = [other for other in left if other not in joined]
        yield sorted(group, key=payout.wrong.index)
