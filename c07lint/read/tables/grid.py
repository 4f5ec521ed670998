"""Rows of text cells, which every format is reduced to, and the limits on their size."""

import re
from collections.abc import Callable, Sequence

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.span import Source, Span
from c07lint.model.statement import Remark

Cells = Sequence[str]

MOST_COLUMNS = 1000
MOST_CELLS = 5_000_000
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
MOST_ROWS = 100_000
MOST_TEXT_CELLS = 2_000_000
MOST_FILLED_CELLS = 400_000
MOST_FILLED_ROWS = 30_000
_LONGEST_LINE = 100_000
_DIVIDERS = ";\t,|│┃║"


@frozen(eq=False)
class Grid:
    """Cells have no blanks around them. Rows may differ in length; titles and legends are rows."""

    file: str
    rows: Sequence[Cells]
    locate: Callable[[int, int], Span]  # by row and column from 0, also past the end of a row
    separator: str | None = None  # between cells, where a stray one shifts the cells after it
    remarks: tuple[Remark, ...] = ()
    end: int | None = None  # the first row after the table, where the format marks it

    def cell(self, row: int, column: int | None) -> str:
        return cell_at(self.rows[row], column)

    def column(self, column: int | None, rows: Sequence[int]) -> list[str]:
        return [cell_at(self.rows[row], column) for row in rows]

    def text(self, row: int) -> str:
        """A row as one line of prose, with the commas back that split it."""
        return (", " if self.separator == "," else " ").join(filter(None, self.rows[row]))

    def start_of(self, row: int) -> Span:
        return self.locate(row, next((i for i, cell in enumerate(self.rows[row]) if cell), 0))


class Coloured(str):
    """The text of a cell whose style tells the colour of its game."""

    colour: str

    @classmethod
    def of(cls, text: str, colour: str) -> "Coloured":
        cell = cls(text)
        cell.colour = colour
        return cell


def cell_at(cells: Cells, column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def tidy(text: str) -> str:
    return " ".join((text if text.isascii() else INVISIBLE.sub("", text)).split())


def quote_row(cells: Cells, column: int) -> tuple[str, tuple[int, int]]:
    """The row as a line to show, and where the cell stands in it."""
    before = "".join(f"{tidy(cell)}  " for cell in cells[:column] if cell)
    after = "".join(f"  {tidy(cell)}" for cell in cells[column + 1 :] if cell)
    own = tidy(cell_at(cells, column))
    return before + own + after, (len(before), len(before) + len(own))


def too_large(name: str, most: int, unit: str) -> InputError:
    return InputError.at(name, f"This table has over {most:,} {unit}", "Give only the standings.")


def check_size(source: Source) -> None:
    lines = source.lines
    if len(lines) > MOST_ROWS:
        raise too_large(source.name, MOST_ROWS, "lines")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            cause = f"This line has over {_LONGEST_LINE:,} characters, too many for a table's row"
            raise InputError.at(Span(source.name, number), cause)
    if max(map("".join(lines).count, _DIVIDERS)) > MOST_TEXT_CELLS:
        raise too_large(source.name, MOST_TEXT_CELLS, "cells")
