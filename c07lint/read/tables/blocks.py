"""A page as a run of prose and tables, whatever its format, cut so that each table is one list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.read.tables.cells import as_rank
from c07lint.read.tables.grid import MOST_FILLED_CELLS, MOST_FILLED_ROWS, Cells, too_large
from c07lint.read.tables.header import counts_rounds, is_header
from c07lint.read.tables.textheader import Word
from c07lint.read.tables.vocabulary import plain

# Lower than for cells, since such lines are cut in several ways and each way is read.
_MOST_PRINTED_LINES = 12_000
_MOST_PRINTED_WORDS = 200_000
_MOST_PRINTED_CHARACTERS = 5_000_000


class Line(NamedTuple):
    """A row of a table, or prose as a single cell."""

    cells: Cells
    locate: Callable[[int], Span]
    heading: bool = False

    def rearranged(self, cells: Cells, origins: Sequence[int]) -> "Line":
        """Other cells, each of which is located where the cell of its origin is."""
        return Line(cells, lambda column: self.locate(origins[min(column, len(origins) - 1)]))


class Printed(NamedTuple):
    """A line whose columns are set apart by blanks alone, as in a text file or a PDF.

    Positions count characters; a word space is one wide, and a gap between columns is wider.
    """

    words: Sequence[Word]
    locate: Callable[[int, int], Span]  # by the start and the end of some words


Block = Line | list[Line]


class Page(NamedTuple):
    file: str
    blocks: Sequence[Block | Printed]
    separator: str | None = None  # between cells, where a stray one shifts the cells after it
    remarks: tuple[Remark, ...] = ()
    sheet: str | None = None  # its name, in a workbook of several


def refuse_large(page: Page) -> None:
    """Whatever the format, the work of reading grows with these counts."""
    printed = [one.words for one in page.blocks if isinstance(one, Printed) and one.words]
    rows = (line.cells for one in page.blocks if isinstance(one, list) for line in one)
    filled = [len(cells) - cells.count("") for cells in rows if any(cells)]
    for size, most, unit in (
        (len(filled), MOST_FILLED_ROWS, "filled rows"),
        (sum(filled), MOST_FILLED_CELLS, "filled cells"),
        (len(printed), _MOST_PRINTED_LINES, "lines of text"),
        (sum(map(len, printed)), _MOST_PRINTED_WORDS, "words"),
        (sum(words[-1].end for words in printed), _MOST_PRINTED_CHARACTERS, "characters"),
    ):
        if size > most:
            raise too_large(page.file, most, unit)


def label_of(cells: Cells) -> int | None:
    """The rank or number with which a row begins."""
    return as_rank(next(filter(None, cells), ""))


def is_heading_row(cells: Cells) -> bool:
    return counts_rounds(cells) or (label_of(cells) is None and is_header(cells))


def is_row(cells: Cells) -> bool:
    """Whether it has the look of a participant's row in any language: a name, and figures."""
    return _is_row(tuple(cells))


@lru_cache(maxsize=16384)  # each row is asked about in several passes
def _is_row(cells: tuple[str, ...]) -> bool:
    filled = list(filter(None, cells))
    figures = (cell for cell in filled if any(map(str.isdigit, cell)) or "½" in cell)
    needed = 1 if label_of(filled) else 2
    if len(filled) < 2 or len(list(islice(figures, needed))) < needed:
        return False
    return any(map(str.isalpha, "".join(filled))) and not is_heading_row(cells)


def one_list_each(blocks: Iterable[Block]) -> list[Block]:
    """Parts a table that holds several lists, and joins a list that runs over several tables."""
    joined: list[Block] = []
    last = None  # where the latest table stands
    for block in blocks:
        for part in [block] if isinstance(block, Line) else _parts(block):
            above = joined[last] if last is not None else None
            if isinstance(above, list) and (more := _continuation(above, part)):
                above += more
                del joined[(last or 0) + 1 :]
                continue
            if isinstance(part, list) and any(is_row(line.cells) for line in part):
                last = len(joined)
            joined.append(part)
    return joined


def _parts(table: list[Line]) -> Iterator[Block]:
    """A new list begins under another header, or where the count starts again."""
    current: list[Line] = []
    between: list[Line] = []  # what has come since the latest row
    header: Line | None = None
    labels: list[int] = []
    started = False
    for line in table:
        if not is_row(line.cells):
            between.append(line)
            continue
        label = label_of(line.cells)
        own = next((one for one in between if is_heading_row(one.cells)), None)
        other_header = own and header and label and _wording(own) != _wording(header)
        again = label == 1 and labels[:1] == [1] and (own or _counted_up(labels))
        if started and (other_header or again):
            prose = between[: between.index(own)] if own else between
            kept = next((at for at, one in enumerate(prose) if _is_prose(one)), len(prose))
            yield current + prose[:kept]
            yield from (_as_prose(one) for one in prose[kept:] if any(one.cells))
            between = between[len(prose) :] if own else [header] if header else []
            current, labels, started = [], [], False
        header = header if started else own or header
        current += [*between, line]
        between, started = [], True
        labels += [label] if label else []
    yield current + between


def _counted_up(labels: list[int]) -> bool:
    return labels[-1] > 1 and labels == sorted(labels)


def _is_prose(line: Line) -> bool:
    return sum(map(bool, line.cells)) <= 2


def _as_prose(line: Line) -> Line:
    filled = [at for at, cell in enumerate(line.cells) if cell]
    return line.rearranged([" ".join(line.cells[at] for at in filled)], filled[:1])


def _wording(line: Line) -> list[str]:
    return [plain(cell) for cell in line.cells if cell]


def _continuation(above: list[Line], below: Block) -> list[Line]:
    """A printed list repeats its header on each page, and its ranks run on."""
    if isinstance(below, Line):
        return []
    first = next((at for at, line in enumerate(below) if is_row(line.cells)), None)
    if first is None or not (label := next(filter(None, _labels(below[first:])), None)):
        return []
    reached = next(filter(None, _labels(reversed(above))), 0)
    if not first:
        return below if label == reached + 1 and len(below[0].cells) == len(above[-1].cells) else []
    repeated = any(_wording(line) == _wording(below[first - 1]) for line in above[:10])
    return below[first:] if repeated and label >= max(reached, 2) else []


def _labels(lines: Iterable[Line]) -> Iterator[int | None]:
    return (label_of(line.cells) for line in lines if is_row(line.cells))
