"""A saved web page to blocks."""

from c07lint.model.errors import InputError
from c07lint.model.span import Source
from c07lint.read.decoding import Decoded
from c07lint.read.html import Listener, Position, parse_html
from c07lint.read.tables.blocks import Page
from c07lint.read.tables.markup import Tables
from c07lint.read.tables.printed import printed_lines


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
