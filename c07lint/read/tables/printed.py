"""Lines that are laid out with blanks, cut into tables without the help of any header.

There are several ways to cut them. Each is offered, and the one under which the games hold is kept.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, groupby, islice, pairwise

from c07lint.model.span import Source, Span
from c07lint.read.tables.blocks import Block, Line, Printed, is_heading_row, is_row, label_of
from c07lint.read.tables.grid import MOST_TEXT_CELLS, tidy, too_large
from c07lint.read.tables.textheader import Word, headers_in, words_of

_RULER = re.compile(r"[-=_*~+#.:|\s\u2500-\u257f]*+")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_DECORATION = "-=*#~ \t"
_FEWEST_ROWS = 3
_LONGEST_BREAK = 12  # lines between two pages of one list

Cutter = Callable[[Sequence[Printed], Sequence[Printed]], list[Line]]
_Extent = tuple[int, int]


def printed_lines(source: Source) -> list[Printed]:
    """A blank line or a ruler has no words."""
    source = Source(source.name, _COLOUR.sub("", source.text))
    lines, total = [], 0
    for number, line in enumerate(source.lines, 1):
        found = () if _RULER.fullmatch(line) else words_of(line.expandtabs())
        words = list(islice(found, MOST_TEXT_CELLS + 1 - total))
        if (total := total + len(words)) > MOST_TEXT_CELLS:
            raise too_large(source.name, MOST_TEXT_CELLS, "cells")
        lines.append(Printed(words, partial(_span, source, number)))
    return lines


def _span(source: Source, number: int, start: int, end: int) -> Span:
    line = source.lines[number - 1]
    return source.on_line(number, _before_tabs(line, start), _before_tabs(line, end))


def _before_tabs(line: str, column: int) -> int:
    """The index in the line of what stands at `column` once its tabs are expanded."""
    if "\t" not in line:
        return column
    return bisect_left(range(len(line)), column, key=lambda at: len(line[:at].expandtabs()))


def as_prose(line: Printed) -> Line:
    text = tidy(" ".join(_texts(line))).strip(_DECORATION)
    return Line([text], lambda _: line.locate(line.words[0].start, line.words[-1].end))


def as_row(line: Printed, cells: Sequence[Sequence[Word]]) -> Line:
    def locate(column: int) -> Span:
        if column < len(cells) and cells[column]:
            return line.locate(cells[column][0].start, cells[column][-1].end)
        end = max((cell[-1].end for cell in cells[:column] if cell), default=0)
        return line.locate(end, end)

    return Line(
        [tidy(" ".join([word.text for word in cell])) if cell else "" for cell in cells], locate
    )


def cut_with(cutter: Cutter, lines: Sequence[Printed]) -> list[Block]:
    lines = [line for line in lines if line.words]
    blocks: list[Block] = []
    done = 0
    for rows in _lists(lines):
        header = _header_start(lines, rows[0], done)
        blocks += map(as_prose, lines[done:header])
        blocks.append(cutter(lines[header : rows[0]], [lines[at] for at in rows]))
        done = rows[-1] + 1
    return [*blocks, *map(as_prose, lines[done:])]


def _texts(line: Printed) -> list[str]:
    return [word.text for word in line.words]


def _lists(lines: Sequence[Printed]) -> Iterator[list[int]]:
    """The lines of each list: numbered rows, and whatever stands close among them."""
    numbered = [
        (at, label)
        for at, line in enumerate(lines)
        if len(line.words) > 2 and (label := label_of(_texts(line))) and _is_full(line)
    ]
    runs: list[list[int]] = []
    last = 0
    for at, label in numbered:
        between = range(runs[-1][-1] + 1, at) if runs else None
        if between is None or (label == 1 < last and between):
            runs.append([at])
        elif len(between) <= 2 and not any(is_heading_row(_texts(lines[n])) for n in between):
            runs[-1] += [*between, at]
        elif len(between) <= _LONGEST_BREAK and last < label <= last + 1 + len(between):
            runs[-1] += [*(n for n in between if _is_like(lines[n], lines[at])), at]
        else:
            runs.append([at])
        last = label
    starts = {at for at, _ in numbered}
    for run in runs:
        while len(run) > 1 and 2 * _figures(lines[run[0]]) < _figures(lines[run[len(run) // 2]]):
            run = run[next((n for n, at in enumerate(run) if n and at in starts), len(run) - 1) :]
        if len(own := [at for at in run if at in starts]) >= _FEWEST_ROWS:
            # The last row's further lines, and rows that share its place.
            end = min(run[-1] + min(b - a for a, b in pairwise(own)), len(lines))
            while end < len(lines) and end not in starts and _is_like(lines[end], lines[run[-1]]):
                end += 1
            yield [*run, *(at for at in range(run[-1] + 1, end) if at not in starts)]


def _figures(line: Printed) -> int:
    return sum(not text.isalpha() or len(text) == 1 for text in _texts(line)[1:] if len(text) < 8)


def _is_full(line: Printed) -> bool:
    """A numbered clause has few figures among its words."""
    return is_row(_texts(line)) and 4 * _figures(line) >= len(line.words) - 2


def _is_like(line: Printed, row: Printed) -> bool:
    return is_row(_texts(line)) and 3 * _figures(line) >= 2 * _figures(row) > 2


def _header_start(lines: Sequence[Printed], first: int, earliest: int) -> int:
    """A header has several words, and reaches over most of the rows' width."""
    row, start = lines[first].words, first
    middle = (row[0].start + row[-1].end) / 2
    while start > max(first - 2, earliest):
        line = lines[start - 1]
        gaps = sum(b.start - a.end > 1 for a, b in pairwise(line.words))
        if not (is_heading_row(_texts(line)) or (gaps > 1 and line.words[-1].end > middle)):
            break
        start -= 1
        if is_heading_row(_texts(line)) and line.words[0].start <= row[0].end:
            break
    return start


def _by_position(header: Sequence[Printed], rows: Sequence[Printed], loosely: bool) -> list[Line]:
    """Columns are what the gutters leave. `loosely`, a single blank parts no cells."""
    runs = [run for row in rows for run in _runs(row.words, loosely)]
    columns = _columns([(run[0].start, run[-1].end) for run in runs], len(rows))
    phrases = [line._replace(words=headers_in(line.words)) for line in header]
    columns = _with_empty_ones(columns, phrases[-1].words if phrases else ())
    starts = [start for start, _ in columns]

    @cache
    def column_of(start: int, end: int) -> int:
        after = bisect_right(starts, start)
        near = range(max(after - 1, 0), min(after + 2, len(columns)))
        return max(near, key=lambda at: _overlap(columns[at], Word("", start, end)))

    def place(line: Printed) -> Line:
        cells: list[list[Word]] = [[] for _ in columns]
        for word in line.words:
            cells[column_of(word.start, word.end)].append(word)
        return as_row(line, cells)

    return [*map(place, phrases), *map(place, rows)]


def _overlap(column: _Extent, word: Word) -> int:
    return min(column[1], word.end) - max(column[0], word.start)


def _columns(extents: Sequence[_Extent], rows: int) -> list[_Extent]:
    """A gutter between two well-filled columns survives the long names or byes that cross it."""
    steps = [0] * (max(end for _, end in extents) + 1)
    for start, end in extents:
        steps[start] += 1
        steps[end] -= 1
    depth = list(accumulate(steps))
    few = max(1, rows // 3)
    columns: list[_Extent] = []
    for filled, group in groupby(range(len(depth)), lambda at: depth[at] > 0):
        if not filled:
            continue
        places = list(group)
        stretches = (list(part) for _, part in groupby(places, lambda at: depth[at] > few))
        peaks = [part for part in stretches if max(depth[at] for at in part) > max(few, rows / 2)]
        gutters = [min(range(a[-1] + 1, b[0]), key=depth.__getitem__) for a, b in pairwise(peaks)]
        columns += ((a + 1, b) for a, b in pairwise([places[0] - 1, *gutters, places[-1] + 1]))
    return columns


def _with_empty_ones(columns: list[_Extent], headers: Sequence[Word]) -> list[_Extent]:
    """A round that is yet to come shows in the header alone."""
    alone = [
        (word.start, word.end)
        for word in headers
        if all(_overlap(column, word) < -1 for column in columns)
    ]
    return sorted(columns + alone)


def _in_order(header: Sequence[Printed], rows: Sequence[Printed]) -> list[Line]:
    """For text that has lost its alignment: each word is a cell, and so is a whole name."""
    titles = [as_row(line, [[word] for word in headers_in(line.words)]) for line in header]
    return [*titles, *(as_row(row, _runs(row.words, loosely=False)) for row in rows)]


def _runs(words: Sequence[Word], loosely: bool) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for word in words:
        last = runs[-1][-1] if runs else None
        if last and word.start - last.end <= 1 and _go_together(last.text, word.text, loosely):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _go_together(before: str, after: str, loosely: bool) -> bool:
    if _is_name(before) or _is_name(after):
        is_initial = after[-1] == "." and not after[0].isdigit()
        return _is_name(before) and (_is_name(after) or is_initial)
    return loosely


@lru_cache(maxsize=65536)
def _is_name(text: str) -> bool:
    return sum(map(str.isalpha, text)) > 1 and not any(map(str.isdigit, text))


CUTTERS: tuple[Cutter, ...] = (
    partial(_by_position, loosely=False),
    partial(_by_position, loosely=True),
    _in_order,
)
