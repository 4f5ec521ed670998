"""Finds the published scores that are not what the games add up to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, NamedTuple

from c07lint.facts.consequences import consequences
from c07lint.facts.impossible import ImpossibleFields, impossible_fields
from c07lint.facts.registry import Fact, source
from c07lint.model.finding import Related
from c07lint.model.scoring import BYES, Result
from c07lint.model.span import Span
from c07lint.model.tournament import Participant, TeamScore, Tournament
from c07lint.sentences import say
from c07lint.text import figure, plain_number
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.ranking import standing_scores
from c07lint.tiebreak.working import unscaled

if TYPE_CHECKING:
    from c07lint.facts import Audit

_SCORES = {None: "points", "MP": "match points", "GP": "game points"}


class WrongScore(NamedTuple):
    participant: Participant
    published: Fraction
    computed: Fraction
    by_round: list[Fraction]
    score: TeamScore | None
    span: Span
    in_table: bool


def scores_of(ledger: Ledger, score: TeamScore | None = None) -> dict[int, Fraction]:
    unit = ledger.scores(score).unit
    return {n: unscaled(total, unit) for n, total in standing_scores(ledger, score).items()}


def by_round(ledger: Ledger, number: int, score: TeamScore | None = None) -> list[Fraction]:
    scores = ledger.scores(score)
    return [unscaled(points, scores.unit) for points in scores.earned[number]]


def wrong_in_results(ledger: Ledger, as_filed: Tournament, skip: Set[int]) -> Iterator[WrongScore]:
    """The points column of the results file, under the regulations' scoring or its own."""
    tournament = ledger.tournament
    kinds: tuple[TeamScore | None, ...] = ("MP", "GP") if tournament.teams else (None,)
    for score in kinds:
        stated = _stated(tournament, score)
        wrong = _differing(stated, ledger, score) - skip
        if tournament.teams:  # programs differ on what a match in progress has brought so far
            wrong = {n for n in wrong if not _in_progress(tournament.by_number[n])}
        for other in _other_ways_to_count(ledger, as_filed) if wrong else ():
            wrong = {n for n in wrong if stated[n] not in _acceptable_totals(other, n, score)}
        computed = scores_of(ledger, score) if wrong else {}
        for number in sorted(wrong):
            row = tournament.by_number[number]
            span, rounds = tournament.locate(row, "points"), by_round(ledger, number, score)
            yield WrongScore(row, stated[number], computed[number], rounds, score, span, False)


def _stated(tournament: Tournament, score: TeamScore | None) -> dict[int, Fraction]:
    points = attrgetter("game_points" if score == "GP" else "points")
    return {row.number: own for row in tournament.participants if (own := points(row)) is not None}


def _differing(stated: Mapping[int, Fraction], ledger: Ledger, score: TeamScore | None) -> set[int]:
    unit = ledger.scores(score).unit
    return {
        number
        for number, total in standing_scores(ledger, score).items()
        if number in stated
        and stated[number].numerator * unit != total * stated[number].denominator
    }


def _other_ways_to_count(ledger: Ledger, as_filed: Tournament) -> Iterator[Ledger]:
    for tournament in (ledger.tournament, replace(as_filed, system=ledger.tournament.system)):
        for withdrawals in ("results-stand", "cancel-under-half"):
            switches = replace(ledger.switches, withdrawals=withdrawals)
            yield Ledger.of(tournament, switches, tournament.rounds or None)


def _acceptable_totals(ledger: Ledger, number: int, score: TeamScore | None) -> set[Fraction]:
    """Programs differ on when a bye of a round that is not over joins the score."""
    tournament = ledger.tournament
    if number not in ledger.records:
        return {Fraction(0)}
    row, rounds = tournament.by_number[number], by_round(ledger, number, score)
    total = sum(rounds, (row.game_bonus if score == "GP" else row.bonus) or Fraction(0))
    totals = {total}
    if rounds and row.rounds[-1].result in BYES and _last_round_open(tournament):
        totals.add(total - rounds[-1])
    scoring = tournament.match_scoring if score == "MP" else tournament.scoring
    for later in row.later_rounds:
        total += scoring.points(later.result) * ((tournament.boards or 1) if score == "GP" else 1)
        totals.add(total)
    return totals


def _last_round_open(tournament: Tournament) -> bool:
    return any(row.rounds[-1].result is Result.PENDING for row in tournament.participants)


def _in_progress(row: Participant) -> bool:
    return any(one.result is Result.PENDING for one in row.rounds)


class ScoreFact(Fact):
    """One for each published score that the games do not give, or that no games could."""

    name: Annotated[str, "The participant."]
    what: Annotated[str, "`points`, `match points` or `game points`."]
    published: Annotated[float, "The score as published."]
    computed: Annotated[float, "The score by the games; without games, the limit that it breaks."]
    sum: Annotated[str, "Round by round, as `1 + 0.5 + 0`."]
    in_table: Annotated[bool, "It stands in the published table, not in the results file."]
    knock_on: Annotated[int, "How many published tie-break values differ for the same reason."]
    consequences: Annotated[list[str], "The places and prizes that wrong scores change."]
    impossible: Annotated[ImpossibleFields | None, "In a table without games: why it cannot be."]


@source("score", ScoreFact)
def scores(audit: Audit) -> Iterator[ScoreFact]:
    review = audit.review
    in_table = review.wrong_scores if review else []
    effects = (
        list(consequences(review, review.score_moves)) if review and review.score_moves else []
    )
    # The same wrong figure in both files is one fault.
    both = {(one.participant.number, one.published): one for one in audit.misstated_scores}
    for one in in_table:
        both.pop((one.participant.number, one.published), None)
    for one in (*both.values(), *in_table):
        twins = [
            Related(say("standings.same-in-results"), other.span)
            for other in (audit.misstated_scores if one.in_table else ())
            if (other.participant.number, other.published)
            == (one.participant.number, one.published)
        ]
        yield {
            "span": one.span,
            "related": twins,
            "name": one.participant.name,
            "what": _SCORES[one.score],
            "published": plain_number(one.published),
            "computed": plain_number(one.computed),
            "sum": " + ".join(map(figure, one.by_round)),
            "in_table": one.in_table,
            "knock_on": review.knock_on if review and one.in_table else 0,
            "consequences": effects if one.in_table == (audit.event.table is not None) else [],
            "impossible": None,
        }
    found = audit.table_only
    for wrong in found.impossible if found else ():
        if found and wrong.field == found.score:
            yield {
                "span": found.table.locate(wrong.row, wrong.field),
                "name": wrong.row.name,
                "what": _SCORES[None],
                "published": plain_number(wrong.value),
                "computed": plain_number(wrong.limit),
                "sum": "",
                "in_table": True,
                "knock_on": 0,
                "consequences": [],
                "impossible": impossible_fields(found.table, wrong),
            }
