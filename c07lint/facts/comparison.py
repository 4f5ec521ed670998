"""A review as the report gives it."""

from collections.abc import Iterator

from c07lint.facts.diagnosis import Verdict
from c07lint.facts.review import Review
from c07lint.model.report import Comparison, Difference, Explanation, RankChange
from c07lint.text import plain_number


def comparison(review: Review) -> Comparison:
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
