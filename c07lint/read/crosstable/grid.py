"""A grid is a square of cells that mirror each other across an idle diagonal.

It has no rounds, so its games are dealt into made-up ones, in which both sides have the same place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, product

from c07lint.model.tournament import MOST_ROUNDS, cycle_length
from c07lint.read.crosstable.cells import Cell, Games, Mark, labellings, marks_in, tidy
from c07lint.read.tables.header import NAMING
from c07lint.read.tables.sheet import Sheet

_WIDEST = 4  # columns for one opponent
_SAMPLE = 30
_SCORE = r"\d{0,2}½|\d{1,2}(?:[.,]\d\d?)?"
_BOTH_SCORES = re.compile(rf"({_SCORE}|[-+]) ?(?::|(?<![-+ ])-| - ) ?({_SCORE}|[-+])")
_RESULT = re.compile(r"1/2|0?[.,]50?|[0-3][.,]0+|[½0-3=+<>*?-]|[^\W\d_]")
_ONE_GAME = re.compile(rf"[^\W\d_½]?(?:1/2|[.,]5|{_SCORE}|[-+=])[^\W\d_½]{{0,2}}[□■]?")
_IDLE = re.compile(r"[\W_xх]*|[^\W\d]")

_Marks = tuple[Mark, ...]
_Meetings = dict[tuple[int, int], list[tuple[_Marks, int]]]  # by both rows: a result, its column


def by_opponent(sheet: Sheet) -> Iterator[Games]:
    """One for each way to part the cells: `1½` is one match, or two games."""
    if found := _square(sheet):
        labels, first, width = found
        starts = [first + width * (label - 1) for label in labels]
        columns = range(first, first + width * max(labels))
        for several in (False, True):
            if meetings := _meetings(sheet, starts, width, several):
                yield Games(_dealt(meetings, starts), labels, columns, rounds_known=False)


def _square(sheet: Sheet) -> tuple[Sequence[int], int, int] | None:
    """The rows' labels, the first column, and the columns for each opponent."""
    best, most = None, 0.0
    after_name = sheet.columns(*NAMING)[0] + 1
    for labels, width in product(labellings(sheet), range(1, _WIDEST + 1)):
        for first in range(after_name, len(sheet.roles) - width * max(labels) + 1)[:_SAMPLE]:
            starts = [first + width * (label - 1) for label in labels[:_SAMPLE]]
            if (merit := _merit(sheet, starts, width)) > most:
                best, most = (labels, first, width), merit
    return best


def _text(sheet: Sheet, row: int, start: int, width: int) -> str:
    texts = (sheet.text(row, at) for at in range(start, start + width))
    return tidy(" ".join(f"{text}{getattr(text, 'colour', '')}" for text in texts if text))


def _merit(sheet: Sheet, starts: Sequence[int], width: int) -> float:
    """How many meetings both sides tell in keeping with the others; 0 if too few do."""
    own = [_text(sheet, row, start, width) for row, start in enumerate(starts)]
    idle = sum(_IDLE.fullmatch(text) is not None for text in own)
    if len(starts) < 2 or (idle < 0.75 * len(own) and set(own) != {"0"}):
        return 0
    told = [
        (_text(sheet, row, starts[other], width), _text(sheet, other, starts[row], width))
        for row, other in combinations(range(len(starts)), 2)
    ]
    told = [pair for pair in told if any(text.strip("._ ") for text in pair)]
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    for ours, theirs in told:
        answers[ours][theirs] += 1
        answers[theirs][ours] += 1
    fitting = sum(
        0 < len(ours) < 12
        and 0 < len(theirs) < 12
        and 3 * answers[ours][theirs] >= answers[ours].total()
        for ours, theirs in told
    )
    marked = sum(map(bool, own)) / len(own)
    return fitting + marked + width / 10 if 3 * fitting >= 2 * len(told) > 0 else 0


@lru_cache(maxsize=4096)
def _results(text: str, several: bool) -> tuple[_Marks, ...]:
    """One for each time that the two met. Of `2½:1½`, the first is the row's own."""
    text = _BOTH_SCORES.sub(r"\1", text)
    if any(char.isdigit() or char == "½" for char in text):
        text = re.sub("[<>]", "", text)  # the game was played on another day
    words = [word for word in re.split(r"[ ;|]+|(?<!\b1)/|/(?!2\b)", text) if word]
    if len(words) == 2 and any(word in ("w", "b", "s", "□", "■") for word in words):
        words = ["".join(words)]
    results: list[_Marks] = []
    for word in words:
        parts = _RESULT.findall(word)
        whole = "".join(parts) != word or (_ONE_GAME.fullmatch(word) and not several)
        results += map(marks_in, [word] if whole or (word.isalpha() and len(word) > 2) else parts)
    return tuple(results)


def _meetings(sheet: Sheet, starts: Sequence[int], width: int, several: bool) -> _Meetings:
    cells = {
        (row, other, at): _results(_text(sheet, row, at, 1), several)
        for row, (other, start) in product(range(sheet.size), enumerate(starts))
        for at in range(start, start + width)
        if other != row
    }
    if width > 1 and all(set(sheet.texts(start + 1)) <= set(":-xX*") | {""} for start in starts):
        cells = {key: found for key, found in cells.items() if key[2] == starts[key[1]]}
    # The most that both sides of some meeting show, since one cell alone may be a slip.
    sides = Counter((*sorted(key[:2]), len(found)) for key, found in cells.items() if found)
    each = max((key[2] for key, seen in sides.items() if seen > 1), default=1)
    meetings: _Meetings = defaultdict(list)
    for (row, other, at), found in cells.items() if each * width <= MOST_ROUNDS else ():
        if len(found) > each:
            found = (marks_in(f"? {_text(sheet, row, at, 1)}"),)
        meetings[row, other] += ((marks, at) for marks in [*found, *[()] * each][:each])
    return meetings


def _dealt(meetings: _Meetings, starts: Sequence[int]) -> list[list[Cell]]:
    length, cycles = cycle_length(len(starts)), max(map(len, meetings.values()))
    rounds = [[Cell(0, (), at) for at in starts] for _ in range(cycles * length)]
    for (row, other), games in meetings.items():
        low, high = sorted((row, other))
        slot = (2 * low if high == length else low + high) % length
        for cycle, (marks, column) in enumerate(games):
            rounds[cycle * length + slot][row] = Cell(other + 1, marks, column)
    return [list(row) for row in zip(*rounds, strict=True)]


def as_swiss(games: Games) -> Games:
    """Only the games that were played, in as few rounds as they fit into."""
    rounds: list[dict[int, Cell]] = [{} for _ in games.cells]  # for each row, by round
    for row, cells in enumerate(games.cells):
        for index, cell in enumerate(cells):
            theirs = games.answer(row, index)
            if theirs and cell.opponent > row and (cell.marks or theirs.marks):
                slot = _shared_free_round(rounds, row, cell.opponent - 1)
                rounds[row][slot], rounds[cell.opponent - 1][slot] = cell, theirs
    slots = range(max(max(own, default=0) for own in rounds) + 1)
    free = Cell(0, (), games.columns[0])
    return games._replace(cells=[[own.get(slot, free) for slot in slots] for own in rounds])


def _shared_free_round(rounds: list[dict[int, Cell]], row: int, other: int) -> int:
    """Swapping two rounds along a chain of games frees one, unless the chain leads back."""
    used = range(max(max(map(len, rounds)), len(rounds[row]) + 1, len(rounds[other]) + 1))
    ours, theirs = ([at for at in used if at not in rounds[one]] for one in (row, other))
    for wanted, spare in sorted(product(ours, theirs), key=lambda pair: pair[0] != pair[1]):
        chain, slot = [other], wanted
        while slot in rounds[chain[-1]]:
            chain.append(rounds[chain[-1]][slot].opponent - 1)
            slot = spare if slot == wanted else wanted
        if row not in chain:
            swapped = {wanted: spare, spare: wanted}
            for one in chain:
                rounds[one] = {swapped.get(at, at): cell for at, cell in rounds[one].items()}
            return wanted
    return next(at for at in count() if at not in rounds[row] and at not in rounds[other])
