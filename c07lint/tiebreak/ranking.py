"""The score, then each tie-break in turn for whoever is still level: C.07 4.2.

A list that is the whole order (TRF record 212) may have the score in any place, or nowhere.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.text import Number, plain_number
from c07lint.tiebreak import compute
from c07lint.tiebreak.groups import Group, places, split
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.working import Scaled, unscaled


class Criterion(NamedTuple):
    """A tie-break, and the rules to compute it by. A faulty program can mix them."""

    tiebreak: Tiebreak
    ledger: Ledger
    published: Mapping[int, Fraction] | None = None  # to rank by, in place of computed values


@frozen(eq=False)
class Applied:
    """What one tie-break did."""

    tiebreak: Tiebreak
    ledger: Ledger
    obstacle: compute.Obstacle | None
    outcomes: list[tuple[Group, list[Group]]]  # each tied group that reached it, and its parts
    points: Mapping[int, Fraction] | None = None  # where it is the score itself, ranking late

    def value(self, number: int) -> Fraction | None:
        if self.obstacle:
            return None
        if self.points:
            return self.points[number]
        if not self.tiebreak.kind.orders_group:
            return self._values.exact(number)
        place = self.place_in_group.get(number)
        return None if place is None else unscaled(place, 1)

    def plain_values(self) -> Mapping[int, Number]:
        """The same for all who have one, as reports give them."""
        if self.obstacle:
            return {}
        if self.points:
            return {number: plain_number(points) for number, points in self.points.items()}
        if self.tiebreak.kind.orders_group:
            return self.place_in_group
        scaled, scale = self._values
        plain = {
            one: plain_number(unscaled(one, scale))
            for one in set(scaled.values())
            if one is not None
        }
        return {number: plain[one] for number, one in scaled.items() if one is not None}

    @cached_property
    def _values(self) -> compute.Values:
        return compute.values(self.ledger, self.tiebreak)

    @cached_property
    def place_in_group(self) -> dict[int, int]:
        """For the members of every group that it split."""
        found: dict[int, int] = {}
        for _, parts in self.outcomes:
            if len(parts) > 1:
                found |= places(parts)
        return found


@frozen(eq=False)
class Ranking:
    ledger: Ledger
    points: dict[int, Fraction]
    applied: list[Applied]
    groups: list[Group]  # best first; the members of one are level on all that could be computed

    @cached_property
    def ranks(self) -> dict[int, int]:
        return places(self.groups)

    @property
    def points_first(self) -> bool:
        return self.ledger.tournament.points_first

    def apart_on_points(self, numbers: Iterable[int]) -> bool:
        """Whether the score parts them before any tie-break is reached."""
        return self.points_first and len({self.points[number] for number in numbers}) > 1

    def decided_by(self, number: int) -> int | None:
        """The index of the last tie-break that moved this participant clear of a rival."""
        return self._deciding.get(number)

    @cached_property
    def _deciding(self) -> dict[int, int]:
        return {n: index for index, one in enumerate(self.applied) for n in one.place_in_group}

    def separated_by(self, first: int, second: int) -> int | None:
        """For two who are not apart on points, the index of the tie-break that parted them."""
        for index, one in enumerate(self.applied):
            if one.place_in_group.get(first) != one.place_in_group.get(second):
                return index
        return None


def rank(ledger: Ledger, tiebreaks: Sequence[Tiebreak]) -> Ranking:
    return rank_by(ledger, [Criterion(one.after(ledger.primary), ledger) for one in tiebreaks])


def rank_by(
    ledger: Ledger,
    criteria: Sequence[Criterion],
    published_points: Mapping[int, Fraction] | None = None,
) -> Ranking:
    totals, unit = standing_scores(ledger), ledger.scores().unit
    totals |= {n: points * unit for n, points in (published_points or {}).items() if n in totals}
    points = {number: unscaled(total, unit) for number, total in totals.items()}
    points_first = ledger.tournament.points_first
    groups = split(totals, totals.__getitem__ if points_first else lambda _: 0)
    applied, blocked = [], False
    for tiebreak, basis, published in criteria:
        obstacle = compute.obstacle(basis, tiebreak)
        # Past a value that is unknown, later tie-breaks cannot say who is ahead.
        blocked = blocked or bool(obstacle and not obstacle.dropped)
        is_score = is_the_score(ledger, tiebreak)
        published = points if is_score else published  # with any bonus or penalty
        outcomes: list[tuple[Group, list[Group]]] = []
        if not obstacle and not blocked and len(groups) < len(totals):
            tied = [group for group in groups if len(group) > 1]
            outcomes = list(zip(tied, split_by(basis, tiebreak, tied, published), strict=True))
            if parted := {group[0]: parts for group, parts in outcomes if len(parts) > 1}:
                groups = [part for group in groups for part in parted.get(group[0]) or (group,)]
        applied.append(Applied(tiebreak, basis, obstacle, outcomes, points if is_score else None))
    return Ranking(ledger, points, applied, list(map(sorted, groups)))


def is_the_score(ledger: Ledger, tiebreak: Tiebreak) -> bool:
    """In a list that is the whole order."""
    return not ledger.tournament.points_first and tiebreak.code in ("PTS", f"{ledger.primary}TS")


def standing_scores(ledger: Ledger, score: TeamScore | None = None) -> dict[int, Scaled]:
    """The scores with any penalty or bonus that belongs to the standings alone."""
    scores = ledger.scores(score)
    totals: dict[int, Scaled] = dict(scores.total)
    on_games = (score or ledger.primary) == "GP"
    for participant in ledger.tournament.participants:
        bonus = participant.game_bonus if on_games else participant.bonus
        if bonus and participant.number in totals:
            totals[participant.number] += bonus * scores.unit
    return totals


def split_by(
    ledger: Ledger, tiebreak: Tiebreak, tied: list[Group], published: Mapping[int, Fraction] | None
) -> Iterator[list[Group]]:
    """The parts of each group, best first."""
    if tiebreak.kind.orders_group:
        yield from (compute.order_group(ledger, tiebreak, group, []) for group in tied)
        return
    everyone = list(chain.from_iterable(tied))
    scaled, scale = compute.values(ledger, tiebreak, everyone)
    if published:
        scaled = {n: published[n] * scale if n in published else scaled[n] for n in everyone}
    value, lowest_first = scaled.__getitem__, tiebreak.lowest_first
    for group in tied:
        if not compute.applies_to(ledger, tiebreak, group):
            yield [group]
        elif without := [number for number in group if scaled[number] is None]:
            valued = (number for number in group if scaled[number] is not None)
            yield [*split(valued, value, lowest_first), without]  # a mean of nothing comes last
        else:
            yield split(group, value, lowest_first)
