"""Cells that give the game points of a match: between teams, or of two games between players."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from math import ceil
from operator import eq
from typing import TypeVar

from c07lint.model.scoring import MATCH_SCALES, USUAL, Result, Scoring
from c07lint.model.tournament import ABSENT, Round
from c07lint.read.crosstable.notation import Entry, Notation
from c07lint.read.crosstable.scores import (
    POINT_FOR_NO_GAME,
    Figures,
    Reading,
)
from c07lint.read.tables.vocabulary import section

# A bye is worth a draw unless the scores show a win.
_SCALES = [
    replace(scale, special={Result.PAIRING_BYE: bye})
    for scale in MATCH_SCALES[:3]
    for bye in (scale.draw, scale.win)
]
_BY_SIGN = {("+",): Result.FORFEIT_WIN, ("-",): Result.FORFEIT_LOSS, (): Result.PENDING}
_MOST_BOARDS = 40

_Choice = TypeVar("_Choice")


def read_matches(notation: Notation, columns: Mapping[int, Figures]) -> Reading:
    sums: Counter[Fraction] = Counter()
    for (ours, theirs), times in notation.pairs.items():
        if ours.number is not None and theirs.number is not None:
            sums[ours.number + theirs.number] += times
    # A board that both teams left empty makes a sum short, and a slip may make one long.
    boards = ceil(max(sums, key=lambda total: (sums[total], total), default=0))
    entries = notation.entries
    records = [
        [_match(one, _conceded(entries, row, index), boards) for index, one in enumerate(own)]
        for row, own in enumerate(entries)
    ]
    reading = Reading(records, _SCALES[0], boards=boards)
    reading.known = sums[Fraction(boards)] / sums.total() if 0 < boards <= _MOST_BOARDS else 0
    reading.unreadable = [
        (row, one.column)
        for row, own in enumerate(entries)
        for one in own
        if one.opponent and one.symbol.number is None and one.symbol.signs not in _BY_SIGN
    ]
    printed = (one.symbol.number for own in entries for one in own if not one.opponent)
    byes = [*[*filter(None, printed)][:1], Fraction(boards, 2), Fraction(boards), Fraction(0)]
    on_games, games_column, bye = _best(columns, byes, [_game_points(reading, one) for one in byes])
    totals = [replace(reading, scoring=scale).totals() for scale in _SCALES]
    on_matches, matches_column, reading.scoring = _best(columns, _SCALES, totals)
    if any(match.result is Result.PAIRING_BYE for record in records for match in record):
        reading.bye_game_points = bye
    if on_games and (not on_matches or _goes_by(columns, games_column, matches_column)):
        reading.primary, reading.score_column, reading.adding_up = "GP", games_column, on_games
    elif on_matches:
        reading.score_column, reading.adding_up = matches_column, on_matches
    return reading


def _best(
    columns: Mapping[int, Figures], choices: Sequence[_Choice], totals: Sequence[Figures]
) -> tuple[int, int, _Choice]:
    """How many scores of which column the best choice gives; none unless it is over half."""
    trials = [
        (sum(map(eq, own, figures)), column, choice)
        for (choice, own), (column, figures) in product(
            zip(choices, totals, strict=True), columns.items()
        )
    ]
    best = max(trials, key=lambda trial: trial[0], default=(0, 0, choices[0]))
    return best if 2 * best[0] > len(totals[0]) else (0, 0, choices[0])


def _goes_by(columns: Mapping[int, Figures], games: int, matches: int) -> bool:
    """Whether game points rank: the rows follow them, and if both fit, they come first."""

    def falls(column: int) -> bool:
        return all((a or 0) >= (b or 0) for a, b in pairwise(columns[column]))

    return falls(games) and (not falls(matches) or games < matches)


def _conceded(entries: Sequence[Sequence[Entry]], row: int, index: int) -> Fraction | None:
    opponent = entries[row][index].opponent
    theirs = entries[opponent - 1][index] if 0 < opponent <= len(entries) else None
    return theirs.symbol.number if theirs and theirs.opponent == row + 1 else None


def _match(entry: Entry, conceded: Fraction | None, boards: int) -> Round:
    opponent, colour, symbol, _ = entry
    own, signs = symbol.number, symbol.signs
    if not opponent:
        named = any(sign in ("+", "pab", *section("no_game")["win"]) for sign in signs)
        return POINT_FOR_NO_GAME if own or (own is None and named) else ABSENT
    if own is None:
        return Round(opponent, colour, _BY_SIGN.get(signs, Result.PENDING))
    if conceded is None or own + conceded > boards:
        conceded = boards - own  # each side by its own cell, so that the audit sees them clash
    if not own and not conceded:
        return Round(opponent, colour, Result.FORFEIT_LOSS, inferred=True)
    result = Result.WIN if own > conceded else Result.DRAW if own == conceded else Result.LOSS
    return Round(opponent, colour, result, game_points=own)


def _game_points(reading: Reading, bye: Fraction) -> list[Fraction]:
    def worth(match: Round) -> Fraction:
        if match.game_points is not None:
            return match.game_points
        if match.result is Result.PAIRING_BYE:
            return bye
        return USUAL.points(match.result) * (reading.boards or 0)

    return [sum(map(worth, record), Fraction(0)) for record in reading.records]


def between_players(reading: Reading) -> Reading:
    """Each round is a few games against one opponent, and their points are the score."""
    games = Fraction(reading.boards or 0)
    special = {Result.PAIRING_BYE: reading.bye_game_points} if reading.bye_game_points else {}
    records = [
        [replace(one, points=one.game_points, game_points=None) for one in record]
        for record in reading.records
    ]
    scoring = Scoring(games, games / 2, special=special)
    return replace(reading, records=records, scoring=scoring, boards=None, primary=None)
