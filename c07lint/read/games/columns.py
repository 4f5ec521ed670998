"""Which columns of a list hold the two sides and the result, and what one row says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from c07lint.read.dates import readings
from c07lint.read.games.notation import Score, as_points, as_score, is_pending, means, name_key

Cells = Sequence[str]

MOST_COLUMNS = 40
_MOST_NAME_COLUMNS = 8
_SAMPLE = 300


class Pairing(NamedTuple):
    first: str
    second: str | None  # None: a bye
    score: Score | None
    unreadable: bool = False  # something stands in place of the result


class Columns(NamedTuple):
    first: int
    second: int
    result: tuple[int, ...] = ()  # one cell, or one for each side; none in a list of pairings

    def result_text(self, cells: Cells) -> str:
        return ":".join(filter(None, (cell(cells, at) for at in self.result)))

    def pairing(self, cells: Cells) -> Pairing | None:
        """None for a row without names. A header has names too, and an unreadable result."""
        first, second = cell(cells, self.first), cell(cells, self.second)
        text = self.result_text(cells)
        score = as_score(text)
        if is_name(first) and is_name(second):
            return Pairing(first, second, score, score is None and not is_pending(text))
        if is_name(second):
            first, second, score = second, first, score and score.turned
        if not is_name(first) or not (_is_nobody(second) or is_pending(second)):
            return None
        own = "-".join(part for part in text.split("-") if not _is_nobody(part))  # 1-bye
        points = None if is_pending(own) else as_points(own)
        if points is None and not score and means("unpaired", second):
            points = Fraction(0)
        if points is not None:
            score = Score(points, Fraction(0))
        return Pairing(first, None, score, not (score or is_pending(text) or _is_nobody(text)))


def cell(cells: Cells, at: int) -> str:
    return " ".join(cells[at].split()) if at < len(cells) else ""


def _is_nobody(text: str) -> bool:
    return means("bye", text) or means("unpaired", text)


@lru_cache(maxsize=1 << 16)
def is_name(text: str) -> bool:
    """One letter beside a number, as in `4:W`, is a crosstable's cell."""
    letters = sum(map(str.isalpha, text))
    return letters > any(map(str.isdigit, text)) and not _is_nobody(text) and not as_score(text)


def find_columns(rows: Sequence[Cells]) -> Columns | None:
    """None unless the rows hold results between two columns of names."""
    sample = [row for row in rows if sum(map(bool, row[:MOST_COLUMNS])) > 2]
    sample = sample[:: len(sample) // _SAMPLE + 1]
    width = min(max(map(len, sample), default=0), MOST_COLUMNS)
    texts = [[cell(row, at) for row in sample] for at in range(width)]
    if sum(any(map(is_name, column)) for column in texts) < 2:
        return None
    result = _best([*((at,) for at in range(width)), *_score_pairs(texts)], texts)
    if result is None:
        return None
    reader = Columns(0, 0, result)
    games = [row for row in rows if as_score(reader.result_text(row))]
    names = name_columns(games, pool_needed=len(result) > 1)
    return Columns(*names, result) if names else None


def _score_pairs(texts: Sequence[Sequence[str]]) -> Iterator[tuple[int, int]]:
    """Points before the round are such columns too, but theirs is no steady sum."""
    points = {at: [as_points(text) for text in column] for at, column in enumerate(texts)}
    numeric = [at for at, column in points.items() if len(set(column) - {None}) > 1]
    for left, right in combinations(numeric, 2):
        both = zip(points[left], points[right], strict=True)
        totals = Counter(a + b for a, b in both if a is not None and b is not None and (a or b))
        if totals and 10 * max(totals.values()) >= 7 * totals.total():
            yield left, right


def _best(
    candidates: Sequence[tuple[int, ...]], texts: Sequence[Sequence[str]]
) -> tuple[int, ...] | None:
    """Results vary, unlike a starting time, while their sum does not."""
    merits = {}
    for columns in candidates:
        cells = map(":".join, zip(*(texts[at] for at in columns), strict=True))
        scores = [score for score in map(as_score, cells) if score and score.total]
        if len(scores) > 1:
            total, times = Counter(score.total for score in scores).most_common(1)[0]
            steady = 2 * times > len(scores)
            halves = any(score.first.denominator > 1 for score in scores)
            merits[columns] = (steady and len(set(scores)) > 1, halves, total <= 20, times, total)
    return max(merits, key=merits.__getitem__, default=None)


def name_columns(rows: Sequence[Cells], pool_needed: bool = False) -> tuple[int, int] | None:
    """The two that share most names. In a single round none are shared: then the most varied."""
    pools = {}
    for at in range(min(max(map(len, rows), default=0), MOST_COLUMNS)):
        names = [text for row in rows[:_SAMPLE] if is_name(text := cell(row, at))]
        dates = sum(bool(readings(text)) for text in names[:10])
        if 2 * len(names) > len(rows[:_SAMPLE]) and 2 * dates <= len(names[:10]):
            pools[at] = {name_key(text) for row in rows if is_name(text := cell(row, at))}
    varied = sorted(pools, key=lambda at: (-len(pools[at]), -sum(map(len, pools[at]))))
    shared = {
        (left, right): len(pools[left] & pools[right])
        for left, right in combinations(sorted(varied[:_MOST_NAME_COLUMNS]), 2)
        if 10 * sum(cell(row, left) == cell(row, right) for row in rows) <= len(rows)
    }
    best = max(shared, key=shared.__getitem__, default=None)
    if best and 4 * shared[best] >= len(pools[varied[0]]):
        return best
    return None if pool_needed or len(varied) < 2 else (min(varied[:2]), max(varied[:2]))
