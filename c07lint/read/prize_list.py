"""A published prize list. It may have any columns or no header, so the event's names find it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import NamedTuple

from c07lint.model.errors import InputError
from c07lint.model.prizes import Payment, PrizeList, Prizes
from c07lint.model.span import Span
from c07lint.model.tournament import Participant
from c07lint.read.amounts import amount, figures_of, has_currency, is_ambiguous
from c07lint.read.tables.blocks import Line, Page, Printed, refuse_large
from c07lint.read.tables.cells import as_whole
from c07lint.read.tables.grid import Cells, cell_at
from c07lint.read.tables.header import NAMING, Role, role_of
from c07lint.read.tables.printed import as_prose, as_row
from c07lint.read.tables.textheader import Word
from c07lint.read.tables.vocabulary import any_of, plain
from c07lint.resources import data_file
from c07lint.sentences import say
from c07lint.text import fold

Lookup = Callable[[str], Participant | None]

_RANK_BEFORE = re.compile(r"^\W{0,2}[0-9]+(?:[-–][0-9]+)?(?:st|nd|rd|th|[.)=º°]+)?\s+")
_ASIDE = re.compile(r"\([^()]*\)")
_AND = re.compile(r"[+&;]|, |\band\b")
_DIVIDER = re.compile(r"[-–—:|]|\.{2,}")
_ORDINAL = re.compile(r"[0-9]{1,3}\.")
_LONGEST_CELL = 300


@cache
def _words(kind: str) -> re.Pattern[str]:
    return any_of(data_file("prize_lists.yaml")[kind])


def _heads_names(cell: str) -> bool:
    return role_of(cell) in NAMING or bool(_words("winner").fullmatch(plain(cell)))


def _heads_money(cell: str) -> int:
    """2 for what was paid, 1 for a prize, and 0 for anything else."""
    if _heads_names(cell):
        return 0
    if _words("paid").search(plain(cell)):
        return 2
    return int(bool(_words("prize").search(plain(cell))) or has_currency(cell))


def _is_header(cells: Cells) -> bool:
    filled = [cell for cell in cells if cell]
    named = any(map(_heads_names, filled))
    is_row = any(amount(cell) and has_currency(cell) for cell in filled)
    wordy = all(amount(cell) is None for cell in filled)
    return len(filled) > 1 and named and not is_row and (wordy or any(map(_is_score, filled)))


def _is_score(cell: str) -> bool:
    return role_of(cell) is Role.POINTS


@dataclass(slots=True)
class _Table:
    header: Cells = ()
    rows: list[Line] = field(default_factory=list)


class _Read(NamedTuple):
    payments: list[Payment]
    known: int  # rows with a participant's name and a prize
    sure: bool  # a header or a currency shows which figures are money
    columns: list[str]
    refusal: InputError | None


def read_prize_list(file: str, pages: Iterable[Page], prizes: Prizes, find: Lookup) -> PrizeList:
    """A workbook's sheets add up. Other pages are ways to cut one text, and the best is taken."""
    reader, ways = _Reader(prizes, find), list[list[_Read]]()
    for page in pages:
        refuse_large(page)
        found = [one for table in _tables(page) if (one := reader.read(table, page.separator))]
        ways += [ways.pop() + found if page.sheet and ways else found]
    # A page may show the standings too, and the lists of other sections.
    ways = [[one for one in way if one.sure] or way for way in ways]
    ways = [[one for one in way if one.known] or way for way in ways]
    best = max(ways, key=_merit, default=[])
    if not best:
        raise InputError.at(file, say("prize_list.none"), say("prize_list.none-help"))
    if refusal := next((one.refusal for one in best if one.refusal), None):
        raise refusal
    payments = tuple(payment for one in best for payment in one.payments)
    return PrizeList(file, payments, tuple(dict.fromkeys(h for one in best for h in one.columns)))


def _merit(way: list[_Read]) -> tuple[int, bool]:
    return sum(one.known for one in way), any(one.columns for one in way)


def _tables(page: Page) -> Iterator[_Table]:
    """Each runs from its header to the next. Lists under sub-headings need not repeat it."""
    loose, table = list[Printed](), _Table()
    for block in page.blocks:
        if isinstance(block, Printed):
            loose.append(block)
            continue
        lines = [block] if isinstance(block, Line) else block
        if all(len(line.cells) < 2 for line in lines):
            loose += map(_as_printed, lines)
            continue
        if table.rows and len(lines[0].cells) != len(table.header or table.rows[-1].cells):
            yield table
            table = _Table()
        for line in lines:
            if _is_header(line.cells):
                yield table
                table = _Table(line.cells)
            elif any(line.cells):
                table.rows.append(line)
    yield table
    yield from _printed_tables([line for line in loose if line.words])


def _as_printed(line: Line) -> Printed:
    found = re.finditer(r"\S+", cell_at(line.cells, 0)[:_LONGEST_CELL])
    return Printed([Word(one[0], *one.span()) for one in found], lambda *_: line.locate(0))


def _printed_tables(lines: Sequence[Printed]) -> Iterator[_Table]:
    """Under a header with gaps, a cell goes by its position. Elsewhere the sum is the last one."""
    typed: list[Printed] = []
    table, heads = _Table(), list[list[Word]]()
    for line in lines:
        cells = _by_gaps(line.words)
        if _is_header(as_row(line, cells).cells):
            yield table
            # Narrow columns may be one blank apart.
            heads = [part for cell in cells for part in _headers(cell)]
            table = _Table(as_row(line, heads).cells)
        elif heads:
            under: list[list[Word]] = [[] for _ in heads]
            for cell in cells if len(cells) >= len(heads) else _by_figures(line.words):
                at = max(range(len(heads)), key=lambda at: _overlap(heads[at], cell))
                under[at] += cell
            table.rows.append(as_row(line, cells if len(cells) == len(heads) else under))
        else:
            typed.append(line)
    yield table
    yield _typed_table(typed)


def _headers(cell: list[Word]) -> list[list[Word]]:
    apart = all(role_of(word.text) is not Role.UNKNOWN for word in cell)
    whole = role_of(_text(cell)) in NAMING or all(_heads_money(word.text) for word in cell)
    return [[word] for word in cell] if apart and not whole else [cell]


def _overlap(one: Sequence[Word], other: Sequence[Word]) -> int:
    return min(one[-1].end, other[-1].end) - max(one[0].start, other[0].start)


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _by_gaps(words: Sequence[Word]) -> list[list[Word]]:
    cells: list[list[Word]] = []
    for word in words:
        if cells and word.start - cells[-1][-1].end < 2:
            cells[-1].append(word)
        else:
            cells.append([word])
    return cells


def _by_figures(words: Sequence[Word]) -> list[list[Word]]:
    """Parts words from figures, but leaves a currency and its thousands with a sum."""
    cells: list[list[Word]] = []
    for run in _by_gaps(words):
        for is_figure, part in groupby(run, _is_figure):
            joined: list[list[Word]] = []
            for word in part:
                together = joined and (not is_figure or _continues(joined[-1], word))
                if _DIVIDER.fullmatch(word.text):
                    joined.append([])
                elif together and not _text(joined[-1]).endswith(":"):
                    joined[-1].append(word)
                else:
                    joined.append([word])
            cells += filter(None, joined)
    return cells


def _is_figure(word: Word) -> bool:
    return amount(word.text) is not None or not figures_of(word.text) or "½" in word.text


def _continues(before: Sequence[Word], word: Word) -> bool:
    text = _text(before)
    if not figures_of(word.text):
        return not has_currency(text)
    return not figures_of(text) or (
        has_currency(text) and amount(f"{text} {word.text}") is not None
    )


def _typed_table(lines: Sequence[Printed]) -> _Table:
    """Each row as its sum, and then its words."""
    cut = []
    for line in lines:
        gaps = _by_gaps(line.words)
        cells = gaps if len(gaps) > 1 and amount(_text(gaps[-1])) else _by_figures(line.words)
        words = [cell for cell in cells if not all(map(_is_figure, cell))]
        sums = [cell for cell in cells if amount(_text(cell)) is not None]
        after = [cell for cell in sums if words and cell[0].start > words[0][0].start]
        cut.append((line, words, after, [cell for cell in sums if has_currency(_text(cell))]))
    # `4 450` is a score and a sum, unless other rows have a figure fewer.
    fewest = min((len(after) for _, _, after, _ in cut if after), default=0)
    for _, _, after, _ in cut:
        if len(after) > max(fewest, 1) and amount(_text(after[-2] + after[-1])):
            after[-1][:0] = after.pop(-2)
    with_currency = 2 * sum(bool(one[3]) for one in cut) > sum(bool(one[2]) for one in cut)
    usual = Counter(len(after) for _, _, after, _ in cut if after).most_common(1)
    rows = []
    for line, words, after, marked in cut:
        if marked or (with_currency and usual != [] and usual[0][0] > 1):
            paid = marked[-1] if marked else []
        else:
            paid = after[-1] if after and len(after) >= usual[0][0] else []
        rows.append(as_row(line, [paid, *words]) if words else as_prose(line))
    return _Table((), rows)


class _Reader:
    def __init__(self, prizes: Prizes, find: Lookup) -> None:
        self._find, self._fund = (
            cache(lambda text: find(_bare(text)) or find(_bare(self._split(text)[1]))),
            prizes.fund,
        )
        self._lookup = find
        self._most = 2 * prizes.fund
        self._categories = {plain(one.name) for one in prizes.categories}
        lists = [one.places + one.trophies for one in prizes.categories]
        lists += [prizes.places, prizes.trophies]
        things = {prize for some in lists for prize in some if isinstance(prize, str)}
        self._things = sorted(things, key=lambda thing: (-len(thing), thing))

    def read(self, table: _Table, separator: str | None) -> _Read | None:
        names = [self._name(table, row) for row in table.rows] if table.header else None
        names = names or self._names_without_header(table)
        named = [
            (row, one)
            for row, (name, _) in zip(table.rows, names, strict=True)
            if (one := self._find(name))
        ]
        columns, sure = self._money_columns(table, named)
        if not named and not (table.header and sure):
            return None
        roles = [role_of(cell) for cell in table.header]
        payments: list[Payment] = []
        known, paying = 0, []
        for row, (name, at) in zip(table.rows, names, strict=True):
            parts = [self._sum(cell_at(row.cells, column)) for column in columns]
            paid = None if None in parts else sum(filter(None, parts), Fraction(0))
            others = (
                cell
                for index, cell in enumerate(row.cells)
                if index not in at or not self._is_name(name)
            )
            things = frozenset(thing for cell in others for thing in self._split(cell)[0])
            if not self._find(name):
                if not (paid or things) or self._is_nobodys(row, name):
                    continue
                if not any(map(str.isalpha, name)):
                    if payments and paid:
                        payments[-1] = payments[-1]._replace(below=payments[-1].below + paid)
                    continue
                if not (table.header or paid) or _is_a_title(row, table):
                    continue
            elif paid == 0 and not things:
                continue
            known += bool(self._find(name) and (paid or things))
            number, rating = (
                as_whole(cell_at(row.cells, roles.index(role))) if role in roles else None
                for role in (Role.NUMBER, Role.RATING)
            )
            shown = next((one for one in columns if cell_at(row.cells, one)), at[0])
            span = row.locate(shown if self._find(name) else at[0])
            if (one := self._find(name)) and not self._is_name(name):
                name = one.name  # a thing stands in the same cell
            payments.append(Payment(_bare(name), span, paid, things, number=number, rating=rating))
            paying.append(row)
        if not any(one.amount or one.things for one in payments):
            return None
        headers = [text for column in columns if (text := cell_at(table.header, column))]
        refusal = self._refusal(table, paying, columns, separator)
        return _Read(payments, known, sure or not columns, headers, refusal)

    def _is_name(self, text: str) -> bool:
        return self._lookup(_bare(text)) is not None

    def _name(self, table: _Table, row: Line) -> tuple[str, Sequence[int]]:
        """The name, and the columns that it stands in."""
        heads = [at for at, cell in enumerate(table.header) if _heads_names(cell)]
        first = [at for at, cell in enumerate(table.header) if role_of(cell) is Role.FIRST_NAME]
        heads.sort(key=lambda at: role_of(table.header[at]) is Role.TEAM)
        ways = [*([at, *first[:1]] for at in heads), heads[:2]]
        names = [(_joined(row, way), way) for way in ways]
        return next((one for one in names if self._find(one[0])), names[0])

    def _names_without_header(self, table: _Table) -> list[tuple[str, Sequence[int]]]:
        def known(row: Line) -> tuple[int, ...] | None:
            starts = range(len(row.cells))
            ways = (*((at,) for at in starts), *((at, at + 1) for at in starts))
            return next((way for way in ways if self._find(_joined(row, way))), None)

        found = [known(row) for row in table.rows]
        usual = Counter(filter(None, found)).most_common(1)
        ways = (way or (usual[0][0] if usual else (0,)) for way in found)
        return [(_joined(row, way), way) for row, way in zip(table.rows, ways, strict=True)]

    def _money_columns(
        self, table: _Table, named: list[tuple[Line, Participant]]
    ) -> tuple[list[int], bool]:
        """The columns that add up to what was paid, and whether more than their size says so."""
        rows = [row for row, _ in named] or table.rows
        width = max((len(row.cells) for row in rows), default=0)
        cells = [[cell_at(row.cells, at) for row in rows] for at in range(width)]
        sums = {at: [self._sum(cell) or Fraction(0) for cell in cells[at]] for at in range(width)}
        heads = {at: cell_at(table.header, at) for at in sums if any(sums[at])}
        heads = {at: head for at, head in heads.items() if not _is_rank(cells[at], sums[at])}
        for surely in (2, 1):
            if found := [at for at, head in heads.items() if _heads_money(head) == surely]:
                later = (at for at in heads if at > found[0])
                totals = [at for at in later if _words("total").search(plain(heads[at]))]
                totals = [at for at in totals if found[1:] or sum(sums[at]) >= sum(sums[found[0]])]
                return totals[-1:] or (found[-1:] if surely == 2 else found), True
        if marked := [at for at in heads if any(has_currency(c) and amount(c) for c in cells[at])]:
            return marked[-1:], True

        def is_theirs(at: int) -> bool:
            pairs = zip(sums[at], named, strict=False)
            same = sum(value in (one.rating, one.points, one.number) for value, (_, one) in pairs)
            return 2 * same > len(named)

        free = [
            at
            for at, head in heads.items()
            if role_of(head) is Role.UNKNOWN or _words("total").search(plain(head))
        ]
        free = [at for at in free if not is_theirs(at) and self._fund]
        return sorted(free, key=lambda at: abs(sum(sums[at]) - self._fund))[:1], False

    def _split(self, cell: str) -> tuple[list[str], str]:
        """The things on offer that a cell names, and the rest of it."""
        found, rest = [], fold(cell[:_LONGEST_CELL])
        for thing in self._things:
            rest, times = re.subn(rf"(?<!\w){re.escape(fold(thing))}(?!\w)", " ", rest)
            found += [thing] if times else []
        return found, rest

    def _sum(self, cell: str) -> Fraction | None:
        parts = _AND.split(_ASIDE.sub("", self._split(cell)[1]))
        sums = [amount(part, self._most) for part in parts if any(map(str.isdigit, part))]
        if None in sums or (not sums and any(map(str.isalpha, figures_of("".join(parts))))):
            return None
        return sum(filter(None, sums), Fraction(0))

    def _is_nobodys(self, row: Line, name: str) -> bool:
        if any(_words("total").match(plain(cell)) for cell in row.cells):
            return True
        texts = [name] if any(map(str.isalpha, name)) else row.cells
        return plain(name) in self._categories or any(
            _words("nobody").match(plain(t)) for t in texts
        )

    def _refusal(
        self, table: _Table, rows: list[Line], columns: list[int], separator: str | None
    ) -> InputError | None:
        written = [cell_at(row.cells, at) for row in rows for at in columns]
        width = len(table.header) or min(len(row.cells) for row in rows)
        for row in rows:
            for at in columns:
                text, after = cell_at(row.cells, at), cell_at(row.cells, at + 1)
                if is_ambiguous(text, written, self._most):
                    return _refused(row.locate(at), "ambiguous", text)
                is_cut = len(row.cells) > width and re.match(r"[0-9]{2}", after)
                if separator == "," and is_cut and text[-1:].isdigit():
                    return _refused(row.locate(at), "cut", f"{text},{after}")
        return None


def _refused(place: Span, why: str, text: str) -> InputError:
    return InputError.at(place, say(f"prize_list.{why}", text=text), say(f"prize_list.{why}-help"))


def _is_rank(cells: Sequence[str], values: Sequence[Fraction]) -> bool:
    """Under `Prize`, 1, 2, 3 say which prize it is."""
    counts = values[0] == 1 and max(values) <= len(values) and not any(map(has_currency, cells))
    return counts or all(_ORDINAL.fullmatch(cell) for cell in cells if cell)


def _is_a_title(row: Line, table: _Table) -> bool:
    """Such as `Spring Open 2026` or `Under 1800`, in a list that has no header."""
    if table.header or len(row.cells) != 2 or not row.cells[0].isdigit():
        return False
    return bool(re.fullmatch(r"20[1-9][0-9]", row.cells[0])) or " " not in row.cells[1]


def _joined(row: Line, columns: Sequence[int]) -> str:
    return " ".join(filter(None, (cell_at(row.cells, at) for at in columns)))


def _bare(name: str) -> str:
    """Without a rank before it or a club after it."""
    return _ASIDE.sub("", _RANK_BEFORE.sub("", name[:_LONGEST_CELL])).strip(" :")
