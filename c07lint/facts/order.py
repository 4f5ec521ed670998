"""What gives a published order that the published figures do not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from c07lint.facts.diagnosis import variants
from c07lint.facts.places import Move
from c07lint.facts.readings import DEPARTURE_COST, Reading, Readings
from c07lint.model.tiebreak import Tiebreak, basic_code
from c07lint.tiebreak.codes import tiebreak_named

Tiebreaks = tuple[Tiebreak, ...]
_LONGEST_SHUFFLE = 5


@dataclass(frozen=True, slots=True)
class WrongOrder:
    moves: list[Move]
    reading: Reading | None = None  # with `tiebreaks`, what gives the published order
    tiebreaks: Tiebreaks | None = None  # where that is another list
    lawful: bool = False


def explain_order(
    moves: list[Move],
    listed: Tiebreaks,
    readings: Readings,
    gives_the_order: Callable[[Reading, Tiebreaks], bool],
    list_is_certain: bool,
    in_table: Tiebreaks,
) -> WrongOrder:
    for reading in readings.lawful(listed):
        if gives_the_order(reading, listed):
            return WrongOrder(moves, reading, lawful=True)
    candidates = [(reading.cost, reading, listed) for reading in readings.every(listed, most=3)]
    others = [in_table] * bool(in_table and in_table != listed) + list(_other_lists(listed))
    candidates += [(DEPARTURE_COST, readings.in_force, other) for other in others]
    for cost, reading, tiebreaks in sorted(candidates, key=lambda candidate: candidate[0]):
        # Enough assumptions would explain any swap.
        if cost < max(len(moves) / 2, 1) and gives_the_order(reading, tiebreaks):
            other = None if tiebreaks == listed else tiebreaks
            return WrongOrder(moves, reading, other, other is not None and not list_is_certain)
    return WrongOrder(moves)


def _other_lists(listed: Sequence[Tiebreak]) -> Iterator[Tiebreaks]:
    head, tail = tuple(listed[:_LONGEST_SHUFFLE]), tuple(listed[_LONGEST_SHUFFLE:])
    shuffles = (shuffled + tail for shuffled in permutations(head))
    yield from sorted(shuffles, key=lambda other: sum(map(Tiebreak.__ne__, other, listed)))[1:]
    for index, tiebreak in enumerate(listed):
        before, after = tuple(listed[:index]), tuple(listed[index + 1 :])
        yield from ((*before, one, *after) for one in variants(tiebreak) if one != tiebreak)
        # Dropping the last would only leave a tie, which any order fits.
        if after:
            yield before + after
    direct = tiebreak_named(basic_code("direct-encounter"))
    if listed and direct not in listed:
        yield direct, *listed
