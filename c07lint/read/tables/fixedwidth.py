"""Lines that are laid out with blanks, cut into tables by their known headers.

Values often do not stand under their headers, so position alone cannot tell. The words keep the
order of the columns, and of all such placings the cheapest is taken: a word pays most for being
of the wrong kind, less for leaving a column empty, and least for its distance.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import islice, pairwise
from math import inf
from statistics import median_low
from typing import NamedTuple

from c07lint.model.errors import InputError
from c07lint.read.tables import cells
from c07lint.read.tables.blocks import Block, Line, Printed
from c07lint.read.tables.header import NAMING, Role, numbered, role_of
from c07lint.read.tables.printed import as_prose, as_row
from c07lint.read.tables.textheader import Word, readings_of_header
from c07lint.read.tables.vocabulary import is_one_of

_MISFIT = 40.0
_SLACK = 2  # characters by which a value may miss its header and still be under it
_FIDE_TITLE = re.compile(r"W?[GIFC]M|A[GIFC]M|NM")
_ANY_TITLE = re.compile(r"[A-ZА-Я0-9]{0,3}[A-ZА-Я]|w?[gmfc]|[кгм]?мс?|-+")
_RATING = re.compile(r"[\[(]? *(?:[0-9]{3,4}|0(?![.,]))[\])*]?")
_HALVES = ("½", "1/2")
_SAMPLE_ROWS = 40
_SPARE_SLOTS = 4
_MOST_TRIALS = 2_500_000  # of a word in a slot

_Lines = dict[int, Printed]  # by line number, without blank lines and rulers


class Kind(IntEnum):  # hashed far faster than an `Enum`
    RANK = auto()
    NUMBER = auto()
    RATING = auto()
    NAME = auto()
    TITLE = auto()
    GAME = auto()
    ANY = auto()
    # Places for what rows hold without a header.
    SPARE_RANK = auto()
    SPARE_TITLE = auto()
    SPARE_DETAIL = auto()
    SPARE_END = auto()


_KINDS = {
    **dict.fromkeys((Role.RANK, Role.COUNTER), Kind.RANK),
    **dict.fromkeys((Role.NUMBER, Role.FIDE_ID, Role.POINTS, Role.TIEBREAK), Kind.NUMBER),
    **dict.fromkeys((*NAMING, Role.FIRST_NAME), Kind.NAME),
    Role.RATING: Kind.RATING,
    Role.ROUND: Kind.GAME,
}
_IF_EMPTY = {Kind.NAME: 20, Kind.NUMBER: 6, Kind.RANK: 4, Kind.GAME: 4, Kind.RATING: 3, Kind.ANY: 2}


class Slot(NamedTuple):
    header: Word
    kind: Kind
    start: int
    end: int
    pull: float = 0.1  # the cost of each character of distance


class Placing(NamedTuple):
    cost: float
    cells: list[list[Word]]  # for each slot


def _slots_for(headers: Sequence[Word]) -> list[Slot]:
    slots = [Slot(header, _kind(header.text), header.start, header.end) for header in headers]
    kinds = [slot.kind for slot in slots]
    first, last = kinds.index(Kind.NAME), len(kinds) - kinds[::-1].index(Kind.NAME)

    def spare(kind: Kind, at: int) -> Slot:
        return Slot(Word("", at, at), kind, at, at, 0)

    slots.append(spare(Kind.SPARE_END, slots[-1].end))
    slots.insert(last, spare(Kind.SPARE_DETAIL, slots[last - 1].end))
    if Kind.TITLE not in kinds and role_of(headers[first].text) is not Role.TEAM:
        slots.insert(first, spare(Kind.SPARE_TITLE, slots[first].start))
    return slots if kinds[0] is Kind.RANK else [spare(Kind.SPARE_RANK, 0), *slots]


def _kind(header: str) -> Kind:
    if is_one_of("titles", header):
        return Kind.TITLE
    return _KINDS.get(role_of(header), Kind.ANY)


def fitted(readings: Sequence[Sequence[Word]], rows: Sequence[Sequence[Word]]) -> list[Slot]:
    """The slots of whichever reading of the header suits these rows best."""
    trials = (_trial(_slots_for(headers), rows) for headers in readings)
    return min(trials, key=lambda trial: trial[0])[1]


def _trial(slots: list[Slot], rows: Sequence[Sequence[Word]]) -> tuple[float, list[Slot]]:
    placings = [place(row, slots) for row in rows]
    cost = sum(placing.cost for placing in placings)
    strict = [slot._replace(pull=2) if slot.header.text else slot for slot in slots]
    by_position = [place(row, strict) for row in rows]
    # Values that are all one column off also stand under headers, so most rows must bear it out.
    same = sum(
        _figures(loose, slots) == _figures(exact, slots)
        for loose, exact in zip(placings, by_position, strict=True)
    )
    if 2 * same >= len(rows) and all(_lines_up(placing, strict) for placing in by_position):
        return cost, strict
    return cost, _as_filled(slots, placings)


def _figures(placing: Placing, slots: Sequence[Slot]) -> list[list[Word]]:
    cells_of = zip(slots, placing.cells, strict=True)
    return [words for slot, words in cells_of if slot.kind is Kind.NUMBER]


def _lines_up(placing: Placing, slots: Sequence[Slot]) -> bool:
    """Whether the row can be read by position alone: each figure is under a header."""
    for slot, words in zip(slots, placing.cells, strict=True):
        if not words or slot.kind in (Kind.GAME, Kind.SPARE_RANK):
            continue
        first = words[0]
        if slot.kind is Kind.NUMBER:
            astray = _distance(slot, first) > _SLACK or _entering(slot.kind, first.text) > 0
        else:
            astray = not slot.header.text and any(cells.as_number(word.text) for word in words)
        if astray or any(right.start - left.end > 1 for left, right in pairwise(words)):
            return False
    return True


def _distance(slot: Slot, word: Word) -> int:
    return max(slot.start - word.end + 1, word.start - slot.end + 1, 0)


def _as_filled(slots: Sequence[Slot], placings: Sequence[Placing]) -> list[Slot]:
    """The slots, moved to where the rows have their values. Rows agree better among themselves."""
    moved = []
    for at, slot in enumerate(slots):
        filled = [words for placing in placings if (words := placing.cells[at])]
        if slot.header.text and 2 * len(filled) > len(placings):
            start = median_low(words[0].start for words in filled)
            ends = [words[-1].end for words in filled]
            slot = slot._replace(start=start, end=median_low(ends), pull=0.4)
        moved.append(slot)
    return moved


def place(words: Sequence[Word], slots: Sequence[Slot]) -> Placing:
    empty = [_IF_EMPTY.get(slot.kind, 0) for slot in slots]
    costs = [inf] * len(slots)  # of the words so far, with the latest in each slot
    trail = []
    for index, word in enumerate(words):
        best, origin = (inf if index else 0.0), -1  # the cheapest way to start the next slot
        origins = []
        glued = index and word.text.isalpha() and word.start - words[index - 1].end == 1
        for at, slot in enumerate(slots):
            away = _distance(slot, word)
            fresh = best + _entering(slot.kind, word.text) + away * slot.pull
            if glued and away > 1 and slot.kind is Kind.ANY:
                fresh += 3  # more likely the rest of a name
            before = costs[at]
            joined = before + _joining(slot, words[index - 1], word, away) if index else inf
            costs[at] = min(fresh, joined)
            origins.append(origin if fresh <= joined else at)
            best += empty[at]
            if before < best:
                best, origin = before, at
        trail.append(origins)
    cost, at = min((cost + sum(empty[at + 1 :]), at) for at, cost in enumerate(costs))
    placed: list[list[Word]] = [[] for _ in slots]
    for word, origins in zip(reversed(words), reversed(trail), strict=True):
        placed[at].insert(0, word)
        at = origins[at]
    return Placing(cost, placed)


def _place_all(rows: Sequence[Sequence[Word]], slots: Sequence[Slot]) -> Iterator[Placing]:
    """Rows whose words stand alike and cost alike are placed alike. A long list has few kinds."""
    kinds = {slot.kind for slot in slots}

    @cache
    def looks(text: str) -> tuple[float, ...]:
        """All that `place` and `_joining` ask about a word."""
        ends = text[0].isalpha(), text[0].isdigit(), text[-1].isdigit()
        whole = text.isalpha(), text.isdigit(), text in _HALVES
        return *ends, *whole, *(_entering(kind, text) for kind in kinds)

    known: dict[object, Placing] = {}
    for words in rows:
        shape = tuple((word.start, word.end, looks(word.text)) for word in words)
        if shape not in known:
            known[shape] = place(words, slots)
        own, like = iter(words), known[shape]
        yield Placing(like.cost, [list(islice(own, len(cell))) for cell in like.cells])


@lru_cache(maxsize=16384)
def _entering(kind: Kind, text: str) -> float:
    """The cost of a word as the first of its cell."""
    numeric = cells.as_number(text) is not None
    match kind:
        case Kind.RANK:
            fits = cells.as_rank(text) is not None or cells.is_level(text)
            return 0 if fits or cells.is_unranked(text) else _MISFIT
        case Kind.NUMBER:
            # A misprint stays in its column, to be reported there.
            return 0 if numeric or cells.is_empty(text) else 7 if text[0].isdigit() else 12
        case Kind.RATING:
            fits = cells.is_empty(text) or is_one_of("unrated", text)
            return 0 if fits or (_RATING.match(text) and len(text) < 10) else 12
        case Kind.NAME:
            return 0 if any(map(str.isalpha, text)) else 1 if text.endswith(".") else 12
        case Kind.TITLE:
            return -0.5 if _FIDE_TITLE.fullmatch(text) else 0 if _is_title(text) else _MISFIT
        case Kind.SPARE_RANK:
            return 1 if cells.as_rank(text) is not None else _MISFIT
        case Kind.SPARE_TITLE:
            return -0.5 if _FIDE_TITLE.fullmatch(text) else _MISFIT
        case Kind.SPARE_DETAIL:
            return 5 if not numeric or (len(text) == 4 and text.isdigit()) else _MISFIT
        case Kind.SPARE_END:
            return 15 if numeric else 4
    return 0


def _is_title(text: str) -> bool:
    return _ANY_TITLE.fullmatch(text) is not None


def _joining(slot: Slot, before: Word, word: Word, away: int) -> float:
    """The cost of a word as a further one of its cell."""
    apart = word.start - before.end > 1
    digits = word.text[0].isdigit()
    match slot.kind:
        case Kind.NAME:
            return 8 * apart + (0.1 if word.text[0].isalpha() else 2.5)
        case Kind.ANY | Kind.SPARE_DETAIL | Kind.SPARE_END:
            both = digits and before.text[-1].isdigit()
            return 8 * apart + (16 if both else 2.5 if digits else 0.2)
        case Kind.GAME:
            return 1 + 2 * apart + away * slot.pull
        case Kind.NUMBER if not apart and word.text in _HALVES and before.text.isdigit():
            return 1
    return 2 * _MISFIT


def cut_by_headers(file: str, printed: Sequence[Printed]) -> list[Block]:
    lines = {number: line for number, line in enumerate(printed, 1) if line.words}
    readings = {number: _header_readings(line.words) for number, line in lines.items()}
    starts = [number for number in lines if readings[number]]
    ends = [*starts, len(printed) + 1]
    blocks: list[Block] = [as_prose(line) for number, line in lines.items() if number < ends[0]]
    trials = 0
    for start, end in zip(starts, ends[1:], strict=True):
        below = {number: lines[number] for number in range(start + 1, end) if number in lines}
        if rows := _rows(below):
            sizes = [len(row.words) for row in rows.values()]
            sample = 2 * len(readings[start]) * sum(sizes[:_SAMPLE_ROWS])
            trials += (sample + sum(sizes)) * (len(readings[start][0]) + _SPARE_SLOTS)
            if trials > _MOST_TRIALS:
                cause = "This text has too many rows and columns to be parted by blanks alone"
                raise InputError.at(file, cause, "Save the table as CSV.")
            blocks.append(_table(start, readings[start], rows, lines))
        last = max(rows, default=start - 1)
        blocks += (as_prose(lines[number]) for number in (start, *below) if number > last)
    return blocks


def _header_readings(words: Sequence[Word]) -> list[list[Word]]:
    if any(role_of(word.text) in NAMING for word in words if word.text[-1:].isalpha()):
        return readings_of_header(words) if cells.as_rank(words[0].text) is None else []
    return []


def _rows(lines: _Lines) -> _Lines:
    """After a break, a line must be as full of figures as the rows before it to be one of them."""
    rows: _Lines = {}
    last = fewest = 0
    for number, line in lines.items():
        texts = [word.text for word in line.words]
        ranked = cells.as_rank(texts[0]) is not None
        figures = sum(not text[0].isalpha() or cells.is_empty(text) for text in texts[ranked:])
        if not any(map(cells.as_number, texts)) and not cells.is_unranked(texts[0]):
            continue
        if not ranked and _is_note(texts):
            continue
        needed = 1 - ranked if number == last + 1 else max(fewest, 1)
        if figures >= needed and any(char.isalpha() for text in texts for char in text):
            if not ranked and not rows and figures * 3 < len(texts) - 2:
                continue
            fewest = min(fewest, figures) if rows else figures
            rows[last := number] = line
    return rows


def _is_note(texts: list[str]) -> bool:
    line, opening = " ".join(texts), " ".join(texts[:4])
    if texts[0] != "=" and (":" in opening or " = " in opening or numbered(opening)):
        return True
    return is_one_of("footers", line) or is_one_of("footers", texts[0]) or _is_subheader(texts)


def _is_subheader(texts: list[str]) -> bool:
    return texts[0].lower() in ("cut", "median")


def _table(start: int, readings: list[list[Word]], rows: _Lines, lines: _Lines) -> list[Line]:
    slots = fitted(readings, [row.words for row in islice(rows.values(), _SAMPLE_ROWS)])
    placings = dict(zip(rows, _place_all([row.words for row in rows.values()], slots), strict=True))
    kept = [at for at, slot in enumerate(slots) if _is_needed(at, slot, placings)]

    def line(number: int, words: Sequence[Sequence[Word]]) -> Line:
        return as_row(lines[number], [words[at] for at in kept])

    table = [line(start, [[slot.header] for slot in slots])]
    for number in range(start + 1, max(rows) + 1):
        if number in placings:
            table.append(line(number, placings[number].cells))
        elif number == start + 1 and number in lines:
            table.append(line(number, _under_headers(lines[number].words, slots)))
        elif number in lines:
            table.append(as_prose(lines[number]))
    return table


def _is_needed(at: int, slot: Slot, placings: dict[int, Placing]) -> bool:
    return bool(slot.header.text) or any(placing.cells[at] for placing in placings.values())


def _under_headers(words: Sequence[Word], slots: list[Slot]) -> list[list[Word]]:
    """The second line of the headers, each word under the nearest of the first."""
    headed = [at for at, slot in enumerate(slots) if slot.kind is not Kind.SPARE_END]
    placed: list[list[Word]] = [[] for _ in slots]
    for word in words:
        gaps = {
            at: max(slots[at].header.start - word.end, word.start - slots[at].header.end)
            for at in headed
            if slots[at].header.text
        }
        placed[min(gaps, key=gaps.__getitem__)].append(word)
    return placed
