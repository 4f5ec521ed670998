"""The rows of a published table that match nobody or bear another name, and who has no row."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from c07lint.facts.registry import Fact, source
from c07lint.model.finding import Related
from c07lint.model.scoring import Result
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit

_ABSENCES = (Result.ZERO_BYE, Result.FORFEIT_LOSS)


class StrangerFact(Fact):
    """One for each row of the table that matches nobody in the results."""

    name: Annotated[str, "The name on the row."]
    suggestion: Annotated[str | None, "A similar name in the results that has no row."]
    rows: Annotated[int, "How many rows the table has."]
    most: Annotated[bool, "Most rows match nobody."]


@source("stranger", StrangerFact)
def strangers(audit: Audit) -> Iterator[StrangerFact]:
    published = audit.published
    if published and published.table and (matched := published.matched):
        for row, suggestion in matched.strangers:
            yield {
                "span": published.table.locate(row, "name"),
                "name": row.name,
                "suggestion": suggestion,
                "rows": len(published.table.rows),
                "most": len(matched.strangers) > len(matched.rows),
            }


class MisnamedFact(Fact):
    """One for each row that is matched by number or ID, and bears another person's name."""

    name: Annotated[str, "The name on the row."]
    expected: Annotated[str, "The name in the results."]
    by: Annotated[str, "`FIDE ID` or `starting number`."]


@source("misnamed", MisnamedFact)
def misnamed(audit: Audit) -> Iterator[MisnamedFact]:
    published = audit.published
    if published and (matched := published.matched):
        tournament = published.ledger.tournament
        for number, by in matched.misnamed.items():
            participant = tournament.by_number[number]
            yield {
                "span": published.where(number, "name"),
                "related": [
                    Related(say("standings.in-results"), tournament.locate(participant, "name"))
                ],
                "name": matched.rows[number].name,
                "expected": participant.name,
                "by": by,
            }


class OmissionFact(Fact):
    """One for each participant who is not in the table, but has more points than some who are."""

    name: Annotated[str, "The participant."]
    place: Annotated[int, "The place by the games."]
    finished: Annotated[bool, "The participant was not absent from the last round."]
    left_out: Annotated[int, "How many such participants there are."]
    listed: Annotated[int, "How many the table lists."]


@source("omission", OmissionFact)
def omissions(audit: Audit) -> Iterator[OmissionFact]:
    review = audit.review
    matched = review.published.matched if review else None
    # A row that matches nobody may be the one that seems to be missing.
    if not review or not matched or matched.strangers or not review.ranks_checked:
        return
    ledger, listed = review.ledger, matched.rows
    if len(listed) == len(ledger.records):
        return
    ranking = review.ranking
    lowest = min(
        (ranking.points[number] for number in listed if number in ranking.points), default=0
    )
    last_listed = max((ranking.ranks[n] for n in listed if n in ranking.ranks), default=0)
    absent = [
        number
        for number, place in ranking.ranks.items()
        if number not in listed
        and (ranking.points[number] > lowest if ranking.points_first else place < last_listed)
    ]
    for number in absent:
        record = ledger.records[number]
        last = record[-2:] if ledger.fixed_pairings else record[-1:]  # one may be a free round
        yield {
            "span": review.published.where(next(iter(listed)), "name"),
            "name": ledger.tournament.by_number[number].name,
            "place": ranking.ranks[number],
            "finished": any(one.result not in _ABSENCES for one in last),
            "left_out": len(absent),
            "listed": len(listed),
        }
