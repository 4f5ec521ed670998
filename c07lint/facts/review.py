"""The verdict on published standings: what differs, why, and whose place it changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from c07lint.facts.causes import Cause, Tiebreaks, WrongOrder, causes, explain_order
from c07lint.facts.consequences import Takings, takings
from c07lint.facts.diagnosis import Diagnosis, Reading, Readings, Trial, Verdict
from c07lint.facts.doubt import is_most, is_scattered
from c07lint.facts.places import (
    Move,
    contradicts,
    in_rank_order,
    moves,
    ranks_in_results,
    wrong_neighbours,
)
from c07lint.facts.points import WrongScore, by_round, scores_of
from c07lint.facts.published import Published, has_a_round_under_way
from c07lint.model.event import Event
from c07lint.model.report import Comparison, Difference, Explanation, RankChange
from c07lint.model.tiebreak import Tiebreak
from c07lint.text import plain_number
from c07lint.tiebreak import compute
from c07lint.tiebreak.compute import resting_on
from c07lint.tiebreak.groups import split
from c07lint.tiebreak.lists import keys_of
from c07lint.tiebreak.playoff import open_order, played_off
from c07lint.tiebreak.ranking import Criterion, Ranking, rank, rank_by
from c07lint.tiebreak.trials import Pairs
from c07lint.tiebreak.working import as_sum

_MOST_TEST_PAIRS = 16  # taken from one ranking

if TYPE_CHECKING:
    from c07lint.awards import Allocation
    from c07lint.facts.awarding import Awarding


class Review:
    """The published standings, compared with those that the games give."""

    def __init__(
        self,
        event: Event,
        published: Published,
        doubtful: Set[int],
        misstated: Sequence[WrongScore],
    ) -> None:
        """`misstated` are the wrong scores of the results file itself."""
        self.published = published
        self.ledger = ledger = published.ledger
        self._event, self._doubtful = event, doubtful
        self._prizes = event.regulations.prizes if event.regulations else None
        self.playoff = event.playoff
        self.readings = Readings(event, ledger.switches, not ledger.fixed_pairings, ledger.final)
        self.wrong_scores = list(self._wrong_scores())
        in_play = self.wrong_scores if published.table else misstated
        self._scores = {
            one.participant.number: one.published
            for one in in_play
            if one.score in (None, ledger.primary)
        }
        self.diagnosis = Diagnosis(ledger, self.readings, doubtful)
        self.list_is_stated = event.ranking_list is not None
        judged = list(self._verdicts())
        self.misread = [one for one in judged if self._is_misread(one)]
        self.verdicts = [one for one in judged if one not in self.misread]
        knock_on = [one for one in self.verdicts if self._follows_from_scores(one)]
        self.knock_on = sum(len(one.fairest.fit.misses) for one in knock_on)
        own_faults = [one for one in self.verdicts if one not in knock_on]
        self.causes: list[Cause] = causes(own_faults, self.diagnosis)
        self.moves: list[Move] = []  # against the rules in force
        self.score_moves: list[Move] = []  # those that follow from wrong scores
        self.wrong_order: WrongOrder | None = None
        self.ties_misread = False  # no list is stated, and the columns order few of the ties
        self.currency = self._prizes.currency if self._prizes else None
        self.ranks_checked = bool(published.ranks) and not doubtful
        self._test_pairs: list[tuple[int, int]] = []  # that some ranking has got wrong
        if self.ranks_checked:
            self._judge_ranks()

    @cached_property
    def tiebreaks(self) -> Tiebreaks:
        """The list, up to the first tie-break that cannot be computed or was not understood."""
        listed = self.published.tiebreaks or ()
        misread = {one.column.slot for one in self.misread}
        unknown = (
            slot
            for slot, one in enumerate(listed)
            if slot in misread or compute.obstacle(self.ledger, one)
        )
        return listed[: next(unknown, len(listed))]

    @cached_property
    def ranking(self) -> Ranking:
        """The ranking under the lawful reading that is closest to the table."""
        criteria = self._criteria(self.tiebreaks, as_published=False)
        return played_off(rank_by(self.ledger, criteria), self.playoff)

    @cached_property
    def paying(self) -> tuple[Awarding, Allocation] | None:
        """The prizes by the published scores and ranks. None if those cannot say who wins."""
        prizes, ranks, ranking = self._prizes, self.published.ranks, self.ranking
        if not prizes or not prizes.any_offered or not self.ranks_checked:
            return None
        # A list of one class has its own places, and the prizes are not for those.
        paid_to = max(len(prizes.places), len(prizes.trophies), 1)
        lowest = min((ranking.points[n] for n in ranks if n in ranking.points), default=0)
        winners = (n for n, place in ranking.ranks.items() if place <= paid_to)
        if any(n not in ranks and ranking.points[n] > lowest for n in winners):
            return None
        # A row that matches nobody takes a place, and its prize, all the same.
        strangers = self.published.matched.strangers if self.published.matched else []
        if any(one.row.rank and one.row.rank <= paid_to for one in strangers):
            return None
        from c07lint.facts.awarding import Awarding

        awarding = Awarding(self._event, ranking.points | self._scores)
        return awarding, awarding.along(split(ranking.points, self._place, lowest_first=True))

    @cached_property
    def prizes(self) -> dict[int, tuple[Takings, Takings]]:
        """For everyone who wins either way: what the table gives, and what is due."""
        if not (self.moves or self.wrong_scores) or not self.paying:
            return {}
        from c07lint.facts.awarding import Awarding

        (theirs, given), ours = self.paying, Awarding(self._event, self.ranking.points)
        # Those who are level keep their published order, which lots or a play-off may have set.
        groups = open_order(self.ranking, self.playoff)
        due = ours.along(
            [part for one in groups for part in split(one, self._place, lowest_first=True)]
        )
        both = (
            (number, given.awards.get(theirs.entrants[number]), due.awards.get(entrant))
            for number, entrant in ours.entrants.items()
        )
        return {n: (takings(paid), takings(owed)) for n, paid, owed in both if paid or owed}

    def _place(self, number: int) -> int:
        return self.published.ranks.get(number, self.ranking.ranks[number])

    @cached_property
    def filed_moves(self) -> list[Move]:
        """Ranks in the results file that neither the table nor the games bear out."""
        tournament, published = self.ledger.tournament, self.published
        apart = published.table is not None and not tournament.table_rows
        if not apart or not self.ranks_checked or self.ledger.rounds < tournament.rounds:
            return []
        filed, _ = ranks_in_results(tournament)
        if not filed or filed == published.ranks or has_a_round_under_way(self.ledger):
            return []
        points = self.ranking.points
        order = sorted(filed.keys() & points.keys(), key=filed.__getitem__)
        # A program that knows no tie-breaks ranks by points, and then by number.
        by_number = order == sorted(order, key=lambda number: (-points[number], number))
        if by_number or (tournament.points_first and is_scattered(in_rank_order(filed, points))):
            return []
        return [
            Move(move.number, move.published, published.ranks[move.number])
            for move in moves(filed, self.ranking, self.playoff)
            if published.ranks.get(move.number, move.published) != move.published
        ]

    @property
    def left_to_playoff(self) -> list[Move]:
        """Places that are not the tie-breaks', and that only an unrecorded play-off bears out."""
        if not self.playoff or not self.ranks_checked:
            return []
        faulty = {move.number for move in self._moves(self.ranking)}
        found = moves(self.published.ranks, self.ranking, None)
        return [move for move in found if move.number not in faulty]

    @property
    def misplaced(self) -> list[Move]:
        """The changes of place that no lawful reading excuses."""
        order = self.wrong_order
        faulty = (move for cause in self.causes if not cause.lawful for move in cause.moves)
        return [*self.score_moves, *faulty, *(order.moves if order and not order.lawful else ())]

    @property
    def prizes_changed(self) -> int:
        faulty = self.misplaced or self.wrong_scores
        return sum(paid != due for paid, due in self.prizes.values()) if faulty else 0

    def working(self, trial: Trial, number: int) -> str:
        ledger = self.ledger.under(trial.reading.switches)
        return as_sum(compute.working(ledger, trial.tiebreak, number))

    def _wrong_scores(self) -> Iterator[WrongScore]:
        published = self.published
        computed = scores_of(self.ledger) if published.points else {}
        for number, points in published.points.items():
            if computed.get(number, points) != points and number not in self._doubtful:
                yield WrongScore(
                    self.ledger.tournament.by_number[number],
                    points,
                    computed[number],
                    by_round(self.ledger, number),
                    self.ledger.primary,
                    published.where(number, published.score_field),
                    in_table=True,
                )

    def _verdicts(self) -> Iterator[Verdict]:
        listed = self.published.tiebreaks or ()
        keys = keys_of(listed)
        for column in self.published.columns:
            if column.tiebreak:
                key = column.tiebreak.code if column.slot is None else keys[column.slot]
                yield self.diagnosis.judge(column, column.tiebreak, key, listed)

    def _is_misread(self, verdict: Verdict) -> bool:
        """No stated list says what the column holds, and no reading gives most of its values."""
        listed = self.list_is_stated and verdict.column.slot is not None
        fit = verdict.best.fit
        # One wrong result reaches a few values, and an unknown way to count reaches many.
        unexplained = is_most(len(fit.misses), 2 * len(fit.compared) // 3)
        return unexplained and not listed and not self._follows_from_scores(verdict)

    def on_points(self, found: Sequence[Move], ranks: Mapping[int, int]) -> bool:
        """Whether the scores alone, without any tie-break, show one of these ranks to be wrong."""
        by_points = rank(self.ledger, ())
        outside = {move.number for move in moves(ranks, by_points, None)}
        return any(move.number in outside for move in found)

    def _most_ties_differ(self, order: WrongOrder) -> bool:
        points, ranks = self.ranking.points, self.published.ranks
        sharing = Counter(points[number] for number in ranks if number in points)
        tied = sum(size for size in sharing.values() if size > 1)
        unexplained = not self.list_is_stated and order.reading is None
        return (
            unexplained
            and is_most(len(order.moves), tied)
            and not self.on_points(order.moves, ranks)
        )

    def _follows_from_scores(self, verdict: Verdict) -> bool:
        """A table made from another result has other tie-breaks for all who met those two."""
        misses = verdict.fairest.fit.misses.keys()
        unexplained = bool(misses) and verdict.best is verdict.fairest
        return unexplained and misses <= resting_on(
            self.ledger, verdict.tiebreak, self._scores.keys()
        )

    def _criteria(
        self, tiebreaks: Tiebreaks, as_published: bool, reading: Reading | None = None
    ) -> list[Criterion]:
        by_tiebreak: dict[Tiebreak, Verdict] = {
            verdict.tiebreak: verdict for verdict in self.verdicts if verdict.in_force.fit.compared
        }
        otherwise = self.ledger.under(reading.switches) if reading else self.ledger
        criteria = []
        for tiebreak in tiebreaks:
            if verdict := by_tiebreak.get(tiebreak):
                ledger = (
                    otherwise if reading else self.ledger.under(verdict.fairest.reading.switches)
                )
                figures = verdict.column.figures.values if as_published else None
                criteria.append(Criterion(tiebreak, ledger, figures))
            else:
                criteria.append(Criterion(tiebreak, otherwise))
        return criteria

    def _moves(self, ranking: Ranking, any_selection: bool = False) -> list[Move]:
        return moves(self.published.ranks, ranking, self.playoff, any_selection)

    def _by_own_figures(self, reading: Reading | None, tiebreaks: Tiebreaks) -> list[Move]:
        """The places that even the published scores and values do not give."""
        criteria = self._criteria(tiebreaks, as_published=True, reading=reading)
        ranking = rank_by(self.ledger, criteria, self._scores)
        wrong = wrong_neighbours(self.published.ranks, ranking, self.playoff)
        self._test_pairs[:0] = islice(wrong, _MOST_TEST_PAIRS)
        # Where figures are wrong, those of whoever is not listed cannot be known.
        return self._moves(ranking, any_selection=bool(self.causes or self._scores))

    def _gives_the_order(self, reading: Reading, tiebreaks: Tiebreaks) -> bool:
        """Most candidates fail on a pair that an earlier one failed on, and so rank nobody."""
        ranks, switches = self.published.ranks, reading.switches
        return not any(
            contradicts(ranks, *pair, self._pairs.lead(*pair, tiebreaks, switches))
            for pair in self._test_pairs
        ) and not self._by_own_figures(reading, tiebreaks)

    @cached_property
    def _pairs(self) -> Pairs:
        judged = (one for one in self.verdicts if one.in_force.fit.compared)
        figures = {one.tiebreak: one.column.figures.values for one in judged}
        return Pairs(self.ledger, figures, self._scores)

    def _judge_ranks(self) -> None:
        self.moves = self._moves(rank(self.ledger, self.tiebreaks))
        if not self.moves:
            return
        misplaced = self._moves(self.ranking)
        unsupported = {move.number for move in self._by_own_figures(None, self.tiebreaks)}
        unexplained = [move for move in misplaced if move.number in unsupported]
        rounded = [
            move for move in misplaced if move.number not in unsupported and not self._blame(move)
        ]
        for cause in self.causes:
            if cause.lawful:
                cause.moves = [move for move in self.moves if move not in misplaced]
                break
        if unexplained:
            self.wrong_order = explain_order(
                unexplained,
                self.tiebreaks,
                self.readings,
                self._gives_the_order,
                self.published.list_is_certain,
                tuple(verdict.best.tiebreak for verdict in self.verdicts),
            )
            if self._most_ties_differ(self.wrong_order):
                self.wrong_order, self.ties_misread = None, True
                self.moves = [move for move in self.moves if move not in unexplained]
        elif rounded:
            reading = replace(self.readings.in_force, lawful=("rounding",))
            self.wrong_order = WrongOrder(rounded, reading, lawful=True)

    def _blame(self, move: Move) -> bool:
        """Attributes a change of place to the wrong figure that causes it, if there is one."""
        points = self.ranking.points
        own = points[move.number]
        crossed = any(
            min(points[n], stated) <= own <= max(points[n], stated)
            for n, stated in self._scores.items()
            if n in points
        )
        faulty = [cause for cause in self.causes if not cause.lawful]
        nearby = [
            cause
            for cause in faulty
            if any(points[n] == own for one in cause.verdicts for n in one.fairest.fit.misses)
        ]
        if self._scores and (crossed or not nearby):
            self.score_moves.append(move)
        elif faulty:
            (nearby or faulty)[0].moves.append(move)
        return bool(faulty or self._scores)


def comparison(review: Review) -> Comparison:
    """The review as the report gives it."""
    tournament = review.ledger.tournament

    def who(number: int) -> tuple[int | None, str]:
        return number if tournament.numbered else None, tournament.by_number[number].name

    differences = [
        Difference(
            *who(number),
            verdict.key,
            plain_number(verdict.column.figures.values[number]),
            None if computed is None else plain_number(computed),
        )
        for verdict in review.verdicts
        for number, computed in verdict.in_force.fit.misses.items()
    ]
    compared = sum(len(verdict.in_force.fit.compared) for verdict in review.verdicts)
    return Comparison(
        compared=compared,
        equal=compared - len(differences),
        differences=differences,
        rank_changes=[
            RankChange(*who(one.number), one.published, one.computed) for one in review.moves
        ],
        explained_by=[
            Explanation(
                verdict.key,
                review.diagnosis.editions_that_fit(verdict.column, verdict.best),
                list(_departures(verdict)),
                verdict.best.fit.equal,
                len(verdict.best.fit.compared),
            )
            for verdict in review.verdicts
            if verdict.best is not verdict.in_force
        ],
    )


def _departures(verdict: Verdict) -> Iterator[str]:
    yield from (departure.name for departure in verdict.best.reading.departures)
    if verdict.best.tiebreak != verdict.tiebreak:
        yield f"computed-as-{verdict.best.tiebreak.code}"
