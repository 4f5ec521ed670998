"""The facts about one event. Each is worked out, and its module imported, on first use."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from c07lint.facts.replay import Progress, Replay
from c07lint.model.event import Event

if TYPE_CHECKING:
    from c07lint.facts.contradictions import Contradiction
    from c07lint.facts.coverage import GapFact, Verified
    from c07lint.facts.pairings.history import Pairings
    from c07lint.facts.payout import Payout
    from c07lint.facts.points import WrongScore
    from c07lint.facts.published import Published
    from c07lint.facts.review import Review
    from c07lint.facts.table_only import TableOnly
    from c07lint.model.report import Comparison
    from c07lint.tiebreak.ledger import Ledger


class Audit:
    def __init__(
        self, event: Event, replay: bool = False, progress: Progress | None = None
    ) -> None:
        self.event = event
        self.wants_replay = replay
        self._progress = progress

    @cached_property
    def ledger(self) -> Ledger | None:
        if self.event.tournament is None:
            return None
        from c07lint.tiebreak.ledger import Ledger

        return Ledger.of(self.event.tournament, self.event.switches)

    @cached_property
    def contradictions(self) -> list[Contradiction]:
        from c07lint.facts.contradictions import contradictions

        return contradictions(self.event.tournament) if self.event.tournament else []

    @cached_property
    def doubtful(self) -> frozenset[int]:
        """The participants whose games are contradictory or missing in the results file."""
        from c07lint.facts.contradictions import doubtful

        tournament = self.event.tournament
        return doubtful(tournament, self.contradictions) if tournament else frozenset()

    @cached_property
    def pairings(self) -> Pairings | None:
        from c07lint.facts.pairings.history import pairings_of

        return pairings_of(self)

    @cached_property
    def _wrong_points(self) -> list[WrongScore]:
        if self.ledger is None or self.event.as_filed is None:
            return []
        from c07lint.facts.points import wrong_in_results

        return list(wrong_in_results(self.ledger, self.event.as_filed, self.doubtful))

    @cached_property
    def points_misread(self) -> bool:
        """Most of the results file's own scores seem wrong."""
        if not self._wrong_points or self.event.tournament is None:
            return False
        from c07lint.facts.doubt import is_most

        stated = sum(one.points is not None for one in self.event.tournament.participants)
        return is_most(len({one.participant.number for one in self._wrong_points}), stated)

    @property
    def misstated_scores(self) -> list[WrongScore]:
        """The wrong scores in the points column of the results file."""
        return [] if self.points_misread else self._wrong_points

    @cached_property
    def table_only(self) -> TableOnly | None:
        """The check of a table that comes without games."""
        if self.event.table is None or self.event.tournament:
            return None
        from c07lint.facts.table_only import check_table

        return check_table(self.event, self.event.table)

    @cached_property
    def published(self) -> Published | None:
        if self.ledger is None:
            return None
        from c07lint.facts.published import line_up

        return line_up(self.event, self.ledger, self.doubtful, self.points_misread)

    @cached_property
    def review(self) -> Review | None:
        if self.published is None or not self.published.comparable:
            return None
        from c07lint.facts.review import Review

        return Review(self.event, self.published, self.doubtful, self.misstated_scores)

    @cached_property
    def comparison(self) -> Comparison | None:
        if self.review is None:
            return None
        from c07lint.facts.review import comparison

        return comparison(self.review)

    @cached_property
    def payout(self) -> Payout | None:
        """The check of a published prize list."""
        if self.event.prize_list is None:
            return None
        from c07lint.facts.payout import check_payout

        return check_payout(self, self.event.prize_list)

    @property
    def prizes_changed(self) -> int:
        by_standings = self.review.prizes_changed if self.review else 0
        return max(by_standings, len(self.payout.wrong) if self.payout else 0)

    @property
    def misread(self) -> bool:
        """Some part fitted so badly that it was left unjudged."""
        published, review = self.published, self.review
        return bool(
            self.points_misread
            or (self.payout and not self.payout.compared)
            or (published and published.ranks_misread)
            or (published and published.table and not published.comparable)
            or (review and (review.misread or review.ties_misread))
        )

    @cached_property
    def verified(self) -> Verified:
        from c07lint.facts.coverage import verified

        return verified(self)

    @cached_property
    def gap(self) -> GapFact | None:
        from c07lint.facts.coverage import gap

        return gap(self)

    @cached_property
    def replay(self) -> Replay:
        """Empty unless it was asked for."""
        if not self.wants_replay:
            return Replay()
        from c07lint.facts.replay.comparison import replay

        return replay(self.event, bool(self.contradictions), self._progress)
