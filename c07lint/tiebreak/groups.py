"""Tied groups, and the record of how a tie-break that only orders a group went about it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from c07lint.sentences import say
from c07lint.tiebreak.working import Scaled

Group = list[int]


class Stage(NamedTuple):
    """One comparison of the members of a tied group."""

    name: str  # an entry of `data/sentences/working.yaml`
    article: str
    figures: Mapping[int, Scaled]
    parts: Sequence[Group]  # best first; one part where nobody was separated
    unmet: Mapping[int, int] = {}  # how many of the group each member did not meet
    board: int = 0
    scale: int = 1  # of the figures

    @property
    def what(self) -> str:
        return say(f"working.{self.name}", board=self.board)


def split(
    group: Iterable[int], key: Callable[[int], Any], lowest_first: bool = False
) -> list[Group]:
    ordered = sorted(group, key=key, reverse=not lowest_first)
    return [list(level) for _, level in groupby(ordered, key)]


def places(parts: Iterable[Group]) -> dict[int, int]:
    """Those who are level share the higher place: 1, 2, 2, 4."""
    found: dict[int, int] = {}
    for part in parts:
        place = len(found) + 1
        for number in part:
            found[number] = place
    return found
