"""CSV and TSV to a table. The `csv` module would not tell where each cell stands."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial

from c07lint.model.errors import InputError
from c07lint.model.span import LINE_END, Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.tables.blocks import Line, Page
from c07lint.read.tables.grid import INVISIBLE
from c07lint.read.tables.header import find_header, known_headers

SEPARATORS = ";\t,|"
_OPENING = 20_000  # characters enough for the titles, the header and some rows
_DECLARATION = re.compile(r'\s*"?sep=([^\w\r\n"])"?[;,\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)


def read_delimited(decoded: Decoded, separator: str | None = None) -> Page:
    source = decoded.source
    declared = _DECLARATION.match(source.text)
    separator = declared[1] if declared else separator
    separator = separator or _likeliest_separator(source.text[:_OPENING])
    lines = [
        Line(cells, partial(_cell_span, source, start, separator))
        for start, cells in _records(source.text, declared.end() if declared else 0, separator)
    ]
    return Page(source.name, [lines], separator, decoded.remarks)


def _likeliest_separator(text: str) -> str:
    """The one that yields a header. Counting would be misled by decimal commas and titles."""

    def merit(separator: str) -> tuple[bool, int, int]:
        rows = [cells for _, cells in _records(text, 0, separator)]
        header = find_header(rows)
        candidates = rows[:50] if header is None else [rows[header]]
        known = max(map(known_headers, candidates), default=0)
        return header is not None, known, text.count(separator)

    present = [separator for separator in SEPARATORS if separator in text] or [","]
    return present[0] if len(present) == 1 else max(present, key=merit)


def _records(text: str, start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Where each row starts, and its cells."""
    while start < len(text):
        line_end = LINE_END.search(text, start)
        line = text[start : line_end.start() if line_end else None]
        if '"' in line:
            fields = list(_fields(text, start, separator))
            cells = [m[0] if m[1] is None else m[1].replace('""', '"') for m in fields]
            line_end = LINE_END.match(text, fields[-1].end())
        else:
            cells = line.split(separator)
        if INVISIBLE.search(line):
            cells = [INVISIBLE.sub("", cell) for cell in cells]
        yield start, [cell.strip() for cell in cells]
        start = line_end.end() if line_end else len(text)


@cache
def _field_pattern(separator: str) -> re.Pattern[str]:
    """Quotes count only around a whole cell; `="007"` is how spreadsheets protect text."""
    ends = re.escape(separator) + r"\r\n"
    padding = "" if separator == " " else " *+"
    return re.compile(rf'{padding}=?"((?:[^"]++|"")*+)"{padding}(?![^{ends}])|[^{ends}]*')


def _fields(text: str, start: int, separator: str) -> Iterator[re.Match[str]]:
    pattern = _field_pattern(separator)
    while field := pattern.match(text, start):
        yield field
        if not text.startswith(separator, field.end()):
            return
        start = field.end() + 1


@lru_cache(maxsize=1024)
def _plain_cells(separator: str, many: int) -> re.Pattern[str]:
    """So many cells without quotes, to be passed at once."""
    return re.compile(rf'(?:[^{re.escape(separator)}"\r\n]*+{re.escape(separator)}){{{many}}}')


def _cell_span(source: Source, start: int, separator: str, column: int) -> Span:
    if plain := _plain_cells(separator, column).match(source.text, start):
        start, column = plain.end(), 0
    for index, field in enumerate(_fields(source.text, start, separator)):
        if index == column:
            group = 0 if field[1] is None else 1
            first = field.end(group) - len(field[group].lstrip())
            return source.span(first, first + len(field[group].strip()))
        start = field.end()
    return source.span(start, start)


def refuse_swallowed_rows(lines: Sequence[Line], separator: str) -> None:
    """Two stray quotes would turn the rows between them into one cell."""
    next_row = re.compile(rf"[\r\n] *+\d*+\.?{re.escape(separator)}")
    for line in lines:
        for column, cell in enumerate(line.cells):
            if ("\n" in cell or "\r" in cell) and next_row.search(cell):
                cause = "The quotation mark that opens this cell is not closed on its line"
                raise InputError.at(line.locate(column), cause, "Close it or remove it.")
