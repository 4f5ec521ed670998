"""Finds a PDF page's lines, columns, table cells and paragraphs from where its words stand."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise
from statistics import median, median_low
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.span import Block, Span
from c07lint.read.tables.blocks import Printed
from c07lint.read.tables.textheader import Word

WIDE_GAP = 1.5  # line heights
_SAME_LINE = 0.4  # of a word's height: baselines differ in a row of mixed fonts
_WORD_SPACE = 0.36  # of a word's height, at most; a typewriter's is wider
_FURTHEST = 10_000  # characters from the margin; a file can place a word anywhere

_MARGIN = 0.1  # of the page's height
_MARKER = re.compile(r"\(?(?:\d+(?:\.\d+)*|\w|[ivxIVX]+)[ºª°]?[.):-]+|\d+(?:\.\d+)+|\W|o")
_PAGE_COUNTER = re.compile(r"\W*(?:\w+\.? )?\d+(?: ?(?:/|\w{2,3}) ?\d+)?\W*")
_LARGER = 1.15  # than the body's type
_LOWEST_HEADING = 9
_LONGEST_HEADING = 120  # characters
# A stressed sentence or part of one, a table's row, or a list.
_NO_HEADING = re.compile(r"[.,;!]\Z|\A[a-zа-я]| \| |\n(?:\W|\w[.)])")
_FEWEST_COLUMN_LINES = 3
_COLUMN_LINE = 25  # characters; a table's labels are shorter


class Placed(NamedTuple):
    """A word on an upright page, in points."""

    text: str
    left: float
    right: float
    bottom: float
    top: float
    baseline: float

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def pitch(self) -> float:
        return (self.right - self.left) / len(self.text)


class _Row(NamedTuple):
    page: int
    words: list[Placed]
    gaps: list[int]  # the fewest blanks between each two words: 1, or 2 for more than a space


def printed_lines(name: str, pages: Sequence[list[Placed]]) -> list[Printed]:
    """Top to bottom, in one scale for all pages, since a table may run on."""
    rows = [row for number, words in enumerate(pages, 1) for row in _rows(number, words)]
    if not rows:
        return []
    margin, unit = min(row.words[0].left for row in rows), _unit(rows)
    lines = ((row.page, _measured(row, margin, unit)) for row in rows)
    return [Printed(words, partial(_span, name, page, words)) for page, words in lines]


def by_line(placed: Iterable[Placed]) -> list[list[Placed]]:
    """Top to bottom, and each line from left to right."""
    words = [word for word in placed if math.isfinite(sum(word[1:]))]
    lines: list[list[Placed]] = []
    for word in sorted(words, key=lambda word: -word.baseline):
        level = lines[-1][len(lines[-1]) // 2] if lines else None
        if level and level.baseline - word.baseline <= _SAME_LINE * min(level.height, word.height):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.left) for line in lines]


def _rows(page: int, placed: list[Placed]) -> Iterator[_Row]:
    lines = by_line(placed)
    typed = _fixed_pitch([word for line in lines for word in line])
    for line in lines:
        gaps = [
            1 if after.left - before.right <= max(_WORD_SPACE * before.height, 1.4 * typed) else 2
            for before, after in pairwise(line)
        ]
        yield _Row(page, line, gaps)


def _fixed_pitch(words: list[Placed]) -> float:
    """The width of every character, on a page that is set like a typewriter's; else 0."""
    pitches = [word.pitch for word in words if len(word.text) > 2 and word.text.isalpha()]
    usual = median(pitches) if pitches else 0
    alike = sum(abs(pitch - usual) < 0.01 * usual for pitch in pitches)
    return usual if alike > max(0.7 * len(pitches), 2) else 0


def _unit(rows: list[_Row]) -> float:
    """A character's width: narrow enough for nearly every word to end before the next."""
    usual = median(word.pitch for row in rows for word in row.words)
    room = sorted(
        (after.left - before.left) / (len(before.text) + gap)
        for row in rows
        for (before, after), gap in zip(pairwise(row.words), row.gaps, strict=True)
    )
    tight = room[len(room) // 50] if room else usual
    return max(min(tight, usual), usual / 2, 0.01)


def _measured(row: _Row, margin: float, unit: float) -> list[Word]:
    """Both edges of a word stay where they are printed, so it may be wider than its text."""

    def column(x: float) -> int:
        return round(min((x - margin) / unit, _FURTHEST))

    starts = [column(row.words[0].left)]
    for word, gap in zip(row.words[1:], row.gaps, strict=True):
        starts.append(max(column(word.left), starts[-1] + 1 + gap))
    ends = [
        max(column(word.right), start + 1) for word, start in zip(row.words, starts, strict=True)
    ]
    for index, gap in enumerate(row.gaps):
        latest = starts[index + 1] - gap
        ends[index] = latest if gap == 1 else min(ends[index], latest)
    return [Word(word.text, *at) for word, *at in zip(row.words, starts, ends, strict=True)]


def _span(name: str, page: int, words: list[Word], start: int, end: int) -> Span:
    quoted, marked = "", []
    for index, word in enumerate(words):
        quoted += " " * min(word.start - words[index - 1].end, 2) if index else ""
        if word.start < end and start < word.end:
            marked += [len(quoted), len(quoted) + len(word.text)]
        elif word.start >= end and not marked:  # an empty cell
            marked = [len(quoted)]
        quoted += word.text
    marked = marked or [len(quoted)]
    return Span(name, None, None, f"page {page}", quoted, (marked[0], marked[-1]))


@dataclass(slots=True)
class Run:
    """Words with no wide gap between them."""

    words: list[str]
    left: float
    right: float
    bottom: float
    top: float
    is_bold: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.words)


Line = list[Run]


@frozen
class Page:
    lines: list[Line]  # in the order in which the file stores them
    bottom: float
    top: float


def without_margins(pages: list[Page]) -> Iterator[Page]:
    """The first page keeps its header, which may be the only place that names the event."""
    keys = [[_margin_keys(line, page, n) for line in page.lines] for n, page in enumerate(pages, 1)]
    seen = Counter(key for page in keys for key in set().union(*page))
    running = {key for key, times in seen.items() if times >= max(2, len(pages) // 3)}
    for index, page in enumerate(pages):
        kept = [
            line
            for line, own in zip(page.lines, keys[index], strict=True)
            if not own & running or (index == 0 and _is_at_top(line, page))
        ]
        yield replace(page, lines=kept)


def _is_at_top(line: Line, page: Page) -> bool:
    return line[0].top > page.top - _MARGIN * (page.top - page.bottom)


def _margin_keys(line: Line, page: Page, number: int) -> set[tuple[float, str]]:
    """Its height and its text, with and without the page's number."""
    at_foot = line[0].bottom < page.bottom + _MARGIN * (page.top - page.bottom)
    if not (at_foot or _is_at_top(line, page)):
        return set()
    text = " ".join(run.text for run in line)
    # Other numbers are kept: "Article 3" and "Article 7" may each open a page.
    forms = {text, re.sub(rf"\b{number}\b", "#", text, count=1)}
    if at_foot and len(text) < 40 and _PAGE_COUNTER.fullmatch(text):
        forms.add("#")
    return {(round(line[0].bottom, -1), form) for form in forms}


def rejoined(lines: Iterable[Line]) -> list[Line]:
    """PDFium may end a line before a cell that holds a single character."""
    joined: list[Line] = []
    for line in filter(None, lines):
        last = joined[-1][-1] if joined else None
        if last and abs(last.bottom - line[0].bottom) < 1 and last.right < line[0].left:
            joined[-1] += line
        else:
            joined.append(line)
    return joined


def laid_out(pages: list[Page]) -> list[tuple[str, list[Block]]]:
    """Each page's text, with the headings that a larger or bolder type sets apart in it."""
    styles: Counter[tuple[float, bool]] = Counter()
    for line in (line for page in pages for line in page.lines):
        styles[_style(line)] += sum(len(run.words) for run in line)
    size, is_bold = max(styles, key=styles.__getitem__, default=(0, False))
    standing_out = [
        one for one in styles if one[0] > _LARGER * size or (one[0] >= size and one[1] > is_bold)
    ]
    ranked = enumerate(sorted(standing_out, reverse=True), 1)
    levels = {style: min(level, _LOWEST_HEADING) for level, style in ranked}
    return [_page_text(page, levels) for page in pages]


def _style(line: Line) -> tuple[float, bool]:
    return round(min(run.top - run.bottom for run in line), 0), all(run.is_bold for run in line)


def _page_text(page: Page, levels: dict[tuple[float, bool], int]) -> tuple[str, list[Block]]:
    lines = list(_by_column(page.lines))
    pieces, headings, length = _pieces(lines), [], 0
    for style, alike in groupby(zip(lines, pieces, strict=True), lambda pair: _style(pair[0])):
        run = "".join(piece for _, piece in alike)
        for part in re.finditer(r".+(?:\n.+)*", run) if style in levels else ():
            if len(part[0]) <= _LONGEST_HEADING and not _NO_HEADING.search(part[0]):
                headings.append(
                    Block(length + part.start(), length + part.end(), "heading", levels[style])
                )
        length += len(run)
    return "".join(pieces), headings


def _pieces(lines: list[Line]) -> list[str]:
    """Each line's text, after the break that leads to it."""
    if not lines:
        return []
    gaps = [above[0].bottom - below[0].top for above, below in pairwise(lines)]
    usual = sorted(gap for gap in gaps if gap > -5) or [0.0]
    leading = usual[len(usual) // 4]
    pieces = [_line_text(lines[0])]
    for gap, line in zip(gaps, lines[1:], strict=True):
        is_apart = gap > leading + 0.4 * (line[0].top - line[0].bottom)
        pieces.append(("\n\n" if is_apart else "\n") + _line_text(line))
    return pieces


def _line_text(line: Line) -> str:
    pieces = [line[0].text]
    for before, run in pairwise(line):
        pieces += " " if _MARKER.fullmatch(before.text) else " | ", run.text
    return "".join(pieces)


def _by_column(lines: list[Line]) -> Iterator[Line]:
    """Two columns that the file stores row by row, one after the other."""
    gutter = _gutter(lines)
    if gutter is None:
        yield from lines
        return
    held: list[Line] = []
    for line in lines:
        if any(run.left < gutter < run.right for run in line):
            yield from (*held, line)
            held = []
            continue
        if left := [run for run in line if run.left < gutter]:
            yield left
        if right := [run for run in line if run.left >= gutter]:
            held.append(right)
    yield from held


def _gutter(lines: list[Line]) -> float | None:
    """Just before the second column: near the middle, with running text on both sides."""
    runs = [run for line in lines for run in line]
    if not runs:
        return None
    first, last = min(run.left for run in runs), max(run.right for run in runs)
    splits = [
        (before, after)
        for line in lines
        for before, after in pairwise(line)
        if 0.42 * (last - first) < after.left - first < 0.75 * (last - first)
        and not _MARKER.fullmatch(before.text)
    ]
    is_running = [min(len(a.text), len(b.text)) >= _COLUMN_LINE for a, b in splits]
    if len(splits) < _FEWEST_COLUMN_LINES or 3 * sum(is_running) < len(splits):
        return None
    return median_low(after.left for _, after in splits) - 2
