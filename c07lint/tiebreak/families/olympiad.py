"""Appendix 2 of the Chess Olympiad's regulations, which replaces C.07 16 with rules of its own."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak.ledger import GAMES, PAIRINGS, Ledger
from c07lint.tiebreak.working import Cut, Step, Term, Workings, choose_cuts, total, unscaled

BYE_GAME_POINTS = Fraction(2)  # Olympiad Pairing Rules 4.3

_TURNED_UP = GAMES | {Result.FORFEIT_WIN}


def sonneborn_berger(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    games = ledger.scores("GP")
    scale = ledger.scores("MP").unit * games.unit
    by_default = {Result.FORFEIT_WIN: games.win, Result.FORFEIT_LOSS: 0}
    for number, faced, steps in _opponents(ledger):
        terms = []
        for term, match, earned in zip(
            faced, ledger.records[number], games.earned[number], strict=True
        ):
            weight = by_default.get(match.result, earned)
            terms.append(term._replace(value=term.base * weight, weight=weight))
        yield number, total(terms, scale, _dropped(ledger, number, terms))._replace(steps=steps)


def buchholz(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    unit = ledger.scores("MP").unit
    for number, terms, steps in _opponents(ledger):
        yield number, total(terms, unit, _dropped(ledger, number, terms))._replace(steps=steps)


def _opponents(ledger: Ledger) -> Iterator[tuple[int, list[Term], list[Step]]]:
    """For each team, the match points that every round's opponent counts for, and why."""
    scores = ledger.scores("MP")
    unpaired = {
        number: [
            index
            for index, match in enumerate(record)
            if not match.opponent and match.result is not Result.PAIRING_BYE
        ]
        for number, record in ledger.records.items()
    }
    for number, record in ledger.records.items():
        terms, steps = [], []
        for index, match in enumerate(record):
            if match.result not in PAIRINGS or match.opponent not in unpaired:
                terms.append(Term(index + 1, 0, 0, "zero"))
                continue
            missed = unpaired[match.opponent]
            vanished = match.result is Result.FORFEIT_WIN and not any(
                later.result in _TURNED_UP for later in ledger.records[match.opponent][index + 1 :]
            )
            if vanished:
                points = sum(scores.earned[number][:index])
            else:
                # The credit replaces whatever a requested bye brought.
                theirs = scores.earned[match.opponent]
                points = sum(theirs) - sum(theirs[absence] for absence in missed)
            points += scores.draw * len(missed)
            terms.append(Term(index + 1, points, points))
            if missed or vanished:
                name = "opponent" + "-left" * vanished + "-unpaired" * bool(missed)
                details = {"round": index + 1, "rounds": len(missed)}
                steps.append(Step(name, unscaled(points, scores.unit), details))
        yield number, terms, steps


def _dropped(ledger: Ledger, number: int, terms: Sequence[Term]) -> Sequence[Cut]:
    for term, match in zip(terms, ledger.records[number], strict=True):
        if match.result is Result.PAIRING_BYE:
            return [Cut(term, "bye")]
    return choose_cuts(terms, 1)
