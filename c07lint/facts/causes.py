"""The causes of what is wrong in a table: of its columns, and of its order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import permutations

from c07lint.facts.diagnosis import (
    DEPARTURE_COST,
    Diagnosis,
    Reading,
    Readings,
    Trial,
    Verdict,
    variants,
)
from c07lint.facts.places import Move
from c07lint.model.frozen import frozen
from c07lint.model.tiebreak import Tiebreak, basic_code
from c07lint.tiebreak.codes import tiebreak_named


@dataclass(slots=True)
class Cause:
    verdicts: list[Verdict]
    reading: Reading | None  # None where nothing explains the values
    lawful: bool
    moves: list[Move] = field(default_factory=list)  # the changes of place that follow from it


def causes(verdicts: Sequence[Verdict], diagnosis: Diagnosis) -> list[Cause]:
    """Groups the columns that are wrong for one reason, so that they make one finding."""
    found: list[Cause] = []
    # The most elaborate reading first, since it may cover the simpler ones.
    for verdict in sorted(verdicts, key=lambda one: -one.best.reading.cost):
        if verdict.best is verdict.in_force and not verdict.wrong:
            continue
        explained = verdict.best is not verdict.fairest or not verdict.wrong
        lawful = not verdict.wrong and verdict.best is verdict.fairest
        new = Cause([verdict], verdict.best.reading if explained else None, lawful)
        if not any(_absorb(cause, new, diagnosis) for cause in found):
            found.append(new)
    for cause in found:
        cause.verdicts.sort(key=lambda verdict: verdict.column.index)
    return sorted(found, key=lambda cause: cause.verdicts[0].column.index)


def _mislabelled(cause: Cause) -> bool:
    return any(one.best.tiebreak != one.tiebreak for one in cause.verdicts)


def _absorb(cause: Cause, new: Cause, diagnosis: Diagnosis) -> bool:
    """Adds `new` to `cause` if one reason covers both, and says whether it did."""
    if cause.lawful != new.lawful or (cause.reading is None) != (new.reading is None):
        return False
    verdicts = cause.verdicts + new.verdicts
    if cause.reading is None or new.reading is None:
        # Unexplained values belong together when they are the same players'.
        first, second = (set(one.verdicts[0].fairest.fit.misses) for one in (cause, new))
        if 2 * len(first & second) <= min(len(first), len(second)):
            return False
        cause.verdicts = verdicts
        return True
    if _mislabelled(cause) != _mislabelled(new):
        return False
    more = [one for one in new.reading.departures if one not in cause.reading.departures]
    shares_one = len(more) < len(new.reading.departures) or not more
    joint = cause.reading.with_departures(more) if shares_one else None
    if joint is None:
        return False
    trials: list[Trial] = [diagnosis.attempt(v.column, joint, v.best.tiebreak) for v in verdicts]
    if any(trial.fit.equal < v.best.fit.equal for trial, v in zip(trials, verdicts, strict=True)):
        return False
    grounds = tuple(dict.fromkeys(cause.reading.lawful + new.reading.lawful))
    cause.verdicts, cause.reading = verdicts, replace(joint, lawful=grounds)
    return True


Tiebreaks = tuple[Tiebreak, ...]
_LONGEST_SHUFFLE = 5


@frozen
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
    others = [in_table] * bool(in_table and in_table != listed) + _other_lists(listed)
    candidates += [(DEPARTURE_COST, readings.in_force, other) for other in others]
    for cost, reading, tiebreaks in sorted(candidates, key=lambda candidate: candidate[0]):
        # Enough assumptions would explain any swap.
        if cost < max(len(moves) / 2, 1) and gives_the_order(reading, tiebreaks):
            other = None if tiebreaks == listed else tiebreaks
            return WrongOrder(moves, reading, other, other is not None and not list_is_certain)
    return WrongOrder(moves)


@lru_cache(maxsize=64)
def _other_lists(listed: Tiebreaks) -> list[Tiebreaks]:
    return list(_lists_like(listed))


def _lists_like(listed: Tiebreaks) -> Iterator[Tiebreaks]:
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
