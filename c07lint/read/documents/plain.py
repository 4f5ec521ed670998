"""Markdown and plain text, in which every character keeps its offset so that fixes can edit it."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from c07lint.model.frozen import frozen
from c07lint.model.span import Prose, Quotation, Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.documents.document import Document, check_length, item_number
from c07lint.read.documents.webpage import PageText, comment_spans, moved
from c07lint.read.html import parse_html

_ON_A_LINE = re.compile(r"[^\r\n]+")
_IN_A_PARAGRAPH = r"(?:[^\r\n~<]|\r?\n(?![ \t]*\r?\n)|~(?!~)|<(?!/?(?:s|del|strike)>))"
_STRUCK = re.compile(
    rf"(?<!~)~~(?![\s~])({_IN_A_PARAGRAPH}++)(?<!\s)~~"
    rf"|<(?:s|del|strike)>({_IN_A_PARAGRAPH}++)</(?:s|del|strike)>"
)
# What Markdown does not show: the targets of links, and inline tags.
_MARKUP = re.compile(
    r"(?<=\])\((?:https?:|mailto:|[#/.])[^\s()]{0,2000}\)|&nbsp;"
    r"|</?(?:[abiu]|em|strong|br|su[pb]|span|font|img|ins|mark|small)(?:[ /][^<>\r\n]{0,2000})?>"
)
# As in CommonMark: from a line that opens with such a tag to the next blank one.
_HTML_BLOCK = re.compile(
    r"^ {0,3}<(script|style)\b(?s:.*?)(?:</\1>|\Z)"
    r"|^[ \t]*</?(?:p|div|h[1-6]|t(?:able|body|head|[rdh])|[ou]l|li|d[ltd]|blockquote|center"
    r"|section|article|aside|nav|header|footer|main|details|summary)[\s>].*(?:\n[ \t]*\S.*)*+",
    re.MULTILINE | re.IGNORECASE,
)
# What the reader of prose uses, and a quotation is better without.
_DECORATION = re.compile(
    r"^[\s>]*(?:#{1,6}\s|[*+]\s|\|)?|\|\s*$|\\(?=[^\w\s])|`+|!?\[(?=[^][]*\] )|\](?= {3})"
    r"|\*{2,}|(?<![\w*])[*_]+(?=\S)|(?<=\S)[*_]+(?!\w)"
)


@frozen
class _MarkdownProse(Prose):
    def span(self, start: int, end: int) -> Span:
        return replace(super().span(start, end), rendered=_undecorated(self.around(start, end)))


@lru_cache(maxsize=1024)  # trying a fix asks for the same passages again
def _undecorated(quoted: Quotation) -> Quotation:
    line = _DECORATION.sub(lambda match: "\0" * len(match[0]), "".join(quoted))
    start, end = len(quoted.before), len(line) - len(quoted.after)
    parts = (line[:start], line[start:end], line[end:])
    return Quotation(*(re.sub(r"\s+", " ", part.replace("\0", "")) for part in parts))


@frozen
class _MixedProse(_MarkdownProse):
    """Markdown with blocks of HTML, whose text is not as it is typed."""

    def span(self, start: int, end: int) -> Span:
        span = super().span(start, end)
        typed = self.source.text[slice(*span.offsets)] if self.source and span.offsets else None
        return span if typed == self.text[start:end] else replace(span, offsets=None)


def read_plain(decoded: Decoded, markdown: bool) -> Document:
    source, name = decoded.source, decoded.source.name
    check_length(name, len(source.text))
    pieces: list[str] = []
    comments: list[Span] = []
    last = 0
    for start, end in _comments(source.text):
        pieces += source.text[last:start], _blank(source.text[start:end])
        comments += comment_spans(source, start, end, len(comments))
        last = end
    text = "".join(pieces) + source.text[last:]
    prose = _markdown(source, text) if markdown else Prose(text, name, source)
    return Document(prose, tuple(comments), decoded.remarks)


def _markdown(source: Source, text: str) -> Prose:
    shown = _MARKUP.sub(lambda match: _blank(match[0]), _STRUCK.sub(_struck_out, text))
    html = [match.span() for match in _HTML_BLOCK.finditer(text)]
    if not html:
        return _MarkdownProse(shown, source.name, source)
    page = _page_of(source.name, text, html)
    pieces: list[str] = []
    rendered, offsets, last = "".join(page.pieces), array("L"), 0
    for start, end in html:
        first, stop = bisect_left(page.offsets, start), bisect_left(page.offsets, end)
        pieces += shown[last:start], rendered[first:stop]
        offsets.extend(range(last, start))
        offsets.extend(page.offsets[first:stop])
        last = end
    offsets.extend(range(last, len(text) + 1))
    blocks = moved(page.blocks, offsets)
    return _MixedProse("".join(pieces) + shown[last:], source.name, source, offsets, blocks=blocks)


def _page_of(name: str, text: str, html: list[tuple[int, int]]) -> PageText:
    """All blocks are read as one page, since a list or table may run over several."""
    pieces, last = [], 0
    for start, end in html:
        pieces += [_blank(text[last:start]), text[start:end]]
        last = end
    source = Source(name, "".join(pieces))
    parse_html(source, page := PageText(source))
    if page.error:
        raise page.error
    return page


def _struck_out(match: re.Match[str]) -> str:
    before = match.string[max(match.start() - 20, 0) : match.start()]
    opens_line = not before.rpartition("\n")[2].strip()
    number = item_number(match[1] or match[2]) if opens_line else ""
    return number + _blank(match[0][len(number) :])


def _blank(text: str) -> str:
    return _ON_A_LINE.sub(lambda match: " " * len(match[0]), text)


def _comments(text: str) -> Iterator[tuple[int, int]]:
    """One that is never closed hides nothing."""
    end = 0
    while (start := text.find("<!--", end)) >= 0 and (close := text.find("-->", start + 2)) >= 0:
        end = close + 3
        yield start, end
