"""A web page to blocks of prose and tables, forgiving what browsers forgive."""

from dataclasses import dataclass, field

from c07lint.model.errors import InputError
from c07lint.model.span import Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.html import Attributes, Listener, Position, parse_html
from c07lint.read.tables.blocks import Block, Page
from c07lint.read.tables.grid import too_large
from c07lint.read.tables.htmltable import Box, Cell, flattened
from c07lint.read.tables.printed import printed_lines
from c07lint.read.tables.vocabulary import section

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "caption"})
_BREAKS = _HEADINGS | {
    *("address", "article", "blockquote", "body", "br", "center", "dd", "div", "dt", "figcaption"),
    *("footer", "header", "hr", "li", "main", "nav", "p", "pre", "section", "summary", "title"),
}
_UNSEEN = frozenset({"script", "style", "select", "svg"})
_GROUPS = frozenset({"thead", "tbody", "tfoot"})
_DEEPEST = 100
_MOST_BOXES = 600_000  # cells and lines, of about a kilobyte each


def read_page(decoded: Decoded, *others: Listener) -> list[Page]:
    """The page by its tables, and by its preformatted text. `others` hear the same pass."""
    name, parser = decoded.source.name, Tables(decoded.source.name)
    parse_html(decoded.source, parser, *others)
    if parser.error:
        raise parser.error
    blocks = parser.blocks
    pages = []
    if any(isinstance(block, list) for block in blocks):
        pages.append(Page(name, blocks, "<td>", decoded.remarks))
    if parser.preformatted:
        lines = printed_lines(Source(name, _on_their_lines(parser.preformatted)))
        pages.append(Page(name, lines, None, decoded.remarks))
    if not pages:
        cure = "If a script draws the standings, save the page from the browser once they show."
        raise InputError.at(name, "This page has no table", cure)
    return pages


def _on_their_lines(pieces: list[tuple[Position, str]]) -> str:
    text, reached = [], 1
    for (line, _), piece in pieces:
        text += ["\n" * (line - reached), piece]
        reached = max(line, reached) + piece.count("\n")
    return "".join(text)


@dataclass(slots=True)
class _OpenTable:
    rows: list[list[Cell]] = field(default_factory=list)
    footer: list[list[Cell]] = field(default_factory=list)  # shown last, wherever it is written
    in_footer: bool = False
    row: list[Cell] | None = None
    cell: Cell | None = None


class Tables(Listener):
    def __init__(self, file: str) -> None:
        self._file = file
        self._body = Box(file)
        self._boxes = [self._body]  # the page, then each open cell
        self._tables: list[_OpenTable] = []
        self._unseen: str | None = None
        self._in_pre = self._ends_cells = False
        self._cells = self._breaks = self._spanned = 0
        self.preformatted: list[tuple[Position, str]] = []

    def finish(self) -> None:
        if self._ends_cells and self._tables and self._tables[-1].cell:
            cause = "The page breaks off inside a table"
            raise InputError.at(self._here(), cause, "Save it again.")
        while self._tables:
            self._end_table()
        self._body.end_line()

    @property
    def blocks(self) -> list[Block]:
        return self._body.blocks

    def start(self, tag: str, attributes: Attributes) -> None:
        self._breaks += tag in _BREAKS
        if self._cells + self._breaks > _MOST_BOXES:
            raise too_large(self._file, _MOST_BOXES, "cells and paragraphs")
        if tag in ("td", "th"):
            self._start_cell(attributes)
        elif tag == "tr" or tag in _GROUPS:
            self._end_row()
            if self._tables and tag in _GROUPS:
                self._tables[-1].in_footer = tag == "tfoot"
        elif tag == "table":
            self._start_table()
        elif tag in _UNSEEN or (tag == "span" and _is_hidden(attributes)):
            self._unseen = self._unseen or tag
        else:
            self._start_text(tag, attributes)

    def end(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = None
        elif tag in ("td", "th"):
            self._ends_cells = True
            self._end_cell()
        elif tag == "tr" or tag in _GROUPS:
            self._end_row()
            if self._tables and tag == "tfoot":
                self._tables[-1].in_footer = False
        elif tag in ("table", "body", "html") and self._tables:
            self._end_table()
        elif tag in _BREAKS:
            self._boxes[-1].end_line()
            self._boxes[-1].in_heading &= tag not in _HEADINGS
            self._in_pre &= tag != "pre"

    def text(self, data: str) -> None:
        if self._unseen:
            return
        if self._in_pre:
            self.preformatted.append((self.position, data))
        self._boxes[-1].write(data, self.position)

    def _start_text(self, tag: str, attributes: Attributes) -> None:
        box = self._boxes[-1]
        if tag in _BREAKS:
            box.end_line()
            box.in_heading = tag in _HEADINGS or (box.in_heading and tag == "br")
            self._in_pre |= tag == "pre"
        if cell := self._tables[-1].cell if self._tables else None:
            if tag == "img":
                cell.image = attributes.get("alt") or attributes.get("title") or cell.image
            cell.colour = _colour(attributes) or cell.colour

    def _start_table(self) -> None:
        if self._tables and not self._tables[-1].cell:
            self._end_table()
        if len(self._tables) >= _DEEPEST:
            raise InputError.at(self._here(), f"Tables are nested over {_DEEPEST} deep here")
        self._boxes[-1].end_line()
        self._tables.append(_OpenTable())

    def _end_table(self) -> None:
        self._end_row()
        table = self._tables.pop()
        self._boxes[-1].end_line()
        self._boxes[-1].blocks += flattened(self._file, table.rows + table.footer, self._spend)

    def _spend(self, cells: int) -> None:
        self._spanned += cells
        if self._spanned > _MOST_BOXES:
            raise too_large(self._file, _MOST_BOXES, "cells, counting those that others span")

    def _start_cell(self, attributes: Attributes) -> None:
        if not self._tables:
            self._start_table()
        self._end_cell()
        table = self._tables[-1]
        if table.row is None:
            table.row = []
            (table.footer if table.in_footer else table.rows).append(table.row)
        spans = _count(attributes.get("colspan")), _count(attributes.get("rowspan"))
        table.cell = Cell(Box(self._file), self.position, *spans, colour=_colour(attributes))
        table.row.append(table.cell)
        self._boxes.append(table.cell.box)
        self._cells += 1

    def _end_cell(self) -> None:
        self._unseen = None
        if self._tables and self._tables[-1].cell:
            self._tables[-1].cell = None
            self._boxes.pop().end_line()

    def _end_row(self) -> None:
        self._end_cell()
        if self._tables:
            self._tables[-1].row = None

    def _here(self) -> Span:
        return Span(self._file, self.position[0], self.position[1] + 1)


def _colour(attributes: Attributes) -> str:
    classes = (attributes.get("class") or "").lower().split()
    return next(filter(None, map(section("colour_classes").get, classes)), "")


def _is_hidden(attributes: Attributes) -> bool:
    """Sortable tables keep their keys in hidden spans."""
    style = (attributes.get("style") or "").replace(" ", "").lower()
    return "hidden" in attributes or "display:none" in style


def _count(written: str | None) -> int:
    digits = (written or "").strip()[:6]
    return max(int(digits), 1) if digits.isdecimal() else 1
