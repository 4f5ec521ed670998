"""The adapter to the pairing engine gacrux (https://www.gacrux.no), and the TRF it is handed."""

import io
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from fractions import Fraction
from importlib.util import find_spec
from itertools import groupby
from typing import NamedTuple

from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.scoring import FORFEITS, PLAYED, Result, Scoring
from c07lint.model.tournament import Colour, Participant, Round, Tournament
from c07lint.sentences import say
from c07lint.text import fold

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


class Board(NamedTuple):
    white: int
    black: int  # 0: `white` has the pairing-allocated bye
    coloured: bool = True  # False where the file does not say who had White


class EngineError(Exception):
    pass


class NoLegalPairingError(EngineError):
    pass


def installed() -> bool:
    return find_spec("gacrux") is not None


class Engine:
    """Pairs any round of a TRF from the rounds before it. Raises only `EngineError`."""

    def __init__(self, trf: str) -> None:
        with _contained():
            from gacrux.trf2json import trf2json

            reader = trf2json()
            reader.parse_file(trf, 0)
            if status := reader.get_status():
                raise EngineError(f"it refused the games, with status {status}")
            self._tournament = reader.get_tournament(1)

    def pair(self, round_number: int) -> list[Board]:
        with _contained():
            from gacrux.gacruxexeptions import GacruxNoLegalPairing
            from gacrux.pairingdutch import pairing_dutch

            settings = {"experimental": [], "verbose": 0, "top_color": "w"}
            pairing = pairing_dutch(self._tournament, round_number, settings)
            try:
                brackets = pairing.compute_pairing(False)
            except GacruxNoLegalPairing as error:
                raise NoLegalPairingError from error
            pairs = [(pair["w"], pair["b"]) for bracket in brackets for pair in bracket["pairs"]]
        return [Board(white, black) if white else Board(black, 0) for white, black in pairs]


@contextmanager
def _contained() -> Iterator[None]:
    """gacrux prints on some error paths, and draws from the global `random`."""
    state = random.getstate()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    except EngineError:
        raise
    except (Exception, SystemExit) as error:
        raise EngineError(f"{type(error).__name__}: {error}") from error
    finally:
        random.setstate(state)


VirtualPoints = Mapping[tuple[int, int], Fraction]  # by round and pairing number


@frozen
class Conditions:
    """What steers the pairings besides the results."""

    rounds: int  # announced
    initial_colour: Colour
    virtual: VirtualPoints
    assumptions: tuple[str, ...]


def conditions_of(event: Event, tournament: Tournament) -> Conditions:
    assumptions = []
    announced = tournament.scheduled_rounds or (event.regulations and event.regulations.rounds)
    rounds = max(announced or 0, tournament.rounds)
    if not announced:
        assumptions.append(say("pairings.replay_last_round", round=rounds))
    virtual = _filed_points(tournament)
    if not tournament.accelerations and _is_baku(event, tournament):
        group = 2 * _divide_up(len(tournament.participants), 4)
        virtual = _baku_points(tournament, rounds, group)
        assumptions.append(say("pairings.replay_baku", players=group))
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
        for player in tournament.pairing_order[:group]
    }


def _likely_initial_colour(tournament: Tournament) -> Colour:
    """By C.04.3 5.2.5, from round 1's top three boards.

    One board may have been reversed, and a player added or removed later reverses all below.
    """
    paired = [
        (player.number, cell)
        for player in tournament.pairing_order
        if (cell := player.rounds[0]).opponent or cell.result is Result.PAIRING_BYE
    ]
    places = _places(tournament)
    votes = [
        (cell.colour == "w") == (position % 2 == 1)
        for position, (number, cell) in enumerate(paired, 1)
        if cell.colour and places[number] < places.get(cell.opponent, 0)
    ][:3]
    return "w" if 2 * sum(votes) >= len(votes) else "b"


def _places(tournament: Tournament) -> dict[int, int]:
    return {player.number: place for place, player in enumerate(tournament.pairing_order, 1)}


def _divide_up(number: int, divisor: int) -> int:
    return -(-number // divisor)


def engine_trf(tournament: Tournament, conditions: Conditions) -> str:
    """Only what steers the pairings, with the players numbered from 1 in `pairing_order`."""
    places = _places(tournament)
    scoring = tournament.scoring
    values = (f"{code}{_points(scoring.points(result))}" for code, result in _SCORED.items())
    lines = [
        f"142 {conditions.rounds}",
        f"152 {conditions.initial_colour.upper()}",
        f"162  {'    '.join(values)}",
        "192 FIDE_DUTCH_2026",
        *(_player(player, places, scoring) for player in tournament.pairing_order),
        *_accelerations(tournament, conditions),
        *_forbidden_pairs(tournament, places),
    ]
    return "\n".join(lines) + "\n"


def pairing_points(cell: Round, scoring: Scoring) -> Fraction:
    """C.04.2 3.1: an unfinished game is a draw, for pairing only, unless the file scores it."""
    if cell.result is Result.PENDING and cell.opponent and cell.points is None:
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
    elif cell.result in PLAYED:
        codes = {code: result for code, result in _GAMES.items() if result is cell.result}
    else:
        codes = {"=": Result.DRAW} | _GAMES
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
        virtual = (conditions.virtual.get((number, one.number)) for one in tournament.pairing_order)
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
