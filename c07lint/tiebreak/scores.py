"""The points that each round brought, in whole units."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from itertools import chain
from math import lcm
from typing import Any

from c07lint.model.frozen import frozen
from c07lint.model.scoring import Result, Scoring
from c07lint.model.tournament import Round, TeamScore, Tournament

Records = Mapping[int, Sequence[Round]]


@frozen
class Scores:
    """One way of counting: a player's points, or a team's match points or game points."""

    unit: int  # how many make one point
    win: int  # the most that a round can bring
    draw: int
    earned: dict[int, list[int]]
    total: dict[int, int]
    # The totals as opponents see them (16.3), for each rule that has been asked for.
    adjusted: dict[Hashable, dict[int, int]] = field(default_factory=dict, compare=False)
    faced: dict[Hashable, dict[int, Any]] = field(default_factory=dict, compare=False)  # likewise


def count_scores(tournament: Tournament, records: Records, score: TeamScore | None) -> Scores:
    scoring = tournament.match_scoring if score == "MP" else tournament.scoring
    boards = (tournament.boards or 1) if score == "GP" else 1
    worth = _game_points(tournament) if score == "GP" else _points(scoring)
    limits = scoring.win, scoring.draw
    if score != "GP" and not tournament.has_own_points:
        # The common case needs no arithmetic for each cell.
        unit, scaled = scoring.in_units
        earned = {n: [scaled[one.result] for one in rounds] for n, rounds in records.items()}
    else:
        points = {n: [worth(one) for one in rounds] for n, rounds in records.items()}
        unit = _unit([*(one * boards for one in limits), *chain.from_iterable(points.values())])
        earned = {n: [_scaled(one, unit) for one in row] for n, row in points.items()}
    win, draw = (_scaled(one, unit * boards) for one in limits)
    return Scores(
        unit, win, draw, earned, dict(zip(earned, map(sum, earned.values()), strict=True))
    )


def board_results(tournament: Tournament, match: Round) -> Sequence[Result]:
    """From board 1 down; empty for a played match of which only the score is known.

    An unplayed match has its result on every board, and a pairing-allocated bye a win (C.07 12).
    """
    if match.boards or match.result in (Result.WIN, Result.DRAW, Result.LOSS):
        return match.boards
    result = Result.WIN if match.result is Result.PAIRING_BYE else match.result
    return [result] * (tournament.boards or 0)


def _unit(values: Iterable[Fraction]) -> int:
    return lcm(2, *{value.denominator for value in values})


def _scaled(points: Fraction, unit: int) -> int:
    return points.numerator * unit // points.denominator


def _points(scoring: Scoring) -> Callable[[Round], Fraction]:
    return lambda one: scoring.points(one.result) if one.points is None else one.points


def _game_points(tournament: Tournament) -> Callable[[Round], Fraction]:
    scoring, boards = tournament.scoring, tournament.boards or 1

    def worth(match: Round) -> Fraction:
        if match.game_points is not None:
            return match.game_points
        if match.boards:
            return sum(map(scoring.points, match.boards), Fraction(0))
        if match.result is Result.PAIRING_BYE:
            stated = tournament.bye_game_points
            return scoring.draw * boards if stated is None else stated
        return scoring.points(match.result) * boards

    return worth
