"""Where the recorded result of a play-off cannot be squared with the standings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Literal

from c07lint.facts.impossible import value_of
from c07lint.facts.registry import Fact, source

if TYPE_CHECKING:
    from c07lint.facts import Audit


class FinisherFact(Fact):
    """One for each participant whom `playoff.finish` names."""

    name: Annotated[str, "The participant's name."]
    misfit: Annotated[
        Literal["not-in-playoff", "published-below"] | None,
        "`not-in-playoff`: not level on points with anybody at a place that is played off. "
        "`published-below`: a table without games ranks a later finisher higher.",
    ]
    other: Annotated[str | None, "`published-below`: that finisher."]


@source("finisher", FinisherFact)
def finishers(audit: Audit) -> Iterator[FinisherFact]:
    event = audit.event
    playoff = event.playoff
    if not playoff or not playoff.finish or not event.regulations:
        return
    finish = [one for one in playoff.finish if isinstance(one, int)]
    below: dict[int, int] = {}
    if audit.ledger:
        from c07lint.tiebreak.playoff import finishers as placed
        from c07lint.tiebreak.ranking import rank

        if not audit.ledger.final or audit.doubtful:
            return
        names = {number: audit.ledger.tournament.by_number[number].name for number in finish}
        # Whether two are level on points does not depend on the tie-breaks.
        playing = set(placed(rank(audit.ledger, ()), playoff))
    elif (found := audit.table_only) and found.score is not None:
        rows = {row.key: row for row in found.table.rows if row.rank}
        names = {key: rows[key].name for key in finish if key in rows}
        scores = {key: value_of(row, found.score) for key, row in rows.items()}
        ranks = {key: row.rank or 0 for key, row in rows.items()}
        playing = _level_at(playoff.places or (1,), scores, ranks)
        pairs = combinations((key for key in names if key in playing), 2)
        below = {first: second for first, second in pairs if ranks[first] > ranks[second]}
    else:
        return
    for index, number in enumerate(finish):
        if number in names:
            outside = number not in playing
            yield {
                "span": event.regulations.spans[f"playoff.finish.{index}"],
                "name": names[number],
                "misfit": "not-in-playoff"
                if outside
                else "published-below"
                if number in below
                else None,
                "other": names[below[number]] if number in below else None,
            }


def _level_at(
    places: tuple[int, ...], scores: Mapping[int, Fraction | None], ranks: Mapping[int, int]
) -> set[int]:
    in_order = sorted(scores, key=ranks.__getitem__)
    contested = {scores[in_order[place - 1]] for place in places if place <= len(in_order)}
    level = ([key for key in scores if scores[key] == score] for score in contested)
    return {key for tied in level if len(tied) > 1 for key in tied}
