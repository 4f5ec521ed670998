"""What a participant's own record gives: C.07 7, and the team scores of 13.1."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Round, TeamScore
from c07lint.tiebreak.ledger import GAMES, PAIRINGS, Ledger
from c07lint.tiebreak.scores import board_results
from c07lint.tiebreak.unplayed import VOLUNTARY, absences_to_cut
from c07lint.tiebreak.working import Cut, Sums, Term, Working, Workings, total

# The forfeits that count as games, for each value of the switch `own_forfeits`.
_AS_PLAYED: dict[str, dict[Result, Result]] = {
    "unplayed": {},
    "wins": {Result.FORFEIT_WIN: Result.WIN},
    "games": {Result.FORFEIT_WIN: Result.WIN, Result.FORFEIT_LOSS: Result.LOSS},
}
# The rounds that STD holds against the opponent's points. It holds the others against a draw.
_AGAINST_OPPONENT = {
    "played": GAMES - {Result.PENDING},
    "scheduled": PAIRINGS - {Result.PENDING},
    "draw": frozenset[Result](),
}
_FULL_POINTS = {Result.WIN, Result.FORFEIT_WIN, Result.PAIRING_BYE, Result.FULL_BYE}


def games_won(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.result is Result.WIN)


def games_with_black(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.colour == "b" and one.result in GAMES)


def wins_with_black(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.colour == "b" and one.result is Result.WIN)


def rounds_elected(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    return _count_rounds(ledger, lambda one: one.result not in VOLUNTARY)


def wins(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    if _by_board(ledger):
        yield from _count_rounds(ledger, lambda one: one.result in _FULL_POINTS)
        return
    # For teams a win is a match won, whichever score is named.
    scores, ones = ledger.scores("MP" if ledger.primary else None), _ones(ledger)
    for number, earned in ledger.among(scores.earned):
        won = [term for term, points in zip(ones, earned, strict=True) if points >= scores.win]
        yield number, total(won)


def wins_values(ledger: Ledger, tiebreak: Tiebreak) -> Sums | None:
    """None for teams, whose wins may be counted in two ways."""
    if ledger.tournament.teams:
        return None
    scores = ledger.scores()
    rows = ledger.among(scores.earned)
    return {number: len([one for one in earned if one >= scores.win]) for number, earned in rows}, 1


def progressive(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    scores = ledger.scores(tiebreak.score)
    for number, earned in scores.earned.items():
        running = enumerate(accumulate(earned), 1)
        terms = [Term(round_number, score, score, "own") for round_number, score in running]
        low = tiebreak.cut or tiebreak.median
        absences = absences_to_cut(ledger, number, low)
        others = [term for index, term in enumerate(terms) if index not in absences]
        first = low - len(absences)
        cuts = [Cut(terms[index], "absence") for index in absences]
        cuts += [Cut(term, "first") for term in others[:first]]
        cuts += [Cut(term, "last") for term in others[first:][::-1][: tiebreak.median]]
        yield number, total(terms, scores.unit, cuts)


def standard_points(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    if _by_board(ledger):
        yield from _count_rounds(ledger, _standard_halves, scale=2)
        return
    scores = ledger.scores(tiebreak.score)
    against_opponent = _AGAINST_OPPONENT[ledger.switches.standard_points]
    for number, record in ledger.records.items():
        terms = []
        for index, one in enumerate(record):
            own, to_beat = scores.earned[number][index], scores.draw
            if one.result in against_opponent and one.opponent in scores.earned:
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


def _count_rounds(ledger: Ledger, counts: Callable[[Round], int], scale: int = 1) -> Workings:
    ones, switches, by_board = _ones(ledger), ledger.switches, _by_board(ledger)
    as_played = _AS_PLAYED["games" if switches.forfeits == "games" else switches.own_forfeits]
    for number, record in ledger.records.items():
        if as_played:
            record = [replace(one, result=as_played.get(one.result, one.result)) for one in record]
        if by_board:
            sums = (sum(map(counts, _boards(ledger, match))) for match in record)
            terms = [Term(index, n, source="own") for index, n in enumerate(sums, 1)]
        else:
            terms = [term for term, one in zip(ones, record, strict=True) if counts(one)]
        yield number, total(terms, scale)


def _by_board(ledger: Ledger) -> bool:
    return ledger.tournament.teams and ledger.switches.team_wins == "boards"


def _boards(ledger: Ledger, match: Round) -> Sequence[Round]:
    """A match as its games. The team has its colour on the odd boards."""
    return [
        Round(match.opponent, "b" if (board % 2 == 1) == (match.colour == "b") else "w", result)
        for board, result in enumerate(board_results(ledger.tournament, match), 1)
    ]


def _standard_halves(game: Round) -> int:
    return 2 if game.result in _FULL_POINTS else int(game.result in (Result.DRAW, Result.HALF_BYE))


def _ones(ledger: Ledger) -> list[Term]:
    return [Term(round_number, 1, source="own") for round_number in range(1, ledger.rounds + 1)]
