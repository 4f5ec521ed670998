"""Markdown's pipe tables, and tables drawn with the same bars, to blocks."""

import re
from functools import partial
from html import unescape
from itertools import pairwise

from c07lint.model.span import Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.tables.blocks import Block, Line, Page
from c07lint.read.tables.grid import tidy

_BARS = "|│┃║"
_CELL = re.compile(rf"(?:\\.?|`[^`\s]{{1,9}}`|[^\\{_BARS}])*+")
_RULE = re.compile(r"[-=:+|\s\u2500-\u257f]++")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,})\s*")
_LEAD = re.compile(r"\s*(?:(#{1,6})\s+|[-*+>]\s+)?")
_MARKED = re.compile(r"[\\*_`\[<&~]")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_LINK = re.compile(r"(!?)\[([^\[\]]*+)\](?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?![\s*_])(.{1,300}?)(?<!\s)\1(?![\w*])")
_TAG = re.compile(r"<(?:(br)|/?[a-z]+)(?:\s[^<>]*+)?/?>|<!--[^<>]*+>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")


def has_pipe_table(lines: list[str]) -> bool:
    """A row of bars with a rule under it."""
    return any(
        _is_rule(line) and _has_bar(above) and not _is_rule(above) and _divides(line)
        for above, line in pairwise(lines)
    )


def _has_bar(line: str) -> bool:
    return any(bar in line for bar in _BARS)


def _is_rule(line: str) -> bool:
    return _RULE.fullmatch(line) is not None and not line.isspace()


def _divides(rule: str) -> bool:
    return bool(rule.strip().strip("-="))


def read_markdown(decoded: Decoded) -> Page:
    source = decoded.source
    blocks: list[Block] = []
    table: list[Line] | None = None
    for number, line in enumerate(source.lines, 1):
        if _is_rule(line):
            if _UNDERLINE.fullmatch(line) and blocks and isinstance(blocks[-1], Line):
                blocks[-1] = blocks[-1]._replace(heading=True)
        elif _has_bar(_ESCAPE.sub("", line)):
            if table is None:
                table = []
                blocks.append(table)
            table.append(_row(source, number))
        else:
            table = None
            lead = _LEAD.match(line)
            if lead and (text := _shown(line[lead.end() :])):
                locate = partial(_span, source, number, [(lead.end(), len(line))])
                blocks.append(Line([text], locate, bool(lead[1])))
    return Page(source.name, blocks, "|", decoded.remarks)


def _row(source: Source, number: int) -> Line:
    line = source.lines[number - 1].rstrip()
    start = len(line) - len(line.lstrip())
    start += line[start] in _BARS
    extents = []
    while start < len(line) and (cell := _CELL.match(line, start)):
        extents.append(cell.span())
        start = cell.end() + 1
    cells = [_shown(line[first:last]) for first, last in extents]
    return Line(cells, partial(_span, source, number, extents))


def _span(source: Source, number: int, extents: list[tuple[int, int]], column: int) -> Span:
    end = len(source.lines[number - 1])
    return source.on_line(number, *(extents[column] if column < len(extents) else (end, end)))


def _shown(text: str) -> str:
    """The text without its marks. Escaped characters wait as entities until those are gone."""
    if not _MARKED.search(text):
        return tidy(text)
    text = _ESCAPE.sub(lambda found: f"&#{ord(found[1])};", text)
    text = _TAG.sub(lambda found: " " if found[1] else "", text)
    for _ in range(2):  # marks nest
        text = _LINK.sub(lambda found: "" if found[1] else found[2], text)
        text = _EMPHASIS.sub(r"\2", text)
    return tidy(_ENTITY.sub(lambda found: unescape(found[0]), text))
