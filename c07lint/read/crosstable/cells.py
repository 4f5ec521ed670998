"""What the cells of a crosstable hold, before the rest of the table gives it a meaning."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from c07lint.read.tables.cells import as_number, as_rank, as_whole
from c07lint.read.tables.header import NAMING, Role
from c07lint.read.tables.sheet import Sheet

_DASHES = str.maketrans("‐‑–—−", "-----", "·")
_TOKEN = re.compile(
    r"(1/2(?!\d)|\d{0,2}½|\d{0,3}[.,]\d\d?(?!\d)|\d+)|([^\W\d_½]+)|([^\s:;,./|_'()\[\]↑↓])"
)

Kind = Literal["number", "letter", "sign"]


class Mark(NamedTuple):
    """One number, letter or sign of a cell."""

    slot: tuple[int, Kind, int]  # before or after the opponent, its kind, and which of that kind
    text: str

    @property
    def number(self) -> Fraction | None:
        found = as_number(self.text) if self.slot[1] == "number" else None
        return found.value if found else None


class Cell(NamedTuple):
    """One participant's side of one round."""

    opponent: int  # a row, from 1, or beyond the last for a number that no row has; 0: nobody
    marks: tuple[Mark, ...]
    column: int


class Games(NamedTuple):
    cells: list[list[Cell]]  # for each row and round
    labels: Sequence[int]  # what the cells call each row
    columns: range  # of the sheet
    rounds_known: bool = True

    def answer(self, row: int, round_: int) -> Cell | None:
        """The other side of a game, if it names this side back."""
        opponent = self.cells[row][round_].opponent
        if opponent == row + 1 or not 0 < opponent <= len(self.cells):
            return None
        theirs = self.cells[opponent - 1][round_]
        return theirs if theirs.opponent == row + 1 else None

    def pairs(self) -> Iterator[tuple[Cell, Cell]]:
        """Each game that both sides tell, once from either side."""
        for row, cells in enumerate(self.cells):
            for round_, cell in enumerate(cells):
                if theirs := self.answer(row, round_):
                    yield cell, theirs


def tidy(text: str) -> str:
    return text[:60].translate(_DASHES).lower().strip()


@lru_cache(maxsize=8192)
def marks_in(before: str, after: str = "") -> tuple[Mark, ...]:
    """Two letters together are a colour and a result; more are a word."""
    marks: list[Mark] = []
    for side, text in enumerate((before, after)):
        kinds: list[Kind] = []
        for number, letters, sign in _TOKEN.findall(text):
            kind: Kind = "number" if number else "letter" if letters else "sign"
            for token in letters if len(letters) == 2 else [number or letters or sign]:
                marks.append(Mark((side, kind, kinds.count(kind)), token))
                kinds.append(kind)
    return tuple(marks)


def labellings(sheet: Sheet) -> list[Sequence[int]]:
    """The numbers by which cells may name the rows: their order, a column, or their places."""
    found: list[Sequence[int]] = [range(1, sheet.size + 1)]
    name = sheet.columns(*NAMING)[0]
    for column in dict.fromkeys(
        [*sheet.columns(Role.NUMBER, Role.COUNTER, Role.RANK), *range(name)]
    ):
        texts = sheet.texts(column)
        numbers = [as_whole(text) or 0 for text in texts]
        if all(numbers) and len(set(numbers)) == sheet.size:
            found.append(numbers)
        elif all(ranks := [as_rank(text) or 0 for text in texts]):
            found.append(_places(ranks))
    return list(dict.fromkeys(map(tuple, found)))


def _places(ranks: Sequence[int]) -> list[int]:
    """The row numbers of a ranking that has since been sorted, or has lost rows."""
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    places = accumulate((ranks[row] for row in order), lambda last, own: max(last + 1, own))
    return [place for _, place in sorted(zip(order, places, strict=True))]
