"""What cannot be, among the rounds that are typed into the calculator."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from c07lint.explain.narrator import rounds_named
from c07lint.explain.notation import Item
from c07lint.model.scoring import Result
from c07lint.sentences import say
from c07lint.tiebreak.ledger import Ledger

_HALF = Fraction(1, 2)
# What the opponent got from the round. A forfeit loss does not say: both may have been absent.
_OPPONENT_GOT: dict[Result, Fraction | int] = {
    Result.WIN: 0,
    Result.DRAW: _HALF,
    Result.LOSS: 1,
    Result.FORFEIT_WIN: 0,
}
_SCORING_BYES = (Result.PAIRING_BYE, Result.FULL_BYE, Result.HALF_BYE)


def impossibilities(items: Sequence[Item], ledger: Ledger) -> Iterator[str]:
    rounds: dict[str, list[int]] = {}
    for index in range(len(items)):
        for remark in _remarks(items, index, ledger):
            rounds.setdefault(remark, []).append(index + 1)
    for remark, numbers in rounds.items():
        said = say(f"calculator.remark.{remark}", rounds=len(items))
        yield say("calculator.check", where=rounds_named(numbers), remark=said)


def _remarks(items: Sequence[Item], index: int, ledger: Ledger) -> Iterator[str]:
    result, score, _ = item = items[index]
    if score is None:
        earlier = {one.result for one in items[:index]}
        if ledger.fixed_pairings and result in _SCORING_BYES:
            yield "round-robin-bye"
        elif result is Result.PAIRING_BYE and earlier & {result, Result.FORFEIT_WIN}:
            yield "second-bye"
        return
    got = _OPPONENT_GOT.get(result)
    adjusted = ledger.switches.adjusted_score == "all-draws" and not ledger.fixed_pairings
    if result is Result.FORFEIT_WIN and adjusted:
        got = _HALF
    if not item.in_half_points:
        yield "fraction"
    if score > len(items):
        yield "high"
    elif got is not None and score > len(items) - 1 + got:
        yield "high-game"
    elif got and score < got and result is not Result.FORFEIT_WIN:
        yield "low-win" if result is Result.LOSS else "low-draw"
