"""The published standings beside the recomputed ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from c07lint.api.standings import rank_event, tabulate
from c07lint.explain.account import one_value
from c07lint.explain.criteria import value_in_words
from c07lint.explain.published import Beside, Difference
from c07lint.facts import Audit
from c07lint.facts.consequences import Takings, in_words
from c07lint.facts.diagnosis import Verdict
from c07lint.facts.points import by_round
from c07lint.facts.review import Review
from c07lint.model.errors import Error
from c07lint.model.event import Event
from c07lint.model.explanation import Equation, Section
from c07lint.model.frozen import frozen
from c07lint.model.sheet import Heading, Mark, Pair, Row, Sheet, Working
from c07lint.model.standings import Standings
from c07lint.text import capital, figure
from c07lint.tiebreak import compute
from c07lint.tiebreak.lists import keys_of
from c07lint.tiebreak.ranking import rank

_SHORT = 16  # a table of up to this many rows is given whole
_LEADERS = 10
_MOST_MARKED = 60
_MOST_WORKINGS = 12
_SCORES = {None: ("Pts", "Points"), "MP": ("MP", "Match points"), "GP": ("GP", "Game points")}


def side_by_side(audit: Audit, brief: bool = True) -> Sheet | None:
    """None if nothing published can be compared. In brief: the leaders, and those who differ."""
    review = audit.review
    if review is None:
        return None
    table = Compared(audit.event, review)
    rows = [table.row(number) for number in table.order]
    if not rows:
        return None
    shown = _in_brief(rows) if brief else rows
    # Changes of place or prize come first, so that the cap falls on what matters least.
    marked = [
        (row, column)
        for row in sorted(shown, key=lambda row: not _matters(row))
        for column, pair in enumerate(row.values)
        if pair.mark
    ]
    workings = tuple(table.working(row, column) for row, column in marked[:_MOST_WORKINGS])
    return Sheet(
        headings=table.headings,
        rows=tuple(shown),
        workings=workings,
        rows_left_out=len(rows) - len(shown),
        marked_left_out=sum(row.marked for row in rows) - sum(row.marked for row in shown),
        workings_left_out=sum(bool(one.mark) for row in rows for one in row.values) - len(workings),
        teams=review.ledger.tournament.teams,
        currency=review.currency,
    )


def computed_alone(event: Event) -> Standings | None:
    """None without games, or with a faulty list, which the findings tell of."""
    try:
        return tabulate(rank_event(event))
    except Error:
        return None


def _matters(row: Row) -> bool:
    return row.rank.mark == "differs" or row.prize is not None


def _in_brief(rows: Sequence[Row]) -> Sequence[Row]:
    if len(rows) <= _SHORT:
        return rows
    marked = sorted(
        (row for row in rows if row.marked), key=lambda row: (not row.prize, not _matters(row))
    )
    kept = {row.number for row in (*rows[:_LEADERS], *marked[:_MOST_MARKED])}
    return [row for row in rows if row.number in kept]


@frozen
class _Column:
    heading: Heading
    slot: int | None  # its place in the recomputed ranking, if it has one
    verdict: Verdict | None  # None if it is not published


class Compared:
    """Recomputed by the rules in force, as the report's comparison is."""

    def __init__(self, event: Event, review: Review) -> None:
        self._event, self._review = event, review
        self._ranking = rank(review.ledger, review.tiebreaks)
        self._sharing = Counter(self._ranking.ranks.values())
        self._moves = {move.number: move for move in review.moves}
        self._wrong_scores = {one.participant.number for one in review.wrong_scores}
        self._columns = list(self._tiebreak_columns())
        score = Heading(*_SCORES[review.ledger.primary], bool(review.published.points))
        self.headings = (score, *(column.heading for column in self._columns))

    @property
    def order(self) -> list[int]:
        published, ranks = self._review.published, self._ranking.ranks
        listed = published.matched.rows if published.matched else published.ranks
        numbers = [number for number in listed if number in ranks]
        return sorted(numbers, key=lambda n: (published.ranks.get(n, ranks[n]), ranks[n], n))

    def row(self, number: int) -> Row:
        review = self._review
        stated = review.published.points.get(number)
        score = Pair(
            "" if stated is None else figure(stated),
            figure(self._ranking.points[number]),
            "differs" if number in self._wrong_scores else None,
        )
        paid, due = review.prizes.get(number, (Takings(), Takings()))
        return Row(
            number,
            review.ledger.tournament.by_number[number].name,
            self._place(number),
            (score, *(self._value(column, number) for column in self._columns)),
            Pair(in_words(paid), in_words(due), "differs") if paid != due else None,
        )

    def working(self, row: Row, index: int) -> Working:
        number, pair, name = row.number, row.values[index], self.headings[index].name
        column = self._columns[index - 1] if index else None
        if column and column.slot is not None:
            section = one_value(self._event, self._ranking, column.slot, number)
        elif column and column.verdict:
            total = self._review.working(column.verdict.in_force, number)
            label = capital(column.verdict.tiebreak.label)
            section = Section(name, (Equation(label, total),), column.heading.key)
        else:
            earned = by_round(self._review.ledger, number)
            blocks = [
                Equation("By round", f"{' + '.join(map(figure, earned))} = {figure(sum(earned))}")
            ]
            if sum(earned) != self._ranking.points[number]:
                blocks.append(Equation("With the bonus or penalty", pair.computed))
            section = Section(name, tuple(blocks))
        return Working(number, row.name, index, pair, section, _matters(row))

    def beside(self, numbers: Sequence[int]) -> Beside:
        """The rows of these participants, for their working."""
        rows = [self.row(number) for number in numbers if number in self._ranking.ranks]
        tiebreaks = [
            None,
            *(one.verdict.tiebreak if one.verdict else None for one in self._columns),
        ]
        differences = [
            Difference(row.number, heading, tiebreak, pair)
            for row in rows
            for heading, tiebreak, pair in zip(self.headings, tiebreaks, row.values, strict=True)
            if pair.mark
        ]
        return Beside(
            rows, differences, self._review.ranks_checked and not self._review.ties_misread
        )

    def _tiebreak_columns(self) -> Iterator[_Column]:
        review = self._review
        others = list(review.verdicts)
        for slot, key in enumerate(keys_of(review.tiebreaks)):
            verdict = next((one for one in others if one.key == key), None)
            others = [one for one in others if one is not verdict]
            heading = Heading(key, review.tiebreaks[slot].name, verdict is not None)
            yield _Column(heading, slot, verdict)
        for one in others:
            yield _Column(Heading(one.key, one.tiebreak.name, True), None, one)

    @cached_property
    def _lawfully_placed(self) -> set[int]:
        review = self._review
        moves = [move for cause in review.causes if cause.lawful for move in cause.moves]
        if review.wrong_order and review.wrong_order.lawful:
            moves += review.wrong_order.moves
        return {move.number for move in moves}

    @cached_property
    def _compared(self) -> dict[int, set[int]]:
        return {one.column.index: set(one.in_force.fit.compared) for one in self._review.verdicts}

    def _place(self, number: int) -> Pair:
        published = str(self._review.published.ranks.get(number, ""))
        if not self._review.ranks_checked:
            return Pair(published, "")
        own, move = self._ranking.ranks[number], self._moves.get(number)
        first, level = move.computed if move else own, self._sharing[own] - 1
        computed = f"{first}\N{EN DASH}{first + level}" if level else str(first)
        mark: Mark = "lawful" if number in self._lawfully_placed else "differs"
        return Pair(published, computed, mark if move else None)

    def _value(self, column: _Column, number: int) -> Pair:
        verdict = column.verdict
        stated = verdict.column.figures.values.get(number) if verdict else None
        published = "" if stated is None else figure(stated)
        if verdict and number in verdict.in_force.fit.misses:
            mark: Mark = "differs" if number in verdict.fairest.fit.misses else "lawful"
            return Pair(published, figure(verdict.in_force.fit.misses[number]), mark)
        if verdict and number in self._compared[verdict.column.index]:
            if compute.obstacle(self._review.ledger, verdict.tiebreak):
                return Pair(published, published)  # equal, whatever rating the unrated are given
            value = compute.values(self._review.ledger, verdict.tiebreak).exact(number)
            return Pair(published, figure(value, max(2, verdict.column.figures.decimals)))
        if column.slot is None:
            return Pair(published, "")
        applied = self._ranking.applied[column.slot]
        if applied.tiebreak.kind.orders_group:
            return Pair(published, value_in_words(applied, number).replace("not used", ""))
        # A published value that could not be compared must not look as if it had been.
        return Pair(published, "" if published else figure(applied.value(number), 2))
