"""A word processor's paragraphs, lists and tables, laid out as prose and as blocks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.span import Block, Prose, Span
from c07lint.read.documents.document import Document, check_length, item_number
from c07lint.read.tables.blocks import Line
from c07lint.read.tables.grid import quote_row

_PARAGRAPH, _LINE, _CELL = "\n\n", "\n", " | "
_MOST_ROWS, _MOST_COLUMNS, _MOST_CELLS = 100_000, 1000, 2_000_000
_QUOTATION_STYLES = frozenset({"Quote", "Intense Quote", "Quotations"})
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


@frozen
class Paragraph:
    text: str
    is_item: bool = False
    level: int = 0  # of a heading
    is_quotation: bool = False
    joint: str | None = None  # what a table puts before it


class Cell(NamedTuple):
    parts: "Sequence[Part]" = ()
    columns: int = 1
    merged_up: bool = False  # it is the lower part of the cell above
    repeats: int = 1


Part = Paragraph | list[list[Cell]]  # a table is its rows


class Struck(str):
    """A piece of text that is struck through."""

    __slots__ = ()


def paragraph(pieces: Sequence[str], label: str, level: int, style: str | None) -> list[Paragraph]:
    """Nothing if it is empty, so that paragraphs are counted as a reader counts them."""
    text = "".join(piece for piece in pieces if not isinstance(piece, Struck)).strip()
    if not text:
        struck = "".join(pieces).strip()
        number = item_number(f"{label} {struck}") if struck else ""
        return [Paragraph(number, is_item=True)] if number else []
    is_item = bool(label) and not level
    return [Paragraph(f"{label} {text}".lstrip(), is_item, level, style in _QUOTATION_STYLES)]


def as_document(name: str, body: Sequence[Part], notes: Iterable[Sequence[Part]]) -> Document:
    prose = _as_prose(name, list(_flat(body)), [list(_flat(note)) for note in notes])
    return Document(prose, blocks=list(_Blocks(name).of(body)))


def _flat(parts: Iterable[Part]) -> Iterator[Paragraph]:
    for part in parts:
        yield from [part] if isinstance(part, Paragraph) else _flat_table(part)


def _flat_table(rows: list[list[Cell]]) -> Iterator[Paragraph]:
    joint = _PARAGRAPH
    for row in rows:
        for cell in filter(None, (list(_flat(cell.parts)) for cell in row)):
            yield replace(cell[0], joint=joint)
            for later in cell[1:]:
                yield later if later.joint in (_CELL, _LINE) else replace(later, joint=_LINE)
            joint = _CELL
        if joint == _CELL:
            joint = _LINE


def _as_prose(name: str, body: list[Paragraph], notes: list[list[Paragraph]]) -> Prose:
    """Notes go last, where they cannot break a list in two."""
    check_length(name, sum(len(one.text) for part in (body, *notes) for one in part))
    placed = [(f"paragraph {number}", one) for number, one in enumerate(body, 1)]
    for number, note in enumerate(notes, 1):
        placed += [(f"footnote {number}", one) for one in note]
    pieces: list[str] = []
    locations: list[tuple[int, str]] = []
    blocks: list[Block] = []
    length, after_table = 0, False
    for location, one in placed:
        joint = one.joint or (_LINE if one.is_item and not after_table else _PARAGRAPH)
        joint = joint if pieces else ""
        pieces += joint, one.text
        locations.append((length + len(joint), location))
        length += len(joint) + len(one.text)
        if location.startswith("footnote"):
            blocks.append(Block(length - len(one.text), length, "footnote"))
        elif one.level or one.is_quotation:
            blocks.append(
                Block(
                    length - len(one.text),
                    length,
                    "heading" if one.level else "quotation",
                    one.level,
                )
            )
        after_table = one.joint is not None
    return Prose("".join(pieces), name, locations=locations, blocks=blocks)


class _Blocks:
    """Counts paragraphs as the prose does, and tables too."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._paragraphs = self._tables = self._cells = self._characters = 0

    def of(self, parts: Iterable[Part]) -> Iterator[Line | list[Line]]:
        for part in parts:
            if isinstance(part, Paragraph):
                self._paragraphs += 1
                for text in filter(None, map(_tidy, part.text.split("\n"))):
                    yield self._line([text], f"paragraph {self._paragraphs}", bool(part.level))
                continue
            self._tables += 1
            if _only_lays_out(part):
                yield from self.of(inner for row in part for cell in row for inner in cell.parts)
            else:
                yield list(self._rows(part))

    def _rows(self, rows: list[list[Cell]]) -> Iterator[Line]:
        """A merged cell has its text in its first column, in each row that it covers."""
        self._limit(len(rows), _MOST_ROWS, "rows")
        above: list[str] = []
        for number, row in enumerate(rows, 1):
            width = sum(cell.columns * cell.repeats for cell in row)
            self._cells += width
            self._limit(width, _MOST_COLUMNS, "columns")
            self._limit(self._cells, _MOST_CELLS, "cells")
            texts: list[str] = []
            for cell in row:
                own = [one.text for one in _flat(cell.parts)]
                self._paragraphs += len(own)
                lines = filter(None, map(_tidy, "\n".join(own).split("\n")))
                # A cell that has a row to itself keeps its lines, as it may be the legend.
                text = (" " if len(row) > 1 else "\n").join(lines)
                if cell.merged_up and len(texts) < len(above):
                    text = above[len(texts)]
                texts += [text, *[""] * (cell.columns - 1)] * cell.repeats
            self._characters += sum(map(len, texts))  # merged and repeated cells multiply them
            check_length(self._name, self._characters)
            yield self._line(texts, f"table {self._tables}, row {number}")
            above = texts

    def _line(self, cells: list[str], location: str, heading: bool = False) -> Line:
        return Line(cells, partial(_span, self._name, location, cells), heading)

    def _limit(self, size: int, most: int, unit: str) -> None:
        if size > most:
            place = Span(self._name, location=f"table {self._tables}")
            figure = f"{most:,}" if most > 9999 else most
            raise InputError.at(place, f"This table has over {figure} {unit}")


def _only_lays_out(rows: list[list[Cell]]) -> bool:
    """One column, or a frame around other tables."""
    inner = (part for row in rows for cell in row for part in cell.parts)
    return all(len(row) < 2 for row in rows) or any(
        isinstance(part, list) and len(part) > 1 for part in inner
    )


def _tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def _span(name: str, location: str, cells: list[str], column: int) -> Span:
    return Span(name, None, None, location, *quote_row(cells, column))
