"""Figures in a table that no games could give."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import permutations
from typing import Annotated, Literal, NamedTuple, TypedDict

from c07lint.facts.doubt import is_a_slip
from c07lint.model.event import Event
from c07lint.model.scoring import Scoring
from c07lint.model.table import Field, Row, Table
from c07lint.model.tiebreak import kinds
from c07lint.text import plain_number

Why = Literal["above-rounds", "fraction", "above-uncut", "above-points"]

_HALF = Fraction(1, 2)
_USUAL_MEAN = Fraction(3, 5)  # of a point a round; byes lift a whole field a little above a half


class Impossible(NamedTuple):
    row: Row
    field: Field
    value: Fraction
    why: Why
    limit: Fraction  # what it exceeds, or the step that it misses


def value_of(row: Row, part: Field) -> Fraction | None:
    return row.values[part] if isinstance(part, int) else row.points


def impossible_values(event: Event, table: Table, score: Field) -> Iterator[Impossible]:
    """At most one for a row, since one wrong figure can break several limits."""
    seen = set()
    for one in _Limits(event, table, score).broken():
        if one.row.place not in seen:
            seen.add(one.row.place)
            yield one


class _Limits:
    def __init__(self, event: Event, table: Table, score: Field) -> None:
        regulations = event.regulations
        self._table, self._score = table, score
        self._scores = self._column(score)
        self._teams = table.teams or bool(event.system and event.system.teams)
        self._rounds = table.after_round or (regulations.rounds if regulations else None)
        self._scoring = regulations.scoring if regulations else None

    def broken(self) -> Iterator[Impossible]:
        scoring = self._scoring or Scoring()
        if (win := self._win()) and self._rounds:
            most = self._rounds * win
            yield from self._above(self._score, "above-rounds", lambda _: most)
        in_halves = all(one % _HALF == 0 for one in (scoring.win, scoring.draw, scoring.loss))
        odd = self._off_step(self._score, _HALF) if in_halves else []
        yield from odd
        in_halves &= bool(odd) or all(one % _HALF == 0 for one in self._scores.values())
        for index, column in enumerate(self._table.columns):
            kind = kinds().get(column.meanings[0].partition("/")[0] if column.meanings else "")
            if kind is None:
                continue
            step = Fraction(kind.step or 0)
            # Quarters that are printed to one decimal are rounded.
            if step and in_halves and (step >= _HALF or column.decimals > 1):
                yield from self._off_step(index, step)
            if kind.at_most == "points" and not self._teams and scoring.win >= 1:
                yield from self._above(index, "above-points", self._scores.get)
            if kind.at_most == "perfect-opponents" and win and self._rounds:
                yield from self._above(index, "above-rounds", lambda _: most * (self._rounds or 0))
        for (cut, one), (whole, other) in permutations(enumerate(self._table.columns), 2):
            uncut = other.meanings[0] if other.meanings else None
            if any(code.startswith((f"{uncut}/C", f"{uncut}/M")) for code in one.meanings):
                yield from self._above_uncut(cut, whole)

    def _win(self) -> Fraction | None:
        """What a round can bring, if that is stated or the scores show it."""
        scores = self._scores.values()
        if self._teams or not self._rounds:
            return None
        if self._scoring:
            return self._scoring.win
        usual = sum(scores) <= _USUAL_MEAN * self._rounds * len(scores)
        return Fraction(1) if usual and any(one % 1 == _HALF for one in scores) else None

    def _column(self, part: Field) -> Mapping[int, Fraction]:
        """The filled cells, by the index of their row."""
        cells = (value_of(row, part) for row in self._table.rows)
        return {row: value for row, value in enumerate(cells) if value is not None}

    def _above(
        self, part: Field, why: Why, limit_of: Callable[[int], Fraction | None]
    ) -> list[Impossible]:
        column = self._column(part)
        found = [
            Impossible(self._table.rows[row], part, value, why, limit)
            for row, value in column.items()
            if (limit := limit_of(row)) is not None and value > limit
        ]
        return found if is_a_slip(len(found), len(column)) else []

    def _above_uncut(self, cut: int, whole: int) -> list[Impossible]:
        cuts, sums = self._column(cut), self._column(whole)
        # A legend may not tell which of two columns is the cut one, but most rows do.
        lower = sum(value < sums.get(row, value) for row, value in cuts.items())
        return self._above(cut, "above-uncut", sums.get) if 2 * lower > len(cuts) else []

    def _off_step(self, part: Field, step: Fraction) -> list[Impossible]:
        column = self._column(part)
        found = [
            Impossible(self._table.rows[row], part, value, "fraction", step)
            for row, value in column.items()
            if value % step
        ]
        return found if is_a_slip(len(found), len(column)) else []


class ImpossibleFields(TypedDict):
    name: Annotated[str, "The participant."]
    column: Annotated[str | None, "The column's header; none for the points."]
    value: Annotated[float, "The figure as published."]
    why: Annotated[Why, "Why it cannot be."]
    limit: Annotated[float, "What it exceeds, or the step that it is no multiple of."]


def header(table: Table, part: Field) -> str | None:
    return table.columns[part].header if isinstance(part, int) else None


def impossible_fields(table: Table, one: Impossible) -> ImpossibleFields:
    return {
        "name": one.row.name,
        "column": header(table, one.field),
        "value": plain_number(one.value),
        "why": one.why,
        "limit": plain_number(one.limit),
    }
