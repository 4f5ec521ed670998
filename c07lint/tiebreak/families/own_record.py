"""What a participant's own record gives: C.07 7, and the team scores of 13.1."""

from collections.abc import Callable, Container
from itertools import accumulate

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Round, TeamScore
from c07lint.tiebreak.ledger import GAMES, Ledger
from c07lint.tiebreak.scores import board_results
from c07lint.tiebreak.unplayed import VOLUNTARY
from c07lint.tiebreak.working import Cut, Term, Working, Workings, total

_AS_PLAYED = {Result.FORFEIT_WIN: Result.WIN, Result.FORFEIT_LOSS: Result.LOSS}
_FULL_POINTS = {Result.WIN, Result.FORFEIT_WIN, Result.PAIRING_BYE, Result.FULL_BYE}


def games_won(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    if _by_board(ledger):
        return _board_wins(ledger, {Result.WIN})
    return _count_rounds(ledger, lambda one: one.result is Result.WIN)


def games_with_black(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.colour == "b" and one.result in GAMES)


def wins_with_black(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.colour == "b" and one.result is Result.WIN)


def rounds_elected(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.result not in VOLUNTARY)


def wins(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    if _by_board(ledger):
        yield from _board_wins(ledger, _FULL_POINTS)
        return
    # For teams a win is a match won, whichever score is named.
    scores, ones = ledger.scores("MP" if ledger.primary else None), _ones(ledger)
    for number, earned in ledger.among(scores.earned):
        won = [term for term, points in zip(ones, earned, strict=True) if points >= scores.win]
        yield number, total(won)


def progressive(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    scores = ledger.scores(tiebreak.score)
    for number, earned in scores.earned.items():
        running = enumerate(accumulate(earned), 1)
        terms = [Term(round_number, score, score, "own") for round_number, score in running]
        low = tiebreak.cut or tiebreak.median
        cuts = [Cut(term, "first") for term in terms[:low]]
        cuts += [Cut(term, "last") for term in terms[low:][::-1][: tiebreak.median]]
        yield number, total(terms, scores.unit, cuts)


def standard_points(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    scores = ledger.scores(tiebreak.score)
    for number, record in ledger.records.items():
        terms = []
        for index, one in enumerate(record):
            own, to_beat = scores.earned[number][index], scores.draw
            if one.result in GAMES - {Result.PENDING} and one.opponent in scores.earned:
                to_beat = scores.earned[one.opponent][index]
            halves = 2 if own > to_beat else 1 if own == to_beat else 0
            terms.append(Term(index + 1, halves, source="own"))
        yield number, total(terms, 2)


def pairing_number(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return ((number, Working(number, operation="other")) for number in ledger.records)


def score(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    named: dict[str, TeamScore] = {"MPvGP": ledger.secondary, "MPTS": "MP", "GPTS": "GP"}
    scores = ledger.scores(named.get(tiebreak.kind.code))
    for number, earned in scores.earned.items():
        terms = [Term(index, points, source="own") for index, points in enumerate(earned, 1)]
        yield number, total(terms, scores.unit)


def _count_rounds(ledger: Ledger, counts: Callable[[Round], bool]) -> Workings:
    ones = _ones(ledger)
    for number, record in ledger.records.items():
        if ledger.switches.forfeits == "games":
            record = [one._replace(result=_AS_PLAYED.get(one.result, one.result)) for one in record]
        yield number, total([term for term, one in zip(ones, record, strict=True) if counts(one)])


def _by_board(ledger: Ledger) -> bool:
    return ledger.tournament.teams and ledger.switches.team_wins == "boards"


def _board_wins(ledger: Ledger, counted: Container[Result]) -> Workings:
    for number, record in ledger.records.items():
        rounds = (board_results(ledger.tournament, match) for match in record)
        won = (sum(result in counted for result in boards) for boards in rounds)
        yield number, total([Term(index, n, source="own") for index, n in enumerate(won, 1)])


def _ones(ledger: Ledger) -> list[Term]:
    return [Term(round_number, 1, source="own") for round_number in range(1, ledger.rounds + 1)]
