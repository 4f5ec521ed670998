"""Compares published ranks with computed ones, allowing every lawful way to number a tie."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter, ne
from typing import Literal, NamedTuple

from c07lint.model.regulations import Playoff
from c07lint.model.tournament import Tournament
from c07lint.tiebreak.groups import Group, places, split
from c07lint.tiebreak.playoff import open_order, played_off
from c07lint.tiebreak.ranking import Ranking

_TOO_MANY_FOR_A_SLIP = 6

NoRanking = Literal[
    "ranks-blank", "ranks-by-group", "ranks-by-number", "ranks-by-rating", "ranks-unrelated"
]


class Move(NamedTuple):
    number: int
    published: int
    computed: int


def ranks_in_results(tournament: Tournament) -> tuple[dict[int, int], NoRanking | None]:
    """The rank column of a results file; or nothing, and why it is not a ranking."""
    ranked = [row for row in tournament.participants if row.rank]
    ranks = {row.number: row.rank or 0 for row in ranked}
    if len(set(ranks.values())) < 2:
        return {}, "ranks-blank"
    if tournament.in_groups and sum(rank == 1 for rank in ranks.values()) > 1:
        return {}, "ranks-by-group"
    ranked.reverse()  # so that among equal ranks the numbers fall
    ranked.sort(key=attrgetter("rank"))
    if all(first.number < second.number for first, second in pairwise(ranked)):
        return {}, "ranks-by-number"
    ratings = [row.rating or 0 for row in ranked]
    if 2 * len(set(ratings)) > len(ratings) and ratings == sorted(ratings, reverse=True):
        return {}, "ranks-by-rating"
    points = [row.points for row in ranked if row.points is not None]
    # Equal points are mostly one object, and comparing fractions is slow.
    rises = any(above is not below and above < below for above, below in pairwise(points))
    if tournament.points_first and rises and _unrelated(list(map(float, points))):
        return {}, "ranks-unrelated"
    return ranks, None


def in_rank_order(ranks: Mapping[int, int], scores: Mapping[int, Fraction]) -> list[Fraction]:
    numbers = sorted(ranks.keys() & scores.keys(), key=lambda n: (ranks[n], -float(scores[n])))
    return [scores[number] for number in numbers]


def _unrelated(points: list[float]) -> bool:
    """In the order of the ranks, they rise about as often as they fall, as a list by name does."""
    above: Counter[float] = Counter()
    rises = falls = 0
    for own in points:
        rises += sum(times for score, times in above.items() if score < own)
        falls += sum(times for score, times in above.items() if score > own)
        above[own] += 1
    misplaced = sum(map(ne, points, sorted(points, reverse=True)))
    return misplaced >= max(_TOO_MANY_FOR_A_SLIP, len(points) / 2) and falls < 2 * rises < 4 * falls


def moves(
    published: Mapping[int, int],
    ranking: Ranking,
    playoff: Playoff | None,
    any_selection: bool = False,
) -> list[Move]:
    """Who is published at a place that is not theirs, from the highest place affected down.

    With `any_selection`, those whom the table leaves out never count against it.
    """
    ranking = played_off(ranking, playoff)
    groups = open_order(ranking, playoff)
    listed = {number: rank for number, rank in published.items() if number in ranking.ranks}
    attempts = [misplaced_in(ranks, groups) for ranks in (listed, *_without_skipped_places(listed))]
    left_out = [ranking.points[number] for number in ranking.points.keys() - listed.keys()]
    scores = (ranking.points[number] for number in listed)
    if left_out and (any_selection or max(left_out) > min(scores, default=0)):
        attempts.append(_among_themselves(listed, groups))
    misplaced = min(attempts, key=len)
    if groups is not ranking.groups:
        misplaced = {number: ranking.ranks[number] for number in misplaced}
    found = (Move(number, listed[number], rank) for number, rank in misplaced.items())
    return sorted(found, key=lambda move: (min(move.published, move.computed), move.computed))


def wrong_neighbours(
    published: Mapping[int, int], ranking: Ranking, playoff: Playoff | None
) -> Iterator[tuple[int, int]]:
    """Neighbours in the table, the upper first, whom the ranking has otherwise.

    Those on a score that a play-off may reach are left out, since it may reorder them.
    """
    points, ranks = ranking.points, ranking.ranks
    last = max(playoff.places or (1,)) if playoff else 0
    contested = {points[number] for number, place in ranks.items() if place <= last}
    listed = [n for n in published if n in ranks and (not last or points[n] not in contested)]
    for upper, lower in pairwise(sorted(listed, key=published.__getitem__)):
        if contradicts(published, upper, lower, ranks[lower] - ranks[upper]):
            yield upper, lower


def contradicts(published: Mapping[int, int], upper: int, lower: int, lead: int) -> bool:
    """`lead` is that of the upper one: below 0 if he should be lower, and 0 if they are level."""
    return lead < 0 or (lead > 0 and published[upper] == published[lower])


def misplaced_in(published: Mapping[int, int], groups: list[Group]) -> dict[int, int]:
    misplaced, first = {}, 1
    for group in groups:
        after = first + len(group)
        for number in group:
            if number in published and not first <= published[number] < after:
                misplaced[number] = first
        first = after
    return misplaced


def _among_themselves(published: Mapping[int, int], groups: list[Group]) -> dict[int, int]:
    """For a list of one class, or one without those who withdrew, only the order can be judged."""
    field = [kept for group in groups if (kept := [n for n in group if n in published])]
    positions = places(split(published, published.__getitem__, lowest_first=True))
    printed = sorted(published.values())
    return {number: printed[place - 1] for number, place in misplaced_in(positions, field).items()}


def _without_skipped_places(published: Mapping[int, int]) -> list[dict[int, int]]:
    """Ranks written 1, 2, 2, 3, as 1, 2, 2, 4."""
    used = set(published.values())
    dense = len(used) < len(published) and used == set(range(1, len(used) + 1))
    return [places(split(published, published.__getitem__, lowest_first=True))] if dense else []
