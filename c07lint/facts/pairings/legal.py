"""Whether a round of a Swiss could have been paired within the absolute criteria (C.04.3 2.1)."""

import random
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import Annotated

from c07lint.facts.pairings.boards import BoardFields, board_fields
from c07lint.facts.pairings.history import (
    FREE,
    Cell,
    Method,
    Pairings,
    allocated_byes,
    is_topscorer,
)
from c07lint.facts.registry import Lazy
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.tournament import Participant

_PRIME = 2**61 - 1
_LARGEST_FIELD = 80  # in a larger one, lawful rounds always leave a way to pair the next


class SwissFields(BoardFields):
    method: Annotated[Method | None, "The pairing method, if it is named; `custom` is one's own."]
    no_legal_pairing: Annotated[
        Lazy[bool], "Every pairing of this round would break an absolute criterion."
    ]


def swiss_fields(pairings: Pairings, cell: Cell) -> SwissFields:
    return {
        **board_fields(pairings, cell),
        "method": pairings.method,
        "no_legal_pairing": partial(no_legal_pairing, pairings, cell.round),
    }


def no_legal_pairing(pairings: Pairings, column: int) -> bool:
    """However those who were paired in this round meet, some absolute criterion is broken."""
    if len(pairings.tournament.participants) > _LARGEST_FIELD:
        return False
    first = column - (column - 1) % pairings.games_to_a_round
    if first not in pairings.unpairable:
        pairings.unpairable[first] = not _can_all_meet(*_kept_apart(pairings, first))
    return pairings.unpairable[first]


def _kept_apart(pairings: Pairings, number: int) -> tuple[dict[int, set[int]], list[set[int]]]:
    """Whom each of those to be paired may not meet, and the groups in which no two may.

    In an odd field, the bye is one of them.
    """
    byes = {(cell.row.number, cell.round) for cell in allocated_byes(pairings)}
    rows = [
        cell.row
        for cell in pairings.column(number)
        if cell.entry.opponent or (cell.row.number, number) in byes
    ]
    apart = {
        row.number: {one.opponent for one in row.rounds[: number - 1] if one.result in PLAYED}
        - {FREE}
        for row in rows
    }
    groups = [
        set(ban.numbers)
        for ban in pairings.tournament.forbidden
        if ban.rounds is None or number in ban.rounds
    ]
    groups = [group & apart.keys() for group in (*groups, *_due_one_colour(pairings, rows, number))]
    if len(rows) % 2:
        bars = {Result.PAIRING_BYE}
        if pairings.event.governing.pairing_edition != "pre-2026":
            bars.add(Result.FULL_BYE)
        if pairings.games_to_a_round == 1:
            bars.add(Result.FORFEIT_WIN)
        barred = {one for one, earlier in byes if earlier < number} | {
            row.number
            for row in rows
            if any(one.result in bars for one in row.rounds[: number - 1])
        }
        apart[FREE] = barred
        for one in barred & apart.keys():
            apart[one].add(FREE)
    return apart, groups


def _due_one_colour(pairings: Pairings, rows: list[Participant], number: int) -> list[set[int]]:
    """Those who must have White, and those who must have Black."""
    method, last = pairings.method, number in pairings.last_rounds
    if pairings.tournament.teams or pairings.games_to_a_round > 1 or method == "double-swiss":
        return []
    if last and method == "lim":
        return []
    due: dict[str, set[int]] = {"w": set(), "b": set()}
    for row in rows:
        if (
            last
            and method not in ("dubov", "burstein")
            and is_topscorer(pairings, Cell(row, number))
        ):
            continue
        had = "".join(one.colour for one in row.rounds[: number - 1] if one.result in PLAYED)
        for colour, other in (("w", "b"), ("b", "w")):
            if had.endswith(2 * other) or had.count(other) - had.count(colour) > 1:
                due[colour].add(row.number)
    return list(due.values())


def _can_all_meet(apart: Mapping[int, Set[int]], groups: Sequence[Set[int]]) -> bool:
    """Whether a perfect matching exists.

    It does just if a skew-symmetric matrix with a random number for each possible game can be
    inverted (Tutte). The chance of a wrong answer is below 1 in 10^15.
    """
    size = len(apart)
    if any(2 * len(group) > size for group in groups):
        return False
    barred = (len(apart[one]) + sum(len(g) - 1 for g in groups if one in g) for one in apart)
    # If everybody may meet half of the field, it does (Dirac).
    if 2 * (size - 1 - max(barred, default=0)) >= size:
        return True
    draw, numbers = random.Random(0), list(apart)
    matrix = [[0] * size for _ in numbers]
    for i, one in enumerate(numbers):
        for j, other in enumerate(numbers[:i]):
            if other not in apart[one] and not any({one, other} <= group for group in groups):
                matrix[i][j] = draw.randrange(1, _PRIME)
                matrix[j][i] = -matrix[i][j]
    while matrix:
        pivot = next((row for row in matrix if row[0]), None)
        if pivot is None:
            return False
        matrix = [
            [(a * pivot[0] - b * row[0]) % _PRIME for a, b in zip(row[1:], pivot[1:], strict=True)]
            if row[0]
            else row[1:]
            for row in matrix
            if row is not pivot
        ]
    return True
