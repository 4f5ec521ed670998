"""Offers to rules that another file of the run has the event's games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from c07lint.facts.event import event_span
from c07lint.facts.registry import Fact, source

if TYPE_CHECKING:
    from c07lint.facts import Audit

RESENT = "resent"


class ResentFact(Fact):
    """One if an earlier file has the same games. Of `event`, a rule can rely on `name` alone."""

    other: Annotated[str, "The first file that has them."]


@source(RESENT, ResentFact)
def resent(audit: Audit) -> Iterator[ResentFact]:
    if other := audit.event.same_games_as:
        yield {"span": event_span(audit.event), "other": other}
