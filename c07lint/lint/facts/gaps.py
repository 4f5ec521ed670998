"""Events whose main content could not be verified."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from c07lint.lint.facts.registry import Fact, source

if TYPE_CHECKING:
    from c07lint.audit import Audit


class GapFact(Fact):
    """One for an event whose verdict is `unchecked`, unless something in it is at fault."""

    reason: Annotated[
        str,
        "`games-unread`, `no-scores`, `no-ranks`, `order-misread`, `scores-misread`, `no-games`, "
        "`nothing-published`, `language` or `text`.",
    ]
    cause: Annotated[str | None, "`games-unread`: why, in the reader's words."]
    help: Annotated[str | None, "`games-unread`: what would help."]


@source("gap", GapFact)
def gaps(audit: Audit) -> Iterator[GapFact]:
    if gap := audit.gap:
        yield {
            "span": gap.span,
            "reason": gap.reason,
            "cause": gap.problem.cause if gap.problem else None,
            "help": gap.problem.help if gap.problem else None,
        }
