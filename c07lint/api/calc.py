"""Buchholz and Sonneborn-Berger from the opponents' scores, with no results file."""

import datetime
from collections.abc import Iterable

from c07lint.explain.calculator import calculation
from c07lint.explain.notation import read_items
from c07lint.model.explanation import Explanation
from c07lint.tiebreak import editions


def calculate(
    items: str | Iterable[str], *, edition: str | None = None, round_robin: bool = False
) -> Explanation:
    """Work out the sums, as `c07lint calc` does; by default under today's edition.

    `items` is `"3.5:1 4:= bye"`, or those words. One that is not understood raises `UsageError`.
    """
    today = editions.edition_on(datetime.date.today())
    chosen = today if edition is None else editions.edition(edition)
    return calculation(read_items(items), chosen, round_robin)
