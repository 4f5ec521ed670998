"""What an event's games must have for a departure to matter: `shows_with` in `departures.yaml`.

A search tries departures in combination, so each one that is ruled out saves many rankings.
"""

from collections.abc import Callable, Set

from c07lint.model.scoring import BYES, FORFEITS, Result
from c07lint.tiebreak.ledger import Ledger, remembered
from c07lint.tiebreak.scores import Scores
from c07lint.tiebreak.unplayed import VOLUNTARY

_OPEN = {Result.PENDING}  # which another reading takes for a forfeit


@remembered
def holds(ledger: Ledger, circumstance: str) -> bool:
    return CIRCUMSTANCES[circumstance](ledger)


def _any_of(results: Set[Result]) -> Callable[[Ledger], bool]:
    return lambda ledger: any(
        one.result in results for record in ledger.records.values() for one in record
    )


def _has_other_scoring(ledger: Ledger) -> bool:
    """Some game is not worth 1, ½ or 0 times a win."""
    scores = ledger.scores()
    halves = {Result.WIN: 2, Result.DRAW: 1, Result.LOSS: 0}
    return any(
        2 * points != halves[one.result] * scores.win
        for number, record in ledger.records.items()
        for one, points in zip(record, scores.earned[number], strict=True)
        if one.result in halves
    )


def _has_lopsided_results(ledger: Ledger) -> bool:
    """Such as 0-0 or ½-0: beating the opponent is not the same as beating a draw."""

    def lopsided(scores: Scores, own: int, theirs: int) -> bool:
        return (own > theirs, own < theirs) != (own > scores.draw, own < scores.draw)

    counts = [ledger.scores(), *([ledger.scores(ledger.secondary)] if ledger.primary else [])]
    return any(
        lopsided(scores, scores.earned[number][index], scores.earned[one.opponent][index])
        for scores in counts
        for number, record in ledger.records.items()
        for index, one in enumerate(record)
        if one.opponent in scores.earned
    )


CIRCUMSTANCES: dict[str, Callable[[Ledger], bool]] = {
    "teams": lambda ledger: ledger.tournament.teams,
    "game-points": lambda ledger: ledger.tournament.teams and ledger.tournament.game_points_known,
    "open-games": _any_of(_OPEN),
    "forfeits": _any_of(FORFEITS | _OPEN),
    "absences": _any_of(VOLUNTARY | _OPEN),
    "unplayed-rounds": _any_of(FORFEITS | BYES | _OPEN),
    "other-scoring": _has_other_scoring,
    "lopsided-results": _has_lopsided_results,
}
