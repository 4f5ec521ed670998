"""Rows as people and programs leave them, put into columns: one line and one width for all."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf, log

from c07lint.read.tables.blocks import Line, label_of
from c07lint.read.tables.cells import as_number
from c07lint.read.tables.grid import Cells, cell_at
from c07lint.read.tables.header import round_headers

_MOST_OFF = 30  # cells by which a row may be short or long
_MOST_RAGGED = 2000
_GAP = 2.5  # the most that leaving a column empty can cost
_MIRRORED = 4.0
_WHOLE = re.compile(r"\d+")
_TITLE = r"W?[GIFC]M|A[GIFC]M|NM|-"
_AROUND_NAME = re.compile(
    rf"(?:(?P<before>\d{{1,4}})[.)]?\s+)?(?:(?:{_TITLE})\s+)?(?P<name>.*?)"
    rf"(?:\s+(?P<after>\d{{1,4}})(?=\s+\S))?(?:\s+(?:{_TITLE}))?"
    r"(?:\s*[\s(\[](?P<rating>[1-3]?\d{3}|0)[)\]]?)?"
)


def on_one_line(lines: list[Line]) -> list[Line]:
    """Where each participant takes several lines, the cells of the later ones join the first."""
    starts = [at for at, line in enumerate(lines) if _opens(line.cells, lines[0].cells)]
    groups = [
        [line for line in lines[start:end] if sum(map(_has_content, line.cells)) > 1]
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]
    heights = Counter(map(len, groups[:-1]))
    height, times = max(heights.items(), key=lambda pair: pair[1], default=(1, 0))
    # Those who share a place may have no rank either, but not after nearly every row.
    if height < 2 or times < max(2, 0.8 * (len(groups) - 1)):
        return lines
    return [_stacked(group[:height]) for group in groups if group]


def _opens(cells: Cells, first: Cells) -> bool:
    column = next(at for at, cell in enumerate(first) if cell)
    return label_of([cell_at(cells, column)]) is not None


def _has_content(cell: str) -> bool:
    return any(map(str.isalnum, cell))


class Stacked(str):
    """The text of a cell's first line. A game may go on in the lines `below`."""

    below: str


def _stacked(group: list[Line]) -> Line:
    cells = []
    for column in range(max(len(line.cells) for line in group)):
        texts = [cell_at(line.cells, column) for line in group]
        alone = not texts[0] and as_number("".join(texts))  # a score on the second line
        cell = Stacked("".join(texts) if alone else texts[0])
        cell.below = "" if alone else " ".join(filter(None, texts[1:]))
        cells.append(cell)
    return Line(cells, group[0].locate)


def of_one_width(header: Line, rows: list[Line]) -> tuple[Line, list[Line]]:
    """A row that lacks a cell, or has an empty one too many, is fitted to the others."""
    widths = Counter(len(row.cells) for row in rows)
    common = [width for width, times in widths.items() if 5 * times >= len(rows)]
    width = len(header.cells) if len(header.cells) in widths else max(common or widths)
    header = _spread(header, width)
    if len(rows) - widths[width] not in range(1, _MOST_RAGGED):
        return header, rows
    fitter = _Fitter([row.cells for row in rows if len(row.cells) == width])
    return header, [row if len(row.cells) == width else fitter.fitted(row) for row in rows]


def _spread(header: Line, width: int) -> Line:
    """One header may stand for the several cells of a round, with nothing to say so."""
    rounds, lacking = round_headers(header.cells), width - len(header.cells)
    if not rounds or lacking < len(rounds) or rounds[-1] - rounds[0] >= len(rounds):
        return header
    each, spare = divmod(lacking, len(rounds))
    origins: list[int | None] = [None] * spare
    for column in range(len(header.cells)):
        origins += [column, *[None] * (each if column in rounds else 0)]
    cells = [cell_at(header.cells, origin) for origin in origins]
    return header.rearranged(cells, [origin or 0 for origin in origins])


class _Fitter:
    """Puts each cell where the whole rows have cells like it, and a game where it is answered."""

    def __init__(self, whole: Sequence[Cells]) -> None:
        self._shapes = [Counter(map(_shape, column)) for column in zip(*whole, strict=True)]
        self._size = len(whole)
        self._by_label = {str(label_of(cells)): cells for cells in whole}

    def fitted(self, row: Line) -> Line:
        cells, width, own = row.cells, len(self._shapes), str(label_of(row.cells))
        if abs(len(cells) - width) > _MOST_OFF or width > 300:
            return row

        @cache
        def cheapest(taken: int, column: int) -> tuple[float, tuple[int | None, ...]]:
            surplus = (len(cells) - taken) - (width - column)
            ways: list[tuple[float, tuple[int | None, ...]]] = []
            if taken < len(cells) and column < width:
                cost, rest = cheapest(taken + 1, column + 1)
                ways.append((cost + self._cost(cells[taken], column, own), (taken, *rest)))
            if surplus < 0:
                cost, rest = cheapest(taken, column + 1)
                ways.append((cost + min(self._cost("", column, own), _GAP), (None, *rest)))
            if surplus > 0:
                ways.append((inf, ()) if cells[taken] else cheapest(taken + 1, column))
            return min(
                ways, key=lambda way: round(way[0], 6) if way[0] < inf else inf, default=(0, ())
            )

        cost, origins = cheapest(0, 0)
        if cost == inf:
            return row
        placed = [cell_at(cells, origin) for origin in origins]
        return row.rearranged(placed, [len(cells) if at is None else at for at in origins])

    def _cost(self, cell: str, column: int, own: str) -> float:
        shape = _shape(cell)
        cost = -log((self._shapes[column][shape] + 0.02) / (self._size + 1))
        others = (self._by_label.get(number, ()) for number in _WHOLE.findall(cell))
        if shape == "game" and any(own in _WHOLE.findall(cell_at(one, column)) for one in others):
            return cost - _MIRRORED
        return cost


@lru_cache(maxsize=8192)
def _shape(cell: str) -> str:
    if number := as_number(cell):
        return "rating" if number.value >= 300 else "number"
    letters = sum(map(str.isalpha, cell))
    if letters > 3 or (letters > 1 and not any(map(str.isdigit, cell))):
        return "code" if len(cell) < 4 else "words"
    return "game" if cell else ""


def with_bare_names(header: Line, rows: list[Line], column: int) -> tuple[Line, list[Line]]:
    """A number or a rating that nearly every name's cell also holds gets a column of its own."""
    found = [_AROUND_NAME.fullmatch(cell_at(row.cells, column)[:200]) for row in rows]
    parts = [one.groupdict("") if one else {} for one in found]
    headers = {"before": "No.", "after": "No.", "rating": "Rating"}
    kept = [key for key in headers if _fills_a_column([one.get(key, "") for one in parts], key)]
    if not kept or len({one.get("name") for one in parts}) < 0.8 * len(rows):
        return header, rows

    def split(line: Line, name: str, extra: Sequence[str]) -> Line:
        cells = [*line.cells[:column], *extra, name, *line.cells[column + 1 :]]
        origins = [*range(column), *[column] * len(extra), *range(column, len(line.cells) + 1)]
        return line.rearranged(cells, origins)

    def name_in(part: dict[str, str]) -> str:
        order = ("before", "name", "after", "rating")
        return " ".join(part[key] for key in order if part.get(key) and key not in kept)

    return split(header, cell_at(header.cells, column), [headers[key] for key in kept]), [
        split(row, name_in(part), [part.get(key, "") for key in kept])
        for row, part in zip(rows, parts, strict=True)
    ]


def _fills_a_column(numbers: list[str], key: str) -> bool:
    filled = [int(number) for number in numbers if number]
    if key == "rating":
        return len(filled) > max(2, len(numbers) / 2) and len(set(filled)) > len(filled) / 3
    each_once = len(set(filled)) == len(filled) >= max(2, 0.9 * len(numbers))
    return each_once and max(filled) <= 2 * len(numbers)
