"""Sums of the opponents' scores: C.07 8, and SSSC (13.4), which is built on them."""

from dataclasses import replace
from fractions import Fraction

from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.text import round_half_up
from c07lint.tiebreak.ledger import Ledger, remembered
from c07lint.tiebreak.unplayed import opponent_scores, opponent_terms
from c07lint.tiebreak.working import (
    BY_VALUE,
    Scaled,
    Step,
    Sums,
    Term,
    Working,
    Workings,
    choose_cuts,
    mean,
    total,
    unscaled,
)


def buchholz(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    unit = ledger.scores(tiebreak.score).unit
    low, high = tiebreak.cut or tiebreak.median, tiebreak.median
    absences_first = ledger.switches.cut == "absences-first"
    for number, terms in opponent_terms(ledger, tiebreak.score, tiebreak.forfeits):
        cuts = choose_cuts(terms, low, high, absences_first=absences_first, significance=BY_VALUE)
        yield number, total(terms, unit, cuts)


def buchholz_values(ledger: Ledger, tiebreak: Tiebreak) -> Sums:
    low, high = tiebreak.cut or tiebreak.median, tiebreak.median
    absences_first = low and ledger.switches.cut == "absences-first"
    values: dict[int, Scaled] = {}
    for number, (met, _), dummies in opponent_scores(ledger, tiebreak.score, tiebreak.forfeits):
        kept: list[Scaled] = [*met]
        absences: list[Scaled] = []
        for dummy in dummies:
            (absences if absences_first and dummy.voluntary else kept).append(dummy.value)
        if low:
            kept.sort()
            absences.sort()
            kept = (absences + kept)[low:]
        values[number] = sum(sorted(kept)[:-high] if high else kept)
    return values, ledger.scores(tiebreak.score).unit


def fore_buchholz(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return buchholz(ledger.last_round_drawn, tiebreak)


def average_of_opponents(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    basis = ledger.last_round_drawn if tiebreak.fore else ledger
    sums = _plain_sums(basis, tiebreak.score, False)
    unit, games = basis.scores(tiebreak.score).unit, ledger.games()
    for number, record in ledger.records.items():
        terms = [
            Term(round_number, sums[one.opponent])
            for round_number, one in enumerate(record, 1)
            if one.result in games and one.opponent in sums
        ]
        working = mean(terms, unit)
        if not terms and ledger.switches.empty_mean == "zero":
            working = working._replace(value=0)
        yield number, _as_compared(ledger, working, decimals=3 if ledger.rounds >= 9 else 2)


def schedule_strength(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    basis = ledger.last_round_drawn if tiebreak.fore else ledger
    secondary, unit = ledger.scores(ledger.secondary), basis.scores().unit
    divisor = schedule_divisor(ledger, tiebreak)
    for number, terms in opponent_terms(basis, None, tiebreak.forfeits):
        strength = Fraction(sum(term.value for term in terms), unit)
        score = unscaled(secondary.total[number], secondary.unit)
        steps = (
            Step("fore-buchholz" if tiebreak.fore else "buchholz", strength),
            Step("divisor", divisor),
            Step("secondary-score", score),
        )
        working = Working((score + strength / divisor) * unit, unit, terms, (), "other", steps)
        yield number, _as_compared(ledger, working, decimals=2)


def schedule_divisor(ledger: Ledger, tiebreak: Tiebreak) -> int:
    """The greatest primary score of the event over the greatest secondary score of a match."""
    primary, secondary = ledger.scores(), ledger.scores(ledger.secondary)
    if tiebreak.divisor or not secondary.win:
        return tiebreak.divisor
    matches = ledger.most_games if ledger.switches.divisor_rounds == "event" else ledger.rounds
    return (primary.win * matches * secondary.unit) // (secondary.win * primary.unit)


def _as_compared(ledger: Ledger, working: Working, decimals: int) -> Working:
    if ledger.switches.rounding == "exact" or working.exact is None:
        return working
    return working._replace(value=round_half_up(working.exact, decimals) * working.scale)


@remembered
def _plain_sums(ledger: Ledger, score: TeamScore | None, forfeits: bool) -> dict[int, int]:
    rows = opponent_terms(replace(ledger, wanted=None), score, forfeits)
    return {number: int(sum(term.value for term in terms)) for number, terms in rows}
