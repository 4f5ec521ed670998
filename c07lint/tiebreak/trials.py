"""The same games tried under many sets of switches, without doing any sum twice.

A search has hundreds of candidates, but one tie-break reads only a few of their switches, and two
participants in the wrong order are enough to reject one.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import attrgetter
from typing import Any, Generic, TypeVar, cast

from c07lint.model.edition import Switches
from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak import compute
from c07lint.tiebreak.groups import places
from c07lint.tiebreak.ledger import RECORD_SWITCHES, Ledger
from c07lint.tiebreak.ranking import is_the_score, rank_by, split_by

_Result = TypeVar("_Result")
_Tied = tuple[int, ...]


class _Watched:
    """Stands in for switches, and notes which of them are read."""

    def __init__(self, switches: Switches) -> None:
        self._switches = switches
        self.read = set(RECORD_SWITCHES)

    def __getattr__(self, name: str) -> Any:
        self.read.add(name)
        setattr(self, name, value := getattr(self._switches, name))
        return value


class Shared(Generic[_Result]):
    """Some work on a ledger, which is done again only if a switch that it read is different."""

    def __init__(self, ledger: Ledger, work: Callable[[Ledger], _Result]) -> None:
        self._ledger, self._work = ledger, work
        self._done: dict[frozenset[str], tuple[attrgetter[Any], dict[Any, _Result]]] = {}

    def under(self, switches: Switches) -> _Result:
        for values_of, results in self._done.values():
            if (values := values_of(switches)) in results:
                return results[values]
        watched = _Watched(switches)
        # With an empty memory, so that every switch that matters is really read.
        ledger = self._ledger.with_records_of(switches)
        result = self._work(replace(ledger, switches=cast(Switches, watched), memory={}))
        read = frozenset(watched.read)
        values_of, results = self._done.setdefault(read, (attrgetter(*read), {}))
        results[values_of(switches)] = result
        return result


class Pairs:
    """The order of two participants that `rank_by` would give, without ranking the others."""

    def __init__(
        self,
        ledger: Ledger,
        published: Mapping[Tiebreak, Mapping[int, Fraction]],
        published_points: Mapping[int, Fraction],
    ) -> None:
        self._ledger, self._published = ledger, published
        self._by_points = rank_by(ledger, (), published_points)
        self._level = {n: tied for tied in map(tuple, self._by_points.groups) for n in tied}
        self._places: dict[tuple[Tiebreak, _Tied], Shared[dict[int, int] | None]] = {}

    def lead(
        self, first: int, second: int, tiebreaks: Sequence[Tiebreak], switches: Switches
    ) -> int:
        """Above 0 if the first ranks higher, below 0 if the second does, and 0 for a tie."""
        if margin := self._by_points.ranks[second] - self._by_points.ranks[first]:
            return margin
        tied, passed = self._level[first], list[Tiebreak]()
        for tiebreak in tiebreaks:
            among: _Tied = (first, second)
            if tiebreak.kind.orders_group or tiebreak.kind.only_if_level_on:
                # It matters who else is still level, so the earlier tie-breaks go over them all.
                for earlier in passed:
                    found = self._placed(earlier, tied, switches) or {}
                    tied = tuple(n for n in tied if found.get(n) == found.get(first))
                among, passed = tied, []
            placed = self._placed(tiebreak, among, switches)
            if placed is None:
                return 0
            if margin := placed[second] - placed[first]:
                return margin
            passed.append(tiebreak)
        return 0

    def _placed(self, tiebreak: Tiebreak, tied: _Tied, switches: Switches) -> dict[int, int] | None:
        shared = self._places.get((tiebreak, tied))
        if shared is None:
            shared = Shared(self._ledger, partial(self._place, tiebreak, list(tied)))
            self._places[tiebreak, tied] = shared
        return shared.under(switches)

    def _place(self, tiebreak: Tiebreak, tied: list[int], ledger: Ledger) -> dict[int, int] | None:
        """None where the tie-break cannot be computed, and so no later one counts."""
        if obstacle := compute.obstacle(ledger, tiebreak):
            return places([tied]) if obstacle.dropped else None
        is_score = is_the_score(ledger, tiebreak)
        figures = self._by_points.points if is_score else self._published.get(tiebreak)
        return places(next(split_by(ledger, tiebreak, [tied], figures)))
