"""Events whose main content could not be verified."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from c07lint.facts.registry import Fact, source
from c07lint.facts.sources.event import event_span

if TYPE_CHECKING:
    from c07lint.facts import Audit

GAP = "gap"


class GapFact(Fact):
    """One if the main content went unverified, and one if prose is in no known language."""

    reason: Annotated[
        str,
        "`games-unread`, `no-scores`, `no-ranks`, `order-misread`, `scores-misread`, `no-games`, "
        "`nothing-published`, `language` or `text`.",
    ]
    cause: Annotated[str | None, "`games-unread`: why, in the reader's words."]
    help: Annotated[str | None, "`games-unread`: what would help."]


@source(GAP, GapFact)
def gaps(audit: Audit) -> Iterator[GapFact]:
    event, gap = audit.event, audit.gap
    if event.regulations and event.regulations.text and not event.language:
        yield {"span": event_span(event), "reason": "language", "cause": None, "help": None}
    if gap and gap.reason != "language":
        yield {
            "span": gap.span,
            "reason": gap.reason,
            "cause": gap.problem.cause if gap.problem else None,
            "help": gap.problem.help if gap.problem else None,
        }
