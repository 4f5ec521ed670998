"""The score, then each tie-break in turn for whoever is still level: C.07 4.2.

A list that is the whole order (TRF record 212) may have the score in any place, or nowhere.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.tiebreak import compute
from c07lint.tiebreak.groups import Group, places, split
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.working import Scaled, unscaled


class Criterion(NamedTuple):
    """A tie-break, and the rules to compute it by. A faulty program can mix them."""

    tiebreak: Tiebreak
    ledger: Ledger
    published: Mapping[int, Fraction] | None = None  # to rank by, in place of computed values


@dataclass(frozen=True, eq=False)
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


@dataclass(frozen=True, eq=False)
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
        outcomes = []
        if not obstacle and not blocked:
            if not tiebreak.kind.orders_group:
                tied = [number for group in groups if len(group) > 1 for number in group]
                compute.values(basis, tiebreak, tied)
            refined = []
            for group in groups:
                if len(group) > 1:
                    outcomes.append((group, parts := split_by(basis, tiebreak, group, published)))
                    refined += parts
                else:
                    refined.append(group)
            groups = refined
        applied.append(Applied(tiebreak, basis, obstacle, outcomes, points if is_score else None))
    return Ranking(ledger, points, applied, [sorted(group) for group in groups])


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
    ledger: Ledger, tiebreak: Tiebreak, group: Group, published: Mapping[int, Fraction] | None
) -> list[Group]:
    if tiebreak.kind.orders_group:
        return compute.order_group(ledger, tiebreak, group, [])
    if not compute.applies_to(ledger, tiebreak, group):
        return [group]
    scaled, scale = compute.values(ledger, tiebreak, group)
    if published:
        scaled = {n: published[n] * scale if n in published else scaled[n] for n in group}
    valued = [number for number in group if scaled[number] is not None]
    parts = split(valued, scaled.__getitem__, tiebreak.lowest_first)
    if len(valued) < len(group):  # a mean of nothing comes last
        parts.append([number for number in group if scaled[number] is None])
    return parts
