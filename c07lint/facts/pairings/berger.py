"""Whether a first cycle is a Berger table, under any numbering and in any order of rounds.

In a Berger table one seat is fixed and the others stand in a circle. Two seats meet in the round
that their sum names, and a seat has White against those an odd number of steps ahead.
"""

from collections.abc import Iterator
from typing import Literal

from c07lint.facts.pairings.survey import Survey

Fit = Literal["rounds and colours", "rounds", "nothing"]

_LARGEST_FIELD = 40  # the search grows with the cube of the field
_FREE = 0  # the opponent of whoever sits out

_Opponents = dict[int, int]


def first_cycle(survey: Survey) -> list[_Opponents] | None:
    """Everybody's opponent in each round; None unless all have met once in those rounds."""
    tournament = survey.tournament
    rows = tournament.participants
    length = len(rows) - 1 + len(rows) % 2
    sound = tournament.rounds_known and not survey.doubtful
    if not sound or not 3 <= len(rows) <= _LARGEST_FIELD or survey.rounds < length:
        return None
    seats = {*tournament.by_number, *([_FREE] if len(rows) % 2 else [])}
    rounds = [{row.number: row.rounds[index].opponent for row in rows} for index in range(length)]
    rounds = [one | {b: a for a, b in one.items() if _FREE in seats and not b} for one in rounds]
    complete = all({one.get(seat) for one in rounds} == seats - {seat} for seat in seats)
    mutual = all(one.get(b) == a for one in rounds for a, b in one.items())
    return rounds if complete and mutual else None


def berger_fit(survey: Survey, rounds: list[_Opponents]) -> Fit:
    fit: Fit = "nothing"
    for seats in _circles(rounds):
        if not survey.tournament.colours_known or _colours_fit(survey, seats):
            return "rounds and colours"
        fit = "rounds"
    return fit


def _circles(rounds: list[_Opponents]) -> Iterator[dict[int, int]]:
    """Two rounds, taken in turn, step round the circle two seats at a time."""
    first, size = rounds[0], len(rounds)
    for fixed in [_FREE] if _FREE in first else sorted(first, reverse=True):
        for second in rounds[1:]:
            seats, number = {}, first[fixed]
            for step in range(size):
                seats[number] = 2 * step % size
                across = number if first[number] == fixed else first[number]
                number = across if second[across] == fixed else second[across]
            if len(seats) == size and all(_one_sum(one, seats) for one in rounds):
                yield seats


def _one_sum(opponents: _Opponents, seats: dict[int, int]) -> bool:
    sums = {(seat + seats.get(opponents[n], seat)) % len(seats) for n, seat in seats.items()}
    return len(sums) == 1


def _colours_fit(survey: Survey, seats: dict[int, int]) -> bool:
    size = len(seats)
    return all(
        (one.colour == "w") == ((seats[one.opponent] - seat) % size % 2 == 1)
        for number, seat in seats.items()
        for one in survey.tournament.by_number[number].rounds[:size]
        if one.colour and one.opponent in seats
    )
