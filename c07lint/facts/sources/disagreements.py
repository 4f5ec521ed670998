"""Where two of an event's files disagree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.registry import Fact, source
from c07lint.model.span import Span

if TYPE_CHECKING:
    from c07lint.facts import Audit
    from c07lint.facts.disagreements import Claim


class ClaimFields(TypedDict):
    source: Annotated[str, "Such as `the regulations`."]
    value: Annotated[str, "What it says, in words."]
    span: Annotated[Span, "Where."]


class DisagreementFact(Fact):
    """One for each point on which the regulations, the results file and the table disagree."""

    subject: Annotated[Literal["system", "rounds", "scoring", "tiebreaks"], "The point."]
    first: Annotated[ClaimFields, "The source that c07lint goes by."]
    second: Annotated[ClaimFields, "The other."]


@source("disagreement", DisagreementFact)
def disagreements(audit: Audit) -> Iterator[DisagreementFact]:
    for subject, first, second in audit.disagreements:
        yield {
            "span": second.span,
            "subject": subject,
            "first": _fields(first),
            "second": _fields(second),
        }


def _fields(claim: Claim) -> ClaimFields:
    return {"source": claim.source, "value": claim.value, "span": claim.span}
