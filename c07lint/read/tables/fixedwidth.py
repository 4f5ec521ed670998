"""Lines that are laid out with blanks, cut into tables by their known headers."""

from collections.abc import Sequence
from itertools import islice

from c07lint.read.tables import cells
from c07lint.read.tables.alignment import Kind, Placing, Slot, fitted, place
from c07lint.read.tables.blocks import Block, Line, Printed
from c07lint.read.tables.header import NAMING, numbered, role_of
from c07lint.read.tables.printed import as_prose, as_row
from c07lint.read.tables.textheader import Word, readings_of_header
from c07lint.read.tables.vocabulary import is_one_of

_SAMPLE_ROWS = 40

_Lines = dict[int, Printed]  # by line number, without blank lines and rulers


def cut_by_headers(printed: Sequence[Printed]) -> list[Block]:
    lines = {number: line for number, line in enumerate(printed, 1) if line.words}
    readings = {number: _header_readings(line.words) for number, line in lines.items()}
    starts = [number for number in lines if readings[number]]
    ends = [*starts, len(printed) + 1]
    blocks: list[Block] = [as_prose(line) for number, line in lines.items() if number < ends[0]]
    for start, end in zip(starts, ends[1:], strict=True):
        below = {number: lines[number] for number in range(start + 1, end) if number in lines}
        if rows := _rows(below):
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
    placings = {number: place(row.words, slots) for number, row in rows.items()}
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
