"""Rounds are the columns in which the opponent that a cell names, names its row back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from c07lint.model.errors import InputError
from c07lint.model.tournament import MOST_ROUNDS, cycle_length
from c07lint.read.crosstable.cells import Cell, Games, Mark, labellings, marks_in, tidy
from c07lint.read.tables.header import NAMING, Role, round_headers
from c07lint.read.tables.sheet import Sheet

_WHOLE = re.compile(r"(?<![\d.,])\d{1,5}(?![.,]?\d)")
_HALF = re.compile(r"(?<!\d)1/2(?!\d)")
_SHAPES = (
    (re.compile(r"[\d½]+(?:[.,]\d+)?"), "9"),
    (re.compile(r"[^\W\d]"), "a"),
    (re.compile(r"\s"), ""),
)
_WIDEST_ROUND = 4
_SAMPLE = 300
_MOST_RESULTS = 120_000
_FIRST, _LAST = 0, -1


class _Split(NamedTuple):
    opponent: int
    before: str
    after: str


class _Parts(NamedTuple):
    """One side of one round, from the cells that make it up."""

    opponent: int
    marks: tuple[Mark, ...]
    form: tuple[str, str]  # the shape of what stands before the opponent, and after
    texts: tuple[str, ...]


class _Naming(NamedTuple):
    """How cells name the opponent: by which label of its row, and by which of their numbers."""

    labels: Sequence[int]
    which: int


def by_round(sheet: Sheet) -> Iterator[Games]:
    """One for each way in which neighbouring cells may make up a round."""
    free = [
        at for at, role in enumerate(sheet.roles) if role not in NAMING and role is not Role.RANK
    ]
    free = [at for at in free if at > sheet.columns(*NAMING)[0]]
    texts = {column: [_whole_text(text) for text in sheet.texts(column)] for column in free}
    trials = [
        (naming, *_likeliest({at: _mirrored(texts[at], naming) for at in free}))
        for naming in map(_Naming._make, product(labellings(sheet), (_FIRST, _LAST)))
    ]
    naming, total, columns = max(trials, key=lambda trial: trial[1])
    if not total:
        return
    headed = round_headers(sheet.grid.rows[sheet.header])
    steps = [b - a for a, b in pairwise(columns if len(columns) > 1 else headed)]
    for width in [min(steps)] if steps else range(1, _WIDEST_ROUND):
        for lead in range(width):
            starts = _extended(sheet, range(columns[0] - lead, columns[-1] + 1, width), lead, texts)
            if starts and all(at in texts for at in range(starts[0], starts[-1] + width)):
                cells = _cells(_in_order(sheet, starts), width, lead, texts, naming)
                yield Games(cells, naming.labels, range(starts[0], starts[-1] + width))


def seems_to_hold_games(sheet: Sheet) -> int | None:
    """The first of the columns headed as rounds, if they hold more than results alone."""
    counted = round_headers(sheet.grid.rows[sheet.header])
    columns = counted if len(counted) > 1 else sheet.columns(Role.ROUND)
    texts = [tidy(text) for at in columns for text in sheet.texts(at)[:_SAMPLE] if text]
    games = sum(
        len(marks_in(text)) > 1 and _split(text, _FIRST).opponent + any(map(str.isalpha, text)) > 1
        for text in texts
    )
    return columns[0] if 2 * games > len(texts) else None


def _whole_text(cell: str) -> str:
    if type(cell) is str:  # not a cell of a page, which may have a second line or a colour
        return cell and tidy(cell)
    return tidy(" ".join((cell, getattr(cell, "below", ""), getattr(cell, "colour", ""))))


@lru_cache(maxsize=65536)
def _split(text: str, which: int) -> _Split:
    if len(_WHOLE.findall(text)) > 2:
        text = _HALF.sub("½", text)
    numbers = list(_WHOLE.finditer(text))
    if not numbers:
        return _Split(0, text, "")
    found = numbers[which]
    return _Split(int(found[0]), text[: found.start()], text[found.end() :])


def _mirrored(texts: Sequence[str], naming: _Naming) -> int:
    """How many cells of a column are named back; none unless it is a fair share of them."""
    if not any(texts):
        return 0
    labels, which = naming
    by_label = dict(zip(labels, texts, strict=True))
    named = mirrored = 0
    for label, text in zip(labels[:_SAMPLE], texts, strict=False):
        opponent = _split(text, which).opponent
        if opponent in by_label:
            back = opponent != label and _split(by_label[opponent], which).opponent == label
            mirrored += back
            named += back or opponent > 1  # a 1 may be the point for a bye
    return mirrored if 2 * mirrored >= named else 0


def _likeliest(mirrored: dict[int, int]) -> tuple[int, list[int]]:
    """The evenly spaced columns with the most games. Chance may pair two cells of another."""
    best: tuple[int, list[int]] = (0, [])
    found = [column for column, games in mirrored.items() if games]
    for step, start in product(range(1, _WIDEST_ROUND + 1), found):
        run = [start]
        while following := [at for at in (run[-1] + step, run[-1] + 2 * step) if mirrored.get(at)]:
            run.append(following[0])
        skipped = (run[-1] - start) // step + 1 - len(run)
        most = max(mirrored[at] for at in run)
        total = sum(mirrored[at] for at in run) - skipped * most // 4
        if total > best[0] and (len(run) < 2 or skipped < len(run) - 1):
            best = (total, run)
    return best


def _extended(sheet: Sheet, starts: range, lead: int, texts: dict[int, list[str]]) -> range:
    """With the rounds on both sides that are empty or faulty, and without a chance neighbour."""
    width = starts.step
    headed = {*round_headers(sheet.grid.rows[sheet.header]), *sheet.columns(Role.ROUND)}
    usual = {_shape(text) for at in starts for text in texts.get(at + lead, ())} - {"9", ""}

    def is_headed(start: int) -> bool:
        return any(at in headed for at in range(start, start + width))

    def is_round(start: int) -> bool:
        if any(at not in texts for at in range(start, start + width)):
            return False
        alike = sum(_shape(text) in usual and "9" in _shape(text) for text in texts[start + lead])
        return is_headed(start) or (not headed and 2 * alike > sheet.size)

    kept = [start for start in starts if is_headed(start)] or list(starts)
    first, last = kept[0], kept[-1]
    while is_round(first - width):
        first -= width
    while is_round(last + width):
        last += width
    return range(first, last + 1, width)


def _in_order(sheet: Sheet, starts: range) -> list[int]:
    if len(starts) * sheet.size > _MOST_RESULTS:
        cause = f"This crosstable has over {_MOST_RESULTS:,} results"
        raise InputError.at(sheet.locate(0, starts[0]), cause, "Give the event's TRF.")
    if len(starts) > max(MOST_ROUNDS, 2 * cycle_length(sheet.size)):
        cure = f"The limit is {MOST_ROUNDS} rounds, or what a round robin of the field needs."
        place = sheet.grid.locate(sheet.header, starts[-1])
        raise InputError.at(place, f"This table goes up to round {len(starts)}", cure)
    if any(sheet.roles[at] is not Role.ROUND for at in starts):
        return list(starts)
    named = {at: int(re.findall(r"\d+", sheet.heading(at))[0]) for at in starts}
    order = sorted(starts, key=named.__getitem__)
    for due, column in enumerate(order, 1):
        if named[column] != due:
            place = sheet.grid.locate(sheet.header, column)
            cure = "The games can be read only with one column for every round."
            raise InputError.at(place, f"The column of round {due} should stand here", cure)
    return order


@lru_cache(maxsize=65536)
def _shape(text: str) -> str:
    for pattern, stand_in in _SHAPES:
        text = pattern.sub(stand_in, text)
    return text


def _cells(
    starts: Sequence[int], width: int, lead: int, texts: dict[int, list[str]], naming: _Naming
) -> list[list[Cell]]:
    labels = naming.labels
    rows = {label: row for row, label in enumerate(labels)}

    @cache
    def split(parts: tuple[str, ...]) -> _Parts:
        opponent, before, after = _split(parts[lead], naming.which)
        before, after = " ".join([*parts[:lead], before]), " ".join([after, *parts[lead + 1 :]])
        return _Parts(opponent, marks_in(before, after), (_shape(before), _shape(after)), parts)

    rounds = [
        list(map(split, zip(*(texts[at] for at in range(start, start + width)), strict=True)))
        for start in starts
    ]
    seen = Counter(one.form for column in rounds for one in column if one.opponent in rows)
    mirrored = Counter(
        one.form
        for column in rounds
        for row, one in enumerate(column)
        if (other := rows.get(one.opponent, row)) != row and column[other].opponent == labels[row]
    )

    def cell(one: _Parts, column: int) -> Cell:
        """`-1` is a loss to number 1 only where other cells of that form are games."""
        opponent, marks, form, parts = one
        is_game = 4 * mirrored[form] >= seen[form] and (mirrored[form] > 0 or opponent > 3)
        if opponent and (is_game or (opponent > 4 and marks)):
            row = rows[opponent] + 1 if opponent in rows else len(rows) + opponent
            return Cell(row, marks, column)
        if opponent or any(len(mark.text) > 2 and mark.text.isalpha() for mark in marks):
            marks = marks_in(" ".join(parts))
        return Cell(0, marks, column)

    return [
        [cell(one, start + lead) for start, one in zip(starts, own, strict=True)]
        for own in zip(*rounds, strict=True)
    ]
