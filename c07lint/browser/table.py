"""The standings that the page shows for an event, and the working behind each row."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from c07lint.api.explain import as_reviewed, explain_numbers
from c07lint.api.sheets import Compared, side_by_side
from c07lint.api.standings import Ranked, rank_event, tabulate
from c07lint.browser.words import explanation_for_page, standings_for_page
from c07lint.facts import Audit
from c07lint.model.errors import Error, UsageError
from c07lint.model.event import Event
from c07lint.model.explanation import Explanation
from c07lint.report.standings import Board, board_of


class Table:
    """A `sheet` if anything published can be compared; else a `board` if there are results."""

    def __init__(self, event: Event) -> None:
        self.audit = Audit(event)
        sheet = side_by_side(self.audit, brief=False)
        # Here every row leads to its working, and not only the first few that differ.
        self.sheet = sheet and replace(sheet, workings=())
        self.board: Board | None = None
        self.numbers: list[int] = []  # of the board's rows
        self._ranked: Ranked | None = None
        self._compared: Compared | None = None
        with suppress(Error):  # no results, or a faulty list, which the findings tell of
            self._ranked = rank_event(event)
        if self.sheet and (review := self.audit.review):
            faults = self._ranked.faults if self._ranked else []
            self._ranked = as_reviewed(event, review, faults)
            self._compared = Compared(event, review)
        elif self._ranked:
            self.board = board_of(standings_for_page(tabulate(self._ranked)))
            self.numbers = [number for group in self._ranked.ranking.groups for number in group]

    @property
    def ranked(self) -> Ranked:
        if self._ranked is None:
            raise UsageError("There is no working without results.")
        return self._ranked

    def working(self, numbers: Sequence[int]) -> Explanation:
        return explanation_for_page(explain_numbers(self.ranked, numbers, self._compared))
