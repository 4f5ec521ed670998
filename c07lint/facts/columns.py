"""Which tie-break each column of a table holds, and how well its values agree with ours.

Values are compared at the precision that they are printed to.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from c07lint.facts.points import scores_of
from c07lint.model.frozen import frozen
from c07lint.model.table import Column, Row, Table
from c07lint.model.tiebreak import Tiebreak, basic_code
from c07lint.resources import data_file
from c07lint.text import round_half_up
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import parse
from c07lint.tiebreak.editions import distinct_switches
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.lists import secondary_score
from c07lint.tiebreak.working import Scaled

_FEW = 8  # values computed beyond the need, to save going back for more


@frozen
class Figures:
    """One published column, by pairing number."""

    values: Mapping[int, Fraction]
    decimals: int


@frozen
class Fit:
    """How well a published column agrees with computed values."""

    compared: list[int]
    misses: dict[int, Fraction | None]  # what was computed for those who differ

    @property
    def equal(self) -> int:
        return len(self.compared) - len(self.misses)

    @property
    def whole(self) -> bool:
        return bool(self.compared) and not self.misses


def fit(figures: Figures, ledger: Ledger, tiebreak: Tiebreak, doubtful: Set[int]) -> Fit:
    """Compares every value that can be known."""
    skipped = compute.resting_on(ledger, tiebreak, doubtful)
    obstacle = compute.obstacle(ledger, tiebreak)
    # A column of zeros is how a program shows that it dropped the tie-break.
    if obstacle and obstacle.dropped and any(figures.values.values()):
        ledger, unknown = _with_any_stand_in(ledger, tiebreak)
        skipped |= unknown
    elif obstacle or tiebreak.kind.orders_group:
        return Fit([], {})
    computed = compute.values(ledger, tiebreak)
    compared = [n for n in figures.values if n in computed.scaled and n not in skipped]
    unequal = [n for n in compared if _off(figures.values[n], computed, n)]
    decimals = _precision(figures, tiebreak, computed, compared) if unequal else 0
    misses = {
        number: computed.exact(number)
        for number in unequal
        if not _prints_as(figures.values[number], computed, number, decimals, tiebreak)
    }
    return Fit(compared, misses)


def _off(published: Fraction, computed: compute.Values, number: int) -> Scaled:
    """The computed value less the published one, times the denominators of both."""
    # A mean of nothing has no value, which tables print as 0.
    value = computed.scaled[number] or 0
    return value * published.denominator - published.numerator * computed.scale


def misses_more_than(
    most: int, figures: Figures, numbers: Sequence[int], tiebreak: Tiebreak, ledger: Ledger
) -> bool:
    """True only if `fit` would find so many unequal. It stops as soon as that is certain."""
    if tiebreak.kind.orders_group or compute.obstacle(ledger, tiebreak):
        return False
    left = [number for number in numbers if number in ledger.records]
    while 0 <= most < len(left):
        some, left = left[: most + _FEW], left[most + _FEW :]
        computed = compute.values(ledger, tiebreak, some)
        for number in some:
            published = figures.values[number]
            most -= bool(_off(published, computed, number)) and not _prints_as(
                published, computed, number, figures.decimals, tiebreak
            )
    return most < 0


def _with_any_stand_in(ledger: Ledger, tiebreak: Tiebreak) -> tuple[Ledger, set[int]]:
    """With no rule for unrated players, only the values that they do not touch are known."""
    low, high = (ledger.under(replace(ledger.switches, unrated=rating)) for rating in (0, 4000))
    lows, highs = compute.values(low, tiebreak).scaled, compute.values(high, tiebreak).scaled
    return low, {number for number in lows if lows[number] != highs[number]}


def _precision(
    figures: Figures, tiebreak: Tiebreak, computed: compute.Values, numbers: Sequence[int]
) -> int:
    """The decimals to compare at. Whole numbers count as rounded only if many values are not."""
    if figures.decimals or tiebreak.kind.fractional:
        return figures.decimals
    broken = sum(1 for number in numbers if (computed.scaled[number] or 0) % computed.scale)
    return 0 if broken >= max(4, len(numbers) / 4) else 1


def _prints_as(
    published: Fraction, computed: compute.Values, number: int, decimals: int, tiebreak: Tiebreak
) -> bool:
    if computed.scaled[number] is None:
        return False
    if tiebreak.kind.family == "rating":
        return round_half_up(published) == computed.exact(number)
    step = computed.scale * published.denominator  # one in the last decimal, on the scale of `off`
    off: Scaled = _off(published, computed, number) * 10**decimals
    return -step <= 2 * off < 2 * step  # rounded, or cut off


Evidence = Literal["header", "legend", "list", "values"]


@frozen
class Identified:
    index: int  # among the table's columns
    column: Column
    figures: Figures
    tiebreak: Tiebreak | None  # None: not identified
    evidence: Evidence | None = None
    slot: int | None = None  # its place in the event's list, if it has one


def figures_of(table: Table, rows: Mapping[int, Row], index: int) -> Figures:
    cells = ((number, row.values[index]) for number, row in rows.items())
    return Figures({n: v for n, v in cells if v is not None}, table.columns[index].decimals)


def score_column(table: Table, rows: Mapping[int, Row], ledger: Ledger) -> int | None:
    """The tie-break column that holds the score, if one does."""
    names = {"PTS", f"{ledger.primary}TS" if ledger.primary else "GPTS"}
    for index, column in enumerate(table.columns):
        if column.meanings and column.meanings[0] in names:
            return index
    if not table.columns or table.columns[0].meanings:
        return None
    if all(row.points is None for row in rows.values()) and table.columns[0].position == 1:
        return 0
    first, scores = figures_of(table, rows, 0).values, scores_of(ledger)
    stated: dict[int, Fraction | None] = {n: row.points for n, row in rows.items()}
    same = sum(value == (stated[n] or scores.get(n)) for n, value in first.items())
    return 0 if first and same >= 0.9 * len(first) and len(set(first.values())) > 1 else None


def identify(
    table: Table,
    rows: Mapping[int, Row],
    ledger: Ledger,
    listed: Sequence[Tiebreak],
    doubtful: Set[int],
    score: int | None,
) -> list[Identified]:
    """By header or legend, then by the order of the event's list, and last by the values."""
    finder = _Finder(ledger, listed, doubtful)
    unknown = [
        Identified(index, column, figures_of(table, rows, index), None)
        for index, column in enumerate(table.columns)
        if index != score
    ]
    named = [finder.by_name(one, slot) for slot, one in enumerate(unknown)]
    return [finder.by_values(one) for one in finder.by_order(named)]


class _Finder:
    def __init__(self, ledger: Ledger, listed: Sequence[Tiebreak], doubtful: Set[int]) -> None:
        self._ledger = ledger
        self._ledgers = [ledger.under(one) for one in distinct_switches(ledger.switches)]
        self._free = dict(enumerate(listed))
        self._has_list = bool(listed)
        self._doubtful = doubtful

    def by_name(self, one: Identified, position: int) -> Identified:
        meanings = self._meanings(one.column)
        if not meanings:
            return one
        evidence: Evidence = "legend" if one.column.label else "header"
        slots = sorted(self._free, key=lambda slot: slot != position)
        exact = [slot for slot in slots if _same(self._free[slot], meanings, self._ledger)]
        kin = [slot for slot in slots if _akin(self._free[slot], meanings[0])]
        candidates = [self._free[slot] for slot in (*exact, *kin)] + meanings
        # A header that says Buchholz often stands over Buchholz Cut 1.
        loose = not (meanings[0].cut or meanings[0].median)
        if loose and not self._has_list and "C" in meanings[0].kind.modifiers:
            candidates += (
                usual for usual in _usual("all") if usual.code.startswith(f"{meanings[0].code}/")
            )
        if not loose:
            candidates = [self._free[slot] for slot in exact] + meanings
        best = max(candidates, key=lambda candidate: self._share(one, candidate))
        if exact and best not in self._free.values():
            best = self._free[exact[0]]  # the list decides, and the values are judged by it
        slot = next((slot for slot in (*exact, *kin) if self._free[slot] == best), None)
        if len(meanings) > 1 and slot is None:
            evidence = "values"
        return self._settle(one, best, evidence, slot)

    def by_order(self, columns: list[Identified]) -> list[Identified]:
        """TB1, TB2... follow the list, though a table may leave some of the list out."""
        waiting = [one for one in columns if one.tiebreak is None and one.column.position]
        settled = {}
        # A table that leaves direct encounter out has as many columns as the rest of the list.
        valued = {slot: one for slot, one in self._free.items() if not one.kind.orders_group}
        if len(waiting) <= len(valued) and all(self._is_one_of(one, valued) for one in waiting):
            self._free = valued
        for position, one in enumerate(waiting):
            slots = list(self._free)
            spare = max(len(slots) - (len(waiting) - position), 0)
            if not slots:
                break
            slot = max(slots[: spare + 1], key=lambda slot: self._plausible(one, self._free[slot]))
            settled[one.index] = self._settle(one, self._free[slot], "list", slot)
            self._free = {later: self._free[later] for later in self._free if later > slot}
        return [settled.get(one.index, one) for one in columns]

    def by_values(self, one: Identified) -> Identified:
        if one.tiebreak or len(set(one.figures.values.values())) < 2:
            return one
        for slot, listed in self._free.items():
            if self._share(one, listed) >= 0.9:
                return self._settle(one, listed, "values", slot)
        usual = (_usual("teams") if self._ledger.primary else []) + _usual("all")
        best = max(usual, key=lambda tiebreak: self._share(one, tiebreak))
        # Small whole numbers agree with many a tie-break by chance.
        enough = 1 if best.kind.tally or best.kind.small else 0.9
        return self._settle(one, best, "values", None) if self._share(one, best) >= enough else one

    def _meanings(self, column: Column) -> list[Tiebreak]:
        secondary = f"{self._ledger.secondary}TS"
        parsed = (
            parse(secondary_score().code if code == secondary else code) for code in column.meanings
        )
        return [
            one.tiebreak
            for one in parsed
            if not one.fault and not compute.misfit(self._ledger, one.tiebreak)
        ]

    def _share(self, one: Identified, tiebreak: Tiebreak) -> float:
        """How much of the column is this tie-break, by the edition that fits best."""
        best = 0.0
        for ledger in self._ledgers:
            found = fit(one.figures, ledger, tiebreak, self._doubtful)
            best = max(best, found.equal / len(found.compared) if found.compared else 0)
            if best == 1:
                break
        return best

    def _is_one_of(self, one: Identified, listed: Mapping[int, Tiebreak]) -> bool:
        return not _mostly_zeros(one) and any(
            self._share(one, other) > 0.9 for other in listed.values()
        )

    def _plausible(self, one: Identified, tiebreak: Tiebreak) -> float:
        # One that has no values to compare gets a fixed share, to beat a chance fit.
        silent = tiebreak.kind.orders_group or compute.obstacle(self._ledger, tiebreak)
        share = 0 if silent else self._share(one, tiebreak)
        if tiebreak.kind.orders_group and not _mostly_zeros(one):
            return 0.3
        return 0.9 if silent else share

    def _settle(
        self, one: Identified, tiebreak: Tiebreak, evidence: Evidence, slot: int | None
    ) -> Identified:
        if slot is not None:
            del self._free[slot]
        named = tiebreak.after(self._ledger.primary)
        return Identified(one.index, one.column, one.figures, named, evidence, slot)


def _usual(events: str) -> list[Tiebreak]:
    return [parse(code).tiebreak for code in data_file("tiebreaks.yaml")["unnamed_columns"][events]]


def _akin(listed: Tiebreak, meaning: Tiebreak) -> bool:
    """A column headed SB may hold any of its variants for teams."""
    if meaning.kind.code == basic_code("sonneborn-berger"):
        return listed.kind.family == meaning.kind.family
    return listed.kind == meaning.kind


def _same(listed: Tiebreak, meanings: Sequence[Tiebreak], ledger: Ledger) -> bool:
    # A table's "direct encounter" stands for any of that family.
    loosely = listed.kind.family == "direct-encounter"
    return any(
        same_tiebreak(listed, meaning, ledger.primary)
        or (loosely and meaning.kind.family == listed.kind.family)
        for meaning in meanings
    )


def same_tiebreak(first: Tiebreak, second: Tiebreak, primary: str | None) -> bool:
    """`BH:MP` is `BH` where match points rank."""
    return first.code.replace(f":{primary}", "") == second.code.replace(f":{primary}", "")


def _mostly_zeros(one: Identified) -> bool:
    """As a column of direct encounter is, since it seldom applies."""
    values = one.figures.values.values()
    return 2 * sum(not value for value in values) >= len(values)
