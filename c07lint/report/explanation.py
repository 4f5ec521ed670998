"""An explanation as a page of plain text, or as JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import Any

from c07lint.model.explanation import Block, Equation, Explanation, Facts, Grid, Paragraph, Section
from c07lint.report.terminal import Paint, plain, styled
from c07lint.text import cells, plain_number, printable

WIDTH = 80
_INDENT = "  "
_GAP = "  "
_NARROWEST = 8  # to which a column of words is squeezed


def render(explanation: Explanation, format: str = "text", colour: bool = False) -> str:
    if format == "json":
        return json.dumps(document(explanation), indent=2) + "\n"
    paint = styled if colour else plain
    parts = [
        _heading(explanation.title, "=", paint) if explanation.title else [],
        _wrapped(explanation.summary, WIDTH),
        *(list(_section(section, paint)) for section in explanation.sections),
    ]
    return "\n".join("".join(f"{line.rstrip()}\n" for line in part) for part in parts if part)


def document(explanation: Explanation) -> dict[str, Any]:
    return {
        "version": 1,
        "title": explanation.title,
        "summary": explanation.summary,
        "values": [
            asdict(one) | {"value": None if one.value is None else plain_number(one.value)}
            for one in explanation.values
        ],
        "faults": list(explanation.faults),
        "sections": [
            {"heading": one.heading, "tiebreak": one.tiebreak, "blocks": [*map(_data, one.blocks)]}
            for one in explanation.sections
        ],
    }


def _data(block: Block) -> dict[str, Any]:
    data = {"kind": type(block).__name__.lower(), **asdict(block)}
    if isinstance(block, Grid):
        data["columns"] = [column._asdict() for column in block.columns]
    return data


def _heading(text: str, rule: str, paint: Paint) -> list[str]:
    lines = _wrapped(text, WIDTH)
    return [*(paint(line, "strong") for line in lines), rule * max(map(cells, lines))]


def _section(section: Section, paint: Paint) -> Iterator[str]:
    yield from _heading(section.heading, "-", paint)
    previous = None
    for block in section.blocks:
        if previous and not (isinstance(previous, Equation) and isinstance(block, Equation)):
            yield ""
        yield from _block(block)
        previous = block


def _block(block: Block) -> Iterator[str]:
    match block:
        case Paragraph(text):
            yield from _wrapped(text, WIDTH)
        case Equation(label, text):
            first, *rest = _wrapped(f"{label}: {text}", WIDTH - 2 * len(_INDENT))
            yield _INDENT + first
            yield from (2 * _INDENT + line for line in rest)
        case Facts(rows):
            width = max(cells(label) for label, _ in rows) + 1
            widths = [width, WIDTH - width - len(_INDENT + _GAP)]
            for label, text in rows:
                yield from _row([f"{label}:", text], widths, [False, False])
        case Grid(columns, rows):
            headings, numeric = [one.heading for one in columns], [one.numeric for one in columns]
            widths = _widths(block)
            for row in (headings, *rows):
                yield from _row(row, widths, numeric)


def _widths(grid: Grid) -> list[int]:
    """Headings wrap before cells do, and of the cells only the widest."""
    texts = [[printable(row[at]) for row in grid.rows] for at in range(len(grid.columns))]
    headings = [printable(column.heading) for column in grid.columns]
    widths = [max(map(cells, [top, *below])) for top, below in zip(headings, texts, strict=True)]
    snug = [
        max(map(cells, [*top.split(), *below, ""]))
        for top, below in zip(headings, texts, strict=True)
    ]
    room = WIDTH - len(_INDENT) - len(_GAP) * (len(widths) - 1)
    for floors in (snug, [_NARROWEST] * len(widths)):
        while sum(widths) > room:
            loose = [at for at, floor in enumerate(floors) if widths[at] > floor]
            if not loose:
                break
            widest = max(loose, key=widths.__getitem__)
            widths[widest] = min(widths[widest] - 1, max(room, floors[widest]))
    return widths


def _row(row: Sequence[str], widths: Sequence[int], numeric: Sequence[bool]) -> Iterator[str]:
    for line in zip_longest(*map(_wrapped, row, widths), fillvalue=""):
        padded = (
            " " * (width - cells(text)) + text if right else text + " " * (width - cells(text))
            for text, width, right in zip(line, widths, numeric, strict=True)
        )
        yield _INDENT + _GAP.join(padded)


def _wrapped(text: str, width: int) -> list[str]:
    """By the columns that a terminal gives the text, which `textwrap` does not know."""
    lines = [""]
    # A citation stays on one line.
    for word in printable(text).replace("(C.07 ", "(C.07\0").split():
        for piece in _pieces(word.replace("\0", " "), width):
            if lines[-1] and cells(lines[-1]) + 1 + cells(piece) > width:
                lines.append("")
            lines[-1] += f" {piece}" if lines[-1] else piece
    return lines


def _pieces(word: str, width: int) -> Iterator[str]:
    start = used = 0
    for index, char in enumerate(word):
        used += cells(char)
        if used > width and index > start:
            yield word[start:index]
            start, used = index, cells(char)
    yield word[start:]
