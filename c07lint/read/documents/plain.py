"""Markdown and plain text, in which every character keeps its offset so that fixes can edit it."""

import re
from collections.abc import Iterator

from c07lint.model.span import Block, Prose, Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.documents.document import Document, check_length

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_ON_A_LINE = re.compile(r"[^\r\n]")
# What Markdown does not show: the targets of links, and inline tags.
_MARKUP = re.compile(
    r"(?<=\])\((?:https?:|mailto:|[#/.])[^\s()]{0,2000}\)|</?(?:b|i|u|em|strong|br|sup|sub) ?/?>"
)
_HEADING = re.compile(r"^ {0,3}(#{1,6})[ \t][^\r\n]*", re.MULTILINE)


def read_plain(decoded: Decoded, markdown: bool) -> Document:
    source, name = decoded.source, decoded.source.name
    check_length(name, len(source.text))
    pieces: list[str] = []
    comments: list[Span] = []
    last = 0
    for start, end in _comments(source.text):
        pieces += source.text[last:start], _ON_A_LINE.sub(" ", source.text[start:end])
        comments += comment_spans(source, start, end)
        last = end
    text = "".join(pieces) + source.text[last:]
    if markdown:
        text = _MARKUP.sub(lambda match: " " * len(match[0]), text)
    blocks = [Block(*one.span(), "heading", len(one[1])) for one in _HEADING.finditer(text)]
    return Document(Prose(text, name, source, blocks=blocks), tuple(comments), decoded.remarks)


def comment_spans(source: Source, start: int, end: int) -> Iterator[Span]:
    """Line by line, since a span quotes only one."""
    return (source.span(*line.span()) for line in _LINE.finditer(source.text, start, end))


def _comments(text: str) -> Iterator[tuple[int, int]]:
    """One that is never closed hides nothing."""
    end = 0
    while (start := text.find("<!--", end)) >= 0 and (close := text.find("-->", start + 2)) >= 0:
        end = close + 3
        yield start, end
