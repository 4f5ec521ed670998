"""The cells of an HTML table, set out in rows and columns as a browser would show them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from c07lint.model.span import Span
from c07lint.read.html import Position
from c07lint.read.tables.blocks import Block, Line
from c07lint.read.tables.grid import (
    MOST_COLUMNS,
    Cells,
    Coloured,
    cell_at,
    quote_row,
    tidy,
)
from c07lint.read.tables.header import NAMING, role_of

_HEADER_ROWS = 10


@dataclass(slots=True)
class Box:
    """The page or a cell: it collects lines of text, and any tables among them."""

    file: str
    blocks: list[Block] = field(default_factory=list)
    in_heading: bool = False
    _words: list[str] = field(default_factory=list)
    _start: Position = (1, 0)

    def write(self, text: str, position: Position) -> None:
        if not self._words:
            if text.isspace():
                return
            self._start = position
        elif self._words[-1][-1:].isdigit() and text[:1].isdigit():
            self._words.append(" ")  # the numbers of two elements are two numbers
        self._words.append(text)

    def end_line(self) -> None:
        if self._words and (text := tidy("".join(self._words))):
            locate = partial(_span, self.file, [text], [self._start])
            self.blocks.append(Line([text], locate, self.in_heading))
        self._words.clear()


@dataclass(slots=True)
class Cell:
    box: Box
    position: Position
    columns: int
    rows: int
    image: str = ""
    colour: str = ""  # where the page shows it by a style alone

    def text(self, line_break: str) -> str:
        blocks = (one for one in self.box.blocks if len(_lines(one)) == 1)
        lines = (line for block in blocks for line in _lines(block))
        text = line_break.join(" ".join(filter(None, line.cells)) for line in lines)
        return Coloured.of(text, self.colour) if self.colour else text

    @property
    def holds_table(self) -> bool:
        """A table of one row only sets a flag beside a name."""
        return any(len(_lines(block)) > 1 for block in self.box.blocks)


def _lines(block: Block) -> list[Line]:
    return [block] if isinstance(block, Line) else block


def flattened(file: str, rows: list[list[Cell]], spend: Callable[[int], None]) -> list[Block]:
    """A table that only lays the page out gives way to what its cells hold.

    `spend` is told the width of each row, spans included, and may end the reading.
    """
    cells = [cell for row in rows for cell in row]
    holders = [cell for cell in cells if cell.holds_table]
    is_list = sum(len(row) > 3 for row in rows) > max(2, len(rows) / 2)
    if len(cells) == len(rows) or (holders and not is_list):
        return [block for cell in cells for block in cell.box.blocks]
    placed = _placed(rows, spend)
    texts = [_texts(row, images=len(rows) > 1) for row in placed]
    _move_name_header(placed, texts)
    table = [
        Line(text, partial(_span, file, text, [cell.position for cell, _ in row]))
        for row, text in zip(placed, texts, strict=True)
    ]
    if 2 * len(holders) >= len(rows):
        return [table]  # each player's card, which pops up over the name
    return [table, *(block for cell in holders for block in cell.box.blocks)]


_Slot = tuple[Cell, bool]  # a cell, and whether this is the first of the columns that it covers


def _placed(rows: list[list[Cell]], spend: Callable[[int], None]) -> list[list[_Slot]]:
    placed: list[list[_Slot]] = []
    hanging: dict[int, tuple[_Slot, int]] = {}  # by column, with the last row that it covers
    for index, cells in enumerate(rows):
        row: list[_Slot] = []
        for cell in (*cells, None):
            while (above := hanging.get(len(row))) and above[1] >= index:
                row.append(above[0])
            if cell is None:
                break
            for offset in range(max(min(cell.columns, MOST_COLUMNS - len(row)), 1)):
                if cell.rows > 1:
                    hanging[len(row)] = ((cell, not offset), index + cell.rows - 1)
                row.append((cell, not offset))
        placed.append(row)
        spend(len(row))
    return placed


def _texts(row: list[_Slot], images: bool) -> list[str]:
    """A cell that has a row to itself keeps its lines, as it may be the legend."""
    line_break = " " if sum(first for _, first in row) > 1 else "\n"
    return [
        cell.text(line_break) or (tidy(cell.image) if images else "") if first else ""
        for cell, first in row
    ]


def _move_name_header(placed: list[list[_Slot]], texts: list[list[str]]) -> None:
    """`Name` may also span the flag and the title: it belongs above the longest text."""
    for slots, row in zip(placed[:_HEADER_ROWS], texts, strict=False):
        for start, (cell, first) in enumerate(slots):
            if first and cell.columns > 1 and role_of(row[start]) in NAMING:
                covered = range(start, min(start + cell.columns, len(row)))
                below = [other for other in texts[:30] if row[start] not in other]
                widest = max(covered, key=lambda at: sum(len(cell_at(one, at)) for one in below))
                row[start], row[widest] = "", row[start]
                break


def _span(file: str, cells: Cells, positions: list[Position], column: int) -> Span:
    line, offset = positions[min(column, len(positions) - 1)]
    return Span(file, line, offset + 1, None, *quote_row(cells, column))
