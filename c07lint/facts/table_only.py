"""Checks published standings that come without games against their own columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from c07lint.facts.doubt import is_a_slip, out_of_line
from c07lint.facts.impossible import Impossible, impossible_values, value_of
from c07lint.model.event import Event
from c07lint.model.table import Column, Field, Row, Table
from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak.codes import parse

_SCORES = ("PTS", "MPTS", "GPTS")
# Tables print ratings and wins for interest, but these only because they rank.
_PRINTED_TO_RANK = ("buchholz", "sonneborn-berger", "koya", "olympiad", "uscf")
_DECIDED_ELSEWHERE = ("OTHER_PLAYOFF", "OTHER_MANUAL")

_Pair = tuple[Row, Row]  # neighbours, the higher placed first


class Inversion(NamedTuple):
    """Neighbours whom the table's own figures put the other way round."""

    above: Row
    below: Row
    field: Field


class _Criterion(NamedTuple):
    column: int
    lowest_first: bool | None  # None: it may be either
    binding: bool  # an order that goes against it is a fault


@dataclass(slots=True)
class TableOnly:
    """What could be checked in a table without games, and the faults found."""

    table: Table
    score: Field | None = None  # None: no column of scores was found
    tiebreaks: list[str] = field(default_factory=list)  # as the columns name them
    ranked: int = 0  # rows whose order was checked
    scattered: bool = False  # so many ranks go against the scores that one of them is misread
    listed_last: list[Row] = field(default_factory=list)  # below lower scores, as leavers may be
    open_ties: int = 0  # neighbours on equal points whose order no printed column settles
    inversions: list[Inversion] = field(default_factory=list)
    impossible: list[Impossible] = field(default_factory=list)


def check_table(event: Event, table: Table) -> TableOnly:
    named = (_meaning(column) for column in table.columns)
    found = TableOnly(table, tiebreaks=[one.code for one in named if one])
    if table.games_unread:
        return found
    rows = sorted((row for row in table.rows if row.rank), key=lambda row: row.rank or 0)
    candidates = [one for one in _score_fields(table) if _figures(table.rows, one)]
    if not candidates:
        return found
    found.score = score = min(candidates, key=lambda one: out_of_line(_figures(rows, one)))
    found.impossible = list(impossible_values(event, table, score))
    # One wrong figure is one fault, even if it also upsets the order.
    faulty = {one.row.place for one in found.impossible}
    rows = [row for row in rows if value_of(row, score) is not None and row.place not in faulty]
    if len({row.rank for row in rows}) > 1:
        _check_order(found, event, rows, score)
    return found


def _figures(rows: Sequence[Row], part: Field) -> list[Fraction]:
    return [value for row in rows if (value := value_of(row, part)) is not None]


def _score_fields(table: Table) -> list[Field]:
    named = [i for i, one in enumerate(table.columns) if set(one.meanings[:1]) & set(_SCORES)]
    first = table.columns[0] if table.columns else None
    if first and first.position == 1 and not first.meanings and not _figures(table.rows, "points"):
        named.append(0)
    return ["points", *named]


def _meaning(column: Column) -> Tiebreak | None:
    if not column.meanings or column.meanings[0] == "PTS":
        return None
    parsed = parse(column.meanings[0])
    return None if parsed.fault else parsed.tiebreak


def _check_order(found: TableOnly, event: Event, rows: list[Row], score: Field) -> None:
    # Those who share a rank may stand in any order.
    rows.sort(key=lambda row: (row.rank, -(value_of(row, score) or 0)))
    scores = _figures(rows, score)
    if out_of_line(scores) and _ranked_by_another_column(found.table, rows, score):
        found.scattered = True
        return
    rises = [i for i in range(1, len(rows)) if scores[i] > scores[i - 1]]
    if len(rises) == 1 and _are_listed_last(scores, rises[0]):
        rows, found.listed_last = rows[: rises[0]], rows[rises[0] :]
        rises = []
    elif rises and not is_a_slip(out_of_line(scores), len(rows)):
        found.scattered = True
        return
    found.ranked = len(rows) + len({one.row.place for one in found.impossible})
    found.inversions = [Inversion(rows[i - 1], rows[i], score) for i in rises]
    level = [
        (above, below)
        for above, below in pairwise(rows)
        if above.rank != below.rank and value_of(above, score) == value_of(below, score)
    ]
    _check_ties(found, event, _outside_the_playoff(event, rows, level, score))


def _ranked_by_another_column(table: Table, rows: Sequence[Row], score: Field) -> bool:
    """Whether an unknown column gives the order, such as Keizer values or a percentage."""
    unknown = (i for i, one in enumerate(table.columns) if not one.meanings and i != score)
    columns = (_figures(rows, index) for index in unknown)
    return any(2 * len(set(one)) > len(rows) and not out_of_line(one) for one in columns)


def _are_listed_last(scores: Sequence[Fraction], start: int) -> bool:
    """Those who withdrew, or play outside the competition, may follow everybody else."""
    passed = sum(score < scores[start] for score in scores[:start])
    return passed > 1 and 4 * (len(scores) - start) <= len(scores)


def _outside_the_playoff(
    event: Event, rows: Sequence[Row], level: list[_Pair], score: Field
) -> list[_Pair]:
    playoff = event.playoff
    places = (playoff.places or (1,)) if playoff else ()
    contested = {value_of(row, score) for row in rows if row.rank in places}
    return [pair for pair in level if value_of(pair[0], score) not in contested]


def _check_ties(found: TableOnly, event: Event, pairs: list[_Pair]) -> None:
    """Takes one column after another, each for the neighbours that are still level."""
    table, listed = found.table, event.ranking_list
    criteria = list(_as_listed(table, listed.tiebreaks) if listed else _as_printed(found))
    tied, right, inversions = len(pairs), 0, []
    while criteria and pairs:
        # Without a list, the columns may rank in another order than they are printed.
        choices = criteria[:1] if listed else criteria
        trials = [(one, *_apply(table, one, pairs)) for one in choices]
        usable = [trial for trial in trials if not trial[2] or trial[0].binding]
        if not usable:
            break
        criterion, held, broken = min(usable, key=lambda t: len(t[2]) / (t[1] + len(t[2]) or 1))
        criteria.remove(criterion)
        right += held
        inversions += [Inversion(*pair, criterion.column) for pair in broken]
        pairs = [
            (a, b) for a, b in pairs if a.values[criterion.column] == b.values[criterion.column]
        ]
    if listed:
        holds = len(inversions) <= max(2, right)
    else:
        holds = right > 1 and len(inversions) <= max(1, right // 5)
    if holds:
        found.inversions += inversions
    # Those who are level on everything may stand in any order.
    level = sum(above.values == below.values for above, below in pairs) if table.columns else 0
    found.open_ties = tied - level - (right + len(inversions) if holds or not inversions else 0)


def _apply(table: Table, criterion: _Criterion, pairs: Sequence[_Pair]) -> tuple[int, list[_Pair]]:
    """How many neighbours the column puts in their order, and those that it would swap."""
    falling: list[_Pair] = []
    rising: list[_Pair] = []
    for pair in pairs:
        above, below = (row.values[criterion.column] for row in pair)
        if above is not None and below is not None and above != below:
            (falling if above > below else rising).append(pair)
    if _has_no_direction(table.columns[criterion.column]):
        return len(falling) + len(rising), []
    lowest_first = criterion.lowest_first
    if lowest_first or (lowest_first is None and len(rising) > len(falling)):
        return len(rising), falling
    return len(falling), rising


def _has_no_direction(column: Column) -> bool:
    """Direct encounter and play-offs are printed as places by some, and as points by others."""
    meaning = _meaning(column)
    return meaning is not None and (meaning.kind.orders_group or meaning.code in _DECIDED_ELSEWHERE)


def _as_printed(found: TableOnly) -> Iterator[_Criterion]:
    for index, column in enumerate(found.table.columns):
        meaning = _meaning(column)
        if index == found.score:
            continue
        if meaning is None or meaning.own_name:
            yield _Criterion(index, None, binding=False)
        else:
            binding = bool(column.position) or meaning.kind.family in _PRINTED_TO_RANK
            yield _Criterion(index, meaning.lowest_first, binding)


def _as_listed(table: Table, listed: Sequence[Tiebreak]) -> Iterator[_Criterion]:
    """Once a listed tie-break is not printed, later ones can confirm an order but not refute it."""
    free, binding = dict(enumerate(table.columns)), True
    in_step = sum(bool(column.position) for column in table.columns) == len(listed)
    for position, tiebreak in enumerate(listed, 1):
        fitting = (
            index
            for index, column in free.items()
            if tiebreak.code in column.meanings
            or (in_step and not column.meanings and column.position == position)
        )
        index = next(fitting, None)
        if index is None or not _figures(table.rows, index):
            binding = False
            continue
        del free[index]
        if tiebreak.kind.orders_group or tiebreak.own_name:
            yield _Criterion(index, None, binding=False)
        else:
            yield _Criterion(index, tiebreak.lowest_first, binding)
