"""The cells of the participants, read a column at a time, with every fault collected."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from c07lint.model.errors import Problem
from c07lint.model.statement import Remark
from c07lint.read.tables import cells
from c07lint.read.tables.cells import Number
from c07lint.read.tables.grid import Grid
from c07lint.text import printable

T = TypeVar("T")

MOST_PROBLEMS = 10
_RATING_BASED = ("ARO", "TPR", "PTP", "APRO", "APPO")
_THOUSANDS = re.compile(r"[1-3][.,][0-9]{3}")
_FORMULA_GUARD = re.compile(r"^' ?(?=[=+@-])")
_OUT_OF = re.compile(r"(.{1,12}?) ?/ ?[0-9]{1,3}")
_DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}.*|\d\d?[. -]+[^\W\d]{3,4}\.?|[^\W\d]{3}[ -]\d\d")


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

    def names(self, columns: Sequence[int]) -> list[str]:
        names = []
        for row in self._rows:
            parts = (" ".join(self._grid.cell(row, column).split()) for column in columns)
            name = _FORMULA_GUARD.sub("", ", ".join(filter(None, parts)))
            if not name:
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
        if meanings and meanings[0].startswith(_RATING_BASED):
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
