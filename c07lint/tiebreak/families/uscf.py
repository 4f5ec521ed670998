"""US Chess rule 34E. Its treatment of unplayed games is its own, so no switch of C.07 applies."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Round
from c07lint.tiebreak.ledger import GAMES, Ledger, remembered
from c07lint.tiebreak.working import Step, Term, Workings, choose_cuts, total, unscaled

_ROUNDS_FOR_TWO_CUTS = 9
_KASHDAN = {Result.WIN: 4, Result.DRAW: 2, Result.LOSS: 1}


def solkoff(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    """Also the two medians, which are the same sum less its extremes."""
    scores, unplayed = ledger.scores(), _unplayed(ledger)
    adjusted = {
        number: scores.total[number] + sum(scores.draw - scores.earned[number][i] for i in indexes)
        for number, indexes in unplayed.items()
    }
    for number, record in ledger.records.items():
        terms = _over_opponents(ledger, record, adjusted)
        steps = [
            Step(
                "unplayed-as-drawn",
                unscaled(term.value, scores.unit),
                {"round": term.round, "games": len(missed)},
            )
            for term in terms
            if term.source == "opponent" and (missed := unplayed[record[term.round - 1].opponent])
        ]
        low = high = 0 if tiebreak.kind.code == "USCF_SOLKOFF" else _depth_of_cut(len(terms))
        if tiebreak.kind.code == "USCF_MM":
            greatest = scores.win * len(terms)
            surplus = 2 * scores.total[number] - greatest
            low, high = low if surplus >= 0 else 0, high if surplus <= 0 else 0
            side = "plus" if surplus > 0 else "minus" if surplus < 0 else "even"
            steps.append(Step(f"{side}-score", unscaled(greatest, 2 * scores.unit)))
        yield number, total(terms, scores.unit, choose_cuts(terms, low, high))._replace(steps=steps)


def cumulative(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    """A term's `base` is the running score; its value is less what an unplayed round brought."""
    scores, unplayed = ledger.scores(), _unplayed(ledger)
    for number, record in ledger.records.items():
        earned = scores.earned[number]
        running = list(accumulate(earned))
        unearned = {index: earned[index] for index in unplayed[number] if earned[index]}
        terms = [
            Term(index + 1, running[index] - unearned.get(index, 0), running[index], "own")
            for index, _ in _scheduled(ledger, record)
        ]
        steps = [
            Step(
                "taken-off",
                unscaled(points, scores.unit),
                {"round": index + 1, "result": record[index].result},
            )
            for index, points in unearned.items()
        ]
        yield number, total(terms, scores.unit)._replace(steps=steps)


def opponents_cumulative(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    theirs = {number: int(found.value or 0) for number, found in cumulative(ledger, tiebreak)}
    for number, record in ledger.records.items():
        yield number, total(_over_opponents(ledger, record, theirs), ledger.scores().unit)


def kashdan(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    for number, record in ledger.records.items():
        terms = [
            Term(index + 1, _KASHDAN.get(one.result, 0), source="own")
            for index, one in _scheduled(ledger, record)
        ]
        yield number, total(terms)


def _scheduled(ledger: Ledger, record: Sequence[Round]) -> Iterator[tuple[int, Round]]:
    """The rounds, from 0, that should have had a game: a round robin's free round is none."""
    system = ledger.tournament.system
    has_free_rounds = system is not None and system.round_robin
    for index, one in enumerate(record):
        if one.opponent or one.result is not Result.ZERO_BYE or not has_free_rounds:
            yield index, one


@remembered
def _unplayed(ledger: Ledger) -> dict[int, list[int]]:
    return {
        number: [index for index, one in _scheduled(ledger, record) if one.result not in GAMES]
        for number, record in ledger.records.items()
    }


def _over_opponents(ledger: Ledger, record: Sequence[Round], values: dict[int, int]) -> list[Term]:
    return [
        Term(index + 1, values[one.opponent], values[one.opponent])
        if one.result in GAMES and one.opponent in values
        else Term(index + 1, 0, 0, "zero")
        for index, one in _scheduled(ledger, record)
    ]


def _depth_of_cut(rounds: int) -> int:
    return 2 if rounds >= _ROUNDS_FOR_TWO_CUTS else 1
