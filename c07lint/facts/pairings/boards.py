"""The boards of a round, and what every fact about a pairing says of the round it is in."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from typing import Annotated, TypedDict

from c07lint.facts.pairings.history import Cell, Pairings, scoring_of
from c07lint.facts.registry import Lazy
from c07lint.facts.replay.engine import pairing_points
from c07lint.model.scoring import Result


class NewRoundFields(TypedDict):
    new_round: Annotated[bool, "It is in the round just paired, whose games are not all over."]


class BoardFields(NewRoundFields):
    unplayed: Annotated[bool, "It is in that round, and not yet played."]
    board: Annotated[
        Lazy[int | None], "In that round: its board as printed, or else in FIDE's order."
    ]


def board_fields(pairings: Pairings, cell: Cell) -> BoardFields:
    new = cell.round in pairings.new_round
    return {
        "new_round": new,
        "unplayed": new and (cell.entry.result is Result.PENDING or not cell.entry.opponent),
        "board": partial(board_of, pairings, cell) if new else None,
    }


def board_of(pairings: Pairings, cell: Cell) -> int | None:
    """None for a bye, and wherever a number of our own could be taken for a printed one."""
    if cell.entry.board is not None or pairings.round_robin or has_printed_boards(pairings):
        return cell.entry.board
    if not pairings.board_numbers:
        games = (
            (one.row.number, one.entry.opponent)
            for one in pairings.column(cell.round)
            if one.row.number < one.entry.opponent
        )
        for board, game in enumerate(in_board_order(pairings, cell.round, games), 1):
            pairings.board_numbers.update(dict.fromkeys(game, board))
    return pairings.board_numbers.get(cell.row.number)


def has_printed_boards(pairings: Pairings) -> bool:
    cells = (cell for number in pairings.new_round for cell in pairings.column(number))
    return any(cell.entry.board is not None for cell in cells)


def in_board_order(
    pairings: Pairings, round_number: int, games: Iterable[tuple[int, int]]
) -> list[tuple[int, int]]:
    """C.04.2 3.6: by the higher-ranked player's score, the sum of scores, that player's number."""
    score = cache(partial(pairing_score, pairings, round_number))
    places = {row.number: place for place, row in enumerate(pairings.tournament.pairing_order)}

    def order(game: tuple[int, int]) -> tuple[bool, Fraction, Fraction, int]:
        higher = min(filter(None, game), key=lambda number: (-score(number), places.get(number, 0)))
        return (
            not all(game),
            -score(higher),
            -score(game[0]) - score(game[1]),
            places.get(higher, 0),
        )

    return sorted(games, key=order)


def pairing_score(pairings: Pairings, round_number: int, number: int) -> Fraction:
    """What a round was paired from: the score before it, with any virtual points."""
    row = pairings.tournament.by_number.get(number)
    scoring = scoring_of(pairings.tournament)
    earlier = row.rounds[: round_number - 1] if row else ()
    virtual = pairings.virtual_points.get((round_number, number), Fraction(0))
    return sum((pairing_points(cell, scoring) for cell in earlier), virtual)
