"""An event's prizes, given out along the computed order or a published one."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from fractions import Fraction

from c07lint.awards import Allocation, Reading, allocate
from c07lint.event.named import numbers_of
from c07lint.facts.entrants import entrants_of
from c07lint.facts.impossible import value_of
from c07lint.model.event import Event
from c07lint.model.prizes import Category, Entrant, Prizes
from c07lint.model.table import Field
from c07lint.tiebreak.groups import Group, split
from c07lint.tiebreak.playoff import finishers, open_order
from c07lint.tiebreak.ranking import Ranking


class Awarding:
    """Participants go by pairing number or, where there are no games, by their row's `key`."""

    def __init__(self, event: Event, points: Mapping[int, Fraction]) -> None:
        assert event.regulations and event.regulations.prizes
        self.event = event
        self.entrants: dict[int, Entrant] = entrants_of(event, points)
        self.prizes = self._with_numbers(event.regulations.prizes)
        self._ties_stand = event.regulations.remaining_ties == "shared"

    def along(
        self,
        order: Sequence[Group],
        playoffs: Sequence[Group] = (),
        readings: Set[Reading] = frozenset(),
    ) -> Allocation:
        """`order` is best first, with those who share a rank together."""
        return allocate(
            self.prizes,
            [[self.entrants[number] for number in group] for group in order],
            ties_stand=self._ties_stand,
            playoffs=[[self.entrants[number] for number in group] for group in playoffs],
            readings=readings,
        )

    def by_ranking(self, ranking: Ranking, readings: Set[Reading] = frozenset()) -> Allocation:
        """`ranking` has the play-off's result in it, if that is recorded."""
        playoff, ranks = self.event.playoff, ranking.ranks
        joined = [] if finishers(ranking, playoff) else open_order(ranking, playoff)
        unplayed = [group for group in joined if len({ranks[number] for number in group}) > 1]
        return self.along(ranking.groups, unplayed, readings)

    def _with_numbers(self, prizes: Prizes) -> Prizes:
        event = self.event

        def found(index: int, category: Category) -> Category:
            assert event.regulations
            key = f"prizes.categories.{index}.players"
            keys = numbers_of(
                category.players, key, event.regulations, event.tournament, event.table
            )
            named = (self.entrants[one] for one in keys if one in self.entrants)
            # With none of them ranked, the written list still keeps everybody else out.
            players = tuple(one.number or one.name for one in named) or category.players
            return replace(category, players=players)

        categories = (found(index, one) for index, one in enumerate(prizes.categories))
        return replace(prizes, categories=tuple(categories))


def published_order(event: Event, score: Field) -> tuple[list[Group], dict[int, Fraction]]:
    """The order and the points of a table without games. Rows without a rank take no part."""
    assert event.table
    rows = {row.key: row for row in event.table.rows if row.rank}
    points = {key: value_of(row, score) or Fraction(0) for key, row in rows.items()}
    return split(rows, lambda key: rows[key].rank or 0, lowest_first=True), points
