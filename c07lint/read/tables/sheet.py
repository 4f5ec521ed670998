"""One list of a page, with its header, its participants' rows and what each column holds.

Known headers say what a column holds. Where they are missing or foreign, its cells do.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.read.tables.blocks import Line, Page, is_row, label_of
from c07lint.read.tables.body import Body, find_body
from c07lint.read.tables.cells import as_number, as_rank
from c07lint.read.tables.grid import MOST_COLUMNS, MOST_ROWS, Cells, Grid, cell_at, too_large
from c07lint.read.tables.header import (
    NAMING,
    Role,
    counts_rounds,
    find_header,
    known_headers,
    role_of,
)
from c07lint.read.tables.rows import of_one_width, on_one_line, with_bare_names
from c07lint.read.tables.subheaders import with_one_header_row

_EXAMPLE = "Standings need a header such as `Rank,Name,Points,BH`, and a crosstable a row a player."
_SAMPLE = 200
_HIGHEST_SCORE = 60
_FEWEST_TO_TELL = 4


@frozen(eq=False)
class Sheet:
    """Rows are counted among the participants, from 0."""

    grid: Grid
    header: int  # a row of the grid, which is empty if the table has no header
    roles: Sequence[Role]
    body: Body
    refitted: Sequence[int] = ()  # the rows of the grid that lacked a cell, or had one too many
    teams: bool = False
    scores: Sequence[str] = ()  # by the games, for a crosstable that prints none

    @property
    def size(self) -> int:
        return len(self.body.participants)

    @property
    def width(self) -> int:
        """As far as the columns have a header or a known part to play."""
        used = (
            at for at, role in enumerate(self.roles) if self.heading(at) or role is not Role.UNKNOWN
        )
        return max(used) + 1 if any(self.grid.rows[self.header]) else len(self.roles)

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def heading(self, column: int) -> str:
        return self.grid.cell(self.header, column)

    def text(self, row: int, column: int) -> str:
        return self.grid.cell(self.body.participants[row], column)

    def texts(self, column: int) -> list[str]:
        return self.grid.column(column, self.body.participants)

    def figures(self, column: int) -> list[Fraction | None]:
        return [found.value if found else None for found in map(as_number, self.texts(column))]

    def locate(self, row: int, column: int) -> Span:
        return self.grid.locate(self.body.participants[row], column)

    def with_roles(self, changes: dict[int, Role]) -> "Sheet":
        return replace(self, roles=[changes.get(at, role) for at, role in enumerate(self.roles)])


def sheet_of(
    page: Page, above: Sequence[Line], table: list[Line], below: Sequence[Line], refit: bool
) -> Sheet:
    """With `refit`, ragged rows are fitted to the others. Raises `InputError` if it is no list."""
    titles, header, rest = _at_the_header(page, table)
    if any(header.cells[MOST_COLUMNS:]):
        raise InputError.at(header.locate(0), f"This row has over {MOST_COLUMNS} columns")
    if len(rest) > MOST_ROWS:
        raise too_large(page.file, MOST_ROWS, "rows")
    while rest and not any(rest[0].cells):
        rest = rest[1:]
    if rest and counts_rounds(rest[0].cells):
        header, rest = _as_one_header([header, rest[0]]), rest[1:]
    if rest and label_of(rest[0].cells):
        rest = on_one_line(rest)
    places = [at for at, line in enumerate(rest) if is_row(line.cells)]
    rows = as_given = [rest[at] for at in places]
    if refit and rows:
        header, rows = of_one_width(header, rows)
    ragged = [at for at, new, old in zip(places, rows, as_given, strict=True) if new is not old]
    name = _name_column(header.cells, [row.cells for row in rows[:_SAMPLE]])
    if name is None:
        raise no_header(page, table)
    width = len(header.cells)
    header, rows = with_bare_names(header, rows, name)
    added = len(header.cells) - max(width, name + 1) if len(header.cells) != width else 0
    rest = [_widened(line, name, added) for line in rest]
    for at, row in zip(places, rows, strict=True):
        rest[at] = row
    first = len(above) + len(titles) + 1
    grid = _grid(page, [*above, *titles, header, *rest, *below], first + len(rest))
    roles = _roles(header.cells, [row.cells for row in rows[:_SAMPLE]], name + added)
    teams = not {Role.NAME, Role.LAST_NAME} & set(roles)
    body = find_body(grid, first - 1, roles)
    return Sheet(grid, first - 1, roles, body, [first + at for at in ragged], teams)


def _grid(page: Page, lines: Sequence[Line], end: int | None = None) -> Grid:
    def locate(row: int, column: int) -> Span:
        return lines[row].locate(column)

    rows = [line.cells for line in lines]
    return Grid(page.file, rows, locate, page.separator, page.remarks, end)


def _widened(line: Line, name: int, added: int) -> Line:
    if not added or sum(map(bool, line.cells)) < 2:
        return line
    cells = [*line.cells[:name], *[""] * added, *line.cells[name:]]
    return line.rearranged(cells, [*range(name), *[name] * added, *range(name, len(cells))])


def _at_the_header(page: Page, table: list[Line]) -> tuple[list[Line], Line, list[Line]]:
    """The titles, the header, and the rest without the rules that are drawn across it."""
    table = [line for line in table if "".join(line.cells).strip("-=_+") or not any(line.cells)]
    grid = with_one_header_row(_grid(page, table))
    at = find_header(grid.rows)
    if at is not None and label_of(grid.rows[at]) is None:
        titles = [line for row, line in enumerate(table[:at]) if grid.rows[row]]
        return titles, Line(grid.rows[at], lambda column: grid.locate(at, column)), table[at + 1 :]
    first = _first_row(table)
    if first is None:
        raise no_header(page, table)
    width = sum(map(bool, table[first].cells))
    start = first
    while start > max(first - 3, 0) and not any(table[start - 1].cells):
        start -= 1
    end = start
    while start > max(end - 2, 0) and 3 * sum(map(bool, table[start - 1].cells)) > max(width, 3):
        start -= 1
    if start == end:
        return (
            table[:first],
            Line([""] * len(table[first].cells), table[first].locate),
            table[first:],
        )
    return table[:start], _as_one_header(table[start:end]), table[first:]


def _as_one_header(lines: Sequence[Line]) -> Line:
    columns = range(max(len(line.cells) for line in lines))
    cells = [_best_header([cell_at(line.cells, column) for line in lines]) for column in columns]
    return Line(cells, lines[-1].locate)


def _first_row(table: list[Line]) -> int | None:
    """A title may hold figures too, so a row counts only if another like it follows."""
    rows = [at for at, line in enumerate(table[:_SAMPLE]) if is_row(line.cells)]
    widths = [sum(map(bool, table[at].cells)) for at in rows]
    usual = sorted(widths)[len(widths) // 2] if len(rows) > 1 else 0
    labelled = 2 * sum(label_of(table[at].cells) is not None for at in rows) > len(rows)
    for at, width in zip(rows, widths, strict=True):
        if usual and 2 * width > usual and (not labelled or label_of(table[at].cells)):
            return at
    return None


def _best_header(lines: list[str]) -> str:
    whole = " ".join(filter(None, lines))
    return next((one for one in (whole, *lines) if role_of(one) is not Role.UNKNOWN), whole)


def no_header(page: Page, table: Sequence[Line]) -> InputError:
    filled = [line for line in table if any(line.cells)][:50]
    if not filled:
        return InputError.at(page.file, "The file is empty")
    nearest = max(filled, key=lambda line: known_headers(line.cells))
    if known_headers(nearest.cells) < 2:
        return InputError.at(filled[0].locate(0), "No header row was found", _EXAMPLE)
    named = any(role_of(cell) in NAMING for cell in nearest.cells)
    cause = f"This header has no column of {'points or tie-breaks' if named else 'names'}"
    return InputError.at(nearest.locate(0), cause, _EXAMPLE)


def _name_column(headers: Cells, rows: Sequence[Cells]) -> int | None:
    headed = [at for at, header in enumerate(headers) if role_of(header) in NAMING]
    players = [at for at in headed if role_of(headers[at]) is not Role.TEAM]
    if players or len(rows) < 2:
        if len(players) > 1:
            players.sort(key=lambda at: _numbers_players(rows, at))
        return next(iter(players or headed), None)
    for column in range(max(map(len, rows))):
        names = {text for row in rows if any(map(str.isalpha, text := cell_at(row, column)))}
        if column in headed or len(names) >= 0.9 * len(rows):
            return column
    return None


def _numbers_players(rows: Sequence[Cells], column: int) -> bool:
    """Beside `Name`, `Player` may head their numbers."""
    return all(as_rank(cell_at(row, column)) is not None for row in rows)


def _roles(headers: Cells, rows: Sequence[Cells], name: int) -> list[Role]:
    width = min(max(len(headers), *map(len, rows), name + 1), MOST_COLUMNS)
    roles = [role_of(cell_at(headers, column)) for column in range(width)]
    if roles[name] not in NAMING:
        roles[name] = Role.NAME
    if roles.count(Role.NUMBER) > 1:  # the Russian Chess-Results heads the ranks so too
        roles[roles.index(Role.NUMBER)] = Role.COUNTER
    for column in range(name):
        counts = sum(as_rank(cell_at(row, column)) is not None for row in rows)
        unknown = roles[column] in (Role.UNKNOWN, Role.OTHER) and (
            cell_at(headers, column) or not any(headers)
        )
        if (unknown and 2 * counts > len(rows)) or (
            roles[column] is Role.NAME and _numbers_players(rows, column)
        ):
            roles[column] = Role.COUNTER
    return roles


def with_score(sheet: Sheet) -> Sheet:
    """For standings whose score has a header that is not known: it falls by halves."""
    if Role.POINTS in sheet.roles or sheet.size < _FEWEST_TO_TELL:
        return sheet
    for column in _before_the_tiebreaks(sheet):
        scores = [score for score in sheet.figures(column) if score is not None]
        if len(scores) < 0.9 * sheet.size or not 0 <= min(scores) < max(scores) <= _HIGHEST_SCORE:
            continue
        falls = all(above >= below for above, below in pairwise(scores))
        halves = max(score.denominator for score in scores)
        if falls and (halves == 2 or (halves == 1 and Role.TIEBREAK in sheet.roles)):
            return sheet.with_roles({column: Role.POINTS})
    return sheet


def _before_the_tiebreaks(sheet: Sheet) -> Iterator[int]:
    """The last first, since wins, draws and losses tend to stand before the score."""
    end = next(iter(sheet.columns(Role.TIEBREAK)), None)
    between = range(sheet.columns(*NAMING)[0] + 1, len(sheet.roles) if end is None else end)
    unknown = [column for column in between if sheet.roles[column] is Role.UNKNOWN]
    return iter(unknown) if end is None else reversed(unknown)
