"""A document as a run of prose and tables, and the grid that each table makes with its prose."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.read.tables.cells import as_rank
from c07lint.read.tables.grid import Cells, Grid, cell_at
from c07lint.read.tables.header import Role, find_header, first_with, role_of
from c07lint.read.tables.subheaders import with_one_header_row
from c07lint.read.tables.textheader import Word

_MOST_HEADINGS = 3
_MOST_ABOVE = 30
_MOST_BELOW = 60


class Line(NamedTuple):
    """A row of a table, or prose as a single cell."""

    cells: Cells
    locate: Callable[[int], Span]
    heading: bool = False


class Printed(NamedTuple):
    """A line whose columns are set apart by blanks alone, as in a text file or a PDF.

    Positions count characters; a word space is one wide, and a gap between columns is wider.
    """

    words: Sequence[Word]
    locate: Callable[[int, int], Span]  # by the start and the end of some words


Block = Line | list[Line]


class Document(NamedTuple):
    file: str
    blocks: Sequence[Block]
    separator: str | None = None
    remarks: tuple[Remark, ...] = ()

    def grid(self, lines: Sequence[Line], end: int | None = None) -> Grid:
        def locate(row: int, column: int) -> Span:
            return lines[row].locate(column)

        rows = [line.cells for line in lines]
        grid = Grid(self.file, rows, locate, self.separator, self.remarks, end)
        return with_one_header_row(grid)


def grids_of(document: Document) -> list[Grid]:
    """One for each table that has a header; failing that, one of everything."""
    tables, prose = _tables_and_prose(document)
    if not tables:
        return [document.grid(prose[0])]
    grids = []
    for table, before, after in zip(tables, prose, prose[1:], strict=False):
        lines = [*_introduction(before), *table]
        grids.append(document.grid([*lines, *after[:_MOST_BELOW]], len(lines)))
    return grids


def _tables_and_prose(document: Document) -> tuple[list[list[Line]], list[list[Line]]]:
    """The prose has one run before each table, and one after the last."""
    tables: list[list[Line]] = []
    prose: list[list[Line]] = [[]]
    for block in document.blocks:
        if isinstance(block, Line):
            prose[-1].append(block)
        elif (header := find_header(document.grid(block).rows)) is None:
            prose[-1] += block
        elif tables and _continues(tables[-1], block[header:]):
            tables[-1] += block[header + 1 :]
            prose[-1].clear()
        else:
            tables.append(list(block))
            prose.append([])
    return tables, prose


def _continues(above: list[Line], below: list[Line]) -> bool:
    """A printed list repeats its header on each page, and its ranks run on."""
    headers = below[0].cells
    if all(line.cells != headers for line in above[:10]):
        return False
    roles = [role_of(cell) for cell in headers]
    column = first_with(roles, Role.RANK if Role.RANK in roles else Role.COUNTER)

    def ranks(lines: Iterator[Line]) -> Iterator[int]:
        return filter(None, (as_rank(cell_at(line.cells, column)) for line in lines))

    return next(ranks(iter(below)), 0) >= max(next(ranks(reversed(above)), 0), 2)


def _introduction(prose: list[Line]) -> list[Line]:
    """The nearest headings and what follows the last of them, so not a site's menus."""
    headings = [index for index, line in enumerate(prose) if line.heading][-_MOST_HEADINGS:]
    if not headings:
        return prose[-_MOST_ABOVE:]
    return [*(prose[index] for index in headings), *prose[headings[-1] + 1 :][-_MOST_ABOVE:]]
