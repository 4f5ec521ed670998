"""A grid to a table of standings."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from c07lint.model.errors import InputError
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.table import Column, Field, Row, Table
from c07lint.read.tables import cells
from c07lint.read.tables.body import misaligned
from c07lint.read.tables.grid import Grid
from c07lint.read.tables.layout import Layout, ValueColumn, lay_out
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.surroundings import read_legend
from c07lint.read.tables.values import MOST_PROBLEMS, ColumnReader
from c07lint.text import count


def assemble(sheet: Sheet) -> Table:
    grid, header, body = sheet.grid, sheet.header, sheet.body
    legend = read_legend(grid, [*body.prose, *range(header)])
    layout = lay_out(sheet, legend)
    shifted = misaligned(grid, header, body.participants, sheet.width, layout.last_read)
    if problems := list(islice(shifted, MOST_PROBLEMS)):
        raise InputError(*problems)
    columns, rows, unread = _read_cells(grid, header, body.participants, layout)
    rows, rank_remarks = _with_shared_ranks(grid, header, layout.rank, rows)

    def locate(row: Row, field: Field) -> Span:
        if isinstance(field, int):
            return grid.locate(row.place, layout.values[field].at)
        column = {"name": None, "rank": layout.rank, "points": layout.points}[field]
        return grid.locate(row.place, layout.names[0] if column is None else column)

    remarks = (*body.remarks, *unread, *rank_remarks, *_without_score(grid, layout, rows))
    return Table(
        grid.file,
        columns,
        tuple(rows),
        locate,
        remarks=(*grid.remarks, *remarks),
        teams=sheet.teams,
    )


def _read_cells(
    grid: Grid, header: int, places: list[int], layout: Layout
) -> tuple[tuple[Column, ...], list[Row], list[Remark]]:
    reader = ColumnReader(grid, header, places)
    names = reader.names(layout.names)
    ranks = reader.read(layout.rank, cells.rank, "a rank")
    numbers = reader.detail(layout.number, cells.whole, "a starting number")
    fide_ids = reader.detail(layout.fide_id, cells.whole, "a FIDE ID")
    ratings = reader.detail(layout.rating, cells.rating, "a rating")
    points = reader.points(layout.points)
    values = [
        reader.tiebreak(column.at, column.meanings, column.position) for column in layout.values
    ]
    if reader.problems:
        raise InputError(*sorted(reader.problems, key=lambda problem: problem.line or 0))
    columns = tuple(
        _column(grid, header, column, printed)
        for column, printed in zip(layout.values, values, strict=True)
    )
    rows = [
        Row(
            names[index],
            ranks[index],
            _value(points[index]),
            tuple(_value(column[index]) for column in values),
            place,
            numbers[index],
            str(fide_ids[index]) if fide_ids[index] else None,
            ratings[index],
        )
        for index, place in enumerate(places)
    ]
    return columns, rows, reader.remarks


def _value(printed: cells.Number | None) -> Fraction | None:
    return printed.value if printed else None


def _column(
    grid: Grid, header: int, column: ValueColumn, printed: Sequence[cells.Number | None]
) -> Column:
    text = " ".join(grid.cell(header, column.at).split())
    decimals = max((number.decimals for number in printed if number), default=0)
    span = grid.locate(header, column.at)
    return Column(text, span, decimals, column.position, column.label, column.meanings)


def _with_shared_ranks(
    grid: Grid, header: int, column: int | None, rows: list[Row]
) -> tuple[list[Row], list[Remark]]:
    """A blank is the rank above, but only in a list in rank order and on the same score."""
    ranks = [row.rank for row in rows if row.rank]
    if not ranks:
        message = "The table has no column of ranks, so its order was not checked"
        return rows, [Remark("no-ranks", message, grid.start_of(header))]
    in_order = ranks == sorted(ranks)
    filled: list[Row] = []
    unexplained = []
    for row in rows:
        if cells.is_level(grid.cell(row.place, column)):
            if in_order and filled and filled[-1].rank and _score(filled[-1]) == _score(row):
                row = row._replace(rank=filled[-1].rank)
            else:
                unexplained.append(row.place)
        filled.append(row)
    if not unexplained:
        return filled, []
    message = f"The rank is blank, and not for a tie, in {count(len(unexplained), 'row')}"
    return filled, [Remark("rank-missing", message, grid.locate(unexplained[0], column or 0))]


def _without_score(grid: Grid, layout: Layout, rows: list[Row]) -> list[Remark]:
    places = [row.place for row in rows if row.rank and row.points is None]
    if layout.points is None or not places:
        return []
    message = f"The table gives no score in {count(len(places), 'ranked row')}"
    return [Remark("score-missing", message, grid.locate(places[0], layout.points))]


def _score(row: Row) -> Fraction | None:
    return row.points if row.points is not None else next(iter(row.values), None)
