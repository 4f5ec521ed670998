"""Tie-breaks on ratings: C.07 10. Only games played over the board count."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fractions import Fraction

from c07lint.model.scoring import BYES, Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak.ledger import Ledger, remembered
from c07lint.tiebreak.unplayed import absences_to_cut
from c07lint.tiebreak.working import (
    Scaled,
    Step,
    Term,
    Working,
    Workings,
    choose_cuts,
    rounded_mean,
)

# The two tables of FIDE's Rating Regulations, B.02 8.1.1 and 8.1.2.
# fmt: off
# The rating difference for a score of 50%, 51%, ... 100%.
_DIFFERENCE = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
# The greatest difference at which the higher-rated player expects 50%, 51%, ... 99%.
_GREATEST_LEAD = (
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on


def rating_difference(percent: int) -> int:
    return _DIFFERENCE[percent - 50] if percent >= 50 else -_DIFFERENCE[50 - percent]


def expected_percent(lead: int) -> int:
    above_half = bisect_left(_GREATEST_LEAD, abs(lead))
    return 50 + above_half if lead >= 0 else 50 - above_half


# Performances take results as 1, ½ and 0, whatever the event's scoring.
_HALVES = {Result.WIN: 2, Result.FORFEIT_WIN: 2, Result.DRAW: 1}
_WIDEST_GAP = 800


def unrated(ledger: Ledger) -> list[int]:
    """Those for whom the switches have no rule."""
    if ledger.switches.unrated is not None or ledger.switches.unrated_opponents == "left-out":
        return []
    participants = ledger.tournament.by_number
    return [number for number in ledger.records if participants[number].rating is None]


def rating(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return ((n, Working(value, operation="other")) for n, value in _ratings(ledger).items())


def average_rating(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    for number, terms in _over_opponents(ledger, _as_opponents(ledger)).items():
        low = tiebreak.cut or tiebreak.median
        if ledger.switches.rating_cut == "unplayed-first":
            low = max(low - (ledger.rounds - len(terms)), 0)
        else:
            low -= len(absences_to_cut(ledger, number, low))
        yield number, rounded_mean(terms, choose_cuts(terms, low, tiebreak.median))


def performance(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return iter(_performances(ledger, tiebreak.kind.code == "PTP").items())


def average_performance(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    workings = _performances(ledger, tiebreak.kind.code == "APPO")
    values = {n: working.value for n, working in workings.items() if working.value is not None}
    low, high = tiebreak.cut or tiebreak.median, tiebreak.median
    for number, terms in _over_opponents(ledger, values).items():
        yield number, rounded_mean(terms, choose_cuts(terms, low, high))


def _ratings(ledger: Ledger) -> dict[int, int]:
    participants, stand_in = ledger.tournament.by_number, ledger.switches.unrated or 0
    return {number: participants[number].rating or stand_in for number in ledger.records}


def _as_opponents(ledger: Ledger) -> dict[int, int]:
    participants, counted = (
        ledger.tournament.by_number,
        ledger.switches.unrated_opponents == "counted",
    )
    return {
        n: rating for n, rating in _ratings(ledger).items() if counted or participants[n].rating
    }


def _over_opponents(ledger: Ledger, values: Mapping[int, Scaled]) -> dict[int, list[Term]]:
    games = ledger.games(ledger.switches.rated_forfeits == "games")
    return {
        number: [
            Term(round_number, values[one.opponent], values[one.opponent])
            for round_number, one in enumerate(record, 1)
            if one.result in games and one.opponent in values
        ]
        for number, record in ledger.records.items()
    }


@remembered
def _performances(ledger: Ledger, perfect: bool) -> dict[int, Working]:
    workings = {}
    for number, terms in _over_opponents(ledger, _as_opponents(ledger)).items():
        by_round = _halves_by_round(ledger, number)
        halves = sum(by_round[term.round - 1] for term in terms)
        if perfect and ledger.switches.perfect_score == "tournament":
            halves = min(sum(by_round), 2 * len(terms))  # no rating expects more than every game
        if not terms:
            workings[number] = Working(None, operation="other")
        else:
            workings[number] = (_perfect if perfect else _by_percentage)(terms, halves)
    return workings


def _halves_by_round(ledger: Ledger, number: int) -> list[Scaled]:
    scores = ledger.scores()
    earned = scores.earned[number]
    if ledger.switches.performance_scale == "points" and scores.win:
        return [Fraction(2 * min(max(points, 0), scores.win), scores.win) for points in earned]
    # A bye is worth what the event makes it.
    as_bye = {scores.win: 2, scores.draw: 1, 0: 0}
    return [
        as_bye.get(points, 0) if one.result in BYES else _HALVES.get(one.result, 0)
        for one, points in zip(ledger.records[number], earned, strict=True)
    ]


def _by_percentage(terms: Sequence[Term], halves: Scaled) -> Working:
    average = rounded_mean(terms).value or 0
    percent = (100 * halves + len(terms)) // (2 * len(terms))  # halves upwards
    difference = rating_difference(percent)
    steps = (
        Step("average-rating", average),
        Step("percentage", percent),
        Step("rating-difference", difference),
    )
    return Working(average + difference, 1, terms, (), "other", steps)


def _perfect(terms: Sequence[Term], halves: Scaled) -> Working:
    ratings = [int(term.value) for term in terms]
    candidates = range(min(ratings) - _WIDEST_GAP, max(ratings) + _WIDEST_GAP)

    def expected(own: int) -> int:
        return sum([expected_percent(own - other) for other in ratings])

    found = candidates[bisect_left(candidates, 50 * halves, key=expected)]
    steps = (
        Step("points-played", Fraction(halves, 2)),
        Step("expected", Fraction(expected(found), 100), {"rating": found}),
        Step("expected", Fraction(expected(found - 1), 100), {"rating": found - 1})
        if halves
        else Step("no-points", _WIDEST_GAP),
    )
    return Working(found, 1, terms, (), "other", steps)
