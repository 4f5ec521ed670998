"""Results weighed by the opponents' scores: C.07 9 and 13.2."""

from fractions import Fraction
from functools import cache
from operator import mul

from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.tiebreak.ledger import PAIRINGS, Ledger
from c07lint.tiebreak.scores import Scores
from c07lint.tiebreak.unplayed import opponent_scores, opponent_terms
from c07lint.tiebreak.working import (
    BY_CONTRIBUTION,
    BY_OPPONENT,
    Scaled,
    Step,
    Sums,
    Term,
    Workings,
    choose_cuts,
    total,
)

# The opponent's score, and the points scored against them.
_EXTENDED: dict[str, tuple[TeamScore, TeamScore]] = {
    "EMMSB": ("MP", "MP"),
    "EMGSB": ("MP", "GP"),
    "EGMSB": ("GP", "MP"),
    "EGGSB": ("GP", "GP"),
}


def factors(tiebreak: Tiebreak) -> tuple[TeamScore | None, TeamScore | None]:
    return _EXTENDED.get(tiebreak.kind.code, (tiebreak.score, tiebreak.score))


def _weighing(ledger: Ledger, tiebreak: Tiebreak) -> tuple[TeamScore | None, Scores, int]:
    """The opponents' score, the results that weigh it, and the scale of their product."""
    theirs, ours = factors(tiebreak)
    if ledger.switches.team_sb == "game-points" and ledger.primary and not ours:
        ours = "GP"
    results = ledger.scores(ours)
    return theirs, results, ledger.scores(theirs).unit * results.unit


def sonneborn_berger(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    (theirs, results, scale), switches = _weighing(ledger, tiebreak), ledger.switches
    low, high = tiebreak.cut or tiebreak.median, tiebreak.median
    absences_first = switches.cut == "absences-first"
    order = BY_OPPONENT if switches.sb_cut == "lowest-opponent" else BY_CONTRIBUTION
    always_drawn = switches.dummy_result == "draw"
    for number, faced in opponent_terms(ledger, theirs, tiebreak.forfeits):
        earned, terms = results.earned[number], []
        for term in faced:
            if term.source == "opponent":
                terms.append(_game(term.round, term.base, earned[term.round - 1]))
            else:
                round_number, _, base, source, voluntary, cap, _ = term
                weight = results.draw if always_drawn else earned[round_number - 1]
                value = base * weight
                terms.append(Term(round_number, value, base, source, voluntary, cap, weight))
        cuts = choose_cuts(terms, low, high, absences_first=absences_first, significance=order)
        yield number, total(terms, scale, cuts)


def sonneborn_berger_values(ledger: Ledger, tiebreak: Tiebreak) -> Sums | None:
    """None with a cut, which is chosen among the terms."""
    if tiebreak.cut or tiebreak.median:
        return None
    theirs, results, scale = _weighing(ledger, tiebreak)
    always_drawn = ledger.switches.dummy_result == "draw"
    values: dict[int, Scaled] = {}
    for number, (met, unplayed), dummies in opponent_scores(ledger, theirs, tiebreak.forfeits):
        earned = results.earned[number]
        in_games = [own for at, own in enumerate(earned, 1) if at not in unplayed]
        value: Scaled = sum(map(mul, met, in_games))
        for dummy in dummies:
            value += dummy.base * (results.draw if always_drawn else earned[dummy.round - 1])
        values[number] = value
    return values, scale


@cache
def _game(round_number: int, score: int, weight: int) -> Term:
    """There are few distinct terms, and finding one is quicker than making it."""
    return Term(round_number, score * weight, score, weight=weight)


def koya(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    scores = ledger.scores(tiebreak.score)
    games = ledger.games_so_far if ledger.switches.koya_maximum == "games" else ledger.rounds
    threshold = Fraction(scores.win * games + tiebreak.limit * scores.unit, 2)
    reached = {number for number, score in scores.total.items() if score >= threshold}
    steps = (Step("koya-limit", threshold / scores.unit),)
    for number, record in ledger.records.items():
        earned = scores.earned[number]
        terms = [
            Term(index + 1, earned[index], scores.total[one.opponent])
            for index, one in enumerate(record)
            if one.opponent in reached and one.result in PAIRINGS
        ]
        yield number, total(terms, scores.unit)._replace(steps=steps)
