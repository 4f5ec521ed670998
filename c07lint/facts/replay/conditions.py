"""What steers the pairings besides the results: rounds, first colour and virtual points."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from c07lint.model.event import Event
from c07lint.model.scoring import Result
from c07lint.model.tournament import Colour, Tournament
from c07lint.text import fold

VirtualPoints = Mapping[tuple[int, int], Fraction]  # by round and pairing number


@dataclass(frozen=True, slots=True)
class Conditions:
    rounds: int  # announced
    initial_colour: Colour
    virtual: VirtualPoints
    assumptions: tuple[str, ...]


def conditions_of(event: Event, tournament: Tournament) -> Conditions:
    assumptions = []
    announced = tournament.scheduled_rounds or (event.regulations and event.regulations.rounds)
    rounds = max(announced or 0, tournament.rounds)
    if not announced:
        assumptions.append(
            f"The replay takes round {rounds} for the last, as no number of rounds is announced."
        )
    virtual = _filed_points(tournament)
    if not tournament.accelerations and _is_baku(event, tournament):
        group = 2 * _divide_up(len(tournament.participants), 4)
        virtual = _baku_points(tournament, rounds, group)
        assumptions.append(
            f"The replay gives Baku's virtual points to the first {group} players, as the file "
            "lists none. Late entries may have made the group another size."
        )
    colour = tournament.initial_colour or _likely_initial_colour(tournament)
    return Conditions(rounds, colour, virtual, tuple(assumptions))


def announced_acceleration(event: Event) -> str:
    """In the regulations' own words; empty if there is none."""
    words = (event.regulations and event.regulations.acceleration) or ""
    return "" if fold(words) in ("none", "no", "false") else words


def _is_baku(event: Event, tournament: Tournament) -> bool:
    return "baku" in fold(f"{tournament.pairing} {announced_acceleration(event)}")


def _filed_points(tournament: Tournament) -> VirtualPoints:
    return {
        (round_number, number): one.points
        for one in tournament.accelerations
        for number in one.numbers
        if number in tournament.by_number
        for round_number in range(1, tournament.rounds + 1)
        if round_number in one.rounds
    }


def _baku_points(tournament: Tournament, rounds: int, group: int) -> VirtualPoints:
    """C.04.7 1.4."""
    accelerated, win = _divide_up(rounds, 2), tournament.scoring.win
    return {
        (round_number, player.number): win
        if round_number <= _divide_up(accelerated, 2)
        else win / 2
        for round_number in range(1, min(accelerated, tournament.rounds) + 1)
        for player in tournament.participants[:group]
    }


def _likely_initial_colour(tournament: Tournament) -> Colour:
    """By C.04.3 5.2.5, from round 1's top three boards.

    One board may have been reversed, and a player added or removed later reverses all below.
    """
    paired = [
        (player.number, cell)
        for player in tournament.participants
        if (cell := player.rounds[0]).opponent or cell.result is Result.PAIRING_BYE
    ]
    votes = [
        (cell.colour == "w") == (position % 2 == 1)
        for position, (number, cell) in enumerate(paired, 1)
        if cell.colour and number < cell.opponent
    ][:3]
    return "w" if 2 * sum(votes) >= len(votes) else "b"


def _divide_up(number: int, divisor: int) -> int:
    return -(-number // divisor)
