"""Which column holds each field of a row, and which hold tie-breaks."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from c07lint.model.tiebreak import kinds
from c07lint.read.tables.cells import as_number, as_rank, as_whole, is_empty, is_level, is_unranked
from c07lint.read.tables.grid import Grid
from c07lint.read.tables.header import Role, first_with, numbered
from c07lint.read.tables.labels import is_code, meanings
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.surroundings import Legend, legend_key
from c07lint.read.tables.vocabulary import plain, words
from c07lint.text import fold

_TALLIES = {code for code, kind in kinds().items() if kind.tally}
_FEWEST_TO_TELL = 5  # of fewer rows, nearly any order is one move from the order of score


class ValueColumn(NamedTuple):
    at: int
    position: int | None
    label: str | None
    meanings: tuple[str, ...]


class Layout(NamedTuple):
    names: tuple[int, ...]  # surname first
    rank: int | None
    number: int | None
    fide_id: int | None
    rating: int | None
    points: int | None
    values: tuple[ValueColumn, ...]

    @property
    def last_read(self) -> int:
        fields = (self.rank, self.points, *self.names, *(column.at for column in self.values))
        return max(column for column in fields if column is not None)


def lay_out(sheet: Sheet, legend: Legend) -> Layout:
    grid, header, roles, rows = sheet.grid, sheet.header, sheet.roles, sheet.body.participants
    names = _name_columns(roles)
    points = first_with(roles, Role.POINTS)
    rating = first_with(roles, Role.RATING)
    score = next(iter(sheet.columns(Role.POINTS) or sheet.columns(Role.TIEBREAK)), len(roles))
    values = _value_columns(grid, header, roles, rows, legend, score)
    if not any(column.position for column in values):
        values += _unknown_before_score(grid, header, roles, rows, range(max(names) + 1, score))
    values = _for_teams(values) if sheet.teams else _for_players(values, points, grid.rows[header])

    scores = sheet.scores or grid.column(score, rows)
    counters = [column for column, role in enumerate(roles) if role is Role.COUNTER]
    others = grid.column(names[0], rows), scores, grid.column(rating, rows)
    in_turn = [str(place) for place in range(1, len(rows) + 1)]
    number = first_with(roles, Role.NUMBER)
    rank = first_with(roles, Role.RANK)
    if rank is None:
        bare = [column for column in range(names[0]) if not grid.cell(header, column)]
        fitting = (c for c in counters + bare if holds_ranks(grid.column(c, rows), scores))
        rank = next(fitting, None)
        by_number = grid.column(number, rows) == in_turn or _in_starting_order(grid, header)
        if rank is None and not by_number:
            leading = (c for c in counters + bare if c < names[0])
            fitting = (c for c in leading if holds_ranks_with_slips(grid.column(c, rows), *others))
            rank = next(fitting, None)
    if number is None:
        fitting = (c for c in counters if holds_starting_numbers(grid.column(c, rows), *others))
        number = next(fitting, None)
    if number is None and _in_starting_order(grid, header):
        number = next((c for c in counters if c != rank and grid.column(c, rows) == in_turn), None)
    return Layout(names, rank, number, first_with(roles, Role.FIDE_ID), rating, points, values)


def _in_starting_order(grid: Grid, header: int) -> bool:
    return any(words("starting_order").search(plain(grid.text(row))) for row in range(header))


def _name_columns(roles: Sequence[Role]) -> tuple[int, ...]:
    """`Name` beside `Vorname` is the surname, and `Nome` beside `Cognome` the given name."""
    kinds = (Role.LAST_NAME, Role.NAME, Role.FIRST_NAME)
    last, whole, first = (first_with(roles, role) for role in kinds)
    if last is None and whole is None:
        return (roles.index(Role.TEAM),)
    parts = (last, first) if last is not None and first is not None else (last, whole, first)
    return tuple(column for column in parts if column is not None)


def _value_columns(
    grid: Grid, header: int, roles: Sequence[Role], rows: list[int], legend: Legend, score: int
) -> tuple[ValueColumn, ...]:
    columns = []
    for at, (text, role) in enumerate(zip(grid.rows[header], roles, strict=False)):
        position, rest = numbered(text) or (None, text)
        label = legend.get(legend_key(text)) if text else None
        by_legend = meanings(label) if label and not is_code(text) else ()
        by_header = meanings(rest) if role is Role.TIEBREAK else ()
        narrower = len(by_header) == 1 and by_header[0] in by_legend
        codes = by_header if narrower else by_legend or by_header
        if role is Role.TIEBREAK:
            # Wins before the score belong with draws and losses, not with the tie-breaks.
            kept = at >= score or position is not None or not _TALLIES.intersection(codes)
        elif role is Role.RATING:
            # Elsewhere than in c07lint's own table, this is only the player's rating.
            kept = at > score and is_code(text) and "Decided by" in grid.rows[header]
            codes = (text,)
        elif role is Role.OTHER:
            kept = at > score and bool(by_legend) and _is_numeric(grid.column(at, rows))
        else:
            unknown = role in (Role.UNKNOWN, Role.POINTS)
            cells = grid.column(at, rows) if unknown and at > score else []
            kept = _is_numeric(cells) and not _is_of_grid(cells)
        if kept:
            columns.append(ValueColumn(at, position, label, codes))
    if all(column.position for column in columns):
        columns.sort(key=lambda column: column.position or 0)
    return tuple(columns)


def _unknown_before_score(
    grid: Grid, header: int, roles: Sequence[Role], rows: list[int], between: range
) -> tuple[ValueColumn, ...]:
    """Less likely to be tie-breaks than those after the score, so they are listed last."""
    columns = []
    for at in between:
        if roles[at] is Role.UNKNOWN and grid.cell(header, at):
            cells = grid.column(at, rows)
            if _is_numeric(cells) and not _is_of_grid(cells) and not _is_personal(cells):
                columns.append(ValueColumn(at, None, None, ()))
    return tuple(columns)


def _is_personal(cells: Sequence[str]) -> bool:
    """Ratings, years of birth and membership numbers have four digits or more."""
    values = [found.value for found in map(as_number, cells) if found and found.value]
    return 2 * sum(value >= 1000 for value in values) > len(values)


def _is_numeric(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if not is_empty(cell)]
    return 2 * sum(as_number(cell) is not None for cell in filled) > len(filled)


def _is_of_grid(cells: Sequence[str]) -> bool:
    """Whatever its header, a column of a round robin's grid has one cell crossed out."""
    return sum(bool(cell) and not cell.strip("*xX×#■ ") for cell in cells) == 1


def _for_teams(columns: tuple[ValueColumn, ...]) -> tuple[ValueColumn, ...]:
    """Swiss-Manager's "points (game-points)" are a team's game points."""
    return tuple(
        column._replace(meanings=("GPTS",)) if column.meanings == ("PTS",) else column
        for column in columns
    )


def _for_players(
    columns: tuple[ValueColumn, ...], points: int | None, headers: Sequence[str]
) -> tuple[ValueColumn, ...]:
    """Without match points, game points are the score, or GP is games played.

    Spelt out beside a score they may be those of teams listed under `Name`: the values must tell.
    """
    if any("MPTS" in column.meanings for column in columns):
        return columns
    kept = []
    for column in columns:
        if column.meanings != ("GPTS",):
            kept.append(column)
        elif points is None or column.position is not None:
            kept.append(column._replace(meanings=("PTS",)))
        elif plain(headers[column.at]) != "gp":
            kept.append(column._replace(meanings=()))
    return tuple(kept)


def holds_ranks(cells: Sequence[str], scores: Sequence[str]) -> bool:
    """Places start at 1, and the scores fall as they rise."""
    if not all(as_rank(cell) or is_level(cell) or is_unranked(cell) for cell in cells):
        return False
    placed = [
        (rank, found.value)
        for cell, score in zip(cells, scores, strict=True)
        if (rank := as_rank(cell)) and (found := as_number(score))
    ]
    ranks = [rank for rank, _ in placed]
    if not ranks or min(ranks) != 1 or max(ranks) > 2 * len(cells):
        return False
    if _falls([score for _, score in placed]):
        return ranks == sorted(ranks)
    return _falls([score for _, score in sorted(placed, key=lambda pair: pair[0])])


def holds_ranks_with_slips(
    cells: Sequence[str], names: Sequence[str], scores: Sequence[str], ratings: Sequence[str]
) -> bool:
    """A count down rows that are in order of score but for a few, and in no other order."""
    if not all(as_rank(cell) or is_level(cell) or is_unranked(cell) for cell in cells):
        return False
    ranks = [rank for rank in map(as_rank, cells) if rank]
    if not ranks or ranks[0] != 1 or ranks != sorted(ranks) or ranks[-1] > len(cells):
        return False
    values = [found.value for found in map(as_number, scores) if found]
    if len(values) < _FEWEST_TO_TELL or _by_rating(ratings) or _by_name(names):
        return False
    # The share shrinks, since a long list in starting order is itself roughly in order of score.
    return _misplaced(values) <= min((len(values) + 2) // 5, 3 + len(values) // 20)


def holds_starting_numbers(
    cells: Sequence[str], names: Sequence[str], scores: Sequence[str], ratings: Sequence[str]
) -> bool:
    """Only where nothing else explains the column, since a wrong number is a false alarm."""
    numbers = [as_whole(cell) or 0 for cell in cells]
    in_turn = list(range(1, len(cells) + 1))
    if sorted(numbers) != in_turn or holds_ranks(cells, scores):
        return False
    by_score = _falls([found.value for found in map(as_number, scores) if found])
    if numbers != in_turn:
        return by_score
    # A count of the rows is the starting number only if they are in starting order.
    return _by_rating(ratings) and not by_score and not _by_name(names)


def _by_rating(ratings: Sequence[str]) -> bool:
    strengths = [strength for strength in map(as_whole, ratings) if strength]
    return len(strengths) > 2 and _falls(strengths)


def _by_name(names: Sequence[str]) -> bool:
    folded = [fold(name) for name in names]
    return folded == sorted(folded)


def _misplaced(scores: Sequence[Fraction]) -> int:
    """The fewest to take out for the rest to fall: all but the longest falling subsequence."""
    ends: list[Fraction] = []
    for score in scores:
        at = bisect_right(ends, -score)
        ends[at : at + 1] = [-score]
    return len(scores) - len(ends)


def _falls(values: Sequence[Fraction | int]) -> bool:
    return all(above >= below for above, below in pairwise(values))
