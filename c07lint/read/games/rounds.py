"""The round of each game in a list: as stated, else by the dates or the order, else made up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import Literal, NamedTuple

from c07lint.model.tournament import cycle_length

Pair = tuple[int, int]  # numbered from 1; the second is 0 for a bye


class Schedule(NamedTuple):
    rounds: list[int]  # one for each game
    basis: Literal["stated", "dates", "order", "made up"]


def schedule(
    pairs: Sequence[Pair], stated: Sequence[int | None], days: Sequence[date | None]
) -> Schedule:
    if rounds := _as_stated(pairs, stated, days):
        return Schedule(rounds, "stated")
    if all(days):
        by_day = sorted(range(len(pairs)), key=lambda index: days[index] or date.min)
        if rounds := _counted(pairs, by_day, days):
            return Schedule(rounds, "dates" if len(set(days)) > 1 else "order")
    elif rounds := _counted(pairs, range(len(pairs)), [None] * len(pairs)):
        return Schedule(rounds, "order")
    return Schedule(_made_up(pairs), "made up")


def could_be_rounds(pairs: Sequence[Pair], rounds: Sequence[int | None]) -> bool:
    """A slip gives a side or two a second opponent in a round; numbers of another kind, many."""
    seen: dict[tuple[int | None, int], Pair] = {}
    clashes = sum(
        seen.setdefault((number, side), pair) not in (pair, pair[::-1])
        for pair, number in zip(pairs, rounds, strict=True)
        for side in filter(None, pair)
    )
    return clashes <= max(2, len(pairs) // 10)


def all_meet(pairs: Sequence[Pair], share: float = 1) -> bool:
    met = {frozenset(pair) for pair in pairs if pair[1]}
    size = len(set().union(*met))
    return size > 2 and len(met) >= share * size * (size - 1) / 2


def _as_stated(
    pairs: Sequence[Pair], stated: Sequence[int | None], days: Sequence[date | None]
) -> list[int] | None:
    """A game without a number takes that of the other games of its day."""
    on_day: dict[date | None, set[int]] = defaultdict(set)
    for number, day in zip(stated, days, strict=True):
        if number and day:
            on_day[day].add(number)
    only = {day: min(numbers) for day, numbers in on_day.items() if len(numbers) == 1}
    rounds = [number or only.get(day, 0) for number, day in zip(stated, days, strict=True)]
    if not all(rounds) or not could_be_rounds(pairs, rounds):
        return None
    return _with_return_games(pairs, rounds)


def _with_return_games(pairs: Sequence[Pair], rounds: list[int]) -> list[int]:
    """Where pairs play two games in a round, each game has a round of its own."""
    played: Counter[tuple[int, frozenset[int]]] = Counter()
    games = []
    for pair, number in zip(pairs, rounds, strict=True):
        played[number, frozenset(pair)] += 1
        games.append(played[number, frozenset(pair)])
    each = Counter(played.values()).most_common(1)[0][0]
    return [(n - 1) * each + min(game, each) for n, game in zip(rounds, games, strict=True)]


def _counted(
    pairs: Sequence[Pair], order: Sequence[int], days: Sequence[date | None]
) -> list[int] | None:
    """A round ends with its day, or when somebody plays again. None unless they come out full."""
    rounds, number, day = [0] * len(pairs), 0, None
    busy: set[int] = set()
    for index in order:
        if not number or days[index] != day or not busy.isdisjoint(pairs[index]):
            number, day, busy = number + 1, days[index], set()
        busy.update(filter(None, pairs[index]))
        rounds[index] = number
    games = Counter(side for pair in pairs for side in pair if side)
    most, sizes = max(games.values()), Counter(rounds)
    if number == most:
        return rounds
    free = len(games) % 2 * (most // max(len(games) - 1, 1))  # in an odd round robin
    return rounds if number == most + free and len(set(sizes.values())) == 1 else None


def _made_up(pairs: Sequence[Pair]) -> list[int]:
    """As few as a round robin needs; for anything else, the first that both sides have free."""
    length = cycle_length(max(map(max, pairs)))
    round_robin = all_meet(pairs, 0.8)
    met: Counter[Pair] = Counter()
    taken: dict[int, int] = defaultdict(int)  # a bit for each round
    rounds = []
    for pair in pairs:
        low, high = sorted((pair[0] - 1, (pair[1] or pair[0]) - 1))
        if round_robin:
            slot = (2 * low if high == length else low + high) % length + met[low, high] * length
            met[low, high] += 1
        else:
            busy = taken[low] | taken[high]
            slot = (~busy & (busy + 1)).bit_length() - 1
            taken[low] |= 1 << slot
            taken[high] |= 1 << slot
        rounds.append(slot)
    numbers = dict(zip(sorted(set(rounds)), count(1)))
    return [numbers[slot] for slot in rounds]
