"""Which of the rows under the header are participants, and whether their cells line up."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c07lint.model.errors import InputError, Problem
from c07lint.model.statement import Remark
from c07lint.read.tables.blocks import is_row
from c07lint.read.tables.cells import as_number, as_rank, is_empty, is_unranked
from c07lint.read.tables.grid import Cells, Grid, cell_at
from c07lint.read.tables.header import (
    NAMING,
    SCORING,
    Role,
    first_with,
    is_header,
    numbered,
)
from c07lint.read.tables.vocabulary import is_one_of, plain
from c07lint.text import count

_UNSPLIT_ROW = re.compile(r"[0-9]{1,4}\.?(?:[;,\t|]| {2}).*[^\W\d].*[;,\t| ][0-9]")


class Body(NamedTuple):
    participants: list[int]
    prose: list[int]  # legend, footers and the like
    remarks: list[Remark]


def find_body(grid: Grid, header: int, roles: Sequence[Role]) -> Body:
    titles = {grid.text(row) for row in range(header)}
    headers = _wording(grid.rows[header])
    placing = first_with(roles, Role.RANK if Role.RANK in roles else Role.COUNTER)
    names = [column for column, role in enumerate(roles) if role in NAMING]
    scores = [column for column, role in enumerate(roles) if role in SCORING]
    participants, prose = [], []
    end = grid.end or len(grid.rows)
    for row in range(header + 1, end):
        cells = grid.rows[row]
        if not any(cells) or (titles and grid.text(row) in titles):
            continue
        if _repeats(cells, headers) or _is_unused(cells, placing):
            continue
        if as_rank(cell_at(cells, placing)) is not None:
            participants.append(row)
        elif is_header(cells) and not any(map(as_number, filter(_not_a_round, cells))):
            end = row  # another list, with no rows
            break
        elif _is_participant(cells, placing, names, scores):
            participants.append(row)
        elif _UNSPLIT_ROW.match(cells[0][:300]):
            cause = "The cells of this row are not separated as those of the header are"
            raise InputError.at(grid.start_of(row), cause)
        else:
            prose.append(row)
    if not participants:
        raise InputError.at(grid.start_of(header), "There are no rows under this header")
    remarks = _skipped(grid, participants, prose, names)
    return Body(participants, [*prose, *range(end, len(grid.rows))], remarks)


def _wording(cells: Cells) -> dict[int, str]:
    return {column: plain(cell) for column, cell in enumerate(cells) if cell}


def _repeats(cells: Cells, headers: dict[int, str]) -> bool:
    first = next(iter(headers), 0)  # which is enough to tell nearly every row apart
    return plain(cell_at(cells, first)) == headers.get(first, "") and _wording(cells) == headers


def _is_unused(cells: Cells, placing: int | None) -> bool:
    """A spreadsheet made for more players keeps the numbers of its spare rows."""
    rest = "".join(cell for column, cell in enumerate(cells) if column != placing)
    return as_rank(cell_at(cells, placing)) is not None and not rest.strip("0.,-xX*%")


def _not_a_round(cell: str) -> bool:
    return not cell.isdigit()


def _is_participant(cells: Cells, placing: int | None, names: list[int], scores: list[int]) -> bool:
    """For a row without a rank. In doubt it is one, so that a fault in it gets reported."""
    first = next(filter(None, cells))
    if first.startswith("#") and first != "#N/A":
        return False
    if ":" in first or numbered(first) or is_one_of("footers", first):
        return False
    values = [cell_at(cells, column) for column in scores]
    if any(map(as_number, values)) or sum(as_number(cell) is not None for cell in cells) > 1:
        return True
    if not any(any(map(str.isalpha, cell_at(cells, column))) for column in names):
        return False
    if not scores and is_row(cells):
        return True
    return is_unranked(cell_at(cells, placing)) or any(
        value and (is_empty(value) or value[0].isdigit()) for value in values
    )


def _skipped(
    grid: Grid, participants: list[int], prose: list[int], names: list[int]
) -> list[Remark]:
    """Text among the participants, or under their names straight after them."""
    first, last = participants[0], participants[-1]
    doubtful = [
        row
        for row in prose
        if (first < row < last or (row == last + 1 and _starts_in(grid.rows[row], names)))
        and any(map(str.isalpha, grid.text(row)))
        and not is_one_of("footers", next(filter(None, grid.rows[row])))
    ]
    if not doubtful:
        return []
    message = f"{count(len(doubtful), 'row')} of the table had no rank or score and went unread"
    return [Remark("row-skipped", message, grid.start_of(doubtful[0]))]


def _starts_in(cells: Cells, columns: list[int]) -> bool:
    column, text = next((column, cell) for column, cell in enumerate(cells) if cell)
    return column in columns and ":" not in text


def misaligned(
    grid: Grid, header: int, rows: list[int], headed: int, last_read: int
) -> Iterator[Problem]:
    """Rows with a cell too many or too few, whose values would be taken from the wrong column."""
    headers = grid.rows[header]
    lengths = [len(grid.rows[row]) for row in rows]
    # Some programs end every row but the header with a separator.
    usual = max(len(headers), min(lengths))
    always_filled = all(any(grid.rows[row][headed:]) for row in rows)
    for row in rows:
        cells = grid.rows[row]
        spilt = not always_filled and _spills(cells, headed, last_read)
        if any(cells[len(headers) :]) or spilt or (grid.separator == "," and len(cells) > usual):
            yield _too_many(grid, row, headed)
        elif grid.separator and len(cells) <= last_read and not _is_withdrawn(cells):
            cause = f"This row has {count(len(cells), 'cell')}, but the header has {headed}"
            cure = "Add the missing value, or an empty cell in its place."
            yield Problem(grid.locate(row, len(cells)), cause, cure)


def _spills(cells: Cells, headed: int, last_read: int) -> bool:
    """A number beyond the last header, or one that has pushed text there."""
    beyond = cells[headed:]
    pushed = any(beyond) and last_read < headed - 1 and as_number(cells[headed - 1]) is not None
    return pushed or any(map(as_number, beyond))


def _is_withdrawn(cells: Cells) -> bool:
    return is_unranked(next(filter(None, cells)))


def _too_many(grid: Grid, row: int, headed: int) -> Problem:
    cells = grid.rows[row]
    last_filled = max(column for column, cell in enumerate(cells) if cell) + 1
    length = last_filled if last_filled > headed else len(cells)
    cause = f"This row has {length} cells, but the header has {headed}"
    cure = "Remove the extra cell, or give its column a header."
    if grid.separator == ",":
        cure = (
            'A decimal comma or a comma in a name splits its cell: write "3,5" and'
            ' "Surname, Given" in quotes, or save the file with semicolons.'
        )
    return Problem(grid.locate(row, headed), cause, cure)
