"""The TRF that the engine is handed: only what steers pairings, with numbers from 1 and no gap."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby

from c07lint.facts.replay.conditions import Conditions
from c07lint.model.scoring import FORFEITS, PLAYED, Result, Scoring
from c07lint.model.tournament import Participant, Round, Tournament

# Record 162 can set the points of these results, and every other is worth one of them.
_SCORED = {
    "W": Result.WIN,
    "D": Result.DRAW,
    "L": Result.LOSS,
    "A": Result.ZERO_BYE,
    "P": Result.PAIRING_BYE,
}
_GAMES = {"1": Result.WIN, "=": Result.DRAW, "0": Result.LOSS}
_FORFEITS = {"+": Result.WIN, "-": Result.ZERO_BYE}
_ABSENCES = {"Z": Result.ZERO_BYE, "H": Result.DRAW, "F": Result.WIN}


def engine_trf(tournament: Tournament, conditions: Conditions) -> str:
    places = {player.number: place for place, player in enumerate(tournament.participants, 1)}
    scoring = tournament.scoring
    values = (f"{code}{_points(scoring.points(result))}" for code, result in _SCORED.items())
    lines = [
        f"142 {conditions.rounds}",
        f"152 {conditions.initial_colour.upper()}",
        f"162  {'    '.join(values)}",
        "192 FIDE_DUTCH_2026",
        *(_player(player, places, scoring) for player in tournament.participants),
        *_accelerations(tournament, conditions),
        *_forbidden_pairs(tournament, places),
    ]
    return "\n".join(lines) + "\n"


def pairing_points(cell: Round, scoring: Scoring) -> Fraction:
    """C.04.2 3.1: an unfinished game is a draw, for pairing only."""
    if cell.result is Result.PENDING and cell.opponent:
        return scoring.draw
    return scoring.points(cell.result) if cell.points is None else cell.points


def result_code(cell: Round, scoring: Scoring) -> str | None:
    """The code of the cell's kind that is worth the cell's points, if one is."""
    if cell.result is Result.PAIRING_BYE:
        codes = {"U": Result.PAIRING_BYE}
    elif not cell.opponent:
        codes = _ABSENCES
    elif cell.result in FORFEITS:
        codes = _FORFEITS
    else:
        own = cell.result if cell.result in PLAYED else Result.DRAW
        codes = {code: result for code, result in _GAMES.items() if result is own}
    points = pairing_points(cell, scoring)
    return next((code for code, like in codes.items() if scoring.points(like) == points), None)


def _player(player: Participant, places: Mapping[int, int], scoring: Scoring) -> str:
    cells = ""
    for cell in player.rounds:
        colour = cell.colour
        if cell.result in FORFEITS or not colour:  # it counts for nothing, but must be given
            colour = "w" if player.number < cell.opponent else "b"
        game = f"{places[cell.opponent]:4} {colour}" if cell.opponent else "0000 -"
        cells += f"  {game} {result_code(cell, scoring)}"
    # The engine adds up the scores itself, and checks any total but 0.
    place = places[player.number]
    return f"001 {place:4}{'':6}{f'Player {place}':66} 0.0 {place:4}{cells}"


def _accelerations(tournament: Tournament, conditions: Conditions) -> Iterator[str]:
    for number in range(1, tournament.rounds + 1):
        first = 1
        virtual = (conditions.virtual.get((number, one.number)) for one in tournament.participants)
        for points, run in groupby(virtual):
            last = first + len(list(run)) - 1
            if points:
                yield f"250 {'':4} {_points(points)} {number:3} {number:3} {first:4} {last:4}"
            first = last + 1


def _forbidden_pairs(tournament: Tournament, places: Mapping[int, int]) -> Iterator[str]:
    for group in tournament.forbidden:
        members = sorted({places[number] for number in group.numbers if number in places})
        rounds = range(1, tournament.rounds + 1) if group.rounds is None else group.rounds
        if len(members) > 1 and rounds:
            yield f"260 {rounds[0]:3} {rounds[-1]:3}" + "".join(f" {one:4}" for one in members)


def _points(value: Fraction) -> str:
    return f"{float(value):4}"[:4]
