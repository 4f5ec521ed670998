"""Which marks of a cell are its colour, and which its result.

The two sides of a game have opposite colours and results that go together. Whatever is the same in
every cell, or has nothing to do with the other side, is neither.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.tournament import Colour
from c07lint.read.crosstable.cells import Cell, Games, Mark
from c07lint.read.tables.vocabulary import section

_Marks = tuple[Mark, ...]
_Pairs = Counter[tuple[_Marks, _Marks]]


@frozen(eq=False)
class Symbol:
    """A result as the table writes it. `symbol_of` makes each once, as fractions hash slowly."""

    number: Fraction | None
    signs: tuple[str, ...]  # and letters
    colourless: bool  # on both sides, in a table that gives colours: so no game was played


symbol_of = cache(Symbol)


class Entry(NamedTuple):
    opponent: int
    colour: Colour
    symbol: Symbol
    column: int


class Notation(NamedTuple):
    entries: list[list[Entry]]
    pairs: Counter[tuple[Symbol, Symbol]]  # the results of the games that both sides tell
    known_colours: bool


def notations(games: Games, settled: Callable[[], bool]) -> Iterator[Notation]:
    """One for each pair of marks that may be the colours, and one without.

    Once the games are `settled`, only those that tell White from Black are still offered.
    """
    games = _without_running_totals(games)
    pairs: _Pairs = Counter((ours.marks, theirs.marks) for ours, theirs in games.pairs())
    idle = _idle_marks(pairs)
    for colours in [*_colours(pairs), {}]:
        if any(colours.values()) or not settled():
            yield _read(games, colours, idle)


def _without_running_totals(games: Games) -> Games:
    """A wall chart gives the score so far, and a round's result is what it grows by."""

    @cache
    def total(marks: _Marks) -> Mark | None:
        return next((mark for mark in reversed(marks) if mark.number is not None), None)

    @cache
    def so_far(marks: _Marks) -> float | None:
        return float(mark.number or 0) if (mark := total(marks)) else None

    totals = [[n for one in row if (n := so_far(one.marks)) is not None] for row in games.cells]
    rising = sum(len(row) > 2 and all(a <= b for a, b in pairwise(row)) for row in totals)
    if not games.rounds_known or rising < 0.8 * len(totals) or max(map(sum, totals)) < 4:
        return games
    rows = []
    for row in games.cells:
        reached, cells = Fraction(0), []
        for cell in row:
            if (mark := total(cell.marks)) and (now := mark.number) is not None:
                gained = mark._replace(text=str(max(float(now - reached), 0)))
                marks = tuple(gained if one is mark else one for one in cell.marks)
                reached, cell = now, cell._replace(marks=marks)
            cells.append(cell)
        rows.append(cells)
    return games._replace(cells=rows)


def _idle_marks(pairs: _Pairs) -> set[object]:
    """Separators, and the slots of numbers such as the opponent's rating."""
    both: Counter[Mark] = Counter()
    sums: dict[object, Counter[Fraction]] = {}
    for (ours, theirs), times in pairs.items():
        both.update(dict.fromkeys(set(ours) & set(theirs), times))
        numbers = {mark.slot: mark.number for mark in theirs}
        for mark in ours:
            if (own := mark.number) is not None and (other := numbers.get(mark.slot)) is not None:
                sums.setdefault(mark.slot, Counter())[own + other] += times
    steady = {slot: sum(times for _, times in seen.most_common(2)) for slot, seen in sums.items()}
    result = max(steady, key=steady.__getitem__, default=None)
    idle = {slot for slot in sums if slot != result or 2 * steady[slot] < sums[slot].total()}
    draws = section("results")["draw"]
    everywhere = (mark for mark, times in both.items() if times > max(0.8 * pairs.total(), 3))
    return idle | {one for one in everywhere if one.number is None and one.text not in draws}


def _colours(pairs: _Pairs) -> list[dict[Mark, Colour]]:
    """The known letters first. Of others, nothing tells which is White, so neither is."""
    opposed: Counter[tuple[Mark, Mark]] = Counter()
    for (ours, theirs), times in pairs.items():
        for one in (mark for mark in ours if mark.slot[1] != "number"):
            for other in theirs:
                if other.slot == one.slot and one.text < other.text:
                    opposed[one, other] += 2 * times
    found: list[dict[Mark, Colour]] = []
    for (one, other), times in opposed.most_common(6):
        if 2 * times >= pairs.total():
            white, black = (one, other) if _white_first(one, other) else (other, one)
            known = _white_first(white, black)
            found.append({white: "w", black: "b"} if known else {white: "", black: ""})
    return sorted(found, key=lambda colours: not any(colours.values()))


def _white_first(one: Mark, other: Mark) -> bool:
    words = (("white", "black"), ("weiss", "schwarz"))
    return one.text + other.text in section("colour_marks") or (one.text, other.text) in words


def _read(games: Games, colours: Mapping[Mark, Colour], idle: set[object]) -> Notation:
    @cache
    def colour_of(marks: _Marks) -> Mark | None:
        return next((mark for mark in marks if mark in colours), None)

    symbols: dict[tuple[_Marks, bool, bool], Symbol] = {}

    def entry(cell: Cell, theirs: Cell | None) -> Entry:
        colour = colour_of(cell.marks) if cell.opponent else None
        told = colour or (theirs and colour_of(theirs.marks))
        bare = bool(colours and cell.opponent and not told)
        key = cell.marks, bare, bool(cell.opponent)
        if key not in symbols:
            kept = [one for one in cell.marks if one not in idle and one != colour]
            if cell.opponent:
                kept = [one for one in kept if one.slot not in idle]
            symbols[key] = _symbol(kept, bare)
        return Entry(cell.opponent, colours[colour] if colour else "", symbols[key], cell.column)

    entries = [
        [entry(cell, games.answer(row, index)) for index, cell in enumerate(cells)]
        for row, cells in enumerate(games.cells)
    ]
    pairs = Counter(
        (one.symbol, entries[one.opponent - 1][index].symbol)
        for row, own in enumerate(entries)
        for index, one in enumerate(own)
        if games.answer(row, index)
    )
    return Notation(entries, pairs, any(colours.values()))


def _symbol(marks: Sequence[Mark], colourless: bool) -> Symbol:
    first = next((mark for mark in marks if mark.number is not None), None)
    signs = tuple(mark.text for mark in marks if mark.number is None)
    return symbol_of(first.number if first else None, signs, colourless and bool(first or signs))
