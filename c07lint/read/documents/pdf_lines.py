"""A PDF's words as the lines that a reader sees, measured in characters as a text file is."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from c07lint.model.span import Span
from c07lint.read.tables.blocks import Printed
from c07lint.read.tables.textheader import Word

_SAME_LINE = 0.4  # of a word's height: baselines differ in a row of mixed fonts
_WORD_SPACE = 0.36  # of a word's height, at most; a typewriter's is wider
_FURTHEST = 10_000  # characters from the margin; a file can place a word anywhere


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


def _rows(page: int, placed: list[Placed]) -> Iterator[_Row]:
    words = [word for word in placed if math.isfinite(sum(word[1:]))]
    lines: list[list[Placed]] = []
    for word in sorted(words, key=lambda word: -word.baseline):
        level = lines[-1][len(lines[-1]) // 2] if lines else None
        if level and level.baseline - word.baseline <= _SAME_LINE * min(level.height, word.height):
            lines[-1].append(word)
        else:
            lines.append([word])
    typed = _fixed_pitch(words)
    for line in lines:
        line.sort(key=lambda word: word.left)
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
