"""The cells of a list's rows to a table of standings, with every fault collected."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import TypeVar

from c07lint.model.errors import InputError, Problem
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.table import Column, Field, Row, Table
from c07lint.model.tiebreak import kind_of
from c07lint.read.tables import cells
from c07lint.read.tables.body import misaligned
from c07lint.read.tables.cells import Number
from c07lint.read.tables.details import read_details
from c07lint.read.tables.grid import Grid
from c07lint.read.tables.layout import Layout, ValueColumn, lay_out
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.surroundings import read_legend
from c07lint.text import count, printable

T = TypeVar("T")

MOST_PROBLEMS = 10
_THOUSANDS = re.compile(r"[1-3][.,][0-9]{3}")
_FORMULA_GUARD = re.compile(r"^' ?(?=[=+@-])")
_OUT_OF = re.compile(r"(.{1,12}?) ?/ ?[0-9]{1,3}")
_DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}.*|\d\d?[. -]+[^\W\d]{3,4}\.?|[^\W\d]{3}[ -]\d\d")


def assemble(sheet: Sheet, has_games: bool = False) -> Table:
    """`has_games` vouches for a row without a name: its opponents' cells point at it."""
    grid, header, body = sheet.grid, sheet.header, sheet.body
    legend = read_legend(grid, [*body.prose, *range(header)])
    layout = lay_out(sheet, legend)
    shifted = misaligned(grid, header, body.participants, sheet.width, layout.last_read)
    if problems := list(islice(shifted, MOST_PROBLEMS)):
        raise InputError(*problems)
    columns, rows, unread = _read_cells(grid, header, body.participants, layout, has_games)
    rows, rank_remarks = _with_shared_ranks(grid, header, layout.rank, rows)

    def locate(row: Row, field: Field) -> Span:
        if isinstance(field, int):
            return grid.locate(row.place, layout.values[field].at)
        column = {"name": None, "rank": layout.rank, "points": layout.points}[field]
        return grid.locate(row.place, layout.names[0] if column is None else column)

    remarks = (*body.remarks, *unread, *rank_remarks, *_without_score(grid, layout, rows))
    details = cache(lambda: read_details(sheet, layout))
    return Table(
        grid.file,
        columns,
        tuple(rows),
        locate,
        remarks=(*grid.remarks, *remarks),
        teams=sheet.teams,
        details=lambda row: details()[row.place],
    )


def _read_cells(
    grid: Grid, header: int, places: list[int], layout: Layout, has_games: bool
) -> tuple[tuple[Column, ...], list[Row], list[Remark]]:
    reader = ColumnReader(grid, header, places)
    names = reader.names(layout.names, len(places) // 4 if has_games else 0)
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


class ColumnReader:
    def __init__(self, grid: Grid, header: int, rows: Sequence[int]) -> None:
        self._grid, self._header, self._rows = grid, header, rows
        self.problems: list[Problem] = []
        self.remarks: list[Remark] = []

    def read(
        self, column: int | None, parse: Callable[[str], T | None], kind: str
    ) -> list[T | None]:
        if column is None:
            return [None] * len(self._rows)
        values: list[T | None] = []
        for row in self._rows:
            text = self._grid.cell(row, column)
            try:
                values.append(parse(text))
            except ValueError:
                values.append(None)
                self._fault(row, column, f"is not {kind}", _cure(text))
        return values

    def detail(
        self, column: int | None, parse: Callable[[str], T | None], kind: str
    ) -> list[T | None]:
        """A column that the standings can do without is left out whole, if it cannot be read."""
        before = len(self.problems)
        values = self.read(column, parse, kind)
        if faults := self.problems[before:]:
            del self.problems[before:]
            message = f"{faults[0].cause}, so that column is not used"
            self.remarks.append(Remark("column-unread", message, faults[0].span))
        return [None] * len(values) if faults else values

    def names(self, columns: Sequence[int], most_unnamed: int = 0) -> list[str]:
        names: list[str] = []
        for row in self._rows:
            parts = (" ".join(self._grid.cell(row, column).split()) for column in columns)
            name = _FORMULA_GUARD.sub("", ", ".join(filter(None, parts)))
            if not name and most_unnamed:
                name, most_unnamed = f"Unnamed {len(names) + 1}", most_unnamed - 1
                message = f"A row has games but no name, and is called `{name}`"
                self.remarks.append(Remark("no-name", message, self._grid.locate(row, columns[0])))
            elif not name:
                self._report(row, columns[0], "This row has no name", None)
            elif cells.as_number(name):
                self._fault(row, columns[0], "is not a name", _cure(name))
            names.append(name)
        return names

    def points(self, column: int | None) -> list[Number | None]:
        """`1/2` is a half, unless every score is written out of a number of games."""
        if all(map(_OUT_OF.fullmatch, self._filled(column))):
            return self.read(column, lambda text: cells.number(text.partition("/")[0]), "a number")
        return self.read(column, cells.number, "a number")

    def tiebreak(
        self, column: int, meanings: Sequence[str], position: int | None
    ) -> list[Number | None]:
        """`2.369` is a rating where the column is known to hold ratings."""
        kind = kind_of(meanings[0] if meanings else "")
        if kind.family == "rating" and kind.rests_on != "nobody":
            return self.read(column, _in_thousands, "a number")
        if not meanings:
            self._refuse_ambiguous_thousands(column)
        read = self.read if meanings or position else self.detail
        return read(column, cells.number, "a number")

    def _refuse_ambiguous_thousands(self, column: int) -> None:
        filled = self._filled(column)
        if not all(_THOUSANDS.fullmatch(text) or text.isdigit() for text in filled):
            return
        for row in self._rows:
            text = self._grid.cell(row, column)
            if _THOUSANDS.fullmatch(text) and int(text[2:]) % 250:
                cure = "Write the column without thousands separators, or name it in the header."
                self._fault(row, column, "may have decimals or a thousands separator", cure)
                return

    def _filled(self, column: int | None) -> list[str]:
        return [text for text in self._grid.column(column, self._rows) if not cells.is_empty(text)]

    def _fault(self, row: int, column: int, fault: str, cure: str) -> None:
        header = self._grid.cell(self._header, column)
        place = f"under {_quoted(header)}" if header else f"in column {column + 1}"
        self._report(row, column, f"{_quoted(self._grid.cell(row, column))} {place} {fault}", cure)

    def _report(self, row: int, column: int, cause: str, cure: str | None) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(self._grid.locate(row, column), cause, cure))


def _in_thousands(text: str) -> Number | None:
    return cells.number(text[0] + text[2:] if _THOUSANDS.fullmatch(text) else text)


def _quoted(text: str) -> str:
    return f"`{printable(text if len(text) <= 40 else text[:40] + '...')}`"


def _cure(text: str) -> str:
    if _DATE.fullmatch(text):
        return "A spreadsheet may have turned it into a date: export the table again."
    return "Correct it, or check whether the cells of this row have shifted."
